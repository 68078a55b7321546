"""How long a game takes, from `python -m tests.benchmarks.kingdom_balance lengths`."""

from math import prod
from statistics import mean

from lanternwood.core.kingdom.components import Box, box
from lanternwood.core.setup import Setup

_FULL = {2: 52, 3: 51, 4: 52, 5: 55, 6: 57}
_SHORT = {2: 27, 3: 28, 4: 29, 5: 30, 6: 33}
_WITH_RISING_DANGER = 1.08
_POWERS = 0.8, 0.3
"""How the turns grow with the two `_traits` of a board. `tests.benchmarks.boards` checks them."""


def expected_turns(setup: Setup, board: Box) -> float:
    """Of all seats together: the median between `normal` bots, in a game that is not the guided one."""
    turns: float = (_SHORT if setup.options.get("length") == "short" else _FULL)[setup.seats]
    turns *= prod(
        (mine / usual) ** power for mine, usual, power in zip(_traits(board), _traits(box()), _POWERS, strict=True)
    )
    return turns * (_WITH_RISING_DANGER if setup.options.get("danger") == "rising" else 1.0)


def _traits(board: Box) -> tuple[float, float]:
    """Its Memory tiles, and the steps from the Mine to a city."""
    return sum(board.memories.values()), mean(board.steps_to_cities)
