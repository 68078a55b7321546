"""Planning several turns ahead: which first goal leads to the best run of Challenges, defeats and trips to the Mine.

It works backwards from the last turn that it looks at, as if the seat were alone on the map. The work is fixed: turns
times loads times pairs of goals.
"""

from typing import TypeAlias

from lanternwood.core.game import Seat
from lanternwood.core.kingdom import obstacles
from lanternwood.core.kingdom.bots.goals import STRENGTH_PER_TURN, animal_gain, on_short_way, turns_from, turns_left
from lanternwood.core.kingdom.bots.odds import Odds, battle_chance, edge
from lanternwood.core.kingdom.components import FIGHT_POINTS, MOST_TROPHIES, Card, Field, box
from lanternwood.core.kingdom.view import View

TURNS_AHEAD = 4
PATIENCE = 0.85
"""What a point is worth if it comes a turn later. Rivals may get there first."""
MEMORY = 7.5
"""What a Memory tile scores in the last round, about."""
LATER_CARDS = 3
"""The strength that tomorrow's unknown cards are taken to add."""
CARD_SPENT = 3.0
"""How much better the Short way or the Miners are than the card that replaces them."""
KEPT = 0.6
"""The share of their trading value that trophies count for, if still carried where the plan ends."""

Load: TypeAlias = tuple[int, bool]
"""How many trophies the seat carries, and whether it has Miners to trade them on the spot."""


class Foresight:
    def __init__(self, view: View, seat: Seat) -> None:
        self._view = view
        self._seat = seat
        self._me = view.players[seat]
        self._memory = MEMORY + STRENGTH_PER_TURN * turns_left(view) / 2
        self._turns = max(1, min(TURNS_AHEAD, round(turns_left(view)) + 1))
        self._ends_soon = self._turns < TURNS_AHEAD
        self._tiles = [field for field, tile in enumerate(view.challenges) if tile]
        later = Odds(view, edge(view, seat) + LATER_CARDS, ())
        self._later = {field: later.at(field, len(view.memories_beside(field)))[0] for field in self._tiles}
        self._penalty = {field: later.penalty(field) for field in self._tiles}
        self._prizes: dict[tuple[int, Load], list[tuple[float, Field]]] = {}
        self._outlooks: dict[tuple[int, Load, Field], float] = {}

    def best_goal(self) -> Field | None:
        view, me = self._view, self._me
        load = len(me.trophies), Card.MINERS in view.hand
        odds = Odds(view, edge(view, self._seat), view.hand)
        turns = [1] * len(box().fields) if on_short_way(view) else turns_from(me.field, view.corridor)

        def on_arriving(goal: Field, taking: int) -> float:
            left = self._turns - taking
            if goal == box().mine:
                worth = self._dig(left, load)
            elif goal == view.temple:
                worth = animal_gain(view, self._seat) + self._outlook(left, load, goal)
            else:
                win, cards = odds.at(goal, None if taking == 1 else len(view.memories_beside(goal)))
                worth = self._attempt(left, load, goal, win) - cards / 3
            if goal == view.wizard and taking == 1:
                win = battle_chance(edge(view, self._seat), view.hand)
                worth = win * (FIGHT_POINTS + worth - 1) + (1 - win) * self._defeat(left, load, FIGHT_POINTS)
            return worth * PATIENCE ** (taking - 1)

        def worth_of(goal: Field) -> float:
            on_foot = on_arriving(goal, turns[goal])
            return max(on_foot, on_arriving(goal, 1) - CARD_SPENT) if Card.SHORT_WAY in view.hand else on_foot

        goals = list(self._tiles) if len(me.trophies) < MOST_TROPHIES else []
        if obstacles.most_to_dig(view, self._seat):
            goals.append(box().mine)
        if animal_gain(view, self._seat) > 0:
            goals.append(view.temple)
        goals = [goal for goal in goals if goal != view.storm]
        return max(goals, key=lambda goal: worth_of(goal) - turns[goal] / 10, default=None)  # of equals, the nearest

    def _outlook(self, left: int, load: Load, origin: Field) -> float:
        """The points to expect from the turns that are left."""
        if left <= 0:
            return 0.0 if self._ends_soon else KEPT * self._traded(load[0])
        key = left, load, origin
        if key not in self._outlooks:
            turns = turns_from(origin, self._view.corridor)
            best = self._outlook(0, load, origin) * PATIENCE**left
            for taking in range(1, min(left, 3) + 1):
                for worth, goal in self._ranked(left - taking, load):
                    if turns[goal] <= taking and goal != origin:
                        best = max(best, worth * PATIENCE**taking)
                        break
            self._outlooks[key] = best
        return self._outlooks[key]

    def _ranked(self, left: int, load: Load) -> list[tuple[float, Field]]:
        """What arriving at each goal is worth, the best first."""
        if (left, load) not in self._prizes:
            tiles = self._tiles if load[0] < MOST_TROPHIES else []
            prizes = [(self._attempt(left, load, field, self._later[field]), field) for field in tiles]
            if load[0]:
                prizes.append((self._dig(left, load), box().mine))
            self._prizes[left, load] = sorted(prizes, reverse=True)
        return self._prizes[left, load]

    def _attempt(self, left: int, load: Load, field: Field, win: float) -> float:
        trophies, miners = load[0] + 1, load[1]
        won = self._outlook(left, (trophies, miners), field)
        if miners:
            won = max(won, self._traded(trophies) + self._outlook(left, (0, False), field) - CARD_SPENT)
        return win * (FIGHT_POINTS + won) + (1 - win) * self._defeat(left, load, self._penalty[field])

    def _defeat(self, left: int, load: Load, penalty: int) -> float:
        return self._outlook(left, load, self._view.camp) - min(penalty, self._me.score)

    def _dig(self, left: int, load: Load) -> float:
        return self._traded(load[0]) + self._outlook(left, (0, load[1]), box().mine)

    def _traded(self, trophies: int) -> float:
        return min(trophies, self._view.memories_left) * self._memory
