"""What every game must pass. A new game adds one line to `SECRETS`."""

import sys
from dataclasses import replace

import pytest
from msgspec import Struct, structs

from lanternwood.core.bots import make_bot
from lanternwood.core.chance import SeededChance
from lanternwood.core.game import to_all
from lanternwood.core.problems import Problem
from lanternwood.core.setup import Setup, settle
from lanternwood.core.simulation import play_out
from lanternwood.core.table import Table
from lanternwood.net.protocol.codec import pack, unpack
from tests.core import acorns, no_secrets
from tests.core.forest import secrets as forest_secrets
from tests.core.forest.together import secrets as nightfall_secrets
from tests.core.kingdom import secrets as kingdom_secrets
from tests.core.leaks import Leak, hunt_leaks
from tests.net.rig import GAMES, Rig, agrees

SECRETS = {
    "forest": forest_secrets,
    "kingdom": kingdom_secrets,
    "acorns": acorns,
    "forest-together": nightfall_secrets,
    "kingdom-together": no_secrets,
}


@pytest.fixture(params=GAMES)
def game(request):
    return GAMES[request.param]


def some_setup(game, seed):
    chance = SeededChance(f"setup {seed}")
    seats = game.seats[seed % len(game.seats)]
    options = {option.name: chance.pick(option.offered(seats)) for option in game.options}
    return Setup(seats, settle(game.options, options, seats))


def steps_of(game, seed, level="normal", most=100_000):
    """Each table of one game with the events that led to it, the last table included."""
    setup = some_setup(game, seed)
    bots = [make_bot(game, level, seat, SeededChance(f"{seed}/{seat}")) for seat in range(setup.seats)]
    table, told = Table.start(game, setup, seed.to_bytes(32))
    for _ in range(most):
        yield table, told
        if table.asked is None:
            return
        for seat, bot in enumerate(bots):
            for news in told:
                if news.only in (None, seat):
                    bot.notice(news.event)
        table, told = table.after(bots[table.asked].choose(game.view(table.state, table.asked), table.choices))


def both_kinds_of_play(game, seeds):
    for seed in seeds:
        yield from steps_of(game, seed)
        yield from steps_of(game, seed, "random", most=500)


def test_there_is_always_a_choice_until_the_end(game):
    for table, _ in both_kinds_of_play(game, range(5)):
        assert 0 <= game.progress(table.state) <= 1
        if table.asked is None:
            assert (
                game.winners(table.state) in ((), tuple(table.state.seats))
                if game.together
                else game.winners(table.state)
            )
        else:
            assert len(set(table.choices)) == len(table.choices) > 0


@pytest.mark.parametrize("seed", range(15))
def test_games_end_and_a_seed_repeats_them(game, seed):
    setup = some_setup(game, seed)
    once, again = (play_out(game, setup, ["normal"] * setup.seats, str(seed), most=20_000) for _ in range(2))
    assert once.winners or (game.together and not once.given_up)
    assert once == again


def test_everything_survives_a_round_trip_at_every_question(game):
    for table, told in both_kinds_of_play(game, (0, 4)):
        state = unpack(pack(table.state), game.state_type)
        assert state == table.state
        assert [unpack(pack(news.event), game.event_type) for news in told] == [news.event for news in told]
        for view in (game.view(state, table.asked), game.open_view(state)):
            assert unpack(pack(view), game.view_type) == view
        if table.asked is not None:
            assert list(replace(table, state=state).choices) == list(table.choices)
            action = unpack(pack(table.choices[-1]), game.action_type)
            assert replace(table, state=state).after(action) == table.after(table.choices[-1])


def test_illegal_actions_are_refused_with_a_reason_and_change_nothing(game):
    chance, known = SeededChance(1), []
    for table, _ in both_kinds_of_play(game, (1, 2)):
        before = pack(table.state)
        known += table.choices[:1] + table.choices[-1:]
        suspects = [chance.pick(known) for _ in range(3)]
        for suspect in suspects[:1]:
            numbers = [name for name, value in structs.asdict(suspect).items() if type(value) is int]
            suspects += [structs.replace(suspect, **{name: odd}) for name in numbers for odd in (-1, 9999)]
        for action in suspects:
            if action not in table.choices:
                with pytest.raises(Problem, match=r"\w+ \w+"):
                    table.after(action)
        assert pack(table.state) == before


@pytest.mark.parametrize("game", [name for name, game in GAMES.items() if game.imagine], indirect=True)
def test_an_imagined_state_agrees_with_the_view_and_can_be_played(game):
    chance = SeededChance(2)
    for table, _ in steps_of(game, 2):
        if table.asked is not None:
            view = game.view(table.state, table.asked)
            imagined = game.imagine(view, chance)
            assert game.view(imagined, table.asked) == view
            assert set(game.legal(imagined)) == set(table.choices)
            game.play(imagined, chance.pick(table.choices), chance)


def test_a_hint_is_a_legal_action_with_a_reason(game):
    for table, _ in both_kinds_of_play(game, (3,)):
        if table.asked is not None:
            hint = game.hint(game.view(table.state, table.asked), table.choices)
            assert hint.action in table.choices
            assert hint.reason


def choices_in_twin_states(game, level, seed):
    """Through a whole game, what seat 0 and its hint choose in the real state and in one with other secrets."""
    chance = SeededChance(3)
    bots = [make_bot(game, level, 0, SeededChance(4)) for _ in range(2)]
    for table, told in steps_of(game, seed):
        for bot in bots:
            for news in told:
                if news.only in (None, 0):
                    bot.notice(news.event)
        if table.asked == 0:
            states, chosen = (table.state, SECRETS[game.name].twin(table.state, 0, chance)), []
            for bot, state in zip(bots, states, strict=True):
                asked = game.view(state, 0), game.legal(state)
                chosen.append((bot.choose(*asked), level == "hard" and game.hint(*asked)))
            if states[0] != states[1] or SECRETS[game.name] is no_secrets:
                yield chosen


@pytest.mark.parametrize(("level", "seed"), [("easy", 0), ("normal", 0), ("hard", 0), ("hard", 2)])
def test_a_bot_chooses_the_same_whatever_is_hidden_from_it(game, level, seed):
    chosen = list(choices_in_twin_states(game, level, seed))
    assert chosen
    assert [(one, other) for one, other in chosen if one != other] == []


def test_a_whole_game_over_the_real_host_is_verified_by_every_client(game):
    rig = Rig(game, seats=3)
    clients = [rig.guest("Ada", "Ben"), rig.guest(), *rig.begin()]
    while rig.table.asked is not None:
        assert all(agrees(client, rig.table) for client in clients)
        rig.play(1)
    assert [client.check_dice().verified for client in clients] == [True] * 3


def test_nothing_is_taken_back_once_it_has_shown_anything_or_used_chance(game):
    """Judged apart from `Event.final`: a step that can be undone must look the same whatever is hidden."""
    chance = SeededChance(5)
    for table, _ in both_kinds_of_play(game, (0,)):
        for action in table.choices[:2]:
            after, told = table.after(action)
            twin = replace(table, key=b"other", state=SECRETS[game.name].twin(table.state, table.asked, chance))
            if after.may_take_back is not None:
                twin_after, twin_told = twin.after(action)
                assert game.view(after.state, table.asked) == game.view(twin_after.state, table.asked)
                assert list(told) == list(twin_told)
                assert after.after("take_back")[0].state == table.state


@pytest.mark.parametrize("seed", [0, 1])
def test_no_secret_leaks(game, seed):
    setup = some_setup(game, seed)
    assert (
        hunt_leaks(game, SECRETS[game.name], setup.seats, setup.options, seed) > 0 or SECRETS[game.name] is no_secrets
    )


def tells_everyone(game):
    def play(state, action, chance):
        state, told = game.play(state, action, chance)
        return state, [to_all(news.event) for news in told]

    return replace(game, play=play)


def shows_all_to_spectators(game):
    return replace(game, view=lambda state, seat: game.open_view(state) if seat is None else game.view(state, seat))


def blabs_when_refusing(game):
    def legal(state):
        blabbed[:] = [state]
        return game.legal(state)

    blabbed = []
    return replace(game, legal=legal, why_not=lambda view, action: str(hash(pack(blabbed))))


def skips_who_has_no_choice(game):
    def play(state, action, chance):
        seat, (state, told) = game.asked(state), game.play(state, action, chance)
        while game.asked(state) not in (seat, None) and len(game.legal(state)) == 1:
            state, more = game.play(state, game.legal(state)[0], chance)
            told = [*told, *more]
        return state, told

    return replace(game, play=play)


@pytest.mark.parametrize(
    ("name", "plant"),
    [
        ("forest", tells_everyone),
        ("forest", shows_all_to_spectators),
        ("forest", blabs_when_refusing),
        ("forest-together", shows_all_to_spectators),
        ("kingdom", shows_all_to_spectators),
        ("kingdom", skips_who_has_no_choice),
        ("acorns", skips_who_has_no_choice),
    ],
)
def test_the_leak_test_catches_planted_leaks(name, plant):
    with pytest.raises(Leak):
        for seed in range(3):
            hunt_leaks(plant(GAMES[name]), SECRETS[name], 3, {}, seed)


def test_a_missing_option_means_its_default(game):
    bare, spelt_out = (game.start(Setup(2, options), SeededChance(1)) for options in ({}, settle(game.options, {}, 2)))
    assert bare == spelt_out


def structs_in(value):
    if isinstance(value, Struct):
        yield type(value)
        value = structs.astuple(value)
    for part in value if isinstance(value, tuple | list) else ():
        yield from structs_in(part)


def test_nothing_in_a_state_a_view_or_an_event_can_be_changed(game):
    """States share their parts, and a take-back returns to an old one."""
    steps = steps_of(game, 1)
    kinds = {it for table, told in steps for it in structs_in((table.state, game.open_view(table.state), told))}
    assert kinds and [kind for kind in kinds if not kind.__struct_config__.frozen] == []


def test_a_views_module_has_all_that_it_offers_a_bots_author(game):
    module = sys.modules[game.view_type.__module__]
    assert [name for name in getattr(module, "__all__", ()) if not hasattr(module, name)] == []


def test_only_a_game_with_something_to_remember_gives_a_reminder(game):
    table, _ = next(steps_of(game, 0))
    if game.remind:
        assert table.after("remind")[0].step == table.step + 1
    else:
        with pytest.raises(Problem, match="nothing to be reminded of"):
            table.after("remind")
