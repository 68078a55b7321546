"""Painted text that shrinks until it fits its box."""

from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter

from lanternwood.ui.kit import theme

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
SMALLEST = 11


def write_line(
    painter: QPainter, text: str, box: QRectF, pixels: float, colour: str, align: Qt.AlignmentFlag = LEFT
) -> None:
    """One line in the title face. It shrinks by a fifth at most, and then ends in "…"."""
    pixels = min(pixels, box.height() * 0.85)
    natural = QFontMetrics(theme.font(pixels, title=True)).horizontalAdvance(text)
    shrunk = int(pixels * max(min((box.width() - 2) / max(natural, 1), 1), 0.8))
    painter.setFont(theme.font(max(shrunk, SMALLEST), title=True))
    painter.setPen(QColor(colour))
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, round(box.width()))
    painter.drawText(box, align | Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip, text)


def write_lines(
    painter: QPainter,
    text: str,
    box: QRectF,
    pixels: float,
    colour: str,
    align: Qt.AlignmentFlag = LEFT,
    *,
    title: bool = False,
) -> None:
    """Wrapped at its spaces."""
    painter.setFont(_fitting(text, int(box.width()), int(box.height()), round(pixels), title))
    painter.setPen(QColor(colour))
    painter.drawText(box, align | Qt.TextFlag.TextWordWrap, text)


@lru_cache(maxsize=64)
def _fitting(text: str, width: int, height: int, pixels: int, title: bool) -> QFont:
    for size in range(pixels, SMALLEST, -1):
        font = theme.font(size, title=title)
        needed = QFontMetrics(font).boundingRect(QRect(0, 0, width, 0), Qt.TextFlag.TextWordWrap, text)
        if needed.width() <= width and needed.height() <= height:
            return font
    return theme.font(SMALLEST, title=title)
