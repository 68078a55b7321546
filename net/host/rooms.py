"""Changes to a room. Each gives the new room."""

from collections.abc import Callable, Collection

from msgspec.structs import replace

from lanternwood.core.problems import Problem, phrase
from lanternwood.net.protocol import limits
from lanternwood.net.protocol.lobby import OWNER, Guest, Lobby
from lanternwood.net.protocol.roster import Tenure
from lanternwood.net.storage.records import Room

Entropy = Callable[[int], bytes]


def with_guest(room: Room, guest: Guest, listed: Collection[int], entropy: Entropy) -> Room:
    """At a crowded table a spectator makes way: one who is no longer `listed`, or else the first who came."""
    guests = [known for known in room.lobby.guests if known.number != guest.number]  # a new lobby may list its owner
    if len(guests) >= limits.GUESTS:
        spectators = (known for known in room.lobby.spectators if known.number != OWNER)
        guests.remove(min(spectators, key=lambda known: known.number in listed))
    return replace(
        room,
        lobby=replace(room.lobby, guests=(*guests, guest)),
        tokens=room.tokens | {guest.number: entropy(32)},
        last_guest=max(guest.number, room.last_guest),
    )


def crowded() -> Problem:
    return Problem("crowded", phrase("This table has as many guests as it can take."))


def with_owner_named(room: Room, name: str) -> Room:
    guests = tuple(replace(guest, name=name) if guest.number == OWNER else guest for guest in room.lobby.guests)
    return replace(room, lobby=replace(room.lobby, guests=guests))


def without_stale_tokens(room: Room) -> Room:
    listed = {guest.number for guest in room.lobby.guests}
    tokens = {guest: token for guest, token in room.tokens.items() if guest in listed}
    phone_tokens = {guest: token for guest, token in room.phone_tokens.items() if guest in listed}
    return replace(room, tokens=tokens, phone_tokens=phone_tokens)


def for_new_game(room: Room, lobby: Lobby, first_step: int) -> Room:
    """Its copy gets a key of its own."""
    lobby = replace(lobby, phase="playing", paused_by=None, stood_in=())
    lineage = (Tenure(room.succession.roster.epoch, first_step),)
    succession = replace(room.succession, lineage=lineage, secret=b"", offered_to=None)
    return replace(room, lobby=lobby, seated=_seated(lobby), succession=succession)


def with_seat_history(room: Room, before: Lobby) -> Room:
    """In a game: note who has seen a seat's secrets, and where a person and a bot have changed places."""
    places = enumerate(zip(before.places, room.lobby.places, strict=True))
    swapped = (seat for seat, (old, new) in places if bool(old.bot) != bool(new.bot))
    lobby = replace(room.lobby, stood_in=tuple(sorted({*room.lobby.stood_in, *swapped})))
    return replace(room, lobby=lobby, seated=tuple(sorted({*room.seated, *_seated(lobby)})))


def _seated(lobby: Lobby) -> tuple[int, ...]:
    return tuple(sorted({place.guest for place in lobby.places if place.guest is not None}))
