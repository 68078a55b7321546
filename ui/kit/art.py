"""The SVG pictures, rendered once for each size in pixels."""

import math
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from time import perf_counter

from PySide6.QtCore import QBuffer, QPoint, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QIcon, QImage, QImageReader, QPainter, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from lanternwood.ui.model import pictures

LONGEST_SIDE = 5120
"""Keeps a backdrop within the cache."""
QUICK = 160 * 160
"""Up to this many pixels, a picture takes about two milliseconds."""

_threads = ThreadPoolExecutor(2, "art")  # two, so that no small picture waits for a whole board
_ordered: dict[str, Future[QImage]] = {}
_deadline: ContextVar[float | None] = ContextVar("deadline", default=None)


class Unready(Exception):
    """The picture is being rendered in the background. Try again when that is done."""

    def __init__(self, rendering: Future[QImage]) -> None:
        super().__init__()
        self.rendering = rendering


@contextmanager
def deadline(time: float) -> Iterator[None]:
    """Within this, a new picture raises `Unready` if it is large, or if `perf_counter` has passed that time."""
    token = _deadline.set(time)
    try:
        yield
    finally:
        _deadline.reset(token)


def render_in_background(name: str, size: QSize, part: QRect, ratio: float = 1) -> Future[QImage]:
    """That `part` of the picture at that `size`, both in pixels."""
    load = pictures.loader(name)

    def render() -> QImage:
        source = QBuffer()
        source.setData(load())
        reader = QImageReader(source, b"svg")  # unlike QSvgRenderer, it lets go of the GIL while it works
        reader.setScaledSize(size)
        reader.setScaledClipRect(part)
        image = reader.read()
        if image.isNull():
            raise OSError(f"{name}: {reader.errorString()}")
        image.setDevicePixelRatio(ratio)
        return image

    return _threads.submit(render)


def outcome(rendering: Future[QImage]) -> QImage:
    """It waits only where there is no deadline."""
    if _deadline.get() is not None and not rendering.done():
        raise Unready(rendering)
    return rendering.result()


@cache
def _renderer(name: str) -> QSvgRenderer:
    return QSvgRenderer(pictures.loader(name)())


def natural_size(name: str) -> QSizeF:
    return QSizeF(*_view_box(name)[2:])


@cache
def _view_box(name: str) -> tuple[float, ...]:
    return pictures.view_box(pictures.loader(name)())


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
    if QPixmapCache.find(key, picture):
        return picture
    for other in [other for other, rendering in _ordered.items() if other != key and rendering.done()]:
        _collect(other)  # whoever ordered it may never come back
    time = _deadline.get()
    if key not in _ordered and time is not None and (pixels.width() * pixels.height() > QUICK or perf_counter() > time):
        _ordered[key] = render_in_background(name, pixels, QRect(QPoint(), pixels), ratio)
    if key in _ordered:
        return _collect(key)
    picture = QPixmap(pixels)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        _renderer(name).render(painter)
    picture.setDevicePixelRatio(ratio)
    QPixmapCache.insert(key, picture)
    return picture


def _collect(key: str) -> QPixmap:
    picture = QPixmap.fromImage(outcome(_ordered[key]), Qt.ImageConversionFlag.NoOpaqueDetection)
    del _ordered[key]
    QPixmapCache.insert(key, picture)
    return picture


def icon(name: str, side: int = 48) -> QIcon:
    made = QIcon()
    for ratio in (1, 2):
        made.addPixmap(pixmap(name, side, ratio=ratio))
    return made


def sharpness(painter: QPainter) -> float:
    """How many pixels one unit of this painter covers."""
    transform = painter.deviceTransform()
    return max(math.hypot(transform.m11(), transform.m12()), math.hypot(transform.m21(), transform.m22()))


def draw(painter: QPainter, name: str, box: QRectF) -> None:
    """Paint the picture in the middle of `box`, sharp under any transform."""
    draw_pixmap(painter, pixmap(name, box.width(), box.height(), sharpness(painter)), fitted(name, box))


def draw_outline(painter: QPainter, name: str, box: QRectF, colour: QColor) -> None:
    """Like `draw`, but as a shape of one colour, through which the picture shows faintly."""
    shape = pixmap(name, box.width(), box.height(), sharpness(painter)).copy()
    with QPainter(shape) as filling:
        filling.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        filling.setOpacity(0.85)
        filling.fillRect(QRectF(QPoint(), shape.deviceIndependentSize()), colour)
    draw_pixmap(painter, shape, fitted(name, box))


def draw_pixmap(painter: QPainter, picture: QPixmap, place: QRectF) -> None:
    transform = painter.deviceTransform()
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
