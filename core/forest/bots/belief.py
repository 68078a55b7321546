"""What a seat makes of the secrets, from what it remembers and what its rivals give away."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from lanternwood.core.forest.board import Tree
from lanternwood.core.forest.bots.memory import Memory
from lanternwood.core.forest.bots.rivals import Rivals, needed
from lanternwood.core.forest.bots.tours import Trees
from lanternwood.core.forest.view import View
from lanternwood.core.game import Seat

UNLIKELY = 0.25
"""When the next tile wins, a tree with less suspicion than this is not worth a look."""


class Belief(Struct, frozen=True):
    odds: Mapping[Tree, float]
    """For each tree that may hide the king's treasure, the chance that it does."""
    unknown: Trees
    """The trees that are worth a look."""
    found: bool
    """Whether the seat knows which tree it is."""
    shown_to_all: Trees = 0
    """F14."""
    running: frozenset[Seat] = frozenset()
    """The rivals that have left off searching."""

    def unseen_by(self, view: View, seat: Seat) -> Trees:
        return as_bits(tree for tree in view.board.tree_numbers if seat not in view.looked[tree]) & ~self.shown_to_all


def believe(view: View, memory: Memory, rivals: Rivals) -> Belief:
    suspicion = rivals.suspicion(view)
    weights = {tree: suspicion[tree] for tree in memory.suspects(view.board, view.wanted)}
    unknown = memory.unknown(view.board)
    if all(needed(view, seat) == 1 for seat in range(len(view.movers))):
        least = UNLIKELY * min(max(weights.values()), 1.0)
        unknown = [tree for tree in unknown if weights.get(tree, 0.0) >= least]
    won = {tile for tiles in view.won for tile in tiles}
    total = sum(weights.values())
    return Belief(
        odds={tree: weight / total for tree, weight in weights.items()},
        unknown=as_bits(unknown),
        found=len(weights) == 1,
        shown_to_all=as_bits(tree for tree, treasure in memory.hides.items() if treasure in won),
        running=rivals.running(view),
    )


def as_bits(trees: Iterable[Tree]) -> Trees:
    return sum(1 << tree for tree in trees)
