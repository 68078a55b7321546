"""A kingdom in the lobby and in the workshop. Here a field keeps its place while the map around it changes."""

import re
from collections.abc import Mapping, Sequence
from itertools import count, pairwise
from math import dist, sqrt

from msgspec.structs import replace

from lanternwood.core.boards import Fault
from lanternwood.core.kingdom.components import (
    COUNTRY,
    MOST_CITIES,
    SEGMENTS,
    Animal,
    Back,
    Box,
    Colour,
    Hex,
    Memory,
    Tile,
    around,
    steps,
)
from lanternwood.core.kingdom.previews import editing
from lanternwood.core.problems import Problem, phrase
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.diagram import map as realm
from lanternwood.ui.games.kingdom.diagram.hexagons import hexagon
from lanternwood.ui.games.kingdom.layout import HEX, hex_place
from lanternwood.ui.model import geometry, palette
from lanternwood.ui.model.board_ui import BoardUI, Entry, Tool
from lanternwood.ui.model.diagram import Pose, Sprite, picture
from lanternwood.ui.model.geometry import Rect, Vector
from lanternwood.ui.model.shapes import Art, Shapes, path
from lanternwood.ui.model.translation import tr

USUAL = (5, 0), (-5, 0), (-2, 5), (2, -5)
"""Fields that are always in sight."""
FACES = [(back, colour) for back in Back for colour in (Colour.YELLOW, Colour.GREEN)]


def hex_at(point: Vector) -> Hex:
    r = round(point.y / (1.5 * HEX))
    guess = round(point.x / (sqrt(3) * HEX) - r / 2), r
    return min((guess, *around(*guess)), key=lambda at: dist(hex_place(at), point))


class KingdomBoardUI(BoardUI[Box]):
    bots = "normal"

    def first_name(self) -> str:
        return tr("My kingdom")

    def area(self, board: Box) -> Rect:
        return layout.extent((*board.hexes, *USUAL)).inset(-3 * HEX, -1.4 * HEX, -3 * HEX, -1.4 * HEX)

    def scenery(self, board: Box) -> Sequence[Sprite]:
        area = self.area(board)
        sky = Art(geometry.around(max(area.width, 16 / 9 * area.height) + 2, at=area.centre), realm.SURROUND)
        land = Sprite(("land",), (realm.shadow(board), *realm.pictures(board)))
        return Sprite(("sky",), (sky,), Pose(depth=-1)), _in_place(board, land)

    def labels(self, board: Box) -> Sequence[Sprite]:
        return [_in_place(board, banner) for banner in realm.banners(board)]

    def tools(self) -> Mapping[str, Tool]:
        how = tr("Press or drag to paint fields.")
        return {kind.name: Tool(names.name_of(kind), realm.field_picture(kind), how) for kind in COUNTRY} | {
            "city": Tool(tr("City"), names.city_picture(0), tr("Press to build a city, or drag one to move it.")),
            "mine": Tool(tr("Mine"), names.MINE, tr("Press where the Mine shall be.")),
            "rub": Tool(tr("Rub out"), "table/rubber", tr("Press or drag to rub out fields, or press a city.")),
        }

    def apply(self, board: Box, tool: str, stroke: Sequence[Vector]) -> Box:
        first, last, cities = hex_at(stroke[0]), hex_at(stroke[-1]), editing.cities_of(board)
        held = next((index for index, (_, centre) in enumerate(cities) if steps(centre, first) < 2), None)
        if tool == "mine":
            board = editing.with_mine(board, last)
        elif tool == "city" and held is None:
            if len(cities) == MOST_CITIES:
                raise Problem("board", phrase("The board is full."))
            fresh = (tr("City $number", number=number) for number in count(len(cities) + 1))
            board = editing.with_cities(board, [*cities, (next(it for it in fresh if it not in dict(cities)), last)])
        elif tool == "city" and held is not None:
            name, (q, r) = cities[held]
            cities[held] = name, (q + last[0] - first[0], r + last[1] - first[1])
            board = editing.with_cities(board, cities)
        elif tool == "rub" and held is not None and first == last:
            board = editing.with_cities(board, cities[:held] + cities[held + 1 :])
        else:
            board = editing.painted(board, map(hex_at, _dense(stroke)), None if tool == "rub" else Memory[tool])
        return _well_formed(board)

    def sketch(self, shown: Box, board: Box) -> Shapes:
        old, new = (dict(zip(each.hexes, each.landscape, strict=True)) for each in (shown, board))
        shapes: Shapes = tuple(
            path(hexagon(HEX, hex_place(at)), fill=layout.STAGE.background) for at in old.keys() - new
        )
        for at, kind in new.items() - old.items():
            if kind == Memory.TOWN:
                shapes += (path(hexagon(HEX, hex_place(at)), fill=palette.PATH, edge=palette.BARK),)
            else:
                shapes += picture(realm.field_picture(kind) if kind else names.MINE, 2 * HEX, hex_place(at))
        return shapes

    def entries(self, board: Box) -> Mapping[str, Entry]:
        def listed(numbers: Sequence[int]) -> str:
            return " ".join(map(str, numbers))

        backs = {Back.GREEN: tr("Green Challenges"), Back.BLUE: tr("Blue Challenges")}
        cities = {
            f"city {index}": Entry(tr("City $number", number=index + 1), city.name, names.arms(index))
            for index, city in enumerate(board.cities)
        }
        spinner = {
            f"spinner {it}": Entry(
                names.name_of(it), listed([each.numbers[it] for each in board.spinner]), names.picture_of(it)
            )
            for it in Colour
        }
        flights = listed([0 if each.city is None else each.city + 1 for each in board.spinner])
        spinner["wizard 0"] = Entry(tr("The Wizard's city by its number, or 0 for the Mine"), flights, names.WIZARD)
        groups = {
            tr("Cities"): cities,
            tr("The spinner, clockwise"): spinner,
            **{
                title: {
                    f"tiles {number}": Entry(
                        names.name_of(colour), listed(board.strengths(back, colour)), names.picture_of(colour)
                    )
                    for number, (its_back, colour) in enumerate(FACES)
                    if its_back == back
                }
                for back, title in backs.items()
            },
            tr("Spirit animals"): {
                f"animal {it}": Entry(names.name_of(it), str(board.animals[it]), names.picture_of(it)) for it in Animal
            },
            tr("Memory tiles"): {
                f"memory {it}": Entry(names.name_of(it), str(board.memories.get(it, 0)), names.picture_of(it))
                for it in Memory
            },
        }
        return {
            key: entry._replace(heading="" if place else title)
            for title, group in groups.items()
            for place, (key, entry) in enumerate(group.items())
        }

    def with_entry(self, board: Box, key: str, text: str) -> Box:
        kind, which = key.split()[0], int(key.split()[1])
        if kind == "city":
            cities = editing.cities_of(board)
            cities[which] = text, cities[which][1]
            return _well_formed(editing.with_cities(board, cities))
        numbers = _numbers(text, {"spinner": SEGMENTS, "wizard": SEGMENTS, "tiles": None}.get(kind, 1))
        wedges = zip(board.spinner, numbers, strict=False)
        match kind:
            case "spinner":
                board = replace(
                    board, spinner=tuple(replace(it, numbers=it.numbers | {Colour(which): n}) for it, n in wedges)
                )
            case "wizard":
                board = replace(board, spinner=tuple(replace(it, city=n - 1 if n else None) for it, n in wedges))
            case "tiles":
                (back, colour), tiles = FACES[which], board.tiles
                kept = [tile for tile in tiles if (tile.back, tile.colour) != (back, colour)]
                board = board.with_tiles([*kept, *(Tile(back, number, colour) for number in numbers)])
            case "animal":
                board = replace(board, animals=board.animals | {Animal(which): numbers[0]})
            case _:
                board = replace(board, memories=board.memories | {Memory(which): numbers[0]})
        return _well_formed(board)

    def place_of(self, board: Box, fault: Fault) -> Vector:
        return hex_place(board.hexes[fault.at])

    def things(self, board: Box) -> Sequence[tuple[Vector, str]]:
        found = {board.mine: tr("Mine")} | {city.centre: city.name for city in board.cities}
        found |= {it: names.name_of(land) for it, land in enumerate(board.landscape) if land and it not in found}
        return [(hex_place(board.hexes[field]), name) for field, name in found.items()]

    def step(self, at: Vector, across: int, down: int) -> Vector:
        q, r = hex_at(at)
        return hex_place((q + across + r // 2 - (r + down) // 2, r + down))


def _in_place(board: Box, sprite: Sprite) -> Sprite:
    """From where the table has it."""
    x, y = layout.origin(board)
    return sprite._replace(pose=sprite.pose.to(sprite.pose.at.moved(-x, -y)))


def _dense(stroke: Sequence[Vector]) -> list[Vector]:
    """A quick hand must skip no field."""
    points = [stroke[0]]
    for start, end in pairwise(stroke):
        parts = 1 + int(dist(start, end) / HEX)
        points += (
            Vector(*(a + (b - a) * (n + 1) / parts for a, b in zip(start, end, strict=True))) for n in range(parts)
        )
    return points


def _numbers(text: str, wanted: int | None) -> list[int]:
    words = re.findall(r"[^\s,;]+", text)
    if not all(word.isdecimal() and len(word) < 9 for word in words):
        raise Problem("board", phrase("Type only whole numbers here, with spaces between them."))
    if wanted is not None and len(words) != wanted:
        raise Problem(
            "board", phrase("Numbers that belong here: $wanted. You typed $count."), wanted=wanted, count=len(words)
        )
    return [*map(int, words)]


def _well_formed(board: Box) -> Box:
    for fault in board.malformations():
        raise Problem("board", fault.text, **fault.details)
    return board


BOARD_UI = KingdomBoardUI()
