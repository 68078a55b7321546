"""The store of saved games, from which hosts are made and resumed. The app provides it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Protocol

from lanternwood.core.game import Seat
from lanternwood.core.problems import Problem
from lanternwood.net.host.host import Host
from lanternwood.net.protocol.lobby import Lobby
from lanternwood.net.storage.replay import Replay


@dataclass(frozen=True)
class SavedGame:
    path: Path
    played: datetime
    lobby: Lobby
    hosted: bool
    """Whether its table has been on the network."""
    steps: int
    progress: float
    winners: tuple[Seat, ...] | None
    """None while the game is unfinished."""


@dataclass(frozen=True)
class UnreadableSave:
    """Damaged, newer, or being played elsewhere."""

    path: Path
    played: datetime
    problem: Problem


class Store(Protocol):
    """Whatever goes wrong with a file is raised as a `Problem`, and leaves the file untouched."""

    def saves(self) -> Sequence[SavedGame | UnreadableSave]:
        """The last played first."""

    def describe(self, path: Path) -> SavedGame: ...

    def new_host(self, lobby: Lobby) -> Host:
        """A host whose games each save themselves in this store."""

    def resume(self, path: Path) -> Host: ...

    def replay(self, path: Path) -> Replay:
        """Only of a finished game: an unfinished one never shows its secrets."""

    def delete(self, path: Path) -> None: ...
