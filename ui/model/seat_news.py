"""Every change of hands in a game, in sentences for everyone at the table."""

from lanternwood.core.game import Seat
from lanternwood.net.protocol.lobby import OWNER, Lobby, Place
from lanternwood.ui.model.translation import listed, tr


def seat_news(old: Lobby, new: Lobby) -> list[str]:
    """Empty unless both lobbies are of the same game in play: before a game, seats hold no secrets."""
    if "lobby" in (old.phase, new.phase) or (old.commitment != new.commitment and old.hosts == new.hosts):
        return []
    places = enumerate(old.places[: len(new.places)])
    if old.hosts != new.hosts:  # guests have new numbers then, though nobody has moved
        bots = (_change(before, new, seat) for seat, before in places if new.places[seat].bot and not before.bot)
        return [tr("$name hosts the table now.", name=new.name_of(OWNER)), *filter(None, bots)]
    return [*filter(None, (_change(before, new, seat) for seat, before in places))]


def _change(before: Place, lobby: Lobby, seat: Seat) -> str | None:
    now = lobby.places[seat]
    if (before.guest, bool(before.bot), before.name) == (now.guest, bool(now.bot), now.name):
        return None
    if now.open:
        return tr("The seat of $name is open.", name=now.name)
    if now.guest is None:
        return tr("A bot has taken over the seat of $name.", name=now.name)
    if now.bot:
        return tr("A bot is standing in for $name.", name=now.name)
    if now.name != before.name:
        return tr("$name has taken over the seat of $other.", name=now.name, other=before.name)
    return tr("$name is back.", name=now.name) if now.guest == before.guest else _moved(lobby, seat)


def _moved(lobby: Lobby, seat: Seat) -> str:
    place = lobby.places[seat]
    guest = lobby.guest(place.guest)
    if guest and guest.phone:
        return tr("$name now plays on a phone.", name=place.name)
    if place.guest == OWNER:
        return tr("$name now plays at the host's laptop.", name=place.name)
    if others := neighbours(lobby, seat):
        return tr("$name now shares a laptop with $others.", name=place.name, others=listed(others))
    return tr("$name now plays at another laptop.", name=place.name)


def neighbours(lobby: Lobby, seat: Seat) -> list[str]:
    """The names of the others who play at this seat's screen."""
    guest = lobby.places[seat].guest
    return [] if guest is None else [lobby.places[other].name for other in lobby.seats_of(guest) if other != seat]
