"""The family's record, on the screens of hosts and guests."""

from contextlib import suppress

import pytest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QScrollArea, QWidget

from lanternwood.core.games import GAMES
from lanternwood.net.host import seating
from lanternwood.ui.kit.widgets import Button
from lanternwood.ui.model.settings import settings
from lanternwood.ui.model.translation import tr
from lanternwood.ui.screens.common.sticker_tile import StickerTile
from lanternwood.ui.screens.common.tally import TallyCard
from lanternwood.ui.screens.lobby.page import LobbyPage
from lanternwood.ui.screens.record.page import RecordPage
from lanternwood.ui.screens.table.game_screen import GameScreen
from lanternwood.ui.screens.table.replay import ReplayScreen
from lanternwood.ui.window import apply_settings
from tests.ui.driving import eventually
from tests.ui.screens.lan import hosted, joined, sees
from tests.ui.screens.windows import (
    LONG_NAMES,
    button,
    dialog,
    pick,
    press,
    saved,
    screen,
    seat_people,
    skip_ahead,
    type_in,
    words_on,
)


async def test_every_laptop_that_played_keeps_the_game_once_and_can_replay_it(machine):
    watcher = machine("watcher")
    assert watcher.env.record.people == []  # read before the others' names reach the settings, which windows share here
    owner = await hosted(machine)
    type_in(owner.centralWidget().cards[0].name, "Papa")
    guest = await joined(machine("guest"), owner, "Mia")
    await joined(watcher, owner, "Opa", "Watch")
    await press(owner, "First game")
    await press(owner, "Start the game")
    await press(owner, "Start without them")
    await screen(guest, GameScreen)
    host = owner.navigator.session.service.host
    host.arrange(seating.stand_in(host.room.lobby, 1))
    host.arrange(seating.take_seat_back(host.room.lobby, 1))
    skip_ahead(host)
    winner = ["Papa", "Mia"][host.match.winners[0]]
    await eventually(lambda: watcher.navigator.session.client.ending and guest.env.record.results)
    for connection in tuple(host.connections):
        host.sync(connection)  # as after rejoining, the ending comes again
    await press(owner, "Back to the lobby")
    for window in (guest, owner):
        await screen(window, LobbyPage)
        await sees(window, "Tonight: 1 game")
        assert {row.name: row.wins for row in window.env.record.tally().rows} == {"Papa": 0, "Mia": 0} | {winner: 1}
        window.navigator.go_home()
        await window.env.record.catch_up()
        assert len(window.env.record.results) == 1
        await press(window, "Family record")
        assert "A bot stood in for Mia." in words_on(window)
        await press(window, winner)
        earned = [it for it in window.findChildren(StickerTile) if "Still to be" not in it.accessibleName()]
        assert len(earned) == 2  # the treasure, and an award
        await press(window, "Replay")
        (await screen(window, ReplayScreen)).closed.emit()
        await screen(window, RecordPage)
        assert button(window, winner).isChecked()
    assert [person.name for person in guest.env.record.people if person.local] == ["Mia"]
    assert watcher.env.record.results == []


async def test_people_are_renamed_merged_and_forgotten(machine):
    window = machine()
    saved(window.env.store, "forest", names=("Mia", "Bem"))
    saved(window.env.store, "forest", names=("Miaa", "Bem"))
    await window.env.record.catch_up()
    await press(window, "Family record")
    await press(window, "Bem")
    await press(window, "Rename")
    type_in(dialog(window).findChild(QLineEdit), "mia")
    assert "There is already a Mia" in words_on(window)
    type_in(dialog(window).findChild(QLineEdit), " Ben ")
    await press(window, "Miaa")
    await press(window, "Merge")
    assert button(dialog(window), "Merge") is None
    await pick(dialog(window).findChild(QComboBox), "Mia")
    await press(window, "Merge")
    await eventually(lambda: button(window, "Miaa") is None)
    assert button(window, "Mia").isChecked()
    assert words_on(window).splitlines().count("Ben") == 2
    await press(window, "Forget")
    await press(window, "Forget")
    await eventually(lambda: button(window, "Mia") is None)
    assert [person.name for person in window.env.record.people] == ["Ben"]
    assert "Tonight: 2 games" in words_on(window)


async def test_a_damaged_record_is_told_on_home(machine, tmp_path):
    (tmp_path / "home" / "record").mkdir(parents=True)
    (tmp_path / "home" / "record" / "record.sqlite").write_bytes(b"Dear diary" * 100)
    window = machine()
    await sees(window, "The damaged file is kept as")


def out_of_reach(window):
    """The controls that are cut off, even once they have been scrolled to."""
    cut = []
    for control in window.centralWidget().findChildren(QWidget):
        if isinstance(control, QAbstractButton | QComboBox | QLineEdit) and control.isVisible():
            for scroll in window.centralWidget().findChildren(QScrollArea):
                if scroll.isAncestorOf(control):
                    top = control.mapTo(scroll.widget(), control.rect().topLeft()).y()
                    scroll.verticalScrollBar().setValue(top)
            squeezed = isinstance(control, Button) and control.width() < control.minimumSizeHint().width()
            if squeezed or control.visibleRegion().boundingRect() != control.rect():
                cut.append(control.accessibleName() or control.text())
    return cut


@pytest.mark.parametrize(("language", "text_size"), [("en", "normal"), ("de", "normal"), ("de", "largest")])
async def test_every_control_is_on_the_smallest_screen(machine, language, text_size):
    settings.language, settings.text_size = language, text_size
    apply_settings()
    window = machine()
    saved(window.env.store, "forest", names=LONG_NAMES)
    saved(window.env.store, "kingdom", 3, names=LONG_NAMES)
    await window.env.record.catch_up()
    window.setFixedSize(900, 470)
    window.navigator.show_home()
    await eventually(lambda: button(window, tr("Play on")))

    async def check():
        with suppress(TimeoutError):  # a layout takes a few turns of the loop to settle
            await eventually(lambda: not out_of_reach(window), 5)
        assert out_of_reach(window) == []

    await check()
    for name in (tr("Continue a game"), tr("Back"), tr("Family record"), LONG_NAMES[0], tr("Back")):
        await press(window, name)
        await check()
    for game in GAMES:
        window.navigator.open_table(game)
        page = await screen(window, LobbyPage)
        assert page.findChild(TallyCard).isVisible()
        await check()
        seat_people(window.navigator.session.service.host, LONG_NAMES)
        for name in (tr("Show the options"), tr("Host on the network")):
            await press(window, name)
            await check()
        window.navigator.go_home()
