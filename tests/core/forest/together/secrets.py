"""The kit for the leak test. Nobody knows what a tree hides until it is lifted, nor the wishes to come (N1, N5)."""

from msgspec.structs import replace

from lanternwood.core.forest.actions import Roll
from lanternwood.core.forest.together.actions import Use
from lanternwood.core.forest.together.view import Charm


def twin(state, viewer, chance):
    if state.ending:
        return state
    hidden = [tree for tree in state.board.tree_numbers if tree not in (*dict(state.lifted), *state.emptied)]
    dealt = dict(zip(hidden, chance.shuffled(state.trees[tree] for tree in hidden), strict=True))
    trees = tuple(dealt.get(tree, treasure) for tree, treasure in enumerate(state.trees))
    unwished = (
        treasure for tree, treasure in enumerate(trees) if tree not in state.emptied and treasure != state.wanted
    )
    return replace(state, trees=trees, tiles=chance.shuffled(unwished)[: len(state.tiles)])


def shows_nothing(state, twin, action, viewer):
    if isinstance(action, Use):
        return action.charm is Charm.BOOTS
    return action == Roll() or action.to not in state.board.blue_spaces
