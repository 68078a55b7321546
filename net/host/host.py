"""The host: it keeps the room and the game, saves each change, and only then tells its clients.

It does no I/O of its own. Links hand it bytes through a `Dispatcher`, and it writes to a `Save`. A client's
step is written while the loop goes on. Whatever else would change or read the game first waits for that write.
"""

import logging
import secrets
from collections import deque
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from msgspec.structs import replace

from lanternwood.core.game import AnyGame, Games, Seat
from lanternwood.core.problems import Problem, phrase
from lanternwood.core.setup import Setup
from lanternwood.core.table import Move
from lanternwood.net.host import rooms, seating
from lanternwood.net.host.connection import Connection
from lanternwood.net.host.match import Match
from lanternwood.net.host.replicator import (
    Replicator,
    may_be_superseded,
    with_current_roster,
    with_offer_to,
)
from lanternwood.net.host.step_writer import StepWriter
from lanternwood.net.protocol import limits
from lanternwood.net.protocol.codec import pack
from lanternwood.net.protocol.fairness import commitment_to
from lanternwood.net.protocol.lobby import OWNER, BotVote, Claim, Lobby
from lanternwood.net.protocol.messages import Deal, Ending, LobbyUpdate, Nudged, Refused, Said
from lanternwood.net.protocol.roster import Epoch
from lanternwood.net.protocol.user_text import new_code, new_secret
from lanternwood.net.protocol.versions import check_rules
from lanternwood.net.signals import Signal
from lanternwood.net.storage.records import Checkpoint, NewSave, Room, Save, StepRecord, Unsaved
from lanternwood.net.transport.rate_limit import TokenBucket

log = logging.getLogger(__name__)

NO_GUEST = -1
"""The guest number of the host's own bots."""


class TurnedAway(NamedTuple):
    """A guest whose build has other rules for the game that the owner has changed to."""

    name: str
    version: str


class Host:
    def __init__(
        self,
        games: Games,
        room: Room,
        new_save: NewSave = Unsaved,
        entropy: Callable[[int], bytes] = secrets.token_bytes,
    ) -> None:
        self.games = games
        self._room = room
        self._starting = False
        """The first save of a game is being written."""
        self.match: Match | None = None
        self.connections: list[Connection] = []
        self.have_ending: set[int] = set()
        """The guests who have confirmed this game's ending."""
        self.changed = Signal[[]]()
        """The lobby changed, or a client has the ending."""
        self.save_failed = Signal[[Problem]]()
        """A step could not be saved, so it was not taken. Or the ending has no moves, which could not be read."""
        self.turned_away = Signal[[TurnedAway]]()
        self.attended = False
        """Somebody at the host's machine decides about seats. Otherwise it takes a seat's code, or a vote."""
        self.code_wanted = Signal[[Claim, str]]()
        """With the code that would settle this claim. It is for the host's own terminal alone."""
        self.seat_codes: dict[Seat, str] = {}
        self.bot_votes: set[BotVote] = set()
        self.again: set[int] = set()
        self.writer = StepWriter()
        self.claims: list[Claim] = []
        self.instances: dict[int, bytes] = {}
        """By guest, the running client that last came: see `Hello.instance`."""
        self._final_lobby: Lobby | None = None
        self._nudges = TokenBucket(*limits.NUDGES)
        self._new_save = new_save
        self._save: Save = Unsaved()
        self.entropy = entropy
        self.chat: deque[Said] = deque(maxlen=limits.CHAT_KEPT)
        self._next_step = 0
        self._next_secret = entropy(32)
        self._next_shares: dict[int, bytes] = {}
        self.replicator = Replicator(self._save.moves)
        self._plays_on = False

    def resume(self, deal: Deal, checkpoint: Checkpoint, save: Save) -> None:
        """Go on with the game that was saved with this host's room."""
        self.match = Match.resume(self.game, deal, checkpoint)
        self._save, self.replicator = save, Replicator(save.moves)
        # Phones come back by themselves, and their players may not have.
        paused_by = self.room.lobby.paused_by if self.room.phones else None
        self.room = replace(self.room, lobby=replace(self.room.lobby.with_defaults(self.game), paused_by=paused_by))
        self._final_lobby = None if self.match.winners is None else self.lobby

    @property
    def room(self) -> Room:
        """A start changes it, so nothing may be worked out from it until that is saved."""
        if self._starting:
            self.writer.finish()
        return self._room

    @room.setter
    def room(self, room: Room) -> None:
        self._room = room

    @property
    def game(self) -> AnyGame:
        return self.games[self._room.lobby.game]

    @property
    def lobby(self) -> Lobby:
        """The room's lobby as clients see it: with who is away, and without spectators who have gone."""
        lobby = self._room.lobby
        here = {connection.guest for connection in self.connections}
        listed = here | {place.guest for place in lobby.places}
        guests = tuple(replace(g, away=g.number not in here) for g in lobby.guests if g.number in listed)
        phase = "over" if self.match and self.match.table.asked is None else lobby.phase
        claims = tuple(claim for claim in self.claims if claim.guest in here - {lobby.places[claim.seat].guest})
        keepers = tuple(keeper.guest for keeper in self._room.succession.roster.keepers)
        if self.cut_off:
            lobby = replace(lobby, cut_off=True, paused_by=self.name_of(OWNER) or lobby.title[: limits.NAME_LENGTH])
        lobby = replace(
            lobby, attended=self.attended, bot_votes=tuple(self.bot_votes), again=tuple(self.again & listed)
        )
        commitment = commitment_to(self._next_secret)
        return replace(lobby, guests=guests, phase=phase, claims=claims, keepers=keepers, commitment=commitment)

    @property
    def has_phones(self) -> bool:
        return self._room.phones is not None

    @property
    def epoch(self) -> Epoch:
        return self.room.succession.roster.epoch

    @property
    def cut_off(self) -> bool:
        """The guests may be carrying on elsewhere, so no step is taken until they are back, or the owner says so."""
        running = self.match is not None and self.match.table.asked is not None
        return running and not self._plays_on and may_be_superseded(self.room, self.connections)

    # What the owner of the table can do

    def arrange(self, lobby: Lobby) -> None:
        """Make a change from `seating` to `self.room.lobby` hold. A guest who loses its last seat while away is out."""
        here = {connection.guest for connection in self.connections} | {OWNER}
        unseated = {p.guest for p in self.room.lobby.places} - {p.guest for p in lobby.places} - here
        guests = tuple(guest for guest in lobby.guests if guest.number not in unseated)
        self.keep(replace(self.room, lobby=replace(lobby, guests=guests)))

    def start(self, setup: Setup | None = None, failed: Callable[[Problem], object] | None = None) -> None:
        """Begin a game with the lobby as it stands, in place of any game before it.

        With `failed`, which hears if it cannot be saved, the loop goes on meanwhile. Without, that is raised here.
        """
        if self._starting and failed:
            return  # the second half of a double click
        self.writer.finish()
        setup = setup or seating.setup_of(self.lobby, self.game)
        first_step = self.match.table.step + 1 if self.match else self._next_step
        deal = Deal(setup, self._next_secret, tuple(self._next_shares.values()), self.game.fingerprint(), first_step)
        room = rooms.for_new_game(self.room, self._with_everyone_back(), first_step)
        room = with_current_roster(room, self.entropy)
        match, step = Match.start(self.game, deal)
        made: list[Save] = []

        def saved(problem: Problem | None) -> None:
            self._starting = False
            if problem is None:
                self._begin(room, match, made[0])
            elif failed:
                failed(problem)
            else:
                raise problem

        self._starting, checkpoint = failed is not None, match.checkpoint()
        self.writer.write(lambda: made.append(self._new_save(room, deal, step, checkpoint)), saved, slow=self._starting)

    def _begin(self, room: Room, match: Match, save: Save) -> None:
        self._save.close()
        self.room, self.match, self._save, self.have_ending = room, match, save, set()
        self.claims, self._final_lobby, self.replicator = [], None, Replicator(save.moves)
        self._next_secret, self._next_shares = self.entropy(32), {}
        self.seat_codes, self.bot_votes, self.again = {}, set(), set()
        log.info("A game of %s begins with %d seats", self.game.name, match.deal.setup.seats)
        self.tell_lobby(afresh=True)

    def back_to_lobby(self, change: Callable[[Lobby], Lobby] = lambda lobby: lobby) -> None:
        """Leave the game. If it is unfinished, its save can still be continued."""
        self.writer.finish()
        if self.match:
            self._next_step = self.match.table.step + 1
        self._save.close()
        self.match, self._save, self.claims, self._final_lobby = None, Unsaved(), [], None
        self.bot_votes, self.again = set(), set()
        self.arrange(change(seating.back_to_lobby(self._with_everyone_back())))

    def _with_everyone_back(self) -> Lobby:
        lobby = self.room.lobby
        for connection in self.connections:
            lobby = seating.take_seats_back(lobby, connection.guest)
        return lobby

    def remind(self) -> None:
        self.play("remind")

    def remove(self, guest: int) -> None:
        """Send a guest away for good. It knows the room code or the invitation, so they change. Tokens need neither."""
        code = self.room.code and new_code()
        phones = self.room.phones and replace(self.room.phones, invitation=new_secret())
        self.keep(replace(self.room, lobby=seating.without_guest(self.room.lobby, guest), code=code, phones=phones))

    def play_on(self) -> None:
        """Although it is cut off. If the others have carried on, what is played here from now on will be lost."""
        self._plays_on = True
        self.keep(with_offer_to(self.room, None))

    def close(self) -> None:
        """Guests in an unfinished game are not sent away: they keep trying until the table is back."""
        self.writer.close()
        final = self.lobby.phase != "playing"
        connections, self.connections = self.connections, []
        for connection in connections:
            connection.end(Problem("closed", phrase("The host has closed the table.")), final=final)
        self._save.close()

    # What connections ask for

    def connections_of(self, guest: int) -> list[Connection]:
        return [connection for connection in self.connections if connection.guest == guest]

    def lose(self, connection: Connection) -> None:
        if connection in self.connections:
            self.connections.remove(connection)
            if connection.guest != NO_GUEST:
                log.info("Guest %d is away", connection.guest)
                self.tell_lobby()

    def name_of(self, guest: int) -> str:
        return self._room.lobby.name_of(guest)

    def add_share(self, guest: int, commitment: bytes, share: bytes) -> None:
        if commitment == commitment_to(self._next_secret):
            known = self.room.tokens
            self._next_shares = {g: s for g, s in (self._next_shares | {guest: share}).items() if g in known}

    def nudge(self, guest: int) -> None:
        asked = self.playing().table.asked
        if self._nudges.left >= 1:
            self._nudges.spend()
            for connection in tuple(self.connections):
                if asked in (connection.seats or ()):
                    connection.send(Nudged(self.name_of(guest)))

    def say(self, guest: int, text: str) -> None:
        said = Said(self.name_of(guest), text)
        self.chat.append(said)
        for connection in tuple(self.connections):
            connection.send(said)

    def playing(self) -> Match:
        self.writer.finish()
        if self.match is None:
            raise Problem("not_begun", phrase("The game has not begun."))
        return self.match

    def play(self, move: Move, asker: Connection | None = None) -> None:
        """If it cannot be saved, `asker` is refused, perhaps later. Without one, that is raised here."""
        match, step = self.playing().after(move)

        def saved(problem: Problem | None) -> None:
            if problem is None:
                self._take_step(match, step)
                return
            self.save_failed.emit(problem)
            if asker is None:
                raise problem
            asker.send(Refused.of(problem))

        slow = asker is not None and not isinstance(self._save, Unsaved)
        self.writer.write(partial(self._save.keep_step, step, match.checkpoint()), saved, slow=slow)

    def _take_step(self, match: Match, step: StepRecord) -> None:
        self.match, self._nudges = match, TokenBucket(*limits.NUDGES)
        if match.winners is not None:
            self._final_lobby = replace(self.lobby, claims=())
        sealed = self.replicator.seal(step.move)
        update_for = cache(lambda *audience: pack(match.update(step, *audience)))
        for connection in tuple(self.connections):
            connection.link.send(update_for(connection.seats, connection.with_public, sealed * connection.keeps_copy))
        if match.winners is not None:
            log.info("The game is over")
            self.tell_lobby()
            self._tell_ending(match, *self.connections)

    # Saving, then telling

    def keep(self, room: Room) -> None:
        self.write(room)
        self.tell_lobby()

    def write(self, room: Room) -> None:
        self.writer.finish()
        room = with_current_roster(rooms.without_stale_tokens(room), self.entropy)
        if self.match:
            room = rooms.with_seat_history(room, self.room.lobby)
        if room != self.room:
            if self._final_lobby is None:  # a result is fixed at the ending
                self._save.keep_room(room)
            self.room = room
            self.instances = {guest: each for guest, each in self.instances.items() if guest in room.tokens}
            self.have_ending &= room.tokens.keys()

    def tell_lobby(self, *, afresh: bool = False) -> None:
        self.writer.finish()
        for connection in tuple(self.connections):
            if problem := self._reason_to_bar(connection):
                self.connections.remove(connection)
                connection.end(problem)
        self.bot_votes = {vote for vote in self.bot_votes if self.lobby.is_missing(vote.seat)}
        self._plays_on = self._plays_on and may_be_superseded(self.room, self.connections)
        if self.match:
            self.replicator.publish(self.room, self.match, self.connections)
        news = pack(LobbyUpdate(self.lobby))
        for connection in tuple(self.connections):
            if self.match and (afresh or connection.seats != self._seats_for(connection)):
                self.sync(connection)
            else:
                connection.link.send(news)
        self.changed.emit()

    def _reason_to_bar(self, connection: Connection) -> Problem | None:
        if result := self.room.succession.result:
            self.have_ending.add(connection.guest)
            return result.problem
        if connection.guest != NO_GUEST and connection.guest not in self.room.tokens:
            return Problem("removed", phrase("The host has removed you from the table."))
        if connection.hello and (problem := check_rules(connection.hello, self.game)):
            self.turned_away.emit(TurnedAway(self.name_of(connection.guest), connection.hello.version))
            return problem
        return None

    def _seats_for(self, connection: Connection) -> tuple[Seat, ...]:
        lobby, seat = self.room.lobby, connection.bot_seat
        if seat is None:
            return lobby.seats_of(connection.guest)
        return (seat,) if seat < len(lobby.places) and lobby.places[seat].bot else ()

    def sync(self, connection: Connection) -> None:
        """Send a client the whole of what it may see."""
        match = self.playing()
        connection.seats = self._seats_for(connection)
        bot = connection.bot_seat is not None
        connection.send(
            match.snapshot(self.lobby, connection.seats, with_keepsakes=bot, with_public=connection.with_public)
        )
        self._tell_ending(match, connection)

    def _tell_ending(self, match: Match, *connections: Connection) -> None:
        people = [connection for connection in connections if connection.bot_seat is None]
        if match.winners is None or not people:
            return
        try:
            moves = tuple(self._save.moves())
        except Problem as problem:  # an old step is damaged, and the game has ended all the same
            moves = ()
            self.save_failed.emit(problem)
        ending = Ending(match.winners, match.deal, moves, self._final_lobby)
        for connection in people:
            connection.send(ending)
