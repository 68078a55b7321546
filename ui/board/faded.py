"""Pictures that have lost their colour, and the patches in which it is back."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QRadialGradient, QTransform

from lanternwood.ui.board.raster import Painting
from lanternwood.ui.kit import art
from lanternwood.ui.model.shapes import Art

NUDGE = 1e-6
"""A picture that lies between two pixels must go to the same one in every band."""


def paint_faded(painter: QPainter, area: QRectF, pictures: Sequence[Art]) -> None:
    image, pixels = _coloured(painter, area, pictures)
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    with QPainter(image) as wash:
        wash.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        wash.setOpacity(0.62)
        wash.drawImage(0, 0, grey)
        wash.setOpacity(0.3)
        wash.fillRect(image.rect(), QColor("#b9aeb4"))
    _copy(painter, image, pixels)


def patch_of(pictures: Sequence[Art]) -> Painting:
    return partial(_paint_patch, pictures=pictures)


def _paint_patch(painter: QPainter, area: QRectF, pictures: Sequence[Art]) -> None:
    image, pixels = _coloured(painter, area, pictures)
    whole = QRectF(painter.transform().mapRect(area).toAlignedRect().translated(-pixels.topLeft()))
    mist = QRadialGradient(whole.center(), whole.width() / 2)
    mist.setColorAt(0.68, Qt.GlobalColor.black)
    mist.setColorAt(1, Qt.GlobalColor.transparent)
    with QPainter(image) as mask:
        mask.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        mask.fillRect(image.rect(), mist)
    _copy(painter, image, pixels)


def _coloured(painter: QPainter, area: QRectF, pictures: Sequence[Art]) -> tuple[QImage, QRect]:
    """That part of the pictures, as far as it is in the painter's band, and the pixels of its device that it covers."""
    transform, band = painter.transform(), painter.clipBoundingRect()
    pixels = transform.mapRect(area).toAlignedRect() & transform.mapRect(band).toRect()
    image = QImage(pixels.size().expandedTo(QSize(1, 1)), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as brush:
        brush.setTransform(transform * QTransform.fromTranslate(NUDGE - pixels.x(), NUDGE - pixels.y()))
        near = band.adjusted(-1, -1, 1, 1) & area
        for picture in pictures:
            if (place := QRectF(*picture.box)).intersects(near):
                art.draw(brush, picture.name, place)
    return image, pixels


def _copy(painter: QPainter, image: QImage, pixels: QRect) -> None:
    painter.save()
    painter.resetTransform()
    painter.drawImage(pixels.topLeft(), image)
    painter.restore()
