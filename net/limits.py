"""How much one peer may ask of the others. docs/protocol.md states the same figures for people."""

import time
from collections.abc import Callable

NAME_LENGTH = 32
TITLE_LENGTH = 48
CHAT_LENGTH = 300
CHAT_KEPT = 20
EVENTS_KEPT = 50

GUEST_MESSAGE_BYTES = 8 * 1024
HOST_MESSAGE_BYTES = 16 * 1024 * 1024
NESTING = 32
BACKLOG_BYTES = 1024 * 1024

MESSAGES_A_SECOND = 30
MESSAGES_AT_ONCE = 120

CONNECTIONS = 192
CONNECTIONS_FROM_ONE_ADDRESS = 96
GUESTS = 128

HANDSHAKE_SECONDS = 10.0
HEARTBEAT_SECONDS = 0.5
DOUBT_SECONDS = 1.25
"""After this much silence a guest starts to look for its table, while it still listens on the old link."""
SILENCE_SECONDS = 7.0

WRONG_CODES_FROM_ONE_ADDRESS = (5, 0.2)
"""How many at once, and how many a second after that."""
WRONG_CODES = (30, 1.0)


class Allowance:
    """A stock of tries that fills up again as time passes."""

    def __init__(self, most: int, a_second: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._most = most
        self._a_second = a_second
        self._clock = clock
        self._left = float(most)
        self._counted = clock()

    @property
    def left(self) -> float:
        now = self._clock()
        self._left = min(self._most, self._left + (now - self._counted) * self._a_second)
        self._counted = now
        return self._left

    @property
    def full(self) -> bool:
        return self.left == self._most

    def spend(self) -> None:
        self._left = self.left - 1
