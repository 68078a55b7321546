"""The hand and the lantern, on phones."""

import pytest
from msgspec.structs import replace

from lanternwood.core.chance import SeededChance
from lanternwood.core.forest.view import Phase
from lanternwood.core.games import GAMES
from lanternwood.core.kingdom.previews.auto_answers import automatic_answer
from lanternwood.core.kingdom.view import Ask
from lanternwood.net.host import seating
from lanternwood.ui.phone.surroundings import Surroundings
from tests.games import TOGETHER
from tests.ui.driving import eventually
from tests.ui.phone.direct import settle, table_of
from tests.ui.screens.windows import SHORT, play_on


def pointed_at(phone):
    return [each for each in phone.controls() if each.hinted]


async def follow_the_hand(host, phone, bot):
    while (table := host.match.table).asked is not None:
        if table.asked == 1:
            host.play(bot.choose(host.game.view(table.state, 1), table.choices))
        elif await eventually(lambda table=table: pointed_at(phone) or host.match.table is not table) is not True:
            (control,) = pointed_at(phone)
            await phone.press(control.id)
        await settle()


async def led_game(game, seed, helps):
    """The winners, after a non-reader at seat 0 has pressed only what the hand points at, against an easy bot."""
    host, (phone, other) = await table_of(game, ["Mia", "Ben"], GAMES[game].presets[helps[0]], seed=seed, begin=False)
    host.arrange(seating.set_help(host.room.lobby, host.game, 0, dict.fromkeys(helps[1:], "on"), True))
    host.arrange(seating.set_first(host.room.lobby, seed % 2))
    host.start()
    await settle()
    other.guest._controller.stop()
    other.guest.client.updated.disconnect(other.guest._controller._hear)
    bot = host.game.bots["easy"](1, SeededChance(seed))
    other.guest.client.updated.connect(lambda change: [bot.notice(each.event) for each in change.told])
    await follow_the_hand(host, phone, bot)
    phone.guest.leave()
    return host.match.winners


@pytest.mark.parametrize(
    ("game", "helps"),
    [("forest", ("first_game", "notebook")), ("kingdom", ("family",)), *((name, ("little",)) for name in TOGETHER)],
)
async def test_the_hand_leads_through_a_whole_game(game, helps):
    assert await led_game(game, 0, helps)


async def timed(game, **how):
    host, phones = await table_of(game, ["Mia", "Ben"], SHORT[game], **how)
    host.arrange(seating.set_turn_timer(host.room.lobby, 3600))
    await settle()
    return host, phones


def burns(phone):
    lantern = phone.look().heading.lantern
    return lantern and bool(lantern[1])


@pytest.mark.parametrize("game", GAMES)
async def test_when_the_lantern_goes_out_a_bot_answers_until_another_seat_is_asked(game):
    host, (mia, ben) = await timed(game)
    assert burns(mia) and burns(ben)
    mia.guest._controller._table._turn_timer._go_out()
    assert not mia.look().heading.mine and "A bot moves for Mia" in mia.look().notice.text
    await eventually(lambda: host.match.table.asked == 1)
    await settle()
    assert host.lobby.stood_in == (0,) and host.lobby.places[0].bot is None
    assert ben.look().heading.lantern[0] > 0.9
    play_on(host, lambda table: table.asked == 0)
    await settle()
    await eventually(lambda: mia.look().heading.mine)


async def test_it_stands_still_in_an_animation_a_look_a_pause_and_an_absence_and_spares_a_non_reader():
    slowly = Surroundings(time_scale=lambda: 1000)
    host, (mia, ben) = await timed("forest", surroundings=slowly)
    await mia.press("Roll")
    assert burns(mia) is False
    slowly.skipped.emit()
    assert burns(mia)
    lobby = host.room.lobby
    listening = replace(lobby, places=(replace(lobby.places[0], listens=True), lobby.places[1]))
    for changed, state in ((replace(lobby, paused_by="Ben"), False), (listening, None), (lobby, True)):
        host.arrange(changed)
        await settle()
        assert burns(mia) is burns(ben) is state
    play_on(host, lambda table: table.state.phase is Phase.LOOK)
    await settle()
    slowly.skipped.emit()
    assert burns(mia) is burns(ben) is False
    play_on(host, lambda table: table.asked == 0 and table.state.phase is Phase.ROLL)
    await settle()
    slowly.skipped.emit()
    assert burns(ben)
    mia.guest.leave()
    await settle()
    assert burns(ben) is False


async def test_the_wizards_automatic_landing_cannot_be_taken_back():
    host, (mia, _) = await table_of("kingdom", ["Mia", "Ben"])

    def lands_by_himself(table):
        wizard = table.asked == 0 and table.state.question.ask == Ask.WIZARD
        answer = wizard and automatic_answer(table.state, table.choices)
        return answer and table.after(answer)[0].may_take_back == 0

    host.arrange(replace(host.room.lobby, paused_by="Ben"))
    play_on(host, lands_by_himself)
    await settle()
    host.arrange(replace(host.room.lobby, paused_by=None))
    await eventually(lambda: mia.guest.client.question.may_take_back == 0 and mia.guest.client.question.seat == 1)
    assert not mia.look().tools


async def test_the_hand_comes_as_soon_as_a_player_says_that_they_cannot_read():
    _, (mia, _) = await table_of("forest", ["Mia", "Ben"])
    await mia.press("Cannot read yet")
    assert [each.name for each in await eventually(lambda: pointed_at(mia), 5)] == ["Roll"]


@pytest.mark.parametrize(("preset", "offered"), [("classic", True), ("first_game", False)])
async def test_help_that_the_whole_table_has_already_is_not_offered(preset, offered):
    _, (phone, _) = await table_of("forest", ["Mia", "Ben"], GAMES["forest"].presets[preset], begin=False)
    names = {each.name for each in phone.controls()}
    assert "Notebook" in names
    assert ("One easy move" in names, "Safe space" in names) == (offered, offered)
