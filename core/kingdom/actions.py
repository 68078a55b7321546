"""The answers that a seat can give. `Ask` says which of them belong to which question."""

from typing import TypeAlias

from lanternwood.core.game import Action, Seat
from lanternwood.core.kingdom.components import Animal, Card, Colour, Field, Memory


class Move(Action, frozen=True):
    """K8, K9, or the Short way. The figure's own field means standing still."""

    field: Field


class ChangeCards(Action, frozen=True):
    """K7: pay and go on, or lose the turn."""

    pay: bool


class Attempt(Action, frozen=True):
    """K11."""


class Buy(Action, frozen=True):
    """K12."""

    animal: Animal


class Dig(Action, frozen=True):
    """K13, at the Mine or through the Miners."""

    count: int


class EndTurn(Action, frozen=True):
    pass


class Play(Action, frozen=True):
    """Lay a card on the table. What it is aimed at is the next question, unless there is only one answer."""

    card: Card


class Spin(Action, frozen=True):
    pass


class Pass(Action, frozen=True):
    """K21."""


class PickUp(Action, frozen=True):
    """K30: choose the Memory tile to place next."""

    memory: Memory


class Point(Action, frozen=True):
    """Point at a field, or at the Challenge on it."""

    field: Field


class Take(Action, frozen=True):
    """The Magician's choice from the discard pile."""

    card: Card


class Use(Action, frozen=True):
    """The Luck Serum's choice of number."""

    colour: Colour


class Swap(Action, frozen=True):
    """The Shaman's choice."""

    mine: Memory
    seat: Seat
    theirs: Memory


class Call(Action, frozen=True):
    """Whom the Horn calls, or Team up invites."""

    seat: Seat


class Reply(Action, frozen=True):
    """K28: the invited seat's answer."""

    accept: bool


class GiveUp(Action, frozen=True):
    """The tile that the Game changer takes: an index into the seat's `trophies`."""

    trophy: int


KingdomAction: TypeAlias = (
    Move
    | ChangeCards
    | Attempt
    | Buy
    | Dig
    | EndTurn
    | Play
    | Spin
    | Pass
    | PickUp
    | Point
    | Take
    | Use
    | Swap
    | Call
    | Reply
    | GiveUp
)
