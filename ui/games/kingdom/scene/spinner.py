"""The spinner: three numbers and a place for the Wizard on each segment."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem

from lanternwood.core.kingdom.components import Colour, box
from lanternwood.ui.board.cached_item import CachedItem
from lanternwood.ui.board.motion import Motion, turn
from lanternwood.ui.board.scene import Hotspot, Picture
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.layout import angle_of
from lanternwood.ui.games.kingdom.scene import faces
from lanternwood.ui.games.kingdom.scene.shapes import around, disc, square
from lanternwood.ui.kit import art, theme
from lanternwood.ui.model.translation import tr

RADIUS = 121


class Spinner(CachedItem):
    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(around(2 * RADIUS + 22), parent, QPointF(*layout.SPINNER))
        self._light = CachedItem(self.box, self)
        self._arrow = Picture(names.ARROW, 104, parent=self)
        self._arrow.setRotation(angle_of(0) + 180 / len(box().spinner))
        self.numbers = {
            (segment, colour): Hotspot(disc(place_of(segment, colour), 19), self)
            for segment in range(len(box().spinner))
            for colour in Colour
        }
        self.depict(_paint_wheel)

    def shape(self) -> QPainterPath:
        return disc(QPointF(), RADIUS + 11)

    def rest(self, segment: int | None, colour: Colour | None) -> None:
        """Light up where the arrow stopped, and the number that counts or else the coat of arms."""
        self.setToolTip(
            tr("The spinner. In a fight, one of its three numbers counts. After a turn, it sends the Wizard to a city.")
        )
        if segment is None:
            self._light.hide()
        else:
            self._arrow.setRotation(angle_of(segment))
            self._light.depict(_paint_light, segment, colour)

    def spin(self, segment: int, ms: float) -> Motion:
        self._light.hide()
        self._arrow.setRotation(self._arrow.rotation() % 360)
        return turn(self._arrow, 3 * 360 + angle_of(segment), ms)


def place_of(segment: int, colour: Colour | None) -> QPointF:
    return QPointF(*layout.number_place(segment, colour))


def _paint_wheel(painter: QPainter, area: QRectF) -> None:
    art.draw(painter, names.SPINNER, around(2 * RADIUS + 7))
    for segment in range(len(box().spinner)):
        _paint_segment(painter, segment)


def _paint_segment(painter: QPainter, index: int) -> None:
    segment = box().spinner[index]
    for colour, amount in segment.numbers.items():
        faces.number(painter, square(place_of(index, colour), 29), colour, str(amount))
    art.draw(painter, names.arms(segment.city), square(place_of(index, None), 27))


def _paint_light(painter: QPainter, area: QRectF, segment: int, colour: Colour | None) -> None:
    span = angle_of(1)
    wedge = QPainterPath()
    wedge.arcTo(around(2 * RADIUS - 12), 90 - angle_of(segment) - span / 2, span)
    wedge.closeSubpath()
    painter.setPen(QPen(QColor(theme.BERRY), 2.5))
    painter.setBrush(QColor(theme.GLOW))
    painter.drawPath(wedge)
    _paint_segment(painter, segment)
    if colour:
        painter.strokePath(disc(place_of(segment, colour), 18.5), QPen(QColor(theme.BERRY), 3))
