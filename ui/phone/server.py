"""Lets phones into a host's table: the invitation, each phone's token, and codes for one seat."""

import asyncio
import hmac
from functools import partial

from msgspec.structs import replace
from websockets.asyncio.server import ServerConnection

from lanternwood.core.game import Seat
from lanternwood.core.problems import Problem, phrase
from lanternwood.net.host import seating
from lanternwood.net.host.host import Host
from lanternwood.net.host.service import stay_awake
from lanternwood.net.protocol.lobby import OWNER, Lobby
from lanternwood.net.protocol.user_text import clean_name, new_secret
from lanternwood.net.signals import Signal
from lanternwood.net.storage.records import Phones
from lanternwood.net.tasks import Tasks
from lanternwood.net.transport.addresses import Address, own_addresses
from lanternwood.net.transport.discovery import Lan
from lanternwood.net.transport.web import DEFAULT_WEB_PORT, WebServer
from lanternwood.ui.games.registry import PRESENTATIONS
from lanternwood.ui.model.translation import explain, tr
from lanternwood.ui.phone.files import served_files
from lanternwood.ui.phone.guest import PhoneGuest, closed
from lanternwood.ui.phone.messages import Heading, Join, PageHello, PageRequest, PhoneScreen
from lanternwood.ui.phone.socket import PageSocket

MOST_PHONES = 32
SEAT_CODE_SECONDS = 120.0
FLUSH_SECONDS = 0.02
"""For the last screens, such as that the table has closed."""


class PhoneServer:
    def __init__(self, host: Host, lan: Lan) -> None:
        self.host, self._lan = host, lan
        self.reached = Signal[[]]()
        """A phone has loaded the page."""
        self.makes_room = False
        """The owner is inviting, so in the lobby a phone gets a new seat, or the one that has its name."""
        self._web: WebServer | None = None
        self._guests: dict[int, PhoneGuest] = {}
        self._seat_code: tuple[str, Seat, str, float] | None = None
        """With the seat, its name, and when it runs out."""
        self._tasks = Tasks()

    async def open(self) -> None:
        """A table that had phones before keeps its port and invitation, so that they come back by themselves."""
        if self._web:
            return
        phones = self.host.room.phones or Phones(0 if self._lan.port == 0 else DEFAULT_WEB_PORT, new_secret())
        self._web = web = WebServer(served_files(), self._talk)
        try:
            port = await web.open(self._lan.bind, phones.port)
            self.host.keep(replace(self.host.room, phones=replace(phones, port=port)))
        except BaseException:
            await self.close()
            raise
        self._tasks.start(stay_awake(self._lan))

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

    def link(self, secret: str | None = None) -> str:
        """What the QR code holds. A browser sends the part after the # to no server, and keeps it out of caches."""
        phones = self.host.room.phones
        assert phones is not None
        return f"http://{Address(own_addresses(self._lan.bind)[0], phones.port)}/#{secret or phones.invitation}"

    def link_for(self, seat: Seat) -> str:
        """It gives this seat to the first phone that opens it, in place of any such link before."""
        code, name = new_secret(), self.host.room.lobby.places[seat].name
        self._seat_code = code, seat, name, asyncio.get_running_loop().time() + SEAT_CODE_SECONDS
        return self.link(code)

    def withdraw_seat_link(self) -> None:
        self._seat_code = None

    async def _talk(self, connection: ServerConnection) -> None:
        if not (greeted := await PageSocket.greeted(connection)):
            return
        socket, hello = greeted
        self.reached.emit()
        try:
            self._greet(socket, hello)
        except Problem as problem:
            socket.screen, socket.handle = partial(closed, problem), lambda _: False
        try:
            await socket.run()
        finally:
            for guest in tuple(self._guests.values()):
                guest.detach(socket)

    def _greet(self, socket: PageSocket, hello: PageHello) -> None:
        tokens = self.host.room.phone_tokens.items()
        number = next((number for number, token in tokens if _same(token, hello.token)), None)
        if given := self._redeem(hello.invitation):
            seat, name = given
            guest = self._attach(socket, name, number)
            self.host.arrange(seating.seat_person(self.host.room.lobby, seat, guest.number, name))
        elif number is not None:
            self._attach(socket, self.host.name_of(number), number)
        else:
            self._check_invitation(hello)
            self._ask_for_a_name(socket, hello, "")

    def _redeem(self, typed: str) -> tuple[Seat, str] | None:
        if not (self._seat_code and _same(self._seat_code[0], typed)):
            return None
        (_, seat, name, deadline), self._seat_code = self._seat_code, None
        unchanged = [place.name for place in self.host.room.lobby.places[seat : seat + 1]] == [name]
        return (seat, name) if unchanged and asyncio.get_running_loop().time() < deadline else None

    def _check_invitation(self, hello: PageHello) -> None:
        phones = self.host.room.phones
        if not (phones and _same(phones.invitation, hello.invitation)):
            raise Problem(
                "old_link", phrase("This link is wrong or too old. Scan the code on the host's screen again.")
            )

    def _ask_for_a_name(self, socket: PageSocket, hello: PageHello, trouble: str) -> None:
        def screen() -> PhoneScreen:
            cover = PRESENTATIONS[self.host.room.lobby.game].cover
            return PhoneScreen("name", Heading(tr("What is your name?"), icon=cover), banner=trouble)

        def handle(request: PageRequest) -> None:
            if isinstance(request, Join):
                try:
                    self._check_invitation(hello)
                    self._join(socket, clean_name(request.name))
                except Problem as problem:
                    self._ask_for_a_name(socket, hello, explain(problem))

        socket.screen, socket.handle = screen, handle

    def _join(self, socket: PageSocket, name: str) -> None:
        guest = self._attach(socket, name, None)
        lobby = self.host.lobby
        own = _own_seat(lobby, name)
        if lobby.phase == "playing" and own is not None and self.host.attended:
            guest.client.ask_for_seat(own, lobby.places[own].name)
        elif lobby.phase == "lobby" and own is not None and self.makes_room:
            self.host.arrange(seating.seat_person(self.host.room.lobby, own, guest.number, lobby.places[own].name))
        else:
            room_for_more = lobby.phase == "lobby" and len(lobby.places) < self.host.game.seats[-1]
            if self.makes_room and room_for_more and not lobby.open_seats:
                self.host.arrange(seating.add_seat(self.host.room.lobby, self.host.game))
            guest.client.sit(name)

    def _attach(self, socket: PageSocket, name: str, number: int | None) -> PhoneGuest:
        guest = None if number is None else self._guests.get(number)
        if guest is None:
            if len(self._guests) >= MOST_PHONES:
                raise Problem("crowded", phrase("This table has as many guests as it can take."))
            guest = PhoneGuest(self.host, name, number, self._guests.pop)
            self._guests[guest.number] = guest
        guest.attach(socket)
        return guest


def _own_seat(lobby: Lobby, name: str) -> Seat | None:
    """The seat with this name, unless the newcomer may well be a namesake of the person who is playing it."""
    seat = seating.seat_called(lobby, name)
    if seat is None:
        return None
    place = lobby.places[seat]
    returning = lobby.phase == "playing" and (place.bot is not None or not lobby.open_seats)
    return seat if returning or place.guest == OWNER or lobby.is_away(seat) else None


def _same(secret: str, given: str) -> bool:
    return hmac.compare_digest(secret.encode(), given.encode())
