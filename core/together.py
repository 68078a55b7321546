"""What the games share that everyone plays together, against the game."""

from enum import StrEnum, auto
from typing import Any, Protocol, Self

from msgspec import Struct
from msgspec.structs import replace

from lanternwood.core.game import LastRound, Seat, Told
from lanternwood.core.setup import Option, switch


class Difficulty(StrEnum):
    LITTLE = auto()
    EASY = auto()
    NORMAL = auto()
    HARD = auto()


class Ending(StrEnum):
    WON = auto()
    LOST = auto()
    CUT_SHORT = auto()


DIFFICULTY = Option("difficulty", tuple(each.value for each in Difficulty), Difficulty.NORMAL.value)
HELPING_HAND = switch("helping_hand")
PRESETS: dict[str, dict[str, str]] = {"normal": {}} | {
    level: {"difficulty": level} for level in DIFFICULTY.values if level != DIFFICULTY.default
}


class Tally(Struct, frozen=True, array_like=True):
    """Its fields are counts."""

    def one_more(self, field: str, if_so: bool = True) -> Self:
        return replace(self, **{field: getattr(self, field) + 1}) if if_so else self


class Team(Protocol):
    """A state or a view."""

    @property
    def seats(self) -> range: ...
    @property
    def ending(self) -> Ending | None: ...
    @property
    def last_seat(self) -> Seat | None: ...


def winners(team: Team) -> tuple[Seat, ...]:
    return tuple(team.seats) if team.ending is Ending.WON else ()


def last_round(called: type[Any]) -> LastRound[Any, Any]:
    """`called` is the game's event for the call."""
    return LastRound(
        may_call=lambda view: view.last_seat is None,
        call=lambda state, last: (replace(state, last_seat=last), [Told(called(last), None)]),
        last_seat=lambda view: None if view.ending else view.last_seat,
        cut_short=lambda view: view.ending is Ending.CUT_SHORT,
    )
