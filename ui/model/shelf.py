"""The family's boards."""

from collections.abc import Sequence
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

from msgspec.structs import replace

from lanternwood.core.board_file import text_of
from lanternwood.core.boards import LONGEST_NAME, BaseBoard
from lanternwood.core.problems import Problem

B = TypeVar("B", bound=BaseBoard)


class Shelved(NamedTuple):
    path: Path
    board: BaseBoard


class Shelf(Protocol):
    """Each method may raise a `Problem`. Its boards are well formed, but may have faults."""

    def boards(self) -> Sequence[Shelved]:
        """The latest first."""

    def unreadable(self) -> Sequence[Problem]: ...

    def read(self, path: Path) -> BaseBoard: ...

    def write(self, board: BaseBoard, path: Path | None = None) -> Path:
        """To any file, or else to a new one on the shelf."""

    def delete(self, path: Path) -> None: ...


def find(shelf: Shelf, board: BaseBoard) -> Shelved | None:
    namesakes = (each for each in shelf.boards() if each.board.name == board.name)
    return next((each for each in namesakes if text_of(each.board) == text_of(board)), None)


def named_apart(shelf: Shelf, board: B, name: str) -> B:
    """With a number after the name, if another board has it."""
    taken = {each.board.name.casefold() for each in shelf.boards()}
    names = chain([name], (f"{name[: LONGEST_NAME - 4]} {number}" for number in count(2)))
    return replace(board, name=next(each for each in names if each.casefold() not in taken))
