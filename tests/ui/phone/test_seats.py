"""A phone's seat is never lost or doubled."""

import pytest

from lanternwood.net.host import seating
from lanternwood.net.protocol import limits
from lanternwood.ui.phone import guest, server
from tests.ui.driving import eventually
from tests.ui.phone.pages import Page, PhoneTable


def seated(table):
    return [place.name for place in table.host.lobby.places if place.guest is not None]


async def is_mia(page):
    await page.until(lambda screen: any(row["name"] == "Mia" and row.get("you") for row in screen["players"]))


async def test_two_tabs_that_both_give_the_name_and_a_reload_end_with_one_seat():
    async with PhoneTable(seats=3) as table:
        first = await Page.open(table.link)
        second = await Page.open(table.link, first.device)
        await first.join("Mia")
        await second.join("Mia")
        await table.begin()
        await is_mia(await Page.open(table.link, first.device))
        assert seated(table) == ["Mia"]


async def test_a_join_whose_answer_never_came_is_the_same_guest_when_it_is_repeated():
    async with PhoneTable(seats=3) as table:
        impatient = await Page.open(table.link)
        for _ in range(2):
            await impatient.send("join", name="Mia")
        await eventually(lambda: seated(table))
        impatient.socket.transport.abort()
        await (await Page.open(table.link, impatient.device)).join("Mia")
        assert seated(table) == ["Mia"] and len(table.host.room.phone_tokens) == 1


@pytest.mark.parametrize(("closed", "names"), [(True, ["Mia"]), (False, ["Mia", "Mia 2"])])
async def test_a_name_from_another_browser_is_a_namesake_only_while_the_first_page_is_open(closed, names):
    async with PhoneTable(seats=3) as table:
        first = await table.phone("Mia")
        await first.settle()
        if closed:
            await first.socket.close()
            await eventually(lambda: not any(each.awake for each in table.server._guests.values()))
        await (await table.phone("Mia")).settle()
        assert seated(table) == names


async def test_a_sleeping_owner_gets_in_however_many_have_come_to_watch(monkeypatch):
    monkeypatch.setattr(server, "MOST_PHONES", 3)
    monkeypatch.setattr(limits, "GUESTS", 5)
    monkeypatch.setattr(guest, "NAP_SECONDS", 0)
    async with PhoneTable() as table:
        (mia,) = await table.begin("Mia")
        await mia.socket.close()
        await eventually(lambda: table.host.lobby.is_away(0))
        watchers = [await table.phone(f"Watcher {number}") for number in range(8)]
        await is_mia(await Page.open(table.link, mia.device))
        await watchers[0].until(lambda screen: "as many guests" in screen["heading"]["text"])
        assert len(table.server._guests) == 3


async def test_each_seat_has_a_link_of_its_own_and_asking_again_does_not_spoil_it():
    async with PhoneTable() as table:
        await table.begin("Mia", "Ben")
        links = [table.server.link_for(seat) for seat in (0, 1, 0)]
        assert links[0] == links[2] != links[1]
        new = await Page.open(links[0])
        await is_mia(new)
        await is_mia(await Page.open(links[0], new.device))


async def test_at_a_host_without_a_window_the_phones_that_are_there_agree_on_a_bot(monkeypatch):
    monkeypatch.setattr(guest, "NAP_SECONDS", 0)
    async with PhoneTable(seats=3) as table:
        mia, ben, cleo = await table.begin("Mia", "Ben", "Cleo")
        await mia.socket.close()
        await ben.press_named("Let a bot play for Mia")
        await cleo.until(lambda screen: "once these agree: Cleo" in screen["banner"])
        assert not table.host.lobby.places[0].bot
        await cleo.press_named("Let a bot play for Mia")
        await eventually(lambda: table.step > 0)
        await is_mia(await Page.open(table.link, mia.device))
        await eventually(lambda: not table.host.lobby.places[0].bot)


async def test_a_phone_in_the_waiting_room_is_told_when_the_table_closes():
    async with PhoneTable() as table:
        mia = await table.phone("Mia")
        table.host.arrange(seating.add_seat(table.host.room.lobby, table.host.game))
        table.host.close()
        await mia.until(lambda screen: screen["kind"] == "closed" and "closed the table" in screen["heading"]["text"])
