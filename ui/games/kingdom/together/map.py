"""The map with its roads, and all that stands or lies on it."""

from collections.abc import Iterator
from itertools import pairwise

from lanternwood.core.boards import per_board
from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import Box, Field
from lanternwood.core.kingdom.together.previews.roads import Place, middles, mine, roads
from lanternwood.core.kingdom.together.view import STORM, View
from lanternwood.core.together import Ending
from lanternwood.ui.games.kingdom import box, names
from lanternwood.ui.games.kingdom.diagram import faces
from lanternwood.ui.games.kingdom.diagram import map as realm
from lanternwood.ui.games.kingdom.diagram.hexagons import hexagon, loops_around
from lanternwood.ui.games.kingdom.layout import HEX, Depth, centre
from lanternwood.ui.games.kingdom.together import names as own
from lanternwood.ui.games.kingdom.together.names import Model
from lanternwood.ui.model import palette
from lanternwood.ui.model.diagram import Pose, Sprite, picture
from lanternwood.ui.model.geometry import Vector, around, towards
from lanternwood.ui.model.shapes import OVAL, Path, Plate, Shapes, path, pill
from lanternwood.ui.model.translation import tr

TILE, WIZARD = 62, 74
CHALLENGES = Vector(-33, -54), Vector(33, -54)
FIGURES = Vector(-33, 44), Vector(33, 44), Vector(-66, -4), Vector(0, 56), Vector(-22, 0), Vector(22, 4)
KHAOS = Vector(66, -6)
"""All these are from the middle of a city."""
AROUND_THE_MINE = 58


def middle(board: Box, place: Place) -> Vector:
    return centre(board, middles(board)[place])


def tile_place(board: Box, city: int, index: int) -> Vector:
    return middle(board, city).moved(*CHALLENGES[index])


def paved(view: View) -> list[Field]:
    """The wild fields that have a Memory tile."""
    restored = (city for city, restorer in enumerate(view.restorers) if restorer is not None)
    return sorted({field for city in restored for road in roads(view.board)[city].values() for field in road.wild})


def coloured(view: View) -> tuple[Field, ...]:
    cities = (city for city, restorer in zip(view.board.cities, view.restorers, strict=True) if restorer is not None)
    return *(field for city in cities for field in city.fields), *paved(view)


def map_sprites(model: Model) -> Iterator[Sprite]:
    view, board = model.view, model.view.board
    yield from (realm.surround(board), realm.land(board, coloured(view), view.ending is Ending.WON))
    yield from _banners(board)
    for one, neighbours in enumerate(roads(board)):
        for other in filter(one.__lt__, neighbours):
            yield Sprite(
                ("road", one, other), _road(board, one, other, view.is_wild(one, other)), Pose(depth=Depth.LIGHT)
            )
    for field in paved(view):
        yield memory_tile(board, field)
    for place in range(view.mine + 1):
        restored = place != view.mine and view.restorers[place] is not None
        shapes = picture(names.MINE, 2 * HEX - 7) if place == view.mine else picture(own.RESTORED, 54) * restored
        yield Sprite(("place", place), shapes, Pose(*middle(board, place), Depth.FIELD), outline=_outline(board, place))
    if view.forgotten and not view.ending:
        yield from shadows(view)
        yield from [_storm(view)] * view.options.storm
    for city, tiles in enumerate(view.challenges):
        for index, tile in enumerate(tiles):
            face, pose = (
                faces.challenge(around(TILE), tile.back, tile),
                Pose(*tile_place(board, city, index), Depth.THREAT),
            )
            yield Sprite(("challenge", city, index), face, pose, outline=Plate(around(TILE), radius=OVAL))
    for seat, player in enumerate(model.players):
        active, company = seat == view.asked, view.places.count(view.places[seat])
        tag = tr("You") * (player.yours and company <= 2)  # in a second row it would lie on a friend
        figure = realm.figure(player.colour, active, active and company == 1, tag, False, False)
        yield Sprite(("pawn", seat), figure, pawn_pose(view, seat), outline=realm.FIGURE_OUTLINE)
    if view.ending is not Ending.WON:
        yield wizard(view)


def _banners(board: Box) -> Iterator[Sprite]:
    """Over the glows. One on a city's upper wall goes to the lower, since the Challenges are large here."""
    for city, banner in enumerate(realm.banners(board)):
        (x, y), at = middle(board, city), banner.pose.at
        yield banner._replace(pose=Pose(at.x, 2 * y - at.y if at.x == x and at.y < y else at.y, Depth.TRAIL))


def memory_tile(board: Box, field: Field) -> Sprite:
    landscape = board.landscape[field]
    assert landscape is not None
    return Sprite(("paving", field), picture(names.picture_of(landscape), 50), Pose(*centre(board, field), Depth.FIELD))


def shadows(view: View) -> Iterator[Sprite]:
    """The larger lies on his next city. One that would steal holds a jewel."""
    for rank, city in enumerate(view.shadows):
        pose = Pose(*middle(view.board, city).moved(0, 6), Depth.TRAIL - 0.5 - rank / 10, 0.55 if rank else 1)
        order = pill(around(38, at=(0, 42)), str(rank + 1), palette.KHAOS)
        loot = picture(own.JEWEL, 52, (-56, 20)) * view.threatens_a_jewel(city)
        yield Sprite(("shadow", rank), picture(own.SHADOW, 170) + order + loot, pose)


def _storm(view: View) -> Sprite:
    shapes = picture(box.STORM, 64) + pill(around(40, 26, at=(0, 30)), names.signed(STORM), palette.BERRY)
    pose = Pose(*middle(view.board, view.shadows[0]).moved(-88, -46), Depth.THREAT)
    return Sprite(("storm",), shapes, pose, outline=Plate(around(64), radius=OVAL))


def pawn_pose(view: View, seat: Seat) -> Pose:
    place = view.places[seat]
    if place == view.mine:
        offset = towards(360 * (seat + 0.5) / len(view.places), AROUND_THE_MINE)
    else:
        offset = FIGURES[view.places[:seat].count(place)]
    x, y = middle(view.board, place).moved(*offset)
    return Pose(x, y, Depth.FIGURE + y + 30 * (seat == view.asked))


def wizard(view: View) -> Sprite:
    at = middle(view.board, view.khaos).moved(*((0, -8) if view.khaos == view.mine else KHAOS))
    return Sprite(
        ("wizard",), picture(names.WIZARD, WIZARD), Pose(*at, Depth.FIGURE + at.y), outline=realm.FIGURE_OUTLINE
    )


@per_board
def _outline(board: Box, place: Place) -> Path:
    if place == mine(board):
        return path(hexagon(1.25 * HEX))
    x, y = middle(board, place)
    return path(
        *([corner.moved(-x, -y) for corner in loop] for loop in loops_around(board, board.cities[place].fields, -2))
    )


@per_board
def _road(board: Box, one: Place, other: Place, wild: bool) -> Shapes:
    """From the edge of one place to the edge of the other. A wild one is a row of stepping stones."""
    fields = roads(board)[one][other].fields
    points = [centre(board, field) for field in fields[one != mine(board) : len(fields) - (other != mine(board))]]
    for end, inner in ((0, 1), (-1, -2)):
        points[end] = Vector(*(0.62 * a + 0.38 * b for a, b in zip(points[end], points[inner], strict=True)))
    if wild:
        stones = [
            Vector(a.x + (b.x - a.x) * part / 3, a.y + (b.y - a.y) * part / 3)
            for a, b in pairwise(points)
            for part in range(3)
        ]
        return tuple(Plate(around(11, at=at), palette.SHALLOWS, palette.INK, OVAL, 2) for at in (*stones, points[-1]))
    pens = (palette.INK, 19), (palette.BARK, 15), (palette.PATH, 10)
    return tuple(path(points, edge=colour, width=width) for colour, width in pens)
