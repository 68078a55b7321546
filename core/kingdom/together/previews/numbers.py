"""The Crown's jewels and Khaos's strength (R1): `python -m tests.benchmarks.cooperation`."""

from lanternwood.core.kingdom.components import Box, Colour, box
from lanternwood.core.kingdom.together.previews.roads import roads
from lanternwood.core.setup import Setup, switch
from lanternwood.core.together import DIFFICULTY, HELPING_HAND, Difficulty

OPTIONS = DIFFICULTY, HELPING_HAND, *map(switch, ("talents", "storm", "wheel", "last_battle"))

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
"""Both are for two to six seats, on the built-in board."""
MOST_JEWELS = 10
HELPING_JEWELS = 3  # R16
TURNS_PER_CITY, TURNS_AT_THE_MINE = 4, 4
WILD_ROAD, JEWELS_PER_ROAD, JEWELS_PER_CITY = 0.7, 4.2, 1.2
"""What a wild road is worth beside a good one, and the jewels that a team needs for each road less that a city has,
and for each city more. `python -m tests.benchmarks.boards` checks them."""
USUAL_PURPLE = 20
"""The mean of the purple numbers for which `KHAOS` holds."""


def numbers_for(setup: Setup, board: Box) -> tuple[int, int]:
    """The jewels, and Khaos's strength."""
    setup = setup.with_defaults(OPTIONS)
    difficulty, column = Difficulty(setup.options["difficulty"]), setup.seats - 2
    purple = sum(segment.numbers[Colour.PURPLE] for segment in board.spinner) / len(board.spinner)
    jewels = JEWELS[difficulty][column] + round(_hardship(board) - _hardship(box()))
    jewels = min(max(jewels, 2), MOST_JEWELS) + HELPING_JEWELS * setup.is_on(HELPING_HAND.name)
    return jewels, round(KHAOS[difficulty][column] * purple / USUAL_PURPLE)


def expected_turns(setup: Setup, board: Box) -> float:
    return TURNS_PER_CITY * len(board.cities) + TURNS_AT_THE_MINE


def _hardship(board: Box) -> float:
    """In jewels."""
    ways = sum(WILD_ROAD if road.wild else 1 for place in roads(board) for road in place.values()) / 2
    return JEWELS_PER_CITY * len(board.cities) - JEWELS_PER_ROAD * ways / len(board.cities)
