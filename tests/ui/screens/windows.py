"""Real windows on stores that stay in this process, and a player's hands to work them."""

import asyncio
from contextlib import closing
from itertools import product
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QDialog, QLabel, QMenu, QPushButton

from lanternwood.app.storage.record_file import open_record
from lanternwood.app.storage.shelf import DiskShelf
from lanternwood.app.storage.store import DiskStore
from lanternwood.core.chance import SeededChance
from lanternwood.core.games import GAMES
from lanternwood.net.host import seating
from lanternwood.net.protocol.lobby import OWNER
from lanternwood.net.transport.discovery import Lan
from lanternwood.ui.model.lobby_defaults import empty_lobby
from lanternwood.ui.model.session import Environment
from lanternwood.ui.screens.navigation import Navigator
from lanternwood.ui.window import Window
from tests.games import LITTLE
from tests.net.fakes import FakeCredentials, FakeReplicas
from tests.ui.driving import eventually

LONG_NAMES = (
    "Wilhelmina Wunderlich-Waldmeier",
    "Großmutter Annemarie von Berg",
    "<b>Maximilian</b> & Alexander",
    "Zoë-Françoise de la Fontaine",
    "Bartholomew Featherstonehaugh",
    "Konstantinos Papadopoulos jr.",
)
SHORT = {"forest": GAMES["forest"].presets["first_game"], "kingdom": {"length": "short"}} | LITTLE


def environment_in(folder, board):
    """`board` is the `NoticeBoard` that the windows of one test share."""
    store = DiskStore(GAMES, folder)
    record = open_record(folder / "record", store)
    return Environment(
        GAMES,
        store,
        FakeCredentials(),
        Lan(board, "127.0.0.1", 0),
        record,
        DiskShelf(GAMES, folder / "boards"),
        FakeReplicas(),
    )


class AppWindow(Window):
    """A window with its navigator, as the app puts them together."""

    def __init__(self, env):
        super().__init__()
        self.navigator = Navigator(self, env)

    async def leave(self):
        await self.navigator.close()


def open_window(env):
    window = AppWindow(env)
    window.show()
    return window


async def screen(window, kind):
    await eventually(lambda: isinstance(window.centralWidget(), kind))
    return window.centralWidget()


def dialog(window):
    return next((found for found in reversed(window.findChildren(QDialog)) if found.isVisible()), None)


def front(window):
    return dialog(window) or window.centralWidget()


def button(within, name):
    """The first that shows, by its text or its accessible name."""
    buttons = (each for each in within.findChildren(QAbstractButton) if each.isVisible() and each.isEnabled())
    return next((each for each in buttons if name in (each.text(), each.accessibleName())), None)


async def press(window, name):
    """Wait for a button on the screen, or on the dialog over it, and click it."""
    found = await eventually(lambda: button(front(window), name), 20)
    QTest.mouseClick(found, Qt.MouseButton.LeftButton)
    await asyncio.sleep(0.005)


def type_in(field, text):
    field.selectAll()
    field.insert(text)
    QTest.keyClick(field, Qt.Key.Key_Return)


async def pick(choice, text):
    assert choice.findText(text) >= 0, f"{text} is not offered"
    choice.setCurrentText(text)
    choice.activated.emit(choice.currentIndex())
    await asyncio.sleep(0.005)


def words_on(window):
    return "\n".join(label.text() for label in front(window).findChildren(QLabel) if label.isVisible())


def seat_people(host, names):
    """Give the table as many seats as names, all at the owner's machine."""
    lobby = host.room.lobby
    while len(lobby.places) < len(names):
        lobby = seating.add_seat(lobby, host.game)
    lobby = seating.drop_seats(lobby, host.game, *range(len(names), len(lobby.places)))
    for seat, name in enumerate(names):
        lobby = seating.seat_person(lobby, seat, OWNER, name)
    host.arrange(lobby)


def play_on(host, stop=lambda table: False):
    """Make good moves for every seat at the host itself, to the end or until `stop`."""
    for action, _ in good_moves(host, stop):
        host.play(action)


def skip_ahead(host, stop=lambda table: False):
    """The same, but screens are sent a snapshot and the last move, since drawing every move takes most of the time."""
    host.playing()  # a start may still be on its way to the disk
    connections, host.connections = host.connections, []
    for action, after in good_moves(host, stop):
        if after.asked is None or stop(after):
            host.connections = connections
            host.tell_lobby(afresh=True)
        host.play(action)
    host.connections = host.connections or connections


def good_moves(host, stop):
    game, seats = host.game, range(len(host.room.lobby.places))
    bots = [game.bots["normal"](seat, SeededChance(seat)) for seat in seats]
    while (table := host.playing().table).asked is not None and not stop(table):
        action = bots[table.asked].choose(game.view(table.state, table.asked), table.choices)
        after, told = table.after(action)
        for news, seat in product(told, seats):
            if news.only in (None, seat):
                bots[seat].notice(news.event)
        yield action, after


def saved(store, game, steps=None, names=("Mia", "<b>Ben</b>"), change=lambda host: None):
    """A short game, played for so many steps or to its end. `change` is made as soon as it has begun."""
    lobby = empty_lobby(GAMES[game], 2)
    if steps is None:
        lobby = seating.choose_game(lobby, GAMES[game], SHORT[game])
    before = {file.name for file in store.files()}
    with closing(store.new_host(lobby)) as host:
        seat_people(host, names)
        host.start()
        change(host)
        play_on(host, lambda table: table.step == steps)
    return next(Path(file.name) for file in store.files() if file.name not in before)


async def choose_from_popup(window, text):
    menu = await eventually(lambda: next((each for each in window.findChildren(QMenu) if each.isVisible()), None))
    action = next(action for action in menu.actions() if action.text().startswith(text))
    menu.close()
    action.trigger()
    await asyncio.sleep(0.005)


def clipped(window):
    """The buttons that do not show whole."""
    buttons = (each for each in front(window).findChildren(QPushButton) if each.isVisible())
    return [
        each.text()
        for each in buttons
        if each.visibleRegion().boundingRect() != each.rect() or each.width() < each.sizeHint().width()
    ]
