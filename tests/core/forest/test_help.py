"""Help for one seat: F22 to F25."""

import pytest
from msgspec import to_builtins

from lanternwood.core.chance import SeededChance
from lanternwood.core.forest import events
from lanternwood.core.forest.actions import EndTurn, Guess, Jump, PutBack, Roll, Shuffle, Walk
from lanternwood.core.forest.game import GAME
from lanternwood.core.forest.view import Movement, Phase
from lanternwood.core.setup import Setup
from tests.core.forest.positions import (
    BEEHIVE,
    GATE,
    KEY,
    SPUR,
    STAR,
    WELL,
    LoadedDice,
    after,
    ends,
    heard,
    mixed_games,
    position,
    rolled,
    step,
)

SIMPLE, SAFE, PLAIN = {"simple_move": "on"}, {"safe": "on"}, {}


def why_not(state, action):
    assert action not in GAME.legal(state)
    return GAME.why_not(GAME.view(state, 0), action)


@pytest.mark.parametrize("movement", Movement)
def test_f22_a_simple_mover_walks_one_leg_up_to_the_sum_at_any_table(movement):
    state = rolled(position(STAR, STAR, seat_options=(SIMPLE, PLAIN), movement=movement), 1, 2)
    assert set(GAME.legal(state)) == {Walk(3, to) for to in (1, 24, 25, 27, 28)}
    view = GAME.view(state, None)
    assert (view.movement_of(0), view.movement_of(1)) == (Movement.TOTAL, movement)
    assert (view.leg_is_exact, view.path_of(Walk(3, 24))) == (False, (STAR, 1, 24))
    assert GAME.asked(after(state, Walk(3, 24))) == 1


def test_f22_the_others_walk_as_the_table_does():
    state = rolled(position(STAR, STAR, seat_options=(PLAIN, SIMPLE), movement="exact"), 2, 3)
    assert (ends(state, 2), ends(state, 3), ends(state, 5)) == ({24, 27}, {25, 28}, set())


def test_f22_a_simple_move_earns_a_guess_and_sends_home():
    state = after(rolled(position(SPUR, KEY, seat_options=(SIMPLE, PLAIN)), 5, 6), Walk(11, KEY))
    assert (state.phase, state.movers) == (Phase.GUESS, (KEY, STAR))


def test_f22_doubles_give_a_simple_mover_magic():
    state = rolled(position(STAR, STAR, seat_options=(SIMPLE, PLAIN)), 1, 1)
    assert {Walk(2, 24), Jump(GATE), Shuffle()} <= set(GAME.legal(state))
    assert "one simple move" in why_not(state, Walk(1, 1))


@pytest.mark.parametrize("own", [PLAIN, SAFE])
def test_f23_no_leg_or_flight_ends_on_a_safe_seat_but_legs_pass_it(own):
    state = rolled(position(2, BEEHIVE, GATE, seat_options=(own, SAFE, SAFE)), 2, 2)
    for action in (Walk(2, BEEHIVE), Jump(BEEHIVE), Jump(GATE)):
        assert "is safe" in why_not(state, action)
    assert 37 in ends(state, 2)
    assert "is safe" in why_not(after(state, Walk(2, 38)), Walk(2, BEEHIVE))


def test_f23_a_safe_seat_sends_others_home_and_is_not_in_its_own_way():
    state = rolled(position(WELL, 7, seat_options=(SAFE, PLAIN)), 1, 1)
    assert Jump(WELL) in GAME.legal(state)
    assert after(state, Walk(1, 7), Walk(1, WELL)).movers == (WELL, STAR)


def test_f23_a_wrong_guess_sends_a_safe_seat_home():
    assert after(position(KEY, 1, seat_options=(SAFE, PLAIN)), Guess(1), PutBack()).movers == (STAR, 1)


@pytest.mark.parametrize("own", [PLAIN, SAFE])
def test_f24_the_key_is_shared_with_safe_seats_and_taken_from_others(own):
    state = rolled(position(SPUR, KEY, KEY, KEY, seat_options=(own, SAFE, PLAIN, SAFE)), 1, 2)
    state, told = step(state, Walk(1, KEY))
    assert state.movers == (KEY, KEY, STAR, KEY)
    assert heard(told, None)[1:] == [events.SentHome(2, KEY, by=0)]


def test_f24_the_star_is_open_beside_a_safe_seat():
    state = rolled(position(1, STAR, seat_options=(PLAIN, SAFE)), 1, 2)
    assert after(state, Walk(1, STAR)).movers == (STAR, STAR)


def test_f25_a_first_leg_that_leaves_no_second_is_not_offered():
    state = rolled(position(STAR, 26, 29, seat_options=(PLAIN, SAFE, SAFE)), 2, 3)
    assert "could not use the other die" in why_not(state, Walk(2, 1))
    assert Walk(2, 1) in GAME.legal(rolled(position(STAR, 26, 29, seat_options=(PLAIN, SAFE, PLAIN)), 2, 3))


def test_f25_a_mover_hemmed_in_by_safe_seats_loses_the_turn_or_may_use_magic():
    hemmed = position(STAR, 1, 24, 27, seat_options=(PLAIN, SAFE, SAFE, SAFE))
    assert heard(step(hemmed, Roll(), LoadedDice(1, 2))[1], None)[-1] == events.Passed(0, stuck=True)
    assert {type(action) for action in GAME.legal(rolled(hemmed, 1, 1))} == {Jump, Shuffle, EndTurn}


def test_with_any_mix_of_help_games_end_and_only_its_own_guess_sends_a_safe_seat_home():
    spared = 0
    for state, told in mixed_games(range(12)):
        for event in heard(told, None):
            if isinstance(event, events.SentHome) and event.seat in state.options.safe_seats:
                assert event.by is None
                spared += 1
        apart = [space for space in state.movers if space not in (STAR, KEY)]
        assert len(set(apart)) == len(apart)
        assert state.turns < 1000
        if (seat := GAME.asked(state)) is not None:
            assert GAME.legal(GAME.imagine(GAME.view(state, seat), SeededChance(0))) == GAME.legal(state)
    assert spared


def test_without_help_the_options_are_sent_and_saved_as_in_release_1_0():
    state, _ = GAME.start(Setup(2, {}), SeededChance(0))
    assert list(to_builtins(state.options)) == ["movement", "magic", "sending_home", "treasures_to_win", "notebooks"]
