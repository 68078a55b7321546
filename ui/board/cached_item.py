"""A scene item that is painted once, and then only copied."""

from collections.abc import Callable
from math import ceil, isclose
from typing import Concatenate, ParamSpec

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPixmap
from PySide6.QtWidgets import QGraphicsItem, QGraphicsObject, QStyleOptionGraphicsItem, QWidget

from lanternwood.ui.board.scene import Scene
from lanternwood.ui.kit import art
from lanternwood.ui.model.settings import settings

P = ParamSpec("P")
SHADOW = 4
LONGEST_SIDE = 3000
"""In pixels. It bounds the memory that a zoomed map takes."""


class CachedItem(QGraphicsObject):
    """Shows what a painting function paints, and calls it again only for other arguments or another sharpness."""

    def __init__(self, box: QRectF, parent: QGraphicsItem, at: QPointF | None = None) -> None:
        super().__init__()
        self.setParentItem(parent)  # unlike the constructor, this keeps the item alive without a Python reference
        self.box = box
        self.setPos(at or QPointF())
        self._painting: Callable[[QPainter, QRectF], None] | None = None
        self._subject: object = None
        self._pixels: QPixmap | None = None
        self._ratio = 1.0

    def depict(self, paint: Callable[Concatenate[QPainter, QRectF, P], None], *args: P.args, **named: P.kwargs) -> None:
        subject = paint, args, named, settings.text_scale, settings.language
        if subject != self._subject:
            self._subject, self._pixels = subject, None
            self._painting = lambda painter, box: paint(painter, box, *args, **named)
            self.update()
        self.show()

    @property
    def painted(self) -> bool:
        return self._painting is not None

    def resize(self, box: QRectF) -> None:
        if box != self.box:
            self.prepareGeometryChange()
            self.box, self._pixels = box, None

    def invalidate(self) -> None:
        """Throw the kept copy away."""
        self._pixels = None
        self.update()

    def blank(self) -> None:
        """Show nothing, but stay there to be pointed at."""
        if self.painted:
            self._painting = self._subject = None
            self.invalidate()

    def put_away(self) -> None:
        self.hide()
        self.setToolTip("")

    def boundingRect(self) -> QRectF:
        return self.box.adjusted(-1, -1, SHADOW, SHADOW)

    def shape(self) -> QPainterPath:
        path = QPainterPath()
        path.addRoundedRect(self.box, 8, 8)
        return path

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        if self._painting is None:
            return
        scene, bounds, sharpness = self.scene(), self.boundingRect(), art.sharpness(painter)
        moving = isinstance(scene, Scene) and scene.in_motion
        wanted = sharpness / min(max(self.scale(), 0.01), 1) if moving else sharpness
        wanted = min(wanted, LONGEST_SIDE / max(bounds.width(), bounds.height()))
        if self._pixels is None or not (moving or isclose(wanted, self._ratio, rel_tol=1e-4)):
            self._ratio = wanted
            self._pixels = QPixmap(ceil(bounds.width() * wanted), ceil(bounds.height() * wanted))
            self._pixels.fill(Qt.GlobalColor.transparent)
            self.retouch(self._painting, self.box)
        if isclose(sharpness, self._ratio, rel_tol=1e-4) and self.transform().isIdentity():
            # Pixel for pixel is a plain copy, several times faster than resampling.
            corner = painter.deviceTransform().map(bounds.topLeft()).toPoint()
            painter.setTransform(painter.deviceTransform().inverted()[0], combine=True)
            painter.drawPixmap(corner, self._pixels)
        else:
            if isinstance(scene, Scene):
                scene.sharpen_later(self)
            place = QRectF(bounds.topLeft(), QSizeF(self._pixels.size()) / self._ratio)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(place, self._pixels, QRectF(self._pixels.rect()))

    def retouch(self, painting: Callable[[QPainter, QRectF], None], area: QRectF) -> None:
        """Paint over the kept copy, if there is one."""
        if self._pixels is not None:
            with QPainter(self._pixels) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.scale(self._ratio, self._ratio)
                painter.translate(-self.boundingRect().topLeft())
                painting(painter, area)
