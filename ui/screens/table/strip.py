"""The strip of seats: whose turn it is, how each stands, and who is away."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from lanternwood.core.game import Seat
from lanternwood.ui.board.targets import PRESS_KEYS
from lanternwood.ui.kit import art, theme
from lanternwood.ui.kit.controls import Rail
from lanternwood.ui.kit.pens import line
from lanternwood.ui.kit.widgets import Part, row, tip_text
from lanternwood.ui.model import palette
from lanternwood.ui.model.game_ui import AnyGameUI, SeatSummary
from lanternwood.ui.model.translation import tr
from lanternwood.ui.model.view_model import AnyViewModel, Avatar

HEIGHT = 62
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class SeatButton(QAbstractButton):
    def __init__(self, player: Avatar, picture: str) -> None:
        super().__init__()
        self._player, self._picture = player, picture
        self._standing, self._asked = SeatSummary("", ""), False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMaximumWidth(theme.scaled(270))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def sizeHint(self) -> QSize:
        return QSize(110, HEIGHT)

    def show_standing(self, standing: SeatSummary, asked: bool) -> None:
        if (standing, asked) != (self._standing, self._asked):
            self._standing, self._asked = standing, asked
            self._describe()

    def show_player(self, player: Avatar) -> None:
        if player != self._player:
            self._player = player
            self._describe()

    def _describe(self) -> None:
        notes = {
            tr("Deciding now"): self._asked,
            tr("Your seat"): self._player.yours,
            tr("Played by a bot"): self._player.bot,
            tr("Away"): self._player.away,
        }
        lines = [self._player.name, self._standing.spoken, *(badge.name for badge in self._standing.badges)]
        lines += [note for note, holds in notes.items() if holds]
        self.setAccessibleName(", ".join(lines))
        self.setToolTip(tip_text("\n".join(lines)))
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in PRESS_KEYS:
            self.click()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = max(self.height() / HEIGHT, 1)
        card = QRectF(0, 0, self.width() / size, self.height() / size).adjusted(2, 4, -2, -7)
        with QPainter(self) as painter:
            painter.scale(size, size)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_card(painter, card)
            self._paint_portrait(painter, QRectF(card.left() + 4, card.center().y() - 22, 44, 44))
            painter.setPen(QColor(palette.INK if self._asked else palette.CREAM))
            room = card.adjusted(54, 2, -8, -2)
            self._paint_name(painter, QRectF(room.left(), room.top(), room.width(), 23))
            self._paint_standing(painter, QRectF(room.left(), room.top() + 23, room.width(), 24))

    def _paint_card(self, painter: QPainter, card: QRectF) -> None:
        rim = palette.GOLD if self._asked else palette.PINE
        painter.setPen(line(palette.SHALLOWS, 4) if self.hasFocus() else line(rim, 2.5 if self._asked else 1))
        painter.setBrush(QColor(palette.PAPER if self._asked else "#274b39"))
        painter.drawRoundedRect(card, 13, 13)
        if self._asked:
            tip = QPointF(card.center().x(), card.bottom() + 7)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(rim))
            painter.drawPolygon(QPolygonF([tip, tip + QPointF(-9, -7), tip + QPointF(9, -7)]))

    def _paint_portrait(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(line(palette.SEAT_COLOURS[self._player.colour], 3))
        painter.setBrush(QColor(palette.PATH))
        painter.drawEllipse(box.adjusted(1.5, 1.5, -1.5, -1.5))
        painter.setOpacity(0.4 if self._player.away else 1)
        art.draw(painter, self._picture, box.adjusted(1, 0, -1, -2))
        painter.setOpacity(1)
        if self._player.away or self._player.bot:
            mark = "table/bot" if self._player.bot else "table/away"
            art.draw(painter, mark, QRectF(box.right() - 16, box.bottom() - 18, 20, 20))

    def _paint_name(self, painter: QPainter, box: QRectF) -> None:
        font = theme.font(min(theme.scaled(15), 18), bold=True)
        name = tr("$name (you)", name=self._player.name) if self._player.yours else self._player.name
        painter.setFont(font)
        painter.drawText(box, LEFT, QFontMetrics(font).elidedText(name, Qt.TextElideMode.ElideRight, int(box.width())))

    def _paint_standing(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(QColor(palette.INK if self._asked else palette.GLOW))
        painter.setFont(theme.font(min(theme.scaled(20), 23), title=True))
        painter.drawText(box.adjusted(0, -8, 0, 11), LEFT, self._standing.score)
        x = box.left() + painter.fontMetrics().horizontalAdvance(self._standing.score) + 7
        painter.setFont(theme.font(min(theme.scaled(13), 15), bold=True))
        badges = self._standing.badges
        counts = ["" if badge.count is None else str(badge.count) for badge in badges]
        digits = [painter.fontMetrics().horizontalAdvance(count) + 3 * bool(count) for count in counts]
        side = max(8.0, min(box.height(), (box.right() + 4 - x - sum(digits)) / max(len(badges), 1)))
        for badge, count, width in zip(badges, counts, digits, strict=True):
            art.draw(painter, badge.picture, QRectF(x, box.top(), side, box.height()))
            painter.drawText(QRectF(x + side, box.top(), width, box.height()), LEFT, count)
            x += side + width


class SeatStrip(Rail):
    seat_pressed = Signal(int)

    def __init__(self, game_ui: AnyGameUI, players: Sequence[Avatar], *tools: Part) -> None:
        super().__init__(HEIGHT)
        self._game_ui = game_ui
        self.cards = [SeatButton(player, game_ui.seat_picture(player.colour)) for player in players]
        layout = row(*self.cards, None, *tools, spacing=4)
        layout.setContentsMargins(6, 0, 8, 0)
        for index, card in enumerate(self.cards):
            layout.setStretch(index, 100)
            card.clicked.connect(self._pressed)
        self.setLayout(layout)
        self.setAccessibleName(tr("The seats"))

    def grow(self, size: float) -> None:
        self.setFixedHeight(round(HEIGHT * size))
        for card in self.cards:
            card.setMaximumWidth(theme.scaled(270 * size))

    def show_model(self, model: AnyViewModel) -> None:
        for seat, card in enumerate(self.cards):
            card.show_player(model.players[seat])
            card.show_standing(self._game_ui.standing(model.view, seat), seat == model.asked)

    def _pressed(self) -> None:
        seat: Seat = next(seat for seat, card in enumerate(self.cards) if card is self.sender())
        self.seat_pressed.emit(seat)
