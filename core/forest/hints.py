"""A suggestion, from the present view alone: without a notebook, remembering is left to the player.

The moves that do what a reason says go before the judge of `hard`, which picks the one with the best chance to win.
"""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from lanternwood.core.forest import reasons
from lanternwood.core.forest.actions import ForestAction, Guess, Jump, PutBack, Roll, Walk
from lanternwood.core.forest.board import Board, Space, Tree
from lanternwood.core.forest.bots.belief import Belief, as_bits, believe
from lanternwood.core.forest.bots.judge import Judge
from lanternwood.core.forest.bots.memory import Memory
from lanternwood.core.forest.bots.rivals import Rivals
from lanternwood.core.forest.bots.routes import near_castle, trees_near, turns_to_key
from lanternwood.core.forest.previews.routes import Route, routes
from lanternwood.core.forest.view import Phase, View
from lanternwood.core.game import Hint

Move: TypeAlias = tuple[ForestAction, ...]
"""The legs of one of the routes that the player is offered, or something else on its own."""

DETOUR = 0.5
"""The most turns that a move may lose on the quickest, to send someone home or to keep out of reach."""


def hint(view: View, choices: Sequence[ForestAction]) -> Hint:
    if PutBack() in choices:
        return Hint(PutBack(), reasons.for_putting_back(view))
    if Guess(0) in choices:
        return Hint(_guess(view), reasons.for_guessing(view))
    if view.phase is Phase.ROLL:
        return Hint(Roll(), reasons.ROLL)
    belief = believe(view, _notes(view), Rivals()) if reasons.notebook_decides(view) else _assumed(view)
    move = _best_move(view, choices, belief)
    return Hint(move[0], reasons.for_moving(view, move, belief.found), then=move[1:])


def _notes(view: View) -> Memory:
    notes = Memory()
    notes.read(view)
    return notes


def _guess(view: View) -> Guess:
    suspects = _notes(view).suspects(view.board, view.wanted)
    return Guess(suspects[sum(6**place * die for place, die in enumerate(view.dice)) % len(suspects)])


def _assumed(view: View) -> Belief:
    """With no notebook, whoever has come near the castle or has seen every tree is taken to know, and nobody else."""
    new = [tree for tree in view.board.tree_numbers if view.turn not in view.looked[tree]]
    found = not new or (near_castle(view.board, view.movers[view.turn]) and not view.options.notebooks[view.turn])
    suspects = [tree for tree in view.board.tree_numbers if (tree in new) != found] or new
    return Belief(dict.fromkeys(suspects, 1 / len(suspects)), as_bits(new), found)


def _best_move(view: View, choices: Sequence[ForestAction], belief: Belief) -> Move:
    new = [] if belief.found else list(belief.odds)
    offered = (route for ways in routes(view, choices).values() for route in ways)
    stops: dict[Move, list[Space]] = {
        route.legs: [leg.to for leg in route.legs]
        for route in sorted(offered, key=lambda route: _fuss(view.board, route, new))
    }
    stops |= {(choice,): [choice.to] for choice in choices if isinstance(choice, Jump)}
    judge = Judge(view, belief, straight=belief.found)
    fitting = _towards_key(view, stops) if belief.found else _towards_trees(view, stops, new)
    chances = {move: judge.route(stops[move]) for move in fitting}
    chances |= {(choice,): judge.choice(choice) for choice in choices if not isinstance(choice, Walk | Jump)}
    return max(chances, key=lambda move: round(chances[move], 9))  # between equals, the earliest


def _towards_key(view: View, stops: dict[Move, list[Space]]) -> list[Move]:
    """A move onto the key saves at least a turn, so it has no equal."""
    turns = turns_to_key(view.board, view.movement_of(view.turn), view.options.magic)
    return _quick(view, stops, turns.__getitem__)


def _towards_trees(view: View, stops: dict[Move, list[Space]], new: list[Tree]) -> list[Move]:
    # A child expects to be sent to the nearest tree, not past it to two others.
    board = view.board
    steps, to_key = board.distances(view.movers[view.turn]), board.distances(board.key)
    nearest = min(new, key=lambda tree: (steps[board.trees[tree].space], to_key[board.trees[tree].space]))
    for trees in ([nearest], new):
        if looks := [
            move for move, spaces in stops.items() if any(board.blue_spaces.get(at) in trees for at in spaces)
        ]:
            return looks
    return _quick(view, stops, lambda space: next(turns for turns, tree in trees_near(board, space) if tree in new))


def _quick(view: View, stops: dict[Move, list[Space]], turns_left: Callable[[Space], float]) -> list[Move]:
    """The quickest moves, and those that are nearly as quick and still bring the mover closer."""
    left = {move: turns_left(spaces[-1]) for move, spaces in stops.items()}
    fewest, now = min(left.values(), default=0.0), turns_left(view.movers[view.turn])
    return [move for move, turns in left.items() if turns == fewest or turns < min(fewest + DETOUR, now)]


def _fuss(board: Board, route: Route, new: list[Tree]) -> tuple[int, int, bool]:
    """Nobody is sent home and no tree lifted for nothing, and a look comes now rather than with the other die."""
    return len(route.sent_home), len(route.looks), board.blue_spaces.get(route.first.to) not in new
