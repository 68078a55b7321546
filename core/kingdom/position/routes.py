"""Where a figure can get to in one move (K8, K9)."""

from functools import lru_cache

from msgspec import Struct

from lanternwood.core.kingdom.components import STEPS, Box, Field
from lanternwood.core.kingdom.position.position import Position


class Way(Struct, frozen=True):
    walk: tuple[Field, ...]
    """The fields on foot, beginning with the figure's own."""
    leap: Field | None = None
    """Where it goes from the last of them, through the Corridor or by the Short way."""


@lru_cache(maxsize=4096)
def walks(board: Box, origin: Field, storm: Field | None) -> dict[Field, tuple[Field, ...]]:
    """K8: a shortest walk to every field within three steps. Callers share the result and leave it unchanged."""
    if storm is not None and storm not in walks(board, origin, None):
        return walks(board, origin, None)  # a distant storm changes nothing
    found: dict[Field, tuple[Field, ...]] = {origin: (origin,)}
    for _ in range(STEPS):
        for walk in list(found.values()):
            for field in board.neighbours[walk[-1]]:
                if field != storm and field not in found:
                    found[field] = (*walk, field)
    return found


def reaches_corridor(board: Box, origin: Field, storm: Field | None, corridor: Field) -> bool:
    """K9: with a step to spare."""
    walk = walks(board, origin, storm).get(corridor)
    return walk is not None and len(walk) - 1 < STEPS


def way_to(position: Position, field: Field, short_way: bool) -> Way:
    """How the active seat gets to one of its destinations: on foot if it can."""
    origin = position.players[position.active].field
    if short_way:
        return Way((origin,), field)
    on_foot = walks(position.board, origin, position.storm)
    return Way(on_foot[field]) if field in on_foot else Way(on_foot[position.corridor], field)
