"""Where things lie on the stage: the map in the middle, and a wing on either side."""

from math import cos, radians, sin, sqrt

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

from lanternwood.core.kingdom.components import Field, box

MAP = QRectF(310, 0, 660, 590)
HEX = 34
"""From the middle of a field to its corners."""

HAND = QRectF(6, 2, 300, 312)
CURTAIN = HAND.adjusted(-2, 26, 3, 2)
LEDGER = QRectF(6, 318, 300, 270)
SATCHEL = QRectF(312, 478, 116, 108)
SPINNER = QPointF(1124, 133)
SLATE = QRectF(974, 268, 300, 218)
PILES = QRectF(868, 492, 222, 94)
WAITING = QRectF(1096, 492, 178, 94)


def around(width: float, height: float | None = None) -> QRectF:
    """A box with its middle at the origin."""
    height = width if height is None else height
    return QRectF(-width / 2, -height / 2, width, height)


def square(middle: QPointF, side: float) -> QRectF:
    return around(side).translated(middle)


def towards(degrees: float, distance: float) -> QPointF:
    """Clockwise from straight up."""
    return QPointF(sin(radians(degrees)), -cos(radians(degrees))) * distance


def centre(field: Field) -> QPointF:
    q, r = box().hexes[field]
    return MAP.center() + QPointF(sqrt(3) * (q + r / 2), 1.5 * r) * HEX


def hexagon(radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([towards(60 * corner, radius) for corner in range(6)]))
    path.closeSubpath()
    return path


def disc(middle: QPointF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(middle, radius, radius)
    return path
