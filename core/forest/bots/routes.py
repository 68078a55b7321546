"""How far things are, counted in turns."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations_with_replacement

from lanternwood.core.boards import per_board
from lanternwood.core.forest.board import Board, Space, Tree
from lanternwood.core.forest.view import Movement

STRIDE = 7
"""The steps of an average roll."""
ROLLS = tuple(
    (low, high, (1 if low == high else 2) / 36) for low, high in combinations_with_replacement(range(1, 7), 2)
)
SWEEPS = 8
"""After this many rounds of value iteration no figure moves by a tenth of a turn."""


@lru_cache(maxsize=1024)
def trees_near(board: Board, space: Space) -> tuple[tuple[float, Tree], ...]:
    """Every tree with the turns to it, the nearest first."""
    steps = board.distances(space)
    return tuple(sorted((steps[site.space] / STRIDE, tree) for tree, site in enumerate(board.trees)))


def near_castle(board: Board, space: Space) -> bool:
    """Whether the key is nearer from here than from any tree."""
    return board.distances(board.key)[space] < _steps_to_trees(board, board.key)


def near_village(board: Board, space: Space) -> bool:
    """Whether the star is nearer from here than from any tree."""
    return board.distances(board.star)[space] < _steps_to_trees(board, board.star)


@per_board
def _steps_to_trees(board: Board, start: Space) -> int:
    return min(board.distances(start)[site.space] for site in board.trees)


@lru_cache(maxsize=1024)
def turns_to_key(board: Board, movement: Movement, magic: bool) -> tuple[float, ...]:
    """By space, how many more turns it takes on average to end a move on the key, with nobody in the way."""
    steps = board.distances(board.key)
    turns = [0.0 if away == 0 else 1 + away / STRIDE for away in steps]
    outwards = sorted(range(len(steps)), key=steps.__getitem__)[1:]
    for _ in range(SWEEPS):
        for space in outwards:
            expected = 1.0
            for low, high, odds in ROLLS:
                best = min(map(turns.__getitem__, _move_ends(board, space, low, high, movement)))
                expected += odds * (min(best, turns[board.gate]) if magic and low == high else best)
            turns[space] = expected
    return tuple(turns)


def nearest_to_key(board: Board, start: Space, dice: tuple[int, int], movement: Movement, magic: bool) -> float:
    """The fewest turns to the key that a mover on `start` can be left with after this roll."""
    turns = turns_to_key(board, movement, magic)
    best = min(map(turns.__getitem__, _move_ends(board, start, min(dice), max(dice), movement)))
    return min(best, turns[board.gate]) if magic and dice[0] == dice[1] else best


@lru_cache(maxsize=64)
def reach(board: Board, start: Space, movement: Movement, magic: bool) -> Mapping[Space, float]:
    """For each space, the chance that a mover on `start` could land there in its next turn."""
    chances: dict[Space, float] = {}
    for low, high, odds in ROLLS:
        landings = set(_move_ends(board, start, low, high, movement))
        for die in (low, high):
            landings.update(board.leg_paths(start, die, movement is Movement.EXACT))
        if magic and low == high:
            landings.update(board.blue_spaces, [board.gate])
        for space in landings:
            chances[space] = chances.get(space, 0.0) + odds
    return chances


@per_board
def _move_ends(board: Board, start: Space, low: int, high: int, movement: Movement) -> tuple[Space, ...]:
    if movement is Movement.TOTAL:
        return _within(board, start, low + high)
    ends: set[Space] = set()
    for first, second in ((low, high), (high, low)):
        for stop in board.leg_paths(start, first, True) if movement is Movement.EXACT else _within(board, start, first):
            ends.update(board.leg_paths(stop, second, True))
    return tuple(ends)


@per_board
def _within(board: Board, start: Space, steps: int) -> tuple[Space, ...]:
    """Where a leg that may stop short can end, bar a whole ring, without the cost of finding its paths."""
    return tuple(space for space, away in enumerate(board.distances(start)) if 0 < away <= steps)
