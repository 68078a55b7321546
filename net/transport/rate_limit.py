"""Rate limiting."""

import time
from collections.abc import Callable


class TokenBucket:
    """Holds at most `most` tokens, and gains `a_second` of them each second."""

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
