"""Stands in for the strip of seats where the scene has a row for each player."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent

from lanternwood.ui.board.view import BoardView
from lanternwood.ui.kit.pens import line
from lanternwood.ui.model import palette
from lanternwood.ui.model.game_ui import AnyGameUI
from lanternwood.ui.model.view_model import AnyViewModel, Avatar
from lanternwood.ui.screens.table.strip import SeatButton


class RowButton(SeatButton):
    """Lies unseen over a row, for the keyboard and screen readers."""

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(line(palette.SHALLOWS, 4))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(2, 2, -2, -2), 11, 11)


class SeatRows(QObject):
    seat_pressed = Signal(int)

    def __init__(self, game_ui: AnyGameUI, players: Sequence[Avatar], view: BoardView) -> None:
        super().__init__(view)
        self._game_ui, self._view = game_ui, view
        self.cards = [RowButton(player, game_ui.seat_picture(player.colour)) for player in players]
        for card in self.cards:
            card.setParent(view.viewport())
            card.setMaximumWidth(view.maximumWidth())
            card.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            card.clicked.connect(self._pressed)
        view.placed.connect(self._place)
        view.clicked_at.connect(self._clicked_at)

    def show_model(self, model: AnyViewModel) -> None:
        for seat, card in enumerate(self.cards):
            card.show_player(model.players[seat])
            card.show_standing(self._game_ui.standing(model.view, seat), seat == model.asked)

    def _place(self) -> None:
        for seat, card in enumerate(self.cards):
            card.setGeometry(self._view.rect_of(self._view.stage.locate(("seat", seat)).sceneBoundingRect()))

    def _clicked_at(self, point: QPointF) -> None:
        for card in self.cards:
            if card.geometry().contains(self._view.mapFromScene(point)):
                card.click()

    def _pressed(self) -> None:
        self.seat_pressed.emit(next(seat for seat, card in enumerate(self.cards) if card is self.sender()))
