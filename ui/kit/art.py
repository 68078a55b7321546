"""The SVG pictures, rendered once for each size in pixels. "app/icon" names `resources/art/app/icon.svg`."""

import math
from functools import cache

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from lanternwood import resources

LONGEST_SIDE = 5120
"""Keeps a zoomed board within the cache."""


@cache
def _renderer(name: str) -> QSvgRenderer:
    return QSvgRenderer((resources.FOLDER / f"art/{name}.svg").read_bytes())


def natural_size(name: str) -> QSizeF:
    return _renderer(name).viewBoxF().size()


def fitted(name: str, box: QRectF) -> QRectF:
    """Where the picture lies when it is as large as fits in the middle of `box`."""
    place = QRectF(box.topLeft(), natural_size(name).scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio))
    place.moveCenter(box.center())
    return place


def pixmap(name: str, width: float, height: float | None = None, ratio: float = 1.0) -> QPixmap:
    """The picture, as large as fits that box, for a screen with `ratio` pixels to the point."""
    size = fitted(name, QRectF(0, 0, width, width if height is None else height)).size()
    ratio = min(round(ratio, 4), LONGEST_SIDE / max(size.width(), size.height(), 1))
    pixels = QSize(max(1, round(size.width() * ratio)), max(1, round(size.height() * ratio)))
    key = f"{name} {pixels.width()} {pixels.height()} {ratio:.2f}"
    picture = QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = QPixmap(pixels)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            _renderer(name).render(painter)
        picture.setDevicePixelRatio(ratio)
        QPixmapCache.insert(key, picture)
    return picture


def icon(name: str, side: int = 48) -> QIcon:
    pictures = QIcon()
    for ratio in (1, 2):
        pictures.addPixmap(pixmap(name, side, ratio=ratio))
    return pictures


def sharpness(painter: QPainter) -> float:
    """How many pixels one unit of this painter covers."""
    transform = painter.deviceTransform()
    return max(math.hypot(transform.m11(), transform.m12()), math.hypot(transform.m21(), transform.m22()))


def draw(painter: QPainter, name: str, box: QRectF, ratio: float | None = None) -> None:
    """Paint the picture in the middle of `box`: sharp under any transform, unless a `ratio` is given."""
    picture = pixmap(name, box.width(), box.height(), ratio or sharpness(painter))
    transform = painter.deviceTransform()
    place = fitted(name, box)
    covered = transform.mapRect(place)
    stretch = max(abs(covered.width() - picture.width()), abs(covered.height() - picture.height()))
    painter.save()
    if stretch < 1 and not transform.isRotating():
        # Pixel for pixel is a plain copy: sharper than any resampling, and several times faster.
        corner = transform.inverted()[0].map(covered.topLeft().toPoint().toPointF())
        scale = sharpness(painter)
        place = QRectF(corner, QSizeF(picture.size()) / scale) if min(transform.m11(), transform.m22()) > 0 else place
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    else:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawPixmap(place, picture, QRectF(picture.rect()))
    painter.restore()
