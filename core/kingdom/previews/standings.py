"""Who is ahead once the tiles in stock are counted, and how near the end is, by public facts."""

from enum import IntEnum

from msgspec import Struct

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import DECK, Card
from lanternwood.core.kingdom.position.position import Position, Step


class Standing(Struct, frozen=True):
    score: int
    strength: int
    """What it adds to every spin: its animal and its face-down tiles."""
    stock: int
    """How many Memory tiles it has yet to place."""
    stock_worth: int
    """The least that they will score."""

    @property
    def total(self) -> int:
        return self.score + self.stock_worth


class Stage(IntEnum):
    OPEN = 1
    CLOSING = 2  # the Mine could be emptied within the coming round
    LAST_TURN = 3  # K33
    LAST_ROUND = 4  # K34
    OVER = 5


def standings(position: Position) -> list[Standing]:
    """By seat."""
    return [
        Standing(player.score, player.bonus_on(position.board), len(player.memories), player.stock_worth)
        for player in position.players
    ]


def leaders(position: Position) -> tuple[Seat, ...]:
    """Those with the best `Standing.total`. Nobody leads while all are level, unless that is how the game ends."""
    totals = [standing.total for standing in standings(position)]
    if position.question and min(totals) == max(totals):
        return ()
    return tuple(seat for seat, total in enumerate(totals) if total == max(totals))


def stage(position: Position) -> Stage:
    if not position.question:
        return Stage.OVER
    if not position.memories_left:
        return Stage.LAST_ROUND if Step.LAST_ROUND in position.steps else Stage.LAST_TURN
    # Anyone may hold Miners or Merchants. A trade lowers both sides alike, so the warning does not flicker.
    within_reach = max(sum(len(player.trophies) for player in position.players), DECK.count(Card.MERCHANTS))
    return Stage.CLOSING if position.memories_left <= within_reach else Stage.OPEN
