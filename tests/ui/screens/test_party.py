"""Hosting and joining, between windows on loopback."""

import socket
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from lanternwood.net.host import seating
from lanternwood.net.protocol.messages import PROTOCOL
from lanternwood.net.transport.discovery import Build
from lanternwood.resources import VERSION
from lanternwood.ui.model.settings import settings
from lanternwood.ui.screens import join
from lanternwood.ui.screens.common import network_watch
from lanternwood.ui.screens.common.chat import Chat
from lanternwood.ui.screens.home import Home
from lanternwood.ui.screens.join import JoinPage
from lanternwood.ui.screens.lobby.page import LobbyPage
from lanternwood.ui.screens.table.game_screen import GameScreen
from tests.ui.driving import eventually
from tests.ui.screens.table.test_table import choose_from_menu
from tests.ui.screens.windows import button, clipped, dialog, pick, play_on, press, screen, type_in, words_on


@pytest.fixture(autouse=True)
def addresses(monkeypatch):
    """This machine's, whatever network the tests run on. Emptying the list unplugs it."""
    found = ["192.168.1.20"]
    monkeypatch.setattr(network_watch, "outward_addresses", lambda: tuple(found))
    monkeypatch.setattr(network_watch, "WATCH_MS", 20)
    return found


async def hosted(machine):
    window = machine("owner")
    await press(window, "Host: Enchanted Forest")
    await screen(window, LobbyPage)
    return window


async def joined(window, owner, name, way="Join"):
    await press(window, "Join a table")
    (await screen(window, JoinPage)).name.setText(name)
    await press(window, f"{way} Game night")
    type_in((await eventually(lambda: dialog(window))).code, owner.navigator.session.service.code)
    await eventually(lambda: window.navigator.session and (way == "Watch" or window.navigator.session.client.seats))
    return window


def names(window):
    return [place.name for place in window.navigator.session.client.lobby.places]


async def sees(window, text):
    await eventually(lambda: text in words_on(window), 20)


async def test_two_clicks_and_the_code_however_it_is_typed(machine):
    owner = await hosted(machine)
    service, guest = owner.navigator.session.service, machine("guest")
    assert service.code in words_on(owner)
    assert str(service.addresses[0]) in words_on(owner)
    await press(guest, "Join a table")
    await sees(guest, "3 free seats")
    await press(guest, "Join Game night")
    prompter = await eventually(lambda: dialog(guest))
    type_in(prompter.code, " - ")
    await sees(guest, "at least one letter or digit")
    type_in(prompter.code, "wrong")
    await sees(guest, "not this table's room code")
    type_in(prompter.code, f" {service.code.replace('-', ' ').replace('0', 'O')} ")
    await screen(guest, LobbyPage)
    await eventually(lambda: names(owner) == ["Player 1", "Guest", "", ""])
    assert dialog(guest) is None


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
    play_on(service.host)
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
    assert guest.centralWidget().table.presentation.name == "kingdom"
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
    play_on(host)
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


async def test_an_open_table_under_a_new_name_needs_no_code(machine):
    owner = await hosted(machine)
    await press(owner, "Table and guests")
    dialog(owner).name.selectAll()
    dialog(owner).name.insert("Kitchen & <u>co</u>")
    button(dialog(owner), "Open table").click()
    await press(owner, "Done")
    guest = machine("guest")
    await press(guest, "Join a table")
    await press(guest, "Join Kitchen & <u>co</u>")
    await screen(guest, LobbyPage)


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


async def test_a_closed_table_leaves_the_list_and_the_empty_list_says_why(machine, monkeypatch):
    owner = await hosted(machine)
    monkeypatch.setattr(join, "PATIENCE_MS", 10)
    guest = machine("guest")
    await press(guest, "Join a table")
    await sees(guest, "Game night")
    assert "firewall" not in words_on(guest)
    await press(owner, "Back")
    await sees(guest, "firewall")
    assert button(guest, "Join Game night") is None


async def test_a_typed_address_works_or_says_what_is_wrong(machine):
    owner = await hosted(machine)
    service, guest = owner.navigator.session.service, machine("guest")
    await press(guest, "Join a table")
    page = await screen(guest, JoinPage)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        nobody = f"127.0.0.1:{silent.getsockname()[1]}"
        for typed, answer in (
            ("", "Type the address"),
            ("127.0.0.1:x", "not an address"),
            (nobody, "No table answers"),
        ):
            type_in(page.address, typed)
            await sees(guest, answer)
    guest.navigator.show_join((f" {service.addresses[0]} ", "Mia", service.code))
    await eventually(lambda: "Mia" in names(owner))
    assert (settings.name, settings.address) == ("Mia", str(service.addresses[0]))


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


async def test_the_invitation_follows_the_guests_and_the_network(machine, addresses):
    owner = await hosted(machine)
    await press(owner, "Table and guests")
    await sees(owner, "Nobody has joined yet")
    guest = await joined(machine("guest"), owner, "Ben")
    await eventually(lambda: button(dialog(owner), "Remove Ben"), 10)
    assert "Nobody has joined yet" not in words_on(owner)
    await press(owner, "Done")
    addresses.clear()
    await sees(owner, "This computer is not on a network")
    assert "127.0.0.1" not in words_on(owner)
    owner.navigator.go_home()
    await press(guest, "OK")
    await press(guest, "Join a table")
    await sees(guest, "This computer is not on a network")
    addresses.append("192.168.1.20")
    await sees(guest, "Looking for tables")


@pytest.mark.parametrize(
    ("facts", "advice"),
    [
        ({"blocked": True}, "its computer blocks it"),
        ({"build": Build("99.0", PROTOCOL + 1, "")}, "Your Lanternwood is too old"),
        ({"build": Build("0.9", PROTOCOL, "other")}, "The host's Lanternwood is too old"),
        ({"build": Build(VERSION, PROTOCOL, "other")}, "other rules"),
    ],
)
async def test_the_list_says_why_a_table_cannot_be_joined_until_it_can(machine, facts, advice):
    owner, guest = await hosted(machine), machine("guest")
    network, game = guest.env.lan.discovery, owner.navigator.session.client.game
    network.as_seen = lambda listing: replace(listing, **facts)
    await press(guest, "Join a table")
    await sees(guest, advice)
    assert button(guest, "Join Game night") is None
    network.as_seen = lambda listing: replace(listing, build=Build("99.0", PROTOCOL, game.fingerprint()))
    await eventually(lambda: button(guest, "Join Game night"), 10)
    assert advice not in words_on(guest)


async def test_join_and_its_dialog_fit_the_smallest_window(machine):
    await hosted(machine)
    guest = machine("guest")
    guest.setFixedSize(900, 470)
    await press(guest, "Join a table")
    await press(guest, "Join Game night")
    await eventually(lambda: dialog(guest), 10)
    assert (clipped(guest), guest.rect().contains(dialog(guest).geometry())) == ([], True)
    await press(guest, "Cancel")
    assert clipped(guest) == []


async def test_a_player_without_a_ticket_is_told_why_the_seat_is_out_of_reach(machine):
    owner = await hosted(machine)
    await joined(machine("guest"), owner, "Ben")
    service, other = owner.navigator.session.service, machine("other")
    service.arrange(seating.fill_with_bots)
    service.host.start()
    other.navigator.show_join((str(service.addresses[0]), "ben", service.code))
    await sees(other, "the seat of Ben is kept for another device")
