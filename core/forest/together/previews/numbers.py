"""How many treasures are asked for, and how long the light lasts (N1): `python -m tests.benchmarks.cooperation`."""

from statistics import mean

from lanternwood.core.forest.board import Board
from lanternwood.core.forest.board import board as built_in
from lanternwood.core.forest.previews.length import stretch
from lanternwood.core.forest.together.view import goblins_goals
from lanternwood.core.setup import Setup, switch
from lanternwood.core.together import DIFFICULTY, HELPING_HAND, Difficulty

OPTIONS = DIFFICULTY, HELPING_HAND, *map(switch, ("notebook", "boots", "powers", "mix_up", "mirror", "sledge"))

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
HASTE = 0.65
"""How it grows where the goblin's ways are shorter, since he then blows out more lanterns."""
TURNS_PER_TREASURE = 8
HELPING_LIGHT = 15  # N15


def numbers_for(setup: Setup, board: Board) -> tuple[int, int]:
    """The treasures, and the turns of light."""
    difficulty, column = _difficulty(setup), setup.seats - 2
    haste = min((_journey(built_in()) / _journey(board)) ** HASTE, 2)
    helped = setup.with_defaults(OPTIONS).is_on(HELPING_HAND.name)
    return TREASURES[difficulty][column], round(
        LIGHT[difficulty][column] * _stretch(board) * haste
    ) + HELPING_LIGHT * helped


def expected_turns(setup: Setup, board: Board) -> float:
    return TURNS_PER_TREASURE * TREASURES[_difficulty(setup)][setup.seats - 2] * _stretch(board)


def _journey(board: Board) -> float:
    return mean(board.distances(board.star)[goal] for goal in goblins_goals(board, board.star))


def _stretch(board: Board) -> float:
    return min(max(stretch(board, POWERS), 0.4), 3)


def _difficulty(setup: Setup) -> Difficulty:
    return Difficulty(setup.with_defaults(OPTIONS).options["difficulty"])
