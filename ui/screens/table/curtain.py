"""The cloth that hangs where a hand would lie. The hand is not under it: the scene was never told of it."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from lanternwood.ui.board.widget_art import KeptPainting, LateArt
from lanternwood.ui.kit import theme
from lanternwood.ui.kit.controls import OnceButton
from lanternwood.ui.kit.pens import line, tint
from lanternwood.ui.kit.widgets import set_tip
from lanternwood.ui.model import palette
from lanternwood.ui.model.game_ui import Curtain
from lanternwood.ui.model.translation import labelled, tr

VELVET, SHADOW, SHEEN = "#7d2233", "#4c1220", "#9e2f42"
FOLD = 34
SMALL = 140
"""A cloth lower than this has room for pictures or for words, and pictures speak to those who cannot read."""


class Cloth(OnceButton):
    """The whole of it is the button that lifts it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__("")
        self.setParent(parent)
        self._curtain: Curtain | None = None
        self._owner = ""
        self._cloth, self._art = KeptPainting(), LateArt(self)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.hide()

    def hang(self, curtain: Curtain | None, owner: str) -> None:
        """Without a curtain's words it is bare cloth, for the moments when nobody should lift it."""
        self._curtain, self._owner = curtain, owner
        self.setAccessibleName(labelled(curtain.text, curtain.lift) if curtain else tr("The curtain is down"))
        set_tip(self, self.accessibleName() if curtain else "")
        self.show()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect()).adjusted(2, 2, -2, -2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._cloth.draw(painter, QRectF(self.rect()), partial(self._paint_cloth, box=box), self.hasFocus())
            if self._curtain and self._curtain.icon and box.height() < SMALL:
                self._paint_pictures(painter, box.adjusted(6, box.height() / 5, -6, -4), self._curtain.icon)
            elif self._curtain:
                self._paint_words(painter, box.adjusted(10, 20, -10, -10), self._curtain)

    def _paint_cloth(self, painter: QPainter, box: QRectF) -> None:
        folds = max(2, round(box.width() / FOLD))
        fold = box.width() / folds
        shade = QLinearGradient(box.left(), 0, box.left() + fold, 0)
        shade.setSpread(QLinearGradient.Spread.RepeatSpread)
        for at, colour in ((0, SHADOW), (0.3, VELVET), (0.55, SHEEN), (1, SHADOW)):
            shade.setColorAt(at, QColor(colour))
        painter.setBrush(shade)
        painter.setPen(line("white", 4) if self.hasFocus() else line(palette.GOLD, 2))
        painter.drawRoundedRect(box, 10, 10)
        valance = QPainterPath(box.topLeft() + QPointF(0, 8))
        for number in range(folds):
            left = box.left() + number * fold
            valance.quadTo(left + fold / 2, box.top() + 24, left + fold, box.top() + 8)
        painter.fillPath(valance.translated(1, 3), tint(palette.INK, 110 / 255))
        painter.fillPath(valance, QColor(SHEEN))
        painter.strokePath(valance, line(palette.GOLD, 2))

    def _paint_pictures(self, painter: QPainter, box: QRectF, icon: str) -> None:
        """Whose it is, and a golden button with what it hides."""
        half = box.adjusted(0, 0, -box.width() / 2, 0)
        self._art.draw(painter, self._owner, half)
        button = half.translated(half.width(), 0).adjusted(0, 2, 0, -2)
        self._paint_button(painter, button)
        self._art.draw(painter, icon, button.adjusted(4, 4, -4, -4))

    def _paint_button(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(line("#b57d14", 2))
        painter.setBrush(QColor(palette.GLOW if self.underMouse() else palette.GOLD))
        painter.drawRoundedRect(box, 12, 12)

    def _paint_words(self, painter: QPainter, box: QRectF, curtain: Curtain) -> None:
        label = QRectF(box.left(), box.bottom() - 36, box.width(), 36)
        words = box.adjusted(0, 0, 0, -40)
        if words.height() >= 150:
            side = words.height() - 70
            self._art.draw(painter, self._owner, QRectF(words.left(), words.top() + 4, words.width(), side))
            words.setTop(words.top() + side)
        elif words.height() >= 56 and box.width() >= 200:
            side = min(words.height(), 76)
            self._art.draw(painter, self._owner, QRectF(words.left(), words.center().y() - side / 2, side, side))
            words.setLeft(words.left() + side)
        if words.height() >= 18:
            write(painter, words, curtain.text, palette.CREAM, 22)
        self._paint_button(painter, label)
        write(painter, label.adjusted(6, 4, -6, -4), curtain.lift, palette.INK, 18)


def write(painter: QPainter, box: QRectF, text: str, colour: str, largest: int) -> None:
    """In the middle of the box, as large as fits."""
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
    for pixels in range(theme.scaled(largest), 10, -1):
        painter.setFont(theme.font(pixels, bold=True))
        needed = painter.boundingRect(box, flags, text)
        if needed.width() <= box.width() and needed.height() <= box.height() + 4:
            break
    painter.setPen(QColor(colour))
    painter.drawText(box, flags, text)
