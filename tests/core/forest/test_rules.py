"""F1 to F20, under the default options."""

from collections import Counter

import pytest

from lanternwood.core.chance import SeededChance
from lanternwood.core.forest import events
from lanternwood.core.forest.actions import EndTurn, Guess, Jump, PutBack, Roll, Shuffle, Walk
from lanternwood.core.forest.board import Treasure, board
from lanternwood.core.forest.game import GAME
from lanternwood.core.forest.view import Phase
from tests.core.forest.positions import (
    BEEHIVE,
    GATE,
    KEY,
    SPUR,
    STAR,
    TREASURES,
    WELL,
    after,
    ends,
    heard,
    playthrough,
    position,
    rolled,
    setup,
    step,
)

GUESSES = [Guess(tree) for tree in board().tree_numbers]
STARTS = [GAME.start(setup(4, first=None), SeededChance(seed))[0] for seed in range(200)]


def test_f1_each_tree_hides_one_treasure_dealt_at_random():
    assert all(sorted(state.trees) == sorted(Treasure) for state in STARTS)
    assert {state.trees[0] for state in STARTS} == set(Treasure)


def test_f1_treasures_never_move():
    assert len({state.trees for _, state, _ in playthrough(setup(3), ["normal"] * 3, 1)}) == 1


def test_f2_the_thirteen_treasures():
    assert " ".join(Treasure) == (
        "spindle brick_house boots belt beans cottage spinning_wheel mirror hood golden_ball hair slipper crown"
    )


def test_f3_one_tile_of_a_shuffled_pile_is_turned_up():
    assert all(sorted((state.wanted, *state.face_down)) == sorted(Treasure) for state in STARTS)
    assert {state.trees.index(state.wanted) for state in STARTS} == set(board().tree_numbers)
    state, told = GAME.start(setup(), SeededChance(0))
    assert heard(told, None) == [events.TileTurned(state.wanted)]


def test_f4_all_start_on_the_star_and_a_chosen_or_random_seat_begins():
    assert {state.movers for state in STARTS} == {(STAR,) * 4}
    assert {GAME.asked(state) for state in STARTS} == {0, 1, 2, 3}
    assert GAME.asked(GAME.start(setup(4, first=2), SeededChance(0))[0]) == 2


def test_f4_play_goes_round_the_table():
    state, order = position(STAR, STAR, STAR), []
    for _ in range(4):
        order.append(GAME.asked(state))
        state = rolled(state, 1, 1)
        state = step(state, Shuffle(), SeededChance(0))[0]
    assert order == [0, 1, 2, 0]
    assert GAME.turns(state) == 5


def test_f7_a_turn_begins_with_two_fair_dice():
    state, chance = position(STAR, STAR), SeededChance(0)
    assert list(GAME.legal(state)) == [Roll()]
    rolls = Counter(step(state, Roll(), chance)[1][0].event.luck() for _ in range(3600))
    assert set(rolls) == {(0, (one, other)) for one in range(1, 7) for other in range(1, 7)}
    assert 60 < min(rolls.values()) <= max(rolls.values()) < 140


@pytest.mark.parametrize(("first", "second"), [(2, 3), (3, 2)])
def test_f7_both_dice_are_used_in_either_order(first, second):
    state = after(rolled(position(STAR, STAR), 2, 3), Walk(first, 1))
    assert {(type(action), action.die) for action in GAME.legal(state)} == {(Walk, second)}
    assert GAME.asked(after(state, GAME.legal(state)[0])) == 1


def test_f8_the_first_leg_is_one_step_up_to_its_die():
    state = rolled(position(STAR, STAR), 2, 3)
    assert ends(state, 2) == {1, 24, 27}
    assert ends(state, 3) == {1, 24, 27, 25, 28}


def test_f8_the_second_leg_is_exactly_its_die():
    assert ends(after(rolled(position(STAR, STAR), 2, 3), Walk(2, 1)), 3) == {26, 29}


def test_f8_the_key_needs_an_exact_second_leg_too():
    state = rolled(position(97, STAR), 2, 4)
    assert KEY not in ends(after(state, Walk(2, GATE)), 4)
    assert KEY in ends(after(state, Walk(2, 96)), 4)


def test_f9_a_leg_takes_any_branch_but_never_steps_straight_back():
    assert ends(after(rolled(position(STAR, STAR), 3, 2), Walk(3, 24)), 2) == {STAR, 27, 26}


def test_f9_the_second_leg_may_turn_back():
    assert after(rolled(position(24, STAR), 1, 1), Walk(1, 25), Walk(1, 24)).movers[0] == 24


def test_f9_a_leg_into_a_dead_end_is_not_offered():
    assert ends(after(rolled(position(GATE, STAR), 1, 2), Walk(1, SPUR)), 2) == {97, 98}


def test_f10_movers_pass_one_another_and_count_as_steps():
    state = after(rolled(position(STAR, 24, 25), 1, 3), Walk(1, 1))
    assert GAME.view(state, 0).path_of(Walk(3, 26)) == (1, 24, 25, 26)
    state, told = step(state, Walk(3, 26))
    assert state.movers == (26, 24, 25)
    assert heard(told, None) == [events.Walked(0, (1, 24, 25, 26))]


def test_f11_either_leg_sends_a_mover_home():
    state, told = step(rolled(position(STAR, 24, 26), 3, 2), Walk(3, 24))
    assert heard(told, None) == [events.Walked(0, (STAR, 1, 24)), events.SentHome(1, 24, by=0)]
    state = after(state, Walk(2, 26))
    assert (state.movers, GAME.asked(state)) == ((26, STAR, STAR), 1)


def test_f11_nobody_is_sent_home_from_the_star():
    state, told = step(rolled(position(1, STAR, STAR), 1, 2), Walk(1, STAR))
    assert state.movers == (STAR, STAR, STAR)
    assert heard(told, None) == [events.Walked(0, (1, STAR))]


@pytest.mark.parametrize(("start", "taken"), [(SPUR, KEY), (37, BEEHIVE)])
def test_f11_neither_the_key_nor_a_blue_space_is_safe(start, taken):
    assert after(rolled(position(start, taken), 1, 2), Walk(1, taken)).movers == (taken, STAR)


def test_f12_a_look_is_private_and_holds_everything_up():
    state, told = step(rolled(position(2, STAR), 1, 3), Walk(1, BEEHIVE))
    assert heard(told, 0)[1:] == [events.Looked(0, 0), events.Saw(0, 0, Treasure.SPINDLE)]
    assert heard(told, 1)[1:] == [events.Looked(0, 0)]
    assert (GAME.asked(state), list(GAME.legal(state))) == (0, [PutBack()])
    assert GAME.view(state, 0).shown == (Treasure.SPINDLE, *[None] * 12)
    assert (GAME.view(state, 1).lifted, any(GAME.view(state, 1).shown)) == (0, False)


def test_f12_a_turn_can_bring_two_looks():
    state = after(rolled(position(2, STAR), 1, 3), Walk(1, BEEHIVE), PutBack(), Walk(3, WELL))
    assert GAME.view(state, 0).shown[:3] == (None, None, Treasure.BOOTS)
    assert GAME.asked(after(state, PutBack())) == 1


def test_f12_passing_over_a_blue_space_brings_no_look():
    state = after(rolled(position(2, STAR), 2, 3), Walk(2, 37))
    assert (state.phase, any(state.looked)) == (Phase.SECOND_LEG, False)


def test_f13_a_second_leg_onto_the_key_brings_an_optional_guess():
    state = after(rolled(position(97, STAR), 1, 2), Walk(1, GATE), Walk(2, KEY))
    assert list(GAME.legal(state)) == [*GUESSES, EndTurn()]
    state, told = step(state, EndTurn())
    assert (GAME.asked(state), state.movers[0], heard(told, None)) == (1, KEY, [events.Passed(0, stuck=False)])


def test_f13_a_turn_begun_on_the_key_may_guess_in_place_of_rolling():
    state = position(KEY, STAR)
    assert list(GAME.legal(state)) == [Roll(), *GUESSES]
    assert not set(GUESSES) & set(GAME.legal(rolled(state, 1, 2)))


def test_f13_a_first_leg_onto_the_key_brings_no_guess():
    assert list(GAME.legal(after(rolled(position(GATE, STAR), 1, 2), Walk(2, KEY)))) == [Walk(1, SPUR)]


def test_f13_arriving_first_gives_no_exclusive_right():
    state = after(rolled(position(97, KEY), 1, 2), Walk(1, GATE), Walk(2, KEY), Guess(0))
    assert state.won == ((Treasure.SPINDLE,), ())


def test_f14_a_right_guess_wins_the_tile_and_turns_up_the_next():
    state, told = step(position(KEY, STAR), Guess(0))
    assert heard(told, None) == [events.GuessedRight(0, 0, Treasure.SPINDLE), events.TileTurned(Treasure.BRICK_HOUSE)]
    assert (state.won[0], state.wanted, len(state.face_down)) == ((Treasure.SPINDLE,), Treasure.BRICK_HOUSE, 11)
    assert (GAME.asked(state), state.movers[0], state.lifted) == (1, KEY, None)
    state = after(rolled(state, 1, 2), Walk(1, 1), Walk(2, 25))
    assert list(GAME.legal(state)) == [Roll(), *GUESSES]


def test_f15_a_wrong_guess_is_seen_by_the_guesser_alone_who_then_goes_home():
    state, told = step(position(KEY, 24), Guess(2))
    assert heard(told, 1) == [events.GuessedWrong(0, 2, wanted=Treasure.SPINDLE)]
    assert (GAME.view(state, 0).shown[2], GAME.view(state, 1).shown[2]) == (Treasure.BOOTS, None)
    assert list(GAME.legal(state)) == [PutBack()]
    state, told = step(state, PutBack())
    assert heard(told, None) == [events.TreePutBack(0, 2), events.SentHome(0, KEY, by=None)]
    assert (state.movers, GAME.asked(state), state.wanted) == ((STAR, 24), 1, Treasure.SPINDLE)


def test_f16_the_third_tile_ends_the_game_at_once():
    assert GAME.winners(after(position(KEY, STAR, won=(TREASURES[-1:], ())), Guess(0))) == ()
    state, told = step(position(KEY, STAR, won=(TREASURES[-2:], ())), Guess(0))
    assert heard(told, None) == [events.GuessedRight(0, 0, Treasure.SPINDLE), events.Won(0)]
    assert (GAME.winners(state), GAME.asked(state), list(GAME.legal(state)), state.wanted) == ((0,), None, [], None)
    assert (GAME.view(state, 1).winner, GAME.view(state, 1).asked, GAME.progress(state)) == (0, None, 1)


def powers(state):
    return {action for action in GAME.legal(state) if not isinstance(action, Walk)}


def test_f17_doubles_offer_three_powers_beside_the_usual_move():
    state = rolled(position(STAR, STAR), 2, 2)
    assert powers(state) == {*map(Jump, board().blue_spaces), Jump(GATE), Shuffle()}
    assert len(GAME.legal(state)) == len(powers(state)) + len(ends(state, 2)) == 18
    assert not powers(after(state, Walk(2, 1)))
    assert not powers(rolled(position(STAR, STAR), 2, 3))


@pytest.mark.parametrize("actions", [(Jump(WELL), PutBack()), (Jump(GATE),), (Shuffle(),)])
def test_f17_a_power_ends_the_turn(actions):
    state = rolled(position(STAR, STAR), 4, 4)
    for action in actions:
        state, _ = step(state, action, SeededChance(0))
    assert (GAME.asked(state), state.phase, state.unused) == (1, Phase.ROLL, ())


@pytest.mark.parametrize(("before", "then"), [((24, WELL), (WELL, STAR)), ((WELL, 24), (WELL, 24))])
def test_f18_jump_to_a_taken_blue_space_or_ones_own_and_look(before, then):
    state = after(rolled(position(*before), 1, 1), Jump(WELL))
    assert (state.movers, GAME.view(state, 0).shown[2]) == (then, Treasure.BOOTS)


def test_f19_jump_to_the_gate():
    state, told = step(rolled(position(24, GATE), 6, 6), Jump(GATE))
    assert state.movers == (GATE, STAR)
    assert heard(told, None) == [events.Jumped(0, 24, GATE), events.SentHome(1, GATE, by=0)]


def test_f20_the_shuffle_takes_every_tile_not_yet_won_and_the_same_may_come_up():
    state = rolled(position(24, STAR, won=((Treasure.CROWN,), (Treasure.SLIPPER,))), 3, 3)
    shuffled = [step(state, Shuffle(), SeededChance(seed))[0] for seed in range(100)]
    assert {each.wanted for each in shuffled} == set(TREASURES[:11])
    for each in shuffled:
        assert sorted((each.wanted, *each.face_down)) == sorted(TREASURES[:11])
        assert (each.won, each.movers) == (state.won, state.movers)
