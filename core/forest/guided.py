"""The guided first game: the real rules from a kind position, so that one treasure takes some five minutes."""

from msgspec.structs import replace

from lanternwood.core.chance import Chance
from lanternwood.core.forest import moves
from lanternwood.core.forest.previews.guided_setup import guided_setup
from lanternwood.core.forest.state import State
from lanternwood.core.forest.view import Phase

GUIDED = guided_setup({"magic": "off", "sending_home": "off"})
"""With the default options. Its saves are played again from the start, so its position must stay as it is."""


def prepare(state: State, chance: Chance) -> State:
    """The learner starts on a bridge, halfway to the castle, and the king asks for what the third tree along hides."""
    board = state.board
    start = board.bridges[0]
    by_nearness = sorted(board.tree_numbers, key=lambda tree: board.distances(start)[board.trees[tree].space])
    wanted = state.trees[by_nearness[2]]
    face_down = chance.shuffled(tile for tile in board.treasures if tile != wanted)
    state = replace(state, wanted=wanted, face_down=face_down, movers=(start, *state.movers[1:]))
    nearest = board.trees[by_nearness[0]].space
    if state.options.sending_home:
        state = replace(state, movers=(start, nearest, *state.movers[2:]))
    if state.options.sending_home or state.options.magic:
        state = _with_doubles_laid_out(state, board.distances(start)[nearest])
    return state


def _with_doubles_laid_out(state: State, face: int) -> State:
    """No fair roll is sure to show doubles or reach the bot. So these dice belong to the position, and are no roll."""
    dice = (face, face)
    return replace(
        state, phase=Phase.FIRST_LEG, dice=dice, unused=moves.legs_of(state.options.for_seat(state.turn), dice)
    )
