"""Confetti, and pictures that spring into sight."""

import math
import random
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygonF, QRegion, QTransform
from PySide6.QtWidgets import QWidget

from lanternwood.ui.board.widget_art import LateArt
from lanternwood.ui.kit import art
from lanternwood.ui.model import palette

COLOURS = (*palette.SEAT_COLOURS, palette.GOLD)
SCRAPS = 150


def spring(progress: float) -> float:
    """From 0 to 1, and a little beyond on the way."""
    return QEasingCurve(QEasingCurve.Type.OutBack).valueForProgress(progress)


def draw_grown(
    painter: QPainter, source: LateArt, picture: str, box: QRectF, size: float = 1, angle: float = 0
) -> None:
    """Scaled and turned about its middle, from the one rendering that it has at rest. Size 0 only orders that."""
    if (pixels := source.fetch(picture, box, art.sharpness(painter))) and size > 0:
        painter.save()
        painter.translate(box.center())
        painter.rotate(angle)
        painter.scale(size, size)
        art.draw_pixmap(painter, pixels, art.fitted(picture, box.translated(-box.center())))
        painter.restore()


class Scrap(NamedTuple):
    outline: QPolygonF
    colour: str


def scrap(x: float, y: float, length: float, angle: float, colour: str) -> Scrap:
    turned = QTransform.fromTranslate(x, y).rotate(angle)
    return Scrap(turned.map(QPolygonF(QRectF(-length / 2, -length / 4, length, length / 2))), colour)


def draw_scraps(painter: QPainter, scraps: Iterable[Scrap]) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    for outline, colour in scraps:
        painter.setBrush(QColor(colour))
        painter.drawConvexPolygon(outline)


class Flight(NamedTuple):
    across: float
    above: float
    phase: float
    speed: float
    colour: str


@cache
def _flights() -> list[Flight]:
    scatter = random.Random(1)
    within = scatter.uniform
    return [
        Flight(within(0, 1), within(0.03, 1), within(0, math.tau), within(2.1, 3), scatter.choice(COLOURS))
        for _ in range(SCRAPS)
    ]


class Confetti(QWidget):
    """Falls once through the whole screen, and leaves nothing lying on the words."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._scraps: list[Scrap] = []
        self._covered = QRegion()

    def fall(self, progress: float) -> None:
        """Only the scraps' own places are painted again. Showing or hiding it would paint the whole screen."""
        before, self._covered = self._covered, QRegion()
        self._scraps = list(self._in_sight(progress)) if 0 < progress < 1 else []
        for outline, _ in self._scraps:
            self._covered += outline.boundingRect().toAlignedRect().adjusted(-1, -1, 1, 1)
        self.update(before + self._covered)

    def _in_sight(self, fallen: float) -> Iterator[Scrap]:
        width, height = self.width(), self.height()
        for across, above, phase, speed, colour in _flights():
            if -0.02 < (down := fallen * speed - above) < 1.02:
                x = width * (across + 0.015 * math.sin(phase + 9 * down))
                yield scrap(x, height * down, height / 45, math.degrees(phase + 7 * down), colour)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, self.devicePixelRatioF() < 2)
            draw_scraps(painter, self._scraps)
