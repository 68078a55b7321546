"""No secret shows on a phone until its owner asks."""

import json

import pytest
from msgspec import structs

from lanternwood.core.forest.view import Phase
from lanternwood.core.games import GAMES
from tests.ui.phone.pages import Page, PhoneTable
from tests.ui.screens.windows import play_on


async def test_nothing_but_the_held_secret_tells_a_find_from_any_other_treasure():
    async with PhoneTable() as table:
        pages = await table.begin("Mia", "Ben")

        def found(now):
            view = GAMES["forest"].view(now.state, now.asked)
            return view.phase is Phase.LOOK and view.wanted in view.shown

        play_on(table.host, found)
        page = await Page.open(table.link, pages[table.host.match.table.asked].device)
        assert [group["controls"][0]["lit"] for group in page.screen["groups"] if group.get("look") == "secret"]
        assert "king/yes" not in json.dumps(page.screen["sprites"]) and "table/point" not in json.dumps(
            page.screen["sprites"]
        )
        wish = f"treasures/{table.host.match.table.state.wanted}"
        assert [key for key, sprite in page.screen["sprites"].items() if wish in json.dumps(sprite)] == ["wish"]


async def two_on_one_phone(table):
    mia, _ = await table.begin("Mia", "Ben")
    return await Page.open(table.server.link_for(1), mia.device)


def cards(page):
    return "/cards/" in json.dumps(page.screen["groups"]).replace("/cards/back", "")


@pytest.mark.parametrize("open_hands", [False, True])
async def test_two_people_on_one_phone_get_a_curtain_at_each_change_unless_hands_are_open(open_hands):
    async with PhoneTable("kingdom") as table:
        table.host.arrange(structs.replace(table.host.room.lobby, open_hands=open_hands))
        page = await two_on_one_phone(table)
        for seat, name in enumerate(("Mia", "Ben")):
            play_on(table.host, lambda now, seat=seat: now.asked == now.state.active == seat and now.state.hands[seat])
            await page.settle()
            if not open_hands:
                assert page.screen["heading"]["text"] in (f"Pass to {name}", f"Only for {name}") and not cards(page)
                await page.press_named("Show my cards")
            await page.until(lambda _: cards(page))
        assert cards(await Page.open(table.link, page.device)) is open_hands, "a phone that wakes may be in other hands"


async def test_on_a_shared_phone_a_look_waits_for_its_owner():
    async with PhoneTable(options={"notebook": "on"}) as table:
        page = await two_on_one_phone(table)
        play_on(table.host, lambda now: now.state.phase is Phase.LOOK)
        await page.settle()
        assert not any(group.get("look") == "secret" for group in page.screen["groups"])
        await page.press_named("That is me")
        await page.until(lambda screen: any(group.get("look") == "secret" for group in screen["groups"]))
