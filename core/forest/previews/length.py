"""How long a game is likely to take. `python -m tests.benchmarks.forest_lengths --fit` finds the weights."""

from math import exp, log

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


def expected_turns(setup: Setup) -> float:
    """The median turns of all seats together, for players who forget as `easy` bots do. Notebooks are not counted."""
    return exp(sum(WEIGHTS[name] * amount for name, amount in traits_of(setup).items()))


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
