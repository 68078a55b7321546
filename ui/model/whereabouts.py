"""Where each person at a table plays, and whom the game waits for, in words."""

from typing import NamedTuple

from lanternwood.core.game import Seat
from lanternwood.net.client.client import Client
from lanternwood.net.protocol.lobby import OWNER, Claim, Guest, Lobby
from lanternwood.net.protocol.user_text import name_key
from lanternwood.ui.model.seat_news import neighbours
from lanternwood.ui.model.translation import listed, tr, trn


class Whereabouts(NamedTuple):
    picture: str
    text: str


def seat_whereabouts(lobby: Lobby, seat: Seat, reader: int | None) -> Whereabouts:
    """`reader` is the number of the guest who reads it."""
    place = lobby.places[seat]
    guest = lobby.guest(place.guest)
    if place.open:
        return Whereabouts("table/away", tr("Nobody plays this seat. It is open to a newcomer."))
    if guest is None:
        return Whereabouts("table/bot", tr("A bot plays this seat."))
    if place.bot:
        return Whereabouts("table/bot", tr("A bot plays until $name is back.", name=place.name))
    shared = neighbours(lobby, seat)
    if shared and not (guest.phone or guest.away or guest.number in (OWNER, reader)):
        return Whereabouts("table/laptop", tr("At one laptop with $others", others=listed(shared)))
    return guest_whereabouts(guest, reader)


def guest_whereabouts(guest: Guest, reader: int | None) -> Whereabouts:
    if guest.phone:
        return Whereabouts("table/phone", tr("On a phone, which is asleep") if guest.away else tr("On a phone"))
    if guest.away:
        return Whereabouts("table/away", tr("Away. The seat is kept."))
    if guest.number == reader:
        return Whereabouts("table/laptop", tr("At this laptop"))
    return Whereabouts("table/laptop", tr("At the host's laptop") if guest.number == OWNER else tr("At another laptop"))


def watchers(lobby: Lobby) -> tuple[Guest, ...]:
    """A host with no seat is the board that everyone looks at, and no person."""
    return tuple(guest for guest in lobby.spectators if guest.number != OWNER)


def everyone_at(lobby: Lobby, guest: int) -> str:
    """All who have a seat at this guest's screen, also while a bot stands in for them."""
    return listed(place.name for place in lobby.places if place.guest == guest) or lobby.name_of(guest)


def absence(lobby: Lobby, seat: Seat) -> str:
    """Why the game waits at a seat that is open or away."""
    place = lobby.places[seat]
    guest = lobby.guest(place.guest)
    if guest is None:
        return tr("The seat of $name is open, and the game is waiting.", name=place.name)
    if guest.phone:
        return tr("The game is waiting for $name, whose phone is asleep.", name=place.name)
    return tr("$name is away, and the game is waiting.", name=place.name)


def votes_so_far(lobby: Lobby, seat: Seat) -> str:
    """Who has yet to agree that a bot plays this seat. Empty until somebody has asked for one."""
    if not any(vote.seat == seat for vote in lobby.bot_votes):
        return ""
    return tr("A bot will play once these agree: $names.", names=listed(map(lobby.name_of, lobby.yet_to_vote(seat))))


def claim_sentence(lobby: Lobby, claim: Claim) -> str:
    holder, guest = lobby.places[claim.seat].name, lobby.guest(claim.guest)
    if name_key(claim.name) != name_key(holder):
        return tr("$name asks for the seat of $other, and would see its secrets.", name=claim.name, other=holder)
    if guest and guest.phone:
        return tr("A phone asks to play on as $name, and would see that seat's secrets.", name=holder)
    asker = lobby.name_of(claim.guest)
    return tr(
        "The laptop of $asker asks to play on as $name, and would see that seat's secrets.", asker=asker, name=holder
    )


def to_nudge(client: Client) -> Seat | None:
    """The seat that is asked, if a person plays it at another screen that a nudge can reach."""
    lobby, question = client.lobby, client.question
    if question is None or not client.connected or lobby.paused_by is not None:
        return None
    place = lobby.places[question.seat]
    elsewhere = place.bot is None and place.guest not in (None, client.guest)
    return question.seat if elsewhere and not lobby.is_away(question.seat) else None


def wishes_for_another_game(lobby: Lobby) -> str:
    if not (names := [*filter(None, map(lobby.name_of, lobby.again))]):
        return ""
    return trn("$names would like to play again.", "$names would like to play again.", len(names), names=listed(names))
