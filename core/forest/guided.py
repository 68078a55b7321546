"""The guided first game: the real rules from a kind position, so that one treasure takes some five minutes."""

from msgspec.structs import replace

from lanternwood.core.chance import Chance
from lanternwood.core.forest.board import TREES, Treasure, board, distances, leg_paths
from lanternwood.core.forest.state import State
from lanternwood.core.setup import Setup

GUIDED = Setup(
    seats=2,
    options={"movement": "printed", "magic": "off", "sending_home": "off", "treasures_to_win": "1", "notebook": "off"},
    first=0,
    seat_options=({"notebook": "on"}, {}),
    guided=True,
)
"""The learner has seat 0 and a notebook. Seat 1 is meant for an easy bot."""


def prepare(state: State, chance: Chance) -> State:
    """Give the learner a head start, and let the king ask for the treasure that lies nearest to the castle."""
    spaces = [site.space for site in board().trees]
    to_key = distances(board().key)
    last = min(TREES, key=lambda tree: to_key[spaces[tree]])
    start = max(leg_paths(spaces[last], 8, exact=True), key=lambda space: (space not in spaces, to_key[space]))
    wanted = state.trees[last]
    face_down = chance.shuffled(tile for tile in Treasure if tile != wanted)
    return replace(state, wanted=wanted, face_down=face_down, movers=(start, *state.movers[1:]))
