"""The search of a fight after its spin: the rules play out every order of the seat's cards in imagined states."""

from collections.abc import Hashable

from msgspec.structs import replace

from lanternwood.core.chance import Chance
from lanternwood.core.game import Seat
from lanternwood.core.kingdom.actions import KingdomAction, Play, Reply
from lanternwood.core.kingdom.bots.evaluation import Judge
from lanternwood.core.kingdom.bots.hand_inference import HandInference
from lanternwood.core.kingdom.bots.normal import NormalBot
from lanternwood.core.kingdom.bots.search_nodes import Node, node_of
from lanternwood.core.kingdom.bots.turn_search import Planner, spent
from lanternwood.core.kingdom.components import FRIENDSHIP, Card
from lanternwood.core.kingdom.events import FightEnded
from lanternwood.core.kingdom.position.fight import Fight
from lanternwood.core.kingdom.position.position import Ask
from lanternwood.core.kingdom.previews.fight_stakes import Cause, cause
from lanternwood.core.kingdom.rules import fights, flow, sight
from lanternwood.core.kingdom.rules.choices import Choices
from lanternwood.core.kingdom.rules.state import State

DEALS = 3
"""How many times the other hands are imagined, if they can matter."""
WILLING = 0.5
"""The chance that an invitation is accepted."""
MOST_ACTIONS = 400
"""In each deal. After so many, the seat plays the rest of a line as the others do."""


class FightSearch:
    def __init__(self, judge: Judge, seat: Seat, inference: HandInference, chance: Chance) -> None:
        self._judge, self._view = judge, judge.survey.view
        self._seat = seat
        self._inference = inference
        self._chance = chance
        self._planner = Planner(judge, seat, self._view.wizard)
        self._node = node_of(self._view)
        self._actions_left = 0
        self._outcomes: dict[Hashable, float] = {}

    def best(self, choices: Choices) -> KingdomAction:
        view = self._view
        assert view.question
        company = view.question.ask not in (Ask.FIGHT, Ask.LUCK_SERUM) or len(fights.under_way(view).party) > 1
        deals = DEALS if company or not FRIENDSHIP.isdisjoint(view.hand) else 1
        worths = dict.fromkeys(reversed(choices), 0.0)  # of equals, passing
        for _ in range(deals):
            state = self._inference.imagine(view, self._chance)
            for choice in worths:
                self._actions_left = MOST_ACTIONS // len(choices)
                worths[choice] += self._after(state, choice)
        return max(worths, key=worths.__getitem__)

    def _after(self, state: State, action: KingdomAction) -> float:
        self._actions_left -= 1
        state, told = flow.play(state, action, self._chance)
        for news in told:
            if isinstance(news.event, FightEnded):
                fight = news.event.fight
                outcome = fight.won_on(state.board), fight.party, frozenset(fight.cards), len(fight.cards)
                if outcome not in self._outcomes:
                    self._outcomes[outcome] = self._reckon(fight)
                return self._outcomes[outcome]
        question, legal = state.question, flow.legal(state)
        assert question
        if question.seat == self._seat and self._actions_left > 0:
            fight = fights.under_way(state)
            turned_down = len(fight.party) == 1 and fight.refused != fights.under_way(self._view).refused
            tried = [choice for choice in legal if not (turned_down and choice == Play(Card.TEAM_UP))]  # one is enough
            return max(self._after(state, choice) for choice in tried)
        if question.ask == Ask.INVITED and self._actions_left > 0:
            return WILLING * self._after(state, Reply(True)) + (1 - WILLING) * self._after(state, Reply(False))
        return self._after(state, NormalBot(question.seat).choose(sight.view(state, question.seat), legal))

    def _reckon(self, fight: Fight) -> float:
        """K22, K23. The rules would go on to draw cards, and one such draw says less than the judge's average."""
        view, seat, node = self._view, self._seat, self._node
        for member in fight.seats:
            score = node.seats[member].score
            if fight.won_on(view.board):
                node = node.changed(member, score=score + fights.reward(view.options, fight, member), field=fight.field)
            else:
                node = node.changed(
                    member, score=max(0, score - fights.penalty(view.options, fight, member)), field=view.camp
                )
        held = [*node.seats[seat].hand, *(each.card for each in fights.under_way(view).cards if each.seat == seat)]
        hand = spent(tuple(sorted(held)), (each.card for each in fight.cards if each.seat == seat))
        node = node.changed(seat, hand=hand)
        if fight.won_on(view.board) and fight.tile:
            node = node.changed(fight.lead, trophies=node.seats[fight.lead].trophies + 1)
            node = replace(node, won=1 << fight.field)
        return self._onward(node, fight)

    def _onward(self, node: Node, fight: Fight) -> float:
        view = self._view
        if fight.won_on(view.board) and view.active == self._seat:
            if fight.tile:
                return self._planner.finish(node, view.wizard != view.board.mine).worth
            if cause(view) == Cause.WALKED_IN:
                return self._planner.arrival(node, None).worth
        return self._judge.worth(node, self._seat, (view.active + 1) % len(view.players))
