"""How long a game is likely to take. `python -m tests.benchmarks.forest_lengths --fit` finds the weights."""

from math import exp, log, prod
from statistics import mean

from msgspec.structs import replace

from lanternwood.core.boards import per_board
from lanternwood.core.forest.board import Board
from lanternwood.core.forest.board import board as built_in
from lanternwood.core.forest.options import OPTIONS
from lanternwood.core.forest.view import Movement
from lanternwood.core.setup import Setup

WEIGHTS = {
    "base": 2.393,
    "seats": 0.741,
    "treasures": 0.667,
    "seats × treasures": 0.048,
    "two legs": -0.036,
    "exact": 0.172,
    "magic": -0.107,
    "exact × magic": 0.034,
    "sending home × seats": 0.081,
    "sending home × seats × treasures": 0.041,
}
"""What each trait adds to the logarithm of the turns."""
POWERS = 0.4, 0.1, 0.5
"""How the turns grow with a board's trees and its two `distances_of`. `tests.benchmarks.boards` checks them."""


def expected_turns(setup: Setup, board: Board) -> float:
    """The median turns of all seats together, for players who forget as `easy` bots do. Notebooks are not counted."""
    setup = setup.with_defaults(OPTIONS)
    treasures = min(int(setup.options["treasures_to_win"]), board.most_to_win(setup.seats))
    traits = traits_of(replace(setup, options=setup.options | {"treasures_to_win": str(treasures)}))
    return stretch(board) * exp(sum(WEIGHTS[name] * amount for name, amount in traits.items()))


@per_board
def distances_of(board: Board) -> tuple[float, float]:
    """The steps from the star past every tree, always to the nearest; and from a tree to the key on average."""
    here, left, tour = board.star, set(board.blue_spaces), 0
    while left:
        steps, here = min((board.distances(here)[space], space) for space in left)
        tour += steps
        left.remove(here)
    return tour, mean(board.distances(board.key)[space] for space in board.blue_spaces)


def stretch(board: Board, powers: tuple[float, ...] = POWERS) -> float:
    """How long a game on it takes, beside one on the built-in board."""
    traits = ((len(each.trees), *distances_of(each)) for each in (board, built_in()))
    return prod((mine / usual) ** power for mine, usual, power in zip(*traits, powers, strict=True))


def traits_of(setup: Setup) -> dict[str, float]:
    """Help counts by the share of the seats that have it."""
    setup = setup.with_defaults(OPTIONS)

    def share_without(name: str) -> float:
        return sum(setup.option_for(seat, name) == "off" for seat in range(setup.seats)) / setup.seats

    seats, treasures = log(setup.seats), log(int(setup.options["treasures_to_win"]))
    movement = setup.options["movement"]
    two_legs = (movement != Movement.TOTAL) * share_without("simple_move")
    exact = (movement == Movement.EXACT) * two_legs
    magic = float(setup.options["magic"] == "on")
    sending_home = (setup.options["sending_home"] == "on") * share_without("safe")
    return {
        "base": 1.0,
        "seats": seats,
        "treasures": treasures,
        "seats × treasures": seats * treasures,
        "two legs": two_legs,
        "exact": exact,
        "magic": magic,
        "exact × magic": exact * magic,
        "sending home × seats": sending_home * seats,
        "sending home × seats × treasures": sending_home * seats * treasures,
    }
