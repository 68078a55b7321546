"""The forest as pictures with positions."""

from collections.abc import Iterator

from lanternwood.core.forest.actions import ForestAction
from lanternwood.core.forest.view import Phase, View
from lanternwood.ui.games.forest import layout, names
from lanternwood.ui.model.diagram import Diagram, Exhibit, Sheet, Spot, Sprite
from lanternwood.ui.model.geometry import Rect, Vector
from lanternwood.ui.model.prompts import Anchor, Prompt
from lanternwood.ui.model.translation import listed, tr
from lanternwood.ui.model.view_model import ViewModel

GROUND_WIDTH = 1400
"""The picture's woods go on beyond the board."""


def diagram_of(model: ViewModel[View, ForestAction], prompt: Prompt) -> Diagram:
    view, bounds = model.view, Rect(0, 0, *model.view.board.size)
    spots: dict[Anchor, Spot] = {
        ("tree", tree): Spot(Vector(*view.board.trees[tree].at), 30) for tree in view.board.tree_numbers
    }
    for space in range(len(view.board.spaces)):
        spots["space", space] = Spot(layout.centre_of(view.board, space), layout.radius_of(view.board, space))
    ground = [Sprite("ground", "forest/board", bounds.centre, GROUND_WIDTH)]
    pieces = [*_trees(model), *_wish(view), *_movers(model)]
    return Diagram(
        bounds, ground, pieces, spots, layout.centre_of(view.board, view.movers[view.turn]), [*_sheets(view)]
    )


def _trees(model: ViewModel[View, ForestAction]) -> Iterator[Sprite]:
    view, board = model.view, model.view.board
    for tree in board.tree_numbers:
        at, lookers, up = Vector(*board.trees[tree].at), view.looked[tree], layout.way_up(board, tree)
        seen = tr("Seen by: $names", names=listed(model.players[seat].name for seat in lookers)) if lookers else ""
        name = f"{names.tree_name(board, tree)}\n{seen}".strip()
        if view.lifted == tree:
            yield Sprite(f"hollow{tree}", "forest/hollow_hidden", at, 70)
            yield Sprite(f"tree{tree}", "forest/tree", at.moved(up.x * layout.LIFT, up.y * layout.LIFT), 62, name=name)
            continue
        yield Sprite(f"tree{tree}", "forest/tree", at, layout.TREE_HEIGHT, name=name)
        if known := view.shown[tree] if view.phase is Phase.OVER else view.notebook[tree]:
            yield Sprite(f"hollow{tree}", "forest/hollow", at, 48)
            yield Sprite(f"note{tree}", names.treasure_picture(known), at, 36, name=names.treasure_name(known))
        for place, seat in enumerate(lookers):
            beneath = at.moved((place - (len(lookers) - 1) / 2) * min(21, 70 / len(lookers)), 32)
            yield Sprite(f"looker{tree}.{seat}", names.mover_picture(model.players[seat].colour), beneath, 24)


def _wish(view: View) -> Iterator[Sprite]:
    if view.wanted:
        yield Sprite("tile", "forest/tile_face", layout.TILES, 94)
        yield Sprite("wish", names.treasure_picture(view.wanted), layout.TILES, 72, name=_wish_name(view))


def _wish_name(view: View) -> str:
    return tr("The king asks for: $treasure.", treasure=names.treasure_name(view.wanted)) if view.wanted else ""


def _movers(model: ViewModel[View, ForestAction]) -> Iterator[Sprite]:
    view = model.view
    for seat, (player, space) in enumerate(zip(model.players, view.movers, strict=True)):
        at, name = (
            layout.mover_place(view, seat, space).moved(0, -12),
            f"{player.name}\n{names.space_name(view.board, space)}",
        )
        yield Sprite(f"mover{seat}", names.mover_picture(player.colour), at, 52, name=name, lit=seat == view.turn)


def _sheets(view: View) -> Iterator[Sheet]:
    if view.wanted:
        king = Exhibit("forest/king/asking"), Exhibit(names.treasure_picture(view.wanted), lit=True)
        yield Sheet(_wish_name(view), king, small=True)
    if view.dice and view.phase is not Phase.ROLL:
        title = tr("The dice show $one and $other.", one=view.dice[0], other=view.dice[1])
        yield Sheet(title, [Exhibit(f"forest/dice/{face}") for face in view.dice], small=True)
    seen = [
        Exhibit(
            names.treasure_picture(it),
            names.treasure_name(it),
            names.tree_name(view.board, tree),
            lit=it == view.wanted,
        )
        for tree, it in enumerate(view.shown)
        if it
    ]
    if seen and view.phase is not Phase.OVER:
        yield Sheet(tr("Hold to see"), seen, secret=True)
