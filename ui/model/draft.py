"""A board that is being changed in the workshop. Every change goes to the shelf at once."""

from collections.abc import AsyncIterator
from itertools import chain, count, islice
from pathlib import Path
from time import monotonic
from unicodedata import normalize

from msgspec.structs import replace

from lanternwood.core.board_file import text_of
from lanternwood.core.boards import BaseBoard, Fault, name_faults
from lanternwood.core.game import AnyGame
from lanternwood.core.problems import Problem, phrase
from lanternwood.core.simulation import Playout
from lanternwood.core.verdict import Verdict, trials, verdict_of
from lanternwood.net.computing import compute
from lanternwood.ui.model.board_ui import AnyBoardUI
from lanternwood.ui.model.shelf import Shelf, named_apart

MOST_MARKS, UNDOS = 12, 500
BATCH, FIRST_WORD, MOST_GAMES = 4, 2.5, 400
"""Games; seconds; games."""


class Draft:
    def __init__(self, shelf: Shelf, board_ui: AnyBoardUI, board: BaseBoard, path: Path | None) -> None:
        """Without a `path` it gets on the shelf with its first change."""
        self._shelf, self._board_ui, self.path = shelf, board_ui, path
        self.board = self._saved = board
        self.earlier: list[BaseBoard] = []
        self.undone: list[BaseBoard] = []
        self.unsaved: Problem | None = None

    @property
    def playable(self) -> bool:
        return not any(True for _ in self.board.faults())

    def marks(self) -> list[Fault]:
        return [*islice(chain(self.board.faults(), self.board.blemishes()), MOST_MARKS)]

    def change(self, board: BaseBoard) -> None:
        if board.encoded != self.board.encoded:
            self.earlier, self.undone = [*self.earlier[-UNDOS:], replace(self.board)], []  # without its tables
            self._become(board)

    def enter(self, key: str, typed: str) -> None:
        text = normalize("NFC", typed.strip())
        if key != "name":
            self.change(self._board_ui.with_entry(self.board, key, text))
        elif not text:
            raise Problem("board", phrase("The board needs a name."))
        else:
            for fault in name_faults(key, text):
                raise Problem("board", fault.text, **fault.details)
            self.change(replace(self.board, name=text))

    def undo(self) -> None:
        if self.earlier:
            self.undone.append(self.board)
            self._become(self.earlier.pop())

    def redo(self) -> None:
        if self.undone:
            self.earlier.append(self.board)
            self._become(self.undone.pop())

    def save(self) -> None:
        """If another window or a text editor has changed the file meanwhile, this goes on as a copy."""
        try:
            if self.path and not self._is_as_saved(self.path):
                name = self.board.name or self._board_ui.first_name()
                self.board, self.path = named_apart(self._shelf, self.board, name), None
            self.path, self._saved, self.unsaved = self._shelf.write(self.board, self.path), self.board, None
        except Problem as problem:
            self.unsaved = problem

    def _is_as_saved(self, path: Path) -> bool:
        try:
            return text_of(self._shelf.read(path)) == text_of(self._saved)
        except Problem:
            return False

    def _become(self, board: BaseBoard) -> None:
        self.board = board
        self.save()


async def verdicts(game: AnyGame, board: BaseBoard, level: str) -> AsyncIterator[Verdict]:
    """An early one, and then ever surer ones."""
    played, due = list[Playout](), monotonic() + FIRST_WORD
    for first in count(0, BATCH):
        played += await compute(trials, game, board, level, range(first, first + BATCH))
        done = len(played) >= MOST_GAMES or played[-1].given_up
        if done or monotonic() > due:
            due = monotonic() + FIRST_WORD
            yield verdict_of(played)
        if done:
            return
