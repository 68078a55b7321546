"""No game hangs because somebody has gone."""

import asyncio

from PySide6.QtWidgets import QDialog

from tests.ui.driving import Person, button_called, click, eventually, play_until, words_on
from tests.ui.screens.table.test_table import choose_from_menu


async def press(screen, name):
    await eventually(lambda: name in words_on(screen))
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
        lambda: (host.table.open_seat(1), click(host.table, button_called(host, "Give the seat to Ben"))),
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
