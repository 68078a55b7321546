"""Qt's shapes for the kingdom's layout."""

from collections.abc import Collection
from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

from lanternwood.core.kingdom.components import Box, Field
from lanternwood.ui.games.kingdom import layout

MAP = QRectF(*layout.MAP)
BEYOND = (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1)
"""The step across each side of a field, clockwise from its top corner."""


def around(width: float, height: float | None = None) -> QRectF:
    """A box with its middle at the origin."""
    height = width if height is None else height
    return QRectF(-width / 2, -height / 2, width, height)


def square(middle: QPointF, side: float) -> QRectF:
    return around(side).translated(middle)


def centre(board: Box, field: Field) -> QPointF:
    return QPointF(*layout.centre(board, field))


@cache
def hexagon(radius: float) -> QPainterPath:
    """Shared, so it must not be changed."""
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*layout.towards(60 * corner, radius)) for corner in range(6)]))
    path.closeSubpath()
    return path


def outline_of(board: Box, fields: Collection[Field], spread: float) -> QPainterPath:
    """Around all these fields, with its corners moved out by `spread`. Qt's union of hexagons takes a whole frame."""
    inside = {board.hexes[field] for field in fields}
    sides = {
        (field, corner)
        for field in fields
        for corner, (q, r) in enumerate(BEYOND)
        if (board.hexes[field][0] + q, board.hexes[field][1] + r) not in inside
    }
    path = QPainterPath()
    while sides:
        side, corners = min(sides), []
        while side in sides:
            sides.remove(side)
            field, turned = side[0], (side[1] + 1) % 6
            q, r = board.hexes[field][0] + BEYOND[turned][0], board.hexes[field][1] + BEYOND[turned][1]
            convex = (q, r) not in inside
            side = (field, turned) if convex else (board.field_at[q, r], (turned - 2) % 6)
            x, y = layout.centre(board, field).moved(*layout.towards(60 * turned, layout.HEX))
            out = layout.towards(60 * (turned if convex else turned - 1), spread)
            corners.append(QPointF(x + out.x, y + out.y))
        path.addPolygon(corners)
        path.closeSubpath()
    return path


def disc(middle: QPointF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(middle, radius, radius)
    return path
