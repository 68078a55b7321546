"""The first thing in a frame: the background, or a coarse picture of the whole board while that moves."""

from collections.abc import Iterator
from math import ceil, sqrt

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QImage, QPainter, QTransform
from PySide6.QtWidgets import QGraphicsItem

from lanternwood.ui.board.raster_item import RasterItem
from lanternwood.ui.board.scene import Scene
from lanternwood.ui.kit import art

MANY_PIXELS, COARSE_PIXELS = 3_000_000, 1_650_000
"""Stretching layer upon layer of more than the first takes over a frame. Merged, they share about the second."""


def paint_underlay(painter: QPainter, area: QRectF, scene: Scene) -> None:
    renderer, ground = scene.renderer, next((layer for layer in scene.layers[:1] if layer.has_pixels), None)
    waiting = renderer.live and renderer.opening
    pixels = painter.deviceTransform().mapRect(area)
    ratio = art.sharpness(painter) * renderer.zoom
    if renderer.live and not waiting and pixels.width() * pixels.height() > MANY_PIXELS and _is_too_slow(scene, ratio):
        _merge(painter, area, scene, ratio)
    elif waiting or not (ground and ground.sceneBoundingRect().adjusted(2, 2, -2, -2).contains(area)):
        painter.fillRect(area.adjusted(-1, -1, 1, 1), scene.backgroundBrush())


def _layers_shown(scene: Scene) -> list[RasterItem]:
    return [layer for layer in scene.layers if layer.has_pixels and layer.isVisible()]


def _is_too_slow(scene: Scene, ratio: float) -> bool:
    shown = _layers_shown(scene)
    stretched = sum(not layer.fits(ratio) for layer in shown)
    return stretched > 1 or (scene.renderer.moving and (stretched > 0 or len(shown) > 2))


def _merge(painter: QPainter, area: QRectF, scene: Scene, ratio: float) -> None:
    to_pixels = painter.deviceTransform()
    pixels = to_pixels.mapRect(area).toAlignedRect()
    step = ceil(sqrt(len(_layers_shown(scene)) * pixels.width() * pixels.height() / COARSE_PIXELS))
    size = QSize(pixels.width() // step + 1, pixels.height() // step + 1)
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(scene.backgroundBrush().color())
    to_image = to_pixels * QTransform(1 / step, 0, 0, 1 / step, -pixels.x() / step, -pixels.y() / step)
    with QPainter(image) as coarse:
        for item in _shown_from_below(scene.board):
            if isinstance(item, RasterItem) and item.can_be_merged:
                coarse.setTransform(item.sceneTransform() * to_image)
                coarse.setOpacity(item.effectiveOpacity())
                item.stretch(coarse, ratio / step)
                scene.renderer.note_merged(item)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setTransform(to_pixels.inverted()[0], combine=True)
    painter.drawImage(QRectF(QPointF(pixels.topLeft()), size.toSizeF() * step), image)
    painter.restore()


def _shown_from_below(parent: QGraphicsItem) -> Iterator[QGraphicsItem]:
    for item in parent.childItems():
        if item.isVisible():
            yield item
            yield from _shown_from_below(item)
