"""The latest lines of the feed, the newest on top."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter
from PySide6.QtWidgets import QGraphicsItem

from lanternwood.ui.board.cached_item import CachedItem
from lanternwood.ui.board.painting import LEFT, headline, plate
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.feed import feed
from lanternwood.ui.games.kingdom.names import KingdomModel
from lanternwood.ui.games.kingdom.scene import faces
from lanternwood.ui.games.kingdom.scene.shapes import square
from lanternwood.ui.kit import art, theme
from lanternwood.ui.kit.pens import tint
from lanternwood.ui.model import palette
from lanternwood.ui.model.translation import tr

TEXT, LARGE_PRINT, SOFA_TEXT, HEADING = 14, 18, 20, 28
WRAPPED = LEFT.value | Qt.TextFlag.TextWordWrap.value
LINES_SPOKEN = 5


class Feed(CachedItem):
    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(QRectF(*layout.FEED), parent, lingers=True)
        self._lines: Sequence[tuple[str, str]] = ()
        self._big_screen = self._large_print = False

    def use_large_print(self, large: bool) -> None:
        self._large_print = large
        self._show()

    def present(self, model: KingdomModel) -> None:
        between_turns = names.WIZARD if model.view.memories_left else names.FLAG
        lines = [
            (between_turns if each.seat is None else names.character(model.players[each.seat].colour), each.text)
            for each in reversed(feed(model))
        ]
        self.resize(QRectF(*(layout.TALL_FEED if model.big_screen else layout.FEED)))
        self._lines, self._big_screen = lines, model.big_screen
        self._show()
        self.setToolTip("\n".join(text for _, text in lines[:LINES_SPOKEN]))

    def _show(self) -> None:
        size = SOFA_TEXT if self._big_screen else LARGE_PRINT if self._large_print else TEXT
        self.depict(_paint_feed, self._lines, size)


def _paint_feed(painter: QPainter, box: QRectF, lines: Sequence[tuple[str, str]], size: int) -> None:
    plate(painter, box, tint(faces.PANEL, 0.88), faces.PANEL_EDGE, 10)
    headline(
        painter,
        QRectF(box.left() + 10, box.top() + 2, box.width() - 20, HEADING - 2),
        tr("What happened"),
        size + 3,
        palette.GLOW,
        LEFT,
    )
    top, icon = box.top() + HEADING, 2 * size
    for age, (picture, text) in enumerate(lines):
        painter.setFont(theme.font(theme.scaled(size)))
        place = QRectF(box.left() + icon + 10, top + 3, box.width() - icon - 16, 0)
        place.setHeight(max(icon, QFontMetricsF(painter.font()).boundingRect(place, WRAPPED, text).height()))
        if place.bottom() > box.bottom() - 5:
            break
        if not age:
            plate(painter, QRectF(box.left() + 3, top, box.width() - 6, place.height() + 6), tint(palette.CREAM, 0.14))
        art.draw(painter, picture, square(QPointF(box.left() + 6 + icon / 2, place.center().y()), icon))
        painter.setPen(QColor(palette.PATH if age else palette.CREAM))
        painter.drawText(place, WRAPPED, text)
        top = place.bottom() + 4
