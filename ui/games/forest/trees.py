"""A tree, and what it hides, as sprites."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from lanternwood.core.forest.board import Board, Season, Treasure, Tree
from lanternwood.core.forest.view import View
from lanternwood.ui.games.forest import layout
from lanternwood.ui.games.forest.names import king_picture, mover_picture, treasure_picture
from lanternwood.ui.model.beats import Motion, move, overshoot, speed_up
from lanternwood.ui.model.diagram import Pose, Sprite, picture
from lanternwood.ui.model.geometry import ORIGIN, Vector
from lanternwood.ui.model.shapes import Art, Shapes, path

TOKEN, HOLLOW = 29, 88
_CORNERS = (0, -38), (21, -6), (33, 25), (9, 30), (7, 37), (-7, 37), (-9, 30), (-33, 25), (-21, -6), (0, -38)
OUTLINE = path([Vector(*corner) for corner in _CORNERS])


class Stance(NamedTuple):
    rise: float
    tilt: float
    size: float
    opening: float
    """The scale of the hollow beneath it."""


STANDING = Stance(0, 0, 1, 0.01)
CHOSEN = Stance(5, 0, 1.1, 0.01)
LIFTED = Stance(layout.LIFT, 20, layout.LIFTED_SIZE, 1)
ASIDE = Stance(37, 20, 0.5, 0.73)
"""Small enough for all 13 to be open at once."""


def fir(board: Board) -> tuple[Art, ...]:
    return picture("forest/tree_winter" if board.season is Season.WINTER else "forest/tree", layout.TREE_HEIGHT)


def stance_of(view: View, tree: Tree) -> Stance:
    return LIFTED if view.lifted == tree else ASIDE if view.shown[tree] else STANDING


def fir_pose(board: Board, tree: Tree, stance: Stance) -> Pose:
    x, y = layout.way_up(board, tree)
    return Pose(x * stance.rise, y * stance.rise, 2, stance.size, stance.tilt * x)


def tree_sprites(
    board: Board, tree: Tree, stance: Stance, treasure: Treasure | None, marks: Shapes
) -> Iterator[Sprite]:
    """Without its `treasure` an open hollow shows a question mark."""
    site, is_open = ("site", tree), stance in (LIFTED, ASIDE)
    depth = 1 if stance is STANDING else layout.ON_THE_MOVE  # no mover may stand in front of a treasure
    yield Sprite(site, (), Pose(*board.trees[tree].at, depth))
    if stance is CHOSEN:
        yield Sprite(("halo", tree), picture("forest/halo", 136), parent=site)
    medallion = medallion_of(HOLLOW, treasure, layout.into_sight(board.trees[tree].at, HOLLOW))
    yield Sprite(("hollow", tree), medallion, Pose(0, 0, 1, stance.opening, opacity=is_open), site)
    yield Sprite(("tree", tree), fir(board), fir_pose(board, tree, stance), site, OUTLINE)
    if marks and not is_open:
        yield Sprite(("notes", tree), marks, Pose(depth=3), site)


def motions(board: Board, tree: Tree, old: Stance, new: Stance) -> Iterator[Motion]:
    yield move(("tree", tree), fir_pose(board, tree, old), fir_pose(board, tree, new))
    start, end = (Pose(depth=1, scale=stance.opening) for stance in (old, new))
    yield move(("hollow", tree), start, end, speed_up if new is STANDING else overshoot)


@lru_cache(maxsize=64)
def medallion_of(width: float, treasure: Treasure | None, at: Vector = ORIGIN) -> Shapes:
    if treasure is None:
        return picture("forest/hollow_hidden", width, at)
    return *picture("forest/hollow", width, at), *picture(treasure_picture(treasure), width * 0.76, at)


@lru_cache(maxsize=64)
def notes(noted: Treasure | None, wanted: bool, colours: Sequence[int]) -> Shapes:
    """The notebook's treasure, and the animal of each seat that has looked, which needs no colour to be told apart."""
    middle = Vector(0, -10 if len(colours) <= 3 else -28)
    shapes = medallion_of(50, noted, middle) if noted else ()
    if noted and wanted:
        shapes += picture(king_picture("yes"), 44, middle.moved(30, -16))
    for place, colour in enumerate(colours):
        row, column = divmod(place, 3)
        at = (column - (min(3, len(colours) - 3 * row) - 1) / 2) * (TOKEN - 6), 27 - row * (TOKEN - 6)
        shapes += picture("forest/token", TOKEN, at) + picture(mover_picture(colour), TOKEN - 2, at)
    return shapes
