"""`hard`: forgets nothing, reads its rivals, and takes the choice with the best chance to win."""

from collections.abc import Sequence

from lanternwood.core.forest.actions import ForestAction, Guess
from lanternwood.core.forest.bots.belief import believe
from lanternwood.core.forest.bots.judge import HASTE, Judge
from lanternwood.core.forest.bots.memory import Memory
from lanternwood.core.forest.bots.rivals import Rivals
from lanternwood.core.forest.bots.routes import near_castle
from lanternwood.core.forest.view import Phase, View
from lanternwood.core.game import Event

PATIENCE = 4
"""The turns that it spends near the castle with nothing learnt and no tile won, before it begins to hurry."""
HURRY = 0.05
"""What each further one adds to the worth of a turn. Two bots that each waited for the other would wait for ever."""


class HardBot:
    def __init__(self) -> None:
        self._memory = Memory()
        self._rivals = Rivals()
        self._progress = 0, 0
        self._idle = 0

    def notice(self, event: Event) -> None:
        self._memory.notice(event)
        self._rivals.notice(event)

    def choose(self, view: View, choices: Sequence[ForestAction]) -> ForestAction:
        self._memory.read(view)
        if view.phase is Phase.ROLL:
            self._count_turn(view)
        if len(choices) == 1:
            return choices[0]
        self._memory.deduce(view.board)
        belief = believe(view, self._memory, self._rivals)
        guess = Guess(max(belief.odds, key=belief.odds.__getitem__))
        if guess in choices:
            if belief.found:
                return guess
            choices = [guess, *(choice for choice in choices if not isinstance(choice, Guess))]
        judge = Judge(view, belief, HASTE + HURRY * max(self._idle - PATIENCE, 0))
        return max(choices, key=lambda choice: round(judge.choice(choice), 9))  # between equals, the earliest

    def _count_turn(self, view: View) -> None:
        progress = len(self._memory.hides), len(view.face_down)
        if progress != self._progress:
            self._progress, self._idle = progress, 0
        self._idle += near_castle(view.board, view.movers[view.turn])
