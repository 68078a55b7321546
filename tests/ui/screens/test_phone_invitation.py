"""Inviting phones from the window, on loopback."""

import asyncio
import shutil
import subprocess
from contextlib import contextmanager
from dataclasses import replace

import pytest

from lanternwood.net.host import seating
from lanternwood.ui.model.people import named
from lanternwood.ui.model.tally import career_of
from lanternwood.ui.phone.server import FLUSH_SECONDS, PhoneServer
from lanternwood.ui.screens.common import phone_invitation
from lanternwood.ui.screens.common.phone_invitation import PhoneInvitation
from lanternwood.ui.screens.lobby.page import LobbyPage
from lanternwood.ui.screens.table.game_screen import GameScreen
from tests.app.commands import need
from tests.ui.driving import eventually
from tests.ui.phone.pages import Page
from tests.ui.screens.lan import hosted, joined, sees
from tests.ui.screens.windows import button, dialog, pick, press, screen, skip_ahead, words_on


def read_code(picture):
    return subprocess.check_output(["zbarimg", "--quiet", "--raw", "--nodbus", picture], text=True).strip()


async def invitation_in(window):
    await press(window, "Invite phones")
    await eventually(lambda: isinstance(dialog(window), PhoneInvitation))
    return dialog(window)


async def play_here(machine, game="forest"):
    window = machine()
    window.navigator.open_table(game)
    await screen(window, LobbyPage)
    return window


async def test_one_press_shows_a_code_that_seats_a_phone_at_a_table_that_was_only_here(machine, tmp_path):
    need("zbarimg", shutil.which("zbarimg"))
    window = await play_here(machine)
    (await invitation_in(window)).grab().save(str(tmp_path / "code.png"))
    link = read_code(tmp_path / "code.png")
    assert link == dialog(window).link.text()
    page = await (await Page.open(link)).join("Mia")
    await eventually(lambda: "Mia" in words_on(window))
    assert [place.name for place in window.navigator.session.client.lobby.places][2:] == ["Mia"]
    assert not window.navigator.session.service.online
    window.navigator.go_home()
    await page.until(lambda screen: "closed the table" in screen["heading"]["text"])


async def test_a_seat_moves_to_a_phone_in_mid_game_leaving_a_big_screen_and_comes_back(machine):
    window = await play_here(machine, "kingdom")
    await press(window, "Start the game")
    table = (await screen(window, GameScreen)).table
    assert table.controller.model.view.hand
    invitation = await invitation_in(window)
    await press(window, "Player 1: Move to a phone")
    page = await Page.open(invitation.link.text())
    await page.until(lambda screen: any(group.get("title") == "Your cards" for group in screen["groups"]))
    await eventually(lambda: table.controller.model.big_screen and not table.controller.model.view.hand)
    await press(window, "Player 1: Play here")
    await page.until(lambda screen: "watching" in screen["banner"])
    await eventually(lambda: table.client.seats == (0,))
    assert not table.controller.model.view.hand, "with phones in the room, the window is a shared screen"


async def test_when_no_phone_arrives_it_says_what_to_check_and_the_port_can_be_closed(machine, monkeypatch):
    monkeypatch.setattr(phone_invitation, "PATIENCE_MS", 0)
    window = await play_here(machine)
    link = (await invitation_in(window)).link.text()
    await eventually(lambda: "same Wi-Fi as this computer" in words_on(window))
    for _ in range(2):
        await press(window, "Turn phones off")
    await eventually(lambda: not window.navigator.session.service.has_company)
    await asyncio.sleep(10 * FLUSH_SECONDS)
    with pytest.raises(OSError):
        await Page.open(link)


async def test_a_person_at_a_guests_laptop_moves_to_a_phone(machine):
    owner = await hosted(machine)
    guest = await joined(machine("guest"), owner, "Cleo")
    await press(owner, "Start the game")
    await press(owner, "Start without them")
    (await screen(owner, GameScreen)).table.open_seat(1)
    await press(owner, "Move to a phone")
    await eventually(lambda: isinstance(dialog(owner), PhoneInvitation), 10)
    assert button(dialog(owner), "Cleo: Move to a phone")
    await Page.open(dialog(owner).link.text())
    client = guest.navigator.session.client
    await eventually(lambda: client.lobby.guest(client.lobby.places[1].guest).phone, 10)


async def test_a_person_on_a_phone_is_in_the_hosts_record_and_gets_their_character_and_help_next_time(machine):
    window = await play_here(machine)
    await (await Page.open((await invitation_in(window)).link.text())).join("Pia")
    await eventually(lambda: "Pia" in words_on(window))
    host, record = window.navigator.session.service.host, window.env.record
    host.arrange(seating.choose_game(host.room.lobby, host.game, host.game.presets["first_game"]))
    host.arrange(seating.customise(host.room.lobby, 2, "Pia", 5))
    host.arrange(seating.set_help(host.room.lobby, host.game, 2, {"notebook": "on"}, True))
    host.start()
    skip_ahead(host)
    await eventually(lambda: record.results)
    assert career_of(named(record.people, "Pia"), record.results).totals["forest"].games == 1
    await window.leave()

    window = await play_here(machine)
    await (await Page.open((await invitation_in(window)).link.text())).join("pia")
    await eventually(lambda: "pia" in words_on(window))
    pia = window.navigator.session.lobby.places[2]
    assert (pia.colour, pia.options, pia.listens) == (5, {"notebook": "on"}, True)


async def test_the_host_chooses_which_of_its_addresses_the_code_holds(machine, monkeypatch):
    monkeypatch.setattr(PhoneServer, "addresses", ("127.0.0.1", "127.0.0.2"))
    invitation = await invitation_in(await play_here(machine))
    assert invitation.link.text().startswith("http://127.0.0.1:") and invitation.addresses.isVisible()
    await pick(invitation.addresses, "127.0.0.2")
    assert invitation.link.text().startswith("http://127.0.0.2:")


async def test_a_big_screen_stays_lit_and_grows_and_shows_the_wish_to_play_again(machine):
    lit = []

    @contextmanager
    def stay_lit():
        lit.append(True)
        try:
            yield
        finally:
            lit.clear()

    window = await play_here(machine)
    vars(window.env)["lan"] = replace(window.env.lan, stay_lit=stay_lit)
    window.resize(1920, 1080)
    await press(window, "First game")
    await press(window, "Start the game")
    table = (await screen(window, GameScreen)).table
    invitation, height = await invitation_in(window), table.strip.height()
    await press(window, "Player 1: Move to a phone")
    page = await Page.open(invitation.link.text())
    await eventually(lambda: lit and table.strip.height() > 1.3 * height)
    invitation.close()
    skip_ahead(window.navigator.session.service.host)
    await page.until(lambda screen: screen["kind"] == "end")
    await page.press_named("Play again")
    await sees(window, "Player 1 would like to play again.")
    window.navigator.go_home()
    await eventually(lambda: not lit)


@pytest.mark.parametrize(("typed", "names"), [("Mum", {"Mum"}), ("Theodore", {"Mmu"})])
async def test_a_name_mended_between_games_keeps_its_wins(machine, typed, names):
    window = await play_here(machine)
    page = await (await Page.open((await invitation_in(window)).link.text())).join("Mmu")
    await sees(window, "Mmu")
    host, record = window.navigator.session.service.host, window.env.record
    host.arrange(seating.choose_game(host.room.lobby, host.game, host.game.presets["first_game"]))
    host.start()
    skip_ahead(host)
    await eventually(lambda: record.results)
    host.back_to_lobby()
    await page.until(lambda screen: screen["kind"] == "room")
    await page.send("join", name=typed)
    await eventually(lambda: host.lobby.places[2].name == typed)
    assert {row.name for row in record.tally().rows} & {"Mmu", typed} == names
