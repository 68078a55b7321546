"""The scores, counted up part by part. The rows overtake each other as they go."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from lanternwood.core.game import Seat
from lanternwood.ui.board.widget_art import KeptPainting, LateArt
from lanternwood.ui.kit import theme
from lanternwood.ui.kit.lettering import CENTRE, write_line
from lanternwood.ui.kit.pens import tint
from lanternwood.ui.model import palette
from lanternwood.ui.model.result import Result, ScorePart
from lanternwood.ui.model.translation import labelled, tr

TALLEST_ROW = 1 / 9
"""Of the width."""


class ScoreBars(QLabel):
    def __init__(self, result: Result, pictures: Sequence[str], parts: Sequence[ScorePart]) -> None:
        super().__init__()
        self._players, self._winners = result.players, result.outcome.winners
        self._pictures, self.parts = pictures, parts
        self._awards, self._pinned = result.awards, False
        self._sums = [[0] * len(result.players)]
        """Each seat's score before the first part, and after each."""
        for part in self.parts:
            self._sums.append([before + more for before, more in zip(self._sums[-1], part.points, strict=True)])
        self._top = max(1, *map(max, self._sums))
        self._part, self._counted, self._sorted, self._done = 0, 0.0, 0.0, False
        self._kept, self._art = KeptPainting(), LateArt(self)

    @property
    def scores(self) -> list[float]:
        """As far as they are counted."""
        return _between(self._sums[self._part], self._sums[self._part + 1], self._counted)

    def count(self, part: int, progress: float) -> None:
        same_title, self._part, self._counted, self._sorted = part == self._part, part, progress, 0
        self.update(self._rows() if same_title else self.rect())

    def sort(self, progress: float) -> None:
        if progress != self._sorted:
            self._sorted = progress
            self.update(self._rows())

    def conclude(self) -> None:
        self._done = True
        told = (f"{player.name} {score}" for player, score in zip(self._players, self._sums[-1], strict=True))
        self.setAccessibleName(labelled(tr("Final score"), ", ".join(told)))
        self.update()

    def pin_awards(self) -> None:
        self._pinned = True
        self.update()

    def _ranks(self, parts: int) -> list[int]:
        """Only the last count shows who wins a tie."""
        ahead = self._winners if parts == len(self.parts) else ()
        order = sorted(range(len(self._players)), key=lambda seat: (-self._sums[parts][seat], seat not in ahead))
        return [order.index(seat) for seat in range(len(order))]

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._done and not self._pinned:  # it stands still, while confetti falls past
                self._kept.draw(painter, QRectF(self.rect()), self._paint, self._art.arrivals)
            else:
                self._paint(painter)

    def _title_line(self) -> QRectF:
        pad = self.width() / 50
        inside = QRectF(self.rect()).adjusted(pad, pad / 2, -pad, -pad / 2)
        height = min(inside.height() / (len(self._players) + 1), self.width() * TALLEST_ROW)
        return QRectF(
            inside.left(), inside.center().y() - height * (len(self._players) + 1) / 2, inside.width(), height
        )

    def _rows(self) -> QRect:
        title = self._title_line()
        return title.adjusted(-2, title.height() - 2, 2, title.height() * len(self._players) + 2).toAlignedRect()

    def _paint(self, painter: QPainter) -> None:
        pad, first = self.width() / 50, self._title_line()
        height = first.height()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(palette.NIGHT))
        margin = first.top()
        sheet = QRectF(self.rect()).adjusted(0, margin - pad / 2, 0, pad / 2 - margin)
        painter.drawRoundedRect(sheet, pad, pad)
        title = tr("Final score") if self._done else self.parts[self._part].title
        write_line(painter, title, first, height * 0.7, palette.GLOW, CENTRE)
        ranks = _between(self._ranks(self._part), self._ranks(self._part + 1), self._sorted)
        for seat, (rank, score) in enumerate(zip(ranks, self.scores, strict=True)):
            self._paint_row(painter, seat, score, first.translated(0, height * (rank + 1)))

    def _paint_row(self, painter: QPainter, seat: Seat, score: float, box: QRectF) -> None:
        height, player = box.height(), self._players[seat]
        figures = min(height * 0.75, box.width() / 16)
        self._art.draw(painter, self._pictures[seat], QRectF(box.left(), box.top(), round(height), round(height)))
        letters = min(theme.scaled(box.width() / 28), height * 0.7)
        metrics = QFontMetrics(theme.font(letters, title=True))
        longest = max(metrics.horizontalAdvance(each.name) for each in self._players)
        name = QRectF(box.left() + height * 1.1, box.top(), min(longest + 4, box.width() * 0.28), height)
        write_line(painter, player.name, name, letters, palette.PAPER)
        total = QRectF(box.right() - 2 * figures, box.top(), 2 * figures, height)
        gain = total.translated(-total.width() * 0.8, 0)
        track = QRectF(box.adjusted(0, height * 0.24, 0, -height * 0.24))
        track.setLeft(name.right() + height * 0.15)
        track.setRight(gain.left())
        painter.setPen(Qt.PenStyle.NoPen)
        for share, colour in ((1, tint(palette.PINE, 0.6)), (score / self._top, palette.SEAT_COLOURS[player.colour])):
            painter.setBrush(QColor(colour))
            bar = QRectF(track.left(), track.top(), track.width() * max(share, 0), track.height())
            painter.drawRoundedRect(bar, height * 0.12, height * 0.12)
        points = self.parts[self._part].points[seat]
        if points and not self._done:
            write_line(painter, f"{points:+}".replace("-", "−"), gain, figures * 0.7, palette.GOLD, CENTRE)
        if self._pinned and seat in self._awards:
            self._art.draw(painter, self._awards[seat].picture, gain.adjusted(height / 8, height / 16, 0, -height / 16))
        write_line(painter, str(round(score)), total, figures, palette.CREAM, CENTRE)


def _between(before: Sequence[int], after: Sequence[int], progress: float) -> list[float]:
    return [old + (new - old) * progress for old, new in zip(before, after, strict=True)]
