"""Accepts TLS connections, within limits, and runs the host's side of the handshake."""

import asyncio
import errno
import hmac
import logging
import socket
from collections import Counter

from lanternwood.core.problems import Problem, phrase
from lanternwood.net.host.dispatcher import Dispatcher
from lanternwood.net.host.host import Host
from lanternwood.net.protocol import limits
from lanternwood.net.protocol import messages as m
from lanternwood.net.protocol.lobby import OWNER
from lanternwood.net.protocol.versions import check_rules, features_of
from lanternwood.net.storage.records import Identity
from lanternwood.net.tasks import Tasks
from lanternwood.net.transport.addresses import DEFAULT_PORT
from lanternwood.net.transport.channel import FLUSH_SECONDS, Channel
from lanternwood.net.transport.rate_limit import TokenBucket
from lanternwood.net.transport.tls import CodeCheck, host_context, own_id
from lanternwood.resources import VERSION

log = logging.getLogger(__name__)


class Listener:
    def __init__(self, host: Host, identity: Identity, bind: str | None, port: int | None) -> None:
        """With no `port`, the default one gives way to a free one."""
        self._host = host
        self._context = host_context(identity)
        self._socket = _listen(bind, port)
        self._tasks = Tasks()
        self._channels: set[Channel] = set()
        self._peers: Counter[str] = Counter()
        self._wrong_codes = TokenBucket(*limits.WRONG_CODES)
        self._wrong_codes_from: dict[str, TokenBucket] = {}
        self._spake_lock = asyncio.Lock()
        self._closed = False
        self.table = own_id(identity)
        self.port: int = self._socket.getsockname()[1]
        self._accepting = Tasks()

    def open(self) -> None:
        self._accepting.start(self._accept())

    async def close(self) -> None:
        """Flushes each channel first."""
        self._closed = True
        await self._accepting.stop()
        self._socket.close()
        for channel in self._channels:
            channel.close()
        await asyncio.gather(*(channel.gone.wait() for channel in self._channels))
        await self._tasks.stop()

    async def _accept(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            try:
                sock, (address, *_) = await loop.sock_accept(self._socket)
            except OSError as error:  # a peer hung up early, or the process is out of descriptors
                log.warning("A connection could not be accepted: %s", error)
                await asyncio.sleep(0.05)
                continue
            crowded = self._peers.total() >= limits.CONNECTIONS
            if crowded or self._peers[address] >= limits.CONNECTIONS_FROM_ONE_ADDRESS:
                sock.close()
            else:
                self._peers[address] += 1
                self._tasks.start(self._serve(sock, address))
            await asyncio.sleep(0)  # a stream of connections must not starve the game

    async def _serve(self, sock: socket.socket, address: str) -> None:
        loop = asyncio.get_running_loop()
        channel = Channel(limits.GUEST_MESSAGE_BYTES, TokenBucket(limits.MESSAGES_AT_ONCE, limits.MESSAGES_A_SECOND))
        try:
            async with asyncio.timeout(limits.HANDSHAKE_SECONDS):
                sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                await loop.connect_accepted_socket(
                    lambda: channel, sock, ssl=self._context, ssl_shutdown_timeout=FLUSH_SECONDS
                )
                self._channels.add(channel)
                try:
                    await self._handshake(channel, address)
                except Problem as problem:
                    channel.refuse(problem)
            await channel.gone.wait()
        except OSError:  # TimeoutError and SSLError too; those who only check that the table is alive end here
            pass
        finally:
            if channel in self._channels:
                self._channels.remove(channel)
                channel.abort()
            self._peers -= Counter([address])

    async def _handshake(self, channel: Channel, address: str) -> None:
        host = self._host
        hello: m.Hello = await channel.expect(m.Hello)
        if problem := check_rules(hello, host.game):
            raise problem
        channel.tell(m.Greeting(m.PROTOCOL, VERSION, host.room.code is not None, features_of(host.games)))
        enter: m.Enter = await channel.expect(m.Enter)
        guest = host.guest_with(enter.token)
        if guest in (None, OWNER):
            guest = None
            if host.room.code is not None:
                await self._check_code(channel, address, host.room.code)
        if self._closed:
            raise ConnectionAbortedError
        channel.hand_to(Dispatcher(host, host.admit(channel, enter.name, guest, hello)))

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


def _listen(bind: str | None, port: int | None) -> socket.socket:
    try:
        try:
            listener = _bound(bind, DEFAULT_PORT if port is None else port)
        except OSError:
            if port is not None:
                raise
            listener = _bound(bind, 0)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Problem("port_in_use", phrase("Port $port is already in use."), port=port) from error
        text = phrase("The table cannot be opened at $address: $cause")
        raise Problem("cannot_listen", text, address=bind or "*", cause=error.strerror) from error
    listener.setblocking(False)
    return listener


def _bound(bind: str | None, port: int) -> socket.socket:
    if bind is None and socket.has_dualstack_ipv6():
        return socket.create_server(("", port), family=socket.AF_INET6, dualstack_ipv6=True)
    return socket.create_server((bind or "", port), family=socket.AF_INET6 if ":" in (bind or "") else socket.AF_INET)
