"""A limit on the connections at one port that have not yet proved who they are."""

from collections import Counter
from collections.abc import Callable, Hashable


class ConnectionLimit:
    """A newcomer is never refused, since it may be a seat's owner. The busiest address loses its oldest instead."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._pending: dict[Hashable, tuple[str, Callable[[], object]]] = {}

    def add(self, connection: Hashable, address: str, drop: Callable[[], object]) -> None:
        if len(self._pending) >= self._most:
            counts = Counter(address for address, _ in self._pending.values())
            oldest = max(self._pending, key=lambda each: counts[self._pending[each][0]])
            self._pending.pop(oldest)[1]()
        self._pending[connection] = address, drop

    def release(self, connection: Hashable) -> None:
        """It has gone, or it belongs to a guest now. Those have a limit of their own."""
        self._pending.pop(connection, None)
