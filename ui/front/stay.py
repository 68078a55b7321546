"""What the app hands the window, and the table at which the window sits."""

from collections.abc import Callable
from dataclasses import dataclass

from lanternwood.core.game import Games
from lanternwood.net.client import Client
from lanternwood.net.discovery import Lan
from lanternwood.net.hosting import Hosting
from lanternwood.net.lobby import Guest, Lobby
from lanternwood.net.shelf import Shelf
from lanternwood.net.visit import Visit
from lanternwood.net.wallet import Wallet


@dataclass(frozen=True)
class Stores:
    games: Games
    shelf: Shelf
    wallet: Wallet
    lan: Lan


@dataclass(frozen=True)
class Stay:
    """At a table of its own the window has a `hosting`; at another machine's, a `visit`."""

    client: Client
    hosting: Hosting | None = None
    visit: Visit | None = None

    @property
    def networked(self) -> bool:
        return self.hosting is None or self.hosting.online

    @property
    def visitors(self) -> list[Guest]:
        return self.hosting.visitors if self.hosting else []

    def arrange(self, change: Callable[[Lobby], Lobby]) -> None:
        """For the owner only."""
        assert self.hosting is not None
        self.hosting.arrange(change)

    async def close(self) -> None:
        if self.hosting:
            await self.hosting.close()
        if self.visit:
            await self.visit.close()
