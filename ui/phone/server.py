"""Lets phones into a host's table: the invitation, each phone's token, and codes for one seat."""

import asyncio
import hmac
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace
from websockets.asyncio.server import ServerConnection

from lanternwood.core.game import Seat
from lanternwood.core.problems import Problem
from lanternwood.net.host import rooms, seating
from lanternwood.net.host.host import Host
from lanternwood.net.host.service import hold
from lanternwood.net.protocol.lobby import OWNER, Lobby
from lanternwood.net.protocol.user_text import clean_name, new_secret
from lanternwood.net.signals import Signal
from lanternwood.net.storage.records import Phones
from lanternwood.net.tasks import Tasks
from lanternwood.net.transport.addresses import Address, own_addresses
from lanternwood.net.transport.discovery import Lan
from lanternwood.net.transport.sealed_socket import Offer, Secret
from lanternwood.net.transport.web import DEFAULT_WEB_PORT, WebServer
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.model.translation import explain, tr
from lanternwood.ui.phone.files import served_files
from lanternwood.ui.phone.guest import PhoneGuest
from lanternwood.ui.phone.messages import Heading, Join, PageRequest, PhoneScreen
from lanternwood.ui.phone.socket import PageSocket
from lanternwood.ui.phone.surroundings import Surroundings
from lanternwood.ui.phone.words import wrong_link

MOST_PHONES = 32
SEAT_CODE_SECONDS = 120.0
FLUSH_SECONDS = 0.02
"""For the last screens, such as that the table has closed."""


class SeatLink(NamedTuple):
    code: str
    name: str
    """The seat's, when the link was made."""
    deadline: float


class PhoneServer:
    def __init__(self, host: Host, lan: Lan, surroundings: Surroundings) -> None:
        self.host, self._lan, self._surroundings = host, lan, surroundings
        self.address: str | None = None
        """Which of `addresses` the link is to hold, if not the first."""
        self.reached = Signal[[]]()
        """A phone has loaded the page."""
        self.makes_room = False
        """The owner is inviting, so in the lobby a phone gets a new seat, or the one that has its name."""
        self._web: WebServer | None = None
        self._guests: dict[int, PhoneGuest] = {}
        self._seat_links: dict[Seat, SeatLink] = {}
        self._tasks = Tasks()

    async def open(self) -> None:
        """A table that had phones before keeps its port and invitation, so that they come back by themselves."""
        if self._web:
            return
        phones = self.host.room.phones or Phones(0 if self._lan.port == 0 else DEFAULT_WEB_PORT, new_secret())
        self._web = web = WebServer(served_files(), self._talk)
        try:
            port = await web.open(self._lan.bind, phones.port)
            salt = self.host.room.phone_salt or new_secret()
            self.host.keep(replace(self.host.room, phones=replace(phones, port=port), phone_salt=salt))
        except BaseException:
            await self.close()
            raise
        self._tasks.start(hold(self._lan.stay_awake))

    async def close(self) -> None:
        """The save still says that phones were on."""
        web, self._web = self._web, None
        if web:
            await asyncio.sleep(FLUSH_SECONDS)
            await web.close()
        await self._tasks.stop()
        for guest in tuple(self._guests.values()):
            guest.leave()

    async def turn_off(self) -> None:
        self.host.keep(replace(self.host.room, phones=None))
        await self.close()

    @property
    def addresses(self) -> tuple[str, ...]:
        """The likeliest first."""
        return own_addresses(self._lan.bind)

    def link(self, secret: str | None = None) -> str:
        """What the QR code holds. A browser sends the part after the # to no server, and keeps it out of caches."""
        phones = self.host.room.phones
        assert phones is not None
        address = self.address if self.address in self.addresses else self.addresses[0]
        return f"http://{Address(str(address), phones.port)}/#{secret or phones.invitation}"

    def link_for(self, seat: Seat) -> str:
        """It gives this seat to the first phone that opens it. Asking again meanwhile gives the same link more time."""
        known = self._valid_seat_links().get(seat)
        code, name = known.code if known else new_secret(), self.host.room.lobby.places[seat].name
        self._seat_links[seat] = SeatLink(code, name, asyncio.get_running_loop().time() + SEAT_CODE_SECONDS)
        return self.link(code)

    def withdraw_seat_links(self) -> None:
        self._seat_links.clear()

    def _valid_seat_links(self) -> dict[Seat, SeatLink]:
        now, places = asyncio.get_running_loop().time(), enumerate(self.host.room.lobby.places)
        links = ((seat, self._seat_links.get(seat), place.name) for seat, place in places)
        return {seat: link for seat, link, name in links if link and link.name == name and now < link.deadline}

    def _secrets(self) -> Iterator[Secret]:
        """All that a page may seal its link with. A seat's code comes first, so that a known phone can redeem it."""
        room = self.host.room
        yield from (Secret(Offer.FRAGMENT, link.code) for link in self._valid_seat_links().values())
        for offer in (Offer.TOKEN, Offer.ISSUED_TOKEN):
            yield from (Secret(offer, token) for token in room.phone_tokens.values())
        if room.phones:
            yield Secret(Offer.FRAGMENT, room.phones.invitation)

    async def _talk(self, connection: ServerConnection) -> None:
        if not (socket := await PageSocket.accept(connection, self.host.room.phone_salt.encode(), self._secrets)):
            return
        self.reached.emit()
        try:
            self._greet(socket)
        except Problem as problem:
            socket.dismiss(problem)
        try:
            await socket.run()
        finally:
            for guest in tuple(self._guests.values()):
                guest.detach(socket)

    def _greet(self, socket: PageSocket) -> None:
        number, links = self._number_of(socket), self._valid_seat_links().items()
        seat = next((seat for seat, link in links if socket.secret == (Offer.FRAGMENT, link.code)), None)
        if seat is not None:
            name = self._seat_links[seat].name
            guest = self._attach(socket, name, number)
            del self._seat_links[seat]
            self.host.arrange(seating.seat_person(self.host.room.lobby, seat, guest.number, name))
        elif number is not None:
            self._attach(socket, self.host.name_of(number), number)
        else:
            self._check_invitation(socket)
            self._ask_for_a_name(socket, "")

    def _number_of(self, socket: PageSocket) -> int | None:
        given = [socket.hello.token or "", "" if socket.secret.offer == Offer.FRAGMENT else socket.secret.text]
        tokens = self.host.room.phone_tokens.items()
        return next((guest for each in given for guest, token in tokens if hmac.compare_digest(token, each)), None)

    def _check_invitation(self, socket: PageSocket) -> None:
        phones = self.host.room.phones
        if not (phones and socket.secret == (Offer.FRAGMENT, phones.invitation)):
            raise wrong_link()

    def _ask_for_a_name(self, socket: PageSocket, trouble: str) -> None:
        def screen() -> PhoneScreen:
            game = self.host.room.lobby.game
            return PhoneScreen(
                "name", Heading(tr("What is your name?"), icon=game_ui_of(game).cover), game, banner=trouble
            )

        def handle(request: PageRequest) -> None:
            if isinstance(request, Join):
                try:
                    self._join(socket, request.name)
                except Problem as problem:
                    self._ask_for_a_name(socket, explain(problem))

        socket.screen, socket.handle = screen, handle

    def _join(self, socket: PageSocket, typed: str) -> None:
        if (number := self._number_of(socket)) is not None:  # another tab has joined meanwhile
            self._attach(socket, self.host.name_of(number), number)
            return
        self._check_invitation(socket)
        guest = self._attach(socket, name := clean_name(typed), None)
        lobby = self.host.lobby
        own = self._own_seat(lobby, name)
        if own is None:
            room_for_more = lobby.phase == "lobby" and len(lobby.places) < self.host.game.seats[-1]
            if self.makes_room and room_for_more and not lobby.open_seats:
                self.host.arrange(seating.add_seat(self.host.room.lobby, self.host.game))
            guest.client.sit(name)
        elif lobby.phase == "lobby":
            self.host.arrange(seating.seat_person(self.host.room.lobby, own, guest.number, lobby.places[own].name))
        else:
            guest.client.ask_for_seat(own, lobby.places[own].name)

    def _own_seat(self, lobby: Lobby, name: str) -> Seat | None:
        """The seat with this name, unless the newcomer may well be a namesake of the person who is playing it."""
        seat = seating.seat_called(lobby, name)
        if seat is None or (place := lobby.places[seat]).open:
            return None
        holder = lobby.guest(place.guest)
        # A QR scanner's own browser forgets its token on closing, so its user scans again.
        closed = holder and holder.phone and not (holder.number in self._guests and self._guests[holder.number].awake)
        elsewhere = place.guest == OWNER or lobby.is_away(seat)
        if lobby.phase == "lobby":
            return seat if closed or (elsewhere and self.makes_room) else None
        return seat if closed or elsewhere or place.bot or not lobby.open_seats else None

    def _attach(self, socket: PageSocket, name: str, number: int | None) -> PhoneGuest:
        guest = None if number is None else self._guests.get(number)
        if guest is None:
            if not (socket.hello.token or number):
                raise wrong_link()
            self._make_way()
            token = socket.hello.token or socket.secret.text
            guest = PhoneGuest(self.host, self._surroundings, name, token, number, self._guests.pop)
            self._guests[guest.number] = guest
        guest.attach(socket)
        if self._web:
            self._web.trust(socket.connection)
        return guest

    def _make_way(self) -> None:
        """A newcomer may be a seat's owner, so at a crowded table a watcher goes: one asleep, or else the first."""
        if len(self._guests) >= MOST_PHONES:
            lobby = self.host.lobby
            watchers = (self._guests[each.number] for each in lobby.spectators if each.number in self._guests)
            min(watchers, key=lambda it: (bool(lobby.claim_of(it.number)), it.awake)).send_away(rooms.crowded())
