"""Zooming and panning the board. During a gesture only a snapshot is scaled; the sharp redraw follows it."""

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsView

from lanternwood.ui.board.scene import CLOSEST, AnyScene

GESTURE_ENDS_MS = 160


class Zoom(QObject):
    moved = Signal()

    def __init__(self, view: QGraphicsView, scene: AnyScene) -> None:
        super().__init__(view)
        self.factor = 1.0
        self._offset = QPointF()
        self._view, self._scene = view, scene
        self._snapshot = QGraphicsPixmapItem()
        self._snapshot.setZValue(scene.board.zValue())
        self._snapshot.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._snapshot.hide()
        scene.addItem(self._snapshot)
        self._to_board = QTransform()
        self._rest = QTimer(self, singleShot=True, interval=GESTURE_ENDS_MS)
        self._rest.timeout.connect(self.settle)

    def by(self, factor: float, around: QPointF | None = None) -> None:
        around = self._scene.board_area.center() if around is None else around
        factor = min(max(self.factor * factor, 1), CLOSEST) / self.factor
        if factor == 1:
            return
        if not self._snapshot.isVisible():
            self._take_snapshot()
        self.factor = round(self.factor * factor, 6)
        self._rest.start()
        self._place(around + (self._offset - around) * factor)

    def pan(self, shift: QPointF) -> None:
        self._place(self._offset + shift)

    def bring_into_sight(self, point: QPointF) -> None:
        area = self._scene.board_area
        if not area.adjusted(30, 30, -30, -30).contains(point):
            self.pan(area.center() - point)

    def settle(self) -> None:
        self._rest.stop()
        self._snapshot.hide()
        self._snapshot.setPixmap(QPixmap())
        self._scene.board.setOpacity(1)

    def _place(self, offset: QPointF) -> None:
        area, shrink = self._scene.board_area, 1 - self.factor
        x = min(max(offset.x(), area.right() * shrink), area.left() * shrink)
        y = min(max(offset.y(), area.bottom() * shrink), area.top() * shrink)
        self._offset = QPointF(x, y)
        transform = QTransform(self.factor, 0, 0, self.factor, x, y)
        self._scene.board.setTransform(transform)
        self._snapshot.setTransform(self._to_board * transform)
        self.moved.emit()

    def _take_snapshot(self) -> None:
        """Of the board alone, at the size at which its pieces are cached."""
        board, view = self._scene.board, self._view
        around = view.mapToScene(view.viewport().rect()).boundingRect()
        whole = board.mapRectToScene(around)
        pixels = view.transform().m11() * view.devicePixelRatioF()
        picture = QPixmap((whole.size() * pixels).toSize())
        others = [item for item in self._scene.items() if item is not board and not board.isAncestorOf(item)]
        opacities = [item.opacity() for item in others]
        for item in others:
            item.setOpacity(0)
        picture.fill(self._scene.backgroundBrush().color())
        with QPainter(picture) as painter:
            painter.setRenderHints(view.renderHints())
            source = QRectF(whole.topLeft(), picture.size().toSizeF() / pixels)
            self._scene.render(painter, QRectF(picture.rect()), source, Qt.AspectRatioMode.IgnoreAspectRatio)
        for item, opacity in zip(others, opacities, strict=True):
            item.setOpacity(opacity)
        unit = 1 / (pixels * self.factor)
        self._to_board = QTransform(unit, 0, 0, unit, around.left(), around.top())
        self._snapshot.setPixmap(picture)
        self._snapshot.show()
        board.setOpacity(0)
