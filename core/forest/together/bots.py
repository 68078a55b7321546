"""The bots and the hint. They count on no friend to play in any particular way."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lanternwood.core.chance import SeededChance
from lanternwood.core.forest.actions import Jump, Roll
from lanternwood.core.forest.board import Treasure, Tree
from lanternwood.core.forest.together.actions import Go, NightfallAction, Use
from lanternwood.core.forest.together.events import Lifted, MixedUp
from lanternwood.core.forest.together.planning import Aim, Habits, Plan
from lanternwood.core.forest.together.view import STRIDE, Charm, View
from lanternwood.core.game import Event, Hint
from lanternwood.core.problems import phrase


@dataclass(frozen=True)
class Level:
    habits: Habits
    memory: float = 1
    """The chance that it remembers a tree."""
    daydreams: float = 0
    """The chance that it overlooks its friends and the goblin for one move."""


EASY, NORMAL, HARD = Level(Habits(), 0.5, 0.3), Level(Habits(), 0.9, 0.04), Level(Habits())
DREAMING = Habits(relays=False, minds_the_goblin=False)
WORTH_A_STRIDE = 6
"""What the boots must add to a move, as `Plan` counts."""
WORTH_ASKING = 4
"""Among how many trees a wish must be hidden, for the mirror."""
REASONS = {
    Aim.STRIDE: phrase("With the boots you can reach something better."),
    Aim.ASK: phrase("The wish could lie under many trees. Ask the mirror!"),
    Aim.DELIVER: phrase("Bring the treasure to the key. The king is waiting!"),
    Aim.RELAY: phrase("Meet your friend here. The treasure changes hands, and runs on with two dice."),
    Aim.CATCH: phrase("Catch the goblin, before he blows out a lantern."),
    Aim.FETCH: phrase("This leads to the treasure that the king wishes for."),
    Aim.RECALL: phrase("You have seen the king's wish before. Who remembers where? If nobody does, try this way."),
    Aim.EXPLORE: phrase("This leads to a tree that nobody has lifted yet."),
    Aim.CARRY: phrase("This is the quickest way to the key."),
    Aim.MEET: phrase("From here you can soon help to carry a treasure."),
    Aim.GUARD: phrase("The goblin will come this way. From here you may catch him."),
}


class TeamBot:
    def __init__(self, level: Level, chance: SeededChance) -> None:
        self._level, self._chance = level, chance
        self._known: dict[Tree, Treasure] = {}

    def notice(self, event: Event) -> None:
        if isinstance(event, Lifted) and self._chance.fraction() < self._level.memory:
            self._known[event.tree] = event.treasure
        elif isinstance(event, MixedUp):
            self._known = {tree: it for tree, it in self._known.items() if tree not in event.trees}

    def choose(self, view: View, choices: Sequence[NightfallAction]) -> NightfallAction:
        if len(choices) == 1:
            return choices[0]
        habits = DREAMING if self._chance.fraction() < self._level.daydreams else self._level.habits
        return _best(view, choices, self._known, habits)[0]


def hint(view: View, choices: Sequence[NightfallAction]) -> Hint:
    """Without the notebook, remembering is left to the players."""
    if Roll() in choices:
        return Hint(Roll(), phrase("Roll the dice to see how far you can go."))
    action, aim = _best(view, choices, {}, HARD.habits)
    return Hint(action, REASONS[aim])


def _best(
    view: View, choices: Sequence[NightfallAction], known: Mapping[Tree, Treasure], habits: Habits
) -> tuple[NightfallAction, Aim]:
    moves = {choice.to: choice for choice in choices if isinstance(choice, Go | Jump)}
    in_sight = {tree: treasure for tree, treasure in enumerate(view.shown) if treasure}
    searching = not (view.familiar or view.carried[view.mover]) and len(view.new_trees) >= WORTH_ASKING
    if searching and Use(Charm.MIRROR) in choices:
        return Use(Charm.MIRROR), Aim.ASK
    plan = Plan(view, {**known, **in_sight}, habits)
    worth, space, aim = plan.best([*moves])
    if Use(Charm.BOOTS) in choices:
        steps = view.board.distances(view.movers[view.mover])
        further = [far for far, count in enumerate(steps) if count <= view.steps + STRIDE]
        if plan.best(further)[0] >= worth + WORTH_A_STRIDE:
            return Use(Charm.BOOTS), Aim.STRIDE
    return moves[space], aim
