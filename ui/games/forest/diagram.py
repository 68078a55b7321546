"""The forest's table as a diagram."""

from collections.abc import Iterator
from functools import partial

from lanternwood.core.forest.board import Board
from lanternwood.core.forest.view import Phase, View
from lanternwood.ui.games.forest import layout, names, pieces, trees
from lanternwood.ui.games.forest.names import ForestModel, Mood
from lanternwood.ui.games.forest.steps import Naming, WithDie
from lanternwood.ui.model import palette
from lanternwood.ui.model.diagram import Diagram, Display, Exhibit, Pose, Sheet, Sprite, picture
from lanternwood.ui.model.geometry import Vector, around
from lanternwood.ui.model.prompts import Anchor, Mark, Preview, Prompt
from lanternwood.ui.model.shapes import OVAL, Plate, Shapes, Text, path
from lanternwood.ui.model.translation import listed, tr

PRIVATE = Phase.LOOK, Phase.WRONG_GUESS, Phase.REMINDER
ROLLED = Phase.FIRST_LEG, Phase.SECOND_LEG, Phase.LOOK
"""In these the dice are those of the present turn."""
MOODS: dict[Phase, Mood] = {Phase.OVER: "crowning", Phase.WRONG_GUESS: "no"}


def diagram_of(model: ForestModel, display: Display) -> Diagram:
    view, board = model.view, model.view.board
    covered = display.handheld and view.phase in PRIVATE
    sprites = [pieces.ground(board), pieces.king(board, MOODS.get(view.phase, "asking"))]
    sprites += [*pieces.tiles(board, view.wanted, len(view.face_down)), *_dice(view, display)]
    sprites += spaces(board, display)
    for tree in board.tree_numbers:
        stance = trees.CHOSEN if display.step == Naming(tree) else trees.stance_of(view, tree)
        noted, lookers = view.notebook[tree], tuple(model.players[seat].colour for seat in view.looked[tree])
        notes = trees.notes(noted, noted == view.wanted, lookers)
        sprites += trees.tree_sprites(board, tree, stance, None if covered else view.shown[tree], notes)
    for seat, player in enumerate(model.players):
        sprites.append(pieces.mover(seat, player.colour, pieces.mover_pose(view, seat), active=view.turn == seat))
    if not covered:  # the marks of a look cheer at its treasure
        sprites += laid_out(display)
    sheets = [*_sheets(view)] if display.handheld else ()
    return Diagram(sprites, partial(_explain, model), _focus(view, display), sheets)


def _focus(view: View, display: Display) -> list[Vector]:
    tree = display.step.tree if isinstance(display.step, Naming) else view.lifted
    if tree is not None:
        return [layout.tree_centre(view.board, tree)]
    return [layout.centre_of(view.board, view.movers[view.turn])]


def spaces(board: Board, display: Display) -> list[Sprite]:
    lit = {choice.at for choice in display.prompt.choices} if display.prompt else set()
    return [pieces.space_sprite(board, space, ("space", space) in lit) for space in range(len(board.spaces))]


def dice_tray(board: Board, display: Display) -> Iterator[Sprite]:
    if not display.handheld:
        yield pieces.stump(board)
    yield Sprite(("dice",), (), Pose(0, 0 if display.handheld else -20), ("stump",))


def _dice(view: View, display: Display) -> Iterator[Sprite]:
    yield from dice_tray(view.board, display)
    if not display.handheld or view.phase in ROLLED:
        yield from pieces.dice(view, display.step.face if isinstance(display.step, WithDie) else None)


def laid_out(display: Display) -> Iterator[Sprite]:
    """The way and its numbers lie under the movers, and pictures above them."""
    prompt = display.prompt or Prompt("")
    shown = display.pointed or prompt.automatic
    preview = shown.preview if shown and shown.preview else Preview()
    way, marks = preview.path, [*prompt.marks, *preview.marks]
    if way:
        yield Sprite(
            ("trail",), (path(way, edge=palette.INK, width=10), path(way, edge=palette.GOLD, width=5)), Pose(depth=3)
        )
    for index, mark in enumerate(marks):
        yield Sprite(
            ("mark", index), _mark(mark), Pose(*mark.at, layout.ON_THE_MOVE + 1 + index if mark.picture else 4)
        )


def _mark(mark: Mark) -> Shapes:
    if not mark.picture:
        return Plate(around(26), palette.GOLD, palette.INK, OVAL, 2), Text(around(24), mark.text, 17, face="bold")
    if mark.picture.startswith("forest/icons/"):
        return Plate(around(42), palette.CREAM, palette.INK, OVAL, 2), *picture(mark.picture, 34)
    return picture(mark.picture, 28 if mark.picture.startswith("forest/dice/") else 62)


def _sheets(view: View) -> Iterator[Sheet]:
    dice = Exhibit(None if view.phase in ROLLED else names.icon("roll"), anchor=("stump",))
    wish = [Exhibit(names.treasure_picture(view.wanted), text=_wish(view), anchor=("tiles",))] if view.wanted else []
    yield Sheet("hand", wish)
    yield Sheet("shelf", [dice])
    seen = [
        Exhibit(
            names.treasure_picture(it),
            names.treasure_name(it),
            names.tree_name(view.board, tree),
            lit=it == view.wanted,
        )
        for tree, it in enumerate(view.shown)
        if it and view.phase in PRIVATE
    ]
    if seen:
        found = Exhibit(names.king_picture("yes"), tr("You found it!"), tr("Now go to the key at the castle."))
        cheer = [found] if view.wanted in view.shown else []
        yield Sheet("secret", [*seen, *cheer], tr("Hold to see"))


def _wish(view: View) -> str:
    return tr("The king asks for: $treasure.", treasure=names.treasure_name(view.wanted)) if view.wanted else ""


def _explain(model: ForestModel, anchor: Anchor) -> str:
    """Never with a tree's treasure, since explanations are read aloud."""
    view, players = model.view, model.players
    match anchor:
        case "space", space:
            return names.space_explanation(view.board, space)
        case "tree" | "hollow", tree:
            seen = tr("Seen by: $names", names=listed(players[seat].name for seat in view.looked[tree]))
            unseen = tr("Nobody has looked under it yet.")
            return f"{names.tree_name(view.board, tree)}\n{seen if view.looked[tree] else unseen}"
        case "mover", seat:
            return f"{players[seat].name}\n{names.space_name(view.board, view.movers[seat])}"
        case ("king",):
            return tr("The king. Find the treasure on his tile, and tell him from the key.")
        case ("tiles",) if view.wanted:
            return f"{_wish(view)}\n{tr('Tiles beneath it: $count', count=len(view.face_down))}"
        case ("stump",) if view.dice:
            return tr("The dice show $one and $other.", one=view.dice[0], other=view.dice[1])
    return ""
