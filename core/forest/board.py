"""The things in the box: the treasures, and the board with the ways across it."""

import math
import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum, auto
from functools import cache, cached_property
from importlib.resources import files
from itertools import chain, filterfalse, islice
from typing import TypeAlias

from msgspec import Struct

from lanternwood.core.boards import BaseBoard, Fault, name_faults, outside, per_board, steps_from
from lanternwood.core.forest.overlaps import HEIGHT, WIDTH, overlaps
from lanternwood.core.plane import Point as Point
from lanternwood.core.plane import along_curve
from lanternwood.core.problems import phrase

Space: TypeAlias = int
"""An index into `Board.spaces`."""
Tree: TypeAlias = int
"""An index into `Board.trees`."""
Path: TypeAlias = tuple[Space, ...]
"""The space where a leg begins, then each space stepped on."""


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
LIMITS = {"spaces": 400, "links": 600, "river": 40, "trees": len(Treasure)}
FEWEST_TREES, MOST_LINKS = 7, 4
BEYOND = 200
"""How far off the board the river may run."""
ON_THE_RIVER = 24
LONGEST_LEG = 6


class Season(StrEnum):
    SUMMER = auto()
    AUTUMN = auto()
    WINTER = auto()


class TreeSite(Struct, frozen=True, forbid_unknown_fields=True):
    space: Space
    """The blue space beside it."""
    at: Point
    landmark: str
    landmark_at: Point


class Board(BaseBoard, frozen=True):
    game = "forest"
    size = WIDTH, HEIGHT

    star: Space
    gate: Space
    key: Space
    spaces: tuple[Point, ...]
    links: tuple[tuple[Space, Space], ...]
    trees: tuple[TreeSite, ...]
    village_at: Point
    castle_at: Point
    dice_at: Point
    river: tuple[Point, ...] = ()
    """It curves through these."""
    season: Season = Season.SUMMER

    @cached_property
    def points(self) -> tuple[complex, ...]:
        """By space."""
        return tuple(complex(*point) for point in self.spaces)

    @cached_property
    def water(self) -> Sequence[complex]:
        """All along the river."""
        return along_curve([complex(*point) for point in self.river], 16)

    @cached_property
    def bridges(self) -> tuple[Space, ...]:
        wet = (any(abs(point - drop) < ON_THE_RIVER for drop in self.water) for point in self.points)
        return tuple(space for space, is_wet in enumerate(wet) if is_wet)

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

    def most_to_win(self, seats: int) -> int:
        """With more treasures to win, the tiles could run out."""
        return (len(self.trees) - 1) // seats + 1

    @per_board
    def nearest_landmark(self, space: Space) -> str:
        """A tree's `landmark`, `VILLAGE` or `CASTLE`: the nearest in the picture, whichever way the paths run."""
        if space in self.blue_spaces:  # it goes by its own tree, even where another's landmark stands closer
            return self.trees[self.blue_spaces[space]].landmark
        places = [(site.landmark_at, site.landmark) for site in self.trees]
        places += [(self.village_at, VILLAGE), (self.castle_at, CASTLE)]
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

    def malformations(self) -> Iterator[Fault]:
        yield from name_faults("name", self.name)
        for place, most in LIMITS.items():
            yield from outside(place, len(getattr(self, place)), 0, most)
        points = {"village_at": self.village_at, "castle_at": self.castle_at, "dice_at": self.dice_at}
        points |= {f"spaces[{space}]": point for space, point in enumerate(self.spaces)}
        special = {"star": self.star, "gate": self.gate, "key": self.key}
        for tree, site in enumerate(self.trees):
            points |= {f"trees[{tree}].at": site.at, f"trees[{tree}].landmark_at": site.landmark_at}
            special[f"trees[{tree}].space"] = site.space
            if site.landmark not in (
                free := [it for it in LANDMARKS if all(it != t.landmark for t in self.trees[:tree])]
            ):
                yield Fault(
                    f"trees[{tree}].landmark", phrase("It must be one of these: $known."), {"known": ", ".join(free)}
                )
        places = [(place, point, 0) for place, point in points.items()]
        for place, (x, y), beyond in places + [(f"river[{n}]", at, BEYOND) for n, at in enumerate(self.river)]:
            if not (-beyond <= x <= WIDTH + beyond and -beyond <= y <= HEIGHT + beyond):
                yield Fault(place, phrase("This lies off the board."))
        spaces, links = set(range(len(self.spaces))), set[frozenset[Space]]()
        for number, (one, other) in enumerate(self.links):
            if one == other or not spaces >= {one, other} or frozenset((one, other)) in links:
                yield Fault(f"links[{number}]", phrase("A link must join two spaces that no other link joins."))
            links.add(frozenset((one, other)))
        for place, space in special.items():
            if space not in spaces:
                yield Fault(place, phrase("That space does not exist, or is something else already."))
            spaces.discard(space)

    def faults(self) -> Iterator[Fault]:
        """F5."""
        if len(self.trees) < FEWEST_TREES:
            yield Fault("trees", phrase("A forest needs $least trees or more."), {"least": FEWEST_TREES})
        yield from self._out_of_reach()
        spaces = range(len(self.spaces))
        if crowded := [space for space in spaces if len(self.neighbours(space)) > MOST_LINKS]:
            yield from (self._fault(space, phrase("Too many paths meet here.")) for space in crowded)
            return
        if len(self.links) < len(spaces):
            yield Fault("links", phrase("The paths must make a ring somewhere."))
        marked: set[Space] = set()
        for space in filterfalse(marked.__contains__, spaces):
            walks = chain.from_iterable(islice(self._walks(space), LONGEST_LEG))
            if ring := next((walk for walk in walks if walk[-1] == space), None):
                marked.update(ring)
                yield self._fault(space, phrase("This ring is too small. It needs seven spaces or more."))

    def _out_of_reach(self) -> Iterator[Fault]:
        """Each tree, the key, and one space of every other part that is cut off."""
        reached = set(steps_from(self.star, self.neighbours))
        goals = {site.space: phrase("No path leads to this tree.") for site in self.trees}
        goals[self.key] = phrase("No path leads to the key.")
        for space in (lost := [space for space in goals if space not in reached]):
            yield self._fault(space, goals[space])
        for space in (*lost, *range(len(self.spaces))):
            if space not in reached:
                reached.update(steps_from(space, self.neighbours))
                yield from () if space in goals else [self._fault(space, phrase("No path leads to this space."))]

    def _fault(self, space: Space, text: str) -> Fault:
        return Fault(f"spaces[{space}]", text, at=self.spaces[space])

    def blemishes(self) -> Iterator[Fault]:
        return overlaps(
            self.points, self.links, [complex(*site.at) for site in self.trees], self.castle_at, self.dice_at
        )

    def file_lines(self) -> Iterator[str]:
        def pair(numbers: tuple[float, float]) -> str:
            return "[{:g}, {:g}]".format(*numbers)

        def rows(name: str, pairs: Sequence[tuple[float, float]]) -> Iterator[str]:
            yield f"{name} = ["
            for first in range(0, len(pairs), 10):
                yield f"  {', '.join(map(pair, pairs[first : first + 10]))},  # from {first}"
            yield "]"

        yield f'season = "{self.season}"  # {", ".join(Season)}'
        yield f"\n# A place is [across, down], from [0, 0] at the top left to [{WIDTH}, {HEIGHT}]."
        yield from (f"{name} = {pair(getattr(self, name))}" for name in ("village_at", "castle_at", "dice_at"))
        yield from rows("river", self.river)
        yield "\n# A space's number is its place in this list, from 0. A link is a path between two spaces."
        yield from rows("spaces", self.spaces)
        yield from rows("links", self.links)
        yield from (f"{name} = {getattr(self, name)}" for name in ("star", "gate", "key"))
        yield "\ntrees = ["
        for site in self.trees:
            landmark = f'landmark = "{site.landmark}", landmark_at = {pair(site.landmark_at)}'
            yield f"  {{ space = {site.space}, at = {pair(site.at)}, {landmark} }},"
        yield "]"


@cache
def board() -> Board:
    """The built-in one."""
    table = tomllib.loads(files("lanternwood.resources").joinpath("forest/board.toml").read_text(encoding="utf-8"))
    del table["format"], table["game"]
    return Board.from_file(table)
