"""F21: who knows what, the notebook and the reminder."""

import pytest

from lanternwood.core.chance import SeededChance
from lanternwood.core.forest import events
from lanternwood.core.forest.actions import Guess, PutBack, Walk
from lanternwood.core.forest.board import Treasure
from lanternwood.core.forest.game import GAME
from lanternwood.core.forest.view import Phase
from tests.core.forest.positions import (
    BEEHIVE,
    KEY,
    STAR,
    TREASURES,
    WELL,
    after,
    heard,
    playthrough,
    position,
    rolled,
    setup,
    step,
)
from tests.core.forest.secrets import shows_nothing, twin

ONE_NOTEBOOK = ({"notebook": "on"}, {}, {})


def treasures(page):
    return {tree: treasure for tree, treasure in enumerate(page) if treasure}


def two_have_looked(**options):
    """Seat 0 has seen trees 0 and 2. Seat 1 has tree 0 open, with a leg to come. Seat 2 has seen nothing."""
    state = rolled(position(2, 37, STAR, **options), 1, 3)
    state = after(state, Walk(1, BEEHIVE), PutBack(), Walk(3, WELL), PutBack())
    return after(rolled(state, 1, 2), Walk(1, BEEHIVE))


def test_f21_a_tree_that_was_put_back_shows_in_no_view():
    state = after(two_have_looked(), PutBack())
    for viewer in (0, 1, 2, None):
        view = GAME.view(state, viewer)
        assert not any(view.shown + view.notebook + view.face_down)
        assert view.looked[:3] == ((0, 1), (), (0,))


def test_f21_only_a_notebook_marks_the_tree_of_a_right_guess():
    state = after(position(KEY, STAR, STAR, seat_options=ONE_NOTEBOOK[::-1]), Guess(0))
    assert treasures(GAME.view(state, 2).notebook) == {0: Treasure.SPINDLE}
    view = GAME.view(state, 0)
    assert not any(view.shown + view.notebook + view.looked)


def test_f21_a_notebook_is_set_openly_for_each_seat_and_keeps_its_own_looks():
    state = after(two_have_looked(seat_options=ONE_NOTEBOOK), PutBack())
    assert treasures(GAME.view(state, 0).notebook) == {0: Treasure.SPINDLE, 2: Treasure.BOOTS}
    assert not any(GAME.view(state, 1).notebook + GAME.view(state, None).notebook)
    assert GAME.view(state, None).options.notebooks == (True, False, False)


def test_f21_a_notebook_keeps_a_wrong_guess():
    state = after(position(KEY, STAR, notebook="on"), Guess(2), PutBack())
    assert [treasures(GAME.view(state, seat).notebook) for seat in (0, 1)] == [{2: Treasure.BOOTS}, {}]


def test_f21_everything_is_shown_at_the_end_and_in_a_replay():
    state = position(KEY, STAR, treasures_to_win="1")
    over = after(state, Guess(0))
    for view in (GAME.open_view(state), *(GAME.view(over, viewer) for viewer in (0, 1, None))):
        assert (view.shown, view.face_down) == (TREASURES, TREASURES[1:])


def test_f21_a_reminder_shows_each_seat_its_own_trees_in_turn_and_the_open_look_goes_on():
    before = two_have_looked()
    state, told = GAME.remind(before)
    assert heard(told, 1) == heard(told, None) == [events.ReminderGranted()]
    assert treasures(heard(told, 0)[1].trees) == {0: Treasure.SPINDLE, 2: Treasure.BOOTS}
    view = GAME.view(state, 0)
    assert (view.phase, view.interrupted, view.asked, GAME.asked(state)) == (Phase.REMINDER, Phase.LOOK, 0, 0)
    assert treasures(view.shown) == {0: Treasure.SPINDLE, 2: Treasure.BOOTS}

    state, told = step(state, PutBack())
    assert heard(told, 0) == [events.ReminderPutBack(0)]
    assert treasures(heard(told, 1)[1].trees) == {0: Treasure.SPINDLE}
    assert (GAME.asked(state), any(GAME.view(state, 0).shown)) == (1, False)
    assert after(state, PutBack()) == before


def test_f21_a_reminder_can_interrupt_any_question_even_another_reminder():
    for _, before, _ in playthrough(setup(3), ["easy"] * 3, 2):
        state, _ = GAME.remind(before)
        if state.reminding:
            state, _ = GAME.remind(after(state, PutBack()))
        assert set(state.reminding) == {seat for seats in before.looked for seat in seats if before.wanted}
        assert after(state, *[PutBack()] * len(state.reminding)) == before


def test_whatever_shows_or_covers_a_secret_is_final_and_a_plain_walk_is_not():
    for action, state, told in playthrough(setup(3), ["easy"] * 3, 2):
        final = any(news.event.final for news in told)
        if isinstance(action, Guess | PutBack) or state.lifted is not None:
            assert final
        elif isinstance(action, Walk):
            assert not final


def test_only_the_seat_that_saw_hears_of_it_and_keepsakes_are_few():
    told = [news for _, _, told in playthrough(setup(3), ["easy"] * 3, 2) for news in told]
    for news in told:
        assert news.only == (news.event.seat if isinstance(news.event, events.Saw) else None)
    kept = {news.event.keepsake() for news in told if isinstance(news.event, events.Saw)}
    assert len(kept) == len({(news.only, news.event.tree) for news in told if news.only is not None})


@pytest.fixture(scope="module")
def states():
    played = [state for _, state, _ in playthrough(setup(3, seat_options=ONE_NOTEBOOK), ["easy"] * 3, 2)]
    played.append(after(position(KEY, STAR, STAR, seat_options=ONE_NOTEBOOK), Guess(2)))
    assert {state.phase for state in played} == set(Phase) - {Phase.REMINDER}
    return played + [GAME.remind(state)[0] for state in played[::-5]]


def test_an_imagined_state_agrees_with_the_view(states):
    chance = SeededChance(0)
    for state in states:
        for viewer in (0, 1, None):
            view = GAME.view(state, viewer)
            imagined = GAME.imagine(view, chance)
            assert GAME.view(imagined, viewer) == view
            assert GAME.legal(imagined) == GAME.legal(state)
            assert sorted(imagined.trees) == sorted(Treasure)


def test_an_imagined_state_varies_in_all_that_is_unknown_but_respects_a_wrong_guess():
    view = GAME.view(after(position(KEY, STAR), Guess(2)), 1)
    imagined = [GAME.imagine(view, SeededChance(seed)) for seed in range(150)]
    assert {state.trees[2] for state in imagined} == {state.face_down[0] for state in imagined} == set(TREASURES[1:])


def test_the_leak_kit_says_that_nothing_is_shown_exactly_when_nothing_is(states):
    def seen(state, action, viewer):
        state, told = step(state, action, SeededChance(1))
        return GAME.view(state, viewer), heard(told, viewer)

    chance = SeededChance(0)
    for state in states:
        for viewer in (0, 1, None):
            other = twin(state, viewer, chance)
            assert GAME.view(other, viewer) == GAME.view(state, viewer)
            for action in chance.shuffled(GAME.legal(state))[:4]:
                alike = seen(state, action, viewer) == seen(other, action, viewer)
                assert shows_nothing(state, other, action, viewer) == alike
