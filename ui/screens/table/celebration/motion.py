"""The words in which the celebration describes its show. Times are milliseconds at normal speed."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QEasingCurve

Curve = QEasingCurve.Type


@dataclass(frozen=True)
class Motion:
    ms: float
    show: Callable[[float], object]
    """Sets the items for a progress from 0 to 1. The last call always has 1, however much is skipped."""


def tween(
    ms: float, start: float, end: float, put: Callable[[float], object], curve: Curve = Curve.InOutQuad
) -> Motion:
    easing = QEasingCurve(curve)
    return Motion(ms, lambda progress: put(start + (end - start) * easing.valueForProgress(progress)))


def pause(ms: float) -> Motion:
    return Motion(ms, lambda _: None)


def together(*motions: Motion) -> Motion:
    longest = max((motion.ms for motion in motions), default=0)

    def show(progress: float) -> None:
        for motion in motions:
            motion.show(min(1.0, progress * longest / motion.ms) if motion.ms else 1.0)

    return Motion(longest, show)
