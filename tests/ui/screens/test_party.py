"""A table and its guests, between windows on loopback."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from lanternwood.net.host import seating
from lanternwood.ui.model.settings import settings
from lanternwood.ui.screens.common.chat import Chat
from lanternwood.ui.screens.home import Home
from lanternwood.ui.screens.lobby.page import LobbyPage
from lanternwood.ui.screens.table.game_screen import GameScreen
from tests.ui.driving import eventually
from tests.ui.screens.lan import hosted, joined, names, sees
from tests.ui.screens.table.test_table import choose_from_menu
from tests.ui.screens.windows import button, dialog, pick, press, screen, skip_ahead, type_in, words_on

pytestmark = pytest.mark.usefixtures("addresses")


async def test_a_guest_names_itself_adds_a_player_and_chats_while_the_owner_types(machine):
    owner = await hosted(machine)
    field = owner.centralWidget().cards[0].name
    field.selectAll()
    field.insert("Half a na")
    guest = await joined(machine("guest"), owner, "<i>Mia</i>")
    page = guest.centralWidget()
    await press(guest, "Add a player at this laptop")
    await eventually(page.cards[2].name.isVisible)
    type_in(page.cards[2].name, "Ben")
    type_in(page.findChild(Chat).field, "<b>hi</b>")
    await eventually(lambda: "<i>Mia</i>: <b>hi</b>" in owner.findChild(Chat).lines.toPlainText())
    assert names(owner) == ["Player 1", "<i>Mia</i>", "Ben", ""]
    assert field.text() == "Half a na"
    assert not page.cards[0].name.isVisible()
    assert button(page, "First game") is None
    await press(guest, "Back")
    await eventually(lambda: names(owner) == ["Player 1", "", "", ""])


async def test_a_whole_evening(machine):
    owner = await hosted(machine)
    guest = await joined(machine("guest"), owner, "Mia")
    service = owner.navigator.session.service
    code = service.code
    service.host.arrange(seating.choose_game(service.host.room.lobby, service.host.game, {"treasures_to_win": "1"}))
    await press(owner, "Start the game")
    await press(owner, "Start without them")
    first = await screen(guest, GameScreen)
    assert names(guest) == ["Player 1", "Mia"]
    skip_ahead(service.host)
    await press(owner, "Home")
    assert "It will close for them too" in words_on(owner)
    await press(owner, "Cancel")
    await press(owner, "Play again")
    await eventually(lambda: guest.centralWidget() is not first and guest.navigator.session.client.question)
    owner.centralWidget().back_to_lobby.emit()
    page = await screen(owner, LobbyPage)
    await pick(page.game.game, "Forgotten Kingdom")
    await press(owner, "Add a seat")
    await press(owner, "Start the game")
    await press(owner, "Fill them with bots")
    await eventually(
        lambda: guest.navigator.session.client.state and guest.navigator.session.client.game.name == "kingdom"
    )
    assert guest.centralWidget().table.game_ui.name == "kingdom"
    assert [place.bot for place in guest.navigator.session.client.lobby.places] == [None, None, "normal"]
    assert service.code == code


async def test_a_table_that_closes_after_the_game_does_not_cover_a_guests_celebration(machine):
    owner = await hosted(machine)
    guest = await joined(machine("guest"), owner, "Mia")
    host = owner.navigator.session.service.host
    host.arrange(seating.choose_game(host.room.lobby, host.game, {"treasures_to_win": "1"}))
    await press(owner, "Start the game")
    await press(owner, "Start without them")
    shown = await screen(guest, GameScreen)
    skip_ahead(host)
    await eventually(lambda: guest.navigator.session.client.ending)
    await owner.leave()
    await eventually(lambda: shown.complete, 20)
    await sees(guest, "The host has closed the table.")
    assert dialog(guest) is None


async def test_a_spectator_is_given_a_seat_and_then_removed(machine):
    owner = await hosted(machine)
    watcher = await joined(machine("guest"), owner, "Opa", "Watch")
    await sees(owner, "Watching: Opa")
    await pick(owner.centralWidget().cards[3].holder, "Give it to Opa")
    await eventually(lambda: watcher.navigator.session.client.seats == (3,))
    await press(owner, "Table and guests")
    await press(owner, "Remove Opa")
    await press(owner, "Remove")
    await screen(watcher, Home)
    assert "removed you" in words_on(watcher)
    assert owner.navigator.session.service.code in words_on(owner)


async def test_closing_asks_first_and_a_restarted_guest_needs_no_code(machine):
    owner = await hosted(machine)
    guest = await joined(machine("guest"), owner, "Mia")
    await press(owner, "Start the game")
    await press(owner, "Start without them")
    await screen(guest, GameScreen)
    closed = []
    for window in (owner, guest):
        window.finished.connect(lambda window=window: closed.append(window))
        window.close()
    assert "Others are playing" in words_on(owner)
    await press(owner, "Cancel")
    await press(guest, "Close")
    assert closed == [guest]
    await guest.leave()

    guest = machine("guest")
    await press(guest, "Join a table")
    await sees(guest, "Playing")
    await press(guest, "Join Game night")
    await screen(guest, GameScreen)
    assert guest.navigator.session.client.seats == (1,)


async def test_a_guest_at_a_full_table_is_told_and_can_sit_down_later(machine):
    owner = await hosted(machine)
    for card in owner.centralWidget().cards[1:4]:
        await pick(card.holder, "Easy bot")
    guest, service = machine("guest"), owner.navigator.session.service
    guest.navigator.show_join((str(service.addresses[0]), "Mia", service.code))
    await sees(guest, "Every seat")
    await press(guest, "OK")
    await press(owner, "Add a seat")
    await press(guest, "Take a seat")
    await eventually(lambda: names(owner)[-1] == "Mia")


async def test_the_name_of_an_added_player_is_typed_next_even_at_the_last_seat(machine):
    owner = await hosted(machine)
    for card in owner.centralWidget().cards[2:4]:
        await pick(card.holder, "Easy bot")
    guest = await joined(machine("guest"), owner, "Mia")
    await press(owner, "Add a seat")
    await press(guest, "Add a player at this laptop")
    await eventually(guest.centralWidget().cards[4].name.isVisible)
    QTest.keyClicks(guest.focusWidget(), "Ben")
    QTest.keyClick(guest.focusWidget(), Qt.Key.Key_Return)
    await eventually(lambda: names(owner)[4] == "Ben", 5)
    assert settings.name == "Mia"


async def test_a_guest_who_took_a_name_in_the_lobby_comes_back_under_it(machine):
    owner = await hosted(machine)
    guest = await joined(machine("guest"), owner, "")
    type_in(guest.centralWidget().cards[1].name, " Mia ")
    await eventually(lambda: names(owner)[1] == "Mia")
    await press(owner, "Start the game")
    await press(owner, "Start without them")
    await screen(guest, GameScreen)
    await guest.leave()

    guest = machine("guest")
    await press(guest, "Join a table")
    await sees(guest, "You have been at this table")
    field = guest.centralWidget().name
    assert field.text() == "Mia"
    field.setText("Ben")
    assert "No free seat" in words_on(guest)
    field.setText("MIA")
    await press(guest, "Join Game night")
    await screen(guest, GameScreen)
    assert guest.navigator.session.client.seats == (1,)


async def test_a_host_without_a_seat_is_not_listed_as_a_watcher(machine):
    owner = await hosted(machine)
    await pick(owner.centralWidget().cards[0].holder, "Easy bot")
    assert "Watching" not in words_on(owner)
    await press(owner, "Start the game")
    await press(owner, "Fill them with bots")
    (await screen(owner, GameScreen)).table.open_seat(0)
    assert "Watching" not in words_on(owner)


async def test_a_guest_at_a_full_table_is_told_how_one_more_can_play(machine):
    owner = await hosted(machine)
    guest = await joined(machine("guest"), owner, "Ben")
    assert "add a seat" not in words_on(guest)
    owner.navigator.session.service.arrange(seating.fill_with_bots)
    await sees(guest, "ask the host to add a seat")


async def test_the_host_hears_of_a_latecomer_and_finds_the_seats_in_the_menu(machine):
    owner = await hosted(machine)
    await press(owner, "Start the game")
    await press(owner, "Fill them with bots")
    table = (await screen(owner, GameScreen)).table
    table.client.pause(True)
    late = await joined(machine("guest"), owner, "Opa", "Watch")
    await sees(owner, "Opa has come to watch")
    choose_from_menu(table, "Room code and guests")
    await press(owner, f"Who plays {names(owner)[2]}")
    await press(owner, "Give the seat to Opa")
    await eventually(lambda: late.navigator.session.client.seats == (2,))


async def test_a_guest_is_asked_before_it_keeps_the_others_waiting(machine):
    owner = await hosted(machine)
    guest = await joined(machine("guest"), owner, "Ben")
    await press(owner, "Start the game")
    await press(owner, "Start without them")
    choose_from_menu((await screen(guest, GameScreen)).table, "Go Home")
    await sees(guest, "The others are still playing")
    await press(guest, "Leave")
    await screen(guest, Home)


async def test_closing_twice_asks_once(machine):
    owner = await hosted(machine)
    await joined(machine("guest"), owner, "Mia")
    assert (owner.close(), owner.close()) == (False, False)
    await press(owner, "Cancel")
    assert dialog(owner) is None


async def test_a_confirmation_ends_with_its_screen(machine):
    owner = await hosted(machine)
    await joined(machine("guest"), owner, "Ben")
    host = owner.navigator.session.service.host
    host.arrange(seating.fill_with_bots(host.room.lobby))
    host.start()
    choose_from_menu((await screen(owner, GameScreen)).table, "End the game")
    assert dialog(owner)
    host.back_to_lobby()
    await screen(owner, LobbyPage)
    assert dialog(owner) is None


async def test_a_chat_draft_goes_on_into_the_game_and_back(machine):
    owner = await hosted(machine)
    guest = await joined(machine("guest"), owner, "Ben")
    host = owner.navigator.session.service.host
    guest.findChild(Chat).field.setFocus()
    QTest.keyClicks(guest.focusWidget(), "hi mum")
    host.arrange(seating.set_first(seating.fill_with_bots(host.room.lobby), 1))
    host.start()
    await screen(guest, GameScreen)
    for letter in " please":
        QTest.keyClick(guest.focusWidget(), letter)
    assert not guest.navigator.session.client.waiting
    host.back_to_lobby()
    await screen(guest, LobbyPage)
    QTest.keyClicks(guest.focusWidget(), " help\r")
    await eventually(lambda: owner.navigator.session.client.chat, 10)
    assert [said.text for said in owner.navigator.session.client.chat] == ["hi mum please help"]
