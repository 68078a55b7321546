"""Where things lie on the stage."""

from math import cos, dist, sin, tau
from statistics import mean

from lanternwood.core.boards import per_board
from lanternwood.core.forest.board import Board, Space, Tree
from lanternwood.core.forest.view import View
from lanternwood.core.game import Seat
from lanternwood.ui.model import palette
from lanternwood.ui.model.diagram import Stage
from lanternwood.ui.model.geometry import Rect, Vector, around, overlap, spanning

STANDING, ON_THE_MOVE = 10, 1000
"""Depths. A standing mover adds its y, so that the nearer one is in front."""
STAGE = Stage(
    area=Rect(0, 0, 1280, 590),
    board=Rect(0, 0, 1280, 590),
    background=palette.NIGHT,
    glow_depth=2,  # above the trees, and below the route and the movers
    coach=Rect(12, 12, 300, 566),  # the guided game runs from the middle of the forest to the castle
)
FEET = 12
"""Below a mover's middle."""
DICE = -43, 43
"""Across, from the middle of the stump."""
KING_HEIGHT = 116
CLEARING = 94
TREE_HEIGHT, LIFT, LIFTED_SIZE = 74, 54, 0.6


def tiles_place(board: Board) -> Vector:
    return Vector(*board.castle_at).moved(0, 11)


def king_place(board: Board) -> Vector:
    return Vector(*board.castle_at).moved(-77, 52)


def castle(board: Board) -> Rect:
    """The king with his wish."""
    return Rect(-136, -58, 230, 260).moved(*board.castle_at)


def forest(board: Board) -> Rect:
    """All the trees."""
    return spanning(around(150, at=site.at) for site in board.trees)


def aside(board: Board, tree: Tree | None) -> Rect:
    """The side of the stage that is furthest from this tree, or else from most."""
    trees = board.trees if tree is None else [board.trees[tree]]
    return Rect(884 if mean(site.at[0] for site in trees) < 780 else 14, 14, 382, 562)


@per_board
def notebook(board: Board) -> Rect:
    """Along the top or the bottom, or else on the castle's towers: wherever it covers the least."""
    things = [around(36, at=at) for at in board.spaces] + [around(56, at=site.at) for site in board.trees]
    things += [around(104, at=tiles_place(board)), around(224, 139, at=board.dice_at), Rect(0, 520, 70, 70)]
    places = [
        Rect(left, top, width, height)
        for width, height in ((190, 98), (132, 68))
        for top in (586 - height, 4)
        for left in range(1276 - width, 0, -23)
    ]
    places.append(around(132, 68, at=board.castle_at).moved(4, -76))
    return min(places, key=lambda place: sum(overlap(place, thing) for thing in things) // 100)


def centre_of(board: Board, space: Space) -> Vector:
    return Vector(*board.spaces[space])


def radius_of(board: Board, space: Space) -> float:
    return {board.star: 40, board.key: 25, board.gate: 23}.get(space, 22 if space in board.blue_spaces else 19)


def mover_place(view: View, seat: Seat, space: Space) -> Vector:
    """Of its feet. Each seat has its own place around the star. Those who share the key stand in rows beside it."""
    board = view.board
    if space == board.star:
        angle = tau * (seat + 0.5) / len(view.movers)
        return centre_of(board, space).moved(-44 * sin(angle), 4 - 34 * cos(angle))
    if space != board.key or (view.options.sending_home and not view.options.safe_seats):
        return centre_of(board, space)
    sharing = [other for other, at in enumerate(view.movers) if at == space or other == seat]
    row, place = divmod(sharing.index(seat), 3)
    return centre_of(board, space).moved(-40 * place, 38 * row)


def tree_centre(board: Board, tree: Tree) -> Vector:
    return Vector(*board.trees[tree].at)


def clearing(board: Board, tree: Tree) -> Rect:
    """The tree with its landmark, by which it is remembered."""
    site = board.trees[tree]
    landmark = Vector(*site.landmark_at)
    middle = Vector((3 * site.at[0] + landmark.x) / 4, (3 * site.at[1] + landmark.y) / 4)
    return Rect(middle.x - CLEARING, middle.y - CLEARING, 2 * CLEARING, 2 * CLEARING)


@per_board
def way_up(board: Board, tree: Tree) -> Vector:
    """The direction of its lift: as nearly upwards as keeps it clear of other trees, its mover and the edge."""
    site = board.trees[tree]
    in_the_way = [centre_of(board, site.space), *(other.at for other in board.trees if other is not site)]

    def is_clear(way: Vector) -> bool:
        place = tree_centre(board, tree).moved(way.x * LIFT, way.y * LIFT)
        return place.y > TREE_HEIGHT * LIFTED_SIZE / 2 and all(dist(place, thing) > 58 for thing in in_the_way)

    angles = (sign * tau * part / 24 for part in range(1, 12) for sign in (1, -1))
    return next(filter(is_clear, (Vector(sin(angle), -cos(angle)) for angle in angles)), Vector(0, -1))


def beside_tree(board: Board, tree: Tree) -> Vector:
    """Under its treasure, where the lifted tree is not."""
    return tree_centre(board, tree).moved(-44 if way_up(board, tree).x > 0 else 44, 40)


def into_sight(at: tuple[float, float], side: float) -> Vector:
    """How far something of this size must move from there to lie wholly on the stage."""
    (x, y), area, reach = at, STAGE.area, side / 2 + 4
    return Vector(min(max(x, reach), area.right - reach) - x, min(max(y, reach), area.bottom - reach) - y)
