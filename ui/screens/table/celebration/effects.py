"""Confetti, and pictures that spring into sight."""

import math
import random

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from lanternwood.ui.kit import art, theme

COLOURS = (*theme.SEAT_COLOURS, theme.GOLD)
SCRAPS = 150


def spring(progress: float) -> float:
    """From 0 to 1, and a little beyond on the way."""
    return QEasingCurve(QEasingCurve.Type.OutBack).valueForProgress(progress)


def draw_grown(painter: QPainter, picture: str, box: QRectF, size: float = 1, angle: float = 0) -> None:
    """Scaled and turned about its middle, from the one rendering that it has at rest."""
    if size > 0:
        ratio = art.sharpness(painter)
        painter.save()
        painter.translate(box.center())
        painter.rotate(angle)
        painter.scale(size, size)
        art.draw(painter, picture, box.translated(-box.center()), ratio)
        painter.restore()


def draw_scrap(painter: QPainter, at: QPointF, length: float, angle: float, colour: str) -> None:
    painter.save()
    painter.translate(at)
    painter.rotate(angle)
    painter.fillRect(QRectF(-length / 2, -length / 4, length, length / 2), QColor(colour))
    painter.restore()


class Confetti(QWidget):
    """Falls once through the whole screen, and leaves nothing lying on the words."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._fallen = 0.0
        self.hide()

    def fall(self, progress: float) -> None:
        self._fallen = progress
        self.setVisible(0 < progress < 1)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scatter, width, height = random.Random(1), self.width(), self.height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for _ in range(SCRAPS):
                across, above, phase = scatter.random(), scatter.uniform(0.03, 1), scatter.uniform(0, math.tau)
                down = self._fallen * scatter.uniform(2.1, 3) - above
                at = QPointF(width * (across + 0.015 * math.sin(phase + 9 * down)), height * down)
                draw_scrap(painter, at, height / 45, math.degrees(phase + 7 * down), scatter.choice(COLOURS))
