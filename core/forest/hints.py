"""A suggestion, from the present view alone: without a notebook, remembering is left to the player."""

from collections.abc import Sequence

from lanternwood.core.forest import reasons
from lanternwood.core.forest.actions import ForestAction, Guess, PutBack, Roll, Walk
from lanternwood.core.forest.board import TREES, Tree, blue_spaces, board, distances
from lanternwood.core.forest.bots.errand import LOOK, Errand, weigh, worth
from lanternwood.core.forest.bots.memory import Memory
from lanternwood.core.forest.bots.routes import near_castle
from lanternwood.core.forest.routes import Route, routes
from lanternwood.core.forest.view import Phase, View
from lanternwood.core.game import Hint


def hint(view: View, choices: Sequence[ForestAction]) -> Hint:
    if PutBack() in choices:
        return Hint(PutBack(), reasons.for_putting_back(view))
    if Guess(0) in choices:
        return Hint(_guess(view), reasons.for_guessing(view))
    if view.phase is Phase.ROLL:
        return Hint(Roll(), reasons.ROLL)
    errand = _errand(view)
    move = _best_move(view, choices, errand)
    return Hint(move[0], reasons.for_moving(view, move, errand.to_castle), then=move[1:])


def _noted_suspects(view: View) -> list[Tree]:
    notes = Memory()
    notes.read(view)
    return notes.suspects(view.wanted)


def _guess(view: View) -> Guess:
    suspects = _noted_suspects(view)
    return Guess(suspects[sum(6**place * die for place, die in enumerate(view.dice)) % len(suspects)])


def _errand(view: View) -> Errand:
    if view.options.notebooks[view.turn]:
        new = _noted_suspects(view)
        to_castle = len(new) == 1
    else:  # whoever has come this near to the castle, or has seen every tree, is taken to know
        new = [tree for tree in TREES if view.turn not in view.looked[tree]]
        to_castle = not new or near_castle(view.movers[view.turn])
    if to_castle:
        return Errand(True, {})
    # A child expects to be sent to the nearest tree, not past it to two others.
    steps, to_key = distances(view.movers[view.turn]), distances(board().key)
    nearest = min(new, key=lambda tree: (steps[board().trees[tree].space], to_key[board().trees[tree].space]))
    return Errand(False, dict.fromkeys(new, LOOK) | {nearest: 3 * LOOK})


def _best_move(view: View, choices: Sequence[ForestAction], errand: Errand) -> tuple[ForestAction, ...]:
    """The legs of one of the routes that the player is offered, or something else on its own."""
    offered = sorted(
        (route for ways in routes(view, choices).values() for route in ways), key=lambda route: _fuss(route, errand)
    )
    weights: dict[tuple[ForestAction, ...], float] = {
        route.legs: worth(view, errand, tuple(leg.to for leg in route.legs)) for route in offered
    }
    others = weigh(view, [choice for choice in choices if not isinstance(choice, Walk)], errand)
    weights |= {(choice,): weight for choice, weight in others.items()}
    return max(weights, key=lambda move: round(weights[move], 6))  # between equals, the earliest


def _fuss(route: Route, errand: Errand) -> tuple[int, int, bool]:
    """Nobody is sent home and no tree lifted for nothing, and a look comes now rather than with the other die."""
    return len(route.sent_home), len(route.looks), blue_spaces().get(route.first.to) not in errand.looks
