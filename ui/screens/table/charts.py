"""The End screen's chart of luck, and the graph of scores."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise, takewhile

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from lanternwood.ui.kit import art, theme
from lanternwood.ui.kit.pens import line
from lanternwood.ui.model import palette
from lanternwood.ui.model.translation import tr
from lanternwood.ui.model.view_model import Avatar

CENTRE = Qt.AlignmentFlag.AlignCenter


class Faces(QLabel):
    """The heading over the tallies. A label such as “2/14/21” stands in several lines."""

    def __init__(self, faces: Mapping[int, str]) -> None:
        super().__init__()
        self._labels = [label.replace("/", "\n") for label in faces.values()]
        self.setFixedHeight(theme.scaled(18) * (1 + max(label.count("\n") for label in self._labels)))

    def paintEvent(self, event: QPaintEvent) -> None:
        width = self.width() / len(self._labels)
        with QPainter(self) as painter:
            painter.setFont(theme.font(theme.scaled(14), bold=True))
            for index, label in enumerate(self._labels):
                painter.drawText(QRectF(index * width, 0, width, self.height()), CENTRE, label)


PORTRAIT = 28


class Tally(QLabel):
    """How often each face came up for one seat."""

    def __init__(self, player: Avatar, faces: Mapping[int, str], numbers: Sequence[int], tallest: int) -> None:
        super().__init__()
        self._colour, self._tallest = palette.SEAT_COLOURS[player.colour], tallest
        counted = Counter(numbers)
        self.counts = [counted[face] for face in faces]
        self.setMinimumHeight(theme.scaled(16) + 30)
        self.setMaximumHeight(96)
        told = (tr("$face: $count times", face=label, count=counted[face]) for face, label in faces.items())
        self.setAccessibleName(f"{player.name}. {', '.join(told)}")

    def paintEvent(self, event: QPaintEvent) -> None:
        width, text, floor = self.width() / len(self.counts), theme.scaled(16), self.height() - 1
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(line(palette.FADED_INK, 1))
            painter.setBrush(QColor(self._colour))
            painter.setFont(theme.font(theme.scaled(14), title=True))
            painter.drawLine(0, floor, self.width(), floor)
            for index, count in enumerate(self.counts):
                left, height = index * width, (floor - text) * count / self._tallest
                painter.drawRoundedRect(QRectF(left + width * 0.2, floor - height, width * 0.6, height), 3, 3)
                painter.drawText(QRectF(left, floor - height - text, width, text), CENTRE, str(count))


class ScoreGraph(QLabel):
    """Each seat's score over the whole game. Its picture rides on its line, at the step being shown."""

    DASHES = ((), (3, 2), (0.2, 2), (6, 2), (3, 2, 0.2, 2), (1.2, 1.6))
    PLAIN_HEIGHT = 230
    """In a taller graph, lines, numbers and pictures grow too."""

    def __init__(self, players: Sequence[Avatar], pictures: Sequence[str], scores: Sequence[Sequence[int]]) -> None:
        super().__init__()
        self._players, self._pictures, self._scores = players, pictures, scores
        self._top = max(1, *(max(step) for step in scores))
        self._changes = [step for step in range(1, len(scores)) if scores[step] != scores[step - 1]]
        self._step, self._drawn_to = 0, len(scores) - 1

    def show_step(self, step: int) -> None:
        self._move_to(step)
        self.update()

    def _move_to(self, step: int) -> None:
        self._step = step
        told = (f"{player.name} {score}" for player, score in zip(self._players, self._scores[step], strict=True))
        self.setAccessibleName(tr("Score graph: $scores", scores=", ".join(told)))

    def unroll(self, progress: float) -> None:
        """Show only this much of the game, from 0 to 1. Only the new stretch is painted: dashed lines are slow."""
        before, self._drawn_to = (self._step, self._drawn_to), round(progress * (len(self._scores) - 1))
        self._move_to(self._drawn_to)
        left, *_, right = sorted(self._point(step, 0).x() for step in (*before, self._drawn_to))
        self.update(int((left - 16) * self._zoom), 0, int((right - left + 34) * self._zoom), self.height())

    @property
    def _zoom(self) -> float:
        return max(1, min(self.height(), self.width()) / self.PLAIN_HEIGHT)

    def _point(self, step: int, score: int) -> QPointF:
        plot = QRectF(0, 0, self.width() / self._zoom, self.height() / self._zoom).adjusted(38, 20, -20, -16)
        along = step / max(len(self._scores) - 1, 1)
        return QPointF(plot.left() + plot.width() * along, plot.bottom() - plot.height() * score / self._top)

    def _course(self, seat: int) -> list[QPointF]:
        points = [self._point(0, self._scores[0][seat])]
        for step in takewhile(lambda step: step <= self._drawn_to, self._changes):
            points += self._point(step - 1, self._scores[step - 1][seat]), self._point(step, self._scores[step][seat])
        return [*points, self._point(self._drawn_to, self._scores[self._drawn_to][seat])]

    def paintEvent(self, event: QPaintEvent) -> None:
        last = len(self._scores) - 1
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(palette.NIGHT))
            painter.drawRoundedRect(self.rect(), 12 * self._zoom, 12 * self._zoom)
            painter.scale(self._zoom, self._zoom)
            painter.setFont(theme.font(14, title=True))
            for score in {0, self._top // 2, self._top}:
                painter.setPen(line(palette.PINE, 1))
                painter.drawLine(self._point(0, score), self._point(last, score))
                painter.setPen(QColor(palette.PAPER))
                painter.drawText(QRectF(4, self._point(0, score).y() - 10, 30, 20), CENTRE, str(score))
            if self._step < self._drawn_to:
                painter.setPen(line(palette.GLOW, 1))
                painter.drawLine(self._point(self._step, 0), self._point(self._step, self._top))
            for seat, player in enumerate(self._players):
                pen = line(palette.SEAT_COLOURS[player.colour], 2.2)
                pen.setDashPattern(self.DASHES[seat % len(self.DASHES)])
                for start, end in pairwise(self._course(seat)):  # one long dashed path takes Qt several times longer
                    painter.setPen(pen)
                    painter.drawLine(start, end)
                    if pen.dashPattern():
                        pen.setDashOffset(pen.dashOffset() + QLineF(start, end).length() / pen.widthF())
            for picture, place in zip(self._pictures, self._portraits(), strict=True):
                art.draw(painter, picture, place)

    def _portraits(self) -> list[QRectF]:
        """Those that would cover each other stand side by side, towards the middle of the graph."""
        places: list[QRectF] = []
        aside = -PORTRAIT if 2 * self._step >= len(self._scores) else PORTRAIT
        for score in self._scores[self._step]:
            place = QRectF(-PORTRAIT / 2, -16, PORTRAIT, PORTRAIT).translated(self._point(self._step, score))
            while any(place.intersects(other.adjusted(1, 4, -1, -4)) for other in places):
                place.translate(aside, 0)
            places.append(place)
        return places
