"""How many treasures are asked for, and how long the light lasts (N1): `python -m tests.benchmarks.cooperation`."""

from lanternwood.core.forest.board import Board
from lanternwood.core.forest.previews.length import stretch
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
"""Both are for two to six seats, on the built-in board."""
POWERS = -0.15, 0.25, 1.2
"""For `stretch`: how the light that a team needs grows with a board."""
TURNS_PER_TREASURE = 8


def numbers_for(setup: Setup, board: Board) -> tuple[int, int]:
    """The treasures, and the turns of light."""
    difficulty, column = _difficulty(setup), setup.seats - 2
    return TREASURES[difficulty][column], round(LIGHT[difficulty][column] * _stretch(board))


def expected_turns(setup: Setup, board: Board) -> float:
    return TURNS_PER_TREASURE * TREASURES[_difficulty(setup)][setup.seats - 2] * _stretch(board)


def _stretch(board: Board) -> float:
    return min(max(stretch(board, POWERS), 0.4), 3)


def _difficulty(setup: Setup) -> Difficulty:
    return Difficulty(setup.with_defaults(OPTIONS).options["difficulty"])
