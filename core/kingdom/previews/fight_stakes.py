"""Why a fight began, and what it brings or costs each member."""

from enum import IntEnum

from msgspec import Struct

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.position.fight import Fight
from lanternwood.core.kingdom.position.position import Position, Step
from lanternwood.core.kingdom.rules import fights


class Cause(IntEnum):
    CHALLENGE = 1  # K11
    WALKED_IN = 2  # K10
    LANDING = 3  # K17
    AMBUSH = 4  # the Khaos card


class Stake(Struct, frozen=True):
    """One member's. A defeat also sends every member to the Camp, and a won battle drives the Wizard off."""

    seat: Seat
    gain: int
    """The points for a win."""
    loss: int
    """The points that a defeat takes: never more than the seat has (K1)."""
    trophy: bool
    """A win gives it the Challenge tile."""

    def points(self, won: bool) -> int:
        return self.gain if won else -self.loss


def cause(position: Position) -> Cause:
    """Of the fight under way. Each begins with a question, so there is a view of it before it ends."""
    if fights.under_way(position).tile:
        return Cause.CHALLENGE
    if position.evil:  # they lie aside only during a refill (K15)
        return Cause.AMBUSH
    return Cause.WALKED_IN if Step.AFTER_BATTLE in position.steps else Cause.LANDING


def stakes(position: Position, fight: Fight) -> list[Stake]:
    """In the party's order. For a fight that has ended, give the position from before the action that ended it."""
    return [
        Stake(
            seat,
            gain=fights.reward(position.options, fight, seat),
            loss=min(fights.penalty(position.options, fight, seat), position.players[seat].score),
            trophy=fight.tile is not None and seat == fight.lead,
        )
        for seat in fight.seats
    ]
