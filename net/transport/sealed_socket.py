"""A phone's WebSocket, encrypted and padded. resources/phone/link.js is the other end."""

import hashlib
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import IntEnum
from typing import NamedTuple

from websockets.asyncio.server import ServerConnection

from lanternwood.net.transport.noise import HANDSHAKE_BYTES, CipherState, Responder

HOST_BLOCK_BYTES = 20 * 1024
"""The host's messages are deflated, then padded to a multiple of this. A screen must fit one: a test holds that."""


class Offer(IntEnum):
    """The page begins one handshake for each secret that it may hold, and the host finishes one of them."""

    FRAGMENT = 0
    TOKEN = 1
    ISSUED_TOKEN = 2
    """Games saved by release 1.1.0 hold tokens that the host made."""


class Secret(NamedTuple):
    offer: Offer
    text: str

    @property
    def psk(self) -> bytes:
        return hashlib.sha256(bytes([self.offer]) + self.text.encode()).digest()


class UnknownSecret(Exception):
    pass


class SealedSocket:
    """Whatever is malformed, altered, repeated or out of order raises ValueError."""

    def __init__(self, connection: ServerConnection, secret: Secret, receiving: CipherState, sending: CipherState):
        self.connection, self.secret = connection, secret
        self._receiving, self._sending = receiving, sending

    @classmethod
    async def accept(
        cls, connection: ServerConnection, prologue: bytes, secrets: Callable[[], Iterable[Secret]]
    ) -> "SealedSocket":
        """With the first of `secrets` that the page offers. That may be a replay, until `receive` has returned."""
        await connection.send(prologue)
        offers = await connection.recv(decode=False)
        if len(offers) != len(Offer) * HANDSHAKE_BYTES:
            raise ValueError("not a handshake")
        for secret in secrets():
            with suppress(ValueError):
                offer = offers[secret.offer * HANDSHAKE_BYTES :][:HANDSHAKE_BYTES]
                answer, receiving, sending = Responder(prologue, secret.psk, offer).answer()
                await connection.send(bytes([secret.offer]) + answer)
                return cls(connection, secret, receiving, sending)
        raise UnknownSecret

    async def receive(self) -> bytes:
        return self._receiving.decrypt(await self.connection.recv(decode=False))

    async def send(self, message: bytes) -> None:
        """An empty message stays empty. In any other, each block's first byte says whether more follow."""
        packed, room = zlib.compress(message, wbits=-15), HOST_BLOCK_BYTES - 1
        starts = range(0, len(packed), room)
        blocks = [bytes([start != starts[-1]]) + packed[start : start + room].ljust(room, b"\0") for start in starts]
        for block in blocks if message else [b""]:
            await self.connection.send(self._sending.encrypt(block))
