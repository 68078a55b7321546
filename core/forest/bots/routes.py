"""How far things are, counted in turns."""

from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import combinations_with_replacement

from lanternwood.core.forest.board import Space, Tree
from lanternwood.core.forest.view import Movement

STRIDE = 7
"""The steps of an average roll."""
ROLLS = tuple(
    (low, high, (1 if low == high else 2) / 36) for low, high in combinations_with_replacement(range(1, 7), 2)
)
SWEEPS = 8
"""After this many rounds of value iteration no figure moves by a tenth of a turn."""


@cache
def trees_near(space: Space) -> tuple[tuple[float, Tree], ...]:
    """Every tree with the turns to it, the nearest first."""
    steps = FBOARD.distances(space)
    return tuple(sorted((steps[site.space] / STRIDE, tree) for tree, site in enumerate(FBOARD.trees)))


def near_castle(space: Space) -> bool:
    """Whether the key is nearer from here than from any tree."""
    return FBOARD.distances(FBOARD.key)[space] < _steps_to_trees(FBOARD.key)


def near_village(space: Space) -> bool:
    """Whether the star is nearer from here than from any tree."""
    return FBOARD.distances(FBOARD.star)[space] < _steps_to_trees(FBOARD.star)


@cache
def _steps_to_trees(start: Space) -> int:
    return min(FBOARD.distances(start)[site.space] for site in FBOARD.trees)


@cache
def turns_to_key(movement: Movement, magic: bool) -> tuple[float, ...]:
    """By space, how many more turns it takes on average to end a move on the key, with nobody in the way."""
    steps = FBOARD.distances(FBOARD.key)
    turns = [0.0 if away == 0 else 1 + away / STRIDE for away in steps]
    outwards = sorted(range(len(steps)), key=steps.__getitem__)[1:]
    for _ in range(SWEEPS):
        for space in outwards:
            expected = 1.0
            for low, high, odds in ROLLS:
                best = min(map(turns.__getitem__, _move_ends(space, low, high, movement)))
                expected += odds * (min(best, turns[FBOARD.gate]) if magic and low == high else best)
            turns[space] = expected
    return tuple(turns)


def nearest_to_key(start: Space, dice: tuple[int, int], movement: Movement, magic: bool) -> float:
    """The fewest turns to the key that a mover on `start` can be left with after this roll."""
    turns = turns_to_key(movement, magic)
    best = min(map(turns.__getitem__, _move_ends(start, min(dice), max(dice), movement)))
    return min(best, turns[FBOARD.gate]) if magic and dice[0] == dice[1] else best


@lru_cache(maxsize=64)
def reach(start: Space, movement: Movement, magic: bool) -> Mapping[Space, float]:
    """For each space, the chance that a mover on `start` could land there in its next turn."""
    chances: dict[Space, float] = {}
    for low, high, odds in ROLLS:
        landings = set(_move_ends(start, low, high, movement))
        for die in (low, high):
            landings.update(FBOARD.leg_paths(start, die, movement is Movement.EXACT))
        if magic and low == high:
            landings.update(FBOARD.blue_spaces, [FBOARD.gate])
        for space in landings:
            chances[space] = chances.get(space, 0.0) + odds
    return chances


@cache
def _move_ends(start: Space, low: int, high: int, movement: Movement) -> tuple[Space, ...]:
    if movement is Movement.TOTAL:
        return _within(start, low + high)
    ends: set[Space] = set()
    for first, second in ((low, high), (high, low)):
        for stop in FBOARD.leg_paths(start, first, True) if movement is Movement.EXACT else _within(start, first):
            ends.update(FBOARD.leg_paths(stop, second, True))
    return tuple(ends)


@cache
def _within(start: Space, steps: int) -> tuple[Space, ...]:
    """Where a leg that may stop short can end, bar a whole ring, without the cost of finding its paths."""
    return tuple(space for space, away in enumerate(FBOARD.distances(start)) if 0 < away <= steps)
