"""Why a hint suggests what it does. A reason is read aloud to the room, so nothing here reads `shown` or `notebook`."""

from typing import NamedTuple

from lanternwood.core.forest.actions import EndTurn, ForestAction, Jump, Walk
from lanternwood.core.forest.board import Space
from lanternwood.core.forest.previews.routes import sent_home_at
from lanternwood.core.forest.view import Phase, View
from lanternwood.core.problems import phrase


class Reason(NamedTuple):
    """Two whole texts, because a phrase is translated as one."""

    plain: str
    sending_home: str


ROLL = phrase("Roll the dice to see how far you can go.")
BLOCKED = phrase("Every way on foot is blocked. Wait for your next turn.")
SHUFFLE = phrase("Shuffle the tiles, and the king may ask for something else.")
BY_NOTEBOOK = Reason(
    phrase("Try this move. Search until your notebook shows the king's treasure, then go to the key."),
    phrase("Going by your notebook, this is a good move. It sends someone home."),
)
NEW_TREE = Reason(
    phrase("This way stops at a tree that you have not looked under yet. Go and see what it hides!"),
    phrase("This way stops at a tree that you have not looked under yet. It also sends someone home."),
)
TOWARDS_TREE = Reason(
    phrase("This is the best way towards a new tree. If you know where the king's treasure is, go to the castle!"),
    phrase("This is the best way towards a new tree. It also sends someone home."),
)
ONTO_KEY = Reason(
    phrase("Step on the key, and you may tell the king where his treasure is."),
    phrase("Step on the key, and you may tell the king where his treasure is. This move also sends someone home."),
)
TOWARDS_KEY = Reason(
    phrase("This is the best way to the key, where you can name a tree."),
    phrase("This is the best way to the key, where you can name a tree. It also sends someone home."),
)
FLY_TO_TREE = Reason(
    phrase("Use your magic to fly to a tree that you have not looked under yet."),
    phrase("Use your magic to fly to a tree that you have not looked under yet. It also sends someone home."),
)
FLY_TO_GATE = Reason(
    phrase("Use your magic to fly to the castle gate."),
    phrase("Use your magic to fly to the castle gate. It also sends someone home."),
)
FLY_ON = Reason(
    phrase("Use your magic to fly here, and go on from there in your next turn."),
    phrase("Use your magic to fly here, and go on from there in your next turn. It also sends someone home."),
)


def for_putting_back(view: View) -> str:
    if view.phase is Phase.REMINDER:
        return phrase("Take a good look at each treasure, then put the trees back.")
    if view.phase is Phase.WRONG_GUESS:
        return phrase("This was the wrong tree. Put it back, and set off again from the star.")
    return phrase("Does the king's tile show the same treasure? Keep the answer to yourself, and put the tree back.")


def for_guessing(view: View) -> str:
    if view.options.notebooks[view.turn]:
        return phrase("Going by your notebook, no tree is a better guess than this one.")
    return phrase("If you remember the right tree, name it. If not, try your luck with this one.")


def for_moving(view: View, move: tuple[ForestAction, ...], to_castle: bool) -> str:
    stops = [action.to for action in move if isinstance(action, Walk | Jump)]
    if notebook_decides(view):
        reason = BY_NOTEBOOK
    elif not stops:
        return BLOCKED if isinstance(move[0], EndTurn) else SHUFFLE
    elif isinstance(move[0], Jump):
        reason = _for_flying(view, stops[0])
    else:
        reason = _for_walking(view, stops, to_castle)
    return reason.sending_home if any(sent_home_at(view, stop) for stop in stops) else reason.plain


def notebook_decides(view: View) -> bool:
    """Then to say where the move is heading would tell the room whether the seat has found the king's treasure."""
    return view.options.notebooks[view.turn] and any(view.turn in lookers for lookers in view.looked)


def _for_flying(view: View, to: Space) -> Reason:
    if to == view.board.gate:
        return FLY_TO_GATE
    return FLY_TO_TREE if _has_new_tree(view, to) else FLY_ON


def _for_walking(view: View, stops: list[Space], to_castle: bool) -> Reason:
    if stops[-1] == view.board.key:
        return ONTO_KEY
    if to_castle:
        return TOWARDS_KEY
    return NEW_TREE if any(_has_new_tree(view, stop) for stop in stops) else TOWARDS_TREE


def _has_new_tree(view: View, space: Space) -> bool:
    return space in view.board.blue_spaces and view.turn not in view.looked[view.board.blue_spaces[space]]
