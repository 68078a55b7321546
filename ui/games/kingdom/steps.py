"""How far a player has got towards an answer. None of this leaves the screen."""

from dataclasses import dataclass
from enum import Enum, auto

from lanternwood.core.kingdom.actions import KingdomAction
from lanternwood.core.kingdom.components import Memory


class Substep(Enum):
    DISCARDS = auto()
    CHANGE_CARDS = auto()


@dataclass(frozen=True)
class LiftedCard:
    index: int
    """In the hand."""
    targets: tuple[KingdomAction, ...] = ()
    """As much of its aim as has been chosen."""
    gift: Memory | None = None
    """What the Shaman is to give away."""


@dataclass(frozen=True)
class LiftedTile:
    memory: Memory


@dataclass(frozen=True)
class Gift:
    """What the Shaman is to give away, if his card has been played already."""

    memory: Memory
