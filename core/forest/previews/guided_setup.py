"""The set-up of the guided first game."""

from collections.abc import Mapping

from lanternwood.core.forest.options import OPTIONS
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
