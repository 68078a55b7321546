"""The spaces, which the board's picture paints."""

from collections.abc import Collection

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QGraphicsItem

from lanternwood.core.forest.board import Board, Space
from lanternwood.ui.board.picture import Picture
from lanternwood.ui.board.scene import Hotspot
from lanternwood.ui.games.forest import layout
from lanternwood.ui.games.forest.names import space_explanation


def centre_of(board: Board, space: Space) -> QPointF:
    return QPointF(*layout.centre_of(board, space))


class Spaces:
    def __init__(self, board: Board, parent: QGraphicsItem) -> None:
        self.spots = [_spot_on(board, space, parent) for space in range(len(board.spaces))]
        self._lights = {spot: _light_on(board, space, spot) for space, spot in enumerate(self.spots)}

    def light(self, things: Collection[QGraphicsItem | None]) -> None:
        """Brighten the spaces among them, so that a destination also stands out without colour."""
        for spot, light in self._lights.items():
            light.setVisible(spot in things)


def _light_on(board: Board, space: Space, spot: Hotspot) -> Picture:
    emblem = {board.star: "star", board.gate: "gate", board.key: "key"}.get(space)
    if emblem is None:
        return Picture("forest/spaces/blue_lit" if space in board.blue_spaces else "forest/spaces/lit", 76, parent=spot)
    width = spot.boundingRect().width()
    light = Picture("forest/spaces/lit", 2.3 * width, parent=spot)
    Picture(f"forest/spaces/{emblem}", 0.9 * width, parent=light)
    return light


def _spot_on(board: Board, space: Space, parent: QGraphicsItem) -> Hotspot:
    radius = layout.radius_of(board, space)
    circle = QPainterPath()
    circle.addEllipse(QPointF(), radius, radius)
    spot = Hotspot(circle, parent)
    spot.setPos(centre_of(board, space))
    spot.setToolTip(space_explanation(board, space))
    return spot
