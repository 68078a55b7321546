import os
import shutil
from contextlib import closing
from pathlib import Path

from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QComboBox, QFileDialog, QLineEdit

from lanternwood.core.kingdom.previews.auto_answers import automatic_answer
from lanternwood.ui.kit.page import LongList
from lanternwood.ui.kit.widgets import Scroll
from lanternwood.ui.model.settings import settings
from lanternwood.ui.screens.home import Home
from lanternwood.ui.screens.saves.page import AT_ONCE, SavesPage
from lanternwood.ui.screens.table.game_screen import GameScreen
from lanternwood.ui.screens.table.replay import ReplayScreen
from tests.ui.driving import eventually
from tests.ui.screens.lan import hosted, joined
from tests.ui.screens.windows import (
    button,
    choose_from_popup,
    dialog,
    pick,
    play_on,
    press,
    saved,
    screen,
    skip_ahead,
    words_on,
)


async def test_a_game_goes_on_where_it_was_left(machine):
    window = machine()
    with closing(window.env.store.resume(saved(window.env.store, "kingdom", 12))) as host:
        # The window would answer a formality by itself.
        play_on(host, lambda table: not automatic_answer(table.game.view(table.state, table.asked), table.choices))
        step = host.match.table.step
    await press(window, "Continue a game")
    assert "Mia and <b>Ben</b>" in words_on(window)
    assert "Today" in words_on(window)
    assert button(window, "Replay") is None
    await press(window, "Play here")
    client = (await screen(window, GameScreen)).table.client
    assert (client.state.step, client.seats) == (step, (0, 1))

    window.navigator.go_home()
    await press(window, "Continue a game")
    await screen(window, SavesPage)
    await press(window, "Play here")
    assert (await screen(window, GameScreen)).table.client.state.step == step


async def test_a_game_of_memory_offers_its_reminder(machine):
    window = machine()
    window.navigator.open_file(saved(window.env.store, "forest", 40))
    assert button(dialog(window), "Begin with a reminder").isChecked()
    await press(window, "Play on")
    client = (await screen(window, GameScreen)).table.client
    assert client.state.step == 41


async def test_a_hot_seat_game_goes_on_over_the_network_and_back(machine):
    owner, guest = machine(), machine("guest")
    saved(owner.env.store, "kingdom", 5)
    await press(owner, "Continue a game")
    await press(owner, "Host")
    await pick(dialog(owner).findChildren(QComboBox)[1], "Open to the network")
    await press(owner, "Host it")
    await screen(owner, GameScreen)
    service = owner.navigator.session.service
    assert service.code in words_on(owner)
    guest.navigator.show_join((str(service.addresses[0]), "Ada", service.code))
    await press(owner, "OK")
    await press(owner, "Give the seat")
    await eventually(lambda: guest.navigator.session and guest.navigator.session.client.seats == (1,))
    assert "come to watch" not in owner.centralWidget().table.arrivals.label.text()
    await guest.leave()

    owner.navigator.go_home()
    await press(owner, "Continue a game")
    await screen(owner, SavesPage)  # Home has a "Play here" too, and stays until the table has closed
    await press(owner, "Play here")
    await press(owner, "Play on")
    await screen(owner, GameScreen)
    assert owner.navigator.session.client.seats == (0, 1)
    assert not owner.navigator.session.networked


async def test_a_finished_game_is_replayed_and_deleted_only_after_asking(machine):
    window = machine()
    path = saved(window.env.store, "forest")
    await press(window, "Continue a game")
    assert "Won by" in words_on(window)
    await press(window, "Replay")
    (await screen(window, ReplayScreen)).closed.emit()
    await screen(window, SavesPage)
    await press(window, "More…")
    await choose_from_popup(window, "Delete")
    await press(window, "Cancel")
    assert path.exists()
    await press(window, "More…")
    await choose_from_popup(window, "Delete")
    await press(window, "Delete")
    assert not path.exists()
    assert "No saved games yet" in words_on(window)


async def test_a_cut_off_save_is_named_and_left_alone(machine):
    window = machine()
    path = saved(window.env.store, "forest", 3)
    path.write_bytes(torn := path.read_bytes()[:5000])
    window.navigator.open_file(path)
    assert path.name in words_on(window)
    await press(window, "OK")
    await press(window, "Continue a game")
    assert path.name in words_on(window)
    assert path.read_bytes() == torn


async def test_a_save_that_another_window_plays_is_refused(machine):
    first, second = machine(), machine()
    path = saved(first.env.store, "kingdom", 3)
    await press(second, "Continue a game")
    first.navigator.open_file(path)
    await screen(first, GameScreen)
    await press(second, "Play here")
    await eventually(lambda: dialog(second))
    assert path.name in words_on(second)
    assert second.navigator.session is None


async def test_a_copied_save_goes_on_at_a_guests_machine_and_stays_listed(machine, tmp_path):
    owner = await hosted(machine)
    mia, ben = await joined(machine("mia"), owner, "Mia"), await joined(machine("ben"), owner, "Ben")
    await press(owner, "Start the game")
    await press(owner, "Start without them")
    await screen(ben, GameScreen)
    await owner.leave()
    copy = shutil.copy(owner.env.store.saves()[0].path, tmp_path)

    ben.navigator.go_home()
    await press(ben, "Continue a game")
    await screen(ben, SavesPage)
    await press(ben, "Open a file…")
    chooser = await eventually(lambda: ben.findChild(QFileDialog))
    chooser.fileSelected.emit(copy)
    chooser.close()
    assert ben.centralWidget().focusProxy().text() == "Host"
    await press(ben, "Host")
    seats = [choice.currentText() for choice in dialog(ben).findChildren(QComboBox)]
    assert seats == ["Open to the network", "The same guest", "Someone here"]
    await press(ben, "Host it")
    await screen(ben, GameScreen)
    await eventually(lambda: mia.navigator.session.client.connected)
    assert ben.navigator.session.client.seats == (2,)
    assert [guest.name for guest in mia.navigator.session.client.lobby.guests] == ["Ben", "Mia"]

    ben.navigator.go_home()
    await press(ben, "Continue a game")
    await screen(ben, SavesPage)
    await eventually(lambda: "Player 1, Mia and Ben" in words_on(ben), 5)


async def test_a_host_that_continues_with_the_same_guests_is_not_shown_the_code(machine):
    owner = await hosted(machine)
    await joined(machine("guest"), owner, "Mia")
    await press(owner, "Start the game")
    await press(owner, "Start without them")
    await owner.leave()
    owner = machine("owner")
    for name in ("Continue a game", "Host", "Host it"):
        await press(owner, name)
    await screen(owner, GameScreen)
    assert dialog(owner) is None


async def test_of_two_open_seats_a_player_gets_the_one_it_had(machine):
    owner, guest = machine(), machine("guest")
    saved(owner.env.store, "kingdom", 5)
    await press(owner, "Continue a game")
    await press(owner, "Host")
    for choice in dialog(owner).findChildren(QComboBox):
        await pick(choice, "Open to the network")
    await press(owner, "Host it")
    await screen(owner, GameScreen)
    service = owner.navigator.session.service
    guest.navigator.show_join((str(service.addresses[0]), " <b>ben</b>", service.code))
    await press(owner, "OK")
    await press(owner, "Give the seat")
    assert await eventually(lambda: guest.navigator.session and guest.navigator.session.client.seats) == (1,)


async def test_home_offers_the_last_unfinished_game(machine):
    window = machine()
    saved(window.env.store, "kingdom", 12)
    saved(window.env.store, "kingdom", 0, names=("Nobody", "Moved"))
    saved(window.env.store, "forest")
    window.navigator.show_home()
    await press(window, "Play on")
    assert (await screen(window, GameScreen)).table.client.state.step == 12


async def test_one_click_on_home_brings_the_waiting_guests_back_before_any_later_game(machine):
    owner = await hosted(machine)
    guest = await joined(machine("guest"), owner, "Mia")
    await press(owner, "Start the game")
    await press(owner, "Start without them")
    client = (await screen(guest, GameScreen)).table.client
    await owner.leave()
    await eventually(lambda: not client.connected)
    saved(owner.env.store, "kingdom", 12)
    owner = machine("owner")
    await press(owner, "Host it again")
    await screen(owner, GameScreen)
    await eventually(lambda: client.connected)
    assert (client.seats, dialog(owner)) == ((1,), None)


async def test_guests_who_went_on_to_another_game_are_not_said_to_wait(machine):
    owner = await hosted(machine)
    await joined(machine("guest"), owner, "Mia")
    await press(owner, "Start the game")
    await press(owner, "Start without them")
    host = owner.navigator.session.service.host
    play_on(host, lambda table: table.step == 3)
    os.utime(owner.env.store.files()[0].name, (owner.env.store.files()[0].modified - 60,) * 2)
    host.start()
    skip_ahead(host)
    owner.navigator.go_home()
    await screen(owner, Home)
    await eventually(lambda: button(owner, "Play on"))
    assert "waiting" not in words_on(owner)


async def test_a_game_without_a_move_is_not_listed(machine):
    window = machine()
    saved(window.env.store, "kingdom", 0)
    await press(window, "Continue a game")
    assert "No saved games yet" in words_on(window)


async def test_older_games_are_added_in_place_and_no_save_is_read_twice(machine, monkeypatch):
    window = machine()
    store, read = window.env.store, []
    path = saved(store, "kingdom", 3)
    for number in range(3 * AT_ONCE):
        shutil.copy(path, path.with_stem(str(number)))
    monkeypatch.setattr(store, "examine", lambda file, examine=store.examine: read.append(file) or examine(file))
    window.navigator.show_saves(None)
    window.activateWindow()
    page = await screen(window, SavesPage)
    bar = page.findChild(Scroll).verticalScrollBar()
    await eventually(bar.maximum)
    bar.setValue(before := bar.maximum())
    await press(window, "Show older games")
    await eventually(lambda: bar.maximum() > before)
    assert bar.value() == before
    assert page.findChild(LongList).cards[AT_ONCE].isAncestorOf(window.focusWidget())
    assert len(read) == len(set(read)) == 2 * AT_ONCE + 1


async def test_a_save_in_a_folder_that_cannot_be_read_is_skipped(machine, monkeypatch, tmp_path):
    def stat(path, *args, stat=os.stat, **kwargs):
        if "stick" in Path(path).parts:
            raise PermissionError(13, "Permission denied")
        return stat(path, *args, **kwargs)

    window = machine()
    (tmp_path / "stick").mkdir()
    copy = shutil.copy(saved(window.env.store, "kingdom", 3), tmp_path / "stick")
    settings.opened_files = (copy,)
    monkeypatch.setattr(os, "stat", stat)  # no folder is closed to root
    await press(window, "Continue a game")
    assert len(window.findChild(LongList).cards) == 1
    window.navigator.open_file(Path(copy))
    assert "Permission denied" in words_on(window)


async def test_a_save_is_shown_in_its_folder_and_exported(machine, monkeypatch, tmp_path):
    window, opened = machine(), []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    path = saved(window.env.store, "forest")
    await press(window, "Continue a game")
    await press(window, "More…")
    await choose_from_popup(window, "Show in its folder")
    assert [Path(url.toLocalFile()) for url in opened] == [path.parent]
    assert path.name in [field.text() for field in dialog(window).findChildren(QLineEdit)]
    await press(window, "OK")
    await press(window, "More…")
    await choose_from_popup(window, "Export to share")
    chooser = await eventually(lambda: window.findChild(QFileDialog))
    chooser.fileSelected.emit(str(tmp_path / "for Oma.lanternwood"))
    chooser.close()
    assert "no code or key" in words_on(window)
    assert len(window.env.store.replay(tmp_path / "for Oma.lanternwood")) > 1
