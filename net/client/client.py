"""The client: how every window and every bot reaches a table. It holds no seat, one, or several."""

import logging
import secrets
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from lanternwood.core.game import Action, AnyGame, Event, Games, Outcome, Seat, Told
from lanternwood.core.problems import Problem, phrase
from lanternwood.core.setup import Setup
from lanternwood.core.story.book import Play
from lanternwood.core.table import MOST_TAKE_BACKS
from lanternwood.net.client.credentials import Credentials, Ticket
from lanternwood.net.client.game_state import GameState, OpenQuestion, check_lobby
from lanternwood.net.computing import compute
from lanternwood.net.protocol import limits
from lanternwood.net.protocol import messages as m
from lanternwood.net.protocol.codec import MalformedMessage, pack, plain, unpack
from lanternwood.net.protocol.fairness import Arrival, Verdict, ViewDigest, digest_of, share_for, verify
from lanternwood.net.protocol.final_result import FinalResult
from lanternwood.net.protocol.lobby import Lobby
from lanternwood.net.protocol.user_text import clean_chat, clean_name, code_as_password
from lanternwood.net.signals import Signal
from lanternwood.net.storage.replay import Replay
from lanternwood.net.transport.link import Link

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ViewChange:
    """The client's views have changed."""

    told: tuple[Told, ...]
    whole: bool
    """True after a start, a rejoin or a change of seats: `told` is then the recent past, and nothing just happened."""
    taken_back: bool = False


class Client:
    """Without credentials, a client adds no share to the dice and keeps nothing to check them by."""

    def __init__(self, games: Games, credentials: Credentials | None = None) -> None:
        self.games = games
        self.seed = secrets.token_bytes(32)
        self.guest: int | None = None
        self.token: bytes | None = None
        self.chat: deque[m.Said] = deque(maxlen=10 * limits.CHAT_KEPT)
        self.recent: deque[Event] = deque(maxlen=4 * limits.EVENTS_KEPT)
        """The latest public events, for a log, without those that were taken back."""
        self.state: GameState | None = None
        """None in the lobby."""
        self.ending: m.Ending | None = None
        self.dismissal: Problem | None = None
        """Why this client is out for good."""
        self.confirms_ending = True
        """Otherwise `confirm_ending` is called once the ending has been shown."""

        self.welcomed = Signal[[]]()
        self.changed = Signal[[]]()
        """The lobby or `connected` has changed."""
        self.updated = Signal[[ViewChange]]()
        self.ended = Signal[[]]()
        self.said = Signal[[m.Said]]()
        self.nudged = Signal[[str]]()
        self.pointed = Signal[[m.Pointed]]()
        """With the name of whoever is waiting."""
        self.refused = Signal[[Problem]]()
        self.dismissed = Signal[[Problem]]()
        self.entrusted = Signal[[m.Entrusted]]()
        """For a `Follower`, before the client itself looks at it."""

        self._credentials = credentials
        self._link: Link | None = None
        self._lobby: Lobby | None = None
        self._undoable: deque[int] = deque(maxlen=MOST_TAKE_BACKS)
        """How many of `recent` each of the last steps added."""
        self._synced = False
        self._shared_for = b""
        self._awaited = b""
        """The commitment of the next game, as last shown. Unlike `_shared_for`, it outlasts a link."""
        self._unanswered: m.Act | m.TakeBack | None = None
        self._declined: Problem | None = None

    # What it knows

    @property
    def connected(self) -> bool:
        return self._link is not None and self._synced

    @property
    def attached(self) -> bool:
        """It has a link, though it may not have heard of the table yet."""
        return self._link is not None

    @property
    def lobby(self) -> Lobby:
        assert self._lobby is not None, "not yet at a table"
        return self._lobby

    @property
    def game(self) -> AnyGame:
        return self.games[self.lobby.game]

    @property
    def seats(self) -> tuple[Seat, ...]:
        if self.state:
            return self.state.seats
        return () if self.guest is None or self._lobby is None else self._lobby.seats_of(self.guest)

    @property
    def has_stand_in(self) -> bool:
        return any(place.guest == self.guest and place.bot for place in self.lobby.places)

    @property
    def setup(self) -> Setup:
        return self._playing.setup

    @property
    def board(self) -> Any:
        return self._playing.board

    @property
    def question(self) -> OpenQuestion | None:
        """None in the lobby and once the game is over."""
        return self.state.question if self.state else None

    @property
    def outcome(self) -> Outcome:
        """Once it has the `ending`."""
        assert self.ending is not None
        return self.game.outcome_in(self.view(), self.ending.winners)

    @property
    def waiting(self) -> bool:
        """An answer is on its way to the host."""
        return self._unanswered is not None

    def view(self, seat: Seat | None = None) -> Any:
        """One of its own seats' views. With None: the public one if it has that, or else its only seat's."""
        views = self._playing.views
        return next(iter(views.values())) if seat is None else views[seat]

    @property
    def play(self) -> Play | None:
        """What a chapter of the story that has ended adds to its book."""
        chapter = self.lobby.chapter
        return chapter.play_of(self.view()) if chapter and self.ending and chapter.game == self.game.name else None

    async def verdict(self) -> Verdict:
        return await compute(self._dice_check())

    def check_dice(self) -> Verdict:
        return self._dice_check()()

    def _dice_check(self) -> Callable[[], Verdict]:
        state = self._playing
        assert self.ending is not None
        seen = self._credentials.seen(share_for(state.commitment, self.seed)) if self._credentials else []
        return partial(verify, state.game, self.ending, state.setup, state.commitment, self.seed, seen)

    async def replay(self) -> Replay:
        assert self.ending is not None
        return await compute(Replay.of_ending, self.game, self.ending.lobby or self.lobby, self.ending)

    @property
    def _playing(self) -> GameState:
        assert self.state is not None, "no game is on"
        return self.state

    # What it can ask for

    def act(self, question: int, action: Action) -> None:
        """Answer the question with that number. A second answer, or one to an earlier question, is dropped."""
        self._answer(m.Act(question, plain(action)))

    def take_back(self, question: int) -> None:
        self._answer(m.TakeBack(question))

    def sit(self, name: str) -> None:
        """Add a player at this machine."""
        self._send(m.Sit(clean_name(name)))

    def customise(self, seat: Seat, name: str, colour: int) -> None:
        self._send(m.Customise(seat, clean_name(name), colour))

    def stand(self, seat: Seat) -> None:
        self._send(m.Stand(seat))

    def let_bots_play(self, on: bool = True) -> None:
        for seat, place in enumerate(self.lobby.places):
            if place.guest == self.guest and bool(place.bot) != on:
                self.let_a_bot_play(seat, on)

    def let_a_bot_play(self, seat: Seat, on: bool = True) -> None:
        self._send(m.StandIn(seat, on))

    def ask_for_seat(self, seat: Seat, name: str) -> None:
        self._send(m.AskForSeat(seat, clean_name(name)))

    def give_seat_code(self, code: str) -> None:
        self._send(m.SeatCode(code_as_password(code).decode()[:64]))

    def vote_for_a_bot(self, seat: Seat) -> None:
        self._send(m.VoteForBot(seat))

    def set_help(self, seat: Seat, options: Mapping[str, str], listens: bool) -> None:
        self._send(m.SetHelp(seat, dict(options), listens))

    def want_again(self, on: bool) -> None:
        self._send(m.PlayAgain(on))

    def confirm_ending(self) -> None:
        self._send(m.HaveEnding())

    def time_out(self, seat: Seat) -> None:
        self._send(m.TimedOut(seat))

    def nudge(self) -> None:
        self._send(m.Nudge())

    def point_at(self, x: float, y: float) -> None:
        self._send(m.PointAt((round(x), round(y))))

    def pause(self, on: bool) -> None:
        self._send(m.Pause(on))

    def say(self, text: str) -> None:
        if not self.connected:
            raise Problem("offline", phrase("The table is out of reach just now."))
        self._send(m.Say(clean_chat(text)))

    def tell_host(self, news: m.Standby | m.HaveShare | m.CannotHost) -> None:
        self._send(news)

    def _answer(self, answer: m.Act | m.TakeBack) -> None:
        if self._unanswered is None and self.state and answer.question == self.state.step:
            self._unanswered = answer
            self._send(answer)

    def _send(self, request: m.Request) -> None:
        if self._link:
            self._link.send(pack(request))

    # Its link

    def attach(self, link: Link) -> None:
        self._link, self._synced, self._shared_for = link, False, b""

    def lost(self) -> None:
        if self._link and self._declined:
            self.dismiss(self._declined)
        elif self._link:
            self._link = None
            if self._lobby:
                self.changed.emit()

    def leave(self) -> None:
        link, self._link = self._link, None
        if link:
            link.close()

    def dismiss(self, problem: Problem) -> None:
        log.info("Out of the table: %s", problem.code)
        self.dismissal = problem
        self.leave()
        self.dismissed.emit(problem)

    def decline(self, result: FinalResult) -> None:
        """Tell the host, and hear no more. The host hangs up, since hanging up here could cost it the message."""
        self._declined = result.problem
        self._send(m.AlreadyOver(result))

    # What it remembers of a game

    def result_of(self, commitment: bytes) -> FinalResult | None:
        ticket = self._credentials and self._credentials.ticket(commitment.hex(), self._alias(commitment))
        return ticket.result if ticket else None

    def keep_result(self, commitment: bytes, result: FinalResult) -> None:
        if self._credentials:
            self._credentials.keep_ticket(commitment.hex(), self._alias(commitment), Ticket(b"", b"", result))

    def _alias(self, commitment: bytes) -> str:
        """It tells two guests at one machine apart."""
        return share_for(commitment, self.seed).hex()

    def go_back(self, commitment: bytes, step: int) -> int:
        """The game goes on from this step. Returns how many later steps this client had seen."""
        if self.state and self.state.commitment == commitment:
            last = self.state.step
        else:
            seen = self._credentials.seen(share_for(commitment, self.seed)) if self._credentials else []
            last = next((each.step for each in reversed(seen) if isinstance(each, ViewDigest)), step)
        if last > step:
            self._unanswered = None
        return max(last - step, 0)

    def receive(self, data: bytes) -> None:
        if self._link is None or self._declined:
            return
        try:
            self._hear(unpack(data, m.HostMessage))
        except MalformedMessage as malformed:
            self.dismiss(
                Problem(
                    "nonsense", phrase("The host sent something that makes no sense ($cause)."), **malformed.details
                )
            )

    def _hear(self, message: m.HostMessage) -> None:
        match message:
            case m.Update():
                if message.sealed:
                    self.entrusted.emit(message)
                self._update(message)
            case m.Replicate() | m.ForgetShares() | m.HandOver():
                self.entrusted.emit(message)
            case m.Snapshot():
                self._start_over(message)
            case m.LobbyUpdate(lobby):
                check_lobby(self.games, lobby, self.state)
                if lobby.phase == "lobby":
                    self.state = self.ending = self._unanswered = None
                self._set_lobby(lobby)
                self.changed.emit()
            case m.Welcome():
                self.guest, self.token = message.guest, message.token
                self.chat.clear()
                self.chat.extend(message.chat)
                self.welcomed.emit()
            case m.Ending():
                if not self.state or self.state.question or not set(message.winners) <= set(range(self.setup.seats)):
                    raise MalformedMessage("an ending that fits no game")
                if message.lobby:
                    check_lobby(self.games, message.lobby, self.state)
                self.ending = message
                if self.confirms_ending:
                    self.confirm_ending()
                self.ended.emit()
            case m.Said():
                self.chat.append(message)
                self.said.emit(message)
            case m.Nudged(by):
                self.nudged.emit(by)
            case m.Pointed() if self.state and message.seat in (None, *range(self.setup.seats)):
                self.pointed.emit(message)
            case m.Refused(final=True):
                self.dismiss(message.problem)
            case m.Refused():
                if message.code != "closed":  # then the table comes back or moves, and the answer is sent again
                    self._unanswered = None
                    self.refused.emit(message.problem)

    def _set_lobby(self, lobby: Lobby) -> None:
        self._lobby, self._synced = lobby, True
        if self._credentials and lobby.commitment != self._shared_for:
            self._shared_for = self._awaited = lobby.commitment
            self._send(m.Share(lobby.commitment, share_for(lobby.commitment, self.seed)))

    def _start_over(self, snapshot: m.Snapshot) -> None:
        old, (state, told) = self.state, GameState.of(self.games, snapshot)
        same_question = old and (old.commitment, old.step, old.seats) == (state.commitment, state.step, state.seats)
        if not same_question:
            self.ending = self._unanswered = None
        elif self._unanswered:
            self._send(self._unanswered)
        if self._credentials:
            arrival = Arrival(state.game.fingerprint() if state.commitment == self._awaited else "")
            self._credentials.keep_seen(share_for(state.commitment, self.seed), [arrival])
        self._set_lobby(snapshot.lobby)
        self.recent.clear()
        self._undoable.clear()
        self._see(state, told)
        self.updated.emit(ViewChange(told, whole=True))
        self.changed.emit()

    def _update(self, update: m.Update) -> None:
        if self.state is None or update.step > self.state.step + 1:
            self._send(m.Resync())
        elif update.step == self.state.step + 1:
            state, told = self.state.after(update)
            self._unanswered = None
            if not update.taken_back:
                self._undoable.append(sum(each.only is None for each in told))
            elif self._undoable:
                for _ in range(min(self._undoable.pop(), len(self.recent))):
                    self.recent.pop()
            else:  # the step came before this client did
                self._send(m.Resync())
            self._see(state, told)
            self.updated.emit(ViewChange(told, whole=False, taken_back=update.taken_back))

    def _see(self, state: GameState, told: tuple[Told, ...]) -> None:
        self.state = state
        self.recent.extend(each.event for each in told if each.only is None)
        if self._credentials:
            seen = [ViewDigest(state.step, who, digest_of(view)) for who, view in state.views.items()]
            self._credentials.keep_seen(share_for(state.commitment, self.seed), seen)
