"""What a client keeps so that it can come back, and check the dice afterwards."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from lanternwood.core.problems import Problem
from lanternwood.net.protocol.fairness import Sighting
from lanternwood.net.protocol.final_result import FinalResult


class Ticket(Struct, frozen=True):
    token: bytes
    """Proves to the host whose seats these are."""
    seed: bytes
    """Makes this client's shares of the dice. It never leaves the machine."""
    result: FinalResult | None = None
    """A game that has ended gets a ticket of its own, filed under its commitment, which holds only this."""


class Credentials(Protocol):
    def ticket(self, table: str, name: str) -> Ticket | None: ...

    def keep_ticket(self, table: str, name: str, ticket: Ticket) -> Problem | None:
        """Why it could not be kept, which never stops the game."""

    def seen(self, share: bytes) -> list[Sighting]:
        """The views shown in one game, which the client's share of its dice names."""

    def keep_seen(self, share: bytes, sightings: Sequence[Sighting]) -> None: ...
