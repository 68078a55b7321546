"""What a prompt lays on the map: bright and dim fields, labels, and the preview of a choice."""

from collections.abc import Iterator
from functools import lru_cache

from lanternwood.core.boards import per_board
from lanternwood.core.kingdom.actions import Move, Point
from lanternwood.core.kingdom.components import Box, Field
from lanternwood.core.kingdom.view import Ask, View
from lanternwood.ui.games.kingdom.diagram import faces
from lanternwood.ui.games.kingdom.diagram.hexagons import loops_around
from lanternwood.ui.games.kingdom.layout import HEX, Depth, centre
from lanternwood.ui.games.kingdom.steps import LiftedCard
from lanternwood.ui.model.diagram import Display, Pose, Sprite, picture
from lanternwood.ui.model.geometry import Rect, around, spanning
from lanternwood.ui.model.palette import GLOW, GOLD, INK, veil
from lanternwood.ui.model.prompts import Preview, Prompt
from lanternwood.ui.model.shapes import Plate, Shapes, path

LABEL, FACE, GHOST = 21, 27, 56
DUSK = "#1a1230"


def highlights(view: View, prompt: Prompt, display: Display) -> Iterator[Sprite]:
    near, far = set(), set()
    on_foot = view.question is not None and view.question.ask != Ask.SHORT_WAY
    for choice in prompt.choices:
        match choice.at:
            case "field", field if on_foot and isinstance(choice.action, Move) and view.way_to(field).leap is not None:
                far.add(field)
            case "field", field:
                near.add(field)
            case "seat", seat:
                near.add(view.players[seat].field)
    if isinstance(display.step, LiftedCard):
        near |= {each.field for each in display.step.targets if isinstance(each, Move | Point)}
    if near or far:
        light = _light(view.board, frozenset(near), frozenset(far), edges=not display.handheld)
        yield Sprite(("light",), light, Pose(depth=Depth.LIGHT))
    yield from laid_out(prompt, display)


def laid_out(prompt: Prompt, display: Display) -> Iterator[Sprite]:
    preview = (display.pointed and display.pointed.preview) or Preview()
    if len(preview.path) > 1:
        dots = (path(preview.path, edge=colour, width=width, dotted=True) for colour, width in ((INK, 11), (GLOW, 7)))
        yield Sprite(("trail",), tuple(dots), Pose(depth=Depth.TRAIL))
    for index, mark in enumerate(dict.fromkeys([*prompt.marks, *preview.marks])):
        if mark.picture:
            yield Sprite(("ghost", index), picture(mark.picture, GHOST), Pose(*mark.at, Depth.MARK, opacity=0.85))
        elif mark.pictorial:
            yield Sprite(("label", index), picture(f"kingdom/signs/{mark.tone}", FACE), Pose(*mark.at, Depth.MARK + 1))
        else:
            label = faces.label(around(16 + 10 * len(mark.text), LABEL), mark.text, mark.tone)
            yield Sprite(("label", index), label, Pose(*mark.at, Depth.MARK + 1))


@per_board
def _extent(board: Box) -> Rect:
    return spanning(around(2 * HEX + 20, at=centre(board, field)) for field in board.fields)


@lru_cache(maxsize=8)
def _light(board: Box, near: frozenset[Field], far: frozenset[Field], *, edges: bool) -> Shapes:
    """All other fields are dimmed. The far ones lie beyond the Corridor."""
    dims = (frozenset(board.fields) - near - far, 0.56), (far, 0.22)
    shapes: Shapes = (Plate(_extent(board)),)  # a sprite that grew would have to be painted anew within one frame
    shapes += tuple(path(*loops_around(board, them, 0.4), fill=veil(DUSK, dim)) for them, dim in dims if them)
    too_many = 2 * len(near) > len(board.fields)
    for field in near | far if edges or too_many else ():
        shapes += picture(f"kingdom/map/{'far' if field in far else 'near'}", 2 * HEX + 2, centre(board, field))
    if not near or too_many:
        return shapes  # a border would ring the few fields that cannot be chosen
    border, pens = loops_around(board, near, 0.4), ((veil(GLOW, 0.25), 12), (INK, 6), (GOLD, 3.5))
    return *shapes, *(path(*border, edge=colour, width=width) for colour, width in pens)
