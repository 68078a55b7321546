"""The bots that every game has."""

from collections.abc import Sequence
from typing import Any

from lanternwood.core.chance import SeededChance
from lanternwood.core.game import A, AnyGame, Bot, Event, Seat

LEVELS = ("random", "easy", "normal", "hard")


class RandomBot:
    def __init__(self, chance: SeededChance) -> None:
        self._chance = chance

    def notice(self, event: Event) -> None:
        """It remembers nothing."""

    def choose(self, view: object, choices: Sequence[A]) -> A:
        return self._chance.pick(choices)


def make_bot(game: AnyGame, level: str, seat: Seat, chance: SeededChance) -> Bot[Any, Any]:
    return RandomBot(chance) if level == "random" else game.bots[level](seat, chance)
