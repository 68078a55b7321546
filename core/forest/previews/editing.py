"""Changes to a forest. Each leaves it well formed, though not always playable."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from lanternwood.core.forest.board import LANDMARKS, LIMITS, Board, Space, TreeSite
from lanternwood.core.forest.overlaps import HEIGHT, WIDTH
from lanternwood.core.forest.previews.planting import TO_ITS_TREE, on_the_board, planted
from lanternwood.core.plane import Point, nearest_on, stored, unit
from lanternwood.core.problems import Problem, phrase
from lanternwood.core.tuples import put

STRIDE, SNAP, RIVER_STRIDE, OFF_THE_BOARD = 54, 32, 70, 130


class Thing(NamedTuple):
    kind: str
    """One of "space", "tree", "landmark", "river", "castle_at" and "dice_at"."""
    number: int
    at: Point
    reach: float


def things(board: Board) -> Iterator[Thing]:
    yield from (Thing("space", space, at, 44 if space == board.star else 26) for space, at in enumerate(board.spaces))
    for tree, site in enumerate(board.trees):
        yield from (Thing("tree", tree, site.at, 38), Thing("landmark", tree, site.landmark_at, 30))
    yield from (Thing("river", number, at, 40) for number, at in enumerate(board.river))
    yield from (Thing("castle_at", 0, board.castle_at, 110), Thing("dice_at", 0, board.dice_at, 110))


def thing_at(board: Board, point: complex) -> Thing | None:
    """Small things go before large ones."""
    hit = (thing for thing in things(board) if abs(complex(*thing.at) - point) < thing.reach)
    return min(hit, key=lambda thing: abs(complex(*thing.at) - point) + thing.reach, default=None)


def moved(board: Board, thing: Thing, way: complex) -> Board:
    """A blue space takes its tree along, a tree its landmark, and the star the village."""

    def shifted(point: Point) -> Point:
        return stored(on_the_board(complex(*point) + way))

    if thing.kind == "river":
        return replace(board, river=put(board.river, thing.number, stored(on_the_board(complex(*thing.at) + way, 0))))
    if thing.kind.endswith("_at"):
        return replace(board, **{thing.kind: shifted(thing.at)})
    tree: int | None = thing.number
    if thing.kind == "space":
        village = shifted(board.village_at) if thing.number == board.star else board.village_at
        tree = board.blue_spaces.get(thing.number)
        board = replace(board, spaces=put(board.spaces, thing.number, shifted(thing.at)), village_at=village)
    if tree is None:
        return board
    site = board.trees[tree]
    site = replace(
        site, at=site.at if thing.kind == "landmark" else shifted(site.at), landmark_at=shifted(site.landmark_at)
    )
    return replace(board, trees=put(board.trees, tree, site))


def with_path(board: Board, stroke: Sequence[complex]) -> Board:
    """Spaces are laid along the stroke, and it joins those that it comes near. A tap on a path adds a space to it."""
    points, links, walk = [*board.points], [*board.links], list[Space]()
    for step in _evenly(stroke, STRIDE):
        at = on_the_board(step)
        nearest = min(range(len(points)), key=lambda space: abs(points[space] - at))
        if abs(points[nearest] - at) > (SNAP if abs(stroke[-1] - stroke[0]) > SNAP else 19):
            nearest = len(points)
            if (crossed := _link_at(board, at)) in links and crossed:
                at = nearest_on(points[crossed[0]], points[crossed[1]], at)
                links = [link for link in links if link != crossed] + [(crossed[0], nearest), (nearest, crossed[1])]
            points.append(at)
        walk.append(nearest)
    for one, other in pairwise(walk):
        if one != other and (one, other) not in links and (other, one) not in links:
            links.append((one, other))
    if len(points) > LIMITS["spaces"] or len(links) > LIMITS["links"]:
        raise Problem("board", phrase("The board is full."))
    return replace(board, spaces=tuple(map(stored, points)), links=tuple(links))


def with_tree(board: Board, point: complex) -> Board:
    """At the nearest plain space. It stands at the point, unless that lies on the path."""
    if len(board.trees) == len(LANDMARKS):
        raise Problem("board", phrase("There are only thirteen treasures to hide. Rub out a tree first."))
    plain = set(range(len(board.spaces))) - {board.star, board.gate, board.key, *board.blue_spaces}
    space = min(plain, key=lambda space: abs(board.points[space] - point), default=None)
    if space is None or abs(board.points[space] - point) > 130:
        raise Problem("board", phrase("Plant a tree beside a path."))
    beside = sorted((board.points[space] + way for way in TO_ITS_TREE), key=lambda at: abs(at - point))
    places = [point] if abs(board.points[space] - point) > 50 else beside
    landmark = next(it for it in LANDMARKS if all(it != site.landmark for site in board.trees))
    _, site = planted(board, space, landmark, map(on_the_board, places))
    return replace(board, trees=(*board.trees, site))


def with_river(board: Board, stroke: Sequence[complex]) -> Board:
    """In place of the old one. Both of its ends run off the board."""
    course = [on_the_board(at, 0) for at in _evenly(stroke, RIVER_STRIDE)[: LIMITS["river"] - 2]]
    if len(course) < 2:
        raise Problem("board", phrase("Drag across the board to draw the river."))
    return replace(board, river=tuple(map(stored, (_off_the_board(course[0]), *course, _off_the_board(course[-1])))))


def rubbed_out(board: Board, point: complex) -> Board:
    thing, link = thing_at(board, point), _link_at(board, point)
    if thing and thing.kind in ("tree", "landmark"):
        return replace(board, trees=board.trees[: thing.number] + board.trees[thing.number + 1 :])
    if link and not (thing and thing.kind == "space" and abs(complex(*thing.at) - point) < 18):
        return replace(board, links=tuple(it for it in board.links if it != link))
    if thing and thing.kind == "space":
        return _without_space(board, thing.number)
    return replace(board, river=()) if any(abs(drop - point) < 25 for drop in board.water) else board


def _without_space(board: Board, gone: Space) -> Board:
    if gone in (board.star, board.gate, board.key):
        raise Problem("board", phrase("The star, the gate and the key must stay. You can move them."))

    def number(space: Space) -> Space:
        return space - (space > gone)

    trees: list[TreeSite] = [replace(site, space=number(site.space)) for site in board.trees if site.space != gone]
    return replace(
        board,
        star=number(board.star),
        gate=number(board.gate),
        key=number(board.key),
        spaces=board.spaces[:gone] + board.spaces[gone + 1 :],
        links=tuple((number(one), number(other)) for one, other in board.links if gone not in (one, other)),
        trees=tuple(trees),
    )


def _link_at(board: Board, point: complex) -> tuple[Space, Space] | None:
    points = board.points
    return next((it for it in board.links if abs(nearest_on(points[it[0]], points[it[1]], point) - point) < 14), None)


def _evenly(stroke: Sequence[complex], stride: float) -> list[complex]:
    """Points along it, about so far apart, with both of its ends."""
    fine = [stroke[0]]
    for point in stroke:
        while abs(point - fine[-1]) > 3:
            fine.append(fine[-1] + 3 * unit(point - fine[-1]))
    steps = round(3 * (len(fine) - 1) / stride)
    return [fine[(len(fine) - 1) * step // max(steps, 1)] for step in range(steps + 1)]


def _off_the_board(point: complex) -> complex:
    across = (complex(x, point.imag) for x in (-OFF_THE_BOARD, WIDTH + OFF_THE_BOARD))
    down = (complex(point.real, y) for y in (-OFF_THE_BOARD, HEIGHT + OFF_THE_BOARD))
    return min(*across, *down, key=lambda at: abs(at - point))
