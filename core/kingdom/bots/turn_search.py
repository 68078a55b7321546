"""The search of one seat's turn: its cards before and after the move, the move, and every way that a fight can go."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from msgspec import Struct

from lanternwood.core.boards import per_board
from lanternwood.core.game import Seat
from lanternwood.core.kingdom.actions import Attempt, Buy, Dig, EndTurn, KingdomAction, Move, Play, Point, Take
from lanternwood.core.kingdom.bots.evaluation import Judge
from lanternwood.core.kingdom.bots.odds import WORTH, Cards
from lanternwood.core.kingdom.bots.search_nodes import Fields, Node, Wins, as_set, battle_wins
from lanternwood.core.kingdom.components import (
    FIGHT_POINTS,
    FOX_POINTS,
    MERCHANTS_PRICE,
    MOST_TROPHIES,
    WIZARD_NEARBY,
    Box,
    Card,
    Field,
)
from lanternwood.core.kingdom.position import obstacles
from lanternwood.core.tuples import without

CHALLENGES_TRIED = 6
CHALLENGES_AIMED_AT = 6
"""The best ones, which decide where it is worth stopping on the way."""
TAKES_TRIED = 2
PATIENCE = 1e-6
"""A card that does as much after the move is kept until then, when more is known."""

Ends: TypeAlias = list[tuple[float, Node]]
"""The ways that a turn can end, each with its chance."""


class Plan(Struct, frozen=True):
    worth: float
    actions: tuple[KingdomAction, ...]
    """How it begins."""
    ends: Ends

    def after(self, *actions: KingdomAction, cost: float = 0.0) -> "Plan":
        return Plan(self.worth - cost, actions + self.actions, self.ends)


def best_of(plans: Iterable[Plan]) -> Plan:
    return max(plans, key=lambda plan: plan.worth)


def spent(hand: Cards, cards: Iterable[Card]) -> Cards:
    for card in cards:
        hand = without(hand, card)
    return hand


class Planner:
    def __init__(self, judge: Judge, seat: Seat, wizard: Field | None) -> None:
        self._judge, self._survey, self._view = judge, judge.survey, judge.survey.view
        self._seat = seat
        self._next = (seat + 1) % len(self._view.players)
        self._wizard = wizard
        self._mine = self._view.board.mine
        self._takes = sorted(obstacles.cards_to_take(self._view), key=WORTH.__getitem__, reverse=True)
        self._stops: dict[Node, Plan] = {}
        self._finishes: dict[tuple[Node, bool], Plan] = {}

    def stop(self, node: Node) -> Plan:
        """End the turn as things are."""
        if (plan := self._stops.get(node)) is None:
            worth = self._judge.worth(node, self._seat, self._next)
            plan = self._stops[node] = Plan(worth, (EndTurn(),), [(1.0, node)])
        return plan

    def journeys(self, node: Node, fields: Fields) -> list[Plan]:
        """All that are worth a look for a seat that has yet to move, and can move to these fields."""
        seat, hand = self._seat, node.seats[self._seat].hand
        plans = self.moves(node, fields)
        if Card.SHORT_WAY in hand:
            further = as_set(field for field in self._view.board.fields if field != self._view.storm) & ~fields
            played = node.changed(seat, hand=without(hand, Card.SHORT_WAY))
            plans += [plan.after(Play(Card.SHORT_WAY)) for plan in self.moves(played, further)]
        if Card.STORYTELLER in hand:
            played = node.changed(seat, hand=without(hand, Card.STORYTELLER))
            plans += [plan.after(Play(Card.STORYTELLER)) for plan in self.stories(played, fields)]
        for actions, played in self.cards(node, self._wizard != self._mine, TAKES_TRIED):
            if actions[0] != Play(Card.MERCHANTS):
                plans.append(best_of(self.journeys(played, fields)).after(*actions, cost=PATIENCE))
        return plans

    def moves(self, node: Node, fields: Fields) -> list[Plan]:
        me, temple = node.seats[self._seat], self._view.temple
        ranked = [field for _, field in self._ranked(node)]
        goals = [field for field in ranked if fields >> field & 1] if me.trophies < MOST_TROPHIES else []
        by_mine = [field for field in goals if self._survey.reach[field] >> self._mine & 1]
        places = [self._mine] * bool(me.trophies) + [temple] * (not me.animal)
        tried = [*goals[:CHALLENGES_TRIED], *by_mine[:2], *places, self._wizard]
        tried += self._stops_towards(as_set([*ranked[:CHALLENGES_AIMED_AT], *places]), fields)
        return [
            self._move(node.changed(self._seat, field=field), field).after(Move(field))
            for field in dict.fromkeys(tried)
            if field is not None and fields >> field & 1
        ]

    def stories(self, node: Node, fields: Fields, origins: Sequence[Field] | None = None) -> Iterator[Plan]:
        """The Storyteller fetches a Challenge, which the seat attempts at once."""
        view, city_of = self._view, self._view.board.city_of
        if node.seats[self._seat].trophies == MOST_TROPHIES:
            return
        spots = view.empty_among(f for f in _inside_out(view.board) if fields >> f & 1 and city_of[f] is not None)
        origins = origins or [field for _, field in self._ranked(node) if city_of[field] is not None][:3]
        for origin in origins:
            for spot in [spot for spot in spots if city_of[spot] != city_of[origin]][:2]:
                there = node.changed(self._seat, field=spot)
                plan = self._attempt(there, origin, len(view.memories_beside(spot)), self._wizard)
                yield plan.after(Point(origin), Point(spot), Move(spot))

    def _ranked(self, node: Node) -> list[tuple[float, Field]]:
        ranked = self._survey.ranked(self._edge(node), node.seats[self._seat].hand)
        return [each for each in ranked if not node.won >> each[1] & 1]

    def _edge(self, node: Node) -> int:
        return node.seats[self._seat].bonus - self._survey.danger(node, self._seat)

    def _stops_towards(self, goals: Fields, fields: Fields) -> list[Field]:
        """The innermost field for each set of goals that it has in reach, unless one further in has them all too."""
        found: dict[Fields, Field] = {}
        reach = self._survey.reach
        for field in _inside_out(self._view.board):
            if fields >> field & 1 and field != self._wizard:
                found.setdefault(reach[field] & goals, field)
        kept: list[Fields] = []
        for near in found:
            if all(near & ~other for other in kept):
                kept.append(near)
        return [found[near] for near in kept]

    def _move(self, node: Node, field: Field) -> Plan:
        if field != self._wizard or not node.left:
            return self.arrival(node, self._wizard)
        seat, me = self._seat, node.seats[self._seat]  # K10
        allies = sum(other.bonus for other in node.seats if other.field == field) - me.bonus
        wins = battle_wins(self._view.board, self._edge(node) + allies, me.hand)
        plans = [
            self.arrival(node.changed(seat, score=me.score + FIGHT_POINTS, hand=spent(me.hand, cards)), None)
            for cards, _ in wins
        ]
        return self._gamble(node, wins, plans, FIGHT_POINTS)

    def arrival(self, node: Node, wizard: Field | None) -> Plan:
        return best_of(self.arrivals(node, wizard))

    def arrivals(self, node: Node, wizard: Field | None) -> Iterator[Plan]:
        """With the field's action (K11 to K13), or without."""
        survey, seat, me = self._survey, self._seat, node.seats[self._seat]
        field, mine_open, price = me.field, wizard != self._mine, self._view.options.animal_price
        if field in survey.challenges and not node.won >> field & 1:
            if me.trophies < MOST_TROPHIES:
                yield self._attempt(node, field, survey.challenges[field][1], wizard)
        elif field == self._view.temple:
            if not me.animal and me.score >= price:
                animal = max(self._view.animals_left, key=self._view.board.animals.__getitem__)
                bonus = me.bonus + self._view.board.animals[animal]
                bought = node.changed(seat, score=me.score - price, bonus=bonus, animal=True)
                yield self.finish(bought, mine_open).after(Buy(animal))
        elif field == self._mine and mine_open:
            for dig, dug in self.digs(node):
                yield self.finish(dug, mine_open).after(dig)
        yield self.finish(node, mine_open)

    def _attempt(self, node: Node, tile: Field, eased: int, wizard: Field | None) -> Plan:
        """K18, K22."""
        seat, me = self._seat, node.seats[self._seat]
        edge = (
            self._edge(node)
            + eased
            - WIZARD_NEARBY * (bool(node.left) and wizard in self._view.board.neighbours[me.field])
        )
        wins, _ = self._survey.wins(self._survey.challenges[tile][0], edge, me.hand)
        won = Node(node.seats, node.left, node.won | 1 << tile)
        score, trophies = me.score + FIGHT_POINTS, me.trophies + 1
        plans = [
            self.finish(won.changed(seat, score=score, trophies=trophies, hand=spent(me.hand, c)), wizard != self._mine)
            for c, _ in wins
        ]
        return self._gamble(node, wins, plans, self._survey.penalty(tile)).after(Attempt())

    def _gamble(self, node: Node, wins: Wins, plans: list[Plan], penalty: int) -> Plan:
        score = max(0, node.seats[self._seat].score - self._view.options.loss(self._seat, penalty))
        defeat = self.stop(node.changed(self._seat, score=score, field=self._view.camp))
        worth, ends, rest = 0.0, [], 1.0
        for (_, chance), plan in zip(wins, plans, strict=True):
            worth += chance * plan.worth
            ends += [(chance * share, end) for share, end in plan.ends]
            rest -= chance
        if rest > 1e-9:
            worth += rest * defeat.worth
            ends.append((rest, defeat.ends[0][1]))
        return Plan(worth, (), ends)

    def finish(self, node: Node, mine_open: bool) -> Plan:
        """The travel cards that are worth playing once the field is done with."""
        if (best := self._finishes.get((node, mine_open))) is None:
            best = self.stop(node)
            for actions, played in self.cards(node, mine_open, TAKES_TRIED):
                if (plan := self.finish(played, mine_open)).worth > best.worth:
                    best = plan.after(*actions)
            self._finishes[node, mine_open] = best
        return best

    def cards(self, node: Node, mine_open: bool, takes: int) -> Iterator[tuple[tuple[KingdomAction, ...], Node]]:
        """What each travel card that leaves the figure and the map alone would do."""
        seat, me = self._seat, node.seats[self._seat]
        hand = me.hand
        if Card.FOX in hand:
            yield (Play(Card.FOX),), node.changed(seat, score=me.score + FOX_POINTS, hand=without(hand, Card.FOX))
        if Card.MINERS in hand and mine_open and me.trophies:
            for dig, dug in self.digs(node.changed(seat, hand=without(hand, Card.MINERS))):
                yield (Play(Card.MINERS), dig), dug
        if Card.MERCHANTS in hand and mine_open and me.score >= MERCHANTS_PRICE and self._survey.room(node, seat):
            score, rest = me.score - MERCHANTS_PRICE, without(hand, Card.MERCHANTS)
            bought = node.changed(seat, score=score, stock=me.stock + 1, hand=rest)
            yield (Play(Card.MERCHANTS),), Node(bought.seats, node.left - 1, node.won)
        if Card.MAGICIAN in hand:
            for card in self._takes[:takes]:
                taken = tuple(sorted((*without(hand, Card.MAGICIAN), card)))
                yield (Play(Card.MAGICIAN), Take(card)), node.changed(seat, hand=taken)

    def digs(self, node: Node) -> Iterator[tuple[Dig, Node]]:
        """K13: as many tiles as it can, or one less if that keeps the game going."""
        me = node.seats[self._seat]
        most = min(me.trophies, self._survey.room(node, self._seat))
        for count in (most, most - 1) if most == node.left else (most,):
            if count > 0:
                facts = {"trophies": me.trophies - count, "stock": me.stock + count, "bonus": me.bonus + count}
                yield Dig(count), Node(node.changed(self._seat, **facts).seats, node.left - count, node.won)


@per_board
def _inside_out(board: Box) -> list[Field]:
    return sorted(board.fields, key=board.distances[board.mine].__getitem__)
