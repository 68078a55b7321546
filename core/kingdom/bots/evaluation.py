"""How well a seat stands between two turns: the score that it can expect in the end, and so its chance to win.

The expected score is a weighted sum of traits. The weights slide with the phase of the game, and are fitted to the
bot's games against itself by `tests/benchmarks/kingdom_weights.py`.
"""

import tomllib
from bisect import bisect
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from math import exp
from operator import mul

from msgspec import Struct

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.bots.search_nodes import Fields, Node, Standing, Survey, battle_wins
from lanternwood.core.kingdom.components import CHANGE_PRICE, FOX_POINTS, MOST_TROPHIES, SATCHEL, Card
from lanternwood.core.kingdom.view import View

PHASES = (0.2, 1.2, 3.0, 6.5, 13.0)
"""The Memory tiles that are still to be earned, for each seat, at which the weights are given."""
LAST_ROUND_POINTS = 7.1
"""What a Memory tile scores in the last round, on average."""
POINT = 0.001
"""What a point of lead adds to the chance to win, so that a seat still plays well once the Crown is decided."""
STRONG = frozenset({Card.MINERS, Card.MAGICIAN, Card.GENERAL, Card.SHORT_WAY, Card.FOX})
_PLACE = {card: place for place, card in enumerate(Card)}
_MINERS, _SHORT_WAY, _KHAOS = _PLACE[Card.MINERS], _PLACE[Card.SHORT_WAY], _PLACE[Card.KHAOS]
_CHANGER, _AMNESIA = _PLACE[Card.GAME_CHANGER], _PLACE[Card.AMNESIA]

TRAITS = (
    *("score", "score_to_ten", "can_pay", "waits", "snowed_in"),
    *("danger", "score_in_danger", "stock_in_danger", "bonus_in_danger"),
    *("stock", "stock_on_bare_map", "one_in_satchel", "full_satchel", "overflow", "overflows"),
    *("one_trophy", "two_trophies", "three_trophies", "share", "can_end", "can_end_first"),
    *("bonus_to_3", "bonus_to_7", "bonus_to_12", "bonus_to_20"),
    *("can_buy", "can_buy_near_temple", "saving_near_temple", "cheap_to_buy"),
    *("one_near_mine", "two_near_mine", "three_near_mine"),
    *("one_with_miners", "two_with_miners", "three_with_miners", "load_with_short_way", "has_miners"),
    *("near_with_none", "near_with_one", "near_with_two", "near_first", "near_contested", "second_near"),
    *("onward", "on_the_way", "near_with_no_room", "best_anywhere", "third_anywhere"),
    *("battle", "in_city", "battle_in_city", "battle_with_khaos"),
    *("draws", "trophy_at_risk", "cards_at_risk", "poor_hand"),
    *(card.name.lower() for card in Card),
)


class Race(Struct, frozen=True, gc=False):
    """What a seat's prospects owe to the other seats."""

    waits: int
    """How many move before it."""
    share: int
    """The Memory tiles that it gets if all hurry to the Mine with what they carry."""
    can_end: bool
    danger: int
    contested: Fields
    """Where those who move before it can attempt a Challenge."""
    won: Fields
    bare_map: bool


def table_of(view: View) -> str:
    """Which weights apply."""
    return ("satchel" if view.options.satchel else "open") + ("_duel" if len(view.players) == 2 else "_crowd")


@cache
def fitted() -> dict[str, dict[str, list[float]]]:
    return tomllib.loads((files("lanternwood.resources") / "kingdom" / "weights.toml").read_text(encoding="utf-8"))


def phase_of(node: Node) -> tuple[int, float]:
    """The last of `PHASES` that is not above the node's, and how far it is towards the next, from 0 to 1."""
    return _phase(node.left, sum([each.trophies for each in node.seats]), len(node.seats))


@lru_cache(maxsize=1024)
def _phase(left: int, carried: int, seats: int) -> tuple[int, float]:
    to_earn = max(PHASES[0], (left - 0.6 * min(left, carried)) / seats)
    low = min(bisect(PHASES, to_earn), len(PHASES) - 1) - 1
    return low, (to_earn - PHASES[low]) / (PHASES[low + 1] - PHASES[low])


@lru_cache(maxsize=128)
def weights_at(table: str, low: int, onward: float) -> tuple[list[float], float]:
    """With them, the lead that makes a seat e times as likely to win as another."""
    rows = map(fitted()[table].__getitem__, TRAITS)
    to_earn = PHASES[low] + onward * (PHASES[low + 1] - PHASES[low])
    return [row[low] + onward * (row[low + 1] - row[low]) for row in rows], 4 + 4 * to_earn**0.72


class Judge:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self._table = table_of(survey.view)
        self._mine = survey.view.board.mine
        self._city_of = survey.view.board.city_of
        self._totals: dict[tuple[Seat, Standing, Race, tuple[int, float]], float] = {}

    def worth(self, node: Node, seat: Seat, first: Seat, may_change: bool = True) -> float:
        """The seat's chance to win if `first` moves next, and a little for its lead."""
        if node.left:
            phase = phase_of(node)
            weights, spread = weights_at(self._table, *phase)
            totals = [0.0] * len(node.seats)
            for other, race in self.races(node, first):
                standing = node.seats[other]
                key = other, standing, race, phase
                if (total := self._totals.get(key)) is None:
                    traits = self.traits(other, standing, race)
                    total = self._totals[key] = standing.score + sum(map(mul, weights, traits))
                if other == seat and not may_change:
                    total -= weights[TRAITS.index("poor_hand")] * _poor_hand(standing)
                totals[other] = total
        else:
            spread = 1.5
            totals = [s.score + LAST_ROUND_POINTS * s.stock + FOX_POINTS * (Card.FOX in s.hand) for s in node.seats]
        own = totals.pop(seat)
        odds_against = sum([exp(min(50.0, (total - own) / spread)) for total in totals])
        return 1 / (1 + odds_against) + POINT * (own - sum(totals) / len(totals))

    def races(self, node: Node, first: Seat) -> Iterator[tuple[Seat, Race]]:
        survey, seats, left = self.survey, node.seats, node.left
        order = survey.view.seats_from(first)
        dues, held, carried = [], 0, 0
        for seat in order:
            each = seats[seat]
            at_once = survey.reach[each.field] >> self._mine & 1 or Card.MINERS in each.hand
            due = 1 if at_once or Card.SHORT_WAY in each.hand else 2
            dues.append(due + each.snowed_in + (min(left, each.trophies) > survey.room(node, seat)))
            held += each.stock
            carried += each.trophies
        shares = [seats[seat].trophies for seat in order]
        if carried > left:
            rest = left
            for place in sorted(range(len(order)), key=dues.__getitem__):
                shares[place] = min(rest, shares[place])
                rest -= shares[place]
        contested, bare_map = 0, held + left == survey.tiles_in_all
        for place, seat in enumerate(order):
            can_end = shares[place] == left and dues[place] == 1
            yield (
                seat,
                Race(place, shares[place], can_end, survey.danger(node, seat), contested, node.won, bare_map),
            )
            if seats[seat].trophies < MOST_TROPHIES:
                contested |= survey.reach[seats[seat].field]

    def traits(self, seat: Seat, me: Standing, race: Race) -> list[float]:
        """In the order of `TRAITS`."""
        survey, view = self.survey, self.survey.view
        score, trophies, stock, bonus, hand = me.score, me.trophies, me.stock, me.bonus, me.hand
        satchel, rising, price = view.options.satchel, view.options.rising_danger, view.options.animal_price
        reach, edge = survey.reach[me.field], bonus - race.danger
        cards, draws = survey.cards(seat, hand)
        miners = 1.0 if Card.MINERS in hand else min(0.9, cards[_MINERS])
        overflow = max(0, stock + trophies - SATCHEL) if satchel else 0
        load = race.share if not satchel else min(race.share, SATCHEL - stock)
        near_mine = (reach >> self._mine & 1) * (1 - miners)
        can_buy, near_temple = not me.animal and score >= price, reach >> view.temple & 1
        battle = sum([chance for _, chance in battle_wins(view.board, edge, hand)])
        in_city = self._city_of[me.field] is not None

        ranked = survey.promising(edge, hand, race.won)
        near = [each for each in ranked if reach >> each[1] & 1]
        carried = 0 if Card.MINERS in hand and trophies == MOST_TROPHIES == load else trophies
        best = second = onward = on_the_way = contested = 0.0
        if near and carried < MOST_TROPHIES:
            best, field = near[0]
            second = near[1][0] if len(near) > 1 else 0.0
            contested = (best - second) * (race.contested >> field & 1)
            if carried < MOST_TROPHIES - 1 or miners == 1:
                further = survey.reach[field]
                onward = next((best * appeal for appeal, at in ranked if further >> at & 1 and at != field), 0.0)
            if trophies and miners < 1:
                by_mine = (appeal for appeal, at in near if survey.reach[at] >> self._mine & 1)
                on_the_way = next(by_mine, 0.0) * (1 - miners) * (1 if trophies == MOST_TROPHIES - 1 else 0.3)

        # fmt: off
        return [
            score / 10, min(score, 10) / 5, score >= CHANGE_PRICE, race.waits / (len(view.players) - 1), me.snowed_in,
            race.danger / 3, rising * score / 10, rising * stock, rising * bonus / 3,
            stock, race.bare_map * min(stock, 3), satchel and stock == 1, satchel and stock == SATCHEL,
            overflow, overflow > 0,
            trophies == 1, trophies == 2, trophies == 3, race.share, race.can_end, race.can_end and not race.waits,
            min(bonus, 3), min(bonus, 7), min(bonus, 12), min(bonus, 20),
            can_buy, can_buy and near_temple, not me.animal and not can_buy and near_temple,
            not me.animal and view.options.cheap_animals,
            near_mine * (load == 1), near_mine * (load == 2), near_mine * (load == 3),
            miners * (load == 1), miners * (load == 2), miners * (load == 3),
            cards[_SHORT_WAY] * load * (1 - miners - near_mine), miners,
            best * (carried == 0), best * (carried == 1), best * (carried == 2), best * (not race.waits), contested,
            second, onward, on_the_way, best * (satchel and stock + carried >= SATCHEL),
            ranked[0][0] if ranked else 0, ranked[2][0] if len(ranked) > 2 else 0,
            battle, in_city, battle * in_city, battle * cards[_KHAOS],
            draws, cards[_CHANGER] * (trophies > 0), cards[_AMNESIA] * (not STRONG.isdisjoint(hand)), _poor_hand(me),
            *cards,
        ]
        # fmt: on


def _poor_hand(me: Standing) -> bool:
    """One that the seat may well pay to change (K7)."""
    return len(me.hand) > 1 and me.score >= CHANGE_PRICE and STRONG.isdisjoint(me.hand)
