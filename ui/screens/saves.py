"""Continue: the saved games, and dealing the seats of one anew."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, Qt
from PySide6.QtWidgets import QFileDialog, QGridLayout, QProgressBar, QWidget

from lanternwood.core.game import AnyGame
from lanternwood.core.problems import Problem
from lanternwood.net.host.holders import HERE, OPEN, Holder, holder_of, holders_at_a_guests
from lanternwood.net.host.store import SavedGame, UnreadableSave
from lanternwood.ui.games.registry import PRESENTATIONS
from lanternwood.ui.kit.dialogs import Dialog, confirm, problems_told
from lanternwood.ui.kit.emblem import Emblem
from lanternwood.ui.kit.page import Cover, Page
from lanternwood.ui.kit.widgets import (
    Button,
    ButtonLook,
    DropDown,
    Label,
    Panel,
    Scroll,
    ShortLabel,
    Tick,
    add,
    clear,
    column,
    row,
    set_tip,
)
from lanternwood.ui.model.lobby_defaults import bot_wording, own_name
from lanternwood.ui.model.session import Environment, Resumption
from lanternwood.ui.model.settings import settings
from lanternwood.ui.model.translation import explain, listed, tr

AT_ONCE = 20
"""How many saves are listed before the player asks for more."""


def when(save: SavedGame | UnreadableSave) -> str:
    played, locale = QDateTime.fromSecsSinceEpoch(int(save.played.timestamp())), QLocale()
    time = locale.toString(played.time(), QLocale.FormatType.ShortFormat)
    match played.date().daysTo(QDateTime.currentDateTime().date()):
        case 0:
            return tr("Today, $time", time=time)
        case 1:
            return tr("Yesterday, $time", time=time)
    day = locale.toString(played.date(), tr("d MMMM yyyy"))  # each language has its own order and punctuation
    return f"{day}, {time}"


class DealDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        save: SavedGame,
        game: AnyGame,
        likely: list[Holder],
        resume: Callable[[Resumption], object],
        *,
        online: bool,
    ) -> None:
        self._holders: list[Holder] = []
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        grid.setVerticalSpacing(4)
        for seat, place in enumerate(save.lobby.places):
            holder = holder_of(place)
            wording: dict[Holder, str] = {HERE: tr("Someone here")}
            if online:
                if isinstance(holder, int):
                    wording[holder] = tr("The same guest")
                wording[OPEN] = tr("Open to the network")
            wording.update(bot_wording().items())
            if place.guest is None and place.bot:
                wording.setdefault(holder, tr("Bot"))
            self._holders.append(likely[seat] if likely[seat] in wording else HERE)
            title = tr("Who plays $name", name=place.name)
            choice = DropDown(title, wording, self._holders[seat], partial(self._holders.__setitem__, seat))
            choice.setMinimumWidth(choice.sizeHint().width())
            grid.addWidget(Emblem(48, PRESENTATIONS[game.name].seat_picture(place.colour)), seat, 0)
            grid.addWidget(ShortLabel(place.name, "strong"), seat, 1)
            grid.addWidget(choice, seat, 2)
        super().__init__(parent, tr("Who plays which seat?"), grid)
        reminder = Tick(tr("Begin with a reminder"), True) if game.remind else None
        if reminder:
            text = tr("Each player is shown once more, in private, what they have already seen.")
            add(self.body, column(reminder, Label(text, "small", wrap=True), spacing=0))
        self.add_button(tr("Cancel"))
        self.add_button(
            tr("Host it") if online else tr("Play on"),
            lambda: resume(Resumption(save.path, online, self._holders, bool(reminder and reminder.isChecked()))),
            "primary",
        ).setFocus()


class SavesPage(Page):
    def __init__(
        self,
        env: Environment,
        go_back: Callable[[], object],
        resume: Callable[[Resumption], object],
        replay: Callable[[Path], object],
        open_file: Callable[[Path], object],
        opened: SavedGame | None = None,
    ) -> None:
        """`opened` is a file from anywhere, to be listed first."""
        self._env, self._resume, self._replay, self._opened = env, resume, replay, opened
        self._list = Scroll(spacing=10)
        super().__init__(tr("Continue a game"), go_back, self._list)
        add(self.bar, Button(tr("Open a file…"), partial(self._ask_for_a_file, open_file), "dusk"))
        self._show_saves(AT_ONCE)

    def _ask_for_a_file(self, open_file: Callable[[Path], object]) -> None:
        dialog = QFileDialog(self.window(), tr("Continue a game"), str(Path.home()), "Lanternwood (*.lanternwood)")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda file: open_file(Path(file)))
        dialog.open()

    def _saves(self) -> list[SavedGame | UnreadableSave]:
        saves = list(self._env.store.saves())
        self._from_elsewhere = set(map(Path, settings.opened_files)) - {save.path.resolve() for save in saves}
        for path in self._from_elsewhere:
            with suppress(Problem):  # its stick may have been pulled out
                saves.append(self._env.store.describe(path))
        opened = self._opened and self._opened.path.resolve()
        return sorted(saves, key=lambda save: (save.path.resolve() == opened, save.played), reverse=True)

    def _show_saves(self, most: int) -> None:
        saves = self._saves()
        clear(self._list.body)
        cards = [self._card(save) if isinstance(save, SavedGame) else self._torn_card(save) for save in saves[:most]]
        add(self._list.body, *cards)
        if len(saves) > most:
            add(self._list.body, Button(tr("Show older games"), partial(self._show_saves, most + AT_ONCE), "dusk"))
        if cards:
            buttons = cards[0].findChildren(Button)
            self.setFocusProxy(next((each for each in buttons if each.property("look") == "primary"), buttons[0]))
        else:
            title = Label(tr("No saved games yet"), "title")
            text = Label(tr("Every game saves itself as you play, and waits for you here."), wrap=True)
            guests = Label(
                tr("If you were a guest, the host has the game: go back and join its table."), "small", wrap=True
            )
            for label in (title, text, guests):
                label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            empty = Panel(row(None, Emblem(128, "app/icon"), None), title, text, guests, margin=36)
            add(self._list.body, None, row(None, empty, None))
        add(self._list.body, None)
        self.order_tabs()

    def _card(self, save: SavedGame) -> Panel:
        game = PRESENTATIONS[save.lobby.game]
        places = save.lobby.places
        players = ShortLabel(listed(place.name for place in places))
        set_tip(players, players.text())
        about = f"{game.title()}, {when(save)}, {players.text()}"

        def button(text: str, on_press: Callable[[], object], look: ButtonLook = "plain") -> Button:
            button = Button(text, on_press, look)
            button.setAccessibleDescription(about)
            return button

        state = row(Label(when(save), "small"), spacing=12)
        if save.winners is None:
            bar = QProgressBar(textVisible=False, value=round(100 * min(1, max(0, save.progress))))
            bar.setAccessibleName(tr("Progress"))
            bar.setFixedWidth(110)
            add(state, bar, Label(tr("$percent% played", percent=bar.value()), "small"), None)
            ways = [
                button(tr("Play here"), partial(self.deal, save, online=False), "plain" if save.hosted else "primary"),
                button(tr("Host"), partial(self.deal, save, online=True), "primary" if save.hosted else "plain"),
            ]
        else:
            winners = listed(places[seat].name for seat in save.winners)
            add(state, ShortLabel(tr("Won by $names", names=winners), "small"), None)
            ways = [button(tr("Replay"), partial(self._replay, save.path))]
        pieces = row(*(Emblem(34, game.seat_picture(place.colour)) for place in places), spacing=0)
        words = column(row(ShortLabel(game.title(), "heading"), pieces, None), players, state, spacing=2)
        delete = button(tr("Delete"), partial(self._ask_to_delete, save), "danger")
        parts = row(Cover(game.cover, 128, 96), words, *ways, delete, spacing=12)
        parts.setStretch(1, 1)
        return Panel(parts, margin=10)

    def _torn_card(self, save: UnreadableSave) -> Panel:
        words = column(Label(explain(save.problem), "problem", wrap=True), Label(when(save), "small"), spacing=2)
        parts = row(words, Button(tr("Delete"), partial(self._ask_to_delete, save), "danger"), spacing=12)
        parts.setStretch(0, 1)
        return Panel(parts, margin=10)

    def deal(self, save: SavedGame, *, online: bool) -> None:
        game = self._env.games[save.lobby.game]
        holders = [holder_of(place) for place in save.lobby.places]
        if online and save.path.resolve() in self._from_elsewhere:
            holders = holders_at_a_guests(save.lobby, own_name())
        if online or game.remind or not set(holders) <= {HERE, *bot_wording()} or HERE not in holders:
            DealDialog(self, save, game, holders, self._resume, online=online).open()
        else:
            self._resume(Resumption(save.path, online, holders, remind=False))

    def _ask_to_delete(self, save: SavedGame | UnreadableSave) -> None:
        text = tr("It will be gone for good. It was last played: $time", time=when(save))
        confirm(self, tr("Delete this game?"), text, tr("Delete"), partial(self._delete, save.path))

    def _delete(self, path: Path) -> None:
        with problems_told(self):
            self._env.store.delete(path)
        self._show_saves(AT_ONCE)
