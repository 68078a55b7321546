"""The pixels that a scene item keeps of itself, and how they are made a little at a time."""

from collections import deque
from collections.abc import Callable
from math import ceil, isclose

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from lanternwood.ui.kit import art

Painting = Callable[[QPainter, QRectF], None]


def same_ratio(one: float, other: float) -> bool:
    return isclose(one, other, rel_tol=1e-4)


class Raster:
    """An image of `place`, with `ratio` pixels to the unit."""

    def __init__(self, image: QImage, place: QRectF, ratio: float) -> None:
        self.image, self.place, self.ratio = image, place, ratio

    @property
    def finished(self) -> bool:
        return True

    def advance(self) -> QRectF:
        """Do a few milliseconds of what is left, and say where. It may raise `art.Unready`."""
        return QRectF()

    def abandon(self) -> None:
        """Nobody will wait for the rest."""

    def copy_to(self, painter: QPainter, transform: QTransform) -> bool:
        """Pixel for pixel, if it fits so: that is sharper than any resampling, and several times faster."""
        ratio = self.ratio
        if not (same_ratio(transform.m11(), ratio) and same_ratio(transform.m22(), ratio)) or transform.isRotating():
            return False
        painter.setTransform(transform.inverted()[0], combine=True)
        painter.drawImage(QRect(transform.map(self.place.topLeft()).toPoint(), self.image.size()), self.image)
        return True

    def stretch_to(self, painter: QPainter, *, smooth: bool) -> None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, smooth)
        if not smooth:  # soft edges would take Qt off its fast path
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawImage(self.place, self.image)

    def stretch_around(self, painter: QPainter, hole: QRectF) -> None:
        """Coarsely, and only outside `hole`."""
        place = self.place
        painter.setRenderHints(QPainter.RenderHint.SmoothPixmapTransform | QPainter.RenderHint.Antialiasing, False)
        for strip in (
            QRectF(place.left(), place.top(), place.width(), hole.top() - place.top()),
            QRectF(place.left(), hole.bottom(), place.width(), place.bottom() - hole.bottom()),
            QRectF(place.left(), hole.top(), hole.left() - place.left(), hole.height()),
            QRectF(hole.right(), hole.top(), place.right() - hole.right(), hole.height()),
        ):
            if not strip.isEmpty():
                source = QRectF((strip.topLeft() - place.topLeft()) * self.ratio, strip.size() * self.ratio)
                painter.drawImage(strip, self.image, source)


def _pixels_of(part: QRectF | None, bounds: QRectF, size: QSize, ratio: float) -> tuple[QRect, QRectF]:
    """Where `part` lies in an image of that `size` of all the `bounds`, and what those whole pixels cover."""
    pixels = QRect(QPoint(), size)
    if part is not None:
        pixels &= QRectF((part.topLeft() - bounds.topLeft()) * ratio, part.size() * ratio).toAlignedRect()
    return pixels, QRectF(bounds.topLeft() + pixels.topLeft().toPointF() / ratio, QSizeF(pixels.size()) / ratio)


class PaintedRaster(Raster):
    """Made by painting functions, in bands of at most `band` pixels."""

    def __init__(self, bounds: QRectF, ratio: float, part: QRectF | None, band: int) -> None:
        size = QSize(ceil(bounds.width() * ratio), ceil(bounds.height() * ratio))
        pixels, place = _pixels_of(part, bounds, size, ratio)
        super().__init__(QImage(pixels.size(), QImage.Format.Format_ARGB32_Premultiplied), place, ratio)
        self._band = band
        self._to_pixels = QTransform.fromScale(ratio, ratio).translate(-bounds.left(), -bounds.top())
        self._to_pixels *= QTransform.fromTranslate(-pixels.left(), -pixels.top())
        self._left: deque[tuple[Painting, QRectF, QRect, bool]] = deque()

    def plan(self, painting: Painting, area: QRectF, *, over: bool = False) -> None:
        """The first painting replaces every pixel. Later ones go `over` it, and keep to their `area`."""
        pixels = self.image.rect()
        if over:
            pixels &= self._to_pixels.mapRect(area).toAlignedRect()
        height = max(self._band // max(pixels.width(), 1), 1)
        for top in range(pixels.top(), pixels.bottom() + 1, height):
            self._left.append((painting, area, QRect(pixels.left(), top, pixels.width(), height) & pixels, over))

    @property
    def finished(self) -> bool:
        return not self._left

    def advance(self) -> QRectF:
        painting, area, band, over = self._left[0]
        with QPainter(self.image) as painter:
            painter.setClipRect(band)
            if not over:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
                painter.fillRect(band, Qt.GlobalColor.transparent)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(self._to_pixels)
            painting(painter, area)
        self._left.popleft()
        return self._to_pixels.inverted()[0].mapRect(QRectF(band))


class ArtRaster(Raster):
    """A large piece of art, or a part of it, made on another thread and kept out of the cache."""

    def __init__(self, name: str, bounds: QRectF, ratio: float, part: QRectF | None) -> None:
        size = (bounds.size() * ratio).toSize()
        pixels, place = _pixels_of(part, bounds, size, ratio)
        super().__init__(QImage(), place, ratio)
        self._rendering = art.render_in_background(name, size, pixels)

    @property
    def finished(self) -> bool:
        return not self.image.isNull()

    def advance(self) -> QRectF:
        self.image = art.outcome(self._rendering)
        return self.place

    def abandon(self) -> None:
        self._rendering.cancel()
