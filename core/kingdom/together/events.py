"""Everything that can happen. All of it is for everyone."""

from enum import StrEnum, auto
from typing import ClassVar, TypeAlias

from lanternwood.core.game import Event, Seat
from lanternwood.core.kingdom.components import Card, Tile
from lanternwood.core.kingdom.events import CardPlayed, LastRoundCalled, Passed, Spun
from lanternwood.core.kingdom.together.previews.roads import Place
from lanternwood.core.kingdom.together.view import Fight
from lanternwood.core.together import Ending


class Means(StrEnum):
    ROAD = auto()
    WILD_ROAD = auto()
    SHORT_WAY = auto()
    TEAM_UP = auto()


class Travelled(Event, frozen=True):
    seat: Seat
    start: Place
    place: Place
    means: Means


class FightBegan(Event, frozen=True):
    fight: Fight


class SpunAgain(Event, frozen=True):
    """R19: the fight's spins are forgotten."""

    seat: Seat


class FightEnded(Event, frozen=True):
    fight: Fight

    @property
    def seat(self) -> Seat:
        return self.fight.party[0]


class CardDrawn(Event, frozen=True):
    seat: Seat
    card: Card


class Restored(Event, frozen=True):
    seat: Seat
    city: int


class JewelFound(Event, frozen=True):
    """R17: by the lamplighter."""

    seat: Seat
    jewels: int


class KhaosCornered(Event, frozen=True):
    """R13: he comes to the Mine."""


class KhaosFlew(Event, frozen=True):
    """R12: to the city under his shadow."""

    city: int
    shadows: tuple[int, ...]


class ChallengeLaid(Event, frozen=True):
    city: int
    tile: Tile


class JewelStolen(Event, frozen=True):
    jewels: int
    """How many are left."""


class KhaosScared(Event, frozen=True):
    seat: Seat
    drops_a_jewel: bool


class Ended(Event, frozen=True):
    final: ClassVar[bool] = True
    ending: Ending


RememberEvent: TypeAlias = (
    Travelled
    | FightBegan
    | Spun
    | CardPlayed
    | Passed
    | SpunAgain
    | FightEnded
    | CardDrawn
    | Restored
    | JewelFound
    | KhaosCornered
    | KhaosFlew
    | ChallengeLaid
    | JewelStolen
    | KhaosScared
    | LastRoundCalled
    | Ended
)
