"""The guided game."""

from itertools import product
from statistics import median

import pytest

from lanternwood.core.chance import SeededChance
from lanternwood.core.forest import events
from lanternwood.core.forest.actions import Jump, Shuffle
from lanternwood.core.forest.board import Treasure
from lanternwood.core.forest.game import GAME
from lanternwood.core.forest.guided import guided_setup
from lanternwood.core.forest.view import Movement, Options, Phase
from lanternwood.core.setup import Setup, settle
from lanternwood.core.table import Table
from tests.core.forest.positions import STAR, heard, step
from tests.net.rig import Rig


def guided_game(seed, setup=GAME.guided):
    """The learner follows every hint. Gives the end, the questions put to the learner, and what it heard."""
    chance, rival = SeededChance(seed), GAME.bots["easy"](1, SeededChance(-seed))
    (state, told), questions, news = GAME.start(setup, chance), [], []
    while (seat := GAME.asked(state)) is not None:
        for event in heard(told, 1):
            rival.notice(event)
        if seat == 0:
            questions.append(state.phase)
        view, choices = GAME.view(state, seat), GAME.legal(state)
        action = GAME.hint(view, choices).action if seat == 0 else rival.choose(view, choices)
        state, told = step(state, action, chance)
        news += heard(told, 0)
    return state, questions, news


def test_the_guided_game_starts_from_a_sound_position():
    assert GAME.guided.options == settle(GAME.options, GAME.guided.options, 2)
    state, told = GAME.start(GAME.guided, SeededChance(0))
    assert sorted((state.wanted, *state.face_down)) == sorted(state.trees) == sorted(Treasure)
    assert heard(told, None) == [events.TileTurned(state.wanted)]
    assert state.options.notebooks == (True, False)


def test_a_learner_who_follows_the_hints_meets_each_idea_and_nearly_always_wins_in_a_few_turns():
    games = [guided_game(seed) for seed in range(60)]
    won = [(questions, news) for state, questions, news in games if GAME.winners(state) == (0,)]
    assert len(won) >= 55
    for questions, news in won:
        assert set(questions) == {Phase.ROLL, Phase.FIRST_LEG, Phase.SECOND_LEG, Phase.LOOK, Phase.GUESS}
        assert sum(isinstance(event, events.Saw) for event in news) >= 2
    assert 4 <= median(questions.count(Phase.ROLL) for questions, _ in won) <= 7


def test_the_guided_game_of_release_1_0_starts_as_it_did():
    options = {"movement": "printed", "magic": "off", "sending_home": "off", "treasures_to_win": "1", "notebook": "off"}
    released = Setup(2, options, 0, ({"notebook": "on"}, {}), guided=True)
    assert released.with_defaults(GAME.options) == GAME.guided
    table, _ = Table.start(GAME, released, bytes(32))
    state = table.state
    assert (table.drawn, state.movers, state.phase, state.dice) == (35, (83, STAR), Phase.ROLL, ())
    assert (state.wanted, state.face_down[0]) == (Treasure.CROWN, Treasure.SPINNING_WHEEL)


def test_the_learner_plays_the_tables_rules_for_one_treasure_and_alone_has_help():
    setup = guided_setup({"movement": "exact", "treasures_to_win": "4", "safe": "on", "from_the_future": "on"})
    assert setup.options == settle(GAME.options, setup.options, 2)
    state, _ = GAME.start(setup, SeededChance(0))
    assert state.options == Options(Movement.EXACT, True, True, 1, (True, False), safe_seats=(0,))


@pytest.mark.parametrize("values", list(product(Movement, *[("on", "off")] * 3)), ids=" ".join)
def test_the_first_question_offers_the_magic_and_the_sending_home_that_the_table_has(values):
    options = dict(zip(("movement", "magic", "sending_home", "simple_move"), values, strict=True))
    state, told = GAME.start(guided_setup(options), SeededChance(1))
    assert not any(news.event.luck() for news in told)  # dice that were laid out count as nobody's luck
    assert ({Jump, Shuffle} <= set(map(type, GAME.legal(state)))) == (options["magic"] == "on")
    hinted = GAME.hint(GAME.view(state, 0), GAME.legal(state)).action
    sent = [
        event.seat
        for event in heard(step(state, hinted, SeededChance(1))[1], None)
        if isinstance(event, events.SentHome)
    ]
    assert sent == ([1] if options["sending_home"] == "on" else [])


@pytest.mark.parametrize("preset", GAME.presets)
def test_a_learner_who_follows_the_hints_mostly_wins_any_preset_and_a_winner_holds_the_tile(preset):
    ends = [guided_game(seed, guided_setup(GAME.presets[preset]))[0] for seed in range(60)]
    assert sum(GAME.winners(state) == (0,) for state in ends) >= 50
    for view in (GAME.view(state, None) for state in ends):
        assert len(view.won[view.winner]) == view.options.treasures_to_win == 1


def test_the_dice_of_a_guided_classic_game_are_verified():
    rig = Rig(GAME, seats=2)
    clients = rig.begin()
    rig.host.start(guided_setup({}))
    rig.settle()
    assert rig.table.state.phase is Phase.FIRST_LEG
    rig.play()
    assert [client.check_dice().verified for client in clients] == [True] * len(clients)
