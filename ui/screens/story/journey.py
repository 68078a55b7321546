"""The map of the journey: a lantern for each chapter, and the envelopes on the way between them."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from math import sin

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from lanternwood.core.story.book import Book
from lanternwood.core.story.chapters import CHAPTERS, ENVELOPES, Envelope
from lanternwood.ui.board.targets import PRESS_KEYS
from lanternwood.ui.kit import art, theme
from lanternwood.ui.kit.page import cover
from lanternwood.ui.kit.pens import line
from lanternwood.ui.kit.widgets import set_tip
from lanternwood.ui.model import palette
from lanternwood.ui.model.translation import labelled, tr, trn
from lanternwood.ui.story import pages

MAP = "story/map"
ACROSS = 0.04, 0.125, 0.21, 0.295, 0.38, 0.465, 0.55, 0.655, 0.73, 0.805, 0.88, 0.955
"""Where each chapter lies on the map, as a share of its width."""
NUMBERED = 50
"""A smaller lantern has no room for its number."""


class Stop(QAbstractButton):
    def __init__(self, parent: QWidget, name: str, about: str, picture: str, on_press: Callable[[], object]) -> None:
        super().__init__(parent)
        self._picture = picture
        self.number = self.count = 0
        self.sticker: str | None = None
        self.calls = False
        """It is what comes next."""
        self.setAccessibleName(name)
        set_tip(self, f"{name}\n{about}")
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.clicked.connect(lambda: on_press())  # noqa: PLW0108 - Qt would pass on whether it is checked

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in PRESS_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        box, side = QRectF(self.rect()), self.width()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            rim = palette.SHALLOWS if self.hasFocus() or self.underMouse() else palette.GOLD if self.calls else None
            if rim or self.number:
                painter.setPen(line(rim, max(side / 16, 3)) if rim else line(palette.PATH, 1.5))
                painter.setBrush(QColor(96, 66, 24, 225) if self.count or self.calls else QColor(58, 54, 104, 225))
                painter.drawEllipse(box.adjusted(3, 3, -3, -3))
            inset = side / 9 * bool(self.number)
            art.draw(painter, self._picture, box.adjusted(inset, inset, -inset, -inset))
            if self.sticker:
                art.draw(painter, self.sticker, QRectF(0.52 * side, 0.52 * side, 0.48 * side, 0.48 * side))
            if self.number and (side >= NUMBERED or self.calls):
                self._badge(painter, str(self.number), QPointF(0, side), palette.CREAM)
            if self.count > 1:
                self._badge(painter, f"×{self.count}", QPointF(side, 0), palette.GLOW)

    def _badge(self, painter: QPainter, text: str, corner: QPointF, colour: str) -> None:
        high = max(round(0.3 * self.width()), 16)
        painter.setFont(theme.font(round(0.76 * high), bold=True))
        wide = max(painter.fontMetrics().horizontalAdvance(text) + 6, high)
        badge = QRectF(max(corner.x() - wide, 0), max(corner.y() - high, 0), wide, high)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(badge, high / 2, high / 2)
        painter.setPen(QColor(palette.INK))
        painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, text)


class Journey(QWidget):
    """A chapter's lantern burns once a game of it has been played, and the way is golden as far as it is open."""

    def __init__(
        self, book: Book, on_chapter: Callable[[int], object], on_envelope: Callable[[Envelope], object]
    ) -> None:
        super().__init__()
        self._book = book
        self.chapters: dict[int, Stop] = {}
        self.envelopes: dict[Envelope, Stop] = {}
        for number in CHAPTERS:  # in the order of the way, for Tab
            for envelope in (each for each in ENVELOPES if each.chapter == number):
                self.envelopes[envelope] = self._envelope(envelope, partial(on_envelope, envelope))
            self.chapters[number] = self._chapter(number, partial(on_chapter, number))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(400, 48)

    def _chapter(self, number: int, on_press: Callable[[], object]) -> Stop:
        book, games = self._book, len(self._book.plays_of(number))
        name = pages.chapter_title(number) if book.may_play(number) else tr("Chapter $number", number=number)
        about = trn("1 lantern is lit", "$count lanterns are lit", games) if games else ""
        about = about if book.may_play(number) else why_shut(number)
        stop = Stop(self, name, about, pages.LIT if games else pages.OUT, on_press)
        stop.number, stop.count, stop.calls = number, games, number == book.next_chapter and not book.has_won(number)
        stop.sticker = pages.sticker_of(number).picture if book.has_sticker(number) else None
        return stop

    def _envelope(self, envelope: Envelope, on_press: Callable[[], object]) -> Stop:
        opened, earned = envelope.option in self._book.opened, envelope.is_earned(self._book)
        name = tr("Envelope $number", number=ENVELOPES.index(envelope) + 1)
        about = "" if opened else tr("Open the envelope") if earned else why_sealed(envelope)
        stop = Stop(
            self,
            name if opened else labelled(name, tr("Sealed")),
            about,
            pages.OPENED if opened else pages.SEALED,
            on_press,
        )
        stop.calls = earned and not opened
        return stop

    def _side(self) -> float:
        return min(self.width() / 14, 0.72 * self.height())

    def _at(self, chapter: float) -> QPointF:
        before, after = ACROSS[int(chapter) - 1], ACROSS[min(int(chapter), len(ACROSS) - 1)]
        swing = min((self.height() - self._side()) / 2 - 2, self.width() / 20)
        across = before + (after - before) * (chapter % 1)
        return QPointF(across * self.width(), self.height() / 2 + swing * sin(3.1416 * (chapter - 0.5)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = self._side()
        small = 0.56 * side if self.height() < 2 * side else 0.62 * side
        places = [(stop, number, side) for number, stop in self.chapters.items()]
        for stop, where, size in [*places, *((stop, it.chapter - 0.5, small) for it, stop in self.envelopes.items())]:
            box = QRect(0, 0, round(size), round(size))
            box.moveCenter(self._at(where).toPoint())
            stop.setGeometry(box)

    def paintEvent(self, event: QPaintEvent) -> None:
        way = [1 + step / 6 for step in range(6 * (len(CHAPTERS) - 1) + 1)]
        with QPainter(self) as painter:
            cover(painter, MAP, QRectF(self.rect()), 12)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            width = max(self._side() / 11, 3)
            for start, end in pairwise(way):
                if end <= self._book.next_chapter or self._book.unlocked:
                    painter.setPen(line(palette.GLOW, width))
                    painter.drawLine(self._at(start), self._at(end))
                else:
                    painter.setPen(line(palette.PATH, width))
                    painter.drawPoint(self._at(end))


def why_shut(chapter: int) -> str:
    return tr("It opens when you have won chapter $number.", number=chapter - 1)


def why_sealed(envelope: Envelope) -> str:
    return tr("It opens after your second game.") if envelope is ENVELOPES[0] else why_shut(envelope.chapter)
