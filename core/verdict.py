"""What bots find when they play a board many times."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import sqrt
from statistics import median

from msgspec import Struct

from lanternwood.core.boards import BaseBoard
from lanternwood.core.game import AnyGame, Seat
from lanternwood.core.setup import Setup, defaults
from lanternwood.core.simulation import Playout, play_out

SEATS, MOST_ACTIONS = 4, 20_000
TOLERANCE = 0.07
"""How far a seat's share of the wins may lie above an even one. On the built-in boards it lies up to 0.05 above."""


class Verdict(Struct, frozen=True):
    games: int
    given_up: int
    median_turns: float
    wins: list[float]
    """By seat. A shared win is split."""

    @property
    def favoured(self) -> Seat | None:
        """One that wins too often for it to be chance."""
        even, best = 1 / len(self.wins), max(self.wins)
        beyond = best / self.games - even > max(
            TOLERANCE + sqrt(even * (1 - even) / self.games), 3 * sqrt(even / self.games)
        )
        return self.wins.index(best) if beyond else None


def verdict_of(played: Sequence[Playout], seats: int = SEATS) -> Verdict:
    wins = [sum(Fraction(1, len(it.winners)) for it in played if seat in it.winners) for seat in range(seats)]
    return Verdict(
        len(played), sum(it.given_up for it in played), median(it.turns for it in played), [*map(float, wins)]
    )


def trials(game: AnyGame, board: BaseBoard, level: str, seeds: Iterable[int]) -> list[Playout]:
    """By the default options, and always begun by the first seat."""
    setup = Setup(SEATS, defaults(game.options), first=0, board=board)
    return [play_out(game, setup, [level] * SEATS, str(seed), MOST_ACTIONS) for seed in seeds]
