"""How many treasures are asked for, and how long the light lasts (N1): `python -m tests.benchmarks.cooperation`."""

from lanternwood.core.forest.board import Board
from lanternwood.core.setup import Option, Setup
from lanternwood.core.together import DIFFICULTY, Difficulty

OPTIONS = DIFFICULTY, Option("notebook", ("off", "on"), "off")

TREASURES = {Difficulty.LITTLE: (3, 3, 3, 4, 4)} | dict.fromkeys([*Difficulty][1:], (5, 5, 5, 6, 6))
LIGHT = {
    Difficulty.LITTLE: (55, 60, 60, 70, 70),
    Difficulty.EASY: (68, 64, 59, 68, 65),
    Difficulty.NORMAL: (58, 53, 50, 57, 54),
    Difficulty.HARD: (52, 48, 44, 50, 48),
}
"""Both are for two to six seats."""
TURNS_PER_TREASURE = 8


def numbers_for(setup: Setup, board: Board) -> tuple[int, int]:
    """The treasures, and the turns of light."""
    difficulty, column = _difficulty(setup), setup.seats - 2
    return min(TREASURES[difficulty][column], len(board.trees)), LIGHT[difficulty][column]


def expected_turns(setup: Setup) -> float:
    return TURNS_PER_TREASURE * TREASURES[_difficulty(setup)][setup.seats - 2]


def _difficulty(setup: Setup) -> Difficulty:
    return Difficulty(setup.with_defaults(OPTIONS).options["difficulty"])
