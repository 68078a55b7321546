"""What a client keeps so that it can come back, and check the dice afterwards."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from lanternwood.net.fairness import Sighting


class Ticket(Struct, frozen=True):
    token: bytes
    """Proves to the host whose seats these are."""
    seed: bytes
    """Makes this client's shares of the dice. It never leaves the machine."""


class Wallet:
    """This one lasts as long as the process. The app has one that lasts on disk."""

    def __init__(self) -> None:
        self._tickets: dict[tuple[str, str], Ticket] = {}
        self._seen: defaultdict[bytes, list[Sighting]] = defaultdict(list)

    def ticket(self, table: str, name: str) -> Ticket | None:
        return self._tickets.get((table, name.casefold()))

    def keep_ticket(self, table: str, name: str, ticket: Ticket) -> None:
        self._tickets[table, name.casefold()] = ticket

    def seen(self, share: bytes) -> list[Sighting]:
        """The views shown in one game, which the client's share of its dice names."""
        return self._seen[share]

    def keep_seen(self, share: bytes, sightings: Sequence[Sighting]) -> None:
        self._seen[share] += sightings
