"""The End screen's secrets: groups of pictures, packed side by side so that they show without scrolling."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout

from lanternwood.ui.kit import theme
from lanternwood.ui.kit.emblem import Emblem
from lanternwood.ui.kit.widgets import Panel, ShortLabel, column, row
from lanternwood.ui.model import palette
from lanternwood.ui.model.game_ui import Badge, Reveal

SIDE = 48
ACROSS = 14
"""How many pictures fit into one row of the sheet."""


class Token(Emblem):
    """A badge's picture, with its number in the middle. Its name shows when it is pointed at."""

    def __init__(self, badge: Badge) -> None:
        super().__init__(SIDE, badge.picture, badge.name)
        self._count = badge.count

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._count is None:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            disc = QRectF(self.rect()).adjusted(12, 12, -12, -12)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(palette.CREAM))
            painter.drawEllipse(disc)
            painter.setPen(QColor(palette.INK))
            painter.setFont(theme.font(17, title=True))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, str(self._count))


def rows_of(reveals: Sequence[Reveal]) -> Iterator[QHBoxLayout]:
    line, used = row(spacing=6), 0
    for reveal in (each for each in reveals if each.things):
        # A group is as wide as its pictures or its title, and its frame takes some room too.
        width = max(len(reveal.things), theme.scaled(3))
        if used and used + width > ACROSS - line.count():
            yield line
            line, used = row(spacing=6), 0
        line.addWidget(_group(reveal), width)
        used += width
    if used:
        yield line


def _group(reveal: Reveal) -> Panel:
    things = [
        column(Token(thing), Emblem(SIDE, thing.beneath), spacing=0) if thing.beneath else Token(thing)
        for thing in reveal.things
    ]
    return Panel(
        column(ShortLabel(reveal.title, "strong"), row(*things, None, spacing=4), spacing=0), look="card", margin=6
    )
