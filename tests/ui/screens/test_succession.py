"""Windows whose host changes, over real TLS on loopback."""

import asyncio

import pytest

from lanternwood.net.host import seating
from lanternwood.net.host.claims import answer_claim
from lanternwood.net.host.hand_over import hand_over
from lanternwood.net.succession import node
from lanternwood.ui.screens.home import Home
from lanternwood.ui.screens.lobby.page import LobbyPage
from lanternwood.ui.screens.succession import guide, way_back
from lanternwood.ui.screens.table.game_screen import GameScreen
from tests.net.fakes import FakeDiscovery
from tests.ui.driving import eventually
from tests.ui.phone.pages import Page
from tests.ui.screens.windows import (
    choose_from_popup,
    dialog,
    play_on,
    press,
    screen,
    skip_ahead,
    words_on,
)


class House:
    def __init__(self, machine):
        self.window = machine

    async def lobby(self, *names):
        ada = self.window("Ada")
        ada.navigator.open_table("forest", hosted=True)
        await screen(ada, LobbyPage)
        service, guests = ada.navigator.session.service, []
        while len(service.host.lobby.open_seats) < len(names):
            service.arrange(lambda lobby: seating.add_seat(lobby, service.host.game))
        for name in names:
            guests.append(window := self.window(name))
            window.navigator.show_join((str(service.addresses[0]), name, service.code))
            await eventually(lambda: len(service.host.lobby.keepers) == len(guests))
        service.arrange(seating.fill_with_bots)
        return ada, *guests

    async def game(self, *names):
        windows = await self.lobby(*names)
        host = windows[0].navigator.session.service.host
        host.start()
        play_on(host, lambda table: table.step == 6)
        await eventually(lambda: all(client(each).state and client(each).state.step >= 6 for each in windows))
        return windows


@pytest.fixture
def house(machine, monkeypatch):
    monkeypatch.setattr(guide, "ASK_SECONDS", 0.1)
    monkeypatch.setattr(way_back, "LOOK_SECONDS", 0.5)
    monkeypatch.setattr(node, "TICK_SECONDS", 0.1)
    monkeypatch.setattr(FakeDiscovery, "announce", lambda *_: asyncio.Event().wait())  # as when multicast is blocked
    return House(machine)


def client(window):
    return window.navigator.session.client


def hosts(window):
    return window.navigator.session and window.navigator.session.service


async def says(window, words):
    await eventually(lambda: words in words_on(window), 20)


async def test_the_lobby_says_beforehand_whether_the_game_will_survive_its_host(house):
    ada, _, cy = await house.lobby("Ben", "Cy")
    await says(ada, "the guests can carry")
    await says(cy, "the guests can carry")
    await cy.leave()
    await says(ada, "With two guests on laptops")


async def test_guests_are_asked_and_carry_on_and_the_host_finds_its_table_again(house):
    ada, ben, cy = await house.game("Ben", "Cy")
    await ada.leave()
    await press(ben, "Carry on here")
    await says(ben, "One more computer has to agree. Not heard from yet: Cy.")
    await says(cy, "Ben wants to carry on.")
    await press(cy, "Wait")
    await press(cy, "Carry on…")
    await press(cy, "Carry on here")
    new = await eventually(lambda: next(filter(hosts, (ben, cy)), None), 20)
    await says(new, "The game now lives on this computer")
    await eventually(lambda: client(ben).connected and client(cy).connected)
    ada = house.window("Ada")
    await press(ada, "Host it again")
    await says(ada, "The others have carried the game on")
    await eventually(lambda: client(ada).connected and not hosts(ada))
    assert client(ada).seats == (0,)
    skip_ahead(hosts(new).host)
    await eventually(lambda: all(client(each).ending for each in (ada, ben, cy)), 60)
    assert [client(each).check_dice().verified for each in (ada, ben, cy)] == [True] * 3


async def test_guests_who_closed_their_windows_find_the_way_back_from_home(house):
    for window in await house.game("Ben", "Cy"):
        await window.leave()
    again = house.window("Ben"), house.window("Cy")
    for window in again:
        await press(window, "Back to the table")
        await press(window, "Carry on here")
    for window in again:
        await screen(window, GameScreen)
        assert client(window).state.step >= 6
    assert len(list(filter(hosts, again))) == 1


async def test_a_lone_guest_is_told_why_it_cannot_carry_on(house):
    ada, ben = await house.game("Ben")
    await ada.leave()
    await says(ben, "would take two guests' computers")
    assert dialog(ben) is None


async def test_the_host_hands_over_from_the_menu_and_stays(house):
    ada, ben = await house.game("Ben")
    await press(ada, "Menu")
    await choose_from_popup(ada, "Hand the table over")
    await press(ada, "Hand over and stay")
    await eventually(lambda: hosts(ben) and not hosts(ada) and client(ada).connected, 20)
    assert (client(ada).seats, client(ben).seats) == ((0,), (1,))
    assert dialog(ada) is None


async def test_closing_in_mid_game_offers_to_hand_over_and_a_bot_stands_in(house):
    ada, ben, cy = await house.game("Ben", "Cy")
    closed = []
    ada.finished.connect(lambda: closed.append(True))
    ada.close()
    await press(ada, "Hand the table over")
    await press(ada, "Hand over and leave")
    await eventually(lambda: closed, 20)
    await ada.leave()
    await eventually(lambda: hosts(ben) and client(cy).connected and not client(cy).lobby.cut_off, 20)
    assert client(cy).lobby.places[0].bot == "normal"


async def test_a_phone_gets_its_seat_back_by_the_new_hosts_code(house):
    async def scan(window):
        phones = window.navigator._table._phone_server(hosts(window).host)
        await phones.open()
        page = await Page.open(phones.link())
        await page.join(client(window).lobby.places[0].name)
        host = hosts(window).host
        answer_claim(host, await eventually(lambda: next(iter(host.lobby.claims), None)), consent=True)
        assert host.lobby.guest(host.lobby.places[0].guest).phone
        await page.until(lambda screen: screen["kind"] == "table" and "watching" not in screen["banner"])
        return page

    ada, ben = await house.game("Ben")
    old = await scan(ada)
    hand_over(hosts(ada).host, client(ben).guest)
    await says(ben, "Phones need a new code")
    assert hosts(ben).host.lobby.is_away(0)
    new = await scan(ben)
    assert not hosts(ben).host.lobby.is_away(0)
    for page in (old, new):
        await page.socket.close()


async def test_a_cut_off_host_asks_before_it_plays_on(house):
    ada, *guests = await house.game("Ben", "Cy")
    for guest in guests:
        guest.navigator.go_home()
        await screen(guest, Home)
    await says(ada, "may be carrying on without you")
    await press(ada, "Play on here")
    await says(ada, "will be undone")
    assert hosts(ada).host.cut_off
    await press(ada, "Play on here")
    assert not hosts(ada).host.cut_off
