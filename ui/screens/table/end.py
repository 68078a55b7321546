"""The End screen: who won and why, every secret, and how the dice fell."""

import random
from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from lanternwood.core.game import Seat
from lanternwood.net.protocol.fairness import Verdict
from lanternwood.ui.kit import theme
from lanternwood.ui.kit.emblem import Emblem
from lanternwood.ui.kit.page import Backdrop
from lanternwood.ui.kit.theme import scaled
from lanternwood.ui.kit.widgets import Label, Panel, Part, Scroll, ShortLabel, add, announce, column, row
from lanternwood.ui.model.presentation import AnyPresentation, Badge
from lanternwood.ui.model.translation import listed, tr
from lanternwood.ui.model.view_model import Avatar
from lanternwood.ui.screens.table.charts import Faces, Tally
from lanternwood.ui.screens.table.gallery import rows_of

CENTRE = Qt.AlignmentFlag.AlignCenter
HEADER = 96
FOCUS_RIM = "QScrollArea { border: 3px solid transparent; } QScrollArea:focus { border-color: #1c86e0; }"


class End(Backdrop):
    shade = 90

    def __init__(
        self, presentation: AnyPresentation, players: Sequence[Avatar], winners: Sequence[Seat], *buttons: Part
    ) -> None:
        super().__init__()
        self._presentation, self._players, self._winners = presentation, players, winners
        self.has_results = False
        names = listed(players[seat].name for seat in winners)
        text = tr("$name wins!", name=names) if len(winners) == 1 else tr("$names share the win!", names=names)
        self.headline = ShortLabel(text, "huge" if len(winners) == 1 else "title", light=True)
        self.verdict = Label(tr("Checking the game…"), wrap=True)
        self._seal = Emblem(40)
        self._results, self._luck = Scroll(spacing=6), Scroll(spacing=10)
        for sheet, name in ((self._results, tr("The results")), (self._luck, presentation.luck().title)):
            sheet.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            sheet.setAccessibleName(name)
            sheet.setStyleSheet(FOCUS_RIM)
        portraits = [Emblem(HEADER - 8 * len(winners), self._picture(seat)) for seat in winners]
        self._honours = row(*portraits, self.headline, Emblem(76, presentation.trophy), spacing=14)
        header = row(None, self._honours, None)
        checked = row(self._seal, self.verdict)
        checked.setStretch(1, 1)
        sheets = row(Panel(self._results), Panel(Label(presentation.luck().title, "heading"), checked, self._luck))
        sheets.setSpacing(16)
        sheets.setStretch(0, 13)
        sheets.setStretch(1, 7)
        page = column(header, sheets, row(*buttons), spacing=10)
        page.setStretch(1, 1)
        page.setContentsMargins(24, 6, 24, 14)
        self.setLayout(page)
        self.setAccessibleName(text)

    def show_results(self, open_view: object) -> None:
        self.has_results = True
        add(self._results.body, self._breakdown(open_view))
        add(self._results.body, *rows_of(self._presentation.reveals(open_view, self._players)), None)

    def show_verdict(self, verdict: Verdict) -> None:
        text, seal = {
            True: (tr("Fair play: this machine played the whole game again, and all of its luck agrees."), "verified"),
            False: (tr("Checked and found wrong: the host's luck was not what it had promised."), "away"),
            None: (
                tr("This machine cannot check the luck: it came late, or the game was moved or updated."),
                "unverified",
            ),
        }[verdict.verified]
        self.verdict.setText(text)
        self._seal.change(f"table/{seal}")
        announce(self, f"{self.headline.text()} {text}")
        numbers = [[number for cast in verdict.luck[seat] for number in cast] for seat in range(len(self._players))]
        tallest = max((count for each in numbers for count in Counter(each).values()), default=1)
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        faces = self._presentation.luck().faces
        grid.addWidget(Faces(faces), 0, 1)
        for seat, player in enumerate(self._players):
            grid.addWidget(Emblem(44, self._picture(seat), player.name), seat + 1, 0, Qt.AlignmentFlag.AlignBottom)
            grid.addWidget(Tally(player, faces, numbers[seat], tallest), seat + 1, 1)
        self._luck.body.addLayout(grid, 100)
        add(self._luck.body, None)

    def _picture(self, seat: Seat) -> str:
        return self._presentation.seat_picture(self._players[seat].colour)

    def _breakdown(self, view: object) -> QGridLayout:
        columns = self._presentation.breakdown(view)
        totals = [cell if isinstance(cell, int) else len(cell) for cell in columns[-1].cells]
        grid = QGridLayout()
        grid.setHorizontalSpacing(10 if len(columns) > 4 else 28)
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(1, 1)
        grid.setColumnMinimumWidth(1, 130)
        for across, part in enumerate(columns, start=2):
            title = Label(part.title, "small", wrap=True)
            title.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom)
            grid.addWidget(title, 0, across)
        ranking = sorted(range(len(totals)), key=lambda seat: (seat not in self._winners, -totals[seat]))
        for down, seat in enumerate(ranking, start=1):
            if seat in self._winners:
                grid.addWidget(Panel(look="note", margin=0), down, 0, 1, len(columns) + 3)
            grid.addWidget(Emblem(42, self._picture(seat)), down, 0, CENTRE)
            grid.addWidget(ShortLabel(self._players[seat].name, "strong"), down, 1)
            for across, part in enumerate(columns, start=2):
                cell = self._cell(part.cells[seat], total=part is columns[-1])
                if isinstance(cell, Label):
                    cell.setAccessibleName(f"{self._players[seat].name}, {part.title}: {cell.text()}")
                grid.addWidget(cell, down, across)
        grid.setColumnMinimumWidth(0, 54)
        grid.setColumnMinimumWidth(len(columns) + 2, 4)
        return grid

    def _cell(self, value: int | Sequence[Badge], *, total: bool) -> QWidget:
        if isinstance(value, int):
            label = Label(str(value), "heading")  # the text face has a slashed 0 that reads as an 8
            label.setStyleSheet("" if total else f"QLabel {{ font-size: {scaled(17)}px; }}")
            label.setAlignment(CENTRE)
            return label
        holder = QWidget()
        holder.setLayout(row(None, *(Emblem(38, badge.picture, badge.name) for badge in value), None, spacing=2))
        return holder

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        scatter = random.Random(1)
        words = self._honours.geometry().adjusted(-8, 0, 8, 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for _ in range(self.width() // 9):
                x, y = scatter.uniform(0, self.width()), scatter.uniform(0, words.bottom())
                colour, angle = scatter.choice((*theme.SEAT_COLOURS, theme.GOLD)), scatter.uniform(0, 180)
                if not words.contains(int(x), int(y)):
                    painter.resetTransform()
                    painter.translate(x, y)
                    painter.rotate(angle)
                    painter.fillRect(QRectF(-5, -2.5, 10, 5), QColor(colour))
