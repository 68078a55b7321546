"""A suggestion and its reason, from the present view alone: without a notebook, remembering is left to the player."""

from collections.abc import Sequence

from lanternwood.core.forest.actions import EndTurn, ForestAction, Guess, Jump, PutBack, Roll, Walk
from lanternwood.core.forest.board import TREES, Tree, blue_spaces, board, distances
from lanternwood.core.forest.bots.errand import LOOK, Errand, weigh
from lanternwood.core.forest.bots.memory import Memory
from lanternwood.core.forest.bots.routes import near_castle
from lanternwood.core.forest.view import Phase, View
from lanternwood.core.game import Hint
from lanternwood.core.problems import phrase


def hint(view: View, choices: Sequence[ForestAction]) -> Hint:
    if PutBack() in choices:
        return Hint(PutBack(), _before_putting_back(view))
    if Guess(0) in choices:
        return _guess(view)
    if view.phase is Phase.ROLL:
        return Hint(Roll(), phrase("Roll the dice to see how far you can go."))
    errand = _errand(view)
    weights = weigh(view, choices, errand)
    # Between equals, the plain thing first: a look now rather than with the other die.
    move = max(weights, key=lambda choice: (round(weights[choice], 6), _tree_at(choice) in errand.looks))
    return Hint(move, _reason(view, move, errand))


def _before_putting_back(view: View) -> str:
    if view.phase is Phase.REMINDER:
        return phrase("Take a good look at each treasure, then put the trees back.")
    if view.wanted in view.shown:
        return phrase("This is what the king wants! Remember this tree, and hurry to the castle.")
    return phrase("The king may ask for this one later. Remember it, then put the tree back.")


def _noted_suspects(view: View) -> list[Tree]:
    notes = Memory()
    notes.read(view)
    return notes.suspects(view.wanted)


def _guess(view: View) -> Hint:
    suspects = _noted_suspects(view)
    if view.wanted in view.notebook:
        return Hint(Guess(suspects[0]), phrase("Your notebook shows the king's treasure under this tree."))
    if len(suspects) == 1:
        return Hint(Guess(suspects[0]), phrase("Your notebook shows all the other trees, so it must be this one."))
    any_tree = suspects[sum(6**place * die for place, die in enumerate(view.dice)) % len(suspects)]
    if view.options.notebooks[view.turn]:
        return Hint(Guess(any_tree), phrase("Try your luck with this tree. If it is wrong, you go back to the star."))
    return Hint(
        Guess(any_tree), phrase("If you remember the right tree, name it. If not, try your luck with this one.")
    )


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


def _tree_at(choice: ForestAction) -> Tree | None:
    return blue_spaces().get(choice.to) if isinstance(choice, Walk | Jump) else None


def _reason(view: View, move: ForestAction, errand: Errand) -> str:
    if isinstance(move, EndTurn):
        return phrase("Every way is blocked. Wait for your next turn.")
    if not isinstance(move, Walk | Jump):
        return phrase("Shuffle the tiles, and the king may ask for something else.")
    if _tree_at(move) in errand.looks:
        if isinstance(move, Jump):
            return phrase("Use your magic to fly to a tree that you have not looked under yet.")
        return phrase("You have not looked under this tree yet. Go and see what it hides!")
    if not errand.to_castle:
        if view.options.notebooks[view.turn]:
            return phrase("This way leads to a tree that you have not looked under yet.")
        return phrase("This way leads to a new tree. But if you know where the king's treasure is, go to the castle!")
    if isinstance(move, Jump):
        return phrase("Use your magic to get closer to the castle.")
    if move.to == board().key and len(view.unused) == 1:
        return phrase("Step on the key, and you may tell the king where his treasure is.")
    if view.wanted in view.notebook:
        return phrase("Your notebook shows where the king's treasure is. This is the best way to the key.")
    return phrase("This is the best way to the key, where you can name a tree.")
