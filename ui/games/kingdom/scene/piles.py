"""The draw pile, the discards, and the Mine's count."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from lanternwood.core.kingdom.components import Card
from lanternwood.ui.board.cached_item import CachedItem
from lanternwood.ui.board.painting import LEFT, headline, paper, pill, plate, write
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.names import KingdomModel
from lanternwood.ui.games.kingdom.rows import MineGauge, mine_gauge
from lanternwood.ui.games.kingdom.scene import faces
from lanternwood.ui.games.kingdom.scene.shapes import around, square
from lanternwood.ui.kit import art
from lanternwood.ui.kit.pens import line, tint
from lanternwood.ui.model import palette
from lanternwood.ui.model.translation import listed, tr

CAPTION = 18
PILES = QRectF(*layout.PILES)


class Piles:
    def __init__(self, parent: QGraphicsItem) -> None:
        half = around(PILES.width() / 2, PILES.height())
        self.deck, self.discards = (
            CachedItem(half, parent, PILES.center() + QPointF(side * half.right(), 0), lingers=True) for side in (-1, 1)
        )
        self.gauge = CachedItem(QRectF(*layout.MINE_GAUGE), parent, lingers=True)

    def present(self, model: KingdomModel) -> None:
        view = model.view
        self.deck.depict(_paint_pile, names.CARD_BACK, view.cards_left, tr("Cards"))
        self.deck.setToolTip(tr("The draw pile. Cards left: $count.", count=view.cards_left))
        top = view.discards[-1] if view.discards else None
        self.discards.depict(_paint_pile, top, len(view.discards), tr("Discards"))
        cards = listed(names.name_of(card) for card in reversed(view.discards))
        self.discards.setToolTip(tr("The discard pile: $cards.", cards=cards) if top else tr("No discards yet."))
        gauge = mine_gauge(model)
        self.gauge.depict(_paint_gauge, gauge)
        about = tr("Memory tiles left in the Mine: $count. When they are gone, the game ends.", count=gauge.left)
        self.gauge.setToolTip(f"{about} {gauge.warning}".strip())


def _paint_gauge(painter: QPainter, box: QRectF, gauge: MineGauge) -> None:
    paper(
        painter,
        box,
        palette.BERRY if gauge.warning else faces.PANEL,
        palette.GOLD if gauge.warning else faces.PANEL_EDGE,
    )
    art.draw(
        painter, names.FLAG if gauge.warning else names.MINE, square(QPointF(box.left() + 28, box.center().y()), 44)
    )
    upper = QRectF(box.left() + 56, box.top() + 4, box.width() - 64, 25)
    lower = upper.translated(0, 24)
    headline(painter, upper, gauge.title, 19, palette.CREAM, LEFT)
    if gauge.warning:
        headline(painter, lower, gauge.warning, 21, palette.GLOW, LEFT)
        return
    pitch = lower.width() / gauge.full
    for place in range(gauge.full):
        notch = QRectF(lower.left() + place * pitch, lower.top() + 5, pitch - 2, 14)
        plate(painter, notch, tint(palette.SHALLOWS, 1 if place < gauge.left else 0.18), radius=2)


def _paint_pile(painter: QPainter, box: QRectF, top: str | Card | None, count: int, caption: str) -> None:
    place = box.adjusted(4, 3, -4, -CAPTION - 1)
    if not count or top is None:
        plate(painter, place.adjusted(7, 0, -7, 0), tint(palette.CREAM, 0.12), radius=5)
    elif isinstance(top, Card):
        paper(painter, place.adjusted(0, 6, 0, -6), palette.CREAM, radius=4)
        art.draw(painter, names.picture_of(top), place.adjusted(3, 0, -3, 0))
        _paint_lens(painter, place.topLeft() + QPointF(6, 9))
    else:
        for depth in reversed(range(min(count, 3))):
            art.draw(painter, top, place.adjusted(0, 0, -4, -4).translated(2 * depth, 2 * depth))
    pill(painter, QRectF(box.right() - 29, place.bottom() - 17, 26, 18), str(count))
    write(painter, box.adjusted(0, box.height() - CAPTION + 2, 0, 0), caption, 13, palette.PAPER)


def _paint_lens(painter: QPainter, at: QPointF) -> None:
    """It says that the pile can be looked through."""
    painter.setBrush(tint(palette.CREAM, 0.75))
    for colour, width in ((palette.INK, 5), (palette.GOLD, 2.5)):
        painter.setPen(line(colour, width))
        painter.drawLine(at + QPointF(5, 5), at + QPointF(11, 11))
        painter.drawEllipse(at, 6.5, 6.5)
