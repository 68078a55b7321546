"""The options and presets. The notebook is with the other secrets, in test_sight.py."""

from itertools import product
from statistics import median

import pytest

from lanternwood.core.forest import events
from lanternwood.core.forest.actions import EndTurn, Guess, Jump, PutBack, Roll, Shuffle, Walk
from lanternwood.core.forest.board import Treasure
from lanternwood.core.forest.game import GAME
from lanternwood.core.forest.view import Movement, Options, Phase
from lanternwood.core.problems import Problem
from lanternwood.core.simulation import play_out
from tests.core.forest.positions import (
    BEEHIVE,
    GATE,
    KEY,
    SPUR,
    STAR,
    TREASURES,
    WELL,
    LoadedDice,
    after,
    ends,
    heard,
    playthrough,
    position,
    rolled,
    setup,
    step,
)


def test_the_presets():
    assert {name: position(STAR, STAR, **preset).options for name, preset in GAME.presets.items()} == {
        "classic": Options(Movement.PRINTED, True, True, 3, (False, False)),
        "first_game": Options(Movement.TOTAL, False, False, 1, (False, False)),
    }


@pytest.mark.parametrize("seats", GAME.seats)
def test_first_game_takes_at_most_65_percent_of_the_turns_of_classic(seats):
    turns = {
        name: median(play_out(GAME, setup(seats, **preset), ["easy"] * seats, str(seed)).turns for seed in range(25))
        for name, preset in GAME.presets.items()
    }
    assert turns["first_game"] <= 0.65 * turns["classic"]


def test_exact_movement_makes_the_first_leg_exact_too():
    state = rolled(position(STAR, STAR, movement="exact"), 2, 3)
    assert (ends(state, 2), ends(state, 3)) == ({24, 27}, {25, 28})


def test_total_movement_is_one_leg_of_up_to_the_sum():
    state = rolled(position(STAR, STAR, movement="total"), 1, 2)
    assert set(GAME.legal(state)) == {Walk(3, to) for to in (1, 24, 25, 27, 28)}
    assert GAME.asked(after(state, Walk(3, 1))) == 1


def test_total_movement_counts_as_the_second_leg_for_f13():
    assert after(rolled(position(SPUR, STAR, movement="total"), 5, 6), Walk(11, KEY)).phase is Phase.GUESS


def test_total_movement_ends_the_turn_after_a_look():
    state = after(rolled(position(2, STAR, movement="total"), 1, 3), Walk(4, BEEHIVE), PutBack())
    assert GAME.asked(state) == 1


def test_without_magic_doubles_are_an_ordinary_roll():
    assert set(GAME.legal(rolled(position(STAR, STAR, magic="off"), 1, 1))) == {Walk(1, 1)}


def test_without_sending_home_no_leg_or_jump_ends_on_another_mover():
    state = rolled(position(STAR, 24, 26, WELL, GATE, sending_home="off"), 3, 3)
    assert ends(state, 3) == {1, 25, 27, 28}
    assert ends(after(state, Walk(3, 1)), 3) == {29}
    assert {Jump(WELL), Jump(GATE), Jump(BEEHIVE)} & set(GAME.legal(state)) == {Jump(BEEHIVE)}


def test_without_sending_home_a_mover_is_not_in_its_own_way():
    state = rolled(position(WELL, STAR, sending_home="off"), 1, 1)
    assert Jump(WELL) in GAME.legal(state)
    assert WELL in ends(after(state, Walk(1, 7)), 1)


@pytest.mark.parametrize(("start", "shared"), [(1, STAR), (SPUR, KEY)])
def test_without_sending_home_the_star_and_the_key_hold_any_number(start, shared):
    state = rolled(position(start, shared, shared, sending_home="off"), 1, 2)
    assert after(state, Walk(1, shared)).movers == (shared,) * 3


def test_without_sending_home_a_first_leg_that_leaves_no_second_is_not_offered():
    state = rolled(position(STAR, 26, 29, sending_home="off"), 2, 3)
    assert ends(state, 2) == {24, 27}


def test_without_any_move_the_turn_passes():
    state, told = step(position(STAR, 1, 24, 27, sending_home="off"), Roll(), LoadedDice(1, 2))
    assert heard(told, None) == [events.Rolled(0, (1, 2)), events.Passed(0, stuck=True)]
    assert (GAME.asked(state), state.phase) == (1, Phase.ROLL)


def test_without_any_move_doubles_still_offer_a_power_which_may_be_declined():
    state = rolled(position(STAR, 1, sending_home="off"), 1, 1)
    assert {type(action) for action in GAME.legal(state)} == {Jump, Shuffle, EndTurn}
    assert heard(step(state, EndTurn())[1], None) == [events.Passed(0, stuck=True)]
    assert GAME.asked(rolled(position(STAR, 1, sending_home="off", magic="off"), 1, 1)) == 1


@pytest.mark.parametrize(("seats", "value"), list(product(GAME.seats, range(1, 6))))
def test_treasures_to_win_is_offered_only_while_the_tiles_cannot_run_out(seats, value):
    if seats * (value - 1) >= 13:
        with pytest.raises(Problem, match="treasures_to_win cannot be"):
            setup(seats, treasures_to_win=str(value))
        return
    tiles = iter(TREASURES[1:])
    won = tuple(tuple(next(tiles) for _ in range(value - 1)) for _ in range(seats))
    state = position(KEY, *[STAR] * (seats - 1), won=won, treasures_to_win=str(value))
    assert GAME.winners(after(state, Guess(0))) == (0,)


@pytest.mark.parametrize(("movement", "magic", "sending_home"), list(product(Movement, ("on", "off"), ("on", "off"))))
def test_f11_under_any_options_games_end_with_no_space_shared_and_no_tile_lost(movement, magic, sending_home):
    game_setup = setup(4, movement=movement, magic=magic, sending_home=sending_home, treasures_to_win="2")
    roomy = {STAR} if sending_home == "on" else {STAR, KEY}
    for _, state, _ in playthrough(game_setup, ["normal", "hard", "random", "easy"], f"{movement}{magic}"):
        apart = [space for space in state.movers if space not in roomy]
        assert len(set(apart)) == len(apart)
        tiles = [state.wanted, *state.face_down, *(tile for tiles in state.won for tile in tiles)]
        assert sorted(filter(None, tiles)) == sorted(Treasure)
        assert 0 <= GAME.progress(state) <= 1
        assert GAME.turns(state) < 1000
    assert len(state.won[GAME.winners(state)[0]]) == 2
