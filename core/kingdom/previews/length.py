"""How long a game takes, from `python -m tests.benchmarks.kingdom_balance lengths`."""

from lanternwood.core.setup import Setup

_FULL = {2: 52, 3: 51, 4: 52, 5: 55, 6: 57}
_SHORT = {2: 27, 3: 28, 4: 29, 5: 30, 6: 33}
_WITH_RISING_DANGER = 1.08


def expected_turns(setup: Setup) -> float:
    """Of all seats together: the median between `normal` bots, in a game that is not the guided one."""
    turns = (_SHORT if setup.options.get("length") == "short" else _FULL)[setup.seats]
    return turns * (_WITH_RISING_DANGER if setup.options.get("danger") == "rising" else 1.0)
