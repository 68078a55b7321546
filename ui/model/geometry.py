"""Places on the stage, in its own units."""

from typing import NamedTuple


class Vector(NamedTuple):
    x: float
    y: float

    def moved(self, across: float, down: float) -> "Vector":
        return Vector(self.x + across, self.y + down)


class Rect(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def centre(self) -> Vector:
        return Vector(self.left + self.width / 2, self.top + self.height / 2)
