"""What the coach says in the guided game, one thing at a time."""

from collections.abc import Callable, Sequence

from lanternwood.core.forest.actions import ForestAction, Walk
from lanternwood.core.forest.board import blue_spaces, board, distances
from lanternwood.core.forest.view import Phase, View
from lanternwood.ui.games.forest.names import icon
from lanternwood.ui.model.presentation import Lesson
from lanternwood.ui.model.translation import tr
from lanternwood.ui.model.view_model import ViewModel

LEARNER = 0


def lessons() -> Sequence[Lesson[View, ForestAction]]:
    return [
        Lesson(
            tr("The king's wish"),
            tr(
                "Each of the 13 fir trees hides a treasure. The tile on the castle shows the one that the king wants. "
                "Find it first! Roll the dice to set off."
            ),
            _in(Phase.ROLL),
            icon("roll"),
        ),
        Lesson(
            tr("One die at a time"),
            tr(
                "With the first die you may stop early: choose any glowing space. "
                "Head into the forest, towards a blue one."
            ),
            _in(Phase.FIRST_LEG),
            icon("walk"),
        ),
        Lesson(
            tr("Now the other die"),
            tr("This time you walk exactly as far as the die shows. You may set off in any direction."),
            _in(Phase.SECOND_LEG),
            icon("walk"),
        ),
        Lesson(
            tr("A blue space is in reach"),
            tr("Stop on a blue space, and you may look under the tree beside it. Walking past is not enough."),
            lambda model: any(isinstance(walk, Walk) and walk.to in blue_spaces() for walk in model.choices),
            "forest/spaces/blue",
        ),
        Lesson(
            tr("Only you can see this"),
            tr(
                "Remember the treasure, and what stands next to its tree. Today your notebook marks it for you. "
                "In a classic game you must keep it in your head!"
            ),
            _in(Phase.LOOK),
            icon("look"),
        ),
        Lesson(
            tr("Not this one"),
            tr("The king wants something else, so try the next tree. If you are unsure where to go, ask for a hint."),
            lambda model: _in(Phase.ROLL)(model) and any(model.view.notebook) and not _found(model.view),
            "forest/tree",
        ),
        Lesson(
            tr("You found it!"),
            tr("That is the king's wish. Now hurry over a bridge to the castle, and on to the key at its door."),
            lambda model: model.asked == LEARNER and _found(model.view),
            icon("gate"),
        ),
        Lesson(
            tr("Land on the key"),
            tr(
                "Your second die must end exactly on the key. "
                "Use the first die to stop just as many steps away as the other one shows."
            ),
            lambda model: _in(Phase.FIRST_LEG)(model) and _near_key(model.view),
            icon("key"),
        ),
        Lesson(
            tr("Tell the king"),
            tr("Choose the tree that hides his wish. If you are right, the tile is yours. Today, one tile wins!"),
            _in(Phase.GUESS),
            icon("guess"),
        ),
        Lesson(
            tr("The wrong tree"),
            tr("You may see what it hides, but then you go back to the star. It happens to everyone!"),
            _in(Phase.WRONG_GUESS),
            icon("home"),
        ),
    ]


def _in(phase: Phase) -> Callable[[ViewModel[View, ForestAction]], bool]:
    return lambda model: model.asked == LEARNER and model.view.phase is phase


def _found(view: View) -> bool:
    return view.wanted is not None and view.wanted in view.notebook


def _near_key(view: View) -> bool:
    return _found(view) and distances(board().key)[view.movers[LEARNER]] <= sum(view.dice)
