"""What a game must answer so that the table, the network and the bots can play it without knowing which it is."""

import hashlib
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Protocol, TypeAlias, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from lanternwood.core.boards import BaseBoard
from lanternwood.core.chance import Chance, SeededChance
from lanternwood.core.problems import phrase
from lanternwood.core.setup import Option, Setup

Seat: TypeAlias = int
"""Counted from 0, in turn order."""


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Action(Struct, frozen=True, array_like=True, tag=snake_case):
    """One answer to a question. Class names and the order of fields are part of the wire and of saves."""


class Event(Struct, frozen=True, array_like=True, tag=snake_case):
    """A fact about what just happened. Class names and the order of fields are part of the wire and of saves."""

    final: ClassVar[bool] = False
    """True if it shows something that was hidden, or for another reason bars taking the action back."""

    def keepsake(self) -> str | None:
        """A key, if this is worth remembering: a bot that takes over a seat hears the latest event of each key."""
        return None

    def luck(self) -> tuple[Seat, tuple[int, ...]] | None:
        """Who rolled or spun and what came up, if this is a roll or a spin."""
        return None


class Told(Struct, frozen=True, array_like=True):
    """An event and its audience: one seat, or None for everyone."""

    event: Event
    only: Seat | None


def to_all(event: Event) -> Told:
    return Told(event, None)


def to_seat(seat: Seat, event: Event) -> Told:
    return Told(event, seat)


S = TypeVar("S")
V = TypeVar("V")
A = TypeVar("A", bound=Action)
V_contra = TypeVar("V_contra", contravariant=True)


class Bot(Protocol[V_contra, A]):
    """Plays one seat from that seat's events and views alone."""

    def notice(self, event: Event) -> None: ...

    def choose(self, view: V_contra, choices: Sequence[A]) -> A: ...


class Hint(Struct, frozen=True):
    action: Action
    reason: str
    """A `phrase`."""
    then: tuple[Action, ...] = ()
    """The rest of the suggested move, if `action` only begins it. Other questions may come in between."""


class Outcome(Struct, frozen=True):
    """How a game ended."""

    winners: tuple[Seat, ...]
    """Empty if nobody won."""
    reason: str
    """A `phrase`."""
    cut_short: bool = False
    """It was ended by a last round that the host had called."""


@dataclass(frozen=True, kw_only=True)
class LastRound(Generic[S, V]):
    """How a game ends early, once everyone has had equally many turns."""

    may_call: Callable[[V], bool]
    call: Callable[[S, Seat], tuple[S, Sequence[Told]]]
    """It is given the seat whose turn is to be the last."""
    last_seat: Callable[[V], Seat | None]
    """Whose turn will be the last, from the call until that turn is over."""
    cut_short: Callable[[V], bool]
    """Of a finished game: whether it ended so."""


class Received(Struct, Generic[V, A], frozen=True):
    """What a host has sent about one viewer. It has the right types, and no more is known of it."""

    seats: int
    viewer: Seat | None
    view: V
    asked: Seat | None
    choices: Sequence[A]
    """Empty unless the viewer is asked."""
    events: Sequence[Event]


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S, V, A]):
    """A game's rules, as pure functions over immutable states (S), views (V) and actions (A)."""

    name: str
    seats: range
    options: tuple[Option, ...]
    presets: Mapping[str, Mapping[str, str]]
    """The options in which each preset differs from the defaults. The first preset is the default."""

    state_type: type[S]
    view_type: type[V]
    action_type: Any
    """The union of the game's actions."""
    event_type: Any
    """The union of the game's events."""
    fingerprint: Callable[[], str]
    """See `fingerprint_of`."""

    start: Callable[[Setup, Chance], tuple[S, Sequence[Told]]]
    asked: Callable[[S], Seat | None]
    """Who must decide now. None once the game is over."""
    legal: Callable[[S], Sequence[A]]
    """The asked seat's choices: never empty until the game is over, and the only source of legality."""
    play: Callable[[S, A, Chance], tuple[S, Sequence[Told]]]
    """What one of the legal actions leads to."""
    why_not: Callable[[V, A], str]
    """A `phrase` for why an action is not among the choices, from what the seat can see."""
    view: Callable[[S, Seat | None], V]
    """What a seat may see; with None, what a spectator may. Its size does not grow with the game's length."""
    open_view: Callable[[S], V]
    """The view with every secret shown, for replays."""
    winners: Callable[[S], tuple[Seat, ...]]
    """Empty while the game goes on, and if nobody won it."""
    why_over: Callable[[V], str] = lambda _: ""
    """A `phrase` for why the game has ended, from any view of its last state."""
    turns: Callable[[S], int]
    """How many turns all seats together have begun."""
    progress: Callable[[S], float]
    """How near the end is, from 0 to 1, by public facts."""

    bots: Mapping[str, Callable[[Seat, SeededChance], Bot[V, A]]]
    """`easy`, `normal` and `hard`. Every game has `random` without listing it."""
    hint: Callable[[V, Sequence[A]], Hint]
    """A suggestion from the present view alone."""
    imagine: Callable[[V, Chance], S] | None = None
    """A state, made up at random, that agrees with a seat's view: for bots that search."""
    guided: Setup | None = None
    """The guided first game, in which the learner has seat 0."""
    remind: Callable[[S], tuple[S, Sequence[Told]]] | None = None
    """In a game of memory: show each seat once more what it has seen."""
    last_round: LastRound[S, V] | None = None
    check: Callable[[Received[V, A]], None] = lambda _: None
    """Raises unless it could be part of a game, so that prompts, scenes and bots can rely on what they are given."""
    board: Callable[[], BaseBoard] | None = None
    """Loads the built-in board. The states and views of a game that has one have it as `board`."""
    new_board: Callable[[SeededChance, bool], BaseBoard] | None = None
    """Makes one up: a small one if it is told to, or else one of the usual size."""
    small_presets: tuple[str, ...] = ()
    """Those for which the lobby deals a small board."""
    together: bool = False
    """All seats win or lose as one."""

    def outcome(self, state: S) -> Outcome | None:
        """None while the game goes on."""
        if self.asked(state) is not None:
            return None
        return self.outcome_in(self.view(state, None), self.winners(state))

    def outcome_in(self, last_view: V, winners: tuple[Seat, ...]) -> Outcome:
        if self.last_round and self.last_round.cut_short(last_view):
            return Outcome(winners, phrase("The game was cut short by a last round."), cut_short=True)
        return Outcome(winners, self.why_over(last_view))

    def board_of(self, carried: object) -> Any:
        """The checked board for what a set-up or a lobby carries. None in a game without one."""
        if self.board is None:
            return None
        return self.board() if carried is None else self.board().read(carried)


AnyGame: TypeAlias = Game[Any, Any, Any]
Games: TypeAlias = Mapping[str, AnyGame]


def on_board(decoded: Any, board: BaseBoard | None) -> Any:
    """A state or a view with the board that its encoding left out."""
    if decoded is None or board is None or vars(decoded.options).get("board") is board:
        return decoded
    return replace(decoded, options=decoded.options.on(board))


def fingerprint_of(revision: int, data: object) -> str:
    """Names a game's rules and data. Raise `revision` only to correct a rule: stored games then cannot be verified."""
    return hashlib.sha256(msgspec.json.encode([revision, data], order="sorted")).hexdigest()[:16]
