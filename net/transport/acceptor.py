"""Accepts TLS connections, within limits."""

import asyncio
import errno
import logging
import socket
import ssl
from collections.abc import Awaitable, Callable
from contextlib import suppress

from lanternwood.core.problems import Problem, phrase
from lanternwood.net.protocol import limits
from lanternwood.net.tasks import Tasks
from lanternwood.net.transport.channel import FLUSH_SECONDS, Channel
from lanternwood.net.transport.connection_limit import ConnectionLimit
from lanternwood.net.transport.rate_limit import TokenBucket

log = logging.getLogger(__name__)


class Acceptor:
    def __init__(
        self, sock: socket.socket, context: ssl.SSLContext, greet: Callable[[Channel, str], Awaitable[None]], most: int
    ) -> None:
        """`greet` gets each channel and its address, and has limited time. A `Problem` from it refuses the peer."""
        self._socket, self._context, self._greet = sock, context, greet
        self._accepting, self._tasks = Tasks(), Tasks()
        self._channels: set[Channel] = set()
        self._ungreeted = ConnectionLimit(most)
        self.closed = False
        self.port: int = sock.getsockname()[1]

    def open(self) -> None:
        self._accepting.start(self._accept())

    async def close(self) -> None:
        """Flushes each channel first."""
        if not self.closed:
            # asyncio fails on a connection that arrives just as `sock_accept` is cancelled. Windows has no readers.
            with suppress(NotImplementedError):
                asyncio.get_running_loop().remove_reader(self._socket.fileno())
        self.closed = True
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
            self._ungreeted.add(sock, address, self._tasks.start(self._serve(sock, address)).cancel)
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
                    await self._greet(channel, address)
                    self._ungreeted.release(sock)
                except Problem as problem:
                    channel.refuse(problem)
            await channel.gone.wait()
        except OSError:  # TimeoutError and SSLError too; those who only check that the table is alive end here
            pass
        finally:
            if channel in self._channels:
                self._channels.remove(channel)
                channel.abort()
            self._ungreeted.release(sock)


def listen(bind: str | None, port: int | None, preferred: int) -> socket.socket:
    """With no `port`, the preferred one gives way to a free one."""
    try:
        try:
            listener = _bound(bind, preferred if port is None else port)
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
