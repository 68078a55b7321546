"""Changes to a kingdom. Each leaves it well formed, though not always playable."""

from collections.abc import Iterable, Sequence
from itertools import cycle

from msgspec.structs import replace

from lanternwood.core.kingdom.components import Back, Box, Hex, Memory, box


def cities_of(board: Box) -> list[tuple[str, Hex]]:
    return [(city.name, board.hexes[city.centre]) for city in board.cities]


def painted(board: Box, hexes: Iterable[Hex], landscape: Memory | None) -> Box:
    """None takes the fields away. Cities and the Mine stay."""
    land = _land(board) | dict.fromkeys(hexes, landscape)
    return board.with_map({at: kind for at, kind in land.items() if kind}, board.hexes[board.mine], cities_of(board))


def with_mine(board: Box, mine: Hex) -> Box:
    return board.with_map(_land(board), mine, cities_of(board))


def with_cities(board: Box, cities: Sequence[tuple[str, Hex]]) -> Box:
    changed = board.with_map(_land(board), board.hexes[board.mine], cities)
    return changed if len(cities) == len(board.cities) else refitted(changed, board)


def refitted(board: Box, before: Box) -> Box:
    """With the Challenges, Memory tiles and Wizard's flights that suit its new number of cities."""
    count, tiles = len(board.cities), []
    for back in Back:
        source = before if before.tiles_per_city.get(back) else box()
        pool = [tile for tile in source.tiles if tile.back == back] or [it for it in box().tiles if it.back == back]
        wanted = count * source.tiles_per_city[back]
        tiles += [pool[place * len(pool) // wanted] for place in range(wanted)]
    cities = cycle([*range(count)] or [None])
    spinner = tuple(it if it.city is None else replace(it, city=next(cities)) for it in board.spinner)
    board = replace(board, spinner=spinner).with_tiles(tiles)
    memories = dict(board.memories)
    for _ in range(sum(memories.values()) - max(board.room_for_memories, 2)):
        memories[max(memories, key=memories.__getitem__)] -= 1
    return replace(board, memories=memories)


def _land(board: Box) -> dict[Hex, Memory | None]:
    return dict(zip(board.hexes, board.landscape, strict=True))
