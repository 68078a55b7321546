"""Things laid out to be looked through or chosen from: discards, spirit animals, tiles."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from lanternwood.ui.board.cached_item import CachedItem
from lanternwood.ui.board.painting import headline, paper
from lanternwood.ui.games.kingdom.scene import faces
from lanternwood.ui.games.kingdom.scene.shapes import around
from lanternwood.ui.model import palette


class TrayItem(CachedItem):
    """It opens in the middle of its area, just large enough for what it holds."""

    def __init__(self, parent: QGraphicsItem, area: QRectF, gap: float, heading: float) -> None:
        super().__init__(QRectF(), parent, area.center())
        self._width, self._gap, self._heading = area.width(), gap, heading
        self._slots: list[CachedItem] = []
        self.hide()

    def open(self, title: str, count: int, cell: QRectF) -> list[CachedItem]:
        """The places for that many things, for the caller to fill."""
        pitch = cell.size() + QSizeF(self._gap, self._gap)
        columns = min(count, int((self._width - self._gap) // pitch.width()))
        rows = ceil(count / columns)
        width = max(columns * pitch.width() + self._gap, min(self._width, 260))
        self.resize(around(width, rows * pitch.height() + self._gap / 2 + self._heading))
        self.depict(_paint_tray, title, self._heading)
        self.setToolTip(title)  # or the fields beneath would explain themselves through it
        self._slots += [CachedItem(cell, self) for _ in range(count - len(self._slots))]
        for index, slot in enumerate(self._slots):
            row, column = divmod(index, columns)
            top = self.box.top() + self._heading + cell.height() / 2
            slot.setPos(QPointF((column - (columns - 1) / 2) * pitch.width(), top + row * pitch.height()))
            slot.resize(cell)
            slot.put_away()
        return self._slots[:count]


def _paint_tray(painter: QPainter, box: QRectF, title: str, heading: float) -> None:
    paper(painter, box, faces.PANEL, palette.GOLD, 12)
    line = QRectF(box.left() + 6, box.top() + 2, box.width() - 12, heading - 4)
    headline(painter, line, title, heading * 0.55, palette.GLOW)
