"""The guided first game: the real rules from a kind position, so that one treasure takes some five minutes."""

from collections.abc import Mapping

from msgspec.structs import replace

from lanternwood.core.chance import Chance
from lanternwood.core.forest import moves
from lanternwood.core.forest.board import TREES, Treasure, board, distances
from lanternwood.core.forest.options import OPTIONS
from lanternwood.core.forest.state import State
from lanternwood.core.forest.view import Phase
from lanternwood.core.setup import Setup, defaults

LEARNER = 0


def guided_setup(options: Mapping[str, str]) -> Setup:
    """Teaches a table's options, for one treasure. Seat 1 is meant for an easy bot.

    The learner has a notebook, and alone gets any other help that `options` turn on. Unknown options are left out.
    """
    changed = [option for option in OPTIONS if options.get(option.name, option.default) != option.default]
    table = {option.name: options[option.name] for option in changed if not option.per_seat}
    own = {option.name: options[option.name] for option in changed if option.per_seat}
    return Setup(
        seats=2,
        options=defaults(OPTIONS) | table | {"treasures_to_win": "1"},
        first=LEARNER,
        seat_options=(own | {"notebook": "on"}, {}),
        guided=True,
    )


GUIDED = guided_setup({"magic": "off", "sending_home": "off"})
"""The guided game of release 1.0.0. Its saves are played again from the start, so its position must stay as it is."""


def prepare(state: State, chance: Chance) -> State:
    """The learner starts on a bridge, halfway to the castle, and the king asks for what the third tree along hides."""
    start = board().bridges[0]
    by_nearness = sorted(TREES, key=lambda tree: distances(start)[board().trees[tree].space])
    wanted = state.trees[by_nearness[2]]
    face_down = chance.shuffled(tile for tile in Treasure if tile != wanted)
    state = replace(state, wanted=wanted, face_down=face_down, movers=(start, *state.movers[1:]))
    nearest = board().trees[by_nearness[0]].space
    if state.options.sending_home:
        state = replace(state, movers=(start, nearest, *state.movers[2:]))
    if state.options.sending_home or state.options.magic:
        state = _with_doubles_laid_out(state, distances(start)[nearest])
    return state


def _with_doubles_laid_out(state: State, face: int) -> State:
    """No fair roll is sure to show doubles or reach the bot. So these dice belong to the position, and are no roll."""
    dice = (face, face)
    return replace(
        state, phase=Phase.FIRST_LEG, dice=dice, unused=moves.legs_of(state.options.for_seat(state.turn), dice)
    )
