"""Tonight's tally."""

from PySide6.QtWidgets import QGridLayout

from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.kit.controls import listen
from lanternwood.ui.kit.emblem import Emblem
from lanternwood.ui.kit.widgets import Label, Panel, ShortLabel, add, clear, row, set_tip
from lanternwood.ui.model.record import FamilyRecord
from lanternwood.ui.model.tally import NightTally
from lanternwood.ui.model.translation import tr, trn


class TallyCard(Panel):
    """Who has won how often tonight. It follows the record, and hides until a game has ended."""

    def __init__(self, record: FamilyRecord, *, across: int = 1) -> None:
        self._record, self._across = record, across
        self._shown: NightTally | None = None
        self._title = ShortLabel(look="strong")
        self._grid = QGridLayout()
        self._grid.setVerticalSpacing(0)
        self._grid.setHorizontalSpacing(20)
        super().__init__(self._title, self._grid, look="card", margin=8)
        self.body.setSpacing(2)
        listen(self, record.changed, self._refresh)
        self._refresh()

    @property
    def is_empty(self) -> bool:
        return not (self._shown and self._shown.games)

    def _refresh(self) -> None:
        tally = self._record.tally()
        if tally == self._shown:
            return
        self._shown = tally
        if self.is_empty or self.parent():  # without a parent, showing it would open a window
            self.setVisible(not self.is_empty)
        self._title.setText(trn("Tonight: 1 game", "Tonight: $count games", tally.games))
        clear(self._grid)
        for index, each in enumerate(tally.rows):
            game_ui, name = game_ui_of(each.game), ShortLabel(each.name)
            wins = Label(str(each.wins), "strong")
            spoken = trn("$name has won 1 game.", "$name has won $count games.", each.wins, name=each.name)
            wins.setAccessibleName(spoken)
            set_tip(name, spoken)
            line = row(Emblem(26, game_ui.seat_picture(each.colour)), name, spacing=4)
            if self._across == 1:
                line.addStretch()
            if each.bot or each.stood_in:
                add(line, Emblem(20, "table/bot", tr("Bot") if each.bot else tr("A bot stood in")))
            add(line, Emblem(22, game_ui.trophy if each.wins else None), wins)
            if self._across > 1:  # a number far from its name would seem to be the next one's
                line.addStretch()
            self._grid.addLayout(line, *divmod(index, self._across))
            self._grid.setColumnStretch(index % self._across, 1)
