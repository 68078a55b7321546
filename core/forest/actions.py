"""Everything that a seat can do."""

from typing import TypeAlias

from lanternwood.core.forest.board import Space, Tree
from lanternwood.core.game import Action


class Roll(Action, frozen=True):
    """F7."""


class Walk(Action, frozen=True):
    """F8: one leg. `View.path_of` gives its way."""

    die: int
    """The number on the die that it uses; under `total` movement, the sum of both."""
    to: Space


class Jump(Action, frozen=True):
    """Magic: to a blue space (F18) or to the gate (F19)."""

    to: Space


class Shuffle(Action, frozen=True):
    """Magic: shuffle the king's tiles (F20)."""


class Guess(Action, frozen=True):
    """F13: name a tree from the key."""

    tree: Tree


class PutBack(Action, frozen=True):
    """Cover the tree of a look (F12) or a wrong guess (F15), or the trees of a reminder (F21)."""


class EndTurn(Action, frozen=True):
    """Do without the guess (F13), or without magic when there is no leg to walk."""


ForestAction: TypeAlias = Roll | Walk | Jump | Shuffle | Guess | PutBack | EndTurn
