"""The questions of the seat's own turn, each put to the search."""

from collections.abc import Callable
from functools import cache, partial

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.actions import ChangeCards, EndTurn, KingdomAction, Move, PickUp, Play, Point, Take
from lanternwood.core.kingdom.bots import travelling
from lanternwood.core.kingdom.bots.evaluation import LAST_ROUND_POINTS, Judge
from lanternwood.core.kingdom.bots.odds import battle_chance
from lanternwood.core.kingdom.bots.placing_search import PlacingSearch
from lanternwood.core.kingdom.bots.search_nodes import Fields, Node, as_set, node_of
from lanternwood.core.kingdom.bots.turn_search import PATIENCE, Plan, Planner, best_of, spent
from lanternwood.core.kingdom.components import CHANGE_PRICE, FIGHT_POINTS, MOST_TROPHIES, Card, Field
from lanternwood.core.kingdom.position import routes
from lanternwood.core.kingdom.rules.choices import Choices
from lanternwood.core.kingdom.view import Ask

PLANS_FOLLOWED = 3
ENDS_FOLLOWED = 3
"""Of each plan's ends, the likeliest."""
CLOSE = 0.025
"""A difference in the chance to win that a look at the next turn may well overturn."""
TRUST = 0.5
"""How much that look counts, since it leaves out what the others do meanwhile."""
RACE = 3
"""With fewer Memory tiles still to be earned, their moves matter too much for it."""
FIRST_TILES_POINTS = 6
"""What a Memory tile scores on a bare map, on average."""


class Turn:
    """Each search gives the actions that begin its best plan, or none if it has no opinion."""

    def __init__(self, judge: Judge, seat: Seat, choices: Choices) -> None:
        self._judge, self._view = judge, judge.survey.view
        self._seat = seat
        self._choices = choices
        self._node = node_of(self._view)
        self._me = self._node.seats[seat]
        self._planner = Planner(judge, seat, self._view.wizard)
        self._mine_open = self._view.wizard != self._view.board.mine

    def begin(self) -> tuple[KingdomAction, ...]:
        view, seat, me, choices = self._view, self._seat, self._me, self._choices
        if ChangeCards(pay=True) in choices and self._worth_changing():
            return (ChangeCards(pay=True),)
        idle = self._idle_cards()
        plans = self._planner.journeys(self._node.changed(seat, hand=spent(me.hand, idle)), self._walks(seat))
        if me.stock and any(isinstance(choice, PickUp) for choice in choices):
            placed = self._node.changed(seat, stock=0, score=me.score + PlacingSearch(view, seat).points())
            plan = self._planner.stop(placed)
            plans.append(Plan(plan.worth, (PickUp(view.players[seat].memories[0]),), plan.ends))
        if ChangeCards(pay=False) in choices:
            plan = self._planner.stop(self._node.changed(seat, hand=()))
            plans.append(Plan(plan.worth, (ChangeCards(pay=False),), plan.ends))
        actions = self._pick(plans).actions
        if isinstance(actions[0], PickUp):
            return (PickUp(PlacingSearch(view, seat).tile()),)
        return (Play(idle[0]),) if idle and not isinstance(actions[0], ChangeCards) else actions

    def _pick(self, plans: list[Plan]) -> Plan:
        """Where the best plans are close, the turn after them decides."""
        plans = sorted(plans, key=lambda plan: plan.worth, reverse=True)
        close = [plan for plan in plans[:PLANS_FOLLOWED] if plan.worth > plans[0].worth - CLOSE]
        to_earn = self._node.left - sum(each.trophies for each in self._node.seats)
        if len(close) == 1 or to_earn < RACE:
            return plans[0]
        planner = Planner(self._judge, self._seat, wizard=None)
        gain = cache(partial(self._next_turn, planner))

        def outlook(plan: Plan) -> float:
            ends = sorted(plan.ends, key=lambda end: end[0], reverse=True)[:ENDS_FOLLOWED]
            gains = sum(chance * gain(end) for chance, end in ends) / sum(chance for chance, _ in ends)
            return plan.worth + TRUST * gains

        return max(close, key=outlook)

    def _next_turn(self, planner: Planner, node: Node) -> float:
        """What another turn would add, if the others stood still."""
        me = node.seats[self._seat]
        plans = [planner.stop(node)]
        if node.left:
            plans += planner.journeys(node, self._judge.survey.reach[me.field])
            points = round(me.stock * (LAST_ROUND_POINTS if any(self._view.placed) else FIRST_TILES_POINTS))
            plans.append(planner.stop(node.changed(self._seat, stock=0, score=me.score + points)))
        return best_of(plans).worth - plans[0].worth

    def _worth_changing(self) -> bool:
        node, seat = self._node, self._seat
        changed = node.changed(seat, hand=(), score=self._me.score - CHANGE_PRICE)
        return self._judge.worth(changed, seat, seat) > self._judge.worth(node, seat, seat, may_change=False)

    def _idle_cards(self) -> list[Card]:
        """Those that change next to nothing, if the card that replaces them promises more."""
        view, seat, node, stop = self._view, self._seat, self._node, self._planner.stop
        idle = [card for card in (Card.PROPHET, Card.SHAMAN) if Play(card) in self._choices]
        if Card.SHAMAN in idle and travelling.swap_gain(travelling.best_swap(view, seat)) < 0:
            idle.remove(Card.SHAMAN)
        hand = self._me.hand
        return [card for card in idle if stop(node.changed(seat, hand=spent(hand, [card]))).worth > stop(node).worth]

    def _walks(self, seat: Seat) -> Fields:
        """K8, K9."""
        view, origin = self._view, self._view.players[seat].field
        if routes.reaches_corridor(view.board, origin, view.storm, view.corridor):
            return as_set(field for field in view.board.fields if field != view.storm or field == origin)
        return as_set(routes.walks(view.board, origin, view.storm))

    def leap(self) -> tuple[KingdomAction, ...]:
        fields = as_set(choice.field for choice in self._choices if isinstance(choice, Move))
        return self._pick(self._planner.moves(self._node, fields)).actions

    def arrive(self) -> tuple[KingdomAction, ...]:
        plans = self._after_move(self._node)
        for actions, played in self._planner.cards(self._node, self._mine_open, len(Card)):
            plans.append(best_of(self._after_move(played)).after(*actions, cost=PATIENCE))
        actions = best_of(plan for plan in plans if plan.actions[0] in self._choices).actions
        return (Play(idle[0]),) if (idle := self._idle_cards()) and actions == (EndTurn(),) else actions

    def _after_move(self, node: Node) -> list[Plan]:
        if self._view.arrival == self._me.field:
            return list(self._planner.arrivals(node, self._view.wizard))
        return [self._planner.finish(node, self._mine_open)]

    def _rest(self, node: Node) -> Plan:
        moved = self._view.moved
        return best_of(self._after_move(node) if moved else self._planner.journeys(node, self._walks(self._seat)))

    def take(self) -> tuple[KingdomAction, ...]:
        hands = {take: sorted((*self._me.hand, take.card)) for take in self._choices if isinstance(take, Take)}
        plans = (self._rest(self._node.changed(self._seat, hand=tuple(hand))).after(t) for t, hand in hands.items())
        return best_of(plans).actions

    def dig(self) -> tuple[KingdomAction, ...]:
        return best_of(self._rest(dug).after(dig) for dig, dug in self._planner.digs(self._node)).actions

    def fetch(self) -> tuple[KingdomAction, ...]:
        view = self._view
        assert view.question
        origins = None if view.question.field is None else [view.question.field]
        plans = [] if view.moved else list(self._planner.stories(self._node, self._walks(self._seat), origins))
        return best_of(plans).actions[bool(origins) :] if plans else ()

    def send_wizard(self) -> tuple[KingdomAction, ...]:
        """Onto a figure if the battle suits the seat, or else where he does most harm to the next seat's turn."""
        view, node = self._view, self._node
        fields = [choice.field for choice in self._choices if isinstance(choice, Point)]
        if view.seats_on(fields[0]):
            return (Point(max(fields, key=self._battle_at)),)
        mover = (self._seat + 1) % len(view.players)
        walks = self._walks(mover)
        if node.seats[mover].trophies == MOST_TROPHIES or not any(walks >> field & 1 for field in fields):
            return (Point(fields[0]),)

        def outcome(field: Field) -> float:
            ends = best_of(Planner(self._judge, mover, field).moves(node, walks)).ends
            following = (mover + 1) % len(view.players)
            return sum(chance * self._judge.worth(end, self._seat, following) for chance, end in ends)

        return (Point(max(fields, key=outcome)),)

    def _battle_at(self, field: Field) -> float:
        view, won, lost = self._view, self._node, self._node
        party = view.seats_on(field)
        for member in party:
            score = won.seats[member].score
            won = won.changed(member, score=score + FIGHT_POINTS)
            lost = lost.changed(member, score=max(0, score - FIGHT_POINTS), field=view.camp)
        edge = sum(view.players[member].bonus_on(view.board) for member in party) - view.danger_for(party[0]).total
        win = battle_chance(view.board, edge, view.hand if self._seat in party else ())
        return win * self._planner.stop(won).worth + (1 - win) * self._planner.stop(lost).worth


SEARCHES: dict[Ask, Callable[[Turn], tuple[KingdomAction, ...]]] = {
    Ask.TURN: Turn.begin,
    Ask.TURN_AFTER_CHANGE: Turn.begin,
    Ask.MOVE: Turn.begin,
    Ask.SHORT_WAY: Turn.leap,
    Ask.ARRIVED: Turn.arrive,
    Ask.MAGICIAN: Turn.take,
    Ask.MINERS: Turn.dig,
    Ask.STORYTELLER_TILE: Turn.fetch,
    Ask.STORYTELLER_FIELD: Turn.fetch,
    Ask.WIZARD: Turn.send_wizard,
}
