"""No game hangs because somebody has gone."""

import asyncio

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from lanternwood.net.host import seating
from lanternwood.ui.kit import sound
from lanternwood.ui.screens.common import network_watch
from lanternwood.ui.screens.table import arrivals
from lanternwood.ui.screens.table.seats import TakeSeatDialog
from tests.ui.driving import Person, button_called, click, eventually, play_until, words_on
from tests.ui.screens.table.test_table import choose_from_menu


@pytest.fixture(autouse=True)
def on_a_network(monkeypatch):
    monkeypatch.setattr(network_watch, "outward_addresses", lambda: ("192.168.1.20",))


async def press(screen, name):
    await eventually(lambda: name in words_on(screen), 10)
    click(screen.table, button_called(screen, name))


async def with_ben_away(party):
    host, _ = await party.begin("forest", ["Mia"], ["Ben"], first=1)
    await party.remotes[0].close()
    await eventually(host.table.banner.isVisible)
    return host


async def test_the_host_sees_who_is_away_and_may_wait(party):
    host = await with_ben_away(party)
    assert host.table.banner.label.text() == "Ben is away, and the game is waiting."
    assert "Away" in host.table.strip.cards[1].accessibleName()
    await press(host, "Wait")
    assert host.table.banner.isHidden()
    assert party.host.lobby.places[1].bot is None


async def test_a_bot_stands_in_for_someone_who_is_away(party):
    host = await with_ben_away(party)
    await press(host, "Let a bot play")
    await eventually(lambda: host.table.controller.prompter.buttons)
    assert party.host.lobby.places[1].guest is not None
    assert "Played by a bot" in host.table.strip.cards[1].accessibleName()


async def test_a_seat_is_handed_to_a_newcomer(party):
    host = await with_ben_away(party)
    await press(host, "More…")
    await press(host, "Open the seat to a newcomer")
    joining = asyncio.create_task(party.join("Ada"))
    await press(host, "Give the seat")
    remote = await joining
    person = Person(party.show(remote.client))
    await play_until(lambda: person.answers == 2, person)
    assert host.table.strip.cards[1].accessibleName().startswith("Ada")
    assert "Ada" in host.table.log.toPlainText()


async def test_a_latecomer_watches_and_is_given_a_bots_seat(party):
    (host,) = await party.begin("kingdom", ["Mia"], bots=1, until=lambda table: table.step == 1)
    remote = await party.join("Ada", watch=True)
    late = party.show(remote.client).table
    assert late.controller.model.viewer is None
    assert not late.controller.prompter.answering
    assert late.log.toPlainText() == host.table.log.toPlainText() != ""
    click(host.table, host.table.strip.cards[1])
    await press(host, "Give the seat to Ada")
    await eventually(lambda: late.controller.model.viewer == 1)


async def test_a_removed_guest_is_told_so_and_the_host_sees_the_new_code(party):
    host, guest = await party.begin("forest", ["Mia"], ["Ben"])
    click(host.table, host.table.strip.cards[1])
    await press(host, "Remove this guest")
    await press(host, "Remove")
    await eventually(guest.table.banner.isVisible)
    assert "removed you" in guest.table.banner.label.text()
    choose_from_menu(host.table, "Room code and guests")
    assert {party.service.code, str(party.service.addresses[0])} <= set(words_on(host))


async def test_a_guest_that_loses_the_link_says_so_and_plays_on_when_it_is_back(party):
    _, guest = await party.begin("forest", ["Mia"], ["Ben"], first=1)
    seen = []
    guest.table.client.changed.connect(
        lambda: seen.append((guest.table.banner.label.text(), guest.table.controller.prompter.answering))
    )
    next(each for each in party.host.connections if each.guest == guest.table.client.guest).link.close()
    await eventually(lambda: seen and guest.table.controller.prompter.buttons)
    assert seen[0] == ("The table is out of reach. Trying to get back in…", False)
    assert guest.table.banner.isHidden()


async def test_a_guest_leaves_its_seat_to_a_bot(party):
    _, guest = await party.begin("forest", ["Mia"], ["Ben"])
    left = []
    guest.left_to_bots.connect(lambda: left.append(True))
    choose_from_menu(guest.table, "Leave, and let a bot play")
    await party.remotes[0].close()
    await eventually(lambda: party.host.lobby.places[1].bot)
    assert left


async def test_a_bot_stands_in_for_a_guest_who_left_the_app_open(party):
    host, guest = await party.begin("forest", ["Mia"], ["Ben"])
    client = guest.table.client
    for take_back in (
        lambda: choose_from_menu(guest.table, "Take my seat back"),
        lambda: (host.table.open_seat(1), click(host.table, button_called(host, "Give the seat back to Ben"))),
        party.host.back_to_lobby,
    ):
        click(host.table, host.table.strip.cards[1])
        await press(host, "Let a bot play")
        await eventually(lambda: client.seats == ())
        take_back()
        await eventually(lambda: client.seats == (1,), 5)


async def test_the_host_leaves_its_seat_to_a_bot_and_takes_it_back(party):
    host, _ = await party.begin("forest", ["Mia"], ["Ben"], first=1)
    choose_from_menu(host.table, "Leave, and let a bot play")
    await press(host, "Take my seat back")
    await eventually(lambda: host.table.controller.model.viewer == 0)


async def test_ending_the_game_asks_first(party):
    (host,) = await party.begin("forest", ["Mia", "Ben"])
    ended = []
    host.back_to_lobby.connect(lambda: ended.append(True))
    choose_from_menu(host.table, "End the game")
    assert not ended
    click(host.table, button_called(host.findChild(QDialog), "End the game"))
    assert ended


async def hears(screen, text):
    await eventually(lambda: text in screen.table.arrivals.label.text(), 10)


async def test_one_person_leaves_a_shared_laptop_and_comes_back_and_all_hear_of_it(party):
    host, guest = await party.begin("forest", ["Mia", "Noor"], ["Ben"])
    choose_from_menu(host.table, "Leave, and let a bot play")
    await press(host, "Noor")
    await hears(guest, "A bot is standing in for Noor.")
    assert party.host.lobby.seats_of(0) == (0,)
    await party.settle()
    choose_from_menu(host.table, "Give the seat back to Noor")
    await hears(guest, "Noor is back.")


async def test_the_host_moves_a_person_to_a_laptop_that_is_already_playing(party):
    host, guest = await party.begin("kingdom", ["Mia", "Noor"], ["Ben"])
    host.table.open_seat(1)
    await press(host, "Move Noor to the laptop of Ben")
    await hears(guest, "Noor now shares a laptop with Ben.")
    assert guest.table.client.seats == (1, 2)


@pytest.mark.parametrize("consent", [True, False])
async def test_a_guest_asks_for_a_bots_seat_for_a_newcomer_at_its_laptop(party, consent):
    host, guest = await party.begin("forest", ["Mia"], ["Ben"], bots=1)
    choose_from_menu(guest.table, "People and seats")
    assert {"At the host's laptop", "At this laptop", "A bot plays this seat."} <= set(words_on(guest))
    await press(guest, "Who plays Pip")
    await press(guest, "Ask to play it at this laptop…")
    field = guest.findChild(TakeSeatDialog).field
    field.insert("\u200b")
    await press(guest, "Take the seat")
    assert any("invisible" in text for text in words_on(guest))
    field.selectAll()
    QTest.keyClicks(field, "Ada")
    QTest.keyClick(field, Qt.Key.Key_Return)
    await hears(guest, "The host decides")
    await hears(host, "Ada asks for the seat of Pip")
    await press(host, "Give the seat" if consent else "No")
    await party.settle()
    assert guest.table.client.seats == ((1, 2) if consent else (1,))


async def test_a_phone_is_offered_once_something_can_invite_one(party):
    (host,) = await party.begin("forest", ["Mia", "Noor"])
    invited = []
    host.table.menu.phone_for_seat.connect(invited.append)
    choose_from_menu(host.table, "People and seats")
    await press(host, "Who plays Noor")
    await press(host, "Move to a phone")
    assert invited == [1]


async def test_a_nudge_is_offered_after_a_while_and_knocks_at_the_awaited_window(party, monkeypatch):
    heard, alerted = [], []
    monkeypatch.setattr(arrivals, "PATIENCE_MS", 10)
    monkeypatch.setattr(sound, "play", heard.append)
    host, guest = await party.begin("forest", ["Mia"], ["Ben"], first=1)
    await hears(host, "Everyone is waiting for Ben.")
    assert guest.table.arrivals.isHidden()
    monkeypatch.setattr(QApplication, "alert", alerted.append)
    await press(host, "Nudge")
    await hears(guest, "Ben, it is your turn! Mia is waiting.")
    assert (heard[-1], alerted) == ("nudge", [guest])
    host.table.open_seat(0)
    assert {"Nudge Ben", "Nudge Mia"} & set(words_on(host)) == {"Nudge Ben"}


async def test_a_host_that_has_left_the_network_says_so(party, monkeypatch):
    monkeypatch.setattr(network_watch, "outward_addresses", tuple)
    host, _ = await party.begin("forest", ["Mia"], ["Ben"], first=1)
    await party.remotes[0].close()
    await hears(host, "This computer is not on a network.")
    assert host.table.banner.isHidden()


@pytest.mark.parametrize("from_a_seat", [False, True])
async def test_nothing_of_the_game_shows_beside_a_room_code(party, game, from_a_seat):
    party.painting = True
    host, _ = await party.begin(game, ["Mia"], ["Ben"])
    if from_a_seat:
        host.table.open_seat(0)
        party.host.remove(party.remotes[0].client.guest)
    else:
        choose_from_menu(host.table, "Room code and guests")
    await eventually(lambda: party.service.code in words_on(host), 10)
    host.resize(1400, 800)
    picture, sheet = host.grab().toImage(), host.findChild(QDialog).geometry()
    beside = [(x, y) for x in range(0, 1400, 20) for y in range(0, 800, 20) if not sheet.contains(x, y)]
    assert len({picture.pixel(*point) for point in beside}) == 1


async def test_a_line_that_begins_with_a_right_to_left_name_is_not_turned_around(party):
    host, guest = await party.begin("forest", ["Mia"], ["שרה"])
    guest.table.client.say("hi!")
    await eventually(host.table.chat.lines.toPlainText, 10)
    assert host.table.chat.lines.document().firstBlock().textDirection() == Qt.LayoutDirection.LeftToRight


async def with_noor_gone_from_bens_laptop(party):
    host, guest = await party.begin("forest", ["Mia", "Noor"], ["Ben"])
    party.service.arrange(lambda lobby: seating.seat_person(lobby, 1, guest.table.client.guest, "Noor"))
    party.service.arrange(lambda lobby: seating.stand_in(lobby, 1, left=True))
    await party.settle()
    return host


async def test_removing_a_shared_laptop_names_everyone_there(party):
    host = await with_noor_gone_from_bens_laptop(party)
    host.table.open_seat(1)
    await press(host, "Remove Noor and Ben")
    assert "Remove Noor and Ben?" in words_on(host)


async def test_coming_back_at_another_device_reads_differently_from_coming_back_at_the_old_one(party):
    host = await with_noor_gone_from_bens_laptop(party)
    back = await party.join("noor", watch=True)
    await party.settle()
    host.table.open_seat(1)
    assert "Give the seat back to Noor" in words_on(host)
    await press(host, "Move Noor to the laptop that is watching")
    await eventually(lambda: back.client.seats == (1,), 10)


async def at_a_host_without_a_window(party, *names):
    _, *guests = await party.begin("forest", ["Mia"], names, first=1)
    party.host.attended = False
    party.host.arrange(seating.seat_bot(party.host.room.lobby, 0, "normal"))
    await party.remotes[0].close()
    return guests[1:]


async def test_without_a_window_at_the_host_the_guests_agree_to_a_bot(party):
    cy, di = await at_a_host_without_a_window(party, "Ben", "Cy", "Di")
    await press(cy, "Let a bot play")
    await eventually(lambda: di.table.banner.label.text().endswith("A bot will play once these agree: Di."))
    assert party.host.lobby.places[1].bot is None
    await press(di, "Let a bot play")
    await eventually(lambda: party.host.lobby.places[1].bot)


async def test_without_a_window_at_the_host_a_typed_code_brings_a_seat_back(party):
    await at_a_host_without_a_window(party, "Ben")
    codes = []
    party.host.code_wanted.connect(lambda _, code: codes.append(code))
    client = (await party.join("Ben", watch=True)).client
    client.sit("Ben")
    screen = party.show(client)
    for typed in (lambda: "000", lambda: codes[0]):
        await press(screen, "Type the code…")
        (dialog,) = (each for each in screen.findChildren(TakeSeatDialog) if each.isVisible())
        QTest.keyClicks(dialog.field, typed())
        await press(screen, "Take the seat")
        await eventually(lambda: client.seats or "That is not the code for this seat." in words_on(screen))
    await eventually(lambda: client.seats == (1,))
