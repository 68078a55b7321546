"""Qt's shapes for the kingdom's layout."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

from lanternwood.core.kingdom.components import Field
from lanternwood.ui.games.kingdom import layout

MAP = QRectF(*layout.MAP)


def around(width: float, height: float | None = None) -> QRectF:
    """A box with its middle at the origin."""
    height = width if height is None else height
    return QRectF(-width / 2, -height / 2, width, height)


def square(middle: QPointF, side: float) -> QRectF:
    return around(side).translated(middle)


def centre(field: Field) -> QPointF:
    return QPointF(*layout.centre(field))


def hexagon(radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*layout.towards(60 * corner, radius)) for corner in range(6)]))
    path.closeSubpath()
    return path


def disc(middle: QPointF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(middle, radius, radius)
    return path
