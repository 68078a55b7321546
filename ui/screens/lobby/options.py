"""The lobby's game: which one, a preset, and the options folded away beneath it."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from lanternwood.core.game import AnyGame
from lanternwood.core.setup import Option
from lanternwood.net.client.client import Client
from lanternwood.net.host import seating
from lanternwood.ui.games.registry import BOXES, RACES, game_in, game_ui_of
from lanternwood.ui.kit.dialogs import problems_told
from lanternwood.ui.kit.emblem import Emblem
from lanternwood.ui.kit.page import Cover
from lanternwood.ui.kit.theme import scaled
from lanternwood.ui.kit.widgets import Button, DropDown, Label, Panel, Scroll, Tick, add, clear, column, row, set_tip
from lanternwood.ui.model.lobby_defaults import preset_of, with_last_options, with_preset
from lanternwood.ui.model.playing_time import playing_time
from lanternwood.ui.model.record import FamilyRecord
from lanternwood.ui.model.session import Session
from lanternwood.ui.model.shelf import Shelf
from lanternwood.ui.model.translation import tr
from lanternwood.ui.screens.common.tally import TallyCard
from lanternwood.ui.screens.lobby.board import PICTURE, BoardPicker
from lanternwood.ui.story import books

STORY = "story"
LAYOUT_MS = 30
"""By then the unfolded options have their height, and can be scrolled to."""


class TickLabel(Label):
    """A tick's words. Its own cannot wrap."""

    def __init__(self, text: str, tick: Tick) -> None:
        super().__init__(text, wrap=True)
        self._tick = tick
        tick.setAccessibleName(text)
        tick.setStyleSheet("spacing: 0")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._tick.click()


class OptionControl(QWidget):
    """A tick for an option that is on or off, a list for any other."""

    def __init__(self, client: Client, option: Option, on_change: Callable[[str, str], object]) -> None:
        super().__init__()
        board = client.game.board_of(client.lobby.board)
        self._option, self._wording = option, game_ui_of(client.game.name).options(board)[option.name]
        self.name, self._explanation = option.name, Label(look="small", wrap=True)
        title, change = self._wording.title, partial(on_change, option.name)
        self._control: Tick | DropDown
        if set(option.values) == {"on", "off"}:
            self._control = Tick("", False, lambda ticked: change("on" if ticked else "off"))
            line = row(self._control, TickLabel(title, self._control), spacing=3)
            line.setStretch(1, 1)
            self.setLayout(column(line, self._explanation, spacing=0))
        else:
            self._control = DropDown(title, {}, "", change)
            self.setLayout(column(Label(title, "strong", wrap=True), self._control, self._explanation, spacing=3))

    def refresh(self, options: Mapping[str, str], seats: int) -> None:
        value, values = options[self._option.name], self._wording.values
        if isinstance(self._control, Tick):
            self._control.setChecked(value == "on")
            explanation = " ".join([values["on"].explanation, *(self._wording.by_character if value == "on" else ())])
        else:
            self._control.offer({each: values[each].title for each in self._option.offered(seats)}, value)
            explanation = values[value].explanation if value in values else ""
        self._explanation.setText(explanation)
        self._explanation.setVisible(bool(explanation))
        set_tip(self._control, explanation)


class GamePanel(Panel):
    def __init__(self, session: Session, record: FamilyRecord, shelf: Shelf) -> None:
        self._session, self._record = session, record
        self._compact = False
        self.board = BoardPicker(session, shelf)
        self._tally = TallyCard(record)
        self._length = Label(look="strong", wrap=True)
        self._clock = Emblem(26)
        self._laid_out: object = None
        self._choices, self._more = column(), column()
        self._worded_for: object = None
        self._presets: dict[str, Button] = {}
        self._options: list[OptionControl] = []
        self._picture = column()
        self.game = DropDown(
            tr("Game"), {box.name: box.title() for box in RACES} | {STORY: tr("The storybook")}, "", self._choose_box
        )
        ways = {False: tr("Race"), True: tr("Together")}
        self._ways = {together: Button(text, partial(self._choose_way, together)) for together, text in ways.items()}
        size = min(scaled(17), 21)  # both must fit side by side
        for button in self._ways.values():
            button.setCheckable(True)
            button.setStyleSheet(f"QPushButton {{ padding-left: 2px; padding-right: 2px; font-size: {size}px; }}")
        for control in (self.game, *self._ways.values()):
            control.setEnabled(session.service is not None)
        length = row(self._clock, self._length, spacing=6)
        length.setStretch(1, 1)
        self._note = Label(look="small", wrap=True)
        self._scroll = scroll = Scroll(self._choices, self.board, self._more, self._tally, None, self._note)
        ways_row = row(*self._ways.values(), spacing=6)
        super().__init__(self._picture, self.board.picture, self.game, ways_row, scroll, length, margin=12)

    def set_compact(self, compact: bool) -> None:
        self._compact = compact
        self.board.picture.setFixedHeight(76 if compact else PICTURE)
        self._show_options(not self._folded.isHidden())

    def refresh(self) -> None:
        lobby, game = self._session.client.lobby, self._session.client.game
        board = game.board_of(lobby.board)
        if self._laid_out != game.name:
            self._laid_out, self._worded_for = game.name, None
            self._lay_out(game)
        if self._worded_for is not board:
            self._worded_for = board
            self._options = [
                OptionControl(self._session.client, it, self._set) for it in game.options if not it.per_seat
            ]
            clear(self._controls)
            add(self._controls, *self._options)
        self.board.refresh()
        self._show_options(not self._folded.isHidden())
        preset = preset_of(game, lobby.options)
        self.game.setCurrentIndex(RACES.index(BOXES[BOXES[game.name].race]))
        for together, button in self._ways.items():
            button.setChecked(together == game.together)
        for name, button in self._presets.items():
            button.setChecked(name == preset)
        wording = game_ui_of(game.name).presets()
        self._summary.setText(wording[preset].explanation if preset else tr("House rules: see the options."))
        sealed = books.sealed_options(self._record)
        for control in self._options:
            control.refresh(lobby.options, len(lobby.places))
            control.setHidden(control.name in sealed and lobby.options[control.name] != "on")
        length = playing_time(game_ui_of(game.name), lobby, board)
        self._length.setText(length)
        self._length.setVisible(bool(length))
        self._clock.change("table/clock" if length else None)
        self._clock.setVisible(bool(length))

    def _lay_out(self, game: AnyGame) -> None:
        game_ui = game_ui_of(game.name)
        self._presets = {
            name: Button(wording.title, partial(self._choose_preset, name))
            for name, wording in game_ui.presets().items()
        }
        self._summary = Label(look="small", wrap=True)
        self._cover = Cover(game_ui_of(game.name).cover, None, PICTURE)
        self._fold = Button("", self._turn_fold, "quiet")
        self._folded = QWidget()
        self._controls = column(spacing=10)
        self._folded.setLayout(self._controls)
        for button in self._presets.values():
            button.setCheckable(True)
        for control in (*self._presets.values(), self._folded):
            control.setEnabled(self._session.service is not None)
        self._note.setText(game_ui.lobby_note())
        clear(self._picture)
        clear(self._choices)
        add(self._picture, self._cover)
        add(self._choices, *self._presets.values(), self._summary)
        clear(self._more)
        add(self._more, self._fold, self._folded)
        self._show_options(False)

    def _turn_fold(self) -> None:
        self._show_options(self._folded.isHidden())
        QTimer.singleShot(LAYOUT_MS, self, lambda: self._scroll.verticalScrollBar().setValue(self._fold.y()))

    def _show_options(self, shown: bool) -> None:
        self._folded.setVisible(shown)
        usual = self._session.client.lobby.board is None
        self._cover.setVisible(usual and not shown and not self._compact and self._tally.is_empty)
        self._fold.setText(tr("Hide the options") if shown else tr("Show the options"))

    def _choose_box(self, race: str) -> None:
        if race != STORY:
            self._choose_game(game_in(race, together=self._session.client.game.together).name)
            return
        with problems_told(self):
            bookmark, games = books.bookmark(self._record), self._session.client.games
            self._session.arrange(lambda lobby: seating.open_the_book(lobby, games, bookmark))

    def _choose_way(self, together: bool) -> None:
        self._choose_game(game_in(BOXES[self._session.client.game.name].race, together=together).name)
        self.refresh()

    def _choose_game(self, name: str) -> None:
        if name != self._session.client.lobby.game:
            with problems_told(self):
                self._session.arrange(lambda lobby: with_last_options(lobby, self._session.client.games[name]))

    def _choose_preset(self, name: str) -> None:
        with problems_told(self):
            self._session.arrange(lambda lobby: with_preset(lobby, self._session.client.game, name))
        self.refresh()

    def _set(self, name: str, value: str) -> None:
        self._choose(self._session.client.lobby.options | {name: value})

    def _choose(self, options: Mapping[str, str]) -> None:
        with problems_told(self):
            self._session.arrange(lambda lobby: seating.choose_game(lobby, self._session.client.game, options))
        self.refresh()
