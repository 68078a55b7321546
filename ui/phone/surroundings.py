"""What phones take from the computer that hosts them."""

from collections.abc import Callable
from dataclasses import dataclass, field

from lanternwood.net.signals import Signal
from lanternwood.ui.model.tally import NightTally


@dataclass(frozen=True)
class Surroundings:
    time_scale: Callable[[], float] = lambda: 0
    """The table's speed: what to multiply a beat's length by."""
    bot_pause: Callable[[], float] = lambda: 0
    tally: Callable[[], NightTally | None] = lambda: None
    skipped: Signal[[]] = field(default_factory=Signal)
    """The big screen has jumped to the present."""
