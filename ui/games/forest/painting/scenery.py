"""Where houses, bushes, flowers and lanterns find room. Moving one thing changes only what grows near it."""

from cmath import exp
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from math import radians
from random import Random

from lanternwood.core.forest.board import Board
from lanternwood.core.forest.previews.planting import Circle, obstacles
from lanternwood.core.plane import crossing
from lanternwood.ui.games.forest.painting.seasons import Look
from lanternwood.ui.model.geometry import Rect
from lanternwood.ui.model.svg import use

AREA = Rect(-60, -100, 1400, 790)
"""The woods go on beyond the board."""
FAR = 48
"""More room than this makes no difference."""
HOUSES = 1.05, 0.98, 0.95, 0.88, 0.72
BUSHES = (*["oak0", "bush0"] * 6, *["oak1", "bush1"] * 4, *["oak2", "bush2"] * 3, "berries", "berries", "bush3", "oak3")
LANTERNS_APART = 150
TALL = {"snowman": 22, "twigs": 10, "pumpkin": 10}
"""The room that they need."""


class Room:
    """How far any point is from all that must stay in sight. A spatial hash keeps that quick."""

    def __init__(self, board: Board) -> None:
        self._near: dict[tuple[int, int], list[Circle]] = defaultdict(list)
        castle, dice = complex(*board.castle_at), complex(*board.dice_at)
        large = [(castle + at, 62) for at in (-40 - 50j, 40 - 50j, -62 + 50j, 42 + 50j, -78j, 70j)]
        stalks = ((complex(*site.at) + 22j + board.points[site.space]) / 2 for site in board.trees)
        large += [(at, 16) for at in stalks]
        for at, radius in (*obstacles(board), *large, *((dice + across, 66) for across in (-52, 0, 52))):
            self.take(at, radius)

    def take(self, at: complex, radius: float) -> None:
        reach = radius + FAR
        spans = (range(int((part - reach) // FAR), int((part + reach) // FAR) + 1) for part in (at.real, at.imag))
        for x, y in product(*spans):
            self._near[x, y].append((at, radius))

    def at(self, point: complex) -> float:
        near = self._near.get((int(point.real // FAR), int(point.imag // FAR)), ())
        return min([FAR, *[abs(point - at) - radius for at, radius in near]])


def scattered(pitch: float) -> Iterator[tuple[complex, float, float]]:
    """A jittered grid from the top down, with two random numbers for each point. It is the same on every board."""
    fraction = Random(pitch).random
    for row, column in product(range(int(AREA.height / pitch) + 2), range(int(AREA.width / pitch) + 2)):
        at = complex(column + row % 2 / 2 + 0.8 * fraction() - 0.6, row + 0.8 * fraction() - 0.4)
        yield complex(AREA.left, AREA.top) + pitch * at, fraction(), fraction()


def village(board: Board, room: Room, look: Look) -> Iterator[str]:
    middle = (2 * complex(*board.village_at) + board.points[board.star]) / 3
    plots = [middle + reach * exp(1j * radians(angle)) for reach in range(0, 170, 11) for angle in range(-90, 270, 15)]
    star, points = board.points[board.star], board.points
    paths = [(points[a], points[b]) for a, b in board.links if abs(points[a] - star) < 300]
    built = []
    for name, size in (*((f"house{number}", size) for number, size in enumerate(HOUSES)), ("garden", 1)):
        radius = 34 if name == "garden" else 27 * size
        if (
            plot := next(
                (at for at in plots if room.at(at) >= radius and not any(crossing(star, at, *it) for it in paths)), None
            )
        ) is not None:
            room.take(plot, radius - 3)
            built.append((plot, name, size))
    for plot, name, size in sorted(built, key=lambda each: each[0].imag):
        if name == "garden":
            yield use(name, plot, 0.9)
        else:
            yield from (use(part, plot + 24j * size, size) for part in (name, look.on_roofs) if part)
    roofs = [plot for plot, name, _ in built if name != "garden"]
    pairs = ((a, b) for a, b in product(roofs, roofs) if 50 < (b - a).real < 80 and abs((b - a).imag) < 25)
    yield from [use("bunting", (a + b) / 2 - 22j) for a, b in pairs][:1]


def lanterns(room: Room) -> list[str]:
    lit: list[complex] = []
    for at, _, _ in sorted(scattered(31), key=lambda each: each[1]):
        if all(abs(at - it) > LANTERNS_APART for it in lit) and 11 < min(room.at(at), room.at(at + 6 - 18j)) < 20:
            lit.append(at)
    for at in lit:
        room.take(at - 8j, 10)
    return [use("lantern", at) for at in lit]


def flowers(room: Room, look: Look) -> Iterator[str]:
    for at, kind, size in scattered(23):
        if (
            size < 0.62
            and (name := look.flowers[int(kind * len(look.flowers))])
            and TALL.get(name, 6) < room.at(at - 3j) < 26
        ):
            yield use(name, at, 0.7 if name == "fern" else 1)


def undergrowth(room: Room) -> Iterator[str]:
    for at, kind, size in scattered(36):
        if (free := room.at(at)) > 14:
            yield use(BUSHES[int(kind * len(BUSHES))], at, min(0.9 + 0.75 * size, (free + 3) / 25 + (free == FAR)))


def in_the_air(room: Room, look: Look) -> Iterator[str]:
    return (use(look.in_the_air, at, 0.6 + 0.7 * size) for at, _, size in scattered(88) if room.at(at) > 4)
