"""A fight, and its two sums part by part (K18 to K20)."""

from enum import IntEnum

from msgspec import Struct

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import Animal, Box, Card, Colour, Field, Tile, power


class Target(Struct, frozen=True, array_like=True):
    strength: int
    """The tile's or the Wizard's. 0 while a tile lies face down."""
    wizard: int = 0
    """Added for the Wizard next door."""
    memories: int = 0
    """Taken off for the Memory tiles next door."""
    danger: int = 0
    """Added for how well the lead is doing (K38)."""

    @property
    def total(self) -> int:
        return self.strength + self.wizard - self.memories + self.danger


class Danger(Struct, frozen=True):
    """K38: what makes up `Target.danger`."""

    for_score: int = 0
    for_being_ahead: int = 0

    @property
    def total(self) -> int:
        return self.for_score + self.for_being_ahead


class Member(Struct, frozen=True, array_like=True):
    """A seat in a party, with the bonus that it brings."""

    seat: Seat
    animal: Animal | None
    tiles: int


class Played(Struct, frozen=True, array_like=True):
    seat: Seat
    card: Card


class Term(IntEnum):
    NUMBER = 1
    ANIMAL = 2
    TILES = 3
    CARD = 4


class Part(Struct, frozen=True):
    """One term of a party's total."""

    term: Term
    amount: int
    seat: Seat
    animal: Animal | None = None
    card: Card | None = None


class Fight(Struct, frozen=True, array_like=True):
    field: Field
    tile: Tile | None
    """None in a battle against the Wizard."""
    target: Target
    colour: Colour
    """Which of the spinner's numbers is in use."""
    party: tuple[Member, ...]
    """In turn order from the lead."""
    speaker: Seat
    """The member whose say it is."""
    segment: int | None = None
    """Where the arrow stopped, once it has been spun."""
    cards: tuple[Played, ...] = ()
    passed: tuple[Seat, ...] = ()
    """Who has passed since the last card."""
    refused: tuple[Seat, ...] = ()
    """Who has turned down an invitation."""

    @property
    def lead(self) -> Seat:
        return self.party[0].seat

    @property
    def seats(self) -> list[Seat]:
        return [member.seat for member in self.party]

    def who_played(self, card: Card) -> Seat | None:
        for played in self.cards:
            if played.card == card:
                return played.seat
        return None

    def number_on(self, board: Box) -> int:
        return 0 if self.segment is None else board.spinner[self.segment].numbers[self.colour]

    def parts_on(self, board: Box) -> list[Part]:
        """K20. Every card played is listed, also one that adds nothing."""
        parts = [] if self.segment is None else [Part(Term.NUMBER, self.number_on(board), self.lead)]
        for member in self.party:
            if member.animal:
                parts.append(Part(Term.ANIMAL, board.animals[member.animal], member.seat, animal=member.animal))
            if member.tiles:
                parts.append(Part(Term.TILES, member.tiles, member.seat))
        for played in self.cards:
            parts.append(Part(Term.CARD, power(played.card, self.colour), played.seat, card=played.card))
        return parts

    def total_on(self, board: Box) -> int:
        total = self.number_on(board)
        for member in self.party:
            total += member.tiles + (board.animals[member.animal] if member.animal else 0)
        for played in self.cards:
            total += power(played.card, self.colour)
        return total

    def short_on(self, board: Box) -> int:
        """How much the party still lacks. 0 once it has won."""
        return 0 if self.won_on(board) else self.target.total - self.total_on(board)

    def won_on(self, board: Box) -> bool:
        return self.total_on(board) >= self.target.total or self.who_played(Card.GENERAL) is not None
