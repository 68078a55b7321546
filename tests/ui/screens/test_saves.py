import shutil
from contextlib import closing

from PySide6.QtWidgets import QComboBox, QFileDialog

from lanternwood.core.games import GAMES
from lanternwood.ui.model.lobby_defaults import empty_lobby
from lanternwood.ui.screens.saves.page import SavesPage
from lanternwood.ui.screens.table.game_screen import GameScreen
from lanternwood.ui.screens.table.replay import ReplayScreen
from tests.ui.driving import eventually
from tests.ui.screens.test_party import hosted, joined
from tests.ui.screens.windows import button, dialog, pick, play_on, press, screen, seat_people, words_on


def saved(window, game, steps=None):
    """A game of Mia and Ben, played for so many steps or to its end."""
    lobby = empty_lobby(GAMES[game], 2)
    with closing(window.env.store.new_host(lobby)) as host:
        seat_people(host, ["Mia", "<b>Ben</b>"])
        host.start(None if steps else GAMES[game].guided)
        play_on(host, lambda table: table.step == steps)
    return window.env.store.saves()[0].path


async def test_a_game_goes_on_where_it_was_left(machine):
    window = machine()
    saved(window, "kingdom", 12)
    await press(window, "Continue a game")
    assert "Mia and <b>Ben</b>" in words_on(window)
    assert "Today" in words_on(window)
    assert button(window, "Replay") is None
    await press(window, "Play here")
    client = (await screen(window, GameScreen)).table.client
    assert (client.state.step, client.seats) == (12, (0, 1))

    window.navigator.go_home()
    await press(window, "Continue a game")
    await press(window, "Play here")
    assert (await screen(window, GameScreen)).table.client.state.step == 12


async def test_a_game_of_memory_offers_its_reminder(machine):
    window = machine()
    window.navigator.open_file(saved(window, "forest", 40))
    assert button(dialog(window), "Begin with a reminder").isChecked()
    await press(window, "Play on")
    client = (await screen(window, GameScreen)).table.client
    assert client.state.step == 41


async def test_a_hot_seat_game_goes_on_over_the_network_and_back(machine):
    owner, guest = machine(), machine("guest")
    saved(owner, "kingdom", 5)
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
    await press(owner, "Play here")
    await press(owner, "Play on")
    await screen(owner, GameScreen)
    assert owner.navigator.session.client.seats == (0, 1)
    assert not owner.navigator.session.networked


async def test_a_finished_game_is_replayed_and_deleted_only_after_asking(machine):
    window = machine()
    path = saved(window, "forest")
    await press(window, "Continue a game")
    assert "Won by" in words_on(window)
    await press(window, "Replay")
    (await screen(window, ReplayScreen)).closed.emit()
    await screen(window, SavesPage)
    await press(window, "Delete")
    await press(window, "Cancel")
    assert path.exists()
    await press(window, "Delete")
    await press(window, "Delete")
    assert not path.exists()
    assert "No saved games yet" in words_on(window)


async def test_a_cut_off_save_is_named_and_left_alone(machine):
    window = machine()
    path = saved(window, "forest", 3)
    path.write_bytes(torn := path.read_bytes()[:5000])
    window.navigator.open_file(path)
    assert path.name in words_on(window)
    await press(window, "OK")
    await press(window, "Continue a game")
    assert path.name in words_on(window)
    assert path.read_bytes() == torn


async def test_a_save_that_another_window_plays_is_refused(machine):
    first, second = machine(), machine()
    path = saved(first, "kingdom", 3)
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
    saved(owner, "kingdom", 5)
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
