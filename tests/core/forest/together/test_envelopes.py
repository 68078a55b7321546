"""N15 to N20, from positions that are laid out by hand."""

import pytest
from msgspec.structs import replace

from lanternwood.core.chance import SeededChance
from lanternwood.core.forest.actions import Jump, Roll
from lanternwood.core.forest.together.actions import Go, Use
from lanternwood.core.forest.together.game import GAME
from lanternwood.core.forest.together.view import Charm, Phase, Power
from lanternwood.core.setup import Setup
from tests.core.forest.together.test_rules import BELT, BLUE, BOARD, LANE, SPINDLE, after, position

BOOTS, MIRROR = Use(Charm.BOOTS), Use(Charm.MIRROR)


def with_options(state, **options):
    return replace(state, options=replace(state.options, **options), ready=options.get("charms", ()))


def begun(seats=2, **setup):
    return GAME.start(Setup(seats, **setup), SeededChance(1))[0]


def furthest(state):
    return max(step for step, space in enumerate(LANE) if Go(space) in GAME.legal(state))


def test_n15_the_helping_hand_is_three_lanterns():
    assert begun(options={"helping_hand": "on"}).light - begun(options={}).light == 15


def test_n16_the_boots_add_four_steps_to_one_walk_and_are_ready_again_after_a_delivery():
    state = with_options(position(LANE[0], 20, carried=(BELT, None)), charms=(Charm.BOOTS,))
    striding = after(state, BOOTS)
    assert (furthest(state), furthest(striding), BOOTS in GAME.legal(striding)) == (6, 10, False)
    walked = replace(after(striding, Go(LANE[1])), mover=0, phase=Phase.WALK)
    assert (furthest(walked), BOOTS in GAME.legal(walked)) == (7, False)
    delivered = after(replace(state, movers=(LANE[4], 19)), BOOTS, Go(BOARD.key))
    assert (delivered.ready, delivered.deeds.strides_to_the_key) == ((Charm.BOOTS,), 1)
    assert BOOTS not in GAME.legal(delivered), "they are of no use in a flight"


def test_n17_a_power_goes_with_the_character_and_not_with_the_seat():
    assert begun(options={"powers": "on"}, characters=(5, 2)).options.powers == (Power.RABBIT, Power.DUCK)
    assert begun(options={}, characters=(5, 2)).options.powers == ()


@pytest.mark.parametrize(("power", "steps"), [(Power.FOX, 3), (Power.DUCK, 6), (Power.RABBIT, 4), (Power.FROG, 3)])
def test_n17_the_duck_and_the_rabbit_walk_further(power, steps):
    assert furthest(with_options(position(LANE[0], 20, dice=(1, 2)), powers=(power, Power.OWL))) == steps


def test_n17_the_mouse_carries_with_two_dice():
    laden = position(19, 20, carried=(BELT, None), phase=Phase.ROLL)
    orders = (Power.MOUSE, Power.FOX), (Power.FOX, Power.MOUSE)
    assert [len(after(with_options(laden, powers=each), Roll()).dice) for each in orders] == [2, 1]


def test_n17_a_relay_with_the_frog_runs_two_steps_further():
    state = with_options(position(LANE[0], LANE[2], carried=(BELT, None)), powers=(Power.FROG, Power.FOX))
    running = after(state, Go(LANE[2]), Roll())
    assert (running.steps - sum(running.dice), running.deeds.relays) == (2, 1)


def test_n17_the_fox_wins_back_light_with_a_catch():
    state = position(LANE[0], 20, goblin=BOARD.way(LANE[2], BLUE[12]))
    orders = (Power.FOX, Power.OWL), (Power.OWL, Power.FOX)
    assert [after(with_options(state, powers=each), Go(LANE[2])).light for each in orders] == [31, 30]


def test_n17_at_a_wrong_tree_the_owl_sees_under_the_nearest_new_one_too():
    state = with_options(position(BLUE[3], 19), powers=(Power.OWL, Power.FOX))
    nearest = min(set(BOARD.tree_numbers) - {3}, key=lambda tree: BOARD.distances(BLUE[3])[BLUE[tree]])
    assert {*after(state, Go(BLUE[3])).open} == {3, nearest}
    assert after(replace(state, wanted=BELT), Go(BLUE[3])).lifted == ()


def test_n18_after_a_delivery_the_three_oldest_trees_are_mixed_up_and_count_as_new():
    lifted = tuple((tree, 0) for tree in (5, 6, 7, 8))
    state = with_options(position(LANE[-2], 19, carried=(BELT, None), lifted=lifted), mix_up=True, notebook=True)
    ends = [GAME.play(state, Go(BOARD.key), SeededChance(seed))[0] for seed in range(40)]
    assert {end.lifted for end in ends} == {((8, 0),)} and len({end.trees[5:8] for end in ends}) == 6
    assert {(end.trees[:5], frozenset(end.trees[5:8]), end.trees[8:]) for end in ends} == {
        (state.trees[:5], frozenset(state.trees[5:8]), state.trees[8:])
    }
    assert [tree for tree, it in enumerate(GAME.view(ends[0], None).shown) if it] == [8]


def test_n19_the_mirror_shows_the_wish_once_in_a_game():
    state = with_options(position(LANE[-2], 19, carried=(BELT, None)), charms=(Charm.MIRROR,))
    asked = after(state, MIRROR)
    assert GAME.view(asked, None).shown[0] == SPINDLE and asked.carried == state.carried
    flying = after(asked, Go(BOARD.key))
    assert MIRROR not in GAME.legal(flying) and MIRROR in GAME.legal(after(state, Go(BOARD.key)))
    assert after(flying, Jump(BLUE[0])).deeds.remembered == 1
    assert MIRROR not in GAME.legal(replace(state, wanted=None))


def test_n20_the_sledge_is_one_step_faster():
    state = position(19, 20)
    assert after(with_options(state, sledge=True), Go(19)).goblin == state.goblin[3:]


def test_a_board_on_which_the_goblin_has_short_ways_gets_more_light():
    glades = [GAME.new_board(SeededChance(f"story 2 {seed}"), True) for seed in (0, 7)]  # 9 steps, and 16
    short, long = (begun(3, options={}, board=glade).light for glade in glades)
    assert short >= long + 10


def test_n16_n19_the_king_does_not_wish_for_what_the_team_can_use():
    for options, wished in (({}, True), ({"boots": "on", "mirror": "on"}, False)):
        starts = (GAME.start(Setup(6, options), SeededChance(seed))[0] for seed in range(10))
        assert any({*Charm} & {state.wanted, *state.tiles} for state in starts) == wished
