"""The places of an album."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from lanternwood import resources
from lanternwood.core.story.book import Book
from lanternwood.core.story.chapters import CHAPTERS
from lanternwood.ui.kit import art, theme
from lanternwood.ui.kit.flow import Flow
from lanternwood.ui.kit.pens import line
from lanternwood.ui.kit.widgets import set_tip
from lanternwood.ui.model import palette
from lanternwood.ui.model.translation import labelled, tr
from lanternwood.ui.story.pages import sticker_of

CAPTION = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
PICTURE = 69


class StickerTile(QWidget):
    """A sticker over its name, with how often it was earned. Until then, its outline over how to earn it."""

    def __init__(self, picture: str, title: str, how: str, count: int) -> None:
        super().__init__()
        self._picture, self._count, self.caption = picture, count, title if count else how
        self._font, width = theme.font(theme.scaled(13)), theme.scaled(128)
        text = QFontMetrics(self._font).boundingRect(QRect(0, 0, width - 14, 0), CAPTION, self.caption)
        self.setFixedSize(max(width, text.width() + 14), PICTURE + 10 + text.height())
        self.setAccessibleName(labelled(title, count or tr("Still to be earned")))
        set_tip(self, f"{title}\n{how}".strip())

    def paintEvent(self, event: QPaintEvent) -> None:
        width, box = self.width(), QRectF(4, 5, self.width() - 8, PICTURE - 5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            pen = line(palette.BARK, 1.2)
            pen.setStyle(Qt.PenStyle.NoPen if self._count else Qt.PenStyle.DashLine)
            painter.setPen(pen)
            painter.setBrush(QColor(palette.GLOW if self._count else palette.CREAM))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 10, 10)
            if not self._count:
                art.draw_outline(painter, self._picture, box, QColor(palette.PATH).darker(112))
            elif (resources.FOLDER / f"art/{self._picture}.svg").is_file():  # another release may have drawn it
                art.draw(painter, self._picture, box)
            painter.setPen(QColor(palette.INK))
            painter.setFont(self._font)
            caption = QRect(6, PICTURE, width - 12, self.height() - PICTURE - 6)
            painter.drawText(caption, CAPTION | Qt.AlignmentFlag.AlignVCenter, self.caption)
            if self._count > 1:
                painter.setFont(theme.font(theme.scaled(14), bold=True))
                count = f"×{self._count}"
                wide = painter.fontMetrics().horizontalAdvance(count) + 10
                badge = QRect(width - wide - 3, 3, wide, theme.scaled(22))
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(palette.PINE))
                painter.drawRoundedRect(badge, 10, 10)
                painter.setPen(QColor(palette.CREAM))
                painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, count)


def album(tiles: Iterable[StickerTile]) -> Flow:
    """All of one height."""
    tiles = [*tiles]
    height = max((tile.height() for tile in tiles), default=0)
    for tile in tiles:
        tile.setFixedHeight(height)
    return Flow(*tiles)


def story_stickers(books: Sequence[Book]) -> Flow:
    return album(
        StickerTile(
            sticker.picture,
            sticker.title,
            labelled(tr("Chapter $number", number=number), sticker.text),
            any(book.has_sticker(number) for book in books),
        )
        for number, sticker in zip(CHAPTERS, map(sticker_of, CHAPTERS), strict=True)
    )
