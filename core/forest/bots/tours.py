"""The shortest walks past some trees and on to the key, and the turns that they take."""

from functools import lru_cache
from operator import add
from typing import TypeAlias

from msgspec import Struct

from lanternwood.core.boards import per_board
from lanternwood.core.forest.board import Board, Space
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
        return turns_to_key(self.board, self.movement, self.magic)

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


def after_stop(board: Board, unknown: Trees, space: Space) -> Trees:
    """F12."""
    tree = board.blue_spaces.get(space)
    return unknown if tree is None else unknown & ~(1 << tree)


def turns_by_doubts(pace: Pace, start: Space, unknown: Trees) -> list[float]:
    """The turns to the key, by the doubts that are left on arrival. The last is the straight way."""
    base, look, step = TURNS[pace.movement, pace.magic]
    firsts, onward = _tours(pace.board, unknown)
    away = list(map(pace.board.distances(start).__getitem__, firsts))
    turns = [base + look * looks + step * min(map(add, away, steps)) for looks, steps in enumerate(onward, 1)]
    return [*reversed(turns), pace.to_key[start]]


@lru_cache(maxsize=512)
def _tours(board: Board, unknown: Trees) -> tuple[tuple[Space, ...], tuple[tuple[int, ...], ...]]:
    """The blue spaces of these trees. Then for one look, two and so on, the fewest steps that begin at each."""
    trees = [tree for tree in board.tree_numbers if unknown >> tree & 1]
    subsets, steps, onward = _subsets(board, unknown), [0] * len(trees), []
    for looks in range(1, len(trees)):
        wanted = subsets & _sets_of_size(board)[looks]
        for place, tree in enumerate(trees):
            within, fewest = _sets_within(board)[tree], steps[place]
            while not within[fewest] & wanted:
                fewest += 1
            steps[place] = fewest
        onward.append(tuple(steps))
    return tuple(board.trees[tree].space for tree in trees), tuple(onward)


@per_board
def _sets_within(board: Board) -> list[list[TreeSets]]:
    """By first tree and steps, every set of trees that so long a walk to the key can visit (Held and Karp)."""
    spaces = [site.space for site in board.trees]
    within: list[list[TreeSets]] = [[] for _ in board.tree_numbers]
    everything = (1 << len(board.trees)) - 1
    without = [_subsets(board, everything ^ 1 << tree) for tree in board.tree_numbers]
    while not all(sets and sets[-1] >> everything for sets in within):
        steps = len(within[0])
        for first in board.tree_numbers:
            away = board.distances(spaces[first])
            rests = int(away[board.key] <= steps)  # the empty set: straight to the key
            for second in board.tree_numbers:
                if 0 < away[spaces[second]] <= steps:
                    rests |= within[second][steps - away[spaces[second]]]
            within[first].append((rests & without[first]) << (1 << first))
    return within


def _subsets(board: Board, trees: Trees) -> TreeSets:
    sets = 1
    for tree in board.tree_numbers:
        if trees >> tree & 1:
            sets |= sets << (1 << tree)
    return sets


@per_board
def _sets_of_size(board: Board) -> list[TreeSets]:
    sized = [1]
    for tree in board.tree_numbers:
        sized = [same | smaller << (1 << tree) for same, smaller in zip([*sized, 0], [0, *sized], strict=True)]
    return sized
