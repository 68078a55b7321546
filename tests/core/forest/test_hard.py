"""How `hard` reads its rivals and plays the race, in positions where the right move is plain."""

import pickle
from itertools import islice

import pytest
from msgspec.structs import replace

from lanternwood.core.chance import SeededChance
from lanternwood.core.forest import events
from lanternwood.core.forest.actions import Guess, Jump, Roll, Shuffle
from lanternwood.core.forest.board import board
from lanternwood.core.forest.bots import race, routes, solo, tours
from lanternwood.core.forest.bots.rivals import Rivals
from lanternwood.core.forest.game import GAME
from lanternwood.core.forest.view import Movement
from lanternwood.core.simulation import play_out
from tests.core.forest.positions import (
    BEEHIVE,
    GATE,
    KEY,
    STAR,
    TREASURES,
    heard,
    mixed_setup,
    playthrough,
    position,
    rolled,
    setup,
)
from tests.core.forest.secrets import twin
from tests.core.forest.test_bots import bot, choice, saw, whole_move

BLUE = list(board().blue_spaces)
FIRST_GAME = GAME.presets["first_game"]


def walked(start, end, dice=(3, 4)):
    """A turn of seat 1 with a single leg."""
    news = [events.Rolled(1, dice), events.Walked(1, board().leg_paths(start, sum(dice), False)[end])]
    return [*news, events.Looked(1, BLUE.index(end))] if end in BLUE else news


def seen(state, own=(), rival=()):
    looked = tuple((0,) * (tree in own) + (1,) * (tree in rival) for tree in board().tree_numbers)
    return replace(state, looked=looked)


SEARCH = [*walked(60, BLUE[5]), *walked(BLUE[5], BLUE[6]), *walked(BLUE[6], BLUE[9])]
DASH = walked(BLUE[9], 80)


def suspicion(news, state):
    rivals = Rivals()
    for event in news:
        rivals.notice(event)
    return rivals.suspicion(GAME.view(state, 0))


def test_it_names_the_tree_after_which_a_rival_made_for_the_castle():
    state = seen(position(KEY, 80, **FIRST_GAME), rival=(5, 6, 9))
    assert choice(bot("hard", *SEARCH, *DASH), state) == Guess(9)


def test_it_races_that_rival_to_the_key_without_a_look_of_its_own():
    state = rolled(seen(position(BLUE[10], 80, **FIRST_GAME), own=[10], rival=(5, 6, 9)), 6, 5)
    assert board().distances(KEY)[choice(bot("hard", *saw(10), *SEARCH, *DASH), state).to] == 5
    searching = replace(state, movers=(BLUE[10], BLUE[9]))
    assert choice(bot("hard", *saw(10), *SEARCH), searching).to in BLUE


def test_trees_that_a_rival_left_behind_count_less_the_more_a_find_would_have_been_worth():
    one, three = (
        suspicion(SEARCH, seen(position(STAR, BLUE[9], movement="total", treasures_to_win=tiles), rival=(5, 6, 9)))
        for tiles in "13"
    )
    assert one[5] < three[5] < three[9] == three[0] == 1


def test_a_new_tile_or_a_move_taken_back_leaves_no_suspicion():
    state = seen(position(STAR, 80, **FIRST_GAME), rival=(5, 6, 9))
    assert suspicion([*SEARCH, *DASH], state)[9] > 5
    assert set(suspicion([*SEARCH, *DASH, events.TileTurned(TREASURES[3])], state)) == {1}
    instead = walked(BLUE[9], 58)
    assert suspicion([*SEARCH, *DASH, *instead[1:]], state) == suspicion([*SEARCH, *instead], state)


def test_it_shuffles_when_a_rival_is_about_to_win_and_not_otherwise():
    def answer(space, rival):
        state = seen(position(BEEHIVE, space, won=((), TREASURES[-2:])), own=range(9), rival=rival)
        return choice(bot("hard", *saw(*range(9))), rolled(state, 1, 1))

    assert answer(97, rival=range(5)) == Shuffle()
    assert answer(25, rival=range(5)) != Shuffle()
    assert answer(97, rival=range(1, 6)) != Shuffle()  # it knows the tree, and that the rival has not been there


def test_it_leaves_its_way_to_send_home_a_rival_bound_for_the_key():
    state = rolled(seen(position(6, 84), rival=range(10)), 5, 2)
    assert whole_move(bot("hard"), state).movers[1] == STAR


def test_it_keeps_out_of_a_rivals_reach_unless_it_is_safe():
    def risk(safe):
        state = seen(
            position(84, 59, seat_options=({"safe": safe}, {})), own=board().tree_numbers, rival=board().tree_numbers
        )
        end = whole_move(bot("hard", *saw(*board().tree_numbers)), rolled(state, 1, 2)).movers[0]
        return routes.reach(board(), 59, Movement.PRINTED, True)[end]

    assert risk("off") < 0.5 < risk("on")


def test_it_leaves_with_doubts_only_when_a_rival_presses():
    def flight(space, rival):
        state = seen(position(BEEHIVE, space, sending_home="off"), own=range(8), rival=rival)
        return choice(bot("hard", *saw(*range(8))), rolled(state, 1, 1))

    assert flight(STAR, rival=()).to in BLUE
    assert flight(BLUE[12], rival=board().tree_numbers) == Jump(GATE)


def test_it_waits_at_the_key_for_a_rival_to_turn_up_another_tile_but_not_for_ever():
    options = FIRST_GAME | {"treasures_to_win": "3"}
    state = seen(position(KEY, 97, won=(TREASURES[-2:], ()), **options), own=range(4, 13), rival=board().tree_numbers)
    player = bot("hard", *saw(*range(4, 13)))
    answers = [choice(player, state) for _ in range(20)]
    assert answers[0] == Roll()
    assert isinstance(answers[-1], Guess)


@pytest.mark.parametrize("seed", range(6))
def test_its_games_against_itself_end_with_any_options(seed):
    table = replace(mixed_setup(5 * seed), options=mixed_setup(seed).options)
    assert play_out(GAME, table, ["hard"] * table.seats, str(seed), 600).winners


def test_its_choices_depend_on_no_secret_no_cache_and_no_process():
    """Another seat's bot fills the same caches, so a copy with empty ones must choose alike in a game dealt anew."""
    player, chance, searched = bot("hard"), SeededChance(0), 0
    caches = [each for module in (race, solo, tours) for each in vars(module).values() if hasattr(each, "cache_clear")]
    steps = playthrough(setup(treasures_to_win="2"), ["hard", "hard"], 1)
    for _, state, told in islice(steps, 400):
        for event in heard(told, 0):
            player.notice(event)
        if GAME.asked(state) == 0:
            packed = pickle.dumps(player)
            assert len(packed) < 4000
            action = choice(player, state)
            if len(GAME.legal(state)) > 1:
                for cache in set(caches) - {routes.turns_to_key}:
                    cache.cache_clear()
                assert choice(pickle.loads(packed), twin(state, 0, chance)) == action
                searched += race._after_right.cache_info().misses > 0
    assert searched > 15


@pytest.mark.parametrize("tiles", [2, 13])
def test_it_answers_a_host_that_claims_an_impossible_score(tiles):
    state = rolled(position(BEEHIVE, 84, won=((), TREASURES[-2:])), 2, 3)
    state = replace(state, options=replace(state.options, treasures_to_win=tiles))
    assert choice(bot("hard"), state) in GAME.legal(state)
