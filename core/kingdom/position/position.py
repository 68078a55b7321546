"""Everything on the table that everyone can see. A state adds the secrets to it; a view adds one seat's hand."""

from collections.abc import Iterable
from enum import IntEnum
from functools import cache, cached_property

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from lanternwood.core.boards import BoardOptions
from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import (
    ANIMAL_PRICE,
    BONUS_POINTS,
    CHEAP_ANIMAL_PRICE,
    LEAD_PER_DANGER,
    MEMORY_POINTS,
    MOST_DANGER_FOR_LEAD,
    POINTS_PER_DANGER,
    SATCHEL,
    WIZARD_NEARBY,
    WIZARD_STRENGTH,
    Animal,
    Back,
    Box,
    Card,
    Field,
    Memory,
    Tile,
    box,
)
from lanternwood.core.kingdom.position.fight import Danger, Fight, Member, Target


class Ask(IntEnum):
    """The kinds of question, each with the actions that can answer it."""

    TURN = 1  # Move, Play, PickUp, ChangeCards
    TURN_AFTER_CHANGE = 2  # Move, Play, PickUp
    MOVE = 3  # Move, Play: a card has committed the turn to travel
    ARRIVED = 4  # Attempt, Buy, Dig, Play, EndTurn
    PLACE = 5  # Point: where `Question.memory` goes
    PLACE_MORE = 6  # PickUp, EndTurn
    LAST_ROUND = 7  # PickUp
    WIZARD = 8  # Point; `Question.field` is the answer for "anywhere"
    SPIN = 9  # Spin
    FIGHT = 10  # Play, Pass
    SHARE = 11  # Play (only Team up), Pass: the extra round of a challenge won after a Horn
    HORN = 12  # Call
    INVITE = 13  # Call
    INVITED = 14  # Reply
    LUCK_SERUM = 15  # Use
    MAGICIAN = 16  # Take
    PROPHET = 17  # Point
    SHAMAN = 18  # Swap
    STORYTELLER_TILE = 19  # Point
    STORYTELLER_FIELD = 20  # Point: where the Challenge on `Question.field` goes
    MINERS = 21  # Dig
    SHORT_WAY = 22  # Move
    GAME_CHANGER_TILE = 23  # GiveUp
    GAME_CHANGER_FIELD = 24  # Point: where `Question.trophy` goes


class Question(Struct, frozen=True, array_like=True):
    ask: Ask
    seat: Seat
    field: Field | None = None
    memory: Memory | None = None
    trophy: int | None = None


class Step(IntEnum):
    """Something that is still to happen, and needs nobody's decision to begin."""

    NEXT_TURN = 1
    AFTER_PAID_CHANGE = 2
    TRAVEL = 3
    AFTER_BATTLE = 4
    END_TURN = 5
    REFILL = 6
    MOVE_WIZARD = 7
    FIGHT = 8
    LAST_ROUND = 9


class Source(IntEnum):
    """Where points came from, or went."""

    CHALLENGES = 0
    BATTLES = 1
    MEMORIES = 2
    FOX = 3
    DEFEATS = 4
    PRICES = 5


class Player(Struct, frozen=True):
    field: Field
    points: tuple[int, ...] = (0,) * len(Source)
    """The score's breakdown, by `Source`. Defeats and prices are negative."""
    animal: Animal | None = None
    trophies: tuple[Tile, ...] = ()
    """Its face-up Challenge tiles, oldest first."""
    face_down: tuple[Tile, ...] = ()
    memories: tuple[Memory, ...] = ()
    snowbound: bool = False
    skipped: bool = False
    """It has sat out its turn for the present Snowstorm."""
    head_start: int = 0
    """K37. It is part of the score, beside `points`."""

    @property
    def score(self) -> int:
        return self.head_start + sum(self.points)

    @property
    def stock_worth(self) -> int:
        """The least that its Memory tiles will score: all of them get placed (K31, K34)."""
        return MEMORY_POINTS * len(self.memories)

    def bonus_on(self, board: Box) -> int:
        return len(self.face_down) + (board.animals[self.animal] if self.animal else 0)


class Challenge(Struct, frozen=True, array_like=True):
    """A Challenge tile on the map."""

    back: Back
    face: Tile | None = None
    """None while it lies face down."""


class Options(BoardOptions, frozen=True):
    short: bool = False
    landscapes: bool = False
    satchel: bool = False
    rising_danger: bool = False
    cheap_animals: bool = False
    shielded: tuple[Seat, ...] | UnsetType = UNSET
    """The seats that lose no points (K41). Unset fields stay out of the hashes by which stored games are verified."""
    rewarded: tuple[Seat, ...] | UnsetType = UNSET
    """The seats with bonus points (K42)."""

    @cached_property
    def board(self) -> Box:
        """The built-in one, unless they were put `on` another."""
        return box()

    @property
    def animal_price(self) -> int:
        """K12, K39."""
        return CHEAP_ANIMAL_PRICE if self.cheap_animals else ANIMAL_PRICE

    def gain(self, seat: Seat, points: int) -> int:
        """K42: what a win that is worth these points scores for the seat."""
        return points + BONUS_POINTS if seat in (self.rewarded or ()) else points

    def loss(self, seat: Seat, points: int) -> int:
        """K41: what such a defeat takes from it."""
        return 0 if seat in (self.shielded or ()) else points


@cache
def _turn_order(first: Seat, seats: int) -> tuple[Seat, ...]:
    return (*range(first, seats), *range(first))


class Position(Struct, gc=False):
    """Only the rules' working copy is ever changed: states and views are frozen."""

    options: Options
    players: tuple[Player, ...]
    challenges: tuple[Challenge | None, ...]
    """By field."""
    placed: tuple[Memory | None, ...]
    """By field."""
    temple: Field
    camp: Field
    corridor: Field
    memories_left: int
    """In the Mine. At 0 the Wizard has lost his power, and the game draws to its end."""
    wizard: Field | None = None
    storm: Field | None = None
    discards: tuple[Card, ...] = ()
    """The top card is the last."""
    evil: tuple[Card, ...] = ()
    """The Evil cards of the refill that is under way."""

    active: Seat = 0
    turns: int = 0
    moved: bool = False
    arrival: Field | None = None
    """The field whose action the active seat may still take."""
    beaten: bool = False
    """The active seat has lost a fight since its move."""
    fight: Fight | None = None
    question: Question | None = None
    """None once the game is over."""
    steps: tuple[Step, ...] = ()
    """What happens once the question is answered, soonest first."""
    last_seat: Seat | UnsetType = UNSET
    """Once the last round is called, after whose turn the Mine closes (K43)."""

    @property
    def board(self) -> Box:
        return self.options.board

    @property
    def winners(self) -> tuple[Seat, ...]:
        """K35. Nobody, until the game is over."""
        if self.question:
            return ()
        best = max(player.score for player in self.players)
        return tuple(seat for seat, player in enumerate(self.players) if player.score == best)

    @property
    def cut_short(self) -> bool:
        """K43: the Mine has closed with tiles still in it."""
        drawn = sum(map(bool, self.placed)) + sum(len(player.memories) for player in self.players)
        called = self.last_seat is not UNSET
        return called and not self.memories_left and drawn < len(self.board.memory_tiles(self.options.short))

    @property
    def animals_left(self) -> list[Animal]:
        owned = [player.animal for player in self.players]
        return [animal for animal in self.board.animals if animal not in owned]

    def seats_from(self, first: Seat) -> tuple[Seat, ...]:
        return _turn_order(first, len(self.players))

    def seats_on(self, field: Field) -> list[Seat]:
        """In turn order from the active seat."""
        players = self.players
        return [seat for seat in _turn_order(self.active, len(players)) if players[seat].field == field]

    def free_among(self, fields: Iterable[Field]) -> list[Field]:
        taken = {self.board.mine, self.temple, self.camp, self.corridor, self.storm, self.wizard}
        challenges, placed = self.challenges, self.placed
        return [field for field in fields if not (challenges[field] or placed[field] or field in taken)]

    def empty_among(self, fields: Iterable[Field]) -> list[Field]:
        figures = [player.field for player in self.players]
        return [field for field in self.free_among(fields) if field not in figures]

    def places_for(self, memory: Memory) -> list[Field]:
        if memory == Memory.PALACE:  # K32
            return [field for field, placed in enumerate(self.placed) if not placed]
        free = self.free_among(self.board.fields)  # K30
        if self.options.landscapes:
            landscape = self.board.landscape
            return [field for field in free if landscape[field] == memory] or free
        return free

    def party_of(self, lead: Seat, seats: list[Seat]) -> tuple[Member, ...]:
        members = [(seat, self.players[seat]) for seat in self.seats_from(lead) if seat in seats]
        return tuple([Member(seat, player.animal, len(player.face_down)) for seat, player in members])

    def fight_joined_by(self, fight: Fight, seat: Seat) -> Fight:
        return replace(fight, party=self.party_of(fight.lead, [*fight.seats, seat]))

    def room_for_memories(self, seat: Seat) -> int:
        """How many Memory tiles the seat could draw."""
        if self.options.satchel:
            return min(self.memories_left, SATCHEL - len(self.players[seat].memories))
        return self.memories_left

    def memories_beside(self, field: Field) -> list[Field]:
        placed = self.placed
        return [other for other in self.options.board.neighbours[field] if placed[other]]

    def points_for(self, field: Field) -> int:
        """K31: what a Memory tile placed here scores."""
        return MEMORY_POINTS + len(self.memories_beside(field))

    def danger_for(self, lead: Seat) -> Danger:
        """K38: how much stronger every foe is in a fight that this seat leads."""
        if not self.options.rising_danger:
            return Danger()
        totals = [player.score + player.stock_worth for player in self.players]
        own = totals.pop(lead)
        ahead = max(0, own - max(totals))
        return Danger(
            self.players[lead].score // POINTS_PER_DANGER, min(ahead // LEAD_PER_DANGER, MOST_DANGER_FOR_LEAD)
        )

    def battle_target(self, lead: Seat) -> Target:
        """K19."""
        return Target(WIZARD_STRENGTH, danger=self.danger_for(lead).total)

    def target_at(self, field: Field, lead: Seat | None = None) -> Target:
        """K18: what an attempt at the Challenge here would have to reach, by the active seat unless one is given."""
        challenge = self.challenges[field]
        return Target(
            strength=challenge.face.strength if challenge and challenge.face else 0,
            wizard=WIZARD_NEARBY if self.wizard in self.board.neighbours[field] else 0,
            memories=len(self.memories_beside(field)),
            danger=self.danger_for(self.active if lead is None else lead).total,
        )
