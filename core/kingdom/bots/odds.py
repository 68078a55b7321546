"""The exact chances of a fight, and the cheapest cards that win it."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from typing import TypeAlias

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import (
    FOR_CHALLENGES,
    PENALTY,
    POWER,
    WIZARD_STRENGTH,
    Back,
    Box,
    Card,
    Colour,
    Field,
    power,
)
from lanternwood.core.kingdom.position.fight import Fight
from lanternwood.core.kingdom.rules.sight import unseen_tiles
from lanternwood.core.kingdom.view import View

Cards: TypeAlias = tuple[Card, ...]

WORTH = {
    Card.MINERS: 8.0,
    Card.GENERAL: 7.0,
    Card.FOX: 6.0,
    Card.SHORT_WAY: 5.0,
    Card.LUCK_SERUM: 4.5,
    Card.MERCHANTS: 4.0,
    Card.BISON: 3.0,
    Card.HORN: 2.0,
    Card.STORYTELLER: 2.0,
    Card.GOAT: 1.5,
    Card.SWORD: 1.2,
    Card.SHIELD: 1.2,
    Card.BOW: 1.0,
    Card.INVISIBILITY: 0.8,
    Card.TEAM_UP: 0.8,
    Card.PROPHET: 0.5,
    Card.SHAMAN: 0.3,
    Card.MAGICIAN: 4.0,
}
"""Roughly, in points."""

_WINNING = frozenset({*POWER, Card.LUCK_SERUM, Card.GENERAL})


def useful(hand: Iterable[Card], battle: bool) -> Cards:
    return tuple(sorted(card for card in hand if card in _WINNING and not (battle and card in FOR_CHALLENGES)))


def reach(board: Box, segment: int, colour: Colour, cards: Iterable[Card]) -> int:
    return board.spinner[segment].numbers[colour] + sum(power(card, colour) for card in cards)


def cheapest_win(board: Box, segment: int, colour: Colour, needed: int, hand: Cards, lying: Cards = ()) -> Cards | None:
    """The cards to add to those lying in the fight, so that number and cards come to `needed`."""

    def wins(cards: Cards) -> bool:
        colours = tuple(Colour) if Card.LUCK_SERUM in cards else (colour,)
        return Card.GENERAL in cards or any(reach(board, segment, used, cards + lying) >= needed for used in colours)

    sets = (cards for count in range(len(hand) + 1) for cards in combinations(hand, count))
    return min(filter(wins, sets), key=lambda cards: sum(WORTH[card] for card in cards), default=None)


def cards_to_win(board: Box, fight: Fight, hand: Iterable[Card], help_coming: int = 0) -> Cards | None:
    assert fight.segment is not None
    lying = tuple(played.card for played in fight.cards)
    bonus = fight.total_on(board) - reach(board, fight.segment, fight.colour, lying) + help_coming
    return cheapest_win(
        board, fight.segment, fight.colour, fight.target.total - bonus, useful(hand, not fight.tile), lying
    )


@lru_cache(maxsize=8192)
def chances(board: Box, colour: Colour, needed: int, hand: Cards) -> tuple[float, float]:
    """The chance to win before the spin, and the worth of the cards that it uses up on average."""
    segments = range(len(board.spinner))
    wins = [cards for segment in segments if (cards := cheapest_win(board, segment, colour, needed, hand)) is not None]
    return len(wins) / len(segments), sum(WORTH[card] for cards in wins for card in cards) / len(segments)


def edge(view: View, seat: Seat) -> int:
    """The seat's bonus, less what rising danger adds to its foes (K38)."""
    return view.players[seat].bonus_on(view.board) - view.danger_for(seat).total


def battle_chance(board: Box, bonus: int, hand: Iterable[Card] = ()) -> float:
    return chances(board, Colour.PURPLE, WIZARD_STRENGTH - bonus, useful(hand, battle=True))[0]


class Odds:
    """The viewer's chances at each Challenge, with a given `edge` and hand. A hidden tile may be any not yet seen."""

    def __init__(self, view: View, bonus: int, hand: Iterable[Card]) -> None:
        self._view = view
        self._bonus = bonus
        self._hand = useful(hand, battle=False)
        self._unseen = unseen_tiles(view)
        self._face_down: dict[tuple[Back, int], tuple[float, float]] = {}

    def at(self, field: Field, eased: int | None = None) -> tuple[float, float]:
        """As `chances`. `eased` replaces what the tile's neighbours take off its strength."""
        challenge = self._view.challenges[field]
        assert challenge
        if eased is None:
            target = self._view.target_at(field)
            eased = target.memories - target.wizard
        help_at_hand = self._bonus + eased
        if tile := challenge.face:
            return chances(self._view.board, tile.colour, tile.strength - help_at_hand, self._hand)
        if (challenge.back, eased) not in self._face_down:
            faces = [tile for tile in self._unseen if tile.back == challenge.back]
            wins, costs = zip(
                *(chances(self._view.board, t.colour, t.strength - help_at_hand, self._hand) for t in faces),
                strict=True,
            )
            self._face_down[challenge.back, eased] = sum(wins) / len(faces), sum(costs) / len(faces)
        return self._face_down[challenge.back, eased]

    def penalty(self, field: Field) -> int:
        challenge = self._view.challenges[field]
        assert challenge
        return PENALTY[challenge.back]
