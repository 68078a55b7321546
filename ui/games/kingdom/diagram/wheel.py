"""The spinner. It shows only what counts: one colour's numbers in a fight, or where it sends the Wizard."""

from collections.abc import Sequence
from functools import cache, lru_cache

from lanternwood.core.kingdom.components import Box, Colour
from lanternwood.ui.games.kingdom import names
from lanternwood.ui.games.kingdom.diagram import faces
from lanternwood.ui.games.kingdom.layout import angle_of
from lanternwood.ui.model import palette
from lanternwood.ui.model.diagram import Pose, Sprite, picture
from lanternwood.ui.model.geometry import ORIGIN, Vector, around, towards
from lanternwood.ui.model.prompts import Anchor
from lanternwood.ui.model.shapes import OVAL, Plate, Shapes, path

RADIUS = 122
OUTLINE = Plate(around(2 * RADIUS + 8), radius=OVAL)
DISC = picture(names.SPINNER, 2 * RADIUS + 7)


def arrow(wheel: Anchor, segment: int | None) -> Sprite:
    """Before the spin it rests between two wedges."""
    turn = angle_of(1) / 2 if segment is None else angle_of(segment)
    return Sprite((f"{wheel[0]}_arrow",), picture(names.ARROW, 120), Pose(turn=turn), wheel)


@lru_cache(maxsize=16)
def numbers(colour: Colour, wedges: Sequence[int], winning: Sequence[int], spun: int | None) -> Shapes:
    shapes: Shapes = *DISC, *(path(_wedge(segment), fill="#a9dc8e", edge=palette.PINE) for segment in winning)
    if spun is not None:
        shapes += path(_wedge(spun), edge=palette.INK, width=8), path(_wedge(spun), edge=palette.GOLD, width=4.5)
    for segment, number in enumerate(wedges):
        place = around(52 if segment == spun else 44, at=towards(angle_of(segment), 83))
        shapes += faces.number(place, colour, str(number))
    for segment in winning:
        shapes += picture("table/yes", 24, towards(angle_of(segment), RADIUS - 1))
    return shapes


def cities(board: Box, spun: int | None) -> Shapes:
    shapes: Shapes = DISC if spun is None else (*DISC, path(_wedge(spun), fill="#b996dd"))
    for index, segment in enumerate(board.spinner):
        shapes += picture(names.arms(segment.city), 52, towards(angle_of(index), 84))
    return shapes


@cache
def _wedge(segment: int) -> list[Vector]:
    return [ORIGIN, *(towards(angle_of(segment) + angle_of(1) * step / 8, RADIUS - 6) for step in range(-4, 5)), ORIGIN]
