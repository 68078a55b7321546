"""Everything that can happen. All of it is for everyone."""

from typing import ClassVar, TypeAlias

from lanternwood.core.forest.board import Path, Space, Treasure, Tree
from lanternwood.core.forest.events import Jumped, LastRoundCalled, ReminderGranted, TileTurned, Walked
from lanternwood.core.forest.together.view import Charm
from lanternwood.core.game import Event, Seat
from lanternwood.core.together import Ending


class Threw(Event, frozen=True):
    """N3: one die or two."""

    seat: Seat
    dice: tuple[int, ...]
    extra: int = 0
    """N17: the steps that powers add."""

    def luck(self) -> tuple[Seat, tuple[int, ...]]:
        return self.seat, self.dice


class Lifted(Event, frozen=True):
    """N5. The treasure must not reach a log, or nobody would need to remember."""

    final: ClassVar[bool] = True
    seat: Seat
    tree: Tree
    treasure: Treasure
    new: bool
    """Nobody had lifted it before."""

    def keepsake(self) -> str:
        return f"lifted {self.tree}"


class Used(Event, frozen=True):
    """N16, N19."""

    seat: Seat
    charm: Charm


class PickedUp(Event, frozen=True):
    seat: Seat
    tree: Tree
    treasure: Treasure


class Relayed(Event, frozen=True):
    """N6."""

    giver: Seat
    seat: Seat
    treasure: Treasure


class Delivered(Event, frozen=True):
    seat: Seat
    treasure: Treasure


class Caught(Event, frozen=True):
    """N8: the goblin goes back to the star."""

    seat: Seat
    start: Space


class Brightened(Event, frozen=True):
    """N17: by the fox."""

    seat: Seat
    light: int


class MixedUp(Event, frozen=True):
    """N18."""

    trees: tuple[Tree, ...]


class GoblinWalked(Event, frozen=True):
    path: Path


class GoblinSetOff(Event, frozen=True):
    path: Path


class Darkened(Event, frozen=True):
    """N10, N11."""

    light: int
    """What is left."""
    by_goblin: bool


class Ended(Event, frozen=True):
    final: ClassVar[bool] = True
    ending: Ending


NightfallEvent: TypeAlias = (
    Threw
    | Walked
    | Jumped
    | Lifted
    | Used
    | PickedUp
    | TileTurned
    | Relayed
    | Delivered
    | Caught
    | Brightened
    | MixedUp
    | GoblinWalked
    | GoblinSetOff
    | Darkened
    | ReminderGranted
    | LastRoundCalled
    | Ended
)
