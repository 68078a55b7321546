"""The map and everything that stands or lies on it. This is the part of the stage that zooms."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import dist

from lanternwood.core.boards import per_board
from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import Box, Field, Memory, Tile
from lanternwood.core.kingdom.view import Challenge, Target, View
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.diagram import faces
from lanternwood.ui.games.kingdom.diagram.hexagons import hexagon, loops_around
from lanternwood.ui.games.kingdom.layout import HEX, Depth, centre
from lanternwood.ui.games.kingdom.names import signed
from lanternwood.ui.games.kingdom.rows import PlayerRow
from lanternwood.ui.model import palette
from lanternwood.ui.model.diagram import Pose, Sprite, picture
from lanternwood.ui.model.geometry import Rect, Vector, around
from lanternwood.ui.model.shapes import OVAL, Art, Faded, Patch, Path, Plate, Shapes, Text, paper, path, pill
from lanternwood.ui.model.translation import tr

TILE, MEMORY, FIGURE = 48, 57, 58
BLOOM = 3.3 * HEX
"""How far the colour spreads from a Memory tile."""
VARIANTS = 3
FIELD_OUTLINE, FIGURE_OUTLINE = path(hexagon(HEX - 1.5)), Plate(around(FIGURE - 14, FIGURE), radius=12)
SKY = Sprite(("sky",), (), Pose(layout.MAP.right - 60, -50))
"""Where the Wizard and the Snowstorm come from, and go to."""
SURROUND = "kingdom/map/surround"


def map_sprites(view: View, rows: Sequence[PlayerRow]) -> Iterator[Sprite]:
    board = view.board
    yield from (surround(board), land(board, remembered(view), view.question is None), *banners(board))
    gold = {view.temple: names.TEMPLE, view.camp: names.CAMP, view.corridor: names.CORRIDOR}
    for field, bare in enumerate(_bare_fields(board)):
        challenge, memory = view.challenges[field], view.placed[field]
        if challenge or memory or field in gold or field == board.mine:
            shapes = _things(
                gold.get(field),
                challenge,
                view.faces[field] if view.faces else None,
                view.target_at(field) if challenge else None,
                names.picture_of(memory) if memory else None,
                field == board.mine,
                len(layout.company(view, field)) == 1,
            )
            yield bare._replace(shapes=shapes)
        else:
            yield bare
    count = pill(Rect(4, -28, 28, 20), str(view.memories_left))
    yield Sprite(("tiles_left",), count, Pose(*centre(board, board.mine), Depth.MARK))
    for seat, (player, row) in enumerate(zip(view.players, rows, strict=True)):
        active = row.active and view.question is not None
        halo = active and len(layout.company(view, player.field)) == 1  # it would hide the others
        shapes = figure(row.colour, active, halo, tr("You") * row.you, player.snowbound, seat in view.winners)
        yield Sprite(("pawn", seat), shapes, pawn_pose(view, seat), outline=FIGURE_OUTLINE)
    if view.wizard is not None:
        yield wizard(view, view.wizard)
    if view.storm is not None:
        yield storm(board, view.storm)


@per_board
def surround(board: Box) -> Sprite:
    factor = layout.bounds(board).width / layout.MAP.width
    return Sprite(
        ("surround",), (Art(around(1600 * factor, 900 * factor), SURROUND),), Pose(*layout.STAGE.area.centre, -2)
    )


def pawn_pose(view: View, seat: Seat) -> Pose:
    field, active = view.players[seat].field, seat == view.active and view.question is not None
    x, y = layout.standing_place(view, field, seat)
    return Pose(x, y, Depth.FIGURE + y + 30 * active, 1 if active or len(view.seats_on(field)) == 1 else 0.82)


def wizard(view: View, field: Field) -> Sprite:
    at = layout.standing_place(view, field, None)
    return Sprite(("wizard",), picture(names.WIZARD, FIGURE + 4), Pose(*at, Depth.THREAT + 1))


def storm(board: Box, field: Field) -> Sprite:
    return Sprite(("storm",), picture(names.STORM, MEMORY + 6), Pose(*centre(board, field), Depth.THREAT))


def bloom(board: Box, field: Field) -> Sprite:
    box = _bloom_box(board, field)
    near = (art for art in pictures(board) if abs(art.box.centre.y - box.centre.y) < BLOOM + art.box.height / 2)
    return Sprite(("bloom", field), (Patch(box, tuple(near)),), Pose(depth=Depth.BLOOM))


def _bloom_box(board: Box, field: Field) -> Rect:
    return around(2 * BLOOM, at=centre(board, field))


def memory_tile(board: Box, field: Field, memory: Memory) -> Sprite:
    return Sprite(
        ("memory",), picture(names.picture_of(memory), MEMORY), Pose(*centre(board, field), Depth.FIELD + 0.5)
    )


def remembered(view: View) -> tuple[Field, ...]:
    return tuple(field for field, memory in enumerate(view.placed) if memory)


def land(board: Box, coloured: tuple[Field, ...], restored: float) -> Sprite:
    """With that share of the whole kingdom in colour again, from the Mine outwards."""
    return Sprite(("land",), _land(board, coloured, round(restored * len(_springs(board)))), Pose(depth=-1))


@lru_cache(maxsize=8)
def _land(board: Box, coloured: tuple[Field, ...], restored: int) -> Shapes:
    """Faded, but in colour around these fields, and around that many of the `_springs`."""
    fields = *coloured, *_springs(board)[:restored]
    return (
        Faded(
            layout.bounds(board),
            pictures(board),
            frozenset(_bloom_box(board, field) for field in fields),
            shadow(board),
        ),
    )


@per_board
def _springs(board: Box) -> list[Field]:
    """Patches around these cover the whole map. The nearest to the Mine come first."""
    fields = {field for field, (q, r) in enumerate(board.hexes) if q % 2 == r % 2 == 0}
    for field in board.fields:
        if fields.isdisjoint((field, *board.neighbours[field])):
            fields.add(field)
    return sorted(sorted(fields), key=lambda field: dist(centre(board, field), centre(board, board.mine)))


@per_board
def shadow(board: Box) -> Path:
    loops = ([corner.moved(2, 3) for corner in loop] for loop in loops_around(board, board.fields, 2))
    return path(*loops, fill=palette.veil(palette.SHADOW, 0.6))


@per_board
def pictures(board: Box) -> tuple[Art, ...]:
    found: tuple[Art, ...] = ()
    for field, ((q, r), landscape) in enumerate(zip(board.hexes, board.landscape, strict=True)):
        if landscape and landscape != Memory.TOWN:
            variant = (q - r) % VARIANTS  # no two neighbours share one
            found += picture(field_picture(landscape, variant), 2 * HEX, centre(board, field))
    for index, city in enumerate(board.cities):
        found += picture(names.city_picture(index), 6 * HEX, centre(board, city.centre))
    return found + picture(names.MINE, 2 * HEX, centre(board, board.mine))


def field_picture(landscape: Memory, variant: int = 0) -> str:
    return f"kingdom/map/{landscape.name.lower()}_{variant}"


@per_board
def banners(board: Box) -> list[Sprite]:
    """Whatever lies on a field lies over them."""
    box, made = around(*layout.BANNER), []
    for index, city in enumerate(board.cities):
        cloth = paper(box.inset(8, 3, 0, 3), palette.CREAM, palette.FADED_INK, 4)
        arms = picture(names.arms(index), box.height, (box.left + 10, 0))
        shapes = *cloth, *arms, Text(box.inset(22, 4, 2, 4), city.name, 15, align="left")
        made.append(Sprite(("banner", index), shapes, Pose(*layout.banner_places(board)[index], Depth.FIELD - 0.5)))
    return made


@per_board
def _bare_fields(board: Box) -> list[Sprite]:
    return [Sprite(("field", f), (), Pose(*centre(board, f), Depth.FIELD), outline=FIELD_OUTLINE) for f in board.fields]


@lru_cache(maxsize=256)
def _things(
    gold: str | None,
    challenge: Challenge | None,
    secret: Tile | None,
    target: Target | None,
    memory: str | None,
    mine: bool,
    make_way: bool,
) -> Shapes:
    shapes: Shapes = picture(names.MINE, 2 * HEX - 7) if mine else ()  # the one field that never fades
    if gold:
        shapes += picture(gold, MEMORY)
    if challenge:
        shapes += faces.challenge(around(TILE, at=(8 * make_way, 0)), challenge.back, challenge.face or secret)
    if memory:  # K32: what lies under a Palace keeps working, so it must stay in sight.
        shapes += picture(memory, 32, (13, -18)) if shapes else picture(memory, MEMORY)
    if target and target.wizard:
        shapes += pill(Rect(-30, -27, 24, 17), signed(target.wizard), palette.KHAOS)
    if target and target.memories:
        shapes += pill(Rect(7, -27, 24, 17), signed(-target.memories), palette.CREAM, palette.PINE)
    return shapes


@lru_cache(maxsize=64)
def figure(colour: int, active: bool, halo: bool, you: str, snowbound: bool, crowned: bool) -> Shapes:
    feet, rings = (0, FIGURE / 2 - 6), ((80, 0.25), (70, 0.35), (60, 0.6)) if halo else ()
    shapes: Shapes = (
        *(Plate(around(side, at=(0, 4)), palette.veil(palette.GLOW, share), radius=OVAL) for side, share in rings),
        Plate(around(50, 24, at=feet), palette.CREAM, palette.INK, OVAL, 2),
        Plate(around(44, 18, at=feet), palette.SEAT_COLOURS[colour], radius=OVAL),
        *picture(names.character(colour), FIGURE),
    )
    if active:
        corners = [Vector(-12, -46), Vector(12, -46), Vector(0, -29), Vector(-12, -46)]
        shapes += (path(corners, fill=palette.GOLD, edge=palette.INK, width=2.2),)
    elif crowned:
        shapes += picture(names.CROWN, 32, (0, -36))
    elif you:
        shapes += faces.label(Rect(-19, -46, 38, 19), you, "plain")
    return shapes + picture(names.STORM, 24, (17, -17)) if snowbound else shapes
