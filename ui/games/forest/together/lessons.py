"""What the coach says in the guided game and the story: the five sentences of the rules, each when it first matters."""

from collections.abc import Sequence

from lanternwood.core.forest.together.actions import NightfallAction
from lanternwood.core.forest.together.view import Phase, View
from lanternwood.ui.games.forest.names import icon, king_picture
from lanternwood.ui.games.forest.together import names
from lanternwood.ui.games.forest.together.names import Model
from lanternwood.ui.model.game_ui import Lesson
from lanternwood.ui.model.prompts import Anchor
from lanternwood.ui.model.translation import tr


def lessons() -> Sequence[Lesson[View, NightfallAction]]:
    return [
        Lesson(
            tr("Before the last lantern goes out"),
            tr("Together, bring the king every treasure that he wishes for before the last lantern goes out."),
            lambda model: bool(model.choices),
            king_picture("asking"),
            lambda _: [("tiles",)],
        ),
        Lesson(
            tr("Look under the trees"),
            tr("Roll and walk to a tree to see what it hides, and pick it up if it is the king's wish."),
            lambda model: bool(model.choices) and model.view.phase is Phase.WALK,
            icon("look"),
            _nearest_new_tree,
        ),
        Lesson(
            tr("Pass it on"),
            tr("A treasure must go to the key. With it you roll one die, but a friend who meets you runs on with two."),
            lambda model: any(model.view.carried),
            names.RELAY,
            lambda model: [("mover", seat) for seat in model.view.seats if model.view.carried[seat]],
        ),
        Lesson(
            tr("Catch the goblin"),
            tr("Stop on the goblin to catch him. His number counts the turns until he blows out a lantern."),
            lambda model: bool(model.choices) and model.view.goblin_arrives_in <= 4,
            names.GOBLIN,
            lambda _: [("goblin",)],
        ),
        Lesson(
            tr("Fly!"),
            tr("Each catch, and each treasure that reaches the key, lets one of you fly to any tree."),
            lambda model: model.view.phase is Phase.FLY,
            icon("magic"),
        ),
    ]


def _nearest_new_tree(model: Model) -> list[Anchor]:
    view, board = model.view, model.view.board
    steps = board.distances(view.movers[view.mover])
    return [("tree", tree) for tree in sorted(view.new_trees, key=lambda tree: steps[board.trees[tree].space])[:1]]
