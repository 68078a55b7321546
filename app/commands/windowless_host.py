"""What a host without a window shows in its terminal: the phones' link, and the codes for single seats."""

from argparse import Namespace
from collections import defaultdict
from contextlib import AsyncExitStack
from typing import TYPE_CHECKING

from lanternwood.app.terminal import draw_qr_code, report
from lanternwood.core.game import Seat
from lanternwood.net.host.host import Host
from lanternwood.net.protocol.lobby import Claim
from lanternwood.net.transport.addresses import Address
from lanternwood.net.transport.discovery import Lan
from lanternwood.net.transport.rate_limit import TokenBucket

if TYPE_CHECKING:
    from lanternwood.ui.phone.server import PhoneServer

FULL_PACE, QUICKEST = 0.8, 0.3
"""Below the first, phones show moves more quickly too, down to this share of the time."""
CODES_FOR_ONE_SEAT = (3, 0.1)
"""How many are printed at once, and how many a second after that, so that no guest can flood the terminal."""


class WindowlessHost:
    def __init__(self, host: Host, args: Namespace) -> None:
        self._host, self._json, self._pace = host, args.json, args.pace
        self._phones: PhoneServer | None = None
        self._printed: dict[Seat, TokenBucket] = defaultdict(lambda: TokenBucket(*CODES_FOR_ONE_SEAT))
        host.code_wanted.connect(self._show_code)

    async def open_to_phones(self, lan: Lan, closing: AsyncExitStack) -> None:
        from lanternwood.ui.phone.server import PhoneServer  # a host without phones is spared its memory
        from lanternwood.ui.phone.surroundings import Surroundings

        speed = min(max(self._pace / FULL_PACE, QUICKEST), 1)
        phones = PhoneServer(self._host, lan, Surroundings(lambda: speed, lambda: self._pace))
        await phones.open()
        self._phones = phones
        closing.push_async_callback(phones.close)
        closing.callback(self._host.close)  # first, so that the phones are still there to be told

    async def take_over(self, lan: Lan, closing: AsyncExitStack, address: Address) -> None:
        """Phones know only the lost host's address, so each of their seats gets a link."""
        room = self._host.room
        phones = {guest.number for guest in room.lobby.guests if guest.phone}
        seats = [seat for seat, place in enumerate(room.lobby.places) if place.guest in phones]
        try:
            if seats:
                await self.open_to_phones(lan, closing)
        finally:
            self.announce({"event": "hosting", "port": address.port}, f"This machine hosts now, at {address}.")
        for seat in seats:
            self.show_link_for(seat)

    def announce(self, facts: dict[str, object], sentence: str) -> None:
        link = self._phones and self._phones.link()
        report(self._json, facts | ({"link": link} if link else {}), sentence)
        if link and not self._json:
            draw_qr_code(link)
            report(False, {}, f"Phones scan this code, or open {link}")

    def show_link_for(self, seat: Seat) -> None:
        assert self._phones is not None
        name, link = self._host.lobby.places[seat].name, self._phones.link_for(seat)
        if not self._json:
            draw_qr_code(link)
        sentence = f"Only for {name}, whose secrets it shows: scan this code within two minutes, or open {link}"
        report(self._json, {"event": "seat_code", "seat": seat, "name": name, "link": link}, sentence)

    def _show_code(self, claim: Claim, code: str) -> None:
        lobby, printed = self._host.lobby, self._printed[claim.seat]
        if printed.left < 1:
            return
        printed.spend()
        name, guest = lobby.places[claim.seat].name, lobby.guest(claim.guest)
        if guest and guest.phone:
            self.show_link_for(claim.seat)
        else:
            sentence = f"{claim.name} asks for the seat of {name}, and would see its secrets. Its code is {code}"
            report(self._json, {"event": "seat_code", "seat": claim.seat, "name": name, "code": code}, sentence)
