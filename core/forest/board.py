"""The things in the box: the treasures, and the board with the ways across it."""

import math
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum, auto
from functools import cache, cached_property
from importlib.resources import files
from itertools import chain, islice
from typing import TypeAlias

import msgspec
from msgspec import Struct

from lanternwood.core.boards import BaseBoard, per_board, steps_from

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


VILLAGE, CASTLE = "village", "castle"
"""The two landmarks without a tree."""
LANDMARKS = (
    *("beehive", "signpost", "well", "toadstools", "pond", "cave", "stones"),
    *("campfire", "hedgehog", "tower", "deer", "woodpile", "mill"),
)
FEWEST_TREES, MOST_SPACES, MOST_LINKS, LONGEST_SIDE = 3, 500, 6, 10_000
LONGEST_LEG = 6


class TreeSite(Struct, frozen=True):
    space: Space
    """The blue space beside it."""
    at: Point
    landmark: str
    landmark_at: Point | None = None
    """The middle of the landmark in the picture. None if that is where the tree stands."""


class Board(BaseBoard, frozen=True):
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

    @cached_property
    def tree_numbers(self) -> range:
        return range(len(self.trees))

    @cached_property
    def treasures(self) -> tuple[Treasure, ...]:
        """F1: one for each tree."""
        return tuple(Treasure)[: len(self.trees)]

    @cached_property
    def blue_spaces(self) -> Mapping[Space, Tree]:
        """The tree beside each blue space."""
        return {site.space: tree for tree, site in enumerate(self.trees)}

    @per_board
    def nearest_landmark(self, space: Space) -> str:
        """A tree's `landmark`, `VILLAGE` or `CASTLE`: the nearest in the picture, whichever way the paths run."""
        if space in self.blue_spaces:  # it goes by its own tree, even where another's landmark stands closer
            return self.trees[self.blue_spaces[space]].landmark
        places = [(site.landmark_at or site.at, site.landmark) for site in self.trees]
        places += [
            (self.village_at or self.spaces[self.star], VILLAGE),
            (self.castle_at or self.spaces[self.key], CASTLE),
        ]
        return min(places, key=lambda place: math.dist(place[0], self.spaces[space]))[1]

    @per_board
    def neighbours(self, space: Space) -> tuple[Space, ...]:
        return tuple(sorted(b if a == space else a for a, b in self.links if space in (a, b)))

    @per_board
    def distances(self, start: Space) -> tuple[int, ...]:
        """By space, the fewest steps to it."""
        steps = steps_from(start, self.neighbours)
        return tuple(steps[space] for space in range(len(self.spaces)))

    @per_board
    def way(self, start: Space, end: Space) -> Path:
        """A shortest one."""
        path, left = [start], self.distances(end)
        while path[-1] != end:
            path.append(min(self.neighbours(path[-1]), key=left.__getitem__))
        return tuple(path)

    @per_board
    def leg_paths(self, start: Space, die: int, exact: bool) -> Mapping[Space, Path]:
        """Where a leg of exactly `die` steps, or else of 1 up to `die`, can end, and a shortest way there (F8)."""
        paths: dict[Space, Path] = {}
        for steps, walks in zip(range(1, die + 1), self._walks(start), strict=False):
            for path in walks if steps == die or not exact else ():
                paths.setdefault(path[-1], path)
        return dict(sorted(paths.items()))

    def _walks(self, start: Space) -> Iterator[Iterable[Path]]:
        """Of one step, two and so on. F9: any branch, but never straight back. A walk into a dead end drops out."""
        walks: Iterable[Path] = [(start,)]
        while True:
            longer: dict[Path, Path] = {}  # one for each last step, or their number would grow exponentially
            for walk in walks:
                for onward in self.neighbours(walk[-1]):
                    if onward not in walk[-2:]:
                        longer.setdefault((walk[-1], onward), (*walk, onward))
            yield (walks := longer.values())

    def faults(self) -> Iterator[str]:
        yield from self._faults_of_places()
        yield from self._faults_of_paths()

    def _faults_of_places(self) -> Iterator[str]:
        if not all(1 <= side <= LONGEST_SIDE for side in self.size):
            yield f"size: each side must be from 1 to {LONGEST_SIDE}"
        if len(self.spaces) > MOST_SPACES:
            yield f"spaces: there can be {MOST_SPACES} at most"
        if not FEWEST_TREES <= len(self.trees) <= len(Treasure):
            yield f"trees: there must be from {FEWEST_TREES} to {len(Treasure)}"
        points = {"village_at": self.village_at, "castle_at": self.castle_at}
        points |= {f"spaces[{space}]": point for space, point in enumerate(self.spaces)}
        special = {"star": self.star, "gate": self.gate, "key": self.key}
        for tree, site in enumerate(self.trees):
            points |= {f"trees[{tree}].at": site.at, f"trees[{tree}].landmark_at": site.landmark_at}
            special[f"trees[{tree}].space"] = site.space
            if site.landmark not in set(LANDMARKS) - {other.landmark for other in self.trees[:tree]}:
                yield f"trees[{tree}].landmark: it is unknown, or another tree's"
        for place, point in points.items():
            if point and not (0 <= point[0] <= self.size[0] and 0 <= point[1] <= self.size[1]):
                yield f"{place}: it lies off the board"
        free = set(range(len(self.spaces)))
        for place, space in chain(special.items(), ((f"bridges[{n}]", at) for n, at in enumerate(self.bridges))):
            if space not in free:
                yield f"{place}: that space does not exist, or is something else already"
            free.discard(space)

    def _faults_of_paths(self) -> Iterator[str]:
        """F5."""
        spaces, links = range(len(self.spaces)), set[frozenset[Space]]()
        for number, (one, other) in enumerate(self.links):
            if one == other or one not in spaces or other not in spaces or frozenset((one, other)) in links:
                yield f"links[{number}]: it must join two spaces that no other link joins"
            links.add(frozenset((one, other)))
        for space, count in Counter(chain(*links)).items():
            if count > MOST_LINKS:
                yield f"spaces[{space}]: more than {MOST_LINKS} paths meet here"
        for space in sorted(set(spaces) - steps_from(self.star, self.neighbours).keys()):
            yield f"spaces[{space}]: no path leads here from the star"
        if len(links) < len(spaces):
            yield "links: the paths must form a ring somewhere, or a leg could run out of steps"
        for space in spaces:
            if any(walk[-1] == space for walks in islice(self._walks(space), LONGEST_LEG) for walk in walks):
                yield f"spaces[{space}]: a ring must have more than {LONGEST_LEG} spaces"


@cache
def board() -> Board:
    """The built-in one."""
    text = files("lanternwood.resources").joinpath("forest/board.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text), Board)
