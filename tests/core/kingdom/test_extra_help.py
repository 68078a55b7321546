"""K40 to K42."""

from msgspec.structs import replace

from lanternwood.core.chance import SeededChance
from lanternwood.core.kingdom.bots.goals import challenge_gain
from lanternwood.core.kingdom.bots.odds import Odds
from lanternwood.core.kingdom.components import Animal, Back
from lanternwood.core.kingdom.events import Scored
from lanternwood.core.kingdom.game import GAME
from lanternwood.core.kingdom.view import Source
from lanternwood.core.setup import Setup
from tests.core.kingdom.tables import player, playthrough

ALL = dict.fromkeys(("first_animal", "no_losses", "bonus_points"), "on")


def test_helped_seats_start_with_the_strongest_animals_which_leave_the_temple():
    state, _ = GAME.start(Setup(3, {}, 0, ({}, ALL, ALL)), SeededChance(1))
    assert [player.animal for player in state.players] == [None, Animal.BEAR, Animal.WOLF]
    assert len(state.animals_left) == 4


def test_a_helped_seat_loses_nothing_and_gains_more_and_nobody_else_does():
    setup = Setup(2, {"length": "short"}, 0, (ALL, {})).with_defaults(GAME.options)
    told = (event for seed in range(6) for *_, events in playthrough(setup, ["easy"] * 2, seed) for event in events)
    scores = [each for each in told if isinstance(each, Scored)]
    assert {each.seat for each in scores if each.source == Source.DEFEATS} == {1}
    assert {(each.seat, each.points) for each in scores if each.source <= Source.BATTLES} == {(0, 7), (1, 5)}


def test_a_seat_that_loses_no_points_is_advised_to_dare_more():
    def gain(options):
        state, _ = GAME.start(Setup(2, {}, 0, (options, {})), SeededChance(1))
        view = GAME.view(replace(state, players=(player(state.players[0].field, 20), state.players[1])), 0)
        blue = next(field for field, tile in enumerate(view.challenges) if tile and tile.back == Back.BLUE)
        return challenge_gain(view, 0, Odds(view, 0, ()), blue)

    assert gain({"no_losses": "on"}) > gain({}) + 4
