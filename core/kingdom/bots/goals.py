"""Where it is worth going: the best prize for the turns that it takes to get there."""

from functools import lru_cache
from math import ceil, inf

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.bots.odds import Odds, battle_chance, edge
from lanternwood.core.kingdom.components import (
    FIGHT_POINTS,
    MOST_TROPHIES,
    STEPS,
    Box,
    Card,
    Field,
)
from lanternwood.core.kingdom.position import obstacles
from lanternwood.core.kingdom.view import Ask, View

TURNS_PER_MEMORY = 1.9
"""Turns of all seats for each tile that leaves the Mine, in games between bots."""
STRENGTH_PER_TURN = 0.35
"""What one more point of bonus earns in a turn."""
TROPHY = 5.0
DETOUR_BY_CAMP = 2.0


@lru_cache(maxsize=256)
def turns_from(board: Box, origin: Field, corridor: Field) -> list[int]:
    """By field. The Snowstorm is left out: it is gone before it could matter much."""
    steps = board.distances[origin]
    return [max(1, ceil(min(direct, steps[corridor] + 1) / STEPS)) for direct in steps]


def on_short_way(view: View) -> bool:
    return view.question is not None and view.question.ask == Ask.SHORT_WAY


def turns_left(view: View) -> float:
    """For each seat."""
    return view.memories_left * TURNS_PER_MEMORY / len(view.players)


def animal_gain(view: View, seat: Seat) -> float:
    if obstacles.to_buy(view, seat):
        return 0.0
    strength = max(view.board.animals[animal] for animal in view.animals_left)
    return strength * STRENGTH_PER_TURN * turns_left(view) - view.options.animal_price


def challenge_gain(view: View, seat: Seat, odds: Odds, field: Field, eased: int | None = None) -> float:
    win, cards = odds.at(field, eased)
    loss = min(view.options.loss(seat, odds.penalty(field)), view.players[seat].score) + DETOUR_BY_CAMP
    tradable = len(view.players[seat].trophies) < view.memories_left
    return win * (FIGHT_POINTS + TROPHY * tradable) - (1 - win) * loss - cards / 2


def prizes(view: View, seat: Seat) -> dict[Field, float]:
    me = view.players[seat]
    found: dict[Field, float] = {}
    if len(me.trophies) < MOST_TROPHIES:
        odds = Odds(view, edge(view, seat), view.hand)
        found = {field: challenge_gain(view, seat, odds, field) for field, tile in enumerate(view.challenges) if tile}
    if count := obstacles.most_to_dig(view, seat):
        # The way is long, so a part load is worth it only if no more will come, and never with the Miners at hand.
        full = count == min(MOST_TROPHIES, view.room_for_memories(seat))
        found[view.board.mine] = 0.1 if Card.MINERS in view.hand else count * (7.0 if full else 2.5)
    if (gain := animal_gain(view, seat)) > 0:
        found[view.temple] = gain
    if view.wizard is not None and turns_from(view.board, me.field, view.corridor)[view.wizard] == 1:
        win = battle_chance(view.board, edge(view, seat), view.hand)
        behind_him = max(found.get(view.wizard, 0.0), 0.0)
        found[view.wizard] = win * (FIGHT_POINTS + behind_him) - (1 - win) * (FIGHT_POINTS + DETOUR_BY_CAMP) - 1
    return {field: prize for field, prize in found.items() if field != view.storm}


def best_prize(view: View, seat: Seat) -> Field | None:
    found = prizes(view, seat)
    if not found:
        return None
    turns = turns_from(view.board, view.players[seat].field, view.corridor)
    longest = 1 if on_short_way(view) else 1.3 if Card.SHORT_WAY in view.hand else inf
    to_mine = view.board.distances[view.board.mine]

    def pace(field: Field) -> float:
        taken = min(turns[field], longest)
        return (found[field] / taken if found[field] > 0 else found[field] - taken) - to_mine[field] / 100

    return max(found, key=pace)
