"""A seat of a game that has begun holds secrets, so it changes hands only with the host's consent."""

from lanternwood.core.game import Seat
from lanternwood.core.problems import Problem, phrase
from lanternwood.net.host import seating
from lanternwood.net.host.host import Host
from lanternwood.net.protocol import limits
from lanternwood.net.protocol.lobby import OWNER, Claim
from lanternwood.net.protocol.messages import Refused
from lanternwood.net.protocol.user_text import clean_name


def claim(host: Host, guest: int, seat: Seat, name: str) -> None:
    host.playing()
    lobby = seating.seat_person(host.room.lobby, seat, guest, name)
    newcomer = guest not in host.room.seated and host.room.lobby.places[seat].open
    if guest == OWNER or (newcomer and not host.attended):
        host.arrange(lobby)
    elif host.attended:
        others = (claim for claim in host.claims if claim.guest != guest)
        host.claims = [*others, Claim(guest, seat, clean_name(name))][-limits.GUESTS :]
        host.tell_lobby()
    else:
        raise _no_consent()


def answer_claim(host: Host, claim: Claim, *, consent: bool) -> None:
    if claim not in host.lobby.claims:
        return
    host.claims.remove(claim)
    if consent:
        host.arrange(seating.seat_person(host.room.lobby, claim.seat, claim.guest, claim.name))
        return
    host.tell_lobby()
    for connection in host.connections_of(claim.guest):
        connection.send(Refused.of(_no_consent()))


def _no_consent() -> Problem:
    return Problem("no_consent", phrase("The host has not given you that seat."))
