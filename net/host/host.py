"""The host: it keeps the room and the game, saves each change, and only then tells its clients.

It does no I/O of its own. Links hand it bytes through a `Dispatcher`, and it writes to a `Save`. A client's
step is written while the loop goes on. Whatever else would change or read the game first waits for that write.
"""

import hmac
import logging
import secrets
from collections import deque
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

from msgspec.structs import replace

from lanternwood.core.game import AnyGame, Games, Seat
from lanternwood.core.problems import Problem, phrase
from lanternwood.core.setup import Setup
from lanternwood.core.table import Move, too_late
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
from lanternwood.net.protocol.lobby import OWNER, Claim, Guest, Lobby
from lanternwood.net.protocol.messages import Deal, Ending, Hello, LobbyUpdate, Nudged, Refused, Said, Welcome
from lanternwood.net.protocol.roster import Epoch
from lanternwood.net.protocol.user_text import clean_name, new_code, new_secret
from lanternwood.net.protocol.versions import TAKE_BACK_AGAIN, check_rules, mismatch, unknown_options
from lanternwood.net.signals import Signal
from lanternwood.net.storage.records import Checkpoint, NewSave, Room, Save, StepRecord, Unsaved
from lanternwood.net.transport.link import Link
from lanternwood.net.transport.rate_limit import TokenBucket

log = logging.getLogger(__name__)

NO_GUEST = -1
"""The guest number of the host's own bots."""


class TurnedAway(NamedTuple):
    """A guest whose build does not know some of the table's options or, with none listed, has other rules."""

    name: str
    version: str
    options: Sequence[str]


class Host:
    def __init__(
        self,
        games: Games,
        room: Room,
        new_save: NewSave = Unsaved,
        entropy: Callable[[int], bytes] = secrets.token_bytes,
    ) -> None:
        self.games = games
        self.room = room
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
        """Somebody at the host's machine answers claims. Otherwise newcomers get consent, and nobody else does."""
        self.writer = StepWriter()
        self._claims: list[Claim] = []
        self._instances: dict[int, bytes] = {}
        self._final_lobby: Lobby | None = None
        self._nudges = TokenBucket(*limits.NUDGES)
        self._new_save = new_save
        self._save: Save = Unsaved()
        self._entropy = entropy
        self._chat: deque[Said] = deque(maxlen=limits.CHAT_KEPT)
        self._next_step = 0
        self._next_secret = entropy(32)
        self._next_shares: dict[int, bytes] = {}
        self.replicator = Replicator(self._save.moves)
        self._plays_on = False

    def resume(self, deal: Deal, checkpoint: Checkpoint, save: Save) -> None:
        """Go on with the game that was saved with this host's room."""
        self.match = Match.resume(self.game, deal, checkpoint)
        self._save, self.replicator = save, Replicator(save.moves)
        self.room = replace(self.room, lobby=replace(self.room.lobby.with_defaults(self.game), paused_by=None))
        self._final_lobby = None if self.match.winners is None else self.lobby

    @property
    def game(self) -> AnyGame:
        return self.games[self.room.lobby.game]

    @property
    def lobby(self) -> Lobby:
        """The room's lobby as clients see it: with who is away, and without spectators who have gone."""
        lobby = self.room.lobby
        here = {connection.guest for connection in self.connections}
        listed = here | {place.guest for place in lobby.places}
        guests = tuple(replace(g, away=g.number not in here) for g in lobby.guests if g.number in listed)
        phase = "over" if self.match and self.match.table.asked is None else lobby.phase
        claims = tuple(claim for claim in self._claims if claim.guest in here)
        keepers = tuple(keeper.guest for keeper in self.room.succession.roster.keepers)
        if self.cut_off:
            lobby = replace(lobby, cut_off=True, paused_by=self.name_of(OWNER) or lobby.title[: limits.NAME_LENGTH])
        commitment = commitment_to(self._next_secret)
        return replace(lobby, guests=guests, phase=phase, claims=claims, keepers=keepers, commitment=commitment)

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

    def start(self, setup: Setup | None = None) -> None:
        """Begin a game with the lobby as it stands, in place of any game before it."""
        self.writer.finish()
        setup = setup or seating.setup_of(self.room.lobby, self.game)
        first_step = self.match.table.step + 1 if self.match else self._next_step
        deal = Deal(setup, self._next_secret, tuple(self._next_shares.values()), self.game.fingerprint(), first_step)
        room = rooms.for_new_game(self.room, self._with_everyone_back(), first_step)
        room = with_current_roster(room, self._entropy)
        match, step = Match.start(self.game, deal)
        save = self._new_save(room, deal, step, match.checkpoint())
        self._save.close()
        self.room, self.match, self._save, self.have_ending = room, match, save, set()
        self._claims, self._final_lobby, self.replicator = [], None, Replicator(save.moves)
        self._next_secret, self._next_shares = self._entropy(32), {}
        log.info("A game of %s begins with %d seats", self.game.name, setup.seats)
        self._tell_lobby(afresh=True)

    def back_to_lobby(self) -> None:
        """Leave the game. If it is unfinished, its save can still be continued."""
        self.writer.finish()
        if self.match:
            self._next_step = self.match.table.step + 1
        self._save.close()
        self.match, self._save, self._claims, self._final_lobby = None, Unsaved(), [], None
        self.arrange(seating.back_to_lobby(self._with_everyone_back()))

    def _with_everyone_back(self) -> Lobby:
        lobby = self.room.lobby
        for connection in self.connections:
            lobby = seating.take_seats_back(lobby, connection.guest)
        return lobby

    def answer_claim(self, claim: Claim, *, consent: bool) -> None:
        if claim not in self.lobby.claims:
            return
        self._claims.remove(claim)
        if consent:
            self.arrange(seating.seat_person(self.room.lobby, claim.seat, claim.guest, claim.name))
            return
        self._tell_lobby()
        for connection in self._connections_of(claim.guest):
            connection.send(Refused.of(_no_consent()))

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

    # Coming and going

    def guest_with(self, token: bytes | None) -> int | None:
        tokens = self.room.tokens.items()
        return next((guest for guest, known in tokens if token and hmac.compare_digest(known, token)), None)

    def admit(
        self,
        link: Link,
        name: str,
        guest: int | None = None,
        hello: Hello | None = None,
        *,
        phone: bool = False,
        hosts: tuple[str, ...] = (),
        ballots: tuple[Epoch, ...] = (),
    ) -> Connection:
        """Let in a client that has passed the handshake: as the guest that it has proved to be, or as a new one."""
        room = self.room
        if hello and (problem := self._check_options(hello, clean_name(name))):
            raise problem
        if guest not in room.tokens:
            guest = OWNER if guest == OWNER else room.last_guest + 1
            listed = [known.number for known in self.lobby.guests]
            room = rooms.with_guest(room, Guest(guest, clean_name(name), phone=phone), listed, self._entropy)
        assert guest is not None
        room = replace(room, lobby=self._on_return(room.lobby, guest, name, hello))
        if guest == OWNER:  # a save may have moved to another person's machine
            room = rooms.with_owner_named(room, clean_name(name))
        if guest == room.succession.offered_to:  # as a host it would not have come back to this one
            room = with_offer_to(room, None)
        self._write(room)
        for old in self._connections_of(guest):
            self.connections.remove(old)
            if hello is not None and old.hello == hello:  # a delayed call from the same client must not send it away
                old.link.close()
            else:
                text = phrase("“$name” has joined this table from another window, and plays on there.")
                old.end(Problem("displaced", text, name=self.name_of(guest)))
        connection = Connection(link, guest, hello, hosts=hosts, ballots=ballots)
        self.connections.append(connection)
        connection.send(Welcome(guest, room.tokens[guest], tuple(self._chat)))
        log.info("Guest %d is here", guest)
        self._tell_lobby()
        return connection

    def _on_return(self, lobby: Lobby, guest: int, name: str, hello: Hello | None) -> Lobby:
        """A machine that reconnects does not bring back a person who has left. Joining anew does."""
        anew = hello is None or self._instances.setdefault(guest, hello.instance) != hello.instance
        if hello:
            self._instances[guest] = hello.instance
        lobby = seating.take_seats_back(lobby, guest, lambda place: not place.left or (anew and place.name == name))
        return seating.take_seats_back(lobby, guest) if anew and not lobby.seats_of(guest) else lobby

    def _connections_of(self, guest: int) -> list[Connection]:
        return [connection for connection in self.connections if connection.guest == guest]

    def admit_bot(self, link: Link, seat: Seat) -> Connection:
        self.writer.finish()
        connection = Connection(link, NO_GUEST, bot_seat=seat)
        self.connections.append(connection)
        self.sync(connection)
        return connection

    def lose(self, connection: Connection) -> None:
        if connection in self.connections:
            self.connections.remove(connection)
            if connection.guest != NO_GUEST:
                log.info("Guest %d is away", connection.guest)
                self._tell_lobby()

    def name_of(self, guest: int) -> str:
        return self.room.lobby.name_of(guest)

    # What connections ask for

    def add_share(self, guest: int, commitment: bytes, share: bytes) -> None:
        if commitment == commitment_to(self._next_secret):
            known = self.room.tokens
            self._next_shares = {g: s for g, s in (self._next_shares | {guest: share}).items() if g in known}

    def claim(self, guest: int, seat: Seat, name: str) -> None:
        """A seat of a game that has begun holds secrets, so it changes hands only with consent."""
        self.playing()
        lobby = seating.seat_person(self.room.lobby, seat, guest, name)
        newcomer = guest not in self.room.seated and self.room.lobby.places[seat].open
        if guest == OWNER or (newcomer and not self.attended):
            self.arrange(lobby)
        elif self.attended:
            others = (claim for claim in self._claims if claim.guest != guest)
            self._claims = [*others, Claim(guest, seat, clean_name(name))][-limits.GUESTS :]
            self._tell_lobby()
        else:
            raise _no_consent()

    def nudge(self, guest: int) -> None:
        asked = self.playing().table.asked
        if self._nudges.left >= 1:
            self._nudges.spend()
            for connection in tuple(self.connections):
                if asked in (connection.seats or ()):
                    connection.send(Nudged(self.name_of(guest)))

    def say(self, guest: int, text: str) -> None:
        said = Said(self.name_of(guest), text)
        self._chat.append(said)
        for connection in tuple(self.connections):
            connection.send(said)

    def playing(self) -> Match:
        self.writer.finish()
        if self.match is None:
            raise Problem("not_begun", phrase("The game has not begun."))
        return self.match

    def play(self, move: Move, asker: Connection | None = None) -> None:
        """If it cannot be saved, `asker` is refused, perhaps later. Without one, that is raised here."""
        match, step = (self._before_take_back() if move == "take_back" else self.playing()).after(move)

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
            self._tell_lobby()
            self._tell_ending(match, *self.connections)

    def _before_take_back(self) -> Match:
        """Released rules refuse a second one in a row, so it needs every guest to be here and to know it."""
        match, lobby = self.playing(), self.room.lobby
        able = {connection.guest for connection in self.connections if connection.knows(TAKE_BACK_AGAIN)}
        if TAKE_BACK_AGAIN in lobby.features:
            return match
        if not all(guest.number in able for guest in self.lobby.guests):
            if match.taken_back:
                raise too_late()
            return match.with_one_take_back()
        if match.taken_back and match.table.before is not None:
            self.arrange(replace(lobby, features=(*lobby.features, TAKE_BACK_AGAIN)))
        return match

    # Saving, then telling

    def keep(self, room: Room) -> None:
        self._write(room)
        self._tell_lobby()

    def _write(self, room: Room) -> None:
        self.writer.finish()
        room = with_current_roster(rooms.without_stale_tokens(room), self._entropy)
        if self.match:
            room = rooms.with_seat_history(room, self.room.lobby)
        if room != self.room:
            if self._final_lobby is None:  # a result is fixed at the ending
                self._save.keep_room(room)
            self.room = room

    def _tell_lobby(self, *, afresh: bool = False) -> None:
        self.writer.finish()
        for connection in tuple(self.connections):
            if problem := self._reason_to_bar(connection):
                self.connections.remove(connection)
                connection.end(problem)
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
        if connection.guest != NO_GUEST and connection.guest not in self.room.tokens:
            return Problem("removed", phrase("The host has removed you from the table."))
        if connection.hello is None:
            return None
        name = self.name_of(connection.guest)
        if problem := check_rules(connection.hello, self.game):
            self.turned_away.emit(TurnedAway(name, connection.hello.version, ()))
            return problem
        return self._check_options(connection.hello, name)

    def _check_options(self, hello: Hello, name: str) -> Problem | None:
        if unknown := unknown_options(hello, self.game, self.room.lobby):
            self.turned_away.emit(TurnedAway(name, hello.version, unknown))
            return mismatch(hello)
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
            connection.send_ending(ending, doubtful=self.room.succession.taken_over or not moves)


def _no_consent() -> Problem:
    return Problem("no_consent", phrase("The host has not given you that seat."))
