"""Zooming and panning the board."""

from PySide6.QtCore import QObject, QPointF, Signal
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsView

from lanternwood.ui.board.scene import Scene

CLOSEST = 2.5


class Zoom(QObject):
    moved = Signal()

    def __init__(self, view: QGraphicsView, scene: Scene) -> None:
        super().__init__(view)
        self.factor = 1.0
        self._offset = QPointF()
        self._scene = scene

    def by(self, factor: float, around: QPointF | None = None) -> None:
        around = self._scene.board_area.center() if around is None else around
        factor = min(max(self.factor * factor, 1), CLOSEST / self._scene.board.scale()) / self.factor
        if factor == 1:
            return
        self.factor = round(self.factor * factor, 6)
        self._place(around + (self._offset - around) * factor)

    def pan(self, shift: QPointF) -> None:
        self._place(self._offset + shift)

    def bring_into_sight(self, point: QPointF) -> None:
        area = self._scene.board_area
        if not area.adjusted(30, 30, -30, -30).contains(point):
            self.pan(area.center() - point)

    def _place(self, offset: QPointF) -> None:
        area, shrink = self._scene.board_area, 1 - self.factor
        x = min(max(offset.x(), area.right() * shrink), area.left() * shrink)
        y = min(max(offset.y(), area.bottom() * shrink), area.top() * shrink)
        self._offset = QPointF(x, y)
        self._scene.renderer.note_move(self.factor)
        self._scene.board.setTransform(QTransform(self.factor, 0, 0, self.factor, x, y))
        self.moved.emit()
