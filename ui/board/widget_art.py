"""Keeps large pictures out of the frames of widgets that paint themselves."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import nullcontext

from PySide6.QtCore import QObject, QPoint, QRectF, Qt, QTimer
from PySide6.QtGui import QImage, QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QWidget

from lanternwood.ui.kit import art

POLL_MS = 10


def is_grabbed(widget: QWidget) -> bool:
    """It is being painted into a screenshot, which must be finished. The screen's frames are never pixmaps."""
    return isinstance(widget.redirected(QPoint()), QPixmap)


class LateArt(QObject):
    """New art comes from the background. Until then its last size stands in, if it was shown before."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.arrivals = 0
        """It grows whenever late pictures have come."""
        self._widget = widget
        self._shown: dict[str, QPixmap] = {}
        self._awaited: dict[str, Future[QImage]] = {}
        self._poll = QTimer(self, interval=POLL_MS)
        self._poll.timeout.connect(self._look)

    def fetch(self, name: str, box: QRectF, ratio: float) -> QPixmap | None:
        """Call it from a paint event, and early for a picture that must not be late."""
        grabbed = is_grabbed(self._widget)
        if grabbed or name not in self._awaited:  # a resize must not order every size on its way
            try:
                with nullcontext() if grabbed else art.deadline(0):
                    self._shown[name] = art.pixmap(name, box.width(), box.height(), ratio)
            except art.Unready as unready:
                self._awaited[name] = unready.rendering
                self._poll.start()
        return self._shown.get(name)

    def draw(self, painter: QPainter, name: str, box: QRectF) -> None:
        if picture := self.fetch(name, box, art.sharpness(painter)):
            art.draw_pixmap(painter, picture, art.fitted(name, box))

    def _look(self) -> None:
        if all(rendering.done() for rendering in self._awaited.values()):
            self._awaited.clear()
            self._poll.stop()
            self.arrivals += 1
            self._widget.update()


class KeptPainting:
    """A part of a widget that is slow to paint, and seldom changes."""

    def __init__(self) -> None:
        self._looks: object = None
        self._image = QImage()

    def draw(self, painter: QPainter, area: QRectF, paint: Callable[[QPainter], None], *looks: object) -> None:
        """`paint` is called again only when the `looks`, the area or the painter's scale have changed."""
        transform = painter.combinedTransform()
        pixels = transform.mapRect(area).toAlignedRect()
        if (transform, area, looks) != self._looks:
            self._looks = transform, area, looks
            self._image = QImage(pixels.size(), QImage.Format.Format_ARGB32_Premultiplied)
            self._image.fill(Qt.GlobalColor.transparent)
            with QPainter(self._image) as own:
                own.setRenderHint(QPainter.RenderHint.Antialiasing)
                own.setTransform(transform * QTransform.fromTranslate(-pixels.x(), -pixels.y()))
                paint(own)
        painter.save()
        painter.setTransform(transform.inverted()[0], combine=True)
        painter.drawImage(pixels.topLeft(), self._image)
        painter.restore()
