"""The `hard` bot: searches its turns, fights and placings for the best chance of the Crown."""

from lanternwood.core.chance import SeededChance
from lanternwood.core.game import Event, Seat
from lanternwood.core.kingdom.actions import KingdomAction, PickUp, Point
from lanternwood.core.kingdom.bots.evaluation import Judge
from lanternwood.core.kingdom.bots.fight_search import FightSearch
from lanternwood.core.kingdom.bots.hand_inference import HandInference
from lanternwood.core.kingdom.bots.normal import NormalBot
from lanternwood.core.kingdom.bots.placing_search import PlacingSearch
from lanternwood.core.kingdom.bots.search_nodes import Survey
from lanternwood.core.kingdom.bots.turn_questions import SEARCHES, Turn
from lanternwood.core.kingdom.rules.choices import Choices
from lanternwood.core.kingdom.view import Ask, View

OVERDUE = 5
"""After so many turns for each Memory tile, it plays as `normal` does: seats that all wait would never end the game."""


class HardBot:
    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self._inference = HandInference()
        self._unread: list[Event] = []
        """What an event means depends on the board, which comes with the next view."""

    def notice(self, event: Event) -> None:
        self._unread.append(event)

    def choose(self, view: View, choices: Choices) -> KingdomAction:
        for event in self._unread:
            self._inference.notice(view.board, event)
        self._unread.clear()
        return choices[0] if len(choices) == 1 else self.plan(view, choices)[0]

    def plan(self, view: View, choices: Choices) -> tuple[KingdomAction, ...]:
        """One of the choices, and what it means to do next."""
        assert view.question
        seat, question = self.seat, view.question
        if question.memory:
            return (Point(PlacingSearch(view, seat).best([question.memory])[1]),)
        if question.ask in (Ask.PLACE_MORE, Ask.LAST_ROUND):
            return (PickUp(PlacingSearch(view, seat).tile()),)
        if view.fight and question.ask != Ask.SPIN:
            chance = SeededChance(view.turns)  # the same view gets the same answer
            return (FightSearch(Judge(Survey(view, self._inference)), seat, self._inference, chance).best(choices),)
        overdue = view.turns > OVERDUE * len(view.board.memory_tiles(view.options.short))
        search = None if overdue else SEARCHES.get(question.ask)
        actions = search(Turn(Judge(Survey(view, self._inference)), seat, choices)) if search else ()
        return actions or (NormalBot(seat).choose(view, choices),)
