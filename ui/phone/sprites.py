"""Diagrams and beats in the form that a page gets."""

from functools import lru_cache

import msgspec

from lanternwood.ui.model.beats import Track
from lanternwood.ui.model.diagram import Diagram, Sprite
from lanternwood.ui.model.prompts import Anchor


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


def labels_of(diagram: Diagram) -> dict[str, str]:
    pieces = (sprite.key for sprite in diagram.sprites if sprite.shapes and sprite.outline)
    return {key_of(key): about for key in pieces if (about := diagram.explain(key))}
