"""Paints the shapes of a sprite."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby, pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetricsF, QPainter, QPainterPath, QPen

from lanternwood.ui.board import faded
from lanternwood.ui.kit import art, theme
from lanternwood.ui.kit.pens import line, tint
from lanternwood.ui.model import palette
from lanternwood.ui.model.geometry import Vector
from lanternwood.ui.model.shapes import Art, Faded, Lines, Patch, Path, Plate, Shapes, Text

Align = Qt.AlignmentFlag
ALIGNMENTS = {"centre": Align.AlignCenter, "left": Align.AlignVCenter, "top_left": Align.AlignTop}
LONG_LINE = 30
"""Points."""
DOT_PITCH = 15


def paint_shapes(painter: QPainter, _: QRectF, shapes: Shapes) -> None:
    band = painter.clipBoundingRect().adjusted(0, -8, 0, 8)
    for shape in shapes:
        if shape.box.top > band.bottom() or shape.box.bottom < band.top():
            continue
        box = QRectF(*shape.box)
        match shape:
            case Art():
                art.draw(painter, shape.name, box)
            case Plate():
                painter.setPen(_pen(shape))
                painter.setBrush(_colour(shape.fill) if shape.fill else QBrush())
                painter.drawRoundedRect(box, shape.radius, shape.radius)
            case Path():
                _paint_path(painter, shape, band)
            case Text(face="title"):
                _paint_headline(painter, box, shape)
            case Text():
                _paint_paragraph(painter, box, shape)
            case Lines():
                _paint_lines(painter, box, shape)
            case Faded():
                _paint_path(painter, shape.shadow, band)
                faded.paint_faded(painter, box, shape.pictures)
            case Patch():
                faded.patch_of(shape.pictures)(painter, box)


@lru_cache(maxsize=64)
def outline_of(shape: Plate | Path) -> QPainterPath:
    """Shared, so it must not be changed."""
    outline = QPainterPath()
    if isinstance(shape, Plate):
        outline.addRoundedRect(QRectF(*shape.box), shape.radius, shape.radius)
    else:
        for loop in shape.loops:
            outline.addPolygon([QPointF(*point) for point in loop])
    return outline


@cache
def _colour(css: str) -> QColor:
    return tint(css[:7], int(css[7:] or "ff", 16) / 255)


def _pen(shape: Plate | Path) -> QPen:
    if not shape.edge:
        return QPen(Qt.PenStyle.NoPen)
    pen = line(_colour(shape.edge), shape.width)
    if shape.dotted:
        pen.setDashPattern([0.01, DOT_PITCH / shape.width] if isinstance(shape, Path) else [1, 2])
    return pen


def _paint_path(painter: QPainter, shape: Path, band: QRectF) -> None:
    if shape.fill:
        painter.fillPath(outline_of(shape), _colour(shape.fill))
    if shape.edge and (shape.dotted or sum(map(len, shape.loops)) < LONG_LINE):
        painter.strokePath(outline_of(shape), _pen(shape))
    elif shape.edge:
        for loop in shape.loops:
            for stretch in _stretches_in(band.top(), band.bottom(), loop):
                painter.strokePath(stretch, _pen(shape))


@lru_cache(maxsize=16)
def _stretches_in(top: float, bottom: float, loop: Sequence[Vector]) -> list[QPainterPath]:
    """Qt strokes the whole of a path however little of it shows, and takes far longer for one than for its pieces."""
    sides = [(a, b, max(a.y, b.y) >= top and min(a.y, b.y) <= bottom) for a, b in pairwise(loop)]
    if loop[0] == loop[-1]:  # no stretch ends in the band
        first = next((index for index, side in enumerate(sides) if not side[2]), 0)
        sides = sides[first:] + sides[:first]
    stretches = []
    for shows, run in groupby(sides, lambda side: side[2]):
        if shows:
            starts, ends, _ = zip(*run, strict=True)
            stretches.append(QPainterPath())
            stretches[-1].addPolygon([QPointF(*point) for point in (starts[0], *ends)])
    return stretches


def _paint_paragraph(painter: QPainter, box: QRectF, text: Text) -> None:
    flags = ALIGNMENTS[text.align].value | Qt.TextFlag.TextWordWrap.value
    for pixels in range(max(theme.scaled(text.size), text.smallest), text.smallest - 1, -1):
        painter.setFont(theme.font(pixels, bold=text.face == "bold"))
        needed = QFontMetricsF(painter.font()).boundingRect(box, flags, text.text)
        if needed.width() <= box.width() and needed.height() <= box.height() + 2:
            break
    painter.setPen(_colour(text.colour))
    painter.drawText(box, flags | Qt.TextFlag.TextDontClip.value, text.text)


def _paint_headline(painter: QPainter, box: QRectF, text: Text) -> None:
    """What is still too long at the smallest size is cut short."""
    words = text.text
    for pixels in range(max(min(theme.scaled(text.size), int(box.height())), text.smallest), text.smallest - 1, -1):
        painter.setFont(theme.font(pixels, title=True))
        metrics = QFontMetricsF(painter.font())
        if metrics.horizontalAdvance(words) <= box.width():
            break
    else:
        words = metrics.elidedText(words, Qt.TextElideMode.ElideRight, box.width())
    slack = box.width() - metrics.horizontalAdvance(words) if text.align == "centre" else 0
    painter.setPen(_colour(text.colour))
    painter.drawText(QPointF(box.left() + slack / 2, box.center().y() + pixels * 0.31), words)


def _paint_lines(painter: QPainter, box: QRectF, shape: Lines) -> None:
    top, icon, flags = box.top(), 2 * shape.size, Align.AlignVCenter.value | Qt.TextFlag.TextWordWrap.value
    painter.setFont(theme.font(theme.scaled(shape.size)))
    for age, (picture, text) in enumerate(shape.lines):
        place = QRectF(box.left() + icon + 7, top + 3, box.width() - icon - 10, 0)
        place.setHeight(max(icon, QFontMetricsF(painter.font()).boundingRect(place, flags, text).height()))
        if place.bottom() > box.bottom():
            break
        if not age:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(tint(palette.CREAM, 0.14))
            painter.drawRoundedRect(QRectF(box.left(), top, box.width(), place.height() + 6), 8, 8)
        art.draw(painter, picture, QRectF(box.left() + 3, place.center().y() - icon / 2, icon, icon))
        painter.setPen(QColor(palette.PATH if age else palette.CREAM))
        painter.drawText(place, flags, text)
        top = place.bottom() + 4
