"""A network of paths: the edges of Voronoi cells, divided into spaces and relaxed into curves."""

from cmath import exp
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from math import sin, tau

from lanternwood.core.chance import SeededChance
from lanternwood.core.forest.overlaps import DICE, covers
from lanternwood.core.plane import centroid, power_cells, stored, unit

RING, RING_MIDDLE = 143 + 178j, 4 + 34j
"""The half axes of the castle's ring, and its middle from the castle's."""
CASTLE_WEIGHT = 15_000
CASTLE = 0
"""The number of its cell."""
ELBOW_ROOM, ROUNDS = 80, 36
BULGE = 0.045
"""How strongly a space at the forest's edge is drawn to a circle around its cell."""


@dataclass
class Network:
    points: list[complex]
    cells: list[frozenset[int]]
    """By space, the cells that it borders."""
    links: list[tuple[int, int]]

    def add(self, point: complex, cells: frozenset[int] = frozenset(), *, linked_to: int | None = None) -> int:
        self.points.append(point)
        self.cells.append(cells)
        self.links += [] if linked_to is None else [(linked_to, len(self.points) - 1)]
        return len(self.points) - 1

    def neighbours(self) -> list[list[int]]:
        found: list[list[int]] = [[] for _ in self.points]
        for one, other in self.links:
            found[one].append(other)
            found[other].append(one)
        return found

    def middle(self, cell: int) -> complex:
        around = [point for point, cells in zip(self.points, self.cells, strict=True) if cell in cells]
        return sum(around) / len(around)


def between(chance: SeededChance, low: float, high: float) -> float:
    return low + (high - low) * chance.fraction()


def new_network(
    chance: SeededChance, cells: int, stride: float, corners: tuple[complex, complex], castle: complex, dice: complex
) -> Network | None:
    """Of the castle's ring and so many more, between two corners, with spaces about `stride` apart."""
    polygons = _cells(chance, cells, corners, castle + RING_MIDDLE, dice)
    if not all(len(polygon) > 2 for polygon in polygons):
        return None
    network = _divided(polygons, stride)
    waves = [(exp(1j * tau * chance.fraction()), tau * chance.fraction()) for _ in range(3)]
    for space, point in enumerate(network.points):
        network.points[space] += sum(17j * way * sin((point / way).real / 70 + phase) for way, phase in waves)
    _relax(network, stride, corners, castle + RING_MIDDLE, dice)
    return network


def _cells(
    chance: SeededChance, count: int, corners: tuple[complex, complex], castle: complex, dice: complex
) -> list[list[complex]]:
    """Lloyd's algorithm evens them out. The cell around the dice is left out."""
    (left, top), (right, bottom) = map(stored, corners)
    outline = []
    for turn, corner in enumerate(
        (complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom))
    ):
        outline += [corner + way * 1j**turn * between(chance, 40, 130) for way in (1j, 1)]
    sites = [complex(between(chance, left, right), between(chance, top, bottom)) for _ in range(4 * count)]
    sites = [site for site in sites if abs(site - castle) > 240 and abs(site - dice) > 170][:count]
    polygons: list[list[complex]] = []
    for _ in range(7):
        polygons = power_cells([(castle, CASTLE_WEIGHT), *((site, 0) for site in sites), (dice, 0)], outline)[:-1]
        sites = [centroid(cell) if len(cell) > 2 else site for site, cell in zip(sites, polygons[1:], strict=True)]
    return polygons


def _divided(polygons: Sequence[Sequence[complex]], stride: float) -> Network:
    edges: dict[complex, dict[complex, set[int]]] = defaultdict(lambda: defaultdict(set))
    for cell, polygon in enumerate(polygons):
        corners = [complex(round(at.real, 3), round(at.imag, 3)) for at in polygon]
        for start, end in pairwise([*corners, corners[0]]):
            edges[start][end].add(cell)
            edges[end][start].add(cell)
    network = Network([], [], [])
    forks = {at: network.add(at, frozenset().union(*ways.values())) for at, ways in edges.items() if len(ways) > 2}
    walked = set()
    for fork, first in [(start, onward) for start in forks for onward in edges[start]]:
        if (fork, first) in walked:
            continue
        line = [fork, first]
        while line[-1] not in forks:
            line.append(next(at for at in edges[line[-1]] if at != line[-2]))
        walked.add((line[-1], line[-2]))
        last = forks[fork]
        for point in _spaced(line, stride):
            last = network.add(point, frozenset(edges[fork][first]), linked_to=last)
        network.links.append((last, forks[line[-1]]))
    return network


def _spaced(line: Sequence[complex], stride: float) -> list[complex]:
    """Evenly along it, without its ends."""
    fine = [
        a + (b - a) * part / count
        for a, b in pairwise(line)
        for count in [1 + round(abs(b - a) / 4)]
        for part in range(count)
    ]
    steps = round(sum(abs(b - a) for a, b in pairwise(line)) / stride)
    return [fine[len(fine) * step // steps] for step in range(1, steps)]


def _relax(network: Network, stride: float, corners: tuple[complex, complex], castle: complex, dice: complex) -> None:
    """Links pull like springs, other spaces push each other away, and bends round off."""
    points, neighbours, (low, high) = network.points, network.neighbours(), corners
    near: list[tuple[int, int]] = []
    middles = {cell: network.middle(cell) for cell in frozenset().union(*network.cells)}
    edges = {}
    for space, cells in enumerate(network.cells):
        if CASTLE not in cells and len(cells) < len(neighbours[space]):
            edges[space] = sum(middles[cell] for cell in cells) / len(cells), 0 if len(cells) > 1 else 2.2 * stride
    for turn in range(ROUNDS):
        if turn % 12 == 0:
            pairs = combinations(range(len(points)), 2)
            near = [
                (a, b) for a, b in pairs if abs(points[a] - points[b]) < 1.5 * ELBOW_ROOM and a not in neighbours[b]
            ]
        for couples, length, only_push in ((network.links, stride, False), (near, ELBOW_ROOM, True)):
            for a, b in couples:
                way = points[b] - points[a]
                if not only_push or abs(way) < length:
                    shift = (0.45 if abs(way) < 0.75 * stride else 0.2) * (way - length * unit(way))
                    points[a] += shift
                    points[b] -= shift
        for space in range(len(points)):
            point = points[space]
            point += 0.1 * (sum(points[it] for it in neighbours[space]) / len(neighbours[space]) - point)
            if space in edges:
                middle, radius = edges[space]
                point += BULGE * (middle + radius * unit(point - middle) - point)
            point = _beside_castle(point, castle, on_the_ring=CASTLE in network.cells[space])
            if covers(DICE, dice, point, 26):
                point += 9 * unit((low + high) / 2 - dice) + 9 * unit(point - dice)
            points[space] = complex(
                min(max(point.real, low.real), high.real), min(max(point.imag, low.imag), high.imag)
            )


def _beside_castle(point: complex, middle: complex, *, on_the_ring: bool) -> complex:
    way = point - middle
    size = abs(complex(way.real / RING.real, way.imag / RING.imag)) or 1
    return middle + way / size if on_the_ring else middle + way / size * max(size, 1.25)
