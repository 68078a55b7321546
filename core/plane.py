"""Geometry for laying a board out. A point is a complex number: x + y * 1j, with y downwards."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]
"""As it is stored."""


def stored(point: complex) -> Point:
    return float(round(point.real)), float(round(point.imag))


def unit(way: complex) -> complex:
    return way / abs(way) if way else 1


def cross(one: complex, other: complex) -> float:
    return (one.conjugate() * other).imag


def nearest_on(start: complex, end: complex, point: complex) -> complex:
    """Of the line between start and end."""
    along = ((point - start) / (end - start)).real if start != end else 0
    return start + (end - start) * min(max(along, 0), 1)


def crossing(a: complex, b: complex, c: complex, d: complex) -> complex | None:
    """Where the lines from a to b and from c to d cross. Lines that only touch do not."""
    if cross(b - a, c - a) * cross(b - a, d - a) >= 0 or cross(d - c, a - c) * cross(d - c, b - c) >= 0:
        return None
    return a + (b - a) * cross(c - a, d - c) / cross(b - a, d - c)


def curve(points: Sequence[complex]) -> list[tuple[complex, complex, complex, complex]]:
    """The cubic Bézier pieces of a Catmull-Rom spline through the points."""
    padded = [*points[:1], *points, *points[-1:]]
    return [
        (start, start + (end - before) / 6, end - (after - start) / 6, end)
        for before, start, end, after in zip(padded, padded[1:], padded[2:], padded[3:], strict=False)
    ]


def along_curve(points: Sequence[complex], pitch: float) -> list[complex]:
    """Points on the `curve`, about so far apart."""
    found = [*points[:1]]
    for a, b, c, d in curve(points):
        count = max(1, round(abs(d - a) / pitch))
        for t in (step / count for step in range(1, count + 1)):
            found.append((1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d)
    return found


def power_cells(sites: Sequence[tuple[complex, float]], outline: Sequence[complex]) -> list[list[complex]]:
    """A Voronoi diagram within a convex outline. Each site has a weight, which widens its cell."""
    cells = []
    for site, weight in sites:
        cell = [*outline]
        for other, others_weight in sites:
            if other != site:
                sides = [abs(at - site) ** 2 - weight - abs(at - other) ** 2 + others_weight for at in cell]
                cell = _clipped(cell, sides) if max(sides, default=0) > 0 else cell
        cells.append(cell)
    return cells


def _clipped(polygon: Sequence[complex], sides: Sequence[float]) -> list[complex]:
    """The part in which a linear function, given at the corners, is not positive."""
    kept, corners = [], [*zip(polygon, sides, strict=True)]
    for (start, before), (end, after) in pairwise([*corners, corners[0]]):
        if before <= 0:
            kept.append(start)
        if before * after < 0:
            kept.append(start + (end - start) * before / (before - after))
    return kept


def centroid(polygon: Sequence[complex]) -> complex:
    sides = [(cross(start, end), start + end) for start, end in pairwise([*polygon, polygon[0]])]
    return sum(area * middle for area, middle in sides) / (3 * sum(area for area, _ in sides))
