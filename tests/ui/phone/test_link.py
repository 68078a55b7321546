"""The sealed link. Every `Page` speaks it through an independent implementation of Noise."""

import asyncio
import json
import random
import zlib
from contextlib import suppress

import pytest
from msgspec.structs import replace
from websockets.exceptions import ConnectionClosed

from lanternwood.core.problems import Problem
from lanternwood.net.transport import sealed_socket
from lanternwood.net.transport.sealed_socket import HOST_BLOCK_BYTES
from lanternwood.ui.phone import guest
from lanternwood.ui.phone.messages import ChatLine
from tests.ui.driving import eventually
from tests.ui.phone.pages import Page, PhoneTable, is_refused, open_socket
from tests.ui.screens.windows import play_on

SAY = b'{"type": "say", "text": "hello"}'


@pytest.mark.parametrize(
    ("meddle", "heard"),
    [
        (lambda first, _: [first[:-20] + bytes([first[-20] ^ 1]) + first[-19:]], 0),
        (lambda first, _: [first[:-1]], 0),
        (lambda first, _: [first, first], 1),
        (lambda first, second: [second, first], 0),
        (lambda *_: [SAY], 0),
    ],
    ids=["altered", "cut short", "replayed", "reordered", "unsealed"],
)
async def test_meddling_closes_the_link(meddle, heard):
    async with PhoneTable() as table:
        (mia,) = await table.begin("Mia")
        with pytest.raises(ConnectionClosed, match="malformed"):
            for message in meddle(mia.noise.encrypt(SAY), mia.noise.encrypt(SAY)):
                await mia.socket.send(message)
            await mia.until(lambda _: False)
        assert len(table.host.chat) == heard


async def test_a_replayed_handshake_neither_displaces_the_phone_nor_is_told_anything():
    async with PhoneTable() as table:
        (first,) = await table.begin("Mia")
        mia, copycat = await Page.open(table.link, first.device), await open_socket(table.link)
        await copycat.send(mia.offers)
        await copycat.send(mia.noise.encrypt(b'{"type": "hello", "languages": []}'))
        lengths = []
        with pytest.raises(ConnectionClosed, match="no hello"):
            async for message in copycat:
                lengths.append(len(message))
        assert max(lengths) == 49
        mia = await Page.open(table.link, first.device)
        await mia.press_named("Roll")
        await eventually(lambda: table.step == 1)


async def test_a_token_that_release_1_1_issued_keeps_its_seat_and_is_replaced(monkeypatch):
    monkeypatch.setattr(guest, "NAP_SECONDS", 0)
    async with PhoneTable() as table:
        (old,) = await table.begin("Mia")
        await old.socket.close()
        await eventually(lambda: table.host.lobby.is_away(0))
        (number,) = table.host.room.phone_tokens
        table.host.keep(replace(table.host.room, phone_tokens={number: "issued-by_1.1"}))
        mia = await Page.open(table.link + "old", issued="issued-by_1.1")
        assert mia.screen["heading"]["text"] == "Mia, roll the dice!"
        assert table.host.room.phone_tokens == {number: mia.token}, "the old one travelled in the clear"


async def test_a_phone_has_another_token_at_each_table_and_no_secret_stands_for_another_kind():
    async with PhoneTable() as one, PhoneTable() as other:
        mia = await one.phone("Mia")
        assert (await Page.open(other.link, mia.device)).token != mia.token
        assert await is_refused(f"{one.link.partition('#')[0]}#{mia.token}")


async def test_every_screen_of_the_largest_game_fits_one_block_with_room_to_spare():
    async with PhoneTable("kingdom", 6) as table:
        pages, largest = await table.begin(*(f"{'ÄßÇ' * 10}{seat}" for seat in range(6))), 0
        while (now := table.host.match.table).asked is not None and now.step < 400:
            page = await Page.open(table.link, pages[now.asked].device, "de")
            await page.socket.close()
            assert set(page.lengths) == {HOST_BLOCK_BYTES}
            largest = max(largest, *(len(zlib.compress(frame)) for frame in page.frames))
            play_on(table.host, lambda table, now=now: table.step >= now.step + 13)
        assert 1000 < largest < 0.8 * HOST_BLOCK_BYTES


async def test_a_chat_too_long_for_one_block_arrives_whole_and_apart_from_the_screen(monkeypatch):
    monkeypatch.setattr(sealed_socket, "HOST_BLOCK_BYTES", 10_000)
    chance = random.Random(1)
    lines = ["".join(chr(chance.randrange(0x4E00, 0x9000)) for _ in range(300)) for _ in range(20)]
    async with PhoneTable(seats=5) as table:
        pages = await table.begin(*"ABCDE")
        for index, line in enumerate(lines):
            await pages[index % 5].send("say", text=line)
            await eventually(lambda index=index: len(table.host.chat) > index)
        page = await Page.open(table.link, pages[0].device)
        assert [text for _, text in page.screen["chat"]] == lines
        assert page.frames[-1].startswith(b'{"chat"') and len(page.lengths) == len(page.frames) + 1


async def test_mangled_handshakes_and_requests_raise_nothing_at_the_host():
    chance, errors = random.Random(2), []
    asyncio.get_running_loop().set_exception_handler(lambda _, context: errors.append(context))

    def mangled(message):
        at = chance.randrange(len(message))
        return message[:at] + chance.randbytes(chance.randrange(3)) + message[at + chance.randrange(3) :]

    async with PhoneTable() as table:
        mia, pest = await table.begin("Mia", "Ben")
        press = b'{"type": "press", "question": "lobby", "id": "choice 0"}'
        for _ in range(40):
            stranger = await open_socket(table.link)
            await stranger.send(mangled(pest.offers))
            await stranger.close()
            pest = await Page.open(table.link, pest.device)
            with suppress(ConnectionClosed):
                await pest.send_bytes(mangled(chance.choice([SAY, press, b'{"type": "join", "name": "Ben"}'])))
                await pest.settle()
        await mia.press_named("Roll")
        await eventually(lambda: table.step == 1)
    assert errors == []


async def test_only_the_first_screen_is_whole_and_fresh():
    async with PhoneTable() as table:
        (mia,) = await table.begin("Mia")
        await mia.settle()
        await mia.press_named("Roll")
        await mia.until(lambda screen: "roll" not in screen["heading"]["text"])
        first, *later = (json.loads(frame) for frame in mia.frames if frame)
        assert first["fresh"] and not any("fresh" in each for each in later)
        moved = [each["sprites"] for each in later if "sprites" in each][-1]
        assert 0 < len(moved) < len(mia.screen["sprites"]) and "rulebook" not in later[-1]


async def test_a_dismissed_page_is_told_why_and_its_requests_do_nothing():
    async with PhoneTable() as table:
        (mia,) = await table.begin("Mia")
        (phone,) = table.server._guests.values()
        phone._socket.dismiss(Problem("gone", "Good night."))
        assert not phone._socket.handle(ChatLine("Still here")) and not table.host.chat
        await mia.until(lambda screen: screen["last"])
        assert (mia.screen["kind"], mia.screen["heading"]) == ("closed", {"text": "Good night.", "icon": "app/icon"})
