"""The tables in which the search of `hard` ends, against brute force and against games."""

from itertools import pairwise, permutations, product
from statistics import mean

import pytest

from lanternwood.core.chance import SeededChance
from lanternwood.core.forest import moves
from lanternwood.core.forest.board import board
from lanternwood.core.forest.bots.belief import as_bits
from lanternwood.core.forest.bots.race import Race
from lanternwood.core.forest.bots.solo import Runner
from lanternwood.core.forest.bots.tours import TURNS, Pace, after_stop, turns_by_doubts
from lanternwood.core.forest.view import Movement, Options
from tests.core.forest.positions import KEY, STAR

BLUE = list(board().blue_spaces)
CLASSIC = Pace(board(), Movement.PRINTED, True, True)


@pytest.mark.parametrize("seed", range(10))
def test_a_tour_is_the_shortest_of_all_orders(seed):
    chance = SeededChance(seed)
    trees, start = chance.shuffled(board().tree_numbers)[:6], chance.below(110)
    base, look, step = TURNS[Movement.PRINTED, True]

    def turns(looks):
        ways = ([start, *(BLUE[tree] for tree in order), KEY] for order in permutations(trees, looks))
        return base + look * looks + step * min(sum(board().distances(a)[b] for a, b in pairwise(way)) for way in ways)

    expected = [*map(turns, range(5, 0, -1)), CLASSIC.to_key[start]]
    assert turns_by_doubts(CLASSIC, start, as_bits(trees)) == pytest.approx(expected)


def lone_walk(pace, doubts, chance):
    """The turns from the star to the key for a mover that follows the table, and leaves with so many doubts."""
    options = Options(pace.movement, pace.magic, True, 3, (False,))
    space, unknown, turns = STAR, as_bits(board().tree_numbers), 0

    def left(end):
        by_doubts = turns_by_doubts(pace, *end)
        return by_doubts[min(doubts, len(by_doubts) - 1)]

    while left((space, unknown)):
        dice = chance.below(6) + 1, chance.below(6) + 1
        legs = moves.legs_of(options, dice)
        ways = [(jump.to,) for jump in moves.jumps(board(), frozenset())] if moves.has_magic(options, dice) else []
        for first in moves.first_legs(options, space, legs, frozenset()):
            rest = moves.without(legs, first.die)
            seconds = moves.second_legs(board(), first.to, rest[0], frozenset()) if rest else [first]
            ways += [(first.to, second.to) for second in seconds]
        space, unknown = min(
            {(way[-1], after_stop(board(), after_stop(board(), unknown, way[0]), way[-1])) for way in ways}, key=left
        )
        turns += 1
    return turns


@pytest.mark.parametrize(("movement", "magic"), TURNS)
def test_the_turns_of_a_tour_are_those_that_a_lone_mover_takes(movement, magic):
    pace, chance = Pace(board(), movement, magic, True), SeededChance(1)
    walked = mean(lone_walk(pace, 4, chance) for _ in range(20))
    assert walked == pytest.approx(turns_by_doubts(pace, STAR, as_bits(board().tree_numbers))[4], rel=0.12)


def runner(needed, doubts, exposed=True):
    return Runner(CLASSIC, exposed, needed, doubts)


def test_a_right_guess_for_the_last_tile_wins_and_a_wrong_one_loses_to_a_rival_at_the_gate():
    assert Race(runner(1, 5), 1.0, runner(1, 0), 1.0).chance(0, 1) == 1
    assert Race(runner(1, 5), 0.0, runner(1, 0), 1.0).chance(0, 1) == pytest.approx(0)
    assert Race(runner(1, 5), 0.25, runner(1, 0), 1.0).chance(0, 1) == pytest.approx(0.25)


def test_the_first_at_the_key_loses_to_a_rival_right_behind_unless_it_is_safe():
    assert Race(runner(2, 0), 1.0, runner(2, 0), 1.0).chance(0, 1) < 0.1
    assert Race(runner(2, 0, exposed=False), 1.0, runner(2, 0), 1.0).chance(0, 1) == pytest.approx(1)


def test_chances_are_chances_and_fewer_tiles_to_win_never_hurt():
    for doubts, rival_doubts, turns, rival_turns in product((0, 3, 12), (0, 5), (0, 2, 9, 30), (1, 4.5, 30)):
        races = (Race(runner(needed, doubts), 1.0, runner(3, rival_doubts), 0.5) for needed in (5, 3, 1))
        chances = [0, *(race.chance(turns, rival_turns) for race in races), 1]
        assert all(worse <= better + 1e-6 for worse, better in pairwise(chances))
