"""What happens is seen to happen on every phone."""

import json
import zlib
from typing import get_args

import msgspec
import pytest

from lanternwood.core.bots import make_bot
from lanternwood.core.chance import SeededChance
from lanternwood.core.forest import actions as forest_actions
from lanternwood.core.forest import events as forest
from lanternwood.core.games import GAMES
from lanternwood.core.kingdom import events as kingdom
from lanternwood.net.transport.sealed_socket import HOST_BLOCK_BYTES
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.model.view_model import players_of
from lanternwood.ui.phone.messages import PageHello
from lanternwood.ui.phone.surroundings import Surroundings
from tests.games import ENVELOPES_OPEN, TOGETHER
from tests.ui.phone.direct import settle, table_of

SLOWLY = Surroundings(time_scale=lambda: 1000)
TABLES = {
    "forest": [
        ({"treasures_to_win": "1"}, level, seed) for seed, level in enumerate(("normal", "random", *["easy"] * 6), 1)
    ],
    "kingdom": [({"length": "short"}, "random", seed) for seed in range(1, 9)],
} | {
    name: [
        (ENVELOPES_OPEN[name] if seed % 2 else {}, level, seed)
        for seed, level in enumerate(("normal", "easy", "random", "normal", "normal", "random", "easy"), 1)
    ]
    for name in TOGETHER
}
LAST_ROUND = {forest.LastRoundCalled, forest.CutShort, kingdom.LastRoundCalled, kingdom.MineClosed}
UNSTAGED = {
    kingdom.TurnBegan, kingdom.CardsChanged, kingdom.Invited, kingdom.Passed, kingdom.Dug, kingdom.Spared,
    kingdom.WizardStayed, kingdom.LastRoundBegan, kingdom.NumberChanged, forest.Passed,
}  # fmt: skip
"""Nothing need move in these. They are told in words, or change a number."""


async def steps_of(game, options, level, seed, wanted):
    """Of each action with an event that is still `wanted`: what was told, and what each phone then showed."""
    host, phones = await table_of(
        game, ["Mia", "Ben", "Ada"], options, watchers=["Oma"], seed=seed, surroundings=SLOWLY
    )
    bots, heard = [make_bot(host.game, level, seat, SeededChance(seed + seat)) for seat in range(3)], {}
    for seat, phone in enumerate(phones[:3]):
        phone.guest.client.updated.connect(lambda change, seat=seat: heard.__setitem__(seat, change.told))
    host.arrange(msgspec.structs.replace(host.room.lobby, paused_by="Oma"))  # so that no phone answers by itself
    while wanted and (table := host.match.table).asked is not None and table.step < 2500:
        if host.game.remind and table.step == 60:
            host.remind()
        elif (
            table.step > 3
            and forest_actions.PutBack() not in table.choices
            and not wanted - LAST_ROUND
            and host.game.last_round.may_call(host.game.view(table.state, None))
        ):
            host.play("last_round")
        elif forest.Passed in wanted and forest_actions.EndTurn() in table.choices:
            host.play(forest_actions.EndTurn())
        else:
            host.play(bots[table.asked].choose(host.game.view(table.state, table.asked), table.choices))
        await settle()
        for seat, told in heard.items():
            [bots[seat].notice(each.event) for each in told]
        told = [*dict.fromkeys(each for seat in heard for each in heard[seat])]
        if wanted & {type(each.event) for each in told}:
            yield host, told, [[*phone.beats()] for phone in phones]
        SLOWLY.skipped.emit()


def motion_in(screens):
    return [(screen.beat.ms, screen.beat.tracks) for screen in screens if screen.beat]


@pytest.mark.parametrize("game", GAMES)
async def test_every_public_event_is_shown_to_all_and_a_private_one_only_to_its_seat(game):
    wanted, game_ui = set(get_args(GAMES[game].event_type)) - {kingdom.WizardStayed}, game_ui_of(game)
    for options, level, seed in TABLES[game]:
        async for host, told, shown in steps_of(game, options, level, seed, wanted):
            public = [each.event for each in told if each.only is None]
            private = {each.only for each in told} - {None}
            closing = {event.seat for event in public if isinstance(event, forest.ReminderPutBack)}
            watcher = shown[-1]
            for seat, screens in enumerate(shown):
                if seat not in private | closing and game == "forest":
                    assert motion_in(screens) == motion_in(watcher), told
                elif seat not in private:  # a card flies to its owner's hand, and to the others' row
                    assert [ms for ms, _ in motion_in(screens)] == [ms for ms, _ in motion_in(watcher)], told
                if seat not in private:
                    assert not any(group.look == "secret" for screen in screens for group in screen.groups)
                else:
                    assert any(group.look == "secret" for group in screens[-1].groups) or not any(
                        host.game.view(host.match.table.state, seat).shown
                    )
                for screen in screens:
                    assert len(zlib.compress(msgspec.json.encode(screen))) < 0.8 * HOST_BLOCK_BYTES
            for event in public:
                sentence = game_ui.sentence(host.game.board(), event, players_of(host.lobby))
                narrated = all(any(screen.heading.text == sentence for screen in screens) for screens in shown)
                if type(event) in UNSTAGED or (motion_in(watcher) and (narrated or not sentence or event.luck())):
                    wanted.discard(type(event))
            wanted -= {type(each.event) for each in told if each.only is not None}
    assert not wanted


async def test_a_beat_is_worded_in_its_phones_language():
    wanted = {kingdom.DrewEvil}
    host, (mia, ben) = await table_of("kingdom", ["Mia", "Ben"], surroundings=SLOWLY)
    ben.hello, ben.language = PageHello(["de"]), "de"
    ben.guest._controller.come_back(ben.hello)
    while not wanted & {type(event) for event in mia.guest.client.recent}:
        SLOWLY.skipped.emit()
        await settle()
        host.play(host.match.table.choices[-1])
        await settle()
    drawn = [json.dumps([screen.sprites for screen in phone.beats()]) for phone in (mia, ben)]
    assert ["Evil: strikes at once" in each for each in drawn] == [True, False]
    for phone in (mia, ben):
        phone.guest.leave()


async def test_nothing_can_be_chosen_until_the_beats_are_over_and_the_big_screen_can_skip_them():
    _, (mia, _) = await table_of("forest", ["Mia", "Ben"], surroundings=SLOWLY)
    await mia.press("Roll")
    rolling = mia.look()
    assert (rolling.beat.ms, rolling.cue.sounds[-1], mia.choices()) == (750_000, "dice", [])
    assert "rolls" not in rolling.heading.text + rolling.latest
    SLOWLY.skipped.emit()
    assert mia.choices() and "rolls" in mia.look().latest
