"""Where the rules get their randomness."""

import hashlib
import random
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Chance(ABC):
    @abstractmethod
    def below(self, limit: int) -> int:
        """One of 0 to `limit` - 1, each as likely as the others."""

    def pick(self, things: Sequence[T]) -> T:
        return things[self.below(len(things))]

    def shuffled(self, things: Iterable[T]) -> tuple[T, ...]:
        pile = list(things)
        for last in range(len(pile) - 1, 0, -1):
            other = self.below(last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return tuple(pile)


class KeyedChance(Chance):
    """The chance of a real table: a keyed hash of a counter, which past rolls do not help to predict."""

    def __init__(self, key: bytes, drawn: int = 0) -> None:
        self._key = key
        self.drawn = drawn

    def below(self, limit: int) -> int:
        digest = hashlib.blake2b(self.drawn.to_bytes(8), key=self._key, digest_size=32).digest()
        self.drawn += 1
        return int.from_bytes(digest) % limit  # 256 bits leave no measurable bias


class SeededChance(Chance):
    """Quick, repeatable chance for simulations and for the bots' own whims."""

    def __init__(self, seed: int | str | bytes) -> None:
        self.fraction = random.Random(seed).random  # the one method that Python keeps the same across versions

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)
