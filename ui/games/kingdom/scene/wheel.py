"""The spinner. It shows only what counts: one colour's numbers in a fight, or where it sends the Wizard."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath
from PySide6.QtWidgets import QGraphicsItem

from lanternwood.core.kingdom.components import Box, Colour
from lanternwood.ui.board.cached_item import CachedItem
from lanternwood.ui.board.motion import Motion, turn
from lanternwood.ui.board.picture import Picture
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.fight_report import FightReport
from lanternwood.ui.games.kingdom.layout import angle_of
from lanternwood.ui.games.kingdom.scene import faces
from lanternwood.ui.games.kingdom.scene.shapes import around, disc, square
from lanternwood.ui.kit import art
from lanternwood.ui.kit.pens import line
from lanternwood.ui.model import palette

RADIUS = 122
WINNING = "#a9dc8e"


class Wheel(CachedItem):
    def __init__(self, parent: QGraphicsItem, at: QPointF) -> None:
        super().__init__(around(2 * RADIUS + 26), parent, at, lingers=True)
        self._arrow = Picture(names.ARROW, 120, parent=self)

    def shape(self) -> QPainterPath:
        return disc(QPointF(), RADIUS + 4)

    def show_fight(self, report: FightReport) -> None:
        self.depict(_paint_numbers, report.colour, report.wedges, report.winning, report.spun)
        self._rest(report.spun)

    def show_cities(self, board: Box, segment: int | None) -> None:
        self.depict(_paint_cities, board, segment)
        self._rest(segment)

    def spin(self, segment: int, ms: float) -> Motion:
        return turn(self._arrow, 3 * 360 + angle_of(segment), ms)

    def _rest(self, segment: int | None) -> None:
        self._arrow.setRotation(angle_of(1) / 2 if segment is None else angle_of(segment))


def _place(segment: int, distance: float) -> QPointF:
    return QPointF(*layout.towards(angle_of(segment), distance))


def _wedge(segment: int) -> QPainterPath:
    path = QPainterPath()
    path.arcTo(around(2 * RADIUS - 12), 90 - angle_of(segment) - angle_of(1) / 2, angle_of(1))
    path.closeSubpath()
    return path


def _paint_numbers(
    painter: QPainter, area: QRectF, colour: Colour, numbers: Sequence[int], winning: Sequence[int], spun: int | None
) -> None:
    art.draw(painter, names.SPINNER, around(2 * RADIUS + 7))
    for segment in winning:
        painter.fillPath(_wedge(segment), QColor(WINNING))
        painter.strokePath(_wedge(segment), line(palette.PINE, 1.5))
    if spun is not None:
        painter.strokePath(_wedge(spun), line(palette.INK, 8))
        painter.strokePath(_wedge(spun), line(palette.GOLD, 4.5))
    for segment, number in enumerate(numbers):
        faces.number(painter, square(_place(segment, 83), 52 if segment == spun else 44), colour, str(number))
    for segment in winning:
        art.draw(painter, "table/yes", square(_place(segment, RADIUS - 1), 24))


def _paint_cities(painter: QPainter, area: QRectF, board: Box, spun: int | None) -> None:
    art.draw(painter, names.SPINNER, around(2 * RADIUS + 7))
    if spun is not None:
        painter.fillPath(_wedge(spun), QColor("#b996dd"))
    for index, segment in enumerate(board.spinner):
        art.draw(painter, names.arms(segment.city), square(_place(index, 84), 52))
