"""Finding room for a tree and its landmark."""

from cmath import exp
from collections.abc import Iterable, Sequence
from math import inf, radians

from lanternwood.core.boards import per_board
from lanternwood.core.forest.board import Board, Space, TreeSite
from lanternwood.core.forest.overlaps import CASTLE, DICE, HEIGHT, WIDTH, covers
from lanternwood.core.plane import stored

Circle = tuple[complex, float]
TREE, LANDMARK, SPACE, PATH, RIVER, VILLAGE = 31, 27, 20, 15, 30, 78
"""Radii."""
NOT_ITS_OWN = 74
"""From a landmark to any other tree, so that it is clear which it names."""
TO_ITS_TREE = [reach * exp(1j * radians(angle)) for reach in (58, 72, 86) for angle in range(0, 360, 24)]
TO_ITS_LANDMARK = [59 * exp(1j * radians(angle)) for angle in (15, 165, -15, 195, 40, 140, -40, 220, 65, 115)]


@per_board
def obstacles(board: Board) -> list[Circle]:
    """All but the castle, the dice and the village."""
    points = board.points
    found = [(point, 46.0 if space == board.star else SPACE) for space, point in enumerate(points)]
    for start, end in ((points[one], points[other]) for one, other in board.links):
        parts = max(round(abs(end - start) / 28), 2)
        found += ((start + (end - start) * part / parts, PATH) for part in range(1, parts))
    return [
        *found,
        *((drop, RIVER) for drop in board.water),
        *(it for site in board.trees for it in _taken(board, site)),
    ]


def _taken(board: Board, site: TreeSite) -> list[Circle]:
    tree = complex(*site.at)
    return [(tree, TREE + 4), (complex(*site.landmark_at), LANDMARK), ((tree + board.points[site.space]) / 2, 8)]


def planted(
    board: Board,
    space: Space,
    landmark: str,
    places: Iterable[complex],
    others: Sequence[TreeSite] = (),
    least: float = -inf,
) -> tuple[float, TreeSite]:
    """At the first of these places that has room for both, or else the best. The number is the room to spare.

    `others` are trees that the board does not have yet. A place with less room than `least` is not tried.
    """
    everything = [*obstacles(board), *(it for site in others for it in _taken(board, site))]
    near = [(at, radius) for at, radius in everything if abs(at - board.points[space]) < 200]
    near.append((complex(*board.village_at), VILLAGE))
    best = -inf, TreeSite(space, board.spaces[space], landmark, board.spaces[space])
    sites = [*board.trees, *others]
    for_tree = near + [(complex(*site.landmark_at), NOT_ITS_OWN - TREE) for site in sites]
    for_mark = near + [(complex(*site.at), NOT_ITS_OWN - LANDMARK) for site in sites]
    for tree in places:
        if (room := _room(board, for_tree, tree, TREE)) > max(best[0], least):
            for mark in (tree + way for way in TO_ITS_LANDMARK):
                if (both := min(room, _room(board, for_mark, mark, LANDMARK))) > best[0]:
                    best = both, TreeSite(space, stored(tree), landmark, stored(on_the_board(mark)))
                if both >= 0:
                    return best
    return best


def on_the_board(point: complex, margin: float = 22) -> complex:
    return complex(min(max(point.real, margin), WIDTH - margin), min(max(point.imag, margin), HEIGHT - margin))


def _room(board: Board, near: Sequence[Circle], point: complex, radius: float) -> float:
    if covers(CASTLE, complex(*board.castle_at), point, radius) or covers(DICE, complex(*board.dice_at), point, radius):
        return -100
    edges = point.real, WIDTH - point.real, point.imag - 10, HEIGHT - point.imag - 10
    return min(*edges, *[abs(point - at) - size for at, size in near]) - radius
