"""What one screen is to show of a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias

from lanternwood.core.game import A, Event, Seat, V
from lanternwood.net.protocol.lobby import Lobby


@dataclass(frozen=True)
class Avatar:
    name: str
    colour: int


@dataclass(frozen=True)
class ViewModel(Generic[V, A]):
    """All that a prompt or a scene is ever handed. It may show every part of it: secrets were taken out before."""

    view: V
    players: tuple[Avatar, ...]
    viewer: Seat | None = None
    """Whose view this is. None for the public one, and for the open one of a replay."""
    asked: Seat | None = None
    """Who must decide. None once the game is over."""
    choices: tuple[A, ...] = ()
    """Empty unless this window answers. Under a curtain, only those that betray nothing."""
    covered: bool = False
    """The asked seat sits at this shared screen and has not lifted its curtain."""


AnyViewModel: TypeAlias = ViewModel[Any, Any]


@dataclass(frozen=True)
class Transition:
    """One action: its events, and how things stand after them."""

    events: Sequence[Event]
    after: AnyViewModel
    private: Sequence[Event] = ()
    """Those of the events that only the viewer is told."""


def players_of(lobby: Lobby) -> tuple[Avatar, ...]:
    return tuple(Avatar(place.name, place.colour) for place in lobby.places)
