"""One seat's cards, face up or from the back."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import FOR_TRAVEL, HAND, Card
from lanternwood.core.kingdom.view import FIGHTING, TRAVELLING, View
from lanternwood.ui.board.cached_item import CachedItem
from lanternwood.ui.board.painting import LEFT, headline, plate
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.scene import faces
from lanternwood.ui.kit import art, theme
from lanternwood.ui.kit.pens import tint
from lanternwood.ui.model.translation import tr, worded
from lanternwood.ui.model.view_model import Avatar


class Hand:
    def __init__(self, parent: QGraphicsItem) -> None:
        self._mat = CachedItem(QRectF(*layout.HAND), parent)
        self.slots = [CachedItem(faces.WIDE_CARD, parent, _slot(index)) for index in range(HAND)]
        self.seat: Seat = 0
        self.cards: tuple[Card | None, ...] = ()

    def show(self, view: View, players: Sequence[Avatar], *, settled: bool) -> None:
        """The viewer's hand, or else what can be seen of the hand whose owner must decide."""
        asked = view.question.seat if view.question else view.active
        self.seat = asked if view.viewer is None else view.viewer
        self.cards = view.hands[self.seat]
        self._mat.depict(_paint_mat, players[self.seat])
        for slot in self.slots[len(self.cards) :]:
            slot.put_away()
        for slot, card in zip(self.slots, self.cards, strict=False):
            if card is None:
                slot.depict(faces.wide_card, None)
                slot.setToolTip(tr("Only $name may see this card.", name=players[self.seat].name))
                continue
            obstacle = worded(view.obstacle(self.seat, card) or "")
            slot.depict(faces.wide_card, card, obstacle if settled and _timely(view, self.seat, card) else "")
            slot.setToolTip(f"{names.about_card(card)}\n\n{obstacle}".strip())


def _timely(view: View, seat: Seat, card: Card) -> bool:
    """Whether its owner might reach for the card now, and so should read on it why that fails."""
    if not view.question or view.question.seat != seat:
        return False
    return view.question.ask in (TRAVELLING if card in FOR_TRAVEL else FIGHTING)


def _slot(index: int) -> QPointF:
    return QPointF(*layout.card_place(index))


def _paint_mat(painter: QPainter, box: QRectF, player: Avatar) -> None:
    plate(painter, QRectF(box.left(), box.top(), box.width(), layout.HAND_HEADING - 2), tint("#2a2440", 0.85))
    art.draw(
        painter,
        names.character(player.colour),
        QRectF(box.left(), box.top(), layout.HAND_HEADING - 2, layout.HAND_HEADING - 2),
    )
    title = QRectF(
        box.left() + layout.HAND_HEADING, box.top(), box.width() - layout.HAND_HEADING, layout.HAND_HEADING - 2
    )
    headline(painter, title, tr("$name’s cards", name=player.name), 17, theme.GLOW, LEFT)
    for index in range(HAND):
        plate(painter, faces.WIDE_CARD.translated(_slot(index)), tint(theme.CREAM, 0.1))
