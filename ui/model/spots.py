"""Where on a diagram a finger can land."""

from collections.abc import Iterable, Mapping
from math import dist
from typing import NamedTuple

from lanternwood.ui.model.diagram import BOARD, FOREGROUND, Sprite
from lanternwood.ui.model.geometry import Vector
from lanternwood.ui.model.prompts import Anchor

NEAR = 1.3
"""A tap means a thing up to this many of its radii away."""


class Spot(NamedTuple):
    at: Vector
    radius: float
    on_board: bool


def spots_in(sprites: Iterable[Sprite]) -> dict[Anchor, Spot]:
    """Of the sprites that have an outline, and lie on the board or in the foreground."""
    origins = {BOARD: (0.0, 0.0, True), FOREGROUND: (0.0, 0.0, False)}
    spots = {}
    for sprite in sprites:
        if sprite.parent in origins and sprite.pose.opacity:
            x, y, on_board = origins[sprite.parent]
            origins[sprite.key] = x, y, _ = x + sprite.pose.x, y + sprite.pose.y, on_board
            if sprite.outline:
                box = sprite.outline.box
                at = box.centre.moved(x, y)
                spots[sprite.key] = Spot(
                    Vector(round(at.x), round(at.y)), round(min(box.width, box.height) / 2), on_board
                )
    return spots


def things_at(point: tuple[float, float], spots: Mapping[Anchor, Spot]) -> list[Anchor]:
    """The nearest first."""
    reach = {key: dist(point, spot.at) / spot.radius for key, spot in spots.items() if spot.on_board and spot.radius}
    return sorted((key for key in reach if reach[key] <= NEAR), key=reach.__getitem__)
