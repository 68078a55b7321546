"""Where things lie on the stage."""

from math import cos, dist, sin, tau

from lanternwood.core.forest.board import Space, Tree, blue_spaces, board
from lanternwood.core.forest.view import View
from lanternwood.core.game import Seat
from lanternwood.ui.model.geometry import Point, Rect

TILES, STUMP = Point(1111, 197), Point(1156, 516)
DICE = Point(-43, -20), Point(43, -20)
"""From the middle of the stump."""
NOTEBOOK = Rect(850, 486, 190, 98)
"""By the river, where it covers no space."""
TREE_HEIGHT, LIFT, LIFTED_SIZE = 74, 72, 0.85


def centre_of(space: Space) -> Point:
    return Point(*board().spaces[space])


def radius_of(space: Space) -> float:
    return {board().star: 40, board().key: 25, board().gate: 23}.get(space, 22 if space in blue_spaces() else 19)


def mover_place(view: View, seat: Seat, space: Space) -> Point:
    """Of its feet. Each seat has its own place around the star. Those who share the key stand in rows beside it."""
    if space == board().star:
        angle = tau * (seat + 0.5) / len(view.movers)
        return centre_of(space).moved(-44 * sin(angle), 4 - 34 * cos(angle))
    if view.options.sending_home or space != board().key:
        return centre_of(space)
    sharing = [other for other, at in enumerate(view.movers) if at == space or other == seat]
    row, place = divmod(sharing.index(seat), 3)
    return centre_of(space).moved(-40 * place, 38 * row)


def way_up(tree: Tree) -> Point:
    """The direction in which it is lifted: upwards, unless the mover who lifts it or the board's edge is in the way."""
    site = board().trees[tree]

    def is_clear(way: Point) -> bool:
        place = Point(*site.at).moved(way.x * LIFT, way.y * LIFT)
        return place.y > TREE_HEIGHT * LIFTED_SIZE / 2 and dist(place, centre_of(site.space)) > 54

    return next(filter(is_clear, (Point(0.3, -0.95), Point(0.9, -0.45), Point(-0.9, -0.45), Point(-1, 0))))
