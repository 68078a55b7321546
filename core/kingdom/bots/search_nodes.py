"""A position cut down to what the search changes, and the tables for all that it leaves as it is."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.bots.goals import turns_from
from lanternwood.core.kingdom.bots.hand_inference import HandInference
from lanternwood.core.kingdom.bots.odds import WORTH, Cards, cheapest_win, useful
from lanternwood.core.kingdom.components import (
    HAND,
    LEAD_PER_DANGER,
    MEMORY_POINTS,
    MOST_DANGER_FOR_LEAD,
    PENALTY,
    POINTS_PER_DANGER,
    SATCHEL,
    WIZARD_STRENGTH,
    Back,
    Box,
    Card,
    Colour,
    Field,
    Tile,
)
from lanternwood.core.kingdom.rules.sight import unseen_tiles
from lanternwood.core.kingdom.view import View

Fields: TypeAlias = int
"""A set of fields, one bit for each."""
Wins: TypeAlias = tuple[tuple[Cards, float], ...]
"""The ways to win a fight: the cards that each takes, and its chance."""

CHALLENGE_WORTH = 15
"""About what a won Challenge brings in the end, in points. It only ranks them."""


class Standing(Struct, frozen=True, gc=False, cache_hash=True):
    """One seat's part of a node."""

    field: Field
    score: int
    trophies: int
    stock: int
    bonus: int
    animal: bool
    hand: Cards
    """The cards that the viewer can see, sorted."""
    snowed_in: bool
    """It has yet to miss its turn."""


class Node(Struct, frozen=True, gc=False):
    seats: tuple[Standing, ...]
    left: int
    """Memory tiles in the Mine."""
    won: Fields = 0
    """The Challenges that have gone since the view."""

    def changed(self, seat: Seat, **facts: Any) -> "Node":
        seats = list(self.seats)
        seats[seat] = replace(seats[seat], **facts)
        return Node(tuple(seats), self.left, self.won)


def node_of(view: View) -> Node:
    seats = [
        Standing(
            player.field,
            player.score,
            len(player.trophies),
            len(player.memories),
            player.bonus_on(view.board),
            player.animal is not None,
            tuple(sorted(card for card in hand if card)),
            player.snowbound and not player.skipped,
        )
        for player, hand in zip(view.players, view.hands, strict=True)
    ]
    return Node(tuple(seats), view.memories_left)


def as_set(fields: Iterable[Field]) -> Fields:
    return sum(1 << field for field in fields)


@lru_cache(maxsize=8)
def reaches(board: Box, corridor: Field) -> list[Fields]:
    """By field, where one move can end."""
    fields = board.fields
    return [as_set(f for f, turns in enumerate(turns_from(board, at, corridor)) if turns == 1) for at in fields]


@lru_cache(maxsize=2048)
def ways_to_win(board: Box, colour: Colour, needed: int, hand: Cards) -> Wins:
    segments = range(len(board.spinner))
    found = Counter(cheapest_win(board, segment, colour, needed, hand) for segment in segments)
    return tuple([(cards, count / len(segments)) for cards, count in found.items() if cards is not None])


@lru_cache(maxsize=512)
def _fighting(hand: Cards, battle: bool) -> Cards:
    return useful(hand, battle)


def _face(tile: Tile) -> tuple[Colour, int]:
    return tile.colour, tile.strength


@lru_cache(maxsize=1024)
def _wins(
    board: Box, faces: tuple[tuple[Colour, int], ...], penalty: int, edge: int, hand: Cards
) -> tuple[Wins, float]:
    found: dict[Cards, float] = {}
    for colour, strength in faces:
        for cards, chance in ways_to_win(board, colour, max(0, strength - edge), hand):
            found[cards] = found.get(cards, 0.0) + chance / len(faces)
    win = sum(found.values())
    cost = (1 - win) * penalty + sum(WORTH[card] * chance for cards, chance in found.items() for card in cards) / 2
    return tuple(found.items()), win - cost / CHALLENGE_WORTH


def battle_wins(board: Box, edge: int, hand: Cards) -> Wins:
    return ways_to_win(board, Colour.PURPLE, WIZARD_STRENGTH - edge, _fighting(hand, True))


class Survey:
    """What one view says of the map and the cards. It lasts for one decision."""

    def __init__(self, view: View, inference: HandInference) -> None:
        self.view = view
        self.reach = reaches(view.board, view.corridor)
        self.tiles_in_all = len(view.board.memory_tiles(view.options.short))
        self.challenges = {
            field: (challenge.face or challenge.back, len(view.memories_beside(field)))
            for field, challenge in enumerate(view.challenges)
            if challenge
        }
        """By field, what is known of the tile, and what its neighbours take off its strength."""
        unseen = unseen_tiles(view)
        self._faces = {back: tuple([_face(tile) for tile in unseen if tile.back == back]) for back in Back}
        self._hidden, self._pile = inference.expected(view)
        self._ranked: dict[tuple[int, Cards], list[tuple[float, Field]]] = {}
        self._promising: dict[tuple[int, Cards, Fields], list[tuple[float, Field]]] = {}
        self._cards: dict[tuple[Seat, Cards], tuple[list[float], int]] = {}

    def room(self, node: Node, seat: Seat) -> int:
        """As `Position.room_for_memories`."""
        return min(node.left, SATCHEL - node.seats[seat].stock) if self.view.options.satchel else node.left

    def danger(self, node: Node, seat: Seat) -> int:
        """As `Position.danger_for`."""
        if not self.view.options.rising_danger:
            return 0
        totals = [each.score + MEMORY_POINTS * each.stock for each in node.seats]
        ahead = max(0, totals.pop(seat) - max(totals))
        return node.seats[seat].score // POINTS_PER_DANGER + min(ahead // LEAD_PER_DANGER, MOST_DANGER_FOR_LEAD)

    def penalty(self, field: Field) -> int:
        known = self.challenges[field][0]
        return PENALTY[known.back if isinstance(known, Tile) else known]

    def wins(self, known: Tile | Back, edge: int, hand: Cards) -> tuple[Wins, float]:
        """Against a tile, or any unseen one with this back. With them its appeal, which is 1 for a free win."""
        faces = (_face(known),) if isinstance(known, Tile) else self._faces[known]
        return _wins(
            self.view.board,
            faces,
            PENALTY[known.back if isinstance(known, Tile) else known],
            edge,
            _fighting(hand, False),
        )

    def ranked(self, edge: int, hand: Cards) -> list[tuple[float, Field]]:
        """The Challenges with their appeal, the best first."""
        key = edge, _fighting(hand, False)
        if key not in self._ranked:
            appeals = {kind: self.wins(kind[0], edge + kind[1], hand)[1] for kind in set(self.challenges.values())}
            self._ranked[key] = sorted([(appeals[kind], f) for f, kind in self.challenges.items()], reverse=True)
        return self._ranked[key]

    def promising(self, edge: int, hand: Cards, won: Fields) -> list[tuple[float, Field]]:
        """Those of `ranked` that are left, and worth attempting."""
        key = edge, _fighting(hand, False), won
        if key not in self._promising:
            self._promising[key] = [each for each in self.ranked(edge, hand) if each[0] > 0 and not won >> each[1] & 1]
        return self._promising[key]

    def cards(self, seat: Seat, hand: Cards) -> tuple[list[float], int]:
        """How many of each card the seat can expect to have after the next refill, and how many of them it draws."""
        if (seat, hand) not in self._cards:
            view = self.view
            draws = HAND - len(hand) - view.hands[seat].count(None)
            from_pile = min(draws, view.cards_left)
            counts = dict.fromkeys(Card, 0.0) | self._hidden[seat]
            for card in hand:
                counts[card] += 1
            if from_pile:
                for card, count in self._pile.items():
                    counts[card] += count * from_pile / view.cards_left
            if draws > from_pile:  # K15
                for card in view.discards:
                    counts[card] += (draws - from_pile) / len(view.discards)
            self._cards[seat, hand] = list(counts.values()), draws
        return self._cards[seat, hand]
