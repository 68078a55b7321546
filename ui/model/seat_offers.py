"""What this window can do about a seat in the middle of a game: the host arranges, and a guest asks."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from lanternwood.core.game import Seat
from lanternwood.net.client.client import Client
from lanternwood.net.host.holders import SeatChange, seat_changes
from lanternwood.net.host.seating import seat_person
from lanternwood.net.host.service import HostService
from lanternwood.net.protocol.lobby import Lobby
from lanternwood.net.protocol.user_text import name_key
from lanternwood.ui.model.translation import tr


@dataclass(frozen=True)
class SeatOffer:
    text: str
    do: Callable[..., object]
    """It may raise a `Problem`."""
    needs_name: bool = False
    """Somebody new may be taking the seat, so `do` takes that person's name."""


def seat_offers(client: Client, service: HostService | None, seat: Seat) -> list[SeatOffer]:
    if not client.connected or client.lobby.phase != "playing":
        return []
    if service is None:
        return list(_guests_offers(client, seat))
    lobby = service.host.lobby
    return [_hosts_offer(service, seat, change) for change in seat_changes(lobby, seat, online=service.has_company)]


def may_move_to_a_phone(lobby: Lobby, seat: Seat) -> bool:
    guest = lobby.guest(lobby.places[seat].guest)
    return lobby.phase == "playing" and not (guest and guest.phone and not guest.away)


def _hosts_offer(service: HostService, seat: Seat, change: SeatChange) -> SeatOffer:
    lobby, number = service.host.lobby, change.guest
    place, guest = lobby.places[seat], lobby.guest(number)
    phone, names = guest is not None and guest.phone, {"player": place.name, "name": change.name}
    if number is not None and change.to in ("here", "machine") and (place.guest is None or place.bot):
        there = (
            tr("Play it on the phone of $name…", **names) if phone else tr("Play it at the laptop of $name…", **names)
        )

        def give(name: str) -> None:
            service.arrange(partial(seat_person, seat=seat, guest=number, name=name))

        return SeatOffer(tr("Play it at this laptop…") if change.to == "here" else there, give, needs_name=True)
    if change.to == "guest" and name_key(change.name) == name_key(place.name):
        text = (
            tr("Move $player to the phone that is watching", **names)
            if phone
            else tr("Move $player to the laptop that is watching", **names)
        )
        return SeatOffer(text, partial(service.arrange, change.apply))
    text = {
        "bot": tr("Let a bot play"),
        "back": tr("Give the seat back to $player", **names),
        "here": tr("Move $player to this laptop", **names),
        "guest": tr("Give the seat to $name", **names),
        "machine": tr("Move $player to the phone of $name", **names)
        if phone
        else tr("Move $player to the laptop of $name", **names),
        "open": tr("Open the seat to a newcomer"),
    }[change.to]
    return SeatOffer(text, partial(service.arrange, change.apply))


def _guests_offers(client: Client, seat: Seat) -> Iterator[SeatOffer]:
    lobby, place, ask = client.lobby, client.lobby.places[seat], partial(client.ask_for_seat, seat)
    watcher = next((guest for guest in lobby.spectators if guest.number == client.guest), None)
    if lobby.may_vote(client.guest, seat):
        yield SeatOffer(tr("Let a bot play"), partial(client.vote_for_a_bot, seat))
    if place.guest == client.guest:
        text = tr("Give the seat back to $player", player=place.name) if place.bot else tr("Let a bot play")
        yield SeatOffer(text, partial(client.let_a_bot_play, seat, not place.bot))
    elif place.guest is not None and not place.bot:
        text = tr("Ask to move $player to this laptop", player=place.name)
        yield SeatOffer(text, partial(ask, place.name))
    elif watcher:
        yield SeatOffer(tr("Ask for this seat"), partial(ask, watcher.name))
    else:
        yield SeatOffer(tr("Ask to play it at this laptop…"), ask, needs_name=True)
