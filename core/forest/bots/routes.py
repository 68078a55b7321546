"""How far things are, counted in turns."""

from collections.abc import Mapping
from functools import cache
from itertools import combinations_with_replacement

from lanternwood.core.forest.board import Space, Tree, blue_spaces, board, distances, leg_paths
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
    steps = distances(space)
    return tuple(sorted((steps[site.space] / STRIDE, tree) for tree, site in enumerate(board().trees)))


def near_castle(space: Space) -> bool:
    """Whether the key is nearer from here than from any tree."""
    return distances(board().key)[space] < _nearest_tree_to_key()


@cache
def _nearest_tree_to_key() -> int:
    return min(distances(board().key)[site.space] for site in board().trees)


@cache
def turns_to_key(movement: Movement, magic: bool) -> tuple[float, ...]:
    """By space, how many more turns it takes on average to end a move on the key, with nobody in the way."""
    steps = distances(board().key)
    turns = [0.0 if away == 0 else 1 + away / STRIDE for away in steps]
    outwards = sorted(range(len(steps)), key=steps.__getitem__)[1:]
    for _ in range(SWEEPS):
        for space in outwards:
            expected = 1.0
            for low, high, odds in ROLLS:
                best = min(map(turns.__getitem__, _move_ends(space, low, high, movement)))
                expected += odds * (min(best, turns[board().gate]) if magic and low == high else best)
            turns[space] = expected
    return tuple(turns)


def turns_to_tour(start: Space, trees: int) -> float:
    """The shortest walk past some trees, given as one bit each, and on to the key."""
    return _tour(start, trees) / STRIDE


def _tour(start: Space, trees: int) -> int:
    steps = distances(start)
    if trees.bit_count() <= 1:  # the last tree needs no visit: it hides what is left
        return steps[board().key]
    return min(steps[first] + rest for first, rest in zip(*_tours_from_each(trees), strict=True))


@cache
def _tours_from_each(trees: int) -> tuple[tuple[Space, ...], tuple[int, ...]]:
    """The blue spaces of these trees, and for each the steps of the tour that begins there. At most 2¹³ entries."""
    firsts = {space: tree for space, tree in blue_spaces().items() if trees >> tree & 1}
    return tuple(firsts), tuple(_tour(space, trees ^ (1 << tree)) for space, tree in firsts.items())


@cache
def reach(start: Space, movement: Movement, magic: bool) -> Mapping[Space, float]:
    """For each space, the chance that a mover on `start` could land there in its next turn."""
    chances: dict[Space, float] = {}
    for low, high, odds in ROLLS:
        landings = set(_move_ends(start, low, high, movement))
        for die in (low, high):
            landings.update(leg_paths(start, die, movement is Movement.EXACT))
        if magic and low == high:
            landings.update(blue_spaces(), [board().gate])
        for space in landings:
            chances[space] = chances.get(space, 0.0) + odds
    return chances


@cache
def _move_ends(start: Space, low: int, high: int, movement: Movement) -> tuple[Space, ...]:
    if movement is Movement.TOTAL:
        return tuple(leg_paths(start, low + high, False))
    ends: set[Space] = set()
    for first, second in ((low, high), (high, low)):
        for stop in leg_paths(start, first, movement is Movement.EXACT):
            ends.update(leg_paths(stop, second, True))
    return tuple(ends)
