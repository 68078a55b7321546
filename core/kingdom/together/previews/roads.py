"""The roads that follow from a map (R2)."""

from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple, TypeAlias

from lanternwood.core.boards import per_board
from lanternwood.core.kingdom.components import Box, Field, Memory

Place: TypeAlias = int
"""An index into `Box.cities`, or one more than the last for the Mine."""
WILD = Memory.MOUNTAIN, Memory.LAKE


class Road(NamedTuple):
    fields: tuple[Field, ...]
    """From the middle of one place to that of the other."""
    wild: tuple[Field, ...]
    """Its mountains and lakes."""


def mine(board: Box) -> Place:
    return len(board.cities)


@per_board
def middles(board: Box) -> tuple[Field, ...]:
    """By place."""
    return *(city.centre for city in board.cities), board.mine


@per_board
def roads(board: Box) -> tuple[Mapping[Place, Road], ...]:
    """By place, to each of its neighbours. Two places have one unless a third is nearer to both than they are."""
    places, steps = middles(board), board.distances
    found: tuple[dict[Place, Road], ...] = tuple({} for _ in places)
    for (one, start), (other, end) in combinations(enumerate(places), 2):
        if not any(max(steps[start][third], steps[third][end]) < steps[start][end] for third in places):
            found[one][other] = road = _tamest(board, start, end)
            found[other][one] = Road(road.fields[::-1], road.wild[::-1])
    return tuple(dict(sorted(each.items())) for each in found)


@per_board
def _tamest(board: Box, start: Field, end: Field) -> Road:
    """Of the shortest ways, one with the fewest wild fields."""
    if start == end:
        return Road((end,), ())
    steps = board.distances[end]
    onward = (_tamest(board, field, end) for field in board.neighbours[start] if steps[field] < steps[start])
    rest = min(onward, key=lambda road: len(road.wild))
    return Road((start, *rest.fields), (start,) * (board.landscape[start] in WILD) + rest.wild)
