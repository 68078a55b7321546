"""Choosing a move: every way to use the dice is weighed in turns saved."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from lanternwood.core.forest import moves
from lanternwood.core.forest.actions import ForestAction, Jump, Shuffle, Walk
from lanternwood.core.forest.board import Space, Tree, blue_spaces
from lanternwood.core.forest.bots.routes import trees_near, turns_to_key
from lanternwood.core.forest.view import View


class Errand(Struct, frozen=True):
    """What a seat is after. Every figure is in turns."""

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
    to_key = turns_to_key(view.options.movement, view.options.magic)

    def worth(*stops: Space, end: Space) -> float:
        gained, looked = 0.0, []
        for stop in dict.fromkeys(stops):
            gained += errand.captures.get(stop, 0.0)
            if (tree := blue_spaces().get(stop)) is not None and tree in errand.looks:
                gained += errand.looks[tree]
                looked.append(tree)
        if errand.to_castle:
            return gained - (to_key[end] if stops else max(to_key[end], 1.0))  # F13: staying on the key takes a turn
        return gained + _prospect(end, errand.looks, looked)

    def weight(choice: ForestAction) -> float:
        if isinstance(choice, Walk) and (rest := moves.without(view.unused, choice.die)):
            return max(worth(choice.to, leg.to, end=leg.to) for leg in moves.second_legs(choice.to, rest[0], barred))
        if isinstance(choice, Walk | Jump):
            return worth(choice.to, end=choice.to)
        return worth(end=view.movers[view.turn]) + (errand.shuffle if isinstance(choice, Shuffle) else 0.0)

    return {choice: weight(choice) for choice in choices}


def best_move(view: View, choices: Sequence[ForestAction], errand: Errand) -> ForestAction:
    weights = weigh(view, choices, errand)
    return max(weights, key=weights.__getitem__)


def _prospect(space: Space, looks: Mapping[Tree, float], looked: list[Tree]) -> float:
    """How well a mover is placed for its next look: the nearer the better, and better still with a second nearby."""
    ahead = [turns for turns, tree in trees_near(space) if tree in looks and tree not in looked]
    if not ahead:
        return 0.0
    nearest = ahead[0] or 0.5  # the tree underfoot takes a walk away and back
    return -0.7 * nearest - 0.15 * ahead[:2][-1]
