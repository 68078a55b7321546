"""The guided first game: the real rules from a kind position, so that one treasure takes some five minutes."""

from msgspec.structs import replace

from lanternwood.core.chance import Chance
from lanternwood.core.forest.board import TREES, Treasure, board, distances
from lanternwood.core.forest.state import State
from lanternwood.core.setup import Setup

GUIDED = Setup(
    seats=2,
    options={
        "movement": "printed",
        "magic": "off",
        "sending_home": "off",
        "treasures_to_win": "1",
        "notebook": "off",
        "simple_move": "off",
        "safe": "off",
    },
    first=0,
    seat_options=({"notebook": "on"}, {}),
    guided=True,
)
"""The learner has seat 0 and a notebook. Seat 1 is meant for an easy bot."""


def prepare(state: State, chance: Chance) -> State:
    """The learner starts on a bridge, halfway to the castle, and the king asks for what the third tree along hides."""
    start = board().bridges[0]
    by_nearness = sorted(TREES, key=lambda tree: distances(start)[board().trees[tree].space])
    wanted = state.trees[by_nearness[2]]
    face_down = chance.shuffled(tile for tile in Treasure if tile != wanted)
    return replace(state, wanted=wanted, face_down=face_down, movers=(start, *state.movers[1:]))
