"""What happens in the kingdom. Every event is for everyone: a seat learns of its new cards from its view."""

from typing import ClassVar, TypeAlias

from lanternwood.core.game import Event, Seat
from lanternwood.core.kingdom.components import Animal, Card, Colour, Field, Memory, Tile
from lanternwood.core.kingdom.position.fight import Fight
from lanternwood.core.kingdom.position.position import Source


class Showing(Event, frozen=True):
    """An event that shows something hidden, after which nothing can be taken back."""

    final: ClassVar[bool] = True


class TurnBegan(Event, frozen=True):
    seat: Seat


class TurnSkipped(Event, frozen=True):
    """K29."""

    seat: Seat


class Scored(Event, frozen=True):
    seat: Seat
    points: int
    """The change of score: negative for a loss or a price, and never 0."""
    source: Source


class Walked(Event, frozen=True):
    seat: Seat
    path: tuple[Field, ...]
    """Begins with the field that it stood on. Only that one, if it stood still."""


class Leapt(Event, frozen=True):
    """Through the Corridor, or by the Short way."""

    seat: Seat
    field: Field


class SentToCamp(Event, frozen=True):
    seat: Seat


class AnimalBought(Event, frozen=True):
    seat: Seat
    animal: Animal


class CardsChanged(Event, frozen=True):
    """K7."""

    seat: Seat
    paid: bool


class Drew(Showing, frozen=True):
    """A card that is not Evil."""

    seat: Seat


class DrewEvil(Showing, frozen=True):
    seat: Seat
    card: Card


class Spared(Event, frozen=True):
    """The Evil card just drawn had no effect."""

    seat: Seat


class Reshuffled(Event, frozen=True):
    """The discard pile became the draw pile."""


class CardPlayed(Showing, frozen=True):
    seat: Seat
    card: Card


class Discarded(Showing, frozen=True):
    seat: Seat
    cards: tuple[Card, ...]


class CardTaken(Event, frozen=True):
    """From the discard pile, by the Magician."""

    seat: Seat
    card: Card


class TileTurned(Showing, frozen=True):
    field: Field
    tile: Tile


class TileMoved(Event, frozen=True):
    """By the Storyteller."""

    origin: Field
    field: Field


class TileReturned(Event, frozen=True):
    """By the Game changer."""

    seat: Seat
    tile: Tile
    field: Field


class Spun(Event, frozen=True):
    seat: Seat
    segment: int
    colour: Colour | None
    """The number that counts in the fight. None if the spin is for the Wizard's move."""

    def luck(self) -> tuple[Seat, tuple[int, ...]]:
        return self.seat, (self.segment + 1,)


class FightBegan(Event, frozen=True):
    fight: Fight


class NumberChanged(Event, frozen=True):
    """By the Luck Serum."""

    colour: Colour


class Invited(Event, frozen=True):
    lead: Seat
    seat: Seat


class Declined(Event, frozen=True):
    """Team up goes back into the lead's hand."""

    lead: Seat
    seat: Seat


class Joined(Event, frozen=True):
    """Called or invited, the seat's figure comes to the fight."""

    seat: Seat
    field: Field


class Passed(Event, frozen=True):
    seat: Seat


class FightEnded(Event, frozen=True):
    """`fight.won_on` says how. The tile of a won challenge goes to `fight.lead`, and `fight.cards` to the discards."""

    fight: Fight


class WizardMoved(Event, frozen=True):
    field: Field


class WizardStayed(Event, frozen=True):
    """K16: the arrow showed a place that is closed to him."""


class WizardLeft(Event, frozen=True):
    pass


class StormLaid(Event, frozen=True):
    field: Field
    snowbound: tuple[Seat, ...]


class StormLifted(Event, frozen=True):
    pass


class Dug(Event, frozen=True):
    """K13: the seat's oldest face-up tiles were turned face down."""

    seat: Seat
    count: int


class MemoryDrawn(Showing, frozen=True):
    seat: Seat
    memory: Memory


class Swapped(Event, frozen=True):
    seat: Seat
    gave: Memory
    other: Seat
    took: Memory


class MemoryPlaced(Event, frozen=True):
    seat: Seat
    memory: Memory
    field: Field


class MineEmptied(Event, frozen=True):
    """K33: the Wizard has lost his power."""


class LastRoundCalled(Event, frozen=True):
    """K43."""

    final: ClassVar[bool] = True
    last_seat: Seat


class MineClosed(Event, frozen=True):
    final: ClassVar[bool] = True


class LastRoundBegan(Event, frozen=True):
    """K34."""


class Crowned(Showing, frozen=True):
    """K35. All hands and tiles are turned up."""

    winners: tuple[Seat, ...]


KingdomEvent: TypeAlias = (
    TurnBegan
    | TurnSkipped
    | Scored
    | Walked
    | Leapt
    | SentToCamp
    | AnimalBought
    | CardsChanged
    | Drew
    | DrewEvil
    | Spared
    | Reshuffled
    | CardPlayed
    | Discarded
    | CardTaken
    | TileTurned
    | TileMoved
    | TileReturned
    | Spun
    | FightBegan
    | NumberChanged
    | Invited
    | Declined
    | Joined
    | Passed
    | FightEnded
    | WizardMoved
    | WizardStayed
    | WizardLeft
    | StormLaid
    | StormLifted
    | Dug
    | MemoryDrawn
    | Swapped
    | MemoryPlaced
    | MineEmptied
    | LastRoundCalled
    | MineClosed
    | LastRoundBegan
    | Crowned
)
