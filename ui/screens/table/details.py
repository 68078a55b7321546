"""Behind the End's button: the table of scores, every secret, and how the dice fell."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QWidget

from lanternwood.core.game import Seat
from lanternwood.ui.kit.emblem import Emblem
from lanternwood.ui.kit.page import Backdrop
from lanternwood.ui.kit.theme import scaled
from lanternwood.ui.kit.widgets import Label, Panel, Scroll, ShortLabel, row
from lanternwood.ui.model.game_ui import AnyGameUI, Badge
from lanternwood.ui.model.result import Result
from lanternwood.ui.model.translation import tr
from lanternwood.ui.screens.table.charts import Faces, Tally
from lanternwood.ui.screens.table.gallery import rows_of

CENTRE = Qt.AlignmentFlag.AlignCenter
FOCUS_RIM = "QScrollArea { border: 3px solid transparent; } QScrollArea:focus { border-color: #1c86e0; }"
SEALS = {True: "table/verified", False: "table/away", None: "table/unverified"}


class Details(QWidget):
    """Two sheets, which stand one above the other in a narrow window."""

    def __init__(self, game_ui: AnyGameUI, result: Result) -> None:
        super().__init__()
        self._game_ui, self._players, self._winners = game_ui, result.players, result.outcome.winners
        self.verdict = Label(result.verdict_text, wrap=True)
        checked = row(Emblem(40, SEALS[result.verdict.verified]), self.verdict)
        checked.setStretch(1, 1)
        secrets = rows_of(game_ui.reveals(result.view, result.players))
        scores = Panel(self._breakdown(result.view), *secrets, None, margin=12)
        self._luck = game_ui.luck(result.view.board)
        luck = Panel(Label(self._luck.title, "heading", wrap=True), checked, self._tallies(result), None)
        luck.body.setStretch(2, 100)
        self._sheets = row(scores, luck, spacing=12)
        self._sheets.setStretch(0, 13)
        self._sheets.setStretch(1, 7)
        self._panels = scores, luck
        self.scroll_area = Scroll(self._sheets)
        self.scroll_area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self.scroll_area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.scroll_area.setAccessibleName(tr("The results"))
        self.scroll_area.setStyleSheet(FOCUS_RIM)
        self.setLayout(row(self.scroll_area))

    def resizeEvent(self, event: QResizeEvent) -> None:
        spare = (self.size() - Backdrop.largest).expandedTo(QSize(0, 0)) / 2
        self.setContentsMargins(spare.width(), spare.height(), spare.width(), spare.height())
        needed = sum(sheet.minimumSizeHint().width() for sheet in self._panels) + 32
        wide = needed <= self.contentsRect().width()
        self._sheets.setDirection(QBoxLayout.Direction.LeftToRight if wide else QBoxLayout.Direction.TopToBottom)

    def _tallies(self, result: Result) -> QGridLayout:
        luck, faces = result.verdict.luck, self._luck.faces
        numbers = [[number for cast in luck.get(seat, ()) for number in cast] for seat in range(len(self._players))]
        tallest = max((count for each in numbers for count in Counter(each).values()), default=0)
        grid = QGridLayout()
        if not tallest:  # the game could not be played again
            return grid
        grid.setColumnStretch(1, 1)
        grid.setColumnMinimumWidth(1, scaled(24) * len(faces))
        grid.addWidget(Faces(faces), 0, 1)
        for seat, player in enumerate(self._players):
            grid.addWidget(Emblem(44, self._picture(seat), player.name), seat + 1, 0, Qt.AlignmentFlag.AlignBottom)
            grid.addWidget(Tally(player, faces, numbers[seat], tallest), seat + 1, 1)
        return grid

    def _picture(self, seat: Seat) -> str:
        return self._game_ui.seat_picture(self._players[seat].colour)

    def _breakdown(self, view: object) -> QGridLayout:
        columns = self._game_ui.breakdown(view)
        totals = [cell if isinstance(cell, int) else len(cell) for cell in columns[-1].cells]
        grid = QGridLayout()
        grid.setHorizontalSpacing(10 if len(columns) > 4 else 28)
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(1, 1)
        grid.setColumnMinimumWidth(1, 90)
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
