"""Finding a table and getting in, or being told why not."""

import socket
from dataclasses import replace

import pytest

from lanternwood.net.host import seating
from lanternwood.net.protocol.messages import PROTOCOL
from lanternwood.net.transport.discovery import Build
from lanternwood.resources import VERSION
from lanternwood.ui.model.settings import settings
from lanternwood.ui.screens import join
from lanternwood.ui.screens.join import JoinPage
from lanternwood.ui.screens.lobby.page import LobbyPage
from tests.ui.driving import eventually
from tests.ui.screens.lan import hosted, joined, names, sees
from tests.ui.screens.windows import button, clipped, dialog, press, screen, type_in, words_on

pytestmark = pytest.mark.usefixtures("addresses")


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
