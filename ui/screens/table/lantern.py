"""The turn timer, as a candle that burns down."""

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from lanternwood.ui.kit import art
from lanternwood.ui.kit.widgets import set_tip
from lanternwood.ui.model.translation import tr
from lanternwood.ui.model.turn_timer import LANTERN, TurnTimer

REDRAW_MS = 250
WAX = 0.66
"""Of the candle's height."""


class Lantern(QWidget):
    def __init__(self, timer: TurnTimer) -> None:
        super().__init__()
        self._timer = timer
        self._redraw = QTimer(self, interval=REDRAW_MS)
        self._redraw.timeout.connect(self.update)
        self.setAccessibleName(tr("Turn timer"))
        set_tip(self, tr("When the lantern goes out, a bot moves for the player who is asked."))
        self.hide()

    def refresh(self, height: int) -> None:
        lantern = self._timer.lantern
        self.setFixedSize(height * 3 // 4, height)
        self.setVisible(lantern is not None)
        if lantern and lantern[1]:
            self._redraw.start()
        else:
            self._redraw.stop()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        left, _ = self._timer.lantern or (0, 0)
        width, height = self.width(), self.height()
        glass = QRectF(0.21 * width, 0.28 * height, 0.58 * width, 0.595 * height)
        with QPainter(self) as painter:
            art.draw(painter, LANTERN, QRectF(self.rect()))
            if left:
                painter.setClipRect(glass)
                art.draw(painter, "table/candle", glass.translated(0, WAX * (1 - left) * glass.height()))
