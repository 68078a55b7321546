from collections import Counter
from itertools import pairwise
from typing import get_args

import pytest

from lanternwood.core.chance import SeededChance
from lanternwood.core.kingdom.actions import KingdomAction
from lanternwood.core.kingdom.components import Card, box
from lanternwood.core.kingdom.events import CardPlayed, DrewEvil, FightEnded, Scored
from lanternwood.core.kingdom.game import GAME
from lanternwood.core.kingdom.position.position import Ask
from tests.core.kingdom.recording import FOLDER, RECORDED, played_again, transcript
from tests.core.kingdom.tables import assert_nothing_is_lost, playthrough, varied_setup


@pytest.fixture(scope="module")
def games():
    setups = [varied_setup(number) for number in range(20)]
    return [list(playthrough(setup, ["random"] * setup.seats, seed)) for seed, setup in enumerate(setups)]


@pytest.fixture(scope="module")
def steps(games):
    return [step for game in games for step in game]


def test_cards_and_tiles_are_conserved_after_every_action(steps):
    for before, state in pairwise([None, *(state for _, state, _ in steps)]):
        assert_nothing_is_lost(state, before)


def test_k25_every_card_and_every_kind_of_question_and_action_comes_up(steps):
    events = [event for _, _, events in steps for event in events]
    assert {event.card for event in events if isinstance(event, CardPlayed | DrewEvil)} == set(Card)
    assert {state.question.ask for _, state, _ in steps if state.question} == set(Ask)
    assert {type(action) for action, _, _ in steps if action} == set(get_args(KingdomAction))


def test_k35_games_end_with_every_memory_placed_and_scores_that_the_events_explain(games):
    for game in games:
        end = game[-1][1]
        assert GAME.winners(end) and not end.memory_pile and not any(player.memories for player in end.players)
        points = Counter()
        for event in (event for _, _, events in game for event in events if isinstance(event, Scored)):
            points[event.seat, event.source] += event.points
        for seat, player in enumerate(end.players):
            assert list(player.points) == [points[seat, source] for source in range(len(player.points))]


def test_k20_the_parts_of_every_fight_add_up_to_its_total(steps):
    fights = [event.fight for _, _, events in steps for event in events if isinstance(event, FightEnded)]
    assert {sum(part.amount for part in fight.parts_on(box())) - fight.total_on(box()) for fight in fights} == {0}


def test_progress_rises_from_nothing_to_one(games):
    for game in games:
        progress = [GAME.progress(state) for _, state, _ in game]
        assert (progress[0], progress[-1]) == (0, 1) and progress == sorted(progress)


def test_whatever_uncovers_a_secret_is_final(games):
    def secrets(state):
        hidden = [lying for lying in state.challenges if lying and not lying.face]
        return len(state.draw_pile), len(state.memory_pile), len(hidden)

    for game in games[:6]:
        for (_, before, _), (_, after, events) in pairwise(game):
            lost_a_card = any(Counter(old) - Counter(new) for old, new in zip(before.hands, after.hands, strict=True))
            if lost_a_card or secrets(before) != secrets(after):
                assert any(event.final for event in events)


def test_an_imagined_state_is_whole_and_looks_the_same_to_its_seat(steps):
    chance = SeededChance(0)
    hands_differ = False
    for _, state, _ in steps[::37]:
        seat = GAME.asked(state) or 0
        imagined = GAME.imagine(GAME.view(state, seat), chance)
        assert_nothing_is_lost(imagined)
        assert GAME.view(imagined, seat) == GAME.view(state, seat)
        assert GAME.legal(imagined) == GAME.legal(state)
        hands_differ |= imagined.hands != state.hands
    assert hands_differ


def test_a_state_cannot_be_changed(steps):
    state = steps[0][1]
    with pytest.raises(AttributeError):
        state.wizard = 0
    assert hash(state) == hash(GAME.start(varied_setup(0), SeededChance(0))[0])  # nothing in it is mutable either


@pytest.mark.parametrize("name", RECORDED)
def test_recorded_games_still_go_the_same_way(name):
    """After a deliberate change: python -m tests.core.kingdom.recording"""
    lines = (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    assert transcript(played_again(name, lines)).splitlines() == lines
