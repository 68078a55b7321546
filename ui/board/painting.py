"""Paper, text and pictures, for items that paint themselves."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen

from lanternwood.ui.kit import art, theme
from lanternwood.ui.kit.pens import tint
from lanternwood.ui.model import palette

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
MIDDLE = Qt.AlignmentFlag.AlignCenter
SMALLEST_TEXT = 10


@contextmanager
def clipped(painter: QPainter, outline: QPainterPath) -> Iterator[None]:
    painter.save()
    try:
        painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
        yield
    finally:
        painter.restore()


def plate(painter: QPainter, box: QRectF, fill: str | QColor, edge: str | None = None, radius: float = 8) -> None:
    painter.setPen(QPen(QColor(edge), 1.5) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(box, radius, radius)


def paper(
    painter: QPainter, box: QRectF, fill: str = palette.PAPER, edge: str = palette.BARK, radius: float = 9
) -> None:
    plate(painter, box.translated(2, 3), tint("#120b1c", 0.4), radius=radius)
    plate(painter, box, fill, edge, radius)


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float = 13,
    colour: str = palette.INK,
    align: Qt.AlignmentFlag = MIDDLE,
    *,
    bold: bool = False,
) -> None:
    """In the player's text size, or as much smaller as it takes to fit the box."""
    flags = align.value | Qt.TextFlag.TextWordWrap.value
    for pixels in range(max(theme.scaled(size), SMALLEST_TEXT), SMALLEST_TEXT - 1, -1):
        painter.setFont(theme.font(pixels, bold=bold))
        needed = QFontMetricsF(painter.font()).boundingRect(box, flags, text)
        if needed.width() <= box.width() and needed.height() <= box.height() + 2:
            break
    painter.setPen(QColor(colour))
    painter.drawText(box, flags | Qt.TextFlag.TextDontClip.value, text)


def headline(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    colour: str = palette.INK,
    align: Qt.AlignmentFlag = MIDDLE,
    *,
    smallest: int = SMALLEST_TEXT,
) -> None:
    """One line in the title face. What is still too long at the smallest size is cut short."""
    for pixels in range(max(min(theme.scaled(size), int(box.height())), smallest), smallest - 1, -1):
        painter.setFont(theme.font(pixels, title=True))
        metrics = QFontMetricsF(painter.font())
        if metrics.horizontalAdvance(text) <= box.width():
            break
    else:
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    slack = box.width() - metrics.horizontalAdvance(text) if align == MIDDLE else 0
    painter.setPen(QColor(colour))
    painter.drawText(QPointF(box.left() + slack / 2, box.center().y() + pixels * 0.31), text)


def pill(painter: QPainter, box: QRectF, text: str, fill: str = palette.INK, colour: str = palette.CREAM) -> None:
    plate(painter, box, fill, colour, box.height() / 2)
    headline(painter, box.adjusted(2, 1, -2, -1), text, box.height() - 3, colour)


def picture(painter: QPainter, box: QRectF, name: str, count: int | None = None) -> None:
    """A piece of art, and perhaps how many there are of it."""
    art.draw(painter, name, box)
    if count is not None:
        pill(painter, QRectF(box.right() - 17, box.bottom() - 15, 19, 16), str(count))
