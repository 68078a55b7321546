"""How much room each thing takes in a forest's picture, and where things lie on each other."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from lanternwood.core.boards import Fault
from lanternwood.core.plane import Point, crossing, nearest_on, stored
from lanternwood.core.problems import phrase

WIDTH, HEIGHT = 1280, 590
SPACES_APART, TREES_APART, TREE_TO_PATH = 33, 60, 36
CASTLE, DICE = (-104 - 70j, 90 + 95j), (-116 - 66j, 116 + 66j)
"""Two corners of each, from the place that a board gives it. The castle's takes in the king."""


def covers(box: tuple[complex, complex], at: complex, point: complex, margin: float = 0) -> bool:
    (low, high), point = box, point - at
    return low.real - margin < point.real < high.real + margin and low.imag - margin < point.imag < high.imag + margin


def overlaps(
    points: Sequence[complex], links: Sequence[tuple[int, int]], trees: Sequence[complex], castle: Point, dice: Point
) -> Iterator[Fault]:
    for (_, one), (space, other) in combinations(enumerate(points), 2):
        if abs(one - other) < SPACES_APART:
            yield Fault(f"spaces[{space}]", phrase("These spaces are too close together."), at=stored(other))
    paths = [(points[one], points[other]) for one, other in links]
    reach = [abs(end - start) for start, end in paths]
    for (first, (a, b)), (second, (c, d)) in combinations(enumerate(paths), 2):
        if abs(a - c) < reach[first] + reach[second] and (at := crossing(a, b, c, d)):
            yield Fault(f"links[{second}]", phrase("Two paths cross here, with no space between them."), at=stored(at))
    for number, tree in enumerate(trees):
        if any(abs(tree - nearest_on(*path, tree)) < TREE_TO_PATH for path in paths):
            yield Fault(f"trees[{number}]", phrase("This tree stands on a path."), at=stored(tree))
        if any(abs(tree - other) < TREES_APART for other in trees[:number]):
            yield Fault(f"trees[{number}]", phrase("These trees are too close together."), at=stored(tree))
    for place, box, middle, text in (
        ("castle_at", CASTLE, castle, phrase("The castle is in the way here.")),
        ("dice_at", DICE, dice, phrase("The dice are in the way here.")),
    ):
        for point in [point for point in (*points, *trees) if covers(box, complex(*middle), point)][:1]:
            yield Fault(place, text, at=stored(point))
