"""A phone is sent the same bytes whichever way the things that its seat may not know are arranged."""

from dataclasses import replace

import pytest
from msgspec import structs

from lanternwood.core.chance import SeededChance
from lanternwood.core.games import GAMES
from lanternwood.net.host.host import Host
from lanternwood.net.storage.records import every_view
from tests.core.test_conformance import SECRETS
from tests.games import LITTLE, RACES
from tests.ui.phone.pages import Page, PhoneTable
from tests.ui.screens.windows import play_on

SHORT = {"forest": {"treasures_to_win": "1", "notebook": "on"}, "kingdom": {"length": "short"}} | LITTLE


async def sent_to(device, original, state):
    """On waking, and for a hint."""
    host, table = Host(original.games, original.room), replace(original.match.table, state=state)
    host.match = replace(original.match, table=table, views=every_view(table, len(host.lobby.places)))
    async with PhoneTable(host=host) as twin:
        page = await Page.open(twin.link, device)
        if any(each["id"] == "hint" for each in page.controls()):
            await page.press("hint")
            await page.until(lambda screen: screen["notice"])
        await page.socket.close()
    return [frame for frame in page.frames if frame not in (b"", b"{}")]


async def leaks_in(game, options):
    """Those steps of a game at which twins were told apart, and how many were compared."""
    async with PhoneTable(game, 2, options) as table:
        pages = [*await table.begin("Mia", "Ben"), await table.phone("Oma")]
        host, chance, leaks, compared = table.host, SeededChance(1), [], 0
    devices = dict(zip((0, 1, None), (page.device for page in pages), strict=True))
    while (now := host.match.table).asked is not None and compared < 45:
        for viewer, device in devices.items():
            twin = SECRETS[game].twin(now.state, viewer, chance)
            compared += twin != now.state
            if await sent_to(device, host, now.state) != await sent_to(device, host, twin):
                leaks.append(now.step)
        play_on(host, lambda table, now=now: table.step >= now.step + 5)
    return leaks, compared


@pytest.mark.parametrize("game", [*RACES, "forest-together"])
async def test_no_secret_reaches_a_phone(game):
    leaks, compared = await leaks_in(game, SHORT[game])
    assert leaks == []
    assert compared >= 15


async def test_a_planted_leak_is_caught(monkeypatch):
    game = GAMES["kingdom"]

    def view(state, seat):
        return structs.replace(game.view(state, seat), hands=state.hands)

    monkeypatch.setitem(GAMES, "kingdom", replace(game, view=view))
    assert (await leaks_in("kingdom", SHORT["kingdom"]))[0]
