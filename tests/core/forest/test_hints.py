"""Hints, and the guided game that leans on them."""

from statistics import median

import pytest
from msgspec.structs import replace

from lanternwood.core.chance import SeededChance
from lanternwood.core.forest import events
from lanternwood.core.forest.actions import Guess, Jump, PutBack, Walk
from lanternwood.core.forest.board import Treasure
from lanternwood.core.forest.game import GAME
from lanternwood.core.forest.view import Phase
from lanternwood.core.setup import settle
from tests.core.forest.positions import (
    BEEHIVE,
    GATE,
    KEY,
    STAR,
    after,
    heard,
    playthrough,
    position,
    rolled,
    setup,
    step,
)

SEEN_TREE_0 = ((0,), *[()] * 12)


def hint(state):
    return GAME.hint(GAME.view(state, GAME.asked(state)), GAME.legal(state))


@pytest.mark.parametrize("options", [{}, {"notebook": "on"}, {"movement": "exact"}, GAME.presets["first_game"]])
def test_every_question_has_a_legal_hint(options):
    for _, state, _ in playthrough(setup(3, **options), ["easy"] * 3, 2):
        if state.phase is not Phase.OVER:
            for asking in (state, GAME.remind(state)[0]):
                assert hint(asking).action in GAME.legal(asking)


def test_a_hint_leads_to_the_nearest_new_tree():
    suggestion = hint(rolled(position(2, STAR), 1, 3))
    assert suggestion.action == Walk(1, BEEHIVE)
    assert "not looked under this tree" in suggestion.reason


def test_a_hint_says_whether_the_open_tree_is_the_wanted_one():
    state = after(rolled(position(2, STAR), 1, 3), Walk(1, BEEHIVE))
    assert "what the king wants" in hint(state).reason
    assert "later" in hint(replace(state, wanted=Treasure.CROWN)).reason


def test_f21_a_hint_remembers_no_tree_unless_the_notebook_does():
    for state in (position(KEY, STAR), rolled(position(BEEHIVE, STAR), 2, 2)):
        seen = replace(state, looked=SEEN_TREE_0)
        assert hint(seen) == hint(replace(seen, trees=seen.trees[::-1]))
    noted = replace(position(KEY, STAR, notebook="on"), looked=SEEN_TREE_0)
    assert (hint(noted).action, "notebook shows" in hint(noted).reason) == (Guess(0), True)
    assert hint(rolled(replace(noted, movers=(BEEHIVE, STAR)), 2, 2)).action == Jump(GATE)


def test_without_a_notebook_a_hint_helps_a_player_near_the_castle_onto_the_key():
    state = rolled(position(97, STAR), 2, 4)
    state = after(state, hint(state).action)
    assert (hint(state).action.to, "Step on the key" in hint(state).reason) == (KEY, True)


def guided_game(seed):
    """The learner follows every hint. Gives the end, the questions put to the learner, and what it heard."""
    chance, rival = SeededChance(seed), GAME.bots["easy"](1, SeededChance(-seed))
    (state, told), questions, news = GAME.start(GAME.guided, chance), [], []
    while (seat := GAME.asked(state)) is not None:
        for event in heard(told, 1):
            rival.notice(event)
        if seat == 0:
            questions.append(state.phase)
        action = hint(state).action if seat == 0 else rival.choose(GAME.view(state, 1), GAME.legal(state))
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


def test_a_reminder_is_hinted_at_as_such():
    state, _ = GAME.remind(replace(position(KEY, STAR), looked=SEEN_TREE_0))
    assert (hint(state).action, "put the trees back" in hint(state).reason) == (PutBack(), True)
