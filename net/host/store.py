"""The store of saved games, from which hosts are made and resumed. The app provides it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, Protocol

from lanternwood.core.game import Seat
from lanternwood.core.problems import Problem
from lanternwood.core.setup import Setup
from lanternwood.core.story.book import Play
from lanternwood.net.host.host import Host
from lanternwood.net.protocol.lobby import Lobby
from lanternwood.net.protocol.messages import Deal
from lanternwood.net.storage.records import Checkpoint, Room, StepRecord
from lanternwood.net.storage.replay import Replay

SUFFIX = ".lanternwood"


class StoredFile(NamedTuple):
    """What is known of a save without opening it."""

    modified: float
    name: str
    """Its whole path. Thousands are listed at once, and few of them become a `Path`."""
    size: int
    elsewhere: bool = False


@dataclass(frozen=True)
class SavedGame:
    path: Path
    played: datetime
    """For a finished game, when it ended, as well as that is known."""
    lobby: Lobby
    setup: Setup
    commitment: bytes
    """The same in every copy of one game."""
    certificate: bytes | None
    """The same in every game of one table. None unless that has been on the network."""
    steps: int
    progress: float
    winners: tuple[Seat, ...] | None
    """None while the game is unfinished."""
    ended: float | None
    """In seconds since 1970, if the save itself says so."""
    play: Play | None = None
    """Of a chapter of the story that has ended, here or at a later host."""

    @property
    def hosted(self) -> bool:
        return self.certificate is not None


@dataclass(frozen=True)
class UnreadableSave:
    """Damaged, newer, or being played elsewhere."""

    path: Path
    played: datetime
    problem: Problem


class Store(Protocol):
    """Whatever goes wrong with a file is raised as a `Problem`, and leaves the file untouched."""

    def files(self, elsewhere: Iterable[str] = ()) -> Sequence[StoredFile]:
        """The last played first, and none of them opened. Of those `elsewhere`, any that can be reached."""

    def examine(self, file: StoredFile) -> SavedGame | UnreadableSave: ...

    def saves(self) -> Sequence[SavedGame | UnreadableSave]:
        """The last played first."""

    def describe(self, path: Path) -> SavedGame: ...

    def new_host(self, lobby: Lobby) -> Host:
        """A host whose games each save themselves in this store."""

    def adopt(self, room: Room, deal: Deal, steps: Sequence[StepRecord], checkpoint: Checkpoint) -> Host:
        """Save a game that another machine has hosted so far, and host it."""

    def resume(self, path: Path) -> Host: ...

    def replay(self, path: Path) -> Replay:
        """Only of a finished game: an unfinished one never shows its secrets."""

    def steps(self, path: Path) -> Sequence[StepRecord]: ...

    def export(self, path: Path, target: Path, *, with_keys: bool) -> None:
        """Without its room code, keys and tokens, only a finished game."""

    def delete(self, path: Path) -> None: ...
