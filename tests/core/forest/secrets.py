"""The forest's kit for the leak test, written from the rules' table of who knows what, and not from the view."""

from msgspec.structs import replace

from lanternwood.core.forest.actions import Guess, Jump, PutBack, Walk
from lanternwood.core.forest.board import board
from lanternwood.core.forest.view import Phase


def twin(state, viewer, chance):
    """The same game with every tree and tile that `viewer` may not know dealt anew."""
    if state.phase is Phase.OVER:
        return state
    hidden = [tree for tree in board().tree_numbers if not _may_know(state, viewer, tree)]
    while True:
        dealt = dict(zip(hidden, chance.shuffled(state.trees[tree] for tree in hidden), strict=True))
        trees = tuple(dealt.get(tree, state.trees[tree]) for tree in board().tree_numbers)
        if state.phase is not Phase.WRONG_GUESS or trees[state.lifted] != state.wanted:  # all heard it was wrong
            return replace(state, trees=trees, face_down=chance.shuffled(state.face_down))


def _may_know(state, viewer, tree):
    if viewer is None:
        return False
    has_looked = viewer in state.looked[tree]
    was_guessed_right = any(state.trees[tree] in tiles for tiles in state.won)
    return (
        (state.turn == viewer and state.lifted == tree)
        or (state.reminding[:1] == (viewer,) and has_looked)
        or (state.options.notebooks[viewer] and (has_looked or was_guessed_right))
    )


def shows_nothing(state, twin, action, viewer):
    """Whether, by the rules, `action` shows `viewer` nothing in which the two differ."""

    def alike(*trees):
        return all(state.trees[tree] == twin.trees[tree] for tree in trees)

    match action:
        case Walk(to=space) | Jump(to=space) if space in board().blue_spaces and viewer == state.turn:
            return alike(board().blue_spaces[space])
        case Guess(tree=tree) if state.wanted not in (state.trees[tree], twin.trees[tree]):
            return viewer != state.turn or alike(tree)
        case Guess() if len(state.won[state.turn]) + 1 == state.options.treasures_to_win:
            return alike(*board().tree_numbers) and state.face_down == twin.face_down
        case Guess(tree=tree):
            return alike(tree) and state.face_down[0] == twin.face_down[0]
        case PutBack() if state.reminding[1:2] == (viewer,):
            return alike(*(tree for tree in board().tree_numbers if viewer in state.looked[tree]))
    return True
