"""What one screen is to show of a game."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias

from lanternwood.core.game import A, Event, Seat, V
from lanternwood.net.protocol.lobby import Lobby


@dataclass(frozen=True)
class Avatar:
    name: str
    colour: int
    bot: bool = False
    away: bool = False
    """Its seat is open, or its guest has gone."""
    yours: bool = False
    """It is played at this screen, and others are not. Of several here, only the one that is asked."""
    listens: bool = False
    """Its player cannot read yet."""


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
    past: tuple[Event, ...] = ()
    """The latest public events, oldest first."""
    planned: tuple[A, ...] = ()
    """What the asked seat has chosen to do next, while another question holds it up: see `Choice.then`."""
    big_screen: bool = False
    """Nobody plays at this screen: it is a board for the room, to be read from a sofa."""
    interim: bool = False
    """An action is being played out, and the view lies between two real ones."""


AnyViewModel: TypeAlias = ViewModel[Any, Any]


@dataclass(frozen=True)
class Transition:
    """One action: its events, and how things stand after them."""

    events: Sequence[Event]
    after: AnyViewModel
    private: Sequence[Event] = ()
    """Those of the events that only the viewer is told."""


def players_of(lobby: Lobby, own: Collection[Seat] = (), asked: Seat | None = None) -> tuple[Avatar, ...]:
    apart = any(place.guest is not None and seat not in own for seat, place in enumerate(lobby.places))
    return tuple(
        Avatar(
            place.name,
            place.colour,
            bool(place.bot),
            place.open or lobby.is_away(seat),
            apart and seat in own and (len(own) == 1 or seat == asked),
            place.listens,
        )
        for seat, place in enumerate(lobby.places)
    )
