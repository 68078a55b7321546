"""The spaces, which the board's picture paints, and the trail that counts out a way across them."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsObject, QStyleOptionGraphicsItem, QWidget

from lanternwood.core.forest.board import Path, Space, blue_spaces, board
from lanternwood.ui.board.scene import Hotspot, Picture
from lanternwood.ui.games.forest import layout
from lanternwood.ui.games.forest.names import space_explanation
from lanternwood.ui.kit import theme
from lanternwood.ui.kit.pens import line

STEP_RADIUS = 13


def centre_of(space: Space) -> QPointF:
    return QPointF(*layout.centre_of(space))


class Spaces:
    def __init__(self, parent: QGraphicsItem) -> None:
        self.spots = [_spot_on(space, parent) for space in range(len(board().spaces))]
        self._lights = {spot: _light_on(space, spot) for space, spot in enumerate(self.spots)}

    def light(self, things: Collection[QGraphicsItem | None]) -> None:
        """Brighten the spaces among them, so that a destination also stands out without colour."""
        for spot, light in self._lights.items():
            light.setVisible(spot in things)


def _light_on(space: Space, spot: Hotspot) -> Picture:
    emblem = {board().star: "star", board().gate: "gate", board().key: "key"}.get(space)
    if emblem is None:
        return Picture("forest/spaces/blue_lit" if space in blue_spaces() else "forest/spaces/lit", 76, parent=spot)
    width = spot.boundingRect().width()
    light = Picture("forest/spaces/lit", 2.3 * width, parent=spot)
    Picture(f"forest/spaces/{emblem}", 0.9 * width, parent=light)
    return light


def _spot_on(space: Space, parent: QGraphicsItem) -> Hotspot:
    radius = layout.radius_of(space)
    circle = QPainterPath()
    circle.addEllipse(QPointF(), radius, radius)
    spot = Hotspot(circle, parent)
    spot.setPos(centre_of(space))
    spot.setToolTip(space_explanation(space))
    return spot


class Trail(QGraphicsObject):
    """A numbered mark on each space of a way, as a child would count it out."""

    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self.path: Path = ()
        self._line = QPainterPath()

    def follow(self, path: Path) -> None:
        self.prepareGeometryChange()
        self.path = path
        self._line = QPainterPath()
        self._line.addPolygon([centre_of(space) for space in path])
        self.setVisible(bool(path))

    def boundingRect(self) -> QRectF:
        margin = STEP_RADIUS + 2
        return self._line.boundingRect().adjusted(-margin, -margin, margin, margin)

    def shape(self) -> QPainterPath:
        return QPainterPath()

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for colour, width in (theme.INK, 9), (theme.GOLD, 5):
            painter.strokePath(self._line, line(colour, width))
        painter.setPen(QPen(QColor(theme.INK), 2))
        painter.setFont(theme.font(17, bold=True))
        for number, space in enumerate(self.path[1:], 1):
            mark = QRectF(-STEP_RADIUS, -STEP_RADIUS, 2 * STEP_RADIUS, 2 * STEP_RADIUS).translated(centre_of(space))
            painter.setBrush(QColor(theme.SHALLOWS if space in blue_spaces() else theme.GOLD))
            painter.drawEllipse(mark)
            painter.drawText(mark, Qt.AlignmentFlag.AlignCenter, str(number))
