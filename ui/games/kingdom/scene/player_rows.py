"""What lies in front of each seat: its character, spirit animal, Challenge tiles and Memory tiles."""

from collections import Counter
from itertools import zip_longest

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import MOST_TROPHIES, Back, Memory
from lanternwood.core.kingdom.view import View
from lanternwood.ui.board.cached_item import CachedItem
from lanternwood.ui.board.painting import LEFT, headline, paper, picture, plate
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.scene import faces
from lanternwood.ui.games.kingdom.scene.shapes import around, square
from lanternwood.ui.kit import art, theme
from lanternwood.ui.model.translation import tr
from lanternwood.ui.model.view_model import Avatar

PIECE = 30
ANIMAL_X, TURNED_X, TROPHIES_X, MEMORIES_X = -88, -55, -18, 80
"""From the middle of a row."""


class Row(CachedItem):
    def __init__(self, parent: QGraphicsItem, seat: Seat, seats: int) -> None:
        row = layout.row_of(seat, seats)
        super().__init__(around(row.width, row.height), parent, QPointF(*row.centre))
        self._seat = seat
        self._line = self.box.bottom() - PIECE / 2 - (0 if row.height < 47 else 3)
        self._animal, self._turned = self._piece(ANIMAL_X), self._piece(TURNED_X)
        self._trophies = [self._piece(TROPHIES_X + PIECE * index) for index in range(MOST_TROPHIES)]
        self._memories = [self._piece(MEMORIES_X) for _ in Memory]

    def place_of(self, x: float) -> QPointF:
        return self.mapToScene(QPointF(x, self._line))

    def present(self, view: View, player: Avatar) -> None:
        owner = view.players[self._seat]
        lit = self._seat == view.active if view.question else self._seat in view.winners
        self.depict(_paint_row, player, lit, len(view.hands[self._seat]))
        if owner.animal:
            self._animal.depict(picture, names.picture_of(owner.animal))
            self._animal.setToolTip(names.about_animal(owner.animal))
        else:
            _leave_gap(self._animal, names.TEMPLE, tr("No spirit animal yet. The Temple sells them."))
        turned = len(owner.face_down)
        meaning = tr("Tiles turned over at the Mine: $count. Each adds 1 in every fight.", count=turned)
        if turned:
            self._turned.depict(picture, names.tile_picture(owner.face_down[-1].back), turned)
            self._turned.setToolTip(meaning)
        else:
            _leave_gap(self._turned, names.tile_picture(Back.GREEN), meaning)
        for piece, tile in zip_longest(self._trophies, owner.trophies):
            if tile:
                piece.depict(faces.challenge, tile.back, tile)
                piece.setToolTip(names.tile_name(tile) + "\n" + tr("Trade it at the Mine for a Memory tile."))
            else:
                _leave_gap(piece, None, tr("Room for a won Challenge."))
        self._present_memories(Counter(sorted(owner.memories)))

    def _present_memories(self, kinds: Counter[Memory]) -> None:
        pitch = min(PIECE, 54 / max(len(kinds) - 1, 1))
        for index, (piece, memory) in enumerate(zip_longest(self._memories, kinds)):
            piece.setX(MEMORIES_X + index * pitch)
            piece.setZValue(-index)  # each count stays clear of the next tile
            if memory:
                piece.depict(picture, names.picture_of(memory), kinds[memory] if kinds[memory] > 1 else None)
                piece.setToolTip(names.about_memory(memory))
            elif index == 0:
                _leave_gap(piece, names.MEMORY_BACK, tr("No Memory tiles to place."))
            else:
                piece.put_away()

    def _piece(self, x: float) -> CachedItem:
        return CachedItem(around(PIECE), self, QPointF(x, self._line))


def _paint_row(painter: QPainter, box: QRectF, player: Avatar, lit: bool, cards: int) -> None:
    paper(painter, box, theme.GLOW if lit else theme.PAPER)
    stall = QRectF(box.left() + 2, box.top() + 2, 40, box.height() - 4)
    plate(painter, stall, QColor(theme.SEAT_COLOURS[player.colour]).darker(190), radius=7)
    art.draw(painter, names.character(player.colour), stall)
    height = min(18, box.height() - PIECE + 2)
    headline(painter, QRectF(stall.right() + 6, box.top() + 1, 205, height), player.name, 15, align=LEFT)
    for card in range(cards):
        art.draw(painter, names.CARD_BACK, square(QPointF(box.right() - 12 - 10 * card, box.top() + 8), 12))


def _leave_gap(piece: CachedItem, hint: str | None, meaning: str) -> None:
    piece.depict(_paint_gap, hint)
    piece.setToolTip(meaning)


def _paint_gap(painter: QPainter, box: QRectF, hint: str | None) -> None:
    if hint:
        painter.setOpacity(0.25)
        art.draw(painter, hint, box.adjusted(2, 2, -2, -2))
        return
    painter.setPen(QPen(QColor(theme.BARK), 1.2, Qt.PenStyle.DotLine))
    painter.drawEllipse(box.adjusted(4, 4, -4, -4))
