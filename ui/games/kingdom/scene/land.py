"""The painted map: faded, and in colour again around every Memory tile."""

from functools import partial

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QRadialGradient, QTransform
from PySide6.QtWidgets import QGraphicsItem

from lanternwood.core.boards import per_board
from lanternwood.core.kingdom.components import Box, Field, Memory
from lanternwood.ui.board.cached_item import CachedItem
from lanternwood.ui.board.painting import LEFT, headline, paper
from lanternwood.ui.board.raster import PaintedRaster
from lanternwood.ui.games.kingdom import names
from lanternwood.ui.games.kingdom.layout import HEX
from lanternwood.ui.games.kingdom.scene.shapes import MAP, centre, hexagon, square
from lanternwood.ui.kit import art
from lanternwood.ui.kit.pens import tint
from lanternwood.ui.model import palette

BLOOM = 3.3 * HEX
"""How far the colour spreads from a Memory tile."""
VARIANTS = 3
NUDGE = 1e-6
"""A picture that lies between two pixels must go to the same one in every band."""


class Land(CachedItem):
    vast = True
    band = 120_000

    def __init__(self, board: Box, parent: QGraphicsItem) -> None:
        super().__init__(MAP, parent, lingers=True)
        self.remembered: set[Field] = set()
        self._board, self._restored = board, False
        self._bloom = partial(paint_bloom, board=board)
        self.depict(_paint_faded, board)

    def remember(self, fields: set[Field]) -> None:
        """Show colour around just these. Adding one repaints only its own patch."""
        added, lost = fields - self.remembered, self.remembered - fields
        self.remembered = fields
        if lost:
            self.invalidate()
        for field in added:
            self.retouch(self._bloom, bloom_area(self._board, field))

    def restore(self, whole: bool) -> None:
        """When the game is over, the whole kingdom is in colour."""
        self._restored = whole
        self.depict(_paint_restored if whole else _paint_faded, self._board)

    def _new_raster(self, ratio: float, part: QRectF | None) -> PaintedRaster:
        raster = super()._new_raster(ratio, part)
        for field in () if self._restored else self.remembered:
            raster.plan(self._bloom, bloom_area(self._board, field), over=True)
        return raster


def _paint_faded(painter: QPainter, area: QRectF, board: Box) -> None:
    image, pixels = _coloured(painter, area, board)
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    with QPainter(image) as wash:
        wash.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        wash.setOpacity(0.62)
        wash.drawImage(0, 0, grey)
        wash.setOpacity(0.3)
        wash.fillRect(image.rect(), QColor("#b9aeb4"))
    _paint_shadow(painter, board)
    _copy(painter, image, pixels)


def bloom_area(board: Box, field: Field) -> QRectF:
    return square(centre(board, field), 2 * BLOOM)


def paint_bloom(painter: QPainter, area: QRectF, board: Box) -> None:
    """The map in colour in the middle of `area`, thinning out to nothing at its edge."""
    image, pixels = _coloured(painter, area, board)
    whole = QRectF(painter.transform().mapRect(area).toAlignedRect().translated(-pixels.topLeft()))
    mist = QRadialGradient(whole.center(), whole.width() / 2)
    mist.setColorAt(0.68, Qt.GlobalColor.black)
    mist.setColorAt(1, Qt.GlobalColor.transparent)
    with QPainter(image) as mask:
        mask.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        mask.fillRect(image.rect(), mist)
    _copy(painter, image, pixels)


def _paint_restored(painter: QPainter, area: QRectF, board: Box) -> None:
    _paint_shadow(painter, board)
    _copy(painter, *_coloured(painter, area, board))


def paint_banner(painter: QPainter, area: QRectF, board: Box, city: int) -> None:
    paper(painter, area.adjusted(8, 3, 0, -3), palette.CREAM, palette.FADED_INK, 4)
    art.draw(painter, names.arms(city), square(QPointF(area.left() + 10, area.center().y()), area.height()))
    headline(painter, area.adjusted(22, 4, -2, -4), board.cities[city].name, 15, align=LEFT)


def _paint_shadow(painter: QPainter, board: Box) -> None:
    band = painter.clipBoundingRect()
    for shadow in _shadows(board):
        if shadow.controlPointRect().intersects(band):
            painter.fillPath(shadow, tint("#120b1c", 0.5))


@per_board
def _shadows(board: Box) -> list[QPainterPath]:
    rim = (field for field in board.fields if len(board.neighbours[field]) < 6)
    return [hexagon(HEX + 2).translated(centre(board, field) + QPointF(2, 3)) for field in rim]


def _coloured(painter: QPainter, area: QRectF, board: Box) -> tuple[QImage, QRect]:
    """That part of the map, as far as it is in the painter's band, and the pixels of its device that it covers."""
    transform, band = painter.transform(), painter.clipBoundingRect()
    pixels = transform.mapRect(area).toAlignedRect() & transform.mapRect(band).toRect()
    image = QImage(pixels.size().expandedTo(QSize(1, 1)), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as brush:
        brush.setTransform(transform * QTransform.fromTranslate(NUDGE - pixels.x(), NUDGE - pixels.y()))
        near = band.adjusted(-1, -1, 1, 1) & area
        for name, place in _pictures(board):
            if place.intersects(near):
                art.draw(brush, name, place)
    return image, pixels


def _copy(painter: QPainter, image: QImage, pixels: QRect) -> None:
    painter.save()
    painter.resetTransform()
    painter.drawImage(pixels.topLeft(), image)
    painter.restore()


@per_board
def _pictures(board: Box) -> list[tuple[str, QRectF]]:
    pictures = []
    for field, ((q, r), landscape) in enumerate(zip(board.hexes, board.landscape, strict=True)):
        if landscape and landscape != Memory.TOWN:
            variant = (q - r) % VARIANTS  # no two neighbours share one
            pictures.append((f"kingdom/map/{landscape.name.lower()}_{variant}", square(centre(board, field), 2 * HEX)))
    for index, city in enumerate(board.cities):
        pictures.append((names.city_picture(index), square(centre(board, city.centre), 6 * HEX)))
    return [*pictures, (names.MINE, square(centre(board, board.mine), 2 * HEX))]
