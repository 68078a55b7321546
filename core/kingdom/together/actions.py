"""Everything that a seat can do."""

from typing import TypeAlias

from lanternwood.core.game import Action
from lanternwood.core.kingdom.actions import Pass, Play, Spin
from lanternwood.core.kingdom.together.previews.roads import Place


class Travel(Action, frozen=True):
    """R4: along one road. The figure's own place means staying."""

    place: Place


class Leap(Action, frozen=True):
    """R11: by the Short way."""

    place: Place


class Face(Action, frozen=True):
    """R6: one of the city's two Challenges."""

    challenge: int


class Restore(Action, frozen=True):
    """R9: the city where the figure stands."""


class SpinAgain(Action, frozen=True):
    """R19: by the spinning wheel."""


RememberAction: TypeAlias = Travel | Leap | Face | Restore | Spin | Play | Pass | SpinAgain
