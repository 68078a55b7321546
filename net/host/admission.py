"""Letting a client into a host's table."""

import hmac
import logging

from msgspec.structs import replace

from lanternwood.core.game import Seat
from lanternwood.core.problems import Problem, phrase
from lanternwood.net.host import rooms, seating
from lanternwood.net.host.connection import Connection
from lanternwood.net.host.host import NO_GUEST, Host
from lanternwood.net.host.replicator import with_offer_to
from lanternwood.net.protocol.lobby import OWNER, Guest, Lobby
from lanternwood.net.protocol.messages import Hello, Welcome
from lanternwood.net.protocol.roster import Epoch
from lanternwood.net.protocol.user_text import clean_name
from lanternwood.net.transport.link import Link

log = logging.getLogger(__name__)


def guest_with(host: Host, token: bytes | None) -> int | None:
    tokens = host.room.tokens.items()
    return next((guest for guest, known in tokens if token and hmac.compare_digest(known, token)), None)


def admit(
    host: Host,
    link: Link,
    name: str,
    guest: int | None = None,
    hello: Hello | None = None,
    *,
    phone_token: str = "",
    hosts: tuple[str, ...] = (),
    ballots: tuple[Epoch, ...] = (),
) -> Connection:
    """Let in a client that has passed the handshake: as the guest that it has proved to be, or as a new one."""
    room = host.room
    if guest not in room.tokens:
        guest = OWNER if guest == OWNER else room.last_guest + 1
        listed = [known.number for known in host.lobby.guests]
        room = rooms.with_guest(room, Guest(guest, clean_name(name), phone=bool(phone_token)), listed, host.entropy)
    assert guest is not None
    if phone_token:
        room = replace(room, phone_tokens=room.phone_tokens | {guest: phone_token})
    room = replace(room, lobby=_on_return(host, room.lobby, guest, name, hello, phone=bool(phone_token)))
    if guest == OWNER:  # a save may have moved to another person's machine
        room = rooms.with_owner_named(room, clean_name(name))
    if guest == room.succession.offered_to:  # as a host it would not have come back to this one
        room = with_offer_to(room, None)
    host.write(room)
    for old in [each for each in host.connections if each.guest not in (NO_GUEST, *host.room.tokens)]:
        host.connections.remove(old)
        old.end(rooms.crowded())
    for old in host.connections_of(guest):
        host.connections.remove(old)
        if hello is not None and old.hello == hello:  # a delayed call from the same client must not send it away
            old.link.close()
        else:
            text = phrase("“$name” has joined this table from another window, and plays on there.")
            old.end(Problem("displaced", text, name=host.name_of(guest)))
    connection = Connection(link, guest, hello, hosts=hosts, ballots=ballots)
    host.connections.append(connection)
    connection.send(Welcome(guest, room.tokens[guest], tuple(host.chat)))
    log.info("Guest %d is here", guest)
    host.tell_lobby()
    return connection


def admit_bot(host: Host, link: Link, seat: Seat) -> Connection:
    host.writer.finish()
    connection = Connection(link, NO_GUEST, bot_seat=seat)
    host.connections.append(connection)
    host.sync(connection)
    return connection


def _on_return(host: Host, lobby: Lobby, guest: int, name: str, hello: Hello | None, *, phone: bool) -> Lobby:
    """A machine that reconnects does not bring back a person who has left. Joining anew does, but not on a phone."""
    anew = not phone and (hello is None or host.instances.setdefault(guest, hello.instance) != hello.instance)
    if hello:
        host.instances[guest] = hello.instance
    lobby = seating.take_seats_back(lobby, guest, lambda place: not place.left or (anew and place.name == name))
    return seating.take_seats_back(lobby, guest) if anew and not lobby.seats_of(guest) else lobby
