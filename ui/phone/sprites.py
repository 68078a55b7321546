"""Diagrams and beats in the form that a page gets, and where on them a finger can land."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import dist

import msgspec

from lanternwood.ui.model.beats import Track
from lanternwood.ui.model.diagram import BOARD, FOREGROUND, Diagram, Sprite
from lanternwood.ui.model.geometry import Vector
from lanternwood.ui.model.prompts import Anchor
from lanternwood.ui.phone.messages import Spot

NEAR = 1.3
"""A tap explains a thing up to this many of its radii away."""


def key_of(anchor: Anchor | None) -> str:
    return " ".join(map(format, anchor or ()))


@lru_cache(maxsize=1024)
def plain_sprite(sprite: Sprite) -> object:
    return key_of(sprite.parent), _plain(sprite.pose), _plain(sprite.shapes)


def plain_track(track: Track) -> object:
    route = track.route and [*map(key_of, track.route)]
    return key_of(track.key), _plain(track.poses), _plain(track.looks), route


def _plain(value: object) -> object:
    return _rounded(msgspec.to_builtins(value))


def _rounded(value: object) -> object:
    """All of a float's digits would take half of a message."""
    if isinstance(value, float):
        return round(value, 2)
    if isinstance(value, list | tuple):
        return [*map(_rounded, value)]
    return {name: _rounded(part) for name, part in value.items()} if isinstance(value, dict) else value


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


def labels_of(diagram: Diagram) -> dict[str, str]:
    pieces = (sprite.key for sprite in diagram.sprites if sprite.shapes and sprite.outline)
    return {key_of(key): about for key in pieces if (about := diagram.explain(key))}
