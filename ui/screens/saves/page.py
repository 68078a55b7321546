"""The list of saved games."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFileDialog, QHBoxLayout, QProgressBar, QWidget

from lanternwood.net.host.store import SUFFIX, SavedGame, UnreadableSave
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.kit.dialogs import confirm, problems_told
from lanternwood.ui.kit.emblem import Emblem
from lanternwood.ui.kit.page import Cover, CoverCard, LongList, Page
from lanternwood.ui.kit.widgets import (
    Button,
    ButtonLook,
    Label,
    Menu,
    Panel,
    Scroll,
    ShortLabel,
    add,
    column,
    row,
    set_tip,
)
from lanternwood.ui.model.session import Environment, Resumption
from lanternwood.ui.model.settings import settings
from lanternwood.ui.model.translation import explain, listed, tr
from lanternwood.ui.model.unfinished import worth_listing
from lanternwood.ui.screens.common.dates import when
from lanternwood.ui.screens.saves.deal import deal
from lanternwood.ui.screens.saves.files import ask_to_export, show_in_folder

AT_ONCE = 12
"""How many saves are read and listed before the player asks for more."""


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
        self._env, self._resume, self._replay = env, resume, replay
        self._files = env.store.files(settings.opened_files)
        self._list = LongList(self._cards(opened), AT_ONCE, self.order_tabs)
        self._empty = _no_saves()
        super().__init__(tr("Continue a game"), go_back, Scroll(self._list, self._empty, None, spacing=0))
        add(self.bar, Button(tr("Open a file…"), partial(self._ask_for_a_file, open_file), "dusk"))
        self._empty.setVisible(not self._list.cards)
        for card in self._list.cards[:1]:
            buttons = card.findChildren(Button)
            self.setFocusProxy(next((each for each in buttons if each.property("look") == "primary"), buttons[0]))
        self.order_tabs()

    def _ask_for_a_file(self, open_file: Callable[[Path], object]) -> None:
        dialog = QFileDialog(self.window(), tr("Continue a game"), str(Path.home()), f"Lanternwood (*{SUFFIX})")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda file: open_file(Path(file)))
        dialog.open()

    def _cards(self, opened: SavedGame | None) -> Iterator[QWidget]:
        if opened:
            yield self._card(opened)
        first = opened and str(opened.path.resolve())
        for save in worth_listing(self._env.store.examine(file) for file in self._files if file.name != first):
            yield self._card(save) if isinstance(save, SavedGame) else self._torn_card(save)

    def _card(self, save: SavedGame) -> Panel:
        game = game_ui_of(save.lobby.game)
        places = save.lobby.places
        players = ShortLabel(listed(place.name for place in places))
        set_tip(players, players.text())
        about = f"{game.title()}, {when(save.played)}, {players.text()}"

        def button(text: str, on_press: Callable[[], object], look: ButtonLook = "plain") -> Button:
            button = Button(text, on_press, look)
            button.setAccessibleDescription(about)
            return button

        state = row(ShortLabel(when(save.played), "small"), spacing=12)
        if save.winners is None:
            bar = QProgressBar(textVisible=False, value=round(100 * min(1, max(0, save.progress))))
            bar.setAccessibleName(tr("Progress"))
            bar.setFixedWidth(70)
            add(state, bar, ShortLabel(tr("$percent% played", percent=bar.value()), "small"), None)
            ways = [
                button(tr("Play here"), partial(self.deal, save, online=False), "plain" if save.hosted else "primary"),
                button(tr("Host"), partial(self.deal, save, online=True), "primary" if save.hosted else "plain"),
            ]
        else:
            winners = listed(places[seat].name for seat in save.winners)
            add(state, ShortLabel(tr("Won by $names", names=winners) if winners else tr("Nobody won"), "small"), None)
            ways = [button(tr("Replay"), partial(self._replay, save.path))]
        pieces = row(*(Emblem(34, game.seat_picture(place.colour)) for place in places), spacing=0)
        words = column(row(ShortLabel(game.title(), "heading"), pieces, None), players, state, spacing=2)
        parts = row(Cover(game.cover, 112, 90), words, *ways, spacing=10)
        return self._with_menu(parts, save, about)

    def _torn_card(self, save: UnreadableSave) -> Panel:
        cause = Label(explain(save.problem), "problem", wrap=True)
        parts = row(Emblem(0), column(cause, Label(when(save.played), "small"), spacing=2), spacing=10)
        return self._with_menu(parts, save, cause.text())

    def _with_menu(self, parts: QHBoxLayout, save: SavedGame | UnreadableSave, about: str) -> Panel:
        card, more = CoverCard(parts, roomy=780), Button(tr("More…"))
        more.setAccessibleDescription(about)
        more.clicked.connect(lambda: self._open_menu(more, card, save))
        parts.addWidget(more)
        parts.setStretch(1, 1)
        return card

    def _open_menu(self, button: Button, card: Panel, save: SavedGame | UnreadableSave) -> None:
        menu = Menu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Show in its folder"), partial(show_in_folder, self, save.path))
        if isinstance(save, SavedGame):
            export = partial(ask_to_export, self, self._env.store, save.path)
            if save.winners is not None:
                menu.addAction(tr("Export to share, without its code and keys…"), lambda: export(with_keys=False))
            menu.addAction(tr("Export a whole copy…"), lambda: export(with_keys=True))
        menu.addSeparator()
        menu.addAction(tr("Delete"), partial(self._ask_to_delete, card, save))
        menu.popup(button.mapToGlobal(button.rect().bottomRight()) - QPoint(menu.sizeHint().width(), 0))

    def deal(self, save: SavedGame, *, online: bool) -> None:
        name = str(save.path.resolve())
        elsewhere = any(file.elsewhere for file in self._files if file.name == name)
        deal(self, save, self._env.games[save.lobby.game], self._resume, online=online, elsewhere=elsewhere)

    def _ask_to_delete(self, card: Panel, save: SavedGame | UnreadableSave) -> None:
        text = tr("It will be gone for good. It was last played: $time", time=when(save.played))
        confirm(self, tr("Delete this game?"), text, tr("Delete"), partial(self._delete, card, save.path))

    def _delete(self, card: Panel, path: Path) -> None:
        with problems_told(self):
            self._env.store.delete(path)
            self._list.remove(card)
            self._empty.setVisible(not self._list.cards)


def _no_saves() -> QWidget:
    title = Label(tr("No saved games yet"), "title")
    text = Label(tr("Every game saves itself as you play, and waits for you here."), wrap=True)
    guests = Label(tr("If you were a guest, the host has the game: go back and join its table."), "small", wrap=True)
    for label in (title, text, guests):
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    note = Panel(row(None, Emblem(128, "app/icon"), None), title, text, guests, margin=28)
    centred = QWidget()
    centred.setLayout(row(None, note, None, margin=12))
    return centred
