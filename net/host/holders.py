"""Who holds each seat, as the owner of a table chooses it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Literal, NamedTuple, TypeAlias

from lanternwood.core.game import Seat
from lanternwood.net.host import seating
from lanternwood.net.protocol.lobby import OWNER, Lobby, Place

HERE, OPEN = "here", "open"
Holder: TypeAlias = str | int
"""`HERE`, `OPEN`, a bot's level or a guest's number."""


class SeatChange(NamedTuple):
    """One thing that the owner can do about a seat in the middle of a game."""

    to: Literal["bot", "here", "guest", "machine", "open"]
    """To a guest who then plays it under their own name, or with its person to a guest's machine."""
    apply: Callable[[Lobby], Lobby]
    name: str = ""
    """The guest's."""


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
    mover = next((holder_of(place) for place in lobby.places if place.name.casefold() == name.casefold()), None)
    traded: dict[Holder, Holder] = {mover: HERE, HERE: OPEN} if isinstance(mover, int) else {}
    return [traded.get(holder, holder) for holder in holders]


def seat_changes(lobby: Lobby, seat: Seat, *, online: bool) -> Iterator[SeatChange]:
    place, to_person = lobby.places[seat], partial(seating.seat_person, seat=seat)
    vacant = place.open or place.bot is not None or lobby.is_away(seat)
    if place.bot is None:
        yield SeatChange("bot", partial(seating.let_a_bot_play, seat=seat, left=not lobby.is_away(seat)))
    elif place.guest is not None and place.guest != OWNER and not lobby.is_away(seat):
        yield SeatChange("guest", partial(to_person, guest=place.guest, name=place.name), place.name)
    if vacant or place.guest != OWNER:
        yield SeatChange("here", partial(to_person, guest=OWNER, name=place.name))
    if online and (vacant or place.guest == OWNER):
        for guest in lobby.spectators:
            if guest.number != OWNER:
                yield SeatChange("guest", partial(to_person, guest=guest.number, name=guest.name), guest.name)
        if not place.open:
            yield SeatChange("open", partial(seating.open_seat, seat=seat))
    for guest in lobby.guests:
        if guest.number not in (OWNER, place.guest) and not guest.away:
            yield SeatChange(
                "machine", partial(to_person, guest=guest.number, name=place.name), lobby.name_of(guest.number)
            )
