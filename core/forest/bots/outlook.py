"""How many turns a seat needs to win, in a small model: it is in the forest or on the key, and knows some trees."""

from functools import cache

from msgspec import Struct
from msgspec.structs import replace

TO_CASTLE = 4.0
"""Turns from the middle of the forest to the key."""
FROM_STAR = 1.5
"""Turns from the star to the first trees."""


class Outlook(Struct, frozen=True):
    needed: int
    """Tiles still to win."""
    tiles: int
    """Tiles still in the castle."""
    unknown: int
    """How many of their trees the seat has yet to learn."""
    knows: bool
    """Whether it knows the tree of the face-up tile."""


@cache
def on_key(outlook: Outlook) -> float:
    """The turns after this one, for a seat that is about to guess."""
    if outlook.knows or outlook.unknown <= 1:
        return _after_right_guess(outlook if outlook.knows else replace(outlook, unknown=0))
    wiser = replace(outlook, unknown=outlook.unknown - 1)
    luck = 1 / outlook.unknown
    return luck * _after_right_guess(wiser) + (1 - luck) * (FROM_STAR + in_forest(wiser))


@cache
def in_forest(outlook: Outlook) -> float:
    leave = TO_CASTLE + on_key(outlook)
    if outlook.unknown <= 1:
        return leave
    next_look = 0.65 + 1.2 / outlook.unknown  # the fewer trees are left, the further apart they stand
    return min(leave, next_look + after_look(outlook))


def after_look(outlook: Outlook) -> float:
    wiser = replace(outlook, unknown=outlook.unknown - 1)
    luck = 1 / outlook.unknown
    return luck * in_forest(replace(wiser, knows=True)) + (1 - luck) * in_forest(wiser)


def on_key_for_another_tile(outlook: Outlook) -> float:
    """As `on_key`, but with a tile yet to be turned up."""
    stranger = outlook.unknown / outlook.tiles
    return stranger * on_key(replace(outlook, knows=False)) + (1 - stranger) * on_key(replace(outlook, knows=True))


def _after_right_guess(outlook: Outlook) -> float:
    if outlook.needed == 1 or outlook.tiles == 1:
        return 0.0
    return 1 + on_key_for_another_tile(replace(outlook, needed=outlook.needed - 1, tiles=outlook.tiles - 1))
