"""The estimate of a game's length, against games that it was not fitted to."""

from statistics import median

import pytest

from lanternwood.core.forest.board import board
from lanternwood.core.forest.game import GAME
from lanternwood.core.forest.previews.length import expected_turns
from lanternwood.core.setup import Setup
from lanternwood.core.simulation import play_out
from tests.core.forest.positions import setup

TABLES = {
    "classic": setup(2),
    "first game": setup(6, **GAME.presets["first_game"]),
    "exact": setup(3, movement="exact", magic="off", treasures_to_win="2"),
    "with help": setup(4, seat_options=({"simple_move": "on", "safe": "on"}, {"safe": "on"}, {}, {})),
}


@pytest.mark.parametrize("name", TABLES)
def test_the_estimate_is_within_a_fifth_of_the_median(name):
    table = TABLES[name]
    turns = median(play_out(GAME, table, ["easy"] * table.seats, f"unseen/{game}").turns for game in range(40))
    assert expected_turns(table, board()) == pytest.approx(turns, rel=0.2)


def test_help_for_every_seat_counts_as_the_tables_option_and_a_missing_option_as_its_default():
    helped = Setup(4, {"simple_move": "on", "safe": "on"})
    assert (
        expected_turns(helped, board())
        == expected_turns(setup(4, movement="total", sending_home="off"), board())
        != expected_turns(setup(4), board())
    )
