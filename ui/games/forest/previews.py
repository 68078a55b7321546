"""What a move would do, laid on the board and put into words before it is made."""

from collections.abc import Sequence

from lanternwood.core.forest.actions import Walk
from lanternwood.core.forest.board import Board, Path, Space
from lanternwood.core.forest.previews.routes import sent_home_at
from lanternwood.core.forest.view import Movement, View
from lanternwood.ui.games.forest.layout import centre_of, tree_centre
from lanternwood.ui.games.forest.names import ForestModel, called, die_picture, icon, tree_place
from lanternwood.ui.model.prompts import Mark, Preview
from lanternwood.ui.model.translation import tr


def of_walk(view: View, legs: Sequence[Walk]) -> Preview:
    """Each step has its number, as a child would count it out, and each leg ends under the die that it uses."""
    paths = _paths(view, legs)
    counted = {space: number for path in paths for number, space in enumerate(path[1:], 1)}
    marks = [Mark(centre_of(view.board, space), text=str(number)) for space, number in counted.items()]
    for leg in legs:
        if view.movement_of(view.turn) is not Movement.TOTAL:
            marks.append(Mark(centre_of(view.board, leg.to).moved(-24, -24), die_picture(leg.die)))
        marks += marks_on_landing(view, leg.to)
    spaces = [paths[0][0], *(space for path in paths for space in path[1:])]
    return Preview([centre_of(view.board, space) for space in spaces], marks)


def of_flight(view: View, to: Space) -> Preview:
    return Preview(marks=[Mark(centre_of(view.board, to).moved(-24, -24), icon("magic")), *marks_on_landing(view, to)])


def marks_on_landing(view: View, space: Space) -> list[Mark]:
    marks = [Mark(centre_of(view.board, space).moved(26, -26), icon("home")) for _ in sent_home_at(view, space)]
    if space in view.board.blue_spaces:
        marks.append(Mark(tree_centre(view.board, view.board.blue_spaces[space]).moved(0, -8), icon("look")))
    return marks


def hand_at_key(board: Board) -> Mark:
    return Mark(centre_of(board, board.key).moved(-4, 42), "table/point")


def on_landing(model: ForestModel, stops: Sequence[Space], *, last: bool = True) -> str:
    """What happens at each stop. Unless it is the `last`, a leg follows."""
    notes = []
    board = model.view.board
    for stop in stops:
        if stop in board.blue_spaces:
            notes.append(tr("You will look under the tree $place.", place=tree_place(board, board.blue_spaces[stop])))
        sent = sent_home_at(model.view, stop)
        notes += [tr("$name goes back to the star.", name=called(model.players[seat])) for seat in sent]
    if last and stops[-1] == board.key:
        notes.append(tr("You may name a tree from here."))
    return " ".join(notes)


def _paths(view: View, legs: Sequence[Walk]) -> list[Path]:
    first = view.path_of(legs[0])
    return [first, *(view.board.leg_paths(first[-1], leg.die, True)[leg.to] for leg in legs[1:])]
