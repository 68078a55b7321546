"""The table's port, and the host's side of the handshake."""

import asyncio
import hmac
import ipaddress

from lanternwood.core.problems import Problem, phrase
from lanternwood.net.host.admission import admit, guest_with
from lanternwood.net.host.dispatcher import Dispatcher
from lanternwood.net.host.host import Host
from lanternwood.net.protocol import limits
from lanternwood.net.protocol import messages as m
from lanternwood.net.protocol.lobby import OWNER
from lanternwood.net.protocol.versions import check_rules
from lanternwood.net.storage.records import Identity
from lanternwood.net.transport.acceptor import Acceptor, listen
from lanternwood.net.transport.addresses import DEFAULT_PORT, own_addresses
from lanternwood.net.transport.channel import Channel
from lanternwood.net.transport.rate_limit import TokenBucket
from lanternwood.net.transport.tls import CodeCheck, host_context, own_id
from lanternwood.resources import VERSION


class Listener:
    def __init__(self, host: Host, identity: Identity, bind: str | None, port: int | None) -> None:
        """With no `port`, the default one gives way to a free one."""
        self._host = host
        self._bind = bind
        context = host_context(identity)
        self._acceptor = Acceptor(listen(bind, port, DEFAULT_PORT), context, self._handshake, limits.HANDSHAKES)
        self._wrong_codes = TokenBucket(*limits.WRONG_CODES)
        self._wrong_codes_from: dict[str, TokenBucket] = {}
        self._spake_lock = asyncio.Lock()
        self.table = own_id(identity)
        self.port = self._acceptor.port
        self.open, self.close = self._acceptor.open, self._acceptor.close

    async def _handshake(self, channel: Channel, address: str) -> None:
        host = self._host
        hello: m.Hello = await channel.expect(m.Hello)
        if problem := check_rules(hello, host.game):
            raise problem
        channel.tell(
            m.Greeting(m.PROTOCOL, VERSION, host.room.code is not None, host.epoch, host.room.lobby.phase == "over")
        )
        enter: m.Enter = await channel.expect(m.Enter)
        guest = guest_with(host, enter.token)
        if guest in (None, OWNER):
            guest = None
            if host.room.code is not None:
                await self._check_code(channel, address, host.room.code)
        if self._acceptor.closed:
            raise ConnectionAbortedError
        connection = admit(
            host, channel, enter.name, guest, hello, hosts=self._hosts_of(address), ballots=enter.ballots
        )
        channel.hand_to(Dispatcher(host, connection))

    def _hosts_of(self, address: str) -> tuple[str, ...]:
        """Where others can reach a guest. One on this very machine is at the host's own addresses."""
        seen = ipaddress.ip_address(address)
        seen = getattr(seen, "ipv4_mapped", None) or seen
        return own_addresses(self._bind)[: limits.KEEPER_ADDRESSES] if seen.is_loopback else (str(seen),)

    async def _check_code(self, channel: Channel, address: str, code: str) -> None:
        self._check_wrong_codes(address)
        async with self._spake_lock:  # one at a time and off the loop, so that peers cannot slow the game
            check = await asyncio.to_thread(CodeCheck, code, self.table, host=True)
        channel.tell(m.Exchange(check.half))
        exchange: m.Exchange = await channel.expect(m.Exchange)
        proof: m.Proof = await channel.expect(m.Proof)
        async with self._spake_lock:
            guests_proof, own_proof = await asyncio.to_thread(check.proofs, exchange.half)
        self._check_wrong_codes(
            address
        )  # the guest proves first, so it learns nothing from a guess that is not counted
        if code != self._host.room.code or not hmac.compare_digest(proof.proof, guests_proof):
            self._wrong_codes_from = {known: left for known, left in self._wrong_codes_from.items() if not left.full}
            self._wrong_codes_from.setdefault(address, TokenBucket(*limits.WRONG_CODES_FROM_ONE_ADDRESS)).spend()
            self._wrong_codes.spend()
            raise Problem("wrong_code", phrase("That is not this table's room code."))
        channel.tell(m.Proof(own_proof))

    def _check_wrong_codes(self, address: str) -> None:
        if min(self._wrong_codes.left, self._wrong_codes_from.get(address, self._wrong_codes).left) < 1:
            raise Problem("slow_down", phrase("There were too many wrong room codes. Try again in a few seconds."))
