"""Where the family's record is kept. The app provides it."""

from typing import Protocol

from msgspec import Struct

from lanternwood.core.problems import Problem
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
    recordings: dict[str, Recording] = {}
    """Written with the rest, and read one at a time."""

    def update(self, change: "Entries") -> None:
        self.people |= change.people
        self.results |= change.results
        self.endings |= change.endings
        self.examined |= change.examined


class RecordStore(Protocol):
    """Whatever goes wrong is raised as a `Problem`."""

    def is_stale(self) -> bool:
        """Whether `read` would bring anything new: at first, and after another window has written."""

    def read(self) -> Entries | None:
        """None if nothing has ever been written."""

    def repair(self) -> Problem:
        """After "record_damaged": keep the file aside, and go on with what can be read of it. Says what was done."""

    def write(self, change: Entries) -> None:
        """Whole and lasting, or not at all."""

    def recording(self, result: str) -> Recording: ...
