"""The `hard` bot: plans several turns ahead, keeps its tiles for the last round, and gives its rivals nothing."""

from lanternwood.core.game import Hint
from lanternwood.core.kingdom.actions import Pass, Play, Reply
from lanternwood.core.kingdom.bots import placing
from lanternwood.core.kingdom.bots.foresight import MEMORY, Foresight
from lanternwood.core.kingdom.bots.normal import NormalBot
from lanternwood.core.kingdom.bots.odds import WORTH
from lanternwood.core.kingdom.choices import Choices
from lanternwood.core.kingdom.components import Card, Field
from lanternwood.core.kingdom.fights import under_way
from lanternwood.core.kingdom.view import View
from lanternwood.core.problems import phrase

WEAK_CARD = 2.0
"""A card worth less than this is worse than the one that would replace it."""


class HardBot(NormalBot):
    def goal(self, view: View) -> Field | None:
        return Foresight(view, self.seat).best_goal()

    def wants_to_place(self, view: View) -> bool:
        """The last round places every tile without costing a turn, so only a full satchel is a reason to."""
        return self.satchel_is_tight(view)

    def place(self, view: View, fields: list[Field]) -> Hint:
        if view.memories_left:
            return super().place(view, fields)
        return placing.best_in_last_round(view, self.seat, fields)

    def fight(self, view: View, choices: Choices) -> Hint:
        hint = super().fight(view, choices)
        if hint.action == Pass() and view.memories_left:
            for choice in choices:
                if isinstance(choice, Play) and WORTH[choice.card] < WEAK_CARD and choice.card != Card.TEAM_UP:
                    return Hint(choice, phrase("This fight is lost. Use up a weak card, and draw a better one."))
        return hint

    def reply(self, view: View) -> Hint:
        scores = [player.score + MEMORY * len(player.memories) for player in view.players]
        rivals = [seat for seat in range(len(scores)) if seat != self.seat]
        if max(rivals, key=lambda seat: scores[seat]) == under_way(view).lead:
            return Hint(Reply(accept=False), phrase("Helping would do your closest rival more good than you."))
        return super().reply(view)
