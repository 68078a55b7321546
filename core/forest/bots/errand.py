"""How `easy` and `normal` choose a move: every way to use the dice is weighed in turns saved."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from lanternwood.core.forest import moves
from lanternwood.core.forest.actions import ForestAction, Jump, Shuffle, Walk
from lanternwood.core.forest.board import Space, Tree
from lanternwood.core.forest.bots.routes import trees_near, turns_to_key
from lanternwood.core.forest.view import View

LOOK = 4.0
"""The worth of a look while searching: more than any walk to the next tree, or a mover would hover beside this one."""


class Errand(Struct, frozen=True):
    """What a seat is after. Every worth is in turns."""

    to_castle: bool
    looks: Mapping[Tree, float]
    """The worth of a look under each tree of interest."""
    captures: Mapping[Space, float] = {}
    """The worth of landing on each rival."""
    shuffle: float = -1.0
    """The worth of shuffling the tiles."""


def weigh(view: View, choices: Sequence[ForestAction], errand: Errand) -> dict[ForestAction, float]:
    """Each choice of a move, a first leg counting as much as the best second leg that it allows."""
    barred = moves.barred_spaces(view.options, view.movers, view.turn)

    def weight(choice: ForestAction) -> float:
        if isinstance(choice, Walk) and (rest := moves.without(view.unused, choice.die)):
            return max(
                _worth(view, errand, (choice.to, leg.to))
                for leg in moves.second_legs(view.board, choice.to, rest[0], barred)
            )
        if isinstance(choice, Walk | Jump):
            return _worth(view, errand, (choice.to,))
        return _worth(view, errand, ()) + (errand.shuffle if isinstance(choice, Shuffle) else 0.0)

    return {choice: weight(choice) for choice in choices}


def _worth(view: View, errand: Errand, stops: tuple[Space, ...]) -> float:
    """What a move gains at its stops, less the turns that the errand takes from where it ends."""
    gained, left = 0.0, set(errand.looks)
    for stop in dict.fromkeys(stops):
        gained += errand.captures.get(stop, 0.0)
        if (tree := view.board.blue_spaces.get(stop)) is not None and tree in left:
            gained += errand.looks[tree]
            left.remove(tree)
    end = stops[-1] if stops else view.movers[view.turn]
    ahead = _turns_ahead(view, errand, end, left)
    if errand.to_castle and not stops:
        ahead = max(ahead, 1.0)  # F13: a mover that stays on the key guesses only in its next turn
    return gained - ahead


def _turns_ahead(view: View, errand: Errand, space: Space, trees: set[Tree]) -> float:
    if errand.to_castle:
        return turns_to_key(view.board, view.movement_of(view.turn), view.options.magic)[space]
    near = [turns for turns, tree in trees_near(view.board, space) if tree in trees][:2]
    if not near:
        return 0.0
    nearest = near[0] or 0.5  # the tree underfoot takes a walk away and back
    return 0.7 * nearest + 0.15 * near[-1]  # and better still with a second tree close by
