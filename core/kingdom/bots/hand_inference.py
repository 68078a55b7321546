"""What the other seats' moves give away about their hands. A guess only: nobody has to play a good card."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeAlias

from msgspec.structs import replace

from lanternwood.core.chance import Chance
from lanternwood.core.game import Event, Seat
from lanternwood.core.kingdom import events
from lanternwood.core.kingdom.bots.odds import cards_to_win
from lanternwood.core.kingdom.components import EVIL, HAND, Box, Card
from lanternwood.core.kingdom.rules import sight
from lanternwood.core.kingdom.rules.state import State
from lanternwood.core.kingdom.view import View

Suspects: TypeAlias = frozenset[Card]
"""What one card in a hand may be."""

ANY: Suspects = frozenset(Card) - EVIL


class HandInference:
    def __init__(self) -> None:
        self._hands: dict[Seat, list[Suspects]] = {}
        """By seat, its newest cards, oldest first. Any that it held before the bot began to listen are left out."""
        self._on_foot: Seat | None = None
        """Who has walked to the Mine in this turn."""

    def notice(self, board: Box, event: Event) -> None:
        match event:
            case events.Drew():
                self._gains(event.seat, ANY)
            case events.CardTaken():
                self._gains(event.seat, frozenset({event.card}))
            case events.Declined():
                self._gains(event.lead, frozenset({Card.TEAM_UP}))
            case events.CardPlayed():
                self._loses(event.seat, [event.card])
            case events.Discarded():
                self._loses(event.seat, event.cards)
            case events.FightEnded(fight=fight) if not fight.won_on(board):
                for seat in fight.seats:
                    self._lacks(seat, {card for card in ANY if cards_to_win(board, fight, [card])})
            case events.TurnBegan():
                self._on_foot = None
            case events.Walked() if event.path[-1] == board.mine:
                self._on_foot = event.seat
            case events.Dug() if event.seat == self._on_foot:
                self._lacks(event.seat, {Card.MINERS})

    def _gains(self, seat: Seat, suspects: Suspects) -> None:
        self._hands[seat] = [*self._hands.get(seat, []), suspects][-HAND:]

    def _loses(self, seat: Seat, cards: Iterable[Card]) -> None:
        hand = self._hands.get(seat, [])
        for card in cards:
            if fitting := [suspects for suspects in hand if card in suspects]:
                hand.remove(min(fitting, key=len))
            elif len(hand) == HAND:  # it was misread
                hand.remove(max(hand, key=len))

    def _lacks(self, seat: Seat, cards: set[Card]) -> None:
        hand = self._hands.get(seat, [])
        self._hands[seat] = [suspects - cards or suspects for suspects in [ANY] * (HAND - len(hand)) + hand]

    def suspects(self, view: View) -> list[tuple[Seat, Suspects]]:
        """For each card that the view shows from the back, the best known first."""
        found = []
        for seat, hand in enumerate(view.hands):
            if hidden := hand.count(None):
                found += [(seat, suspects) for suspects in ([ANY] * HAND + self._hands.get(seat, []))[-hidden:]]
        return sorted(found, key=lambda each: len(each[1]))

    def expected(self, view: View) -> tuple[list[dict[Card, float]], dict[Card, float]]:
        """How many of each card to expect among each seat's hidden ones, and in the draw pile."""
        pile = {card: float(count) for card, count in Counter(sight.unseen_cards(view)).items()}
        hands: list[dict[Card, float]] = [{} for _ in view.hands]
        for seat, suspects in self.suspects(view):
            possible = {card: count for card, count in pile.items() if card in suspects}
            if sum(possible.values()) < 1:  # the view knows better
                possible = {card: count for card, count in pile.items() if card in ANY}
            total = max(1.0, sum(possible.values()))
            for card, count in possible.items():
                hands[seat][card] = hands[seat].get(card, 0.0) + count / total
                pile[card] -= count / total
        return hands, pile

    def imagine(self, view: View, chance: Chance) -> State:
        """As `sight.imagine`, with hands that fit what was read as far as the unseen cards allow."""
        pile = list(chance.shuffled(sight.unseen_cards(view)))
        hands = [[card for card in hand if card] for hand in view.hands]
        for seat, suspects in self.suspects(view):
            fitting = [card for card in pile if card in suspects] or [card for card in pile if card in ANY]
            pile.remove(fitting[0])
            hands[seat].append(fitting[0])
        dealt = replace(view, hands=tuple(map(tuple, hands)))
        return sight.imagine(dealt, chance)
