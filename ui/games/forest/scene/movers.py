"""The players' movers."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsItem

from lanternwood.core.forest.board import Space
from lanternwood.core.forest.view import View
from lanternwood.core.game import Seat
from lanternwood.ui.board.picture import Picture
from lanternwood.ui.board.scene import Layer
from lanternwood.ui.games.forest import layout
from lanternwood.ui.games.forest.names import mover_picture, space_name
from lanternwood.ui.model.view_model import Avatar

HEIGHT = 52
ON_THE_BOARD, ON_THE_MOVE = 10, 1000
"""Layers. A standing mover adds its y, so that the nearer one is in front."""


class Mover(Layer):
    """Its position is that of its feet."""

    def __init__(self, seat: Seat, player: Avatar, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self._seat = seat
        self._halo = Picture("forest/halo", 82, parent=self)
        self._halo.setY(-10)
        self.figure = Picture(mover_picture(player.colour), HEIGHT, parent=self)
        self.figure.setY(-12)

    def draw(self, view: View, players: Sequence[Avatar]) -> None:
        space = view.movers[self._seat]
        self.setPos(self.place_on(space, view))
        self.setZValue(ON_THE_MOVE - 1 if view.turn == self._seat else ON_THE_BOARD + self.y())
        self._halo.setVisible(view.turn == self._seat)
        self.figure.setToolTip(f"{players[self._seat].name}\n{space_name(view.board, space)}")

    def pick_up(self) -> None:
        self.setZValue(ON_THE_MOVE)

    def place_on(self, space: Space, view: View) -> QPointF:
        return QPointF(*layout.mover_place(view, self._seat, space))
