"""Getting in, coming back, and what a phone may do."""

import re

import pytest
from websockets.exceptions import ConnectionClosed

from lanternwood import resources
from lanternwood.app.storage.store import DiskStore
from lanternwood.core.games import GAMES
from lanternwood.net.host import seating
from lanternwood.net.host.admission import guest_with
from lanternwood.net.host.claims import answer_claim
from lanternwood.ui.phone import guest, server
from tests.ui.driving import eventually
from tests.ui.phone.pages import Page, PhoneTable, is_refused


def text(page):
    return page.screen["heading"]["text"]


def names(table):
    return [place.name for place in table.host.lobby.places]


async def test_a_name_takes_a_free_seat_in_the_phones_own_language_and_with_none_free_it_watches():
    async with PhoneTable() as table:
        mia, ben, late = await table.phone(" Mia "), await table.phone("Ben", "de-AT"), await table.phone("Oma")
        table.host.start()
        for page in (mia, ben, late):
            await page.until(lambda screen: screen["kind"] == "table")
        assert names(table) == ["Mia", "Ben"]
        assert (text(mia), text(ben)) == ("Mia, roll the dice!", "Mia würfelt gleich.")
        assert (late.screen["banner"], late.choices()) == ("You are watching this game.", [])


async def test_a_name_that_cannot_be_used_is_explained_and_can_be_typed_again():
    async with PhoneTable() as table:
        page = await Page.open(table.link)
        await page.send("join", name="x" * 33)
        await page.until(lambda screen: "1 to 32 characters" in screen["banner"])
        await page.join("<b>Mia</b>")
        await eventually(lambda: names(table)[0] == "<b>Mia</b>")


async def test_a_wrong_link_says_so_and_removing_a_guest_ends_its_token_and_the_invitation():
    async with PhoneTable() as table:
        mia, ben, waiting = await table.phone("Mia"), await table.phone("Ben"), await Page.open(table.link)
        assert await is_refused(table.link + "x")
        table.host.remove(table.host.lobby.guests[1].number)
        await ben.until(lambda screen: "removed you" in screen["heading"]["text"])
        assert await is_refused(table.link, ben.device)
        await waiting.send("join", name="Ben")
        await waiting.until(lambda screen: "wrong or too old" in screen["banner"])
        assert (await Page.open(table.link, mia.device)).screen["kind"] == "room"


async def test_a_second_tab_takes_the_seat_over_and_the_first_says_so():
    async with PhoneTable() as table:
        (first,) = await table.begin("Mia")
        second = await Page.open(table.link, first.device)
        await first.until(lambda screen: "another tab" in screen["heading"]["text"])
        await second.press_named("Roll")
        await eventually(lambda: table.step == 1)


async def test_a_phone_counts_as_asleep_only_after_a_while_and_wakes_in_its_seat(monkeypatch):
    async with PhoneTable() as table:
        (page,) = await table.begin("Mia")
        await page.socket.close()
        page = await Page.open(table.link, page.device)
        assert not table.host.lobby.is_away(0)
        monkeypatch.setattr(guest, "NAP_SECONDS", 0)
        page.socket.transport.abort()
        await eventually(lambda: table.host.lobby.is_away(0))
        assert text(await Page.open(table.link, page.device)) == "Mia, roll the dice!"
        assert not table.host.lobby.is_away(0)


async def test_a_resumed_host_has_the_same_link_and_knows_its_phones(tmp_path):
    store = DiskStore(GAMES, tmp_path)
    lobby = seating.set_first(seating.new_lobby(GAMES["forest"], "Table", 2), 0)
    async with PhoneTable(host=store.new_host(lobby)) as before:
        (page,) = await before.begin("Mia")
    async with PhoneTable(host=store.resume(store.saves()[0].path)) as after:
        assert after.link == before.link
        assert text(await Page.open(after.link, page.device)) == "Mia, roll the dice!"


async def test_a_tap_on_an_old_question_or_anothers_choice_does_nothing():
    async with PhoneTable() as table:
        mia, ben = await table.begin("Mia", "Ben")
        old, (roll, *_) = mia.screen["question"], mia.choices()
        await ben.press(roll["id"], old)
        await ben.settle()
        assert table.step == 0
        for _ in range(2):
            await mia.press(roll["id"], old)
            await mia.settle()
        assert table.step == 1


async def test_a_phone_has_a_guests_rights_and_its_token_opens_no_other_port():
    async with PhoneTable(seats=2) as table:
        (mia,) = await table.begin("Mia")
        assert guest_with(table.host, mia.token.encode()) is None
        assert [connection.local for connection in table.host.connections if connection.bot_seat is None] == [False]
        late = await table.phone("Oma")
        await late.press_named(f"Ask for the seat of {names(table)[1]}")
        await late.until(lambda screen: "shows a code" in screen["banner"])
        assert table.host.lobby.places[1].bot


async def test_a_seats_own_code_works_once_for_a_short_time_and_is_announced(monkeypatch):
    async with PhoneTable() as table:
        mia, _ = await table.begin("Mia", "Ben")
        link = table.server.link_for(1)
        moved = await Page.open(link)
        await mia.until(lambda screen: screen["notice"] and screen["notice"]["text"] == "Ben now plays on a phone.")
        await moved.until(lambda screen: any(row["name"] == "Ben" and row.get("you") for row in screen["players"]))
        assert await is_refused(link)
        monkeypatch.setattr(server, "SEAT_CODE_SECONDS", 0)
        assert await is_refused(table.server.link_for(0))


async def test_a_phone_that_scans_again_under_its_old_name_waits_for_the_host(monkeypatch):
    monkeypatch.setattr(guest, "NAP_SECONDS", 0)
    async with PhoneTable() as table:
        table.host.attended = True
        (old,) = await table.begin("Mia")
        await old.socket.close()
        await eventually(lambda: table.host.lobby.is_away(0))
        new = await table.phone("mia")
        await new.until(lambda screen: "Waiting for the host" in screen["banner"])
        answer_claim(table.host, table.host.lobby.claims[0], consent=True)
        await new.until(lambda screen: screen["heading"]["text"] == "Mia, roll the dice!")


async def test_a_route_is_one_press_and_so_is_taking_it_back():
    async with PhoneTable() as table:
        mia, _ = await table.begin("Mia", "Ben")
        await mia.press_named("Roll")
        await mia.until(lambda screen: any(each.get("spots") for each in screen["choices"]))
        rolled = table.host.match.table.state
        await mia.press(next(each["id"] for each in mia.choices() if each.get("on_board")))
        await eventually(lambda: table.step == 3)
        await mia.press_named("Take back")
        await eventually(lambda: table.host.match.table.state == rolled)


async def test_a_phone_sets_its_own_help_and_is_then_spoken_to():
    async with PhoneTable() as table:
        mia = await table.phone("Mia")
        await mia.press_named("Cannot read yet")
        await eventually(lambda: table.host.lobby.places[0].listens)
        await table.begin()
        await mia.until(lambda screen: screen["kind"] == "table")
        assert mia.screen["heading"]["spoken"] and "Mia" not in text(mia)


@pytest.mark.parametrize(
    ("messages", "reason"),
    [
        ([b"x" * 5000], "1009"),
        ([b"{"], "malformed"),
        ([b"\xff\xfe"], "malformed"),
        ([b"[" * 2000], "malformed"),
        ([b'{"type": "press", "id": 7}'], "malformed"),
        ([b'{"type": "say", "text": "\\ud800"}'], "malformed"),
        ([b""] * 1000, "too fast"),
    ],
    ids=["large", "cut off", "no text", "deep", "wrong type", "half a letter", "flood"],
)
async def test_a_page_past_a_limit_is_cut_off_and_the_table_plays_on(messages, reason):
    async with PhoneTable() as table:
        mia, pest = await table.begin("Mia", "Ben")
        with pytest.raises(ConnectionClosed, match=reason):
            for message in messages:
                await pest.send_bytes(message)
            await pest.until(lambda _: False)
        await mia.press_named("Roll")
        await eventually(lambda: table.step == 1)


def test_the_pages_code_holds_no_games_name_and_no_sentence():
    for file in set((resources.FOLDER / "phone").iterdir()) - {resources.FOLDER / "phone" / "libraries.js"}:
        code = file.read_text(encoding="utf-8")
        assert not re.search("|".join(GAMES), code, re.IGNORECASE), file.name
        bare = re.sub(r"/\*.*?\*/|//.*?\n", "", code, flags=re.DOTALL)
        assert not re.search(r"""["'`>]\s*[A-Z][a-z]+ [a-z]+""", bare), file.name


@pytest.mark.parametrize("stood_in", [True, False])
async def test_a_person_who_comes_back_on_another_phone_asks_for_their_seat_by_their_name(stood_in):
    async with PhoneTable() as table:
        table.host.attended = True
        await table.begin("Ben", "Cleo")
        if stood_in:
            table.host.arrange(seating.stand_in(table.host.room.lobby, 1, left=True))
        new = await table.phone("cleo")
        await eventually(lambda: table.host.lobby.claims, 10)
        await new.until(lambda screen: "Waiting for the host" in screen["banner"])
        (claim,) = table.host.lobby.claims
        answer_claim(table.host, claim, consent=True)
        cleo = table.host.lobby.places[1]
        assert (cleo.name, cleo.guest, cleo.bot) == ("Cleo", claim.guest, None)
