"""Why an action is not among the choices, in a player's words."""

from lanternwood.core.forest import moves
from lanternwood.core.forest.actions import ForestAction, Guess, Jump, PutBack, Roll, Shuffle, Walk
from lanternwood.core.forest.view import Movement, Phase, View
from lanternwood.core.problems import phrase

TAKEN = phrase("Someone is standing there, and in this game nobody is sent home.")
SAFE = phrase("That player is safe, so nobody else may stop there.")
NOT_ROLLED = phrase("Roll the dice first.")
GUESS_OR_END = phrase("Your move is over. Name a tree, or end your turn.")


def why_not(view: View, action: ForestAction) -> str:
    if view.phase is Phase.OVER:
        return phrase("The game is over.")
    if view.seat != view.asked:
        return phrase("It is not your turn.")
    if view.phase is Phase.REMINDER:
        return phrase("Put the trees back first.")
    if view.lifted is not None:
        return phrase("Put the tree back first.")
    match action:
        case Roll():
            return phrase("You have already rolled in this turn.")
        case Walk():
            return _why_no_walk(view, action)
        case Jump() | Shuffle():
            return _why_no_magic(view, action)
        case Guess():
            return _why_no_guess(view, action)
        case PutBack():
            return phrase("No tree is lifted.")
    return NOT_ROLLED if view.phase is Phase.ROLL else phrase("You must finish your move first.")


def _why_no_walk(view: View, walk: Walk) -> str:
    if not view.unused:
        return NOT_ROLLED if view.phase is Phase.ROLL else GUESS_OR_END
    if walk.die not in view.unused:
        if view.options.movement is Movement.TOTAL:
            return phrase("In this game both dice are added up for one move.")
        if view.movement_of(view.turn) is Movement.TOTAL:
            return phrase("Your dice are added up for one simple move.")
        return phrase("You have no die left with that number.")
    exact = view.leg_is_exact
    if walk.to not in view.board.leg_paths(view.movers[view.turn], walk.die, exact):
        if exact:
            return phrase("This move must be exactly as many steps as the die shows, without turning round.")
        if walk.to == view.movers[view.turn]:
            return phrase("You must take at least one step.")
        return phrase("That is too far for this roll.")
    if walk.to in moves.barred_spaces(view.options, view.movers, view.turn):
        return _why_barred(view)
    return phrase("From there you could not use the other die.")


def _why_no_magic(view: View, power: Jump | Shuffle) -> str:
    if not view.options.magic:
        return phrase("This game is played without magic.")
    if view.phase is Phase.ROLL:
        return NOT_ROLLED
    if not moves.has_magic(view.options, view.dice):
        return phrase("Magic needs two dice that show the same number.")
    if view.phase is not Phase.FIRST_LEG:
        return phrase("Magic comes instead of walking, and you have already walked.")
    if power in moves.jumps(view.board, barred=frozenset()):
        return _why_barred(view)
    return phrase("Magic takes you only to a blue space or to the castle gate.")


def _why_barred(view: View) -> str:
    return SAFE if view.options.sending_home else TAKEN


def _why_no_guess(view: View, guess: Guess) -> str:
    if guess.tree not in view.board.tree_numbers:
        return phrase("There is no such tree.")
    if view.movers[view.turn] != view.board.key:
        return phrase("You can name a tree only from the key in the castle.")
    return phrase("You have rolled, so you can name a tree only if your whole move ends on the key.")
