"""How a box's boards are shown away from the table, and changed in the workshop."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from lanternwood.core.boards import BaseBoard, Fault, per_board
from lanternwood.ui.model.diagram import Sprite
from lanternwood.ui.model.geometry import Rect, Vector
from lanternwood.ui.model.pictures import Painting, painting
from lanternwood.ui.model.shapes import Shapes
from lanternwood.ui.model.svg import picture_of
from lanternwood.ui.model.translation import tr

B = TypeVar("B", bound=BaseBoard)


class Tool(NamedTuple):
    name: str
    picture: str
    how: str


class Entry(NamedTuple):
    """Something about a board that is typed, or picked from `choices`."""

    label: str
    text: str
    picture: str | None = None
    choices: Mapping[str, str] | None = None
    heading: str = ""
    """Of the group that it begins."""


class BoardUI(ABC, Generic[B]):
    """A change that cannot be made raises a `Problem`. Every other gives a board that is well formed."""

    bots: str
    """The level that takes as many turns as a family does."""

    @abstractmethod
    def first_name(self) -> str:
        """For a copy of the built-in board."""

    @abstractmethod
    def area(self, board: B) -> Rect: ...

    @abstractmethod
    def scenery(self, board: B) -> Sequence[Sprite]: ...

    def labels(self, board: B) -> Sequence[Sprite]:
        return ()

    @abstractmethod
    def tools(self) -> Mapping[str, Tool]: ...

    @abstractmethod
    def apply(self, board: B, tool: str, stroke: Sequence[Vector]) -> B:
        """A tap is a stroke of one point."""

    @abstractmethod
    def sketch(self, shown: B, board: B) -> Shapes:
        """Quick to draw over the picture of `shown`, until that of `board` is ready."""

    @abstractmethod
    def entries(self, board: B) -> Mapping[str, Entry]: ...

    @abstractmethod
    def with_entry(self, board: B, key: str, text: str) -> B: ...

    @abstractmethod
    def place_of(self, board: B, fault: Fault) -> Vector:
        """Of one that is `at` something."""

    @abstractmethod
    def things(self, board: B) -> Sequence[tuple[Vector, str]]:
        """Where the keyboard's cursor can jump, and what a screen reader says there."""

    @abstractmethod
    def step(self, at: Vector, across: int, down: int) -> Vector:
        """Where an arrow key takes the cursor."""

    def picture(self, board: B) -> Painting:
        """Without labels, so that a phone's request for it gives no name away."""
        return _picture(board, self)

    def drawing(self, board: B) -> str:
        return picture_of([*self.scenery(board), *self.labels(board)], self.area(board))


AnyBoardUI: TypeAlias = BoardUI[Any]


@per_board
def _picture(board: BaseBoard, board_ui: AnyBoardUI) -> Painting:
    return painting(b"whole " + board.encoded, lambda: picture_of(board_ui.scenery(board), board_ui.area(board)))


def board_name(board: BaseBoard) -> str:
    return board.name or tr("The usual board")
