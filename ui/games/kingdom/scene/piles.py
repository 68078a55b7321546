"""The bottom right corner: the piles, and the Snowstorm, the Crown and the Wizard while they wait (K4)."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from lanternwood.core.kingdom.components import Card
from lanternwood.core.kingdom.view import View
from lanternwood.ui.board.cached_item import CachedItem
from lanternwood.ui.board.painting import paper, pill, plate, write
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.scene.shapes import around
from lanternwood.ui.kit import art, theme
from lanternwood.ui.kit.pens import tint
from lanternwood.ui.model.translation import listed, tr

CAPTION = 20
PILES, WAITING = QRectF(*layout.PILES), QRectF(*layout.WAITING)


class Piles:
    def __init__(self, parent: QGraphicsItem) -> None:
        for area in (PILES, WAITING):
            CachedItem(area, parent).depict(paper, "#2a2440", "#6d5f8f")
        self.deck, self.discards, self.mine = _thirds(PILES, parent)
        self.storm, self.crown, self.wizard = _thirds(WAITING, parent)

    def show(self, view: View) -> None:
        self.deck.depict(_paint_pile, names.CARD_BACK, view.cards_left, tr("Cards"))
        self.deck.setToolTip(tr("The draw pile. Cards left: $count.", count=view.cards_left))
        top = view.discards[-1] if view.discards else None
        self.discards.depict(_paint_pile, top, len(view.discards), tr("Discards"))
        cards = listed(names.name_of(card) for card in reversed(view.discards))
        self.discards.setToolTip(tr("The discard pile: $cards.", cards=cards) if top else tr("No discards yet."))
        self.mine.depict(_paint_pile, names.MEMORY_BACK, view.memories_left, tr("In the Mine"))
        self.mine.setToolTip(
            tr("Memory tiles left in the Mine: $count. When they are gone, the game ends.", count=view.memories_left)
        )
        self.storm.depict(_paint_waiting, names.STORM, view.storm is None, tr("Storm"))
        self.storm.setToolTip(tr("The Snowstorm waits here until somebody draws its card."))
        self.crown.depict(_paint_waiting, names.CROWN, view.question is not None, tr("Crown"))
        self.crown.setToolTip(tr("The Crown goes to whoever has the most points at the end."))
        self.wizard.depict(_paint_waiting, names.WIZARD, view.wizard is None and view.memories_left > 0, tr("Khaos"))
        self.wizard.setToolTip(
            tr("Wizard Khaos waits here until the arrow or his card sends him out.")
            if view.memories_left
            else tr("Wizard Khaos has lost his power for good.")
        )


def _thirds(area: QRectF, parent: QGraphicsItem) -> list[CachedItem]:
    width = (area.width() - 6) / 3
    box = around(width, area.height() - 6)
    return [CachedItem(box, parent, area.center() + QPointF(place * width, 0)) for place in (-1, 0, 1)]


def _paint_pile(painter: QPainter, box: QRectF, top: str | Card | None, count: int, caption: str) -> None:
    place = box.adjusted(6, 3, -6, -CAPTION - 1)
    if not count or top is None:
        plate(painter, place.adjusted(7, 0, -7, 0), tint(theme.CREAM, 0.1), radius=5)
    elif isinstance(top, Card):
        paper(painter, place.adjusted(0, 6, 0, -6), theme.CREAM, radius=4)
        art.draw(painter, names.picture_of(top), place.adjusted(3, 0, -3, 0))
        _paint_lens(painter, place.topLeft() + QPointF(6, 9))
    else:
        for depth in reversed(range(min(count, 3))):
            art.draw(painter, top, place.adjusted(0, 0, -4, -4).translated(2 * depth, 2 * depth))
    pill(painter, QRectF(box.right() - 29, place.bottom() - 17, 26, 18), str(count))
    _paint_caption(painter, box, caption)


def _paint_lens(painter: QPainter, at: QPointF) -> None:
    """It says that the pile can be looked through."""
    painter.setBrush(tint(theme.CREAM, 0.75))
    for colour, width in ((theme.INK, 5), (theme.GOLD, 2.5)):
        painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(at + QPointF(5, 5), at + QPointF(11, 11))
        painter.drawEllipse(at, 6.5, 6.5)


def _paint_waiting(painter: QPainter, box: QRectF, picture: str, here: bool, caption: str) -> None:
    painter.setOpacity(1 if here else 0.16)
    art.draw(painter, picture, box.adjusted(1, 3, -1, -CAPTION))
    painter.setOpacity(1)
    _paint_caption(painter, box, caption)


def _paint_caption(painter: QPainter, box: QRectF, caption: str) -> None:
    write(painter, box.adjusted(0, box.height() - CAPTION + 2, 0, 0), caption, 12, theme.PAPER)
