"""The shortest walks past some trees and on to the key, and the turns that they take."""

from functools import cache, lru_cache
from operator import add
from typing import TypeAlias

from msgspec import Struct

from lanternwood.core.forest.board import Space
from lanternwood.core.forest.bots.routes import turns_to_key
from lanternwood.core.forest.view import Movement, Options

Trees: TypeAlias = int
"""A set of trees, as one bit for each."""
TreeSets: TypeAlias = int
"""A set of `Trees`, as one bit for each of them, so that one operation serves them all."""

TURNS = {
    (Movement.PRINTED, True): (0.91, 0.345, 0.108),
    (Movement.PRINTED, False): (0.74, 0.286, 0.126),
    (Movement.EXACT, True): (2.41, 0.490, 0.114),
    (Movement.EXACT, False): (2.07, 0.447, 0.138),
    (Movement.TOTAL, True): (1.48, 0.751, 0.074),
    (Movement.TOTAL, False): (1.28, 0.693, 0.097),
}
"""By movement and magic, the turns of a tour: so many in any case, so many a look, and so many a step.

Fitted by least squares to the best play of a lone mover, which they miss by 0.1 to 0.3 turns.
"""


class Pace(Struct, frozen=True):
    """What decides how quickly a mover gets about."""

    board: Board
    movement: Movement
    magic: bool
    sending_home: bool

    @property
    def to_key(self) -> tuple[float, ...]:
        return turns_to_key(self.movement, self.magic)

    @property
    def look(self) -> float:
        """The turns that one more look adds to a way through the forest."""
        _, look, step = TURNS[self.movement, self.magic]
        return look + 2.3 * step

    @property
    def variance(self) -> float:
        """What each turn on the way adds to the variance of its arrival."""
        return 0.4 + 0.3 * self.sending_home + 0.3 * (self.movement is Movement.EXACT)


def pace_of(options: Options) -> Pace:
    return Pace(options.board, options.movement, options.magic, options.sending_home)


def doubts_of(unknown: Trees) -> int:
    """The looks that it takes to know every tree: the last one hides what is left."""
    return max(unknown.bit_count() - 1, 0)


def after_stop(unknown: Trees, space: Space) -> Trees:
    """F12."""
    tree = FBOARD.blue_spaces.get(space)
    return unknown if tree is None else unknown & ~(1 << tree)


def turns_by_doubts(pace: Pace, start: Space, unknown: Trees) -> list[float]:
    """The turns to the key, by the doubts that are left on arrival. The last is the straight way."""
    base, look, step = TURNS[pace.movement, pace.magic]
    firsts, onward = _tours(unknown)
    away = list(map(FBOARD.distances(start).__getitem__, firsts))
    turns = [base + look * looks + step * min(map(add, away, steps)) for looks, steps in enumerate(onward, 1)]
    return [*reversed(turns), pace.to_key[start]]


@lru_cache(maxsize=512)
def _tours(unknown: Trees) -> tuple[tuple[Space, ...], tuple[tuple[int, ...], ...]]:
    """The blue spaces of these trees. Then for one look, two and so on, the fewest steps that begin at each."""
    trees = [tree for tree in FBOARD.tree_numbers if unknown >> tree & 1]
    subsets, steps, onward = _subsets(unknown), [0] * len(trees), []
    for looks in range(1, len(trees)):
        wanted = subsets & _sets_of_size()[looks]
        for place, tree in enumerate(trees):
            within, fewest = _sets_within()[tree], steps[place]
            while not within[fewest] & wanted:
                fewest += 1
            steps[place] = fewest
        onward.append(tuple(steps))
    return tuple(FBOARD.trees[tree].space for tree in trees), tuple(onward)


@cache
def _sets_within() -> list[list[TreeSets]]:
    """By first tree and steps, every set of trees that so long a walk to the key can visit (Held and Karp)."""
    spaces = [site.space for site in FBOARD.trees]
    within: list[list[TreeSets]] = [[] for _ in FBOARD.tree_numbers]
    everything = (1 << len(FBOARD.trees)) - 1
    without = [_subsets(everything ^ 1 << tree) for tree in FBOARD.tree_numbers]
    while not all(sets and sets[-1] >> everything for sets in within):
        steps = len(within[0])
        for first in FBOARD.tree_numbers:
            away = FBOARD.distances(spaces[first])
            rests = int(away[FBOARD.key] <= steps)  # the empty set: straight to the key
            for second in FBOARD.tree_numbers:
                if 0 < away[spaces[second]] <= steps:
                    rests |= within[second][steps - away[spaces[second]]]
            within[first].append((rests & without[first]) << (1 << first))
    return within


def _subsets(trees: Trees) -> TreeSets:
    sets = 1
    for tree in FBOARD.tree_numbers:
        if trees >> tree & 1:
            sets |= sets << (1 << tree)
    return sets


@cache
def _sets_of_size() -> list[TreeSets]:
    sized = [1]
    for tree in FBOARD.tree_numbers:
        sized = [same | smaller << (1 << tree) for same, smaller in zip([*sized, 0], [0, *sized], strict=True)]
    return sized
