"""`easy` and `normal`: they explore until they know, go to the castle, and forget as people do."""

from collections.abc import Sequence

from msgspec import Struct

from lanternwood.core.chance import SeededChance
from lanternwood.core.forest import events, moves
from lanternwood.core.forest.actions import ForestAction, Guess
from lanternwood.core.forest.board import Space, Treasure, Tree
from lanternwood.core.forest.bots.errand import LOOK, Errand, weigh
from lanternwood.core.forest.bots.memory import Memory
from lanternwood.core.forest.bots.routes import near_castle, trees_near
from lanternwood.core.forest.view import Phase, View
from lanternwood.core.game import Event


class Temper(Struct, frozen=True):
    forgets: float
    """The chance that a new look pushes out each older one."""
    muddles: float
    """The chance that a new look swaps two older ones."""
    gambles: int
    """It sets off for the castle with this many trees still in doubt."""
    dawdles: float
    """How many turns worse than the best a move may be and still be taken."""
    spite: float
    """The turns that it would give to send a rival home from the castle's grounds."""
    blunders: float = 0.0
    """The chance that it names the tree next door, in a game for one tile. There, forgetting would hardly cost it."""


EASY = Temper(forgets=0.07, muddles=0.08, gambles=4, dawdles=0.5, spite=0.0, blunders=0.3)
NORMAL = Temper(forgets=0.015, muddles=0.02, gambles=1, dawdles=0.01, spite=2.0)


class FamilyBot:
    def __init__(self, temper: Temper, chance: SeededChance) -> None:
        self._temper = temper
        self._chance = chance
        self._memory = Memory()
        self._wanted: Treasure | None = None

    def notice(self, event: Event) -> None:
        if isinstance(event, events.Saw) and self._memory.hides.get(event.tree) != event.treasure:
            self._slip()
        self._memory.notice(event)

    def choose(self, view: View, choices: Sequence[ForestAction]) -> ForestAction:
        self._wanted = view.wanted
        self._memory.read(view)
        if len(choices) == 1:
            return choices[0]
        suspects = self._memory.suspects(view.board, view.wanted)
        if view.phase in (Phase.ROLL, Phase.GUESS):
            return Guess(self._name(view, suspects))  # even a wrong guess is the quickest way back to the forest
        weights = weigh(view, choices, self._errand(view, suspects))
        good_enough = max(weights.values()) - self._temper.dawdles
        return self._chance.pick([choice for choice, weight in weights.items() if weight >= good_enough])

    def _name(self, view: View, suspects: list[Tree]) -> Tree:
        tree = self._chance.pick(suspects)
        blunders = self._temper.blunders if view.options.treasures_to_win == 1 else 0.0
        if blunders and self._chance.fraction() < blunders:
            nearby = (other for _, other in trees_near(view.board, view.board.trees[tree].space)[1:])
            return next((other for other in nearby if (other, view.wanted) not in self._memory.ruled_out), tree)
        return tree

    def _errand(self, view: View, suspects: list[Tree]) -> Errand:
        captures = self._captures(view)
        if len(suspects) <= self._temper.gambles:
            return Errand(True, dict.fromkeys(self._memory.unknown(view.board), 0.4), captures)
        if near_castle(view.board, view.movers[view.turn]):  # the tile has changed on the way: hope for a better one
            known = len(self._memory.hides) / len(view.board.trees)
            return Errand(known > 0.5, dict.fromkeys(suspects, LOOK), captures, shuffle=5 * known)
        return Errand(False, dict.fromkeys(suspects, LOOK), captures)

    def _captures(self, view: View) -> dict[Space, float]:
        rivals = (space for space in view.movers if moves.sent_home(view.options, view.movers, view.turn, space))
        return {space: self._temper.spite * (1.0 if near_castle(view.board, space) else 0.25) for space in rivals}

    def _slip(self) -> None:
        """Something new crowds the old, though never the very thing that the king is asking for."""
        hides = self._memory.hides
        older = [tree for tree, treasure in hides.items() if treasure != self._wanted]
        if len(older) > 1 and self._chance.fraction() < self._temper.muddles:
            one, other = self._chance.shuffled(older)[:2]
            hides[one], hides[other] = hides[other], hides[one]
        for tree in older:
            if self._chance.fraction() < self._temper.forgets:
                del hides[tree]
