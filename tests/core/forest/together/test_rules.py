"""Each numbered rule of Before Nightfall, from a position that is laid out by hand."""

import pytest
from msgspec.structs import replace

from lanternwood.core.chance import SeededChance
from lanternwood.core.forest.actions import Jump, Roll
from lanternwood.core.forest.board import Treasure, board
from lanternwood.core.forest.together import events
from lanternwood.core.forest.together.actions import Go
from lanternwood.core.forest.together.game import GAME
from lanternwood.core.forest.together.view import Phase
from lanternwood.core.setup import Setup
from lanternwood.core.simulation import play_out
from lanternwood.core.together import Ending

BOARD = board()
LANE = 19, 91, 92, 20, 93, 94, 21, 95, 96, 97, 22, 109, 23
"""From the upper bridge to the key, step by step. No tree stands beside it."""
BLUE = [site.space for site in BOARD.trees]
SPINDLE, HOUSE, BOOTS, BELT, *_ = Treasure


def position(*movers, carried=None, **facts):
    """Seat 0 has rolled 3 and 3. Each tree hides the treasure of its own number, and the king wants the first."""
    state, _ = GAME.start(Setup(len(movers), {}, first=0), SeededChance(1))
    laid = {
        "movers": movers,
        "carried": carried or (None,) * len(movers),
        "trees": tuple(Treasure),
        "wanted": SPINDLE,
        "tiles": (HOUSE, BOOTS),
        "lifted": (),
        "open": (),
        "goblin": BOARD.way(BOARD.star, BLUE[12]),
        "light": 30,
        "phase": Phase.WALK,
        "dice": (3, 3),
    }
    return replace(state, **laid | facts)


def after(state, *actions):
    for action in actions:
        assert action in GAME.legal(state)
        state, _ = GAME.play(state, action, SeededChance(2))
    return state


def again(state):
    return replace(state, phase=Phase.WALK, dice=(3, 3))


@pytest.mark.parametrize("seats", GAME.seats)
def test_n2_everyone_begins_at_an_open_tree_of_their_own_that_is_not_wished_for(seats):
    for seed in range(20):
        view = GAME.view(GAME.start(Setup(seats, {}), SeededChance(seed))[0], None)
        assert {BLUE[tree] for tree, treasure in enumerate(view.shown) if treasure} == set(view.movers)
        assert len(set(view.movers)) == seats and view.wanted not in view.shown


def test_n3_a_carrier_rolls_one_die():
    rolls = [after(position(19, 20, carried=(load, None), phase=Phase.ROLL), Roll()).dice for load in (None, BELT)]
    assert [*map(len, rolls)] == [2, 1]


def test_n4_a_walk_is_from_no_step_up_to_the_roll():
    choices = GAME.legal(position(LANE[0], LANE[3]))
    assert [Go(space) in choices for space in LANE[:8]] == [True] * 7 + [False]


def test_n5_a_lifted_tree_is_open_to_all_until_the_next_roll_unless_there_is_a_notebook():
    lifted = after(position(BLUE[3], 19), Go(BLUE[3]))
    assert [GAME.view(lifted, seat).shown[3] for seat in (0, 1, None)] == [BELT] * 3
    covered = after(lifted, Roll())
    assert not any(GAME.view(covered, 0).shown) and covered.lifted == ((3, 0),)
    assert GAME.view(replace(covered, options=replace(covered.options, notebook=True)), 0).shown[3] == BELT
    assert [GAME.view(replace(covered, wanted=wish), 0).familiar for wish in (BELT, BOOTS)] == [True, False]


def test_n5_empty_paws_take_the_wish_and_the_next_one_shows():
    taken = after(position(BLUE[0], 19), Go(BLUE[0]))
    assert (taken.carried, taken.wanted, taken.emptied) == ((SPINDLE, None), HOUSE, (0,))
    left = after(position(BLUE[0], 19, carried=(BELT, None)), Go(BLUE[0]))
    assert (left.carried, left.wanted, left.emptied) == ((BELT, None), SPINDLE, ())


@pytest.mark.parametrize(("carried", "runner"), [((BELT, None), 1), ((None, BELT), 0)])
def test_n6_a_treasure_changes_hands_whoever_came_and_runs_on_with_two_dice(carried, runner):
    met = after(position(LANE[0], LANE[2], carried=carried), Go(LANE[2]))
    assert (met.carried, met.asked, met.turn, met.light) == (carried[::-1], runner, 0, 30)
    assert len(after(met, Roll()).dice) == 2


def test_n6_a_chain_goes_on_to_a_third_but_never_back():
    met = again(after(position(LANE[0], LANE[2], LANE[5], carried=(BELT, None, None)), Go(LANE[2])))
    assert after(met, Go(LANE[5])).carried == (None, None, BELT)
    stayed = after(met, Go(LANE[2]))
    assert (stayed.carried, stayed.turn, stayed.relay) == ((None, BELT, None), 1, ())


def test_n6_two_carriers_do_not_swap():
    assert after(position(LANE[0], LANE[2], carried=(BELT, BOOTS)), Go(LANE[2])).carried == (BELT, BOOTS)


def test_n7_n9_the_key_takes_a_treasure_and_its_carrier_flies_to_a_free_tree():
    brought = after(position(LANE[-3], BLUE[4], carried=(BELT, None), lifts=(9, 0)), Go(BOARD.key))
    assert (brought.delivered, brought.asked, brought.phase) == (((BELT,), ()), 0, Phase.FLY)
    assert set(GAME.legal(brought)) == {Jump(space) for space in BLUE if space != BLUE[4]}
    assert after(brought, Jump(BLUE[0])).carried == (SPINDLE, None)


def test_n8_n9_a_caught_goblin_goes_to_the_star_and_who_has_lifted_least_flies():
    hunt = position(
        LANE[0], 30, 31, 32, carried=(None, None, None, BELT), goblin=BOARD.way(LANE[1], BLUE[0]), lifts=(3, 2, 1, 0)
    )
    caught = after(hunt, Go(LANE[1]))
    assert (caught.goblin[0], caught.asked, caught.phase) == (BOARD.star, 2, Phase.FLY)


def test_n8_he_is_safe_on_the_star():
    assert after(position(1, 19), Go(BOARD.star)).phase is Phase.ROLL


@pytest.mark.parametrize(("brought", "steps"), [(2, 2), (3, 3)])
def test_n10_n11_each_turn_costs_light_and_he_walks_faster_from_the_third_treasure(brought, steps):
    start = position(19, 21, delivered=((BELT,) * brought, ()))
    state = after(start, Go(19))
    assert (state.light, state.goblin) == (29, start.goblin[steps:])


def test_n11_at_his_tree_he_blows_out_a_lantern_and_sets_off_for_a_far_one():
    state = after(position(19, 21, goblin=BOARD.way(BOARD.star, BLUE[0])[-3:]), Go(19))
    assert (state.light, state.goblin[0]) == (24, BLUE[0]) and len(state.goblin) > 12 and state.goblin[-1] in BLUE


def test_n12_the_last_treasure_wins_for_all_even_in_the_last_light():
    last = position(LANE[-2], 19, carried=(BELT, None), delivered=((BOOTS,) * 4, ()), light=1)
    won, lost = (after(last, Go(space)) for space in (BOARD.key, LANE[-3]))
    assert [(GAME.asked(it), GAME.winners(it), it.ending) for it in (won, lost)] == [
        (None, (0, 1), Ending.WON),
        (None, (), Ending.LOST),
    ]


def test_n13_a_reminder_opens_the_trees_that_were_lifted():
    state, _ = GAME.remind(position(19, 21, lifted=((1, 0), (3, 1))))
    assert [*filter(None, GAME.view(state, None).shown)] == [HOUSE, BELT]


def test_n14_the_last_round_ends_it_with_nobody_winning():
    state, _ = GAME.last_round.call(position(19, 21), 1)
    state = after(state, Go(19))
    assert GAME.outcome(state) is None
    outcome = GAME.outcome(after(again(state), Go(21)))
    assert (outcome.winners, outcome.cut_short) == ((), True)


def test_a_bot_remembers_the_wish_and_the_hint_leaves_that_to_the_players():
    flying = position(19, 21, phase=Phase.FLY, flights=(0,), wanted=BELT, lifted=((5, 1), (3, 1), (7, 0)))
    view, bot = GAME.view(flying, 0), GAME.bots["hard"](0, SeededChance(1))
    bot.notice(events.Lifted(1, 3, BELT, new=True))
    assert bot.choose(view, GAME.legal(flying)) == Jump(BLUE[3])
    hint = GAME.hint(view, GAME.legal(flying))
    assert hint.action != Jump(BLUE[3]) and "Who remembers" in hint.reason


def test_bots_that_play_together_win_far_more_often_than_chance():
    def wins(level):
        return sum(bool(play_out(GAME, Setup(3, {}), [level] * 3, str(seed)).winners) for seed in range(30))

    assert wins("random") == 0 < wins("easy") < wins("hard")
