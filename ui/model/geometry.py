"""Places on the stage, in its own units."""

from collections.abc import Iterable
from math import cos, radians, sin
from typing import NamedTuple


class Vector(NamedTuple):
    x: float
    y: float

    def moved(self, across: float, down: float) -> "Vector":
        return Vector(self.x + across, self.y + down)


ORIGIN = Vector(0, 0)


class Rect(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> Vector:
        return Vector(self.left + self.width / 2, self.top + self.height / 2)

    def moved(self, across: float, down: float) -> "Rect":
        return Rect(self.left + across, self.top + down, self.width, self.height)

    def inset(self, left: float, top: float, right: float, bottom: float) -> "Rect":
        return Rect(self.left + left, self.top + top, self.width - left - right, self.height - top - bottom)


def around(width: float, height: float | None = None, *, at: tuple[float, float] = ORIGIN) -> Rect:
    height = width if height is None else height
    return Rect(at[0] - width / 2, at[1] - height / 2, width, height)


def spanning(boxes: Iterable[Rect]) -> Rect:
    corners = [(box.left, box.top, box.right, box.bottom) for box in boxes] or [(0, 0, 0, 0)]
    lefts, tops, rights, bottoms = zip(*corners, strict=True)
    return Rect(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


def towards(degrees: float, distance: float) -> Vector:
    """Clockwise from straight up."""
    return Vector(sin(radians(degrees)) * distance, -cos(radians(degrees)) * distance)


def overlap(one: Rect, other: Rect) -> float:
    """The area that they share."""
    (x, y, width, height), (left, top, across, down) = one, other
    if x >= left + across or left >= x + width or y >= top + down or top >= y + height:
        return 0
    return (min(x + width, left + across) - max(x, left)) * (min(y + height, top + down) - max(y, top))
