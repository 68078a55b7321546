"""A seat of a game that has begun holds secrets, so it changes hands only with the host's consent.

At a window, the owner answers each claim. A host without one shows a code for that seat, and whoever runs it consents
by passing the code on.
"""

import hmac

from lanternwood.core.game import Seat
from lanternwood.core.problems import Problem, phrase
from lanternwood.net.host import seating
from lanternwood.net.host.connection import Connection
from lanternwood.net.host.host import Host
from lanternwood.net.protocol import limits
from lanternwood.net.protocol.lobby import OWNER, Claim
from lanternwood.net.protocol.messages import Refused
from lanternwood.net.protocol.user_text import clean_name, code_as_password, new_code


def sit(host: Host, guest: int, name: str) -> None:
    """At a full table, a name that is already seated most likely belongs to somebody who has lost their token."""
    lobby = host.room.lobby
    named = seating.seat_called(lobby, clean_name(name))
    if not (host.attended or lobby.open_seats) and named is not None and lobby.places[named].guest not in (None, guest):
        claim(host, guest, named, lobby.places[named].name)
    else:
        claim(host, guest, seating.open_seat_for(lobby, name, attended=host.attended), name)


def claim(host: Host, guest: int, seat: Seat, name: str) -> None:
    host.playing()
    lobby = seating.seat_person(host.room.lobby, seat, guest, name)
    newcomer = guest not in host.room.seated and host.room.lobby.places[seat].open
    if guest == OWNER or (newcomer and not host.attended):
        host.arrange(lobby)
        return
    wish = Claim(guest, seat, clean_name(name))
    host.claims = [*(other for other in host.claims if other.guest != guest), wish][-limits.GUESTS :]
    host.tell_lobby()
    if not host.attended:
        host.code_wanted.emit(wish, host.seat_codes.setdefault(seat, new_code(groups=3)))


def answer_claim(host: Host, claim: Claim, *, consent: bool) -> None:
    if claim not in host.lobby.claims:
        return
    host.claims.remove(claim)
    if consent:
        host.arrange(seating.seat_person(host.room.lobby, claim.seat, claim.guest, claim.name))
        return
    host.tell_lobby()
    for connection in host.connections_of(claim.guest):
        connection.send(Refused.of(Problem("no_consent", phrase("The host has not given you that seat."))))


def redeem(host: Host, connection: Connection, typed: str) -> None:
    if connection.wrong_codes.left < 1:
        raise Problem("slow_down", phrase("There were too many wrong codes. Try again in a few seconds."))
    wish = host.lobby.claim_of(connection.guest)
    code = wish and host.seat_codes.get(wish.seat)
    if not (wish and code and hmac.compare_digest(code_as_password(code), code_as_password(typed))):
        connection.wrong_codes.spend()
        raise Problem("wrong_seat_code", phrase("That is not the code for this seat."))
    answer_claim(host, wish, consent=True)
    del host.seat_codes[wish.seat]
