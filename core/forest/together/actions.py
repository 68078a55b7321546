"""Everything that a seat can do."""

from typing import TypeAlias

from lanternwood.core.forest.actions import Jump, Roll
from lanternwood.core.forest.board import Space
from lanternwood.core.forest.together.view import Charm
from lanternwood.core.game import Action


class Go(Action, frozen=True):
    """N4: by a shortest way. The mover's own space means staying."""

    to: Space


class Use(Action, frozen=True):
    """N16, N19."""

    charm: Charm


NightfallAction: TypeAlias = Roll | Go | Jump | Use
