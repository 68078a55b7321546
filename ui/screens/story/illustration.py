"""A page's picture, and the opening of an envelope."""

from math import pi, sin

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lanternwood.ui.kit import art
from lanternwood.ui.kit.page import cover
from lanternwood.ui.model import palette
from lanternwood.ui.screens.table.celebration.effects import spring
from lanternwood.ui.screens.table.celebration.motion import Motion
from lanternwood.ui.screens.table.celebration.timeline import Beat, Timeline
from lanternwood.ui.story.pages import OPENED, RAYS, SEALED, StoryPage

FRAME = 7


class Illustration(QWidget):
    pressed = Signal()

    def __init__(self, page: StoryPage) -> None:
        super().__init__()
        self._page = page
        self._shake = self._rise = 0.0
        self.timeline = Timeline(self)
        self.setAccessibleName(page.title if page.envelope is None else "")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(320, 200)

    def open_envelope(self) -> None:
        self.timeline.play([Beat(Motion(1100, self._shaking), "lift"), Beat(Motion(1500, self._rising), "fanfare")])

    def _shaking(self, part: float) -> None:
        self._shake = part
        self.update()

    def _rising(self, part: float) -> None:
        self._rise = part
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pressed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            if self._page.envelope:
                self._paint_envelope(painter)
                return
            box = art.fitted(self._page.picture, QRectF(self.rect()).adjusted(FRAME, FRAME, -FRAME, -FRAME))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(palette.PAPER))
            painter.drawRoundedRect(box.adjusted(-FRAME, -FRAME, FRAME, FRAME), 16, 16)
            cover(painter, self._page.picture, box, 10)

    def _paint_envelope(self, painter: QPainter) -> None:
        side, rise = min(self.width(), self.height()), self._rise
        painter.translate(self.width() / 2, self.height() / 2)

        def put(picture: str, share: float, down: float, size: float = 1, turn: float = 0) -> None:
            pixels = art.pixmap(picture, share * side, ratio=self.devicePixelRatioF())
            painter.save()
            painter.translate(0, down * side)
            painter.rotate(turn)
            painter.scale(size, size)
            box = art.fitted(picture, QRectF(-share * side / 2, -share * side / 2, share * side, share * side))
            art.draw_pixmap(painter, pixels, box)
            painter.restore()

        if not rise:
            put(RAYS, 1, 0, 0.8)
            put(SEALED, 0.7, -0.1, 1 + 0.1 * self._shake, 9 * self._shake * sin(8 * pi * self._shake))
            return
        settled = min(2.5 * rise, 1)
        put(RAYS, 1, -0.08 * settled, 0.8, 90 * rise)
        put(OPENED, 0.77, -0.1 + 0.35 * settled, 1 - 0.38 * settled)
        put(self._page.picture, 0.52, 0.1 - 0.27 * spring(rise), spring(rise))
