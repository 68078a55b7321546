"""The bots' habits, in positions where the right move is plain. Their strength is measured by the duels benchmark."""

from collections import Counter

import pytest
from msgspec.structs import replace

from lanternwood.core.chance import SeededChance
from lanternwood.core.forest import events
from lanternwood.core.forest.actions import Guess, Jump, PutBack, Shuffle, Walk
from lanternwood.core.forest.board import Treasure, board
from lanternwood.core.forest.bots.routes import reach, turns_to_key
from lanternwood.core.forest.game import GAME
from lanternwood.core.forest.view import Movement
from lanternwood.core.simulation import play_out
from tests.core.forest.positions import (
    BEEHIVE,
    GATE,
    KEY,
    STAR,
    TREASURES,
    after,
    heard,
    playthrough,
    position,
    rolled,
    setup,
)

LEVELS = ("easy", "normal", "hard")


def bot(level, *heard_events, seed=0):
    player = GAME.bots[level](0, SeededChance(seed))
    for event in heard_events:
        player.notice(event)
    return player


def saw(*trees):
    return [events.Saw(0, tree, TREASURES[tree]) for tree in trees]


def choice(player, state):
    return player.choose(GAME.view(state, 0), GAME.legal(state))


def whole_move(player, state):
    while state.unused:
        state = after(state, choice(player, state))
    return state


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_that_knows_steps_on_the_key_and_names_the_tree(level):
    player = bot(level, *saw(0))
    state = whole_move(player, rolled(position(97, STAR), 2, 4))
    assert (state.movers[0], choice(player, state)) == (KEY, Guess(0))


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_plans_both_legs_for_two_looks(level):
    state = whole_move(bot(level), rolled(position(2, STAR), 3, 1))
    assert sum(map(len, state.looked)) == 2


@pytest.mark.parametrize("level", LEVELS)
def test_magic_takes_a_bot_to_a_tree_while_it_searches_and_to_the_gate_once_it_knows(level):
    state = rolled(position(STAR, STAR, notebook="on"), 1, 1)
    assert choice(bot(level), state).to in board().blue_spaces
    assert choice(bot(level), replace(state, looked=((0,),) * 13)) == Jump(GATE)


def test_a_searcher_beside_a_tree_takes_the_look_however_far_the_next_tree_is():
    for tree, space in enumerate(board().blue_spaces):
        for other in set(board().tree_numbers) - {tree}:
            state = rolled(position(board().neighbours(space)[0], STAR, **GAME.presets["first_game"]), 1, 2)
            wrong = [
                events.GuessedWrong(1, each, state.wanted) for each in board().tree_numbers if each not in (tree, other)
            ]
            assert choice(bot("normal", *wrong), state).to in (space, list(board().blue_spaces)[other])


def test_easy_forgets_more_than_normal_and_hard_nothing():
    state = position(KEY, STAR)
    right = {
        level: sum(choice(bot(level, *saw(*range(9)), seed=seed), state) == Guess(0) for seed in range(200))
        for level in LEVELS
    }
    assert 40 < right["easy"] < right["normal"] - 30
    assert right["normal"] < right["hard"] == 200


@pytest.mark.parametrize("level", LEVELS)
def test_a_reminder_or_a_notebook_mends_a_bots_memory(level):
    state = replace(position(KEY, STAR), looked=((0,), *[()] * 12))
    player = bot(level, events.Saw(0, 5, Treasure.SPINDLE))
    assert choice(player, GAME.remind(state)[0]) == PutBack()
    assert choice(player, state) == Guess(0)
    assert choice(bot(level), replace(position(KEY, STAR, notebook="on"), looked=state.looked)) == Guess(0)


@pytest.mark.parametrize("level", LEVELS)
def test_no_bot_repeats_a_wrong_guess(level):
    wrong = [events.GuessedWrong(1, tree, Treasure.SPINDLE) for tree in board().tree_numbers if tree != 7]
    assert choice(bot(level, *wrong), position(KEY, STAR)) == Guess(7)


def test_easy_alone_sometimes_names_the_tree_next_door_and_only_in_a_game_for_one_tile():
    def named(level, tiles):
        state = position(KEY, STAR, treasures_to_win=tiles)
        return Counter(choice(bot(level, *saw(0), seed=seed), state).tree for seed in range(200))

    blunders = named("easy", "1")
    assert set(blunders) == {0, 2}
    assert 40 < blunders[2] < 80
    assert named("easy", "2") == named("normal", "1") == named("hard", "1") == {0: 200}


def test_hard_deduces_the_last_trees_from_a_wrong_guess_for_another_tile():
    player = bot("hard", *saw(*range(2, 13)), events.GuessedWrong(1, 1, Treasure.BRICK_HOUSE))
    assert choice(player, position(KEY, STAR)) == Guess(1)


def test_hard_goes_on_exploring_after_an_early_find_where_normal_runs():
    state = rolled(position(BEEHIVE, STAR), 1, 1)
    assert choice(bot("normal", *saw(0)), state) == Jump(GATE)
    assert choice(bot("hard", *saw(0)), state).to in board().blue_spaces


@pytest.mark.parametrize("level", LEVELS)
def test_a_walk_that_was_taken_back_misleads_no_bot(level):
    state = rolled(position(2, 37), 2, 3)
    undone = events.Walked(0, (2, 38)), events.Walked(1, (37, 7, 8)), events.SentHome(1, 37, by=0)
    assert choice(bot(level, *undone), state) == choice(bot(level), state)


def test_a_stand_in_that_hears_recent_events_and_keepsakes_guesses_as_well_as_the_first():
    history, guesses = [], 0
    for _, state, told in playthrough(setup(), ["hard", "normal"], 3):
        history += told
        if GAME.asked(state) == 0 and Guess(0) in GAME.legal(state):
            keepsakes = {event.keepsake(): event for event in heard(history, 0) if event.keepsake()}
            stand_in = bot("hard", *heard(history, None)[-50:], *keepsakes.values())
            assert choice(stand_in, state) == choice(bot("hard", *heard(history, 0)), state)
            guesses += 1
    assert guesses >= 2


@pytest.mark.parametrize("seats", GAME.seats)
def test_normal_games_end_and_a_seed_repeats_them(seats):
    first, again, other = (play_out(GAME, setup(seats), ["normal"] * seats, seed, 5000) for seed in "aab")
    assert first == again != other
    assert first.winners
    assert other.winners


@pytest.mark.parametrize(("strong", "weak", "least"), [("normal", "random", 38), ("normal", "easy", 26)])
def test_normal_beats_the_weaker_bots(strong, weak, least):
    games = [play_out(GAME, setup(first=seed % 2), [strong, weak], str(seed)) for seed in range(40)]
    assert sum(game.winners == (0,) for game in games) >= least


def test_the_turns_to_the_key_are_a_little_over_one_nearby_and_grow_with_the_distance():
    turns = turns_to_key(board(), Movement.PRINTED, False)
    assert turns[KEY] == 0
    assert 1 < turns[97] < 2 < turns[84] < turns[BEEHIVE] < 6
    assert turns_to_key(board(), Movement.TOTAL, False)[GATE] == pytest.approx(1)
    assert turns_to_key(board(), Movement.PRINTED, True)[STAR] < turns[STAR]


def test_a_rivals_reach_agrees_with_the_legal_moves():
    chances = dict.fromkeys(range(len(board().distances(STAR))), 0.0)
    for one in range(1, 7):
        for other in range(1, 7):
            state, landings = rolled(position(25, STAR), one, other), set()
            for first in set(GAME.legal(state)) - {Shuffle()}:
                landings.add(first.to)
                if isinstance(first, Walk):
                    then = after(state, first)
                    landings.update(
                        leg.to for leg in GAME.legal(after(then, PutBack()) if then.lifted is not None else then)
                    )
            for space in landings:
                chances[space] += 1 / 36
    assert reach(board(), 25, Movement.PRINTED, True) == pytest.approx(
        {space: odds for space, odds in chances.items() if odds}
    )
