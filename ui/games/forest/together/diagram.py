"""The table as a diagram: the forest at dusk, under a beam with the lanterns and the treasures that the king has."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise, zip_longest
from math import atan2, ceil, degrees

from lanternwood.core.forest.board import Space, Tree
from lanternwood.core.forest.together.view import LANTERN, Phase, View
from lanternwood.core.game import Seat
from lanternwood.core.together import Ending
from lanternwood.ui.games.forest import layout, names, pieces, trees
from lanternwood.ui.games.forest.diagram import dice_tray, laid_out, spaces
from lanternwood.ui.games.forest.together import envelopes
from lanternwood.ui.games.forest.together import names as own
from lanternwood.ui.games.forest.together.names import Model
from lanternwood.ui.model import palette
from lanternwood.ui.model.diagram import FOREGROUND, Diagram, Display, Exhibit, Pose, Sheet, Sprite, picture
from lanternwood.ui.model.geometry import Rect, Vector, around
from lanternwood.ui.model.prompts import Anchor
from lanternwood.ui.model.shapes import OVAL, Art, Plate, Shapes, Text, paper, pill
from lanternwood.ui.model.together_ui import MOON
from lanternwood.ui.model.translation import tr, trn

BEAM = Rect(0, -54, 1280, 54)
STAGE = replace(layout.STAGE, area=Rect(0, BEAM.top, 1280, 590 + BEAM.height), figures=("mover", "goblin"))
PITCH, SLOT, CARRIED, GOBLIN = 44, 50, 38, 60
DARKEST = 0.5
"""The opacity of the night when the last lantern has gone out."""
IN_THE_PAWS = Vector(17, 12)


def diagram_of(model: Model, display: Display) -> Diagram:
    view, board = model.view, model.view.board
    sprites = [pieces.ground(board), night(view), pieces.king(board, "yes" if view.ending is Ending.WON else "asking")]
    sprites += [*pieces.tiles(board, view.wanted, view.tiles_left), *_dice(view, display), *spaces(board, display)]
    if view.familiar:
        sprites.append(Sprite(("familiar",), _token(names.icon("look")), Pose(44, -44, 4), ("tiles",)))
    for tree in board.tree_numbers:
        sprites += _tree(model, tree)
    if not view.ending:
        sprites += [*footprints(view), goblin(view), _countdown(view)]
    for seat, player in enumerate(model.players):
        sprites.append(pieces.mover(seat, player.colour, mover_pose(view, seat), active=view.asked == seat))
        if treasure := view.carried[seat]:
            sprites.append(
                Sprite(("carried", seat), trees.medallion_of(CARRIED, treasure), Pose(*IN_THE_PAWS), ("mover", seat))
            )
    sprites += laid_out(display)
    focus = [layout.centre_of(board, view.movers[view.mover]), *(layout.tree_centre(board, it) for it in view.open)]
    if display.handheld:
        return Diagram(sprites, partial(_explain, model), focus, [*_sheets(view)])
    return Diagram([*sprites, *_beam(view)], partial(_explain, model), focus)


def lanterns(turns: int) -> int:
    return ceil(turns / LANTERN)


def night(view: View) -> Sprite:
    dark = DARKEST * (1 - lanterns(view.light) / lanterns(view.options.light)) * (view.ending is not Ending.WON)
    sky = Plate(around(1400, 790), "#100c3a", radius=0)
    return Sprite(("night",), (sky,), pieces.ground(view.board).pose._replace(depth=-0.5, opacity=dark))


def stance_of(view: View, tree: Tree) -> trees.Stance:
    if view.open == (tree,):
        return trees.LIFTED
    return trees.ASIDE if view.shown[tree] and (tree in view.open or view.ending) else trees.STANDING


def _tree(model: Model, tree: Tree) -> Iterator[Sprite]:
    view = model.view
    if tree in view.emptied:
        stump = Art(around(56, 35, at=(0, 16)), "forest/stump")
        yield Sprite(("site", tree), (), Pose(*view.board.trees[tree].at, 1))
        yield Sprite(("tree", tree), (stump,), parent=("site", tree), outline=Plate(stump.box))
        return
    noted, lifters = view.shown[tree], tuple(model.players[seat].colour for each, seat in view.lifted if each == tree)
    marks = trees.notes(noted, noted == view.wanted, lifters)
    yield from trees.tree_sprites(view.board, tree, stance_of(view, tree), noted, marks)


def _place(view: View, space: Space, who: Seat | None) -> Vector:
    """Of the feet of a seat or else of the goblin, shoulder to shoulder with whoever shares the space."""
    company: list[Seat | None] = [seat for seat in view.seats if view.movers[seat] == space]
    company += [None] * (view.goblin[0] == space)
    across = company.index(who) - (len(company) - 1) / 2
    return layout.centre_of(view.board, space).moved(across * min(34, 90 / len(company)), 0)


def mover_pose(view: View, seat: Seat) -> Pose:
    x, y = _place(view, view.movers[seat], seat)
    return Pose(x, y - layout.FEET, layout.ON_THE_MOVE - 1 if view.mover == seat else layout.STANDING + y)


def goblin(view: View) -> Sprite:
    x, y = _place(view, view.goblin[0], None)
    return Sprite(
        ("goblin",),
        picture(own.goblin_picture(view), GOBLIN),
        Pose(x, y - layout.FEET - 2, layout.STANDING + y),
        outline=pieces.FIGURE,
    )


def _countdown(view: View) -> Sprite:
    """In how many turns he reaches his lantern."""
    turns = view.goblin_arrives_in
    badge = pill(around(26), str(turns), palette.BERRY if turns == 1 else palette.KHAOS)
    return Sprite(("countdown",), badge, Pose(22, 16, opacity=float(turns > 0)), ("goblin",))


def footprints(view: View) -> Iterator[Sprite]:
    """Those of his next walk are the largest."""
    places = [layout.centre_of(view.board, space) for space in view.goblin]
    for step, (last, here) in enumerate(pairwise(places), 1):
        pose = Pose(
            *here, 2.5, 1 if step <= view.goblin_steps else 0.66, degrees(atan2(here.x - last.x, last.y - here.y))
        )
        yield Sprite(("footprint", step), picture(own.FOOTPRINTS, 38), pose)
    if len(places) > 1:
        at = places[-1].moved(0, -34)
        pose = Pose(*at.moved(*layout.into_sight(at, 54)), 5)
        yield Sprite(("goal",), picture(own.LIT, 54), pose, outline=Plate(around(40), radius=OVAL))


def _token(name: str) -> Shapes:
    return Plate(around(42), palette.CREAM, palette.INK, OVAL, 2), *picture(name, 34)


def _dice(view: View, display: Display) -> Iterator[Sprite]:
    yield from dice_tray(view.board, display)
    faces = (5, 2)[: view.dice_to_roll] if view.phase is Phase.ROLL else view.dice
    for place, face in enumerate(faces if view.phase is Phase.WALK or not display.handheld else ()):
        yield Sprite(("die", place), pieces.die(face), Pose(layout.DICE[place], 0, 1), ("dice",))


def _beam(view: View) -> Iterator[Sprite]:
    wood = paper(BEAM.inset(-600, -40, -600, 2), "#2a2440", "#6d5f8f", 0)
    yield Sprite(("beam",), wood + picture(MOON, 44, (30, BEAM.centre.y)), Pose(depth=1), FOREGROUND)
    count, charms = lanterns(view.options.light), view.options.charms
    pitch = min(PITCH, (660 - SLOT * len(charms)) / count)
    yield Sprite(
        ("lanterns",), (), Pose(60, BEAM.centre.y, 2), FOREGROUND, Plate(Rect(0, -24, pitch * count + 140, 48))
    )
    for index in range(count):
        lantern = picture(own.LIT if index < lanterns(view.light) else own.OUT, 48)
        yield Sprite(("lantern", index), lantern, Pose(pitch * (index + 0.5)), ("lanterns",))
    left, colour = trn("1 turn", "$count turns", view.light), palette.GLOW if view.light > LANTERN else "#ff9d9d"
    turns = Text(Rect(-20, -20, 140, 40), left, 28, colour, "left")
    yield Sprite(("turns_left",), (turns,), Pose(pitch * count + 26), ("lanterns",))
    width = SLOT * view.options.treasures
    for index, charm in enumerate(charms):
        x = BEAM.right - 20 - width - SLOT * (len(charms) - index + 0.5)
        pose = Pose(x, BEAM.centre.y, 2, opacity=1 if charm in view.ready else 0.3)
        yield Sprite(("charm", index), picture(envelopes.charm_picture(charm), 46), pose, FOREGROUND, Plate(around(46)))
    shelf = Plate(Rect(-SLOT, -24, width + SLOT, 48))
    king = picture(names.king_picture("yes"), 50, (-SLOT / 2, 0))
    yield Sprite(("delivered",), king, Pose(BEAM.right - 10 - width, BEAM.centre.y, 2), FOREGROUND, shelf)
    for index, treasure in zip_longest(range(view.options.treasures), view.brought):
        empty = Plate(around(40), None, palette.PATH, OVAL, 2, dotted=True)
        shapes = trees.medallion_of(SLOT - 2, treasure) if treasure else (empty,)
        yield Sprite(("delivered", index), shapes, Pose(SLOT * (index + 0.5)), ("delivered",))


def _sheets(view: View) -> Iterator[Sheet]:
    clue = tr("Seen before!") if view.familiar else tr("Not found yet")
    wish = [Exhibit(names.treasure_picture(view.wanted), verdict=clue, anchor=("tiles",))] if view.wanted else []
    yield Sheet("hand", wish)
    king = f"{view.treasures_delivered}/{view.options.treasures}"
    shelf = [
        Exhibit(names.king_picture("yes"), number=king, anchor=("delivered",)),
        Exhibit(own.LIT, number=str(view.light), anchor=("lanterns",), lit=view.light <= LANTERN),
        Exhibit(None if view.phase is Phase.WALK else names.icon("roll"), anchor=("stump",)),
    ]
    yield Sheet("shelf", shelf)


def _explain(model: Model, anchor: Anchor) -> str:
    view, board = model.view, model.view.board
    match anchor:
        case "space", space:
            return _about_space(view, space)
        case "tree" | "hollow", tree:
            return f"{names.tree_name(board, tree)}\n{_about_tree(model, tree)}"
        case "mover", seat:
            treasure = view.carried[seat]
            load = [tr("Carries: $treasure", treasure=names.treasure_name(treasure))] if treasure else []
            return "\n".join(
                [
                    model.players[seat].name,
                    *envelopes.power_of(view, seat),
                    *load,
                    names.space_name(board, view.movers[seat]),
                ]
            )
        case "charm", index:
            return envelopes.about_charm(view.options.charms[index])
        case ("goblin",) | ("goal",) | ("countdown",):
            return own.about_goblin(view)
        case ("king",) | ("tiles",):
            return own.about_wish(view)
        case ("lanterns",):
            return f"{own.light_left(view.light)} {tr('A lantern burns for $count turns.', count=LANTERN)}"
        case ("delivered",):
            return own.treasures_brought(view)
        case ("stump",):
            return tr("Two dice with empty paws or after a relay, and one with a treasure.")
    return ""


def _about_space(view: View, space: Space) -> str:
    if space == view.board.key:
        return tr("The key. Stop here with a treasure, and the king has it.")
    lines = [names.space_name(view.board, space)]
    if space in view.goblin[1:]:
        lines.append(tr("The goblin will come this way."))
    return "\n".join([*lines, tr("Steps to the key: $steps", steps=view.board.distances(view.board.key)[space])])


def _about_tree(model: Model, tree: Tree) -> str:
    view = model.view
    if tree in view.emptied:
        return tr("Its treasure has been taken.")
    if treasure := view.shown[tree]:
        return names.treasure_name(treasure)
    lifter = dict(view.lifted).get(tree)
    return (
        tr("Nobody has looked under it yet.")
        if lifter is None
        else tr("Seen by: $names", names=model.players[lifter].name)
    )
