"""Finding tables: what is announced, and the two things that any way of finding must do."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Protocol

from lanternwood.net.transport.addresses import Address

LOOK_SECONDS = 0.25


@dataclass(frozen=True)
class Build:
    """What a guest can compare with its own before it tries to join."""

    version: str
    protocol: int
    fingerprint: str
    """Of the table's game."""


@dataclass(frozen=True)
class Listing:
    table: str
    """Its id, which stays the same at any address."""
    title: str
    game: str
    host: str
    """The name of whoever hosts it. Empty for a host without a window."""
    free_seats: int
    running: bool
    locked: bool
    addresses: tuple[Address, ...]
    build: Build | None = None
    blocked: bool = False
    """Its machine answers the search, but the table's port cannot be reached."""


class Discovery(Protocol):
    """Both calls run until they are cancelled."""

    async def announce(self, listing: Callable[[], Listing]) -> None:
        """Keep the table listed as `listing` describes it from moment to moment."""

    async def browse(self, found: Callable[[Sequence[Listing]], object]) -> None:
        """Call `found` with all live tables, blocked ones too, whenever they change."""


@dataclass(frozen=True)
class Lan:
    """How this machine takes part in the network."""

    discovery: Discovery
    bind: str | None = None
    """None is every address."""
    port: int | None = None
    """None is the default port or, if that is taken, a free one."""
    stay_awake: Callable[[], AbstractContextManager[object]] = nullcontext
    stay_lit: Callable[[], AbstractContextManager[object]] = nullcontext
    """Holds the display too."""
