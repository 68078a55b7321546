"""The words in which a scene describes its animations. Times are milliseconds at normal speed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import pi, sin

from PySide6.QtCore import QEasingCurve, QPointF
from PySide6.QtWidgets import QGraphicsItem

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


NEXT_FRAME = pause(0)
"""What follows has a frame of its own, at any speed, so that the work of the two does not add up."""


def glide(item: QGraphicsItem, to: QPointF, ms: float = 350, arc: float = 0) -> Motion:
    """From where the item is now, rising by `arc` on the way."""
    start = item.pos()
    return tween(ms, 0, 1, lambda part: item.setPos(start + (to - start) * part - QPointF(0, arc * sin(pi * part))))


def walk(item: QGraphicsItem, path: Sequence[QPointF], ms_a_step: float = 150, hop: float = 8) -> Motion:
    """From where the item is now, with a hop to each point."""
    points = [item.pos(), *path]

    def show(progress: float) -> None:
        step, part = divmod(progress * len(path), 1)
        here, there = points[int(step)], points[min(int(step) + 1, len(path))]
        item.setPos(here + (there - here) * part - QPointF(0, hop * sin(pi * part)))

    return Motion(ms_a_step * len(path), show)


def fade(item: QGraphicsItem, to: float, ms: float = 250) -> Motion:
    return tween(ms, item.opacity(), to, item.setOpacity)


def grow(item: QGraphicsItem, to: float, ms: float = 250, curve: Curve = Curve.OutBack) -> Motion:
    return tween(ms, item.scale(), to, item.setScale, curve)


def turn(item: QGraphicsItem, to: float, ms: float = 400, curve: Curve = Curve.OutCubic) -> Motion:
    return tween(ms, item.rotation(), to, item.setRotation, curve)


def together(*motions: Motion) -> Motion:
    longest = max((motion.ms for motion in motions), default=0)

    def show(progress: float) -> None:
        for motion in motions:
            motion.show(min(1.0, progress * longest / motion.ms) if motion.ms else 1.0)

    return Motion(longest, show)
