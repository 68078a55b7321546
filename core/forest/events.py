"""Everything that can happen. Only `Saw` and `Reminded` are private."""

from typing import ClassVar, TypeAlias

from lanternwood.core.forest.board import Path, Space, Treasure, Tree
from lanternwood.core.game import Event, Seat


class TileTurned(Event, frozen=True):
    """The king asks for another treasure, or after a shuffle perhaps for the same (F3, F14, F20)."""

    final: ClassVar[bool] = True
    wanted: Treasure


class Rolled(Event, frozen=True):
    seat: Seat
    dice: tuple[int, int]

    def luck(self) -> tuple[Seat, tuple[int, ...]]:
        return self.seat, self.dice


class Walked(Event, frozen=True):
    seat: Seat
    path: Path


class Jumped(Event, frozen=True):
    seat: Seat
    start: Space
    to: Space


class Shuffled(Event, frozen=True):
    seat: Seat


class SentHome(Event, frozen=True):
    seat: Seat
    start: Space
    by: Seat | None
    """Who landed on it (F11). None after its own wrong guess (F15)."""


class Looked(Event, frozen=True):
    """What the others learn of a look (F12)."""

    final: ClassVar[bool] = True
    seat: Seat
    tree: Tree


class Saw(Event, frozen=True):
    """Private, after `Looked` or `GuessedWrong`. It must not reach a log (F21)."""

    final: ClassVar[bool] = True
    seat: Seat
    tree: Tree
    treasure: Treasure

    def keepsake(self) -> str:
        return f"saw {self.seat} {self.tree}"


class TreePutBack(Event, frozen=True):
    final: ClassVar[bool] = True
    seat: Seat
    tree: Tree


class GuessedRight(Event, frozen=True):
    """F14: everyone sees the treasure, and the tree is covered again at once."""

    final: ClassVar[bool] = True
    seat: Seat
    tree: Tree
    treasure: Treasure

    def keepsake(self) -> str:
        return f"right {self.tree}"


class GuessedWrong(Event, frozen=True):
    """F15."""

    final: ClassVar[bool] = True
    seat: Seat
    tree: Tree
    wanted: Treasure
    """The face-up tile, and so what the tree does not hide."""

    def keepsake(self) -> str:
        return f"wrong {self.tree} {self.wanted}"


class Passed(Event, frozen=True):
    seat: Seat
    stuck: bool
    """True if it had no leg to walk, False if it chose not to guess."""


class Won(Event, frozen=True):
    final: ClassVar[bool] = True
    seat: Seat


class LastRoundCalled(Event, frozen=True):
    """F26."""

    final: ClassVar[bool] = True
    last_seat: Seat


class CutShort(Event, frozen=True):
    final: ClassVar[bool] = True
    winners: tuple[Seat, ...]


class ReminderGranted(Event, frozen=True):
    """F21."""

    final: ClassVar[bool] = True


class Reminded(Event, frozen=True):
    """Private. It must not reach a log (F21)."""

    final: ClassVar[bool] = True
    seat: Seat
    trees: tuple[Treasure | None, ...]
    """By tree, what it hides, if the seat has looked under it."""


class ReminderPutBack(Event, frozen=True):
    final: ClassVar[bool] = True
    seat: Seat


ForestEvent: TypeAlias = (
    TileTurned
    | Rolled
    | Walked
    | Jumped
    | Shuffled
    | SentHome
    | Looked
    | Saw
    | TreePutBack
    | GuessedRight
    | GuessedWrong
    | Passed
    | Won
    | LastRoundCalled
    | CutShort
    | ReminderGranted
    | Reminded
    | ReminderPutBack
)
