"""The whole game. It is its own view, since it has no piles: chance picks a card or a tile when one is needed."""

from enum import StrEnum, auto
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from lanternwood.core.boards import BoardOptions
from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import POWER, Box, Card, Colour, Tile, box
from lanternwood.core.kingdom.together.previews import roads
from lanternwood.core.kingdom.together.previews.odds import chance_to_spin
from lanternwood.core.kingdom.together.previews.roads import Place
from lanternwood.core.together import Ending, Tally

PARTY, PRICE, HAND, MOST_CHALLENGES = 3, 2, 2, 2  # R7, R9, R10, R12
HITS, LAST_HITS = 3, 5  # R14, R20
KNIGHT_POINTS, ARCHER_POINTS, BAKER_POINTS = 3, 2, 2  # R17
STORM, THREADS = 6, 3  # R18, R19
DECK = (Card.GOAT, Card.BISON, Card.BISON, Card.TEAM_UP, Card.TEAM_UP, Card.SHORT_WAY)  # R10


class Talent(StrEnum):
    """R17: in the order of the characters."""

    KNIGHT = auto()
    SAILOR = auto()
    LAMPLIGHTER = auto()
    ARCHER = auto()
    JESTER = auto()
    BAKER = auto()


class Deeds(Tally, frozen=True):
    """What the storybook's missions count."""

    wins_side_by_side: int = 0
    wins_by_the_wheel: int = 0
    scares: int = 0
    stolen: int = 0
    restored_before_a_theft: int = 0


class Options(BoardOptions, frozen=True):
    jewels: int
    """At the start."""
    khaos: int
    """His strength."""
    hits: int = HITS
    """How many win the game."""
    talents: tuple[Talent, ...] = ()
    """By seat, or empty."""
    storm: bool = False
    wheel: bool = False

    @cached_property
    def board(self) -> Box:
        """The built-in one, unless they were put `on` another."""
        return box()


class Phase(StrEnum):
    TRAVEL = auto()
    CITY = auto()
    SPIN = auto()
    CARDS = auto()
    WHEEL = auto()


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
    feats: tuple[tuple[Seat, int], ...] = ()
    """R17: the points that talents add."""
    spun_again: bool = False

    @property
    def colour(self) -> Colour:
        return self.tile.colour if self.tile else Colour.PURPLE

    def numbers_on(self, board: Box) -> list[int]:
        return [board.spinner[segment].numbers[self.colour] for segment in self.segments]

    @property
    def to_spin(self) -> int:
        """What all the spins together must reach."""
        return self.target - sum([POWER.get(card, 0) for _, card in self.cards]) - sum([it for _, it in self.feats])

    def chance_on(self, board: Box, power: int = 0) -> float:
        """To win if the whole party spins afresh, and cards add that much more."""
        return chance_to_spin(board, self.colour, len(self.party), self.to_spin - power)

    def short_on(self, board: Box) -> int:
        """R7: what the party still lacks. 0 or less once it has won."""
        return self.to_spin - sum(self.numbers_on(board))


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
    threads: int = 0
    """R19: how often the spinning wheel can still be used."""
    deeds: Deeds = Deeds()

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
        target = tile.strength + STORM * self.storms_in(place) if tile else self.options.khaos
        return self.with_feats(Fight(place, tile, target, self.party_at(place, lead)))

    def with_feats(self, fight: Fight) -> Fight:
        """R17: for its party as it is now. None is ever taken away."""
        for seat, talent in enumerate(self.options.talents):
            feats, points = dict(fight.feats), self._feat(seat, talent, fight)
            if 0 < points - feats.get(seat, 0) < fight.short_on(self.board):
                fight = replace(fight, feats=tuple((feats | {seat: points}).items()))
        return fight

    def _feat(self, seat: Seat, talent: Talent, fight: Fight) -> int:
        """R17."""
        if seat in fight.party:
            return {Talent.KNIGHT: KNIGHT_POINTS, Talent.BAKER: BAKER_POINTS * (len(fight.party) - 1)}.get(talent, 0)
        return ARCHER_POINTS * (talent is Talent.ARCHER and self.places[seat] in roads.roads(self.board)[fight.place])

    def has(self, seat: Seat, talent: Talent) -> bool:
        return talent in self.options.talents[seat : seat + 1]

    def storms_in(self, place: Place) -> bool:
        """R18."""
        return self.options.storm and place == self.shadows[0] and bool(self.forgotten)

    def takes_the_turn(self, place: Place) -> bool:
        """R5, R17: of the mover's road to a neighbouring place, or of staying."""
        here = self.places[self.mover]
        return place != here and self.is_wild(here, place) and not self.has(self.mover, Talent.SAILOR)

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
