"""The Crown's jewels and Khaos's strength (R1): `python -m tests.benchmarks.cooperation`."""

from lanternwood.core.kingdom.components import Box, Colour
from lanternwood.core.setup import Setup
from lanternwood.core.together import DIFFICULTY, Difficulty

OPTIONS = (DIFFICULTY,)

JEWELS = {
    Difficulty.LITTLE: (10, 10, 10, 10, 10),
    Difficulty.EASY: (6, 7, 7, 7, 7),
    Difficulty.NORMAL: (4, 5, 5, 5, 5),
    Difficulty.HARD: (4, 4, 4, 4, 4),
}
KHAOS = {
    Difficulty.LITTLE: (30, 45, 45, 45, 45),
    Difficulty.EASY: (34, 55, 61, 63, 65),
    Difficulty.NORMAL: (36, 57, 63, 65, 67),
    Difficulty.HARD: (42, 61, 65, 67, 69),
}
"""Both are for two to six seats."""
USUAL_TURNS = 28
USUAL_PURPLE = 20
"""The mean of the purple numbers for which `KHAOS` holds."""


def numbers_for(setup: Setup, board: Box) -> tuple[int, int]:
    """The jewels, and Khaos's strength."""
    difficulty, column = Difficulty(setup.with_defaults(OPTIONS).options["difficulty"]), setup.seats - 2
    purple = sum(segment.numbers[Colour.PURPLE] for segment in board.spinner) / len(board.spinner)
    return JEWELS[difficulty][column], round(KHAOS[difficulty][column] * purple / USUAL_PURPLE)
