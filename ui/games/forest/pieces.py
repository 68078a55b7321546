"""The spaces, the movers, the king with his tiles, and the dice, as sprites."""

from collections.abc import Iterator
from functools import partial

from lanternwood.core.boards import per_board
from lanternwood.core.forest.board import Board, Space, Treasure
from lanternwood.core.forest.view import Movement, Phase, View
from lanternwood.core.game import Seat
from lanternwood.ui.games.forest import layout
from lanternwood.ui.games.forest.names import Mood, die_picture, king_picture, mover_picture, treasure_picture
from lanternwood.ui.games.forest.painting.painter import paint
from lanternwood.ui.games.forest.painting.scenery import AREA
from lanternwood.ui.model.diagram import FOREGROUND, Pose, Sprite, picture
from lanternwood.ui.model.geometry import around
from lanternwood.ui.model.pictures import Painting, painting
from lanternwood.ui.model.shapes import OVAL, Art, Plate, Shapes

MOVER, TILE, DIE = 52, 94, 68
PILE = Pose(6, 6, 0), Pose(4, 4, 1), Pose(2, 2, 2)
TOP_TILE = Pose(depth=3)
SPENT = 0.4
"""The opacity of a die that has been walked."""
FIGURE = Plate(around(MOVER), radius=14)


@per_board
def _painting(board: Board) -> Painting:
    return painting(board.encoded, partial(paint, board))


@per_board
def ground(board: Board) -> Sprite:
    return Sprite(("ground",), (Art(around(AREA.width, AREA.height), _painting(board).name),), Pose(*AREA.centre, -1))


@per_board
def space_sprite(board: Board, space: Space, lit: bool) -> Sprite:
    """The ground paints it. One that can be chosen is brightened, so that it also stands out without colour."""
    width = 2 * layout.radius_of(board, space)
    light = picture("forest/spaces/blue_lit" if space in board.blue_spaces else "forest/spaces/lit", 76)
    if emblem := {board.star: "star", board.gate: "gate", board.key: "key"}.get(space):
        light = picture("forest/spaces/lit", 2.3 * width) + picture(f"forest/spaces/{emblem}", 0.9 * width)
    outline = Plate(around(width), radius=OVAL)
    return Sprite(("space", space), light if lit else (), Pose(*board.spaces[space]), outline=outline)


def mover_pose(view: View, seat: Seat) -> Pose:
    x, y = layout.mover_place(view, seat, view.movers[seat])
    return Pose(x, y - layout.FEET, layout.ON_THE_MOVE - 1 if view.turn == seat else layout.STANDING + y)


def mover(seat: Seat, colour: int, pose: Pose, *, active: bool) -> Sprite:
    halo = picture("forest/halo", 82, (0, 2)) if active else ()
    return Sprite(("mover", seat), halo + picture(mover_picture(colour), MOVER), pose, outline=FIGURE)


def king(board: Board, mood: Mood) -> Sprite:
    figure = picture(king_picture(mood), layout.KING_HEIGHT)
    return Sprite(("king",), figure, Pose(*layout.king_place(board), 1.5), outline=Plate(around(layout.KING_HEIGHT)))


def tile(treasure: Treasure | None) -> Shapes:
    if treasure is None:
        return picture("forest/tile_back", TILE)
    return picture("forest/tile_face", TILE) + picture(treasure_picture(treasure), TILE * 0.78)


def tiles(board: Board, wanted: Treasure | None, beneath: int) -> Iterator[Sprite]:
    yield Sprite(
        ("tiles",), (), Pose(*layout.tiles_place(board), 1), outline=Plate(around(TILE + 10, at=(2, 2)), radius=14)
    )
    for place, pose in enumerate(PILE):
        if len(PILE) - place <= beneath:
            yield Sprite(("tile", place), tile(None), pose, ("tiles",))
    yield Sprite(("wish",), tile(wanted), TOP_TILE._replace(opacity=wanted is not None), ("tiles",))


def stump(board: Board) -> Sprite:
    top = Plate(around(204, 112, at=(0, -12)), radius=OVAL)
    return Sprite(("stump",), (Art(around(224, 139), "forest/stump"),), Pose(*board.dice_at), FOREGROUND, top)


def die(face: int) -> Shapes:
    return picture(die_picture(face), DIE)


def dice(view: View, chosen: int | None) -> Iterator[Sprite]:
    """A mat with footprints lies under the `chosen` face. Of doubles, that is the one still to be walked."""
    for place, face in enumerate(view.dice or (5, 2)):
        pose = Pose(layout.DICE[place], 0, 1, opacity=SPENT if _is_spent(place, view) else 1)
        yield Sprite(("die", place), die(face), pose, ("dice",))
    if places := [place for place, face in enumerate(view.dice) if face == chosen]:
        x = layout.DICE[min(places, key=lambda place: _is_spent(place, view))]
        yield Sprite(("mat",), (Art(around(86, 116), "forest/chosen"),), Pose(x, 16), ("dice",))


def _is_spent(place: int, view: View) -> bool:
    if (view.interrupted or view.phase) in (Phase.ROLL, Phase.FIRST_LEG):
        return False
    if view.movement_of(view.turn) is Movement.TOTAL or not view.dice:
        return True
    return view.dice[place] not in view.unused or (place == 0 and view.dice[0] == view.dice[1])
