"""What the coach says in the guided game, one thing at a time, and only of the rules that are being played."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from lanternwood.core.forest.actions import ForestAction, Jump, Walk
from lanternwood.core.forest.board import Board, Space
from lanternwood.core.forest.previews.guided_setup import LEARNER
from lanternwood.core.forest.previews.routes import routes, sent_home_at
from lanternwood.core.forest.view import Movement, Phase, View
from lanternwood.ui.games.forest.names import icon, king_picture
from lanternwood.ui.model.game_ui import Lesson
from lanternwood.ui.model.prompts import Anchor
from lanternwood.ui.model.translation import tr
from lanternwood.ui.model.view_model import ViewModel

Model: TypeAlias = ViewModel[View, ForestAction]


def lessons(board: Board) -> Sequence[Lesson[View, ForestAction]]:
    return [*_on_setting_off(board), *_on_moving(), *_on_finding(board)]


def _on_setting_off(board: Board) -> list[Lesson[View, ForestAction]]:
    return [
        Lesson(
            tr("The king's wish"),
            tr(
                "Each of the $count fir trees hides a treasure. The king wants the one on his tile. Find it, and be "
                "the first to tell him where it is!",
                count=len(board.trees),
            ),
            lambda model: model.asked == LEARNER,
            king_picture("asking"),
            lambda _: [("tiles",)],
        ),
        Lesson(
            tr("Magic"),
            tr(
                "Two dice the same are magic! Instead of walking, you may fly to a tree or to the castle gate, or "
                "shuffle the king's tiles."
            ),
            lambda model: _has_magic(model) or (model.view.options.magic and _has_set_off(model)),
            icon("magic"),
            lambda _: [("stump",)],
        ),
        Lesson(
            tr("Sending home"),
            tr(
                "Stop on another animal, and it goes back to the star. "
                "The others can do that to you too, unless you have a safe space."
            ),
            lambda model: bool(_victims(model)) or (model.view.options.sending_home and _has_set_off(model)),
            icon("home"),
            lambda model: _victims(model) or [("mover", LEARNER + 1)],
        ),
    ]


def _on_moving() -> list[Lesson[View, ForestAction]]:
    return [
        Lesson(
            tr("One easy move"),
            tr("Add the dice, and walk up to that many steps. Choose any glowing space."),
            _moving(Movement.TOTAL),
            icon("simple_move"),
            lambda _: [("mover", LEARNER)],
        ),
        Lesson(
            tr("Two dice, two stops"),
            tr(
                "You walk with one die, stop, and then walk exactly the other. Just choose a glowing space. Point at "
                "it first to see the way."
            ),
            _moving(Movement.PRINTED, Movement.EXACT),
            icon("walk"),
            lambda _: [("mover", LEARNER)],
        ),
        Lesson(
            tr("A blue space is in reach"),
            tr("Stop on a blue space, and you may look under the tree beside it. Choose the tree to go there."),
            lambda model: bool(_trees_in_reach(model)),
            "forest/spaces/blue",
            lambda model: _trees_in_reach(model)[:1],
        ),
    ]


def _on_finding(board: Board) -> list[Lesson[View, ForestAction]]:
    return [
        Lesson(
            tr("Only you can see this"),
            tr(
                "Remember the treasure, and what stands next to its tree. Today your notebook marks it for you. "
                "Without one, you must keep it in your head!"
            ),
            _in(Phase.LOOK),
            icon("look"),
            lambda model: [("hollow", model.view.lifted or 0)],
        ),
        Lesson(
            tr("Not this one"),
            tr("The king wants something else, so try the next tree. If you are unsure where to go, ask for a hint."),
            lambda model: _in(Phase.ROLL)(model) and any(model.view.notebook) and not _found(model.view),
            "forest/tree",
            lambda _: [("tiles",)],
        ),
        Lesson(
            tr("You found it!"),
            tr("That is the king's wish. Now hurry over a bridge to the castle, and on to the key at its door."),
            lambda model: model.asked == LEARNER and _found(model.view),
            king_picture("yes"),
            lambda _: [("space", board.key)],
        ),
        Lesson(
            tr("Land on the key"),
            tr("Your move must end on the key. When it glows, choose it. Until then, stay close."),
            lambda model: _in(Phase.FIRST_LEG)(model) and _near_key(model.view),
            icon("key"),
            lambda _: [("space", board.key)],
        ),
        Lesson(
            tr("Tell the king"),
            tr("Choose the tree that hides his wish. If you are right, the tile is yours. Today, one tile wins!"),
            _in(Phase.GUESS),
            icon("guess"),
            lambda model: [
                ("tree", model.view.notebook.index(model.view.wanted)) if _found(model.view) else ("tiles",)
            ],
        ),
        Lesson(
            tr("The wrong tree"),
            tr("You may see what it hides, but then you go back to the star. It happens to everyone!"),
            _in(Phase.WRONG_GUESS),
            icon("home"),
            lambda model: [("hollow", model.view.lifted or 0)],
        ),
    ]


def _in(phase: Phase) -> Callable[[Model], bool]:
    return lambda model: model.asked == LEARNER and model.view.phase is phase


def _moving(*movements: Movement) -> Callable[[Model], bool]:
    return lambda model: _in(Phase.FIRST_LEG)(model) and model.view.movement_of(LEARNER) in movements


def _has_magic(model: Model) -> bool:
    return model.asked == LEARNER and any(isinstance(it, Jump) for it in model.choices)


def _has_set_off(model: Model) -> bool:
    """The time for what a learner has missed by moving before the coach had finished."""
    return _in(Phase.ROLL)(model) and any(model.view.notebook)


def _stops(model: Model) -> list[Space]:
    """Wherever the learner can stop on foot, the nearest first."""
    if model.asked != LEARNER:
        return []
    stops = {*routes(model.view, model.choices), *(it.to for it in model.choices if isinstance(it, Walk))}
    return sorted(stops, key=model.view.board.distances(model.view.movers[LEARNER]).__getitem__)


def _victims(model: Model) -> list[Anchor]:
    return [("space", space) for space in _stops(model) if sent_home_at(model.view, space)]


def _trees_in_reach(model: Model) -> list[Anchor]:
    board = model.view.board
    return [("tree", board.blue_spaces[space]) for space in _stops(model) if space in board.blue_spaces]


def _found(view: View) -> bool:
    return view.wanted is not None and view.wanted in view.notebook


def _near_key(view: View) -> bool:
    return _found(view) and view.board.distances(view.board.key)[view.movers[LEARNER]] <= sum(view.dice)
