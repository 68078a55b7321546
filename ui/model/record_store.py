"""Where the family's record is kept. The app provides it."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, Protocol

from msgspec import Struct

from lanternwood.core.problems import Problem
from lanternwood.core.story.book import Book
from lanternwood.net.protocol.messages import Ending
from lanternwood.ui.model.game_results import GameResult, Recording
from lanternwood.ui.model.people import Person


class Entries(Struct):
    """The whole record, or one change to it. In a change, None deletes."""

    people: dict[str, Person | None] = {}
    results: dict[str, GameResult] = {}
    endings: dict[str, Ending | None] = {}
    """Of the results that still lack their details."""
    examined: dict[str, tuple[float, int]] = {}
    """By path, each save's time and size when it was last read."""
    books: dict[str, Book | None] = {}
    recordings: dict[str, Recording] = {}
    """Written with the rest, and read one at a time."""

    @property
    def everyone(self) -> list[Person]:
        return list(filter(None, self.people.values()))

    def update(self, change: "Entries") -> None:
        self.people |= change.people
        self.results |= change.results
        self.endings |= change.endings
        self.examined |= change.examined
        self.books |= change.books


class Edit(NamedTuple):
    change: Callable[[Entries], Entries]
    """From the record as it stands. It may run more than once, and on a thread."""
    result: str = ""
    """Besides the people and the books, it reads only the result with this id."""


class RecordStore(Protocol):
    """Whatever goes wrong is raised as a `Problem`.

    A damaged file is kept aside, and `repaired` is told. Then it goes on with what can be read of that file.
    """

    def is_stale(self) -> bool:
        """Whether `read` would bring anything new: at first, and after another window has written."""

    def read(self, repaired: Callable[[Problem], object]) -> Entries | None:
        """None if nothing has ever been written."""

    def write(self, edit: Edit, repaired: Callable[[Problem], object]) -> None:
        """Whole and lasting, or not at all. No other window writes between its reading and its writing."""

    def recording(self, result: str) -> Recording: ...

    def read_book(self, path: Path) -> Book: ...

    def export_book(self, book: Book, path: Path) -> None: ...
