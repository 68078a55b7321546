"""The whole truth about a game, and what of it is seen."""

from typing import Any

from msgspec.structs import astuple, replace

from lanternwood.core.chance import Chance
from lanternwood.core.forest.board import Treasure
from lanternwood.core.forest.together.view import Position, View


class State(Position, frozen=True):
    trees: tuple[Treasure, ...]
    """By tree, what it hides or hid."""
    tiles: tuple[Treasure, ...]
    """The wishes to come."""


def _public(position: Position) -> dict[str, Any]:
    return dict(zip(Position.__struct_fields__, astuple(position), strict=False))


def view(state: State, _viewer: object = None) -> View:
    if state.ending:
        return open_view(state)
    seen = {tree: state.trees[tree] for tree, _ in state.lifted}
    shown = tuple(
        [seen.get(tree) if state.options.notebook or tree in state.open else None for tree in state.board.tree_numbers]
    )
    return View(**_public(state), shown=shown, familiar=state.wanted in seen.values(), tiles_left=len(state.tiles))


def open_view(state: State) -> View:
    shown = tuple(None if tree in state.emptied else treasure for tree, treasure in enumerate(state.trees))
    return replace(view(replace(state, ending=None)), shown=shown, ending=state.ending)


def imagine(seen: View, chance: Chance) -> State:
    """What is under a covered tree is made up anew, even if it has been lifted before."""
    taken = [*filter(None, seen.carried), *(treasure for own in seen.delivered for treasure in own)]
    trees = dict(zip(seen.emptied, taken, strict=True)) | {tree: it for tree, it in enumerate(seen.shown) if it}
    lifted = dict(seen.lifted)
    if seen.wanted and seen.wanted not in trees.values():
        covered = (tree for tree in seen.board.tree_numbers if tree not in trees)
        trees[chance.pick([tree for tree in covered if (tree in lifted) == seen.familiar])] = seen.wanted
    rest = iter(chance.shuffled(treasure for treasure in seen.board.treasures if treasure not in trees.values()))
    hidden = tuple(trees.get(tree) or next(rest) for tree in seen.board.tree_numbers)
    tiles = chance.shuffled(treasure for treasure in seen.board.treasures if treasure not in (*taken, seen.wanted))
    return State(**_public(seen), trees=hidden, tiles=tiles[: seen.tiles_left])
