"""What a prompt lays on the map: bright and dim fields, labels, and the preview of a choice."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from math import ceil
from operator import itemgetter

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPainterPath, QPen, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem

from lanternwood.core.kingdom.components import Box, Field
from lanternwood.ui.board.cached_item import CachedItem
from lanternwood.ui.board.painting import picture
from lanternwood.ui.games.kingdom.layout import HEX
from lanternwood.ui.games.kingdom.scene import faces
from lanternwood.ui.games.kingdom.scene.map import LIGHT_Z, MARK_Z, TRAIL_Z
from lanternwood.ui.games.kingdom.scene.shapes import MAP, around, centre, hexagon, outline_of
from lanternwood.ui.kit import theme
from lanternwood.ui.kit.pens import line, tint
from lanternwood.ui.model import palette
from lanternwood.ui.model.prompts import Mark, Preview

LABEL, GHOST = 21, 56


class Marks:
    def __init__(self, parent: QGraphicsItem) -> None:
        self._parent = parent
        self._items: list[CachedItem] = []

    def show(self, marks: Sequence[Mark]) -> None:
        self._items += [CachedItem(QRectF(), self._parent) for _ in range(len(marks) - len(self._items))]
        for item in self._items[len(marks) :]:
            item.hide()
        for item, mark in zip(self._items, marks, strict=False):
            item.setPos(QPointF(*mark.at))
            item.setZValue(MARK_Z + bool(mark.text))
            if mark.picture:
                item.resize(around(GHOST))
                item.depict(_paint_ghost, mark.picture)
            else:
                width = QFontMetricsF(theme.font(LABEL - 3, title=True)).horizontalAdvance(mark.text)
                item.resize(around(width + 14, LABEL))
                item.depict(faces.label, mark.text, mark.tone)


class Light(CachedItem):
    vast = True
    band = 200_000


class Highlights:
    def __init__(self, board: Box, parent: QGraphicsItem) -> None:
        self._board = board
        self.layer = Light(MAP, parent, lingers=True)
        self.layer.setZValue(LIGHT_Z)
        self.marks, self._ghosts = Marks(parent), Marks(parent)
        self._trails = [_trail(parent, palette.INK, 11), _trail(parent, palette.GLOW, 7)]

    def light(self, near: Collection[Field], far: Collection[Field] = ()) -> None:
        """Dim all other fields. The far ones lie beyond the Corridor."""
        if near or far:
            self.layer.depict(_paint_light, self._board, frozenset(near), frozenset(far))
        else:
            self.layer.hide()
            self.layer.invalidate()  # which frees its pixels

    def preview(self, preview: Preview | None) -> None:
        preview = preview or Preview()
        self._ghosts.show(preview.marks)
        path = QPainterPath()
        path.addPolygon([QPointF(*point) for point in preview.path])
        for trail in self._trails:
            trail.setPath(path)

    def clear(self) -> None:
        self.marks.show(())
        self.preview(None)


def _trail(parent: QGraphicsItem, colour: str, width: float) -> QGraphicsPathItem:
    pen = QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap)
    pen.setDashPattern([0.01 / width, 15 / width])
    trail = QGraphicsPathItem(parent)
    trail.setPen(pen)
    trail.setZValue(TRAIL_Z)
    return trail


@lru_cache(maxsize=8)  # every band of the light needs the same ones
def _region(board: Box, fields: frozenset[Field]) -> QPainterPath:
    return outline_of(board, fields, 0.4)


def _paint_light(painter: QPainter, area: QRectF, board: Box, near: frozenset[Field], far: frozenset[Field]) -> None:
    painter.fillPath(_region(board, frozenset(board.fields) - near - far), tint("#1a1230", 0.56))
    painter.fillPath(_region(board, far), tint("#1a1230", 0.22))
    band = painter.clipBoundingRect().adjusted(0, -HEX - 1, 0, HEX + 1)
    for field in (field for field in near | far if band.top() <= centre(board, field).y() <= band.bottom()):
        if field in far:
            _stamp(painter, _dotted_edge(painter.transform().m11()), centre(board, field))
        else:
            painter.strokePath(hexagon(HEX - 0.5).translated(centre(board, field)), line(palette.GLOW, 1.6))
    if 2 * len(near) > len(board.fields):
        return  # a border would ring the few fields that cannot be chosen
    stretches = _stretches_in(painter.clipBoundingRect().adjusted(0, -7, 0, 7), _region(board, near))
    for pen in (line(tint(palette.GLOW, 0.25), 12), line(palette.INK, 6), line(palette.GOLD, 3.5)):
        for stretch in stretches:
            painter.strokePath(stretch, pen)


def _stretches_in(band: QRectF, outline: QPainterPath) -> list[QPainterPath]:
    """Qt strokes the whole of a path however little of it shows, and takes far longer for one than for its pieces."""
    top, bottom, stretches = band.top(), band.bottom(), list[QPainterPath]()
    for loop in outline.toSubpathPolygons():
        sides = [(a, b, max(a.y(), b.y()) >= top and min(a.y(), b.y()) <= bottom) for a, b in pairwise(loop.toList())]
        first = next((index for index, side in enumerate(sides) if not side[2]), 0)  # no stretch ends in the band
        for shows, run in groupby(sides[first:] + sides[:first], itemgetter(2)):
            if shows:
                starts, ends, _ = zip(*run, strict=True)
                stretches.append(QPainterPath())
                stretches[-1].addPolygon([starts[0], *ends])
    return stretches


@lru_cache(maxsize=2)
def _dotted_edge(ratio: float) -> QImage:
    """Its dots take milliseconds to stroke, and most of the map can have them."""
    side = 2 * ceil((HEX + 1) * ratio)
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    edge = line(palette.GLOW, 1.6)
    edge.setStyle(Qt.PenStyle.DotLine)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(QTransform(ratio, 0, 0, ratio, side / 2, side / 2))
        painter.strokePath(hexagon(HEX - 0.5), edge)
    return image


def _stamp(painter: QPainter, image: QImage, middle: QPointF) -> None:
    transform = painter.transform()
    painter.resetTransform()
    painter.drawImage(transform.map(middle).toPoint() - QPoint(image.width() // 2, image.height() // 2), image)
    painter.setTransform(transform)


def _paint_ghost(painter: QPainter, area: QRectF, name: str) -> None:
    painter.setOpacity(0.85)
    picture(painter, area, name)
