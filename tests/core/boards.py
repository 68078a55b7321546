"""Two boards of each game that are unlike the built-in one, and each other, in size, numbering and numbers."""

from math import cos, sin, tau

import pytest
from msgspec.structs import replace

from lanternwood.core.forest import view as forest_view
from lanternwood.core.forest.board import LANDMARKS, Board, TreeSite
from lanternwood.core.forest.together import view as nightfall
from lanternwood.core.kingdom.components import COUNTRY, Animal, Back, Box, City, Colour, Memory, Segment, Tile, box
from lanternwood.core.kingdom.position import position
from lanternwood.core.kingdom.together import view as remember
from tests.games import LITTLE

SHORT = {"forest": {"treasures_to_win": "2"}, "kingdom": {"length": "short"}} | LITTLE


def ring(count, trees, star):
    """An oval path with one short cut, and its trees inside."""

    def at(space, size=1.0):
        angle = tau * space / count
        return round(480 + 400 * size * cos(angle), 0), round(295 + 240 * size * sin(angle), 0)

    def along(steps):
        return (star + steps) % count

    blue = [along(3 + 2 * tree) for tree in range(trees)]
    return Board(
        star=star,
        gate=along(-8),
        key=along(-6),
        spaces=tuple(map(at, range(count))),
        links=(*((space, (space + 1) % count) for space in range(count)), (along(2), along(count // 2))),
        trees=tuple(
            TreeSite(it, at(it, 0.7), mark, at(it, 0.5)) for it, mark in zip(blue, LANDMARKS[::-1], strict=False)
        ),
        village_at=at(star, 0.7),
        castle_at=(1111.0, 186.0),
        dice_at=(1156.0, 516.0),
        river=(at(along(-10), 0.8), at(along(-10), 1.2)),
    )


def realm(radius, mine, centres, bonus):
    span = range(-radius, radius + 1)
    hexes = tuple((q, r) for r in span for q in span if q + r in span)
    bare = replace(box(), hexes=hexes)
    middles = {name: hexes.index(place) for name, place in centres.items()}
    cities = tuple(City(name, at, tuple(sorted((at, *bare.neighbours[at])))) for name, at in middles.items())
    special = {field: Memory.TOWN for city in cities for field in city.fields} | {hexes.index(mine): None}
    faces = [Tile(Back.GREEN, 5 + bonus, Colour.YELLOW), Tile(Back.GREEN, 7, Colour.GREEN)]
    return Box(
        hexes=hexes,
        mine=hexes.index(mine),
        cities=cities,
        landscape=tuple(special.get(field, COUNTRY[field % 4]) for field in bare.fields),
        spinner=tuple(
            Segment({colour: bonus + 3 * colour + 2 * n for colour in Colour}, n % len(cities) if n else None)
            for n in range(8)
        ),
        tiles=(*faces, Tile(Back.BLUE, 15, Colour.GREEN)) * len(cities),
        tiles_per_city={Back.GREEN: 2, Back.BLUE: 1},
        memories={Memory.FOREST: 4, Memory.LAKE: 2, Memory.PALACE: 2},
        animals={animal: bonus + animal for animal in Animal},
    )


BOARDS = {
    "forest": (ring(30, 7, 17), ring(44, 9, 3)),
    "kingdom": (
        realm(4, (1, 0), {"Ash": (-3, 0), "<b>Elm</b>": (0, 3), "../Oak": (3, -3)}, 1),
        realm(5, (0, -1), {"Fern": (-4, 4), "Moss": (4, 0), "Reed": (0, -4), "wizard": (0, 2)}, 4),
    ),
}
BOARDS |= {f"{race}-together": boards for race, boards in BOARDS.items()}


@pytest.fixture
def no_built_in_board(monkeypatch):
    """A view or a state that has lost its board would otherwise answer for the built-in one."""
    for module, loader in ((forest_view, "board"), (position, "box"), (nightfall, "board"), (remember, "box")):
        monkeypatch.setattr(module, loader, lambda: pytest.fail("the board was lost"))
