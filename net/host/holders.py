"""Who holds each seat, as the owner of a table chooses it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Literal, NamedTuple, TypeAlias

from lanternwood.core.game import Seat
from lanternwood.net.host import seating
from lanternwood.net.protocol.lobby import OWNER, Guest, Lobby, Place
from lanternwood.net.protocol.user_text import name_key

HERE, OPEN = "here", "open"
Holder: TypeAlias = str | int
"""`HERE`, `OPEN`, a bot's level or a guest's number."""
Destination: TypeAlias = Literal["bot", "back", "here", "guest", "machine", "open"]
"""`back` ends a stand-in. A `guest` plays the seat under their own name; to a `machine` it moves with its person."""


class SeatChange(NamedTuple):
    """One thing that the owner can do about a seat in the middle of a game."""

    to: Destination
    apply: Callable[[Lobby], Lobby]
    name: str = ""
    """The guest's."""
    guest: int | None = None


def holder_of(place: Place) -> Holder:
    if place.guest is None:
        return place.bot or OPEN
    return HERE if place.guest == OWNER else place.guest


def given_to(lobby: Lobby, seat: Seat, holder: Holder, name: str) -> Lobby:
    """`name` is for a player `HERE`."""
    if holder == holder_of(lobby.places[seat]):
        return lobby
    if isinstance(holder, int):
        name = next((guest.name for guest in lobby.guests if guest.number == holder), "")
        return seating.seat_person(lobby, seat, holder, name)
    if holder == HERE:
        return seating.seat_person(lobby, seat, OWNER, name)
    return seating.open_seat(lobby, seat) if holder == OPEN else seating.seat_bot(lobby, seat, holder)


def dealt_anew(lobby: Lobby, holders: Sequence[Holder]) -> Lobby:
    for seat, holder in enumerate(holders):
        lobby = given_to(lobby, seat, holder, lobby.places[seat].name)
    return lobby


def holders_at_a_guests(lobby: Lobby, name: str) -> list[Holder]:
    """For a save that has moved to the machine of the guest with this name: it trades places with the old host."""
    holders = [holder_of(place) for place in lobby.places]
    seat = seating.seat_called(lobby, name)
    mover = None if seat is None else holders[seat]
    traded: dict[Holder, Holder] = {mover: HERE, HERE: OPEN} if isinstance(mover, int) else {}
    return [traded.get(holder, holder) for holder in holders]


def seat_changes(lobby: Lobby, seat: Seat, *, online: bool) -> Iterator[SeatChange]:
    place = lobby.places[seat]
    vacant = place.open or place.bot is not None or lobby.is_away(seat)

    def to_person(to: Destination, guest: int, player: str, name: str = "") -> SeatChange:
        return SeatChange(to, partial(seating.seat_person, seat=seat, guest=guest, name=player), name, guest)

    if place.bot is None:
        yield SeatChange("bot", partial(seating.let_a_bot_play, seat=seat, left=not lobby.is_away(seat)))
    elif (own := lobby.guest(place.guest)) and _reachable(own):
        yield to_person("back", own.number, place.name)
    if place.guest != OWNER:
        yield to_person("here", OWNER, place.name)
    for guest in lobby.guests:
        if guest.number in (OWNER, place.guest) or not _reachable(guest):
            continue
        watches = guest in lobby.spectators
        same_person = watches and name_key(guest.name) == name_key(place.name)
        if watches and (same_person or vacant or place.guest == OWNER):
            yield to_person("guest", guest.number, guest.name, guest.name)
        if not (same_person or (watches and (place.open or place.bot))):
            yield to_person("machine", guest.number, place.name, lobby.name_of(guest.number))
    if online and not place.open and (vacant or place.guest == OWNER):
        yield SeatChange("open", partial(seating.open_seat, seat=seat))


def _reachable(guest: Guest) -> bool:
    """A phone that is away is only asleep."""
    return guest.phone or not guest.away
