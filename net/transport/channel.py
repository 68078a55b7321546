"""A link over TLS: frames with a length in front, heartbeats, and limits on what the other side may do."""

import asyncio
import logging
from collections import deque
from typing import Any, cast

from lanternwood.core.problems import Problem, phrase
from lanternwood.net.protocol import limits
from lanternwood.net.protocol.codec import pack, unpack
from lanternwood.net.protocol.messages import Message, Refused
from lanternwood.net.transport.link import Peer
from lanternwood.net.transport.rate_limit import TokenBucket

log = logging.getLogger(__name__)

HEADER = 4
FLUSH_SECONDS = 1.0
MOST_UNREAD = 1000
UNREAD_BYTES = 64 * 1024
"""Beyond one message of the largest size, while a handshake has not read them."""


class Channel(asyncio.Protocol):
    """During the handshake, `expect` awaits messages one by one. After `hand_to`, they go to a peer as they come."""

    def __init__(self, most_bytes: int, bucket: TokenBucket | None = None) -> None:
        self._loop = asyncio.get_running_loop()
        self.most_bytes = most_bytes
        self._bucket = bucket
        self._buffer = bytearray()
        self._unread: deque[bytes] = deque()
        self._arrived = asyncio.Event()
        self._peer: Peer | None = None
        self._largest_sent = 0
        self._heard = self._spoke = self._loop.time()
        self._open = False
        self.gone = asyncio.Event()
        self.suspect = asyncio.Event()
        """Set while the other side is late with its heartbeat, and once the channel is gone."""
        self.fault: Problem | None = None
        """The limit that the other side broke, if that is why the channel closed."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._open = True
        self._heard = self._loop.time()
        self._timer = self._loop.call_later(limits.HEARTBEAT_SECONDS, self._heartbeat)

    def connection_lost(self, error: Exception | None) -> None:
        self._open = False
        self._timer.cancel()
        self.gone.set()
        self.suspect.set()
        self._arrived.set()
        if self._peer:
            self._peer.lost()

    @property
    def certificate(self) -> bytes:
        certificate: bytes = self._transport.get_extra_info("ssl_object").getpeercert(binary_form=True)
        return certificate

    # Sending

    def send(self, data: bytes) -> None:
        if not self._open or self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > limits.BACKLOG_BYTES + self._largest_sent:
            log.warning("A peer has stopped reading")
            self.abort()
            return
        self._largest_sent = max(self._largest_sent, len(data))
        self._spoke = self._loop.time()
        self._transport.write(len(data).to_bytes(HEADER) + data)

    def tell(self, message: Message) -> None:
        self.send(pack(message))

    def refuse(self, problem: Problem) -> None:
        log.info("A peer is refused: %s", problem.code)
        self.fault = problem
        self.tell(Refused.of(problem, final=True))
        self.close()

    def close(self) -> None:
        if self._open:
            self._open = False
            self._transport.close()

    def abort(self) -> None:
        self._open = False
        if not self.gone.is_set():
            self._transport.abort()

    def _heartbeat(self) -> None:
        now = self._loop.time()
        if now - self._heard > limits.SILENCE_SECONDS:
            self.abort()
            return
        if now - self._heard > limits.SUSPECT_SECONDS:
            self.suspect.set()
        if now - self._spoke > limits.HEARTBEAT_SECONDS / 2:
            self.send(b"")
        self._timer = self._loop.call_later(limits.HEARTBEAT_SECONDS, self._heartbeat)

    # Receiving

    def data_received(self, data: bytes) -> None:
        self._heard = self._loop.time()
        self.suspect.clear()
        if self._open:
            self._buffer += data
        while self._open and len(self._buffer) >= HEADER:
            size = int.from_bytes(self._buffer[:HEADER])
            if size > self.most_bytes:
                self.refuse(
                    Problem("too_large", phrase("A message was larger than $most bytes."), most=self.most_bytes)
                )
            elif len(self._buffer) >= HEADER + size:
                frame = bytes(self._buffer[HEADER : HEADER + size])
                del self._buffer[: HEADER + size]
                self._take(frame)
            else:
                return

    def _take(self, frame: bytes) -> None:
        piled_up = len(self._unread) > MOST_UNREAD or sum(map(len, self._unread)) > self.most_bytes + UNREAD_BYTES
        if piled_up or (self._bucket and self._bucket.left < 1):
            self.refuse(Problem("too_fast", phrase("Too many messages came at once.")))
            return
        free = False
        if frame and self._peer:
            free = bool(self._peer.receive(frame))
        elif frame:
            self._unread.append(frame)
            self._arrived.set()
        if self._bucket and not free:
            self._bucket.spend()

    async def expect(self, kind: Any) -> Any:
        """The next message, which must be of this kind. A refusal is raised as its `Problem`."""
        while not self._unread:
            if self.gone.is_set():
                raise self.fault or ConnectionResetError()
            await self._arrived.wait()
            self._arrived.clear()
        message = unpack(self._unread.popleft(), kind | Refused)
        if isinstance(message, Refused):
            raise message.problem
        return message

    def hand_to(self, peer: Peer, first: Message | None = None) -> None:
        self._peer = peer
        if first:
            peer.receive(pack(first))
        while self._unread:
            peer.receive(self._unread.popleft())
        if self.gone.is_set():
            peer.lost()
