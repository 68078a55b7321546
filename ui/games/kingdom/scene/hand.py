"""One seat's cards, face up or from the back."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import HAND, Card
from lanternwood.ui.board.cached_item import CachedItem
from lanternwood.ui.board.painting import LEFT, headline, plate
from lanternwood.ui.board.scene import Layer
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.hand import HeldCard, held_cards, holder
from lanternwood.ui.games.kingdom.names import KingdomModel
from lanternwood.ui.games.kingdom.scene import faces
from lanternwood.ui.kit import art
from lanternwood.ui.kit.pens import tint
from lanternwood.ui.model import palette
from lanternwood.ui.model.translation import tr
from lanternwood.ui.model.view_model import Avatar

LIFT, LIFTED_SIZE = QPointF(-8, 0), 1.07


class Hand(Layer):
    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self._mat = CachedItem(QRectF(*layout.HAND), self)
        self.slots = [CachedItem(faces.WIDE_CARD, self, _slot(index)) for index in range(HAND)]
        self.seat: Seat = 0
        self.cards: tuple[Card | None, ...] = ()
        self._held: Sequence[HeldCard | None] = ()
        self._face = faces.wide_card

    def use_large_print(self, large: bool) -> None:
        self._face = faces.large_print_card if large else faces.wide_card
        for slot, held in zip(self.slots, self._held, strict=False):
            slot.depict(self._face, held)

    def present(self, model: KingdomModel, *, settled: bool) -> None:
        """Between two real views, what a card would do is not known."""
        self.seat, before = holder(model), self.cards
        self.cards, owner = model.view.hands[self.seat], model.players[self.seat]
        self.setVisible(not model.big_screen)
        self._mat.depict(_paint_mat, owner)
        for slot in self.slots[len(self.cards) :]:
            slot.put_away()
        cards = held_cards(model) if settled else [HeldCard(card) if card else None for card in self.cards]
        self._held = cards
        for index, (slot, held) in enumerate(zip(self.slots, cards, strict=False)):
            slot.lingers = index < len(before) and before[index] in (None, self.cards[index])  # no card has left it
            slot.depict(self._face, held)
            slot.setToolTip(held.in_words() if held else tr("Only $name may see this card.", name=owner.name))

    def lift(self, lifted: int | None) -> None:
        for index, slot in enumerate(self.slots):
            slot.setPos(_slot(index) + LIFT * (index == lifted))
            slot.setScale(LIFTED_SIZE if index == lifted else 1)
            slot.setZValue(index == lifted)
            slot.setOpacity(1 if lifted in (None, index) else 0.6)


def _slot(index: int) -> QPointF:
    return QPointF(*layout.card_place(index))


def _paint_mat(painter: QPainter, box: QRectF, player: Avatar) -> None:
    heading = QRectF(box.left(), box.top(), box.width(), layout.HAND_HEADING - 3)
    plate(painter, heading, tint(faces.PANEL, 0.85))
    art.draw(painter, names.character(player.colour), QRectF(box.left(), box.top(), heading.height(), heading.height()))
    title = tr("$name’s cards", name=player.name)
    headline(painter, heading.adjusted(layout.HAND_HEADING, 0, -4, 0), title, 17, palette.GLOW, LEFT)
    for index in range(HAND):
        plate(painter, faces.WIDE_CARD.translated(_slot(index)), tint(palette.CREAM, 0.1))
