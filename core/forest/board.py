"""The things in the box: the treasures, and the board with the ways across it."""

import math
import tomllib
from collections.abc import Mapping
from enum import StrEnum, auto
from functools import cache
from importlib.resources import files
from typing import TypeAlias

import msgspec
from msgspec import Struct

Space: TypeAlias = int
"""An index into `Board.spaces`."""
Tree: TypeAlias = int
"""An index into `Board.trees`."""
Path: TypeAlias = tuple[Space, ...]
"""The space where a leg begins, then each space stepped on."""
Point: TypeAlias = tuple[float, float]


class Treasure(StrEnum):
    """F2. The value also names the treasure's picture."""

    SPINDLE = auto()
    BRICK_HOUSE = auto()
    BOOTS = auto()
    BELT = auto()
    BEANS = auto()
    COTTAGE = auto()
    SPINNING_WHEEL = auto()
    MIRROR = auto()
    HOOD = auto()
    GOLDEN_BALL = auto()
    HAIR = auto()
    SLIPPER = auto()
    CROWN = auto()


TREES = range(len(Treasure))  # F1
VILLAGE, CASTLE = "village", "castle"
"""The two landmarks without a tree."""


class TreeSite(Struct, frozen=True):
    space: Space
    """The blue space beside it."""
    at: Point
    landmark: str
    landmark_at: Point | None = None
    """The middle of the landmark in the picture. None if that is where the tree stands."""


class Board(Struct, frozen=True):
    size: Point
    star: Space
    gate: Space
    key: Space
    spaces: tuple[Point, ...]
    links: tuple[tuple[Space, Space], ...]
    bridges: tuple[Space, ...]
    trees: tuple[TreeSite, ...]
    village_at: Point | None = None
    castle_at: Point | None = None


@cache
def board() -> Board:
    text = files("lanternwood.resources").joinpath("forest/board.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text), Board)


@cache
def blue_spaces() -> Mapping[Space, Tree]:
    """The tree beside each blue space."""
    return {site.space: tree for tree, site in enumerate(board().trees)}


@cache
def nearest_landmark(space: Space) -> str:
    """A tree's `landmark`, `VILLAGE` or `CASTLE`: the nearest in the picture, whichever way the paths run."""
    ways = board()
    if space in blue_spaces():  # it goes by its own tree, even where another's landmark stands closer
        return ways.trees[blue_spaces()[space]].landmark
    places = [(site.landmark_at or site.at, site.landmark) for site in ways.trees]
    places += [(ways.village_at or ways.spaces[ways.star], VILLAGE), (ways.castle_at or ways.spaces[ways.key], CASTLE)]
    return min(places, key=lambda place: math.dist(place[0], ways.spaces[space]))[1]


@cache
def neighbours(space: Space) -> tuple[Space, ...]:
    return tuple(sorted(b if a == space else a for a, b in board().links if space in (a, b)))


@cache
def distances(start: Space) -> tuple[int, ...]:
    """By space, the fewest steps to it."""
    steps = {start: 0}
    queue = [start]
    for space in queue:
        for onward in neighbours(space):
            if onward not in steps:
                steps[onward] = steps[space] + 1
                queue.append(onward)
    return tuple(steps[space] for space in range(len(board().spaces)))


@cache
def leg_paths(start: Space, die: int, exact: bool) -> Mapping[Space, Path]:
    """Where a leg of exactly `die` steps, or else of 1 up to `die`, can end, and a shortest way there (F8)."""
    paths: dict[Space, Path] = {}
    for steps in range(die if exact else 1, die + 1):
        for path in _walks(start, steps):
            paths.setdefault(path[-1], path)
    return dict(sorted(paths.items()))


def _walks(start: Space, steps: int) -> list[Path]:
    """F9: any branch, but never straight back. A walk into a dead end drops out."""
    walks: list[Path] = [(start,)]
    for _ in range(steps):
        walks = [(*walk, onward) for walk in walks for onward in neighbours(walk[-1]) if onward not in walk[-2:]]
    return walks
