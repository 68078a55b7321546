"""A phone at the table, from the waiting room to the next game."""

import asyncio

import pytest
from msgspec.structs import replace

from lanternwood.app.storage.store import DiskStore
from lanternwood.core.forest.board import board
from lanternwood.core.games import GAMES
from lanternwood.core.kingdom.actions import PickUp
from lanternwood.net.host import seating
from lanternwood.net.storage.records import Phones
from lanternwood.ui.model.tally import NightTally, TallyRow
from lanternwood.ui.phone.messages import Inspect, Join, SawEnd
from lanternwood.ui.phone.surroundings import Surroundings
from tests.games import RACES
from tests.ui.phone.direct import DirectPhone, settle, table_of, the_end
from tests.ui.screens.windows import play_on


async def with_tiles(**how):
    host, phones = await table_of("kingdom", ["Mia", "Ben"], **how)
    play_on(
        host,
        lambda now: (
            any(isinstance(it, PickUp) for it in now.choices) and len(now.state.players[now.asked].memories) > 2
        ),
    )
    await settle()
    return host, phones[host.match.table.asked]


async def place_a_tile(phone):
    await phone.press(next(each.id for each in phone.choices() if each.on_board))


async def test_each_of_two_placed_tiles_goes_back_whole():
    host, phone = await with_tiles()
    states = [host.match.table.state]
    await phone.press("Place tiles…")
    await place_a_tile(phone)
    states.append(host.match.table.state)
    await place_a_tile(phone)
    while states:
        await phone.press("Take back")
        assert host.match.table.state == states.pop()


async def test_take_back_shows_how_long_it_lasts_when_a_bot_is_next():
    host, (mia, _) = await table_of(
        "forest", ["Mia", "Ben"], {"movement": "total"}, surroundings=Surroundings(bot_pause=lambda: 400)
    )
    host.arrange(seating.stand_in(host.room.lobby, 1))
    await mia.press("Roll")
    await mia.press(next(each.id for each in mia.choices() if each.name.startswith("Go to: Space")))
    (undo,) = mia.look().tools
    assert (undo.name, undo.delay) == ("Take back", pytest.approx(1000, abs=60))


async def test_a_tap_on_what_does_not_glow_says_what_it_is_and_why_not_and_a_hold_shows_the_way():
    _, (mia, _) = await table_of("forest", ["Mia", "Ben"])
    await mia.press("Roll")
    await mia.ask(Inspect(at=board().spaces[board().key]))
    assert mia.look().notice.text.startswith("The key.") and "Too far" in mia.look().notice.text
    assert "trail" not in mia.look().sprites
    await mia.ask(Inspect(id=mia.choices()[0].id))
    assert "trail" in mia.look().sprites
    _, (mia, _) = await table_of("kingdom", ["Mia", "Ben"])
    await mia.ask(Inspect(at=mia.look().table.bounds.centre))
    assert mia.look().notice.text.startswith("Mine of Memories")


async def test_in_the_waiting_room_a_player_mends_a_name_picks_a_character_and_leaves():
    host, (mia, ben) = await table_of("forest", ["Mai", "Ben"], begin=False)
    await mia.ask(Join(" Mia "))
    await mia.press("Character 5")
    assert (host.lobby.places[0].name, host.lobby.places[0].colour) == ("Mia", 4)
    mia.guest.leave()
    await settle()
    assert ben.look().players[0].status.name == "Away"
    await ben.press("Leave")
    assert host.lobby.places[1].open and ben.dismissal.code == "left"


async def test_a_bot_that_was_asked_to_play_stays_when_the_page_is_opened_again():
    host, (mia, _) = await table_of("forest", ["Mia", "Ben"])
    await mia.press("Let a bot play for Mia")
    mia.guest.leave()
    await settle()
    again = DirectPhone(host, "Mia", Surroundings(), number=mia.guest.number)
    await settle()
    assert host.lobby.places[0].bot and again.look().banner == "A bot is playing for you."
    await again.press("return")
    assert not host.lobby.places[0].bot


async def test_a_pause_and_a_lifted_tile_outlast_a_restart_of_the_host(tmp_path):
    store = DiskStore(GAMES, tmp_path)
    host, phone = await with_tiles(store=store)
    host.keep(replace(host.room, phones=Phones(1, "invitation")))
    await phone.press("Place tiles…")
    lifted = phone.look()
    host.close()
    host = store.resume(store.saves()[0].path)
    phone = DirectPhone(host, "any", Surroundings(), number=phone.guest.number, trail=lifted.trail)
    await settle()
    assert "place your tile" in lifted.heading.text and phone.look().heading.text == lifted.heading.text
    await phone.press("Pause")
    host.close()
    assert store.resume(store.saves()[0].path).lobby.paused_by


@pytest.mark.parametrize("game", RACES)
async def test_the_end_has_everyones_points_the_secrets_awards_and_tally_and_leads_to_the_next_game(game):
    tally = Surroundings(tally=lambda: NightTally(2, [TallyRow("Mia", game, 0, False, 2, 1)]))
    short = {"treasures_to_win": "1"} if game == "forest" else {"length": "short"}
    host, (mia, ben) = await table_of(game, ["Mia", "Ben"], short, surroundings=tally)
    host.arrange(seating.stand_in(host.room.lobby, 0, left=True))
    play_on(host, lambda now: now.asked is None)
    end = await the_end(mia)
    totals = [sum(points[seat] for _, points in end.finale.parts) for seat in (0, 1)]
    assert [str(total) for total in totals] == [row.score.partition("/")[0] for row in end.players]
    assert end.finale.winners == host.match.winners and [row.you for row in end.players] == [True, False]
    awards, tonight, secrets, *_ = end.groups
    assert (awards.controls[0].verdict, tonight.title) == ("Mia", "Tonight: 2 games")
    assert secrets.controls and end.feed and end.sprites

    await the_end(ben)
    await ben.press("Play again")
    assert (
        host.lobby.again == (ben.guest.number,)
        and mia.look().latest == "Ben would like to play again. The host starts it at the computer."
    )
    host.back_to_lobby()
    await settle()
    assert mia.look().kind == "room"
    (other,) = set(RACES) - {game}
    host.arrange(seating.choose_game(host.room.lobby, GAMES[other], {}))
    host.start()
    await settle()
    assert (mia.look().kind, mia.look().game, host.lobby.again) == ("table", other, ()) and mia.choices()


async def test_a_phone_that_slept_through_the_end_gets_it_and_is_then_told_that_the_table_has_closed():
    host, (mia, _) = await table_of("forest", ["Mia", "Ben"], {"treasures_to_win": "1"})
    mia.guest.leave()
    play_on(host, lambda now: now.asked is None)
    woken = DirectPhone(host, "Mia", Surroundings(), number=mia.guest.number)
    await the_end(woken)
    assert mia.guest.number not in host.have_ending
    await woken.ask(SawEnd())
    assert mia.guest.number in host.have_ending
    host.close()
    await asyncio.sleep(0)
    await settle()
    end = woken.look()
    assert (end.kind, end.latest, end.last, end.choices) == ("end", "The host has closed the table.", True, [])
