"""The steps on the way to an answer: see `Choice.step`."""

from dataclasses import dataclass

from lanternwood.core.forest.board import Space, Tree


@dataclass(frozen=True)
class EndingAt:
    """Picking between the routes to one space."""

    end: Space


@dataclass(frozen=True)
class WithDie:
    """Walking leg by leg, with this die first."""

    face: int


@dataclass(frozen=True)
class WithMagic:
    """Doing without the walk."""


@dataclass(frozen=True)
class Rethinking:
    """Keeping a route from going on after a look."""


@dataclass(frozen=True)
class Naming:
    """Pointing at a tree, before saying “Yes”."""

    tree: Tree
