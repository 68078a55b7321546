"""The host's door on the network: who may connect, and who gets in."""

import asyncio
import errno
import hmac
import logging
import socket
from collections import Counter

from lanternwood.core.problems import Problem, phrase
from lanternwood.net import limits
from lanternwood.net import messages as m
from lanternwood.net.addresses import DEFAULT_PORT
from lanternwood.net.channel import GOODBYE_SECONDS, Channel
from lanternwood.net.host import Host
from lanternwood.net.limits import Allowance
from lanternwood.net.lobby import OWNER
from lanternwood.net.record import Identity
from lanternwood.net.secure import CodeCheck, host_context, own_id
from lanternwood.net.tasks import Tasks
from lanternwood.net.versions import check_rules
from lanternwood.resources import VERSION

log = logging.getLogger(__name__)


class Door:
    def __init__(self, host: Host, identity: Identity, bind: str | None, port: int | None) -> None:
        """With no `port`, the default one gives way to a free one."""
        self._host = host
        self._context = host_context(identity)
        self._socket = _listen(bind, port)
        self._tasks = Tasks()
        self._channels: set[Channel] = set()
        self._callers: Counter[str] = Counter()
        self._guesses = Allowance(*limits.WRONG_CODES)
        self._guesses_from: dict[str, Allowance] = {}
        self._reckoning = asyncio.Lock()
        self._closed = False
        self.table = own_id(identity)
        self.port: int = self._socket.getsockname()[1]
        self._accepting = Tasks()

    def open(self) -> None:
        self._accepting.start(self._accept())

    async def close(self) -> None:
        """Gives last words a moment to leave."""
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
                caller, (address, *_) = await loop.sock_accept(self._socket)
            except OSError as error:  # a caller hung up early, or the process is out of descriptors
                log.warning("A connection could not be accepted: %s", error)
                await asyncio.sleep(0.05)
                continue
            crowded = self._callers.total() >= limits.CONNECTIONS
            if crowded or self._callers[address] >= limits.CONNECTIONS_FROM_ONE_ADDRESS:
                caller.close()
            else:
                self._callers[address] += 1
                self._tasks.start(self._serve(caller, address))
            await asyncio.sleep(0)  # a stream of callers must not starve the game

    async def _serve(self, caller: socket.socket, address: str) -> None:
        loop = asyncio.get_running_loop()
        channel = Channel(limits.GUEST_MESSAGE_BYTES, Allowance(limits.MESSAGES_AT_ONCE, limits.MESSAGES_A_SECOND))
        try:
            async with asyncio.timeout(limits.HANDSHAKE_SECONDS):
                caller.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                await loop.connect_accepted_socket(
                    lambda: channel, caller, ssl=self._context, ssl_shutdown_timeout=GOODBYE_SECONDS
                )
                self._channels.add(channel)
                try:
                    await self._let_in(channel, address)
                except Problem as problem:
                    channel.refuse(problem)
            await channel.gone.wait()
        except OSError:  # TimeoutError and SSLError too; those who only check that the table is alive end here
            pass
        finally:
            if channel in self._channels:
                self._channels.remove(channel)
                channel.abort()
            self._callers -= Counter([address])

    async def _let_in(self, channel: Channel, address: str) -> None:
        host = self._host
        hello: m.Hello = await channel.expect(m.Hello)
        if problem := check_rules(hello, host.game):
            raise problem
        channel.tell(m.Door(m.PROTOCOL, VERSION, locked=host.room.code is not None))
        enter: m.Enter = await channel.expect(m.Enter)
        guest = host.guest_with(enter.token)
        if guest in (None, OWNER):
            guest = None
            if host.room.code is not None:
                await self._check_code(channel, address, host.room.code)
        if self._closed:
            raise ConnectionAbortedError
        channel.hand_to(host.admit(channel, enter.name, guest, hello))

    async def _check_code(self, channel: Channel, address: str, code: str) -> None:
        self._check_guesses(address)
        async with self._reckoning:  # one at a time and off the loop, so that callers cannot slow the game
            check = await asyncio.to_thread(CodeCheck, code, self.table, host=True)
        channel.tell(m.Exchange(check.half))
        exchange: m.Exchange = await channel.expect(m.Exchange)
        proof: m.Proof = await channel.expect(m.Proof)
        async with self._reckoning:
            guests_proof, own_proof = await asyncio.to_thread(check.proofs, exchange.half)
        self._check_guesses(address)  # the guest proves first, so it learns nothing from a guess that is not counted
        if code != self._host.room.code or not hmac.compare_digest(proof.proof, guests_proof):
            self._guesses_from = {known: left for known, left in self._guesses_from.items() if not left.full}
            self._guesses_from.setdefault(address, Allowance(*limits.WRONG_CODES_FROM_ONE_ADDRESS)).spend()
            self._guesses.spend()
            raise Problem("wrong_code", phrase("That is not this table's room code."))
        channel.tell(m.Proof(own_proof))

    def _check_guesses(self, address: str) -> None:
        if min(self._guesses.left, self._guesses_from.get(address, self._guesses).left) < 1:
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
