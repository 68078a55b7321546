"""What the app hands the window, and the table at which the window sits."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from lanternwood.core.game import Games
from lanternwood.net.client.client import Client
from lanternwood.net.client.credentials import Credentials
from lanternwood.net.client.remote import RemoteTable
from lanternwood.net.client.replica import Replicas
from lanternwood.net.host.holders import Holder
from lanternwood.net.host.service import HostService
from lanternwood.net.host.store import Store
from lanternwood.net.protocol.lobby import Guest, Lobby
from lanternwood.net.transport.discovery import Lan
from lanternwood.ui.model.record import FamilyRecord
from lanternwood.ui.model.shelf import Shelf


@dataclass(frozen=True)
class Environment:
    games: Games
    store: Store
    credentials: Credentials
    lan: Lan
    record: FamilyRecord
    shelf: Shelf
    replicas: Replicas | None = None


@dataclass(frozen=True)
class Session:
    """At a table of its own the window has a `service`; at another machine's, a `remote`."""

    client: Client
    service: HostService | None = None
    remote: RemoteTable | None = None

    @property
    def networked(self) -> bool:
        return self.service is None or self.service.online

    @property
    def has_company(self) -> bool:
        """Other machines or phones can be at the table."""
        return self.service is None or self.service.has_company

    @property
    def lobby(self) -> Lobby:
        """The owner's client hears of a change only a moment after its host has made it."""
        return self.service.host.lobby if self.service else self.client.lobby

    @property
    def remote_guests(self) -> list[Guest]:
        return self.service.remote_guests if self.service else []

    def arrange(self, change: Callable[[Lobby], Lobby]) -> None:
        """For the owner only."""
        assert self.service is not None
        self.service.arrange(change)


@dataclass(frozen=True)
class Resumption:
    """How a saved game is to go on."""

    path: Path
    online: bool
    holders: list[Holder]
    remind: bool
