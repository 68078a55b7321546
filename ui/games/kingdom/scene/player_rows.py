"""One row for each player: portrait, score, strength, won Challenges and tiles in stock."""

from itertools import zip_longest

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import MOST_TROPHIES
from lanternwood.ui.board.cached_item import CachedItem
from lanternwood.ui.board.painting import LEFT, headline, paper, plate, write
from lanternwood.ui.board.scene import Hotspot
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.rows import PlayerRow
from lanternwood.ui.games.kingdom.scene import faces
from lanternwood.ui.games.kingdom.scene.shapes import around, square
from lanternwood.ui.kit import art
from lanternwood.ui.model import palette
from lanternwood.ui.model.translation import tr

STALL, TROPHY = 68, 32
LEAST_READABLE = 12
"""In points on the screen."""


class Row(CachedItem):
    def __init__(self, parent: QGraphicsItem, seat: Seat, seats: int) -> None:
        place = layout.row_of(seat, seats)
        super().__init__(around(place.width, place.height), parent, QPointF(*place.centre), lingers=True)
        outline = QPainterPath()
        outline.addRect(_trophies(self.box))
        self.trophies = Hotspot(outline, self)
        self.row: PlayerRow | None = None
        self._big_screen = False

    def present(self, row: PlayerRow, *, big_screen: bool) -> None:
        self.row, self._big_screen = row, big_screen
        self.label("")
        self.setToolTip("\n".join(row.details))

    def label(self, text: str) -> None:
        """Say something in place of its last line, such as what this player's help would do."""
        if self.row:
            self.depict(_paint_row, self.row, text, self._big_screen)

    def score_place(self) -> QPointF:
        middle = _lines(self.box)[1]
        return self.mapToScene(QPointF(middle.left() + 28, middle.center().y()))

    def trophy_place(self) -> QPointF:
        return self.mapToScene(_trophies(self.box).center())

    def stock_place(self) -> QPointF:
        last = _lines(self.box)[2]
        return self.mapToScene(QPointF(last.left() + 12, last.center().y()))

    def portrait_place(self) -> QPointF:
        return self.mapToScene(QPointF(self.box.left() + STALL / 2, 0))


def _lines(box: QRectF) -> list[QRectF]:
    """For the name, for the score and the trophies, and for the stock."""
    inside = box.adjusted(STALL + 8, 3, -6, -3)
    return [
        QRectF(inside.left(), inside.top() + inside.height() * top, inside.width(), inside.height() * height)
        for top, height in ((0, 0.27), (0.27, 0.44), (0.71, 0.29))
    ]


def _trophies(box: QRectF) -> QRectF:
    middle = _lines(box)[1]
    return QRectF(
        middle.right() - MOST_TROPHIES * TROPHY, middle.center().y() - TROPHY / 2, MOST_TROPHIES * TROPHY, TROPHY
    )


def _paint_row(painter: QPainter, box: QRectF, row: PlayerRow, label: str, big_screen: bool) -> None:
    ink, soft = (palette.INK, palette.FADED_INK) if row.active else (palette.CREAM, palette.PATH)
    paper(
        painter, box, palette.GLOW if row.active else faces.PANEL, palette.GOLD if row.active else faces.PANEL_EDGE, 11
    )
    _paint_portrait(painter, QRectF(box.left() + 3, box.top() + 3, STALL, box.height() - 6), row)
    first, middle, last = _lines(box)
    if row.you:
        tag = QRectF(first.right() - 36, first.center().y() - 9, 36, 18)
        faces.label(painter, tag, tr("You"), "plain")
        first.setRight(tag.left() - 3)
    headline(painter, first, row.name, first.height() * 0.8, ink, LEFT, smallest=15)
    score = QRectF(middle.left(), middle.top() - 6, middle.width() - MOST_TROPHIES * TROPHY - 2, middle.height() + 12)
    headline(painter, score, str(row.score), middle.height() * 1.15, palette.INK if row.active else palette.GLOW, LEFT)
    slots = _trophies(box)
    for place, tile in zip_longest(range(MOST_TROPHIES), row.trophies):
        slot = QRectF(slots.left() + place * TROPHY, slots.top(), TROPHY, TROPHY)
        if tile:
            faces.challenge(painter, slot, tile.back, tile)
        else:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(QColor(soft), 1.2, Qt.PenStyle.DotLine))
            painter.drawEllipse(slot.adjusted(4, 4, -4, -4))
    if label:
        faces.label(painter, around(last.width(), 23).translated(last.center()), label, "plain")
        return
    if row.danger:
        art.draw(painter, names.DANGER, square(QPointF(last.right() - 33, last.center().y()), 21))
        headline(painter, last.adjusted(last.width() - 23, 0, 2, 0), names.signed(row.danger), 17, ink, LEFT)
        last.setRight(last.right() - 45)
    if row.note:
        art.draw(painter, row.note.picture, square(QPointF(last.left() + 10, last.center().y()), 23))
        words, size = last.adjusted(25, -1, 2, 1), last.height() * 0.46 + 1
        on_screen = size * painter.combinedTransform().m11() / painter.device().devicePixelRatio()
        if on_screen >= LEAST_READABLE and not big_screen:
            write(painter, words, row.note.name, size, ink, LEFT)
        else:
            headline(painter, words, row.short_note, 28, ink, LEFT)


def _paint_portrait(painter: QPainter, stall: QRectF, row: PlayerRow) -> None:
    plate(painter, stall, QColor(palette.SEAT_COLOURS[row.colour]), radius=9)
    figure = square(QPointF(stall.center().x(), stall.center().y() - 8), min(stall.height() - 18, stall.width() + 14))
    art.draw(painter, row.picture, figure)
    strength = QRectF(stall.left() + 3, stall.bottom() - 25, stall.width() - 6, 23)
    plate(painter, strength, palette.INK, radius=11)
    art.draw(painter, names.STRENGTH, square(QPointF(strength.left() + 14, strength.center().y()), 19))
    headline(painter, strength.adjusted(24, 0, -3, 0), names.signed(row.strength), 19, palette.CREAM)
    if row.animal:
        art.draw(painter, row.animal, square(strength.topRight() + QPointF(-8, -11), 25))
    if row.status:
        art.draw(painter, row.status, square(strength.topLeft() + QPointF(8, -11), 23))
    if row.leads:
        art.draw(painter, names.CROWN, square(stall.topLeft() + QPointF(14, 12), 34))
