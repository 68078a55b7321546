"""The whole game. It is its own view, since it has no piles: chance picks a card or a tile when one is needed."""

from enum import StrEnum, auto
from functools import cached_property

from msgspec import Struct

from lanternwood.core.boards import BoardOptions
from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import POWER, Box, Card, Colour, Tile, box
from lanternwood.core.kingdom.together.previews import roads
from lanternwood.core.kingdom.together.previews.roads import Place
from lanternwood.core.together import Ending

PARTY, PRICE, HAND, MOST_CHALLENGES, HITS = 3, 2, 2, 2, 3  # R7, R9, R10, R12, R13
DECK = (Card.GOAT, Card.BISON, Card.BISON, Card.TEAM_UP, Card.TEAM_UP, Card.SHORT_WAY)  # R10


class Options(BoardOptions, frozen=True):
    jewels: int
    """At the start."""
    khaos: int
    """His strength."""

    @cached_property
    def board(self) -> Box:
        """The built-in one, unless they were put `on` another."""
        return box()


class Phase(StrEnum):
    TRAVEL = auto()
    CITY = auto()
    SPIN = auto()
    CARDS = auto()


class Fight(Struct, frozen=True, array_like=True):
    place: Place
    tile: Tile | None
    """None against Khaos."""
    target: int
    party: tuple[Seat, ...]
    """In the order in which they spin."""
    segments: tuple[int, ...] = ()
    cards: tuple[tuple[Seat, Card], ...] = ()
    passed: tuple[Seat, ...] = ()

    @property
    def colour(self) -> Colour:
        return self.tile.colour if self.tile else Colour.PURPLE

    def numbers_on(self, board: Box) -> list[int]:
        return [board.spinner[segment].numbers[self.colour] for segment in self.segments]

    def short_on(self, board: Box) -> int:
        """R7: what the party still lacks. 0 or less once it has won."""
        return self.target - sum(self.numbers_on(board)) - sum([POWER.get(card, 0) for _, card in self.cards])


class View(Struct, frozen=True):
    options: Options
    places: tuple[Place, ...]
    hands: tuple[tuple[Card, ...], ...]
    wins: tuple[int, ...]
    """These three are by seat. A win counts for all of its party."""
    challenges: tuple[tuple[Tile, ...], ...]
    restorers: tuple[Seat | None, ...]
    """These two are by city. None while it is forgotten."""
    trophies: tuple[Tile, ...]
    jewels: int
    khaos: Place
    shadows: tuple[int, ...]
    """R12: his next two cities."""
    unvisited: tuple[int, ...]
    """The cities from which the one after those is drawn."""
    turn: Seat
    mover: Seat
    """Who must decide. In a fight it may not be their turn."""
    turns: int = 1
    hits: int = 0
    phase: Phase = Phase.TRAVEL
    fight: Fight | None = None
    last_seat: Seat | None = None
    ending: Ending | None = None

    @property
    def board(self) -> Box:
        return self.options.board

    @property
    def seats(self) -> range:
        return range(len(self.places))

    @property
    def asked(self) -> Seat | None:
        return None if self.ending else self.mover

    @property
    def mine(self) -> Place:
        return len(self.challenges)

    @property
    def forgotten(self) -> list[int]:
        return [city for city, restorer in enumerate(self.restorers) if restorer is None]

    def can_restore(self, place: Place) -> bool:
        """R9."""
        return len(self.trophies) >= PRICE and place != self.mine and self.restorers[place] is None

    def seats_from(self, first: Seat) -> list[Seat]:
        return [*self.seats[first:], *self.seats[:first]]

    def party_at(self, place: Place, lead: Seat) -> tuple[Seat, ...]:
        """R7: if the lead were there."""
        return tuple([seat for seat in self.seats_from(lead) if seat == lead or self.places[seat] == place][:PARTY])

    def fight_at(self, place: Place, tile: Tile | None, lead: Seat) -> Fight:
        """With no tile, against Khaos."""
        return Fight(place, tile, tile.strength if tile else self.options.khaos, self.party_at(place, lead))

    def is_wild(self, one: Place, other: Place) -> bool:
        """R5, R9: of the road between two neighbours."""
        paved = any(place != self.mine and self.restorers[place] is not None for place in (one, other))
        return bool(roads.roads(self.board)[one][other].wild) and not paved

    def threatens_a_jewel(self, city: int) -> bool:
        """R12."""
        return len(self.challenges[city]) == MOST_CHALLENGES

    def helpful_cards(self, seat: Seat) -> list[Card]:
        """R11: those of its cards that it could play in the fight."""
        absent = self.fight is not None and seat not in self.fight.party
        return [card for card in self.hands[seat] if card in POWER or (card == Card.TEAM_UP and absent)]
