"""One player's award: their figure beside its rosette, so that it needs no reading."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from lanternwood.ui.board.targets import PRESS_KEYS
from lanternwood.ui.board.widget_art import LateArt
from lanternwood.ui.kit import theme
from lanternwood.ui.kit.lettering import write_line, write_lines
from lanternwood.ui.kit.pens import line
from lanternwood.ui.kit.widgets import tip_text
from lanternwood.ui.model import palette
from lanternwood.ui.model.game_ui import Award
from lanternwood.ui.model.translation import tr
from lanternwood.ui.model.view_model import Avatar
from lanternwood.ui.screens.table.celebration.effects import draw_grown, spring

SHAPE = 1.75
"""A card is at least this much wider than high."""
TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop


class AwardCard(QAbstractButton):
    """Pressed, it is read aloud again."""

    def __init__(self, parent: QWidget, player: Avatar, picture: str, award: Award) -> None:
        super().__init__(parent)
        self.player, self._picture, self._award = player, picture, award
        self._given = 0.0
        self._art = LateArt(self)
        self.setAccessibleName(tr("$name: $award. $reason", name=player.name, award=award.title, reason=award.reason))
        self.setToolTip(tip_text(self.accessibleName()))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.hide()

    def give(self, progress: float) -> None:
        self.show()
        if progress != self._given:
            self._given = progress
            self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in PRESS_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = min(self.height() / 150, self.width() / 330)
        card = QRectF(self.rect()).adjusted(3 * unit, 3 * unit, -3 * unit, -3 * unit)
        inside = card.adjusted(9 * unit, 6 * unit, -9 * unit, -6 * unit)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(min(4 * self._given, 1))
            painter.setPen(
                line(palette.FOCUS if self.hasFocus() else palette.SEAT_COLOURS[self.player.colour], 5 * unit)
            )
            painter.setBrush(QColor(palette.GLOW if self.isDown() or self.hasFocus() else palette.PAPER))
            painter.drawRoundedRect(card, 16 * unit, 16 * unit)
            if inside.width() > 2.6 * inside.height():
                self._paint_wide(painter, inside, unit)
            else:
                self._paint_narrow(painter, inside, unit)

    def _paint_wide(self, painter: QPainter, inside: QRectF, unit: float) -> None:
        side = min(inside.height(), inside.width() * 0.24)
        self._paint_pictures(painter, QRectF(inside.left(), inside.center().y() - side / 2, side, side))
        words = inside.adjusted(2 * side + 6 * unit, 4 * unit, 0, 0)
        name, rest = _cut(words, 0.22)
        self._paint_words(painter, name, *_cut(rest, 0.38), unit)

    def _paint_narrow(self, painter: QPainter, inside: QRectF, unit: float) -> None:
        top, rest = _cut(inside, 0.48)
        side = top.height()
        self._paint_pictures(painter, QRectF(top.left(), top.top(), side, side))
        self._paint_words(painter, top.adjusted(2 * side, 0, 0, 0), *_cut(rest.adjusted(3 * unit, 0, 0, 0), 0.38), unit)

    def _paint_pictures(self, painter: QPainter, first: QRectF) -> None:
        pinned = min(max(self._given * 1.8 - 0.3, 0), 1)
        draw_grown(painter, self._art, self._picture, first)
        rosette = first.translated(first.width() * 0.95, 0)
        draw_grown(painter, self._art, self._award.picture, rosette, spring(pinned), 90 * (pinned - 1))

    def _paint_words(self, painter: QPainter, name: QRectF, title: QRectF, reason: QRectF, unit: float) -> None:
        write_line(painter, self.player.name, name, theme.scaled(22 * unit), palette.FADED_INK)
        write_line(painter, self._award.title, title, theme.scaled(28 * unit), palette.INK)
        write_lines(painter, self._award.reason, reason, theme.scaled(max(16 * unit, 14)), palette.INK, TOP_LEFT)


def _cut(box: QRectF, share: float) -> tuple[QRectF, QRectF]:
    """Its upper part, and the rest."""
    upper = box.height() * share
    return QRectF(box.left(), box.top(), box.width(), upper), box.adjusted(0, upper, 0, 0)
