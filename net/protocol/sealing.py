"""The sealed copy of a game that keepers hold: its room and deal, and then each move."""

import hashlib
import hmac
from collections.abc import Iterator

from msgspec import Struct

from lanternwood.net.protocol.codec import pack

DIGEST_BYTES = 8
SEALED_MOVE_BYTES = DIGEST_BYTES + 16
BASE_BLOCK = 512
"""A base is padded to a multiple of this."""


class SealedCopy(Struct, frozen=True, array_like=True):
    base: bytes
    moves: bytes
    """`SEALED_MOVE_BYTES` each."""

    @property
    def steps(self) -> int:
        return len(self.moves) // SEALED_MOVE_BYTES


def digest_of_move(move: object) -> bytes:
    """It picks a move out of the legal ones, and is as long for one as for any other."""
    return hashlib.blake2b(pack(move), digest_size=DIGEST_BYTES).digest()


def password_for(key: bytes) -> bytes:
    """Keepers know each other by it. It also tells the right key from a wrong one."""
    return hmac.digest(key, b"keepers", "sha256")


class Seal:
    """AES-SIV needs no nonce, so two hosts, or one that went back to an older save, can use one key safely."""

    def __init__(self, key: bytes) -> None:
        # Late: a family at one machine never needs it.
        from cryptography.exceptions import InvalidTag
        from cryptography.hazmat.primitives.ciphers.aead import AESSIV

        self._cipher, self._invalid = AESSIV(key), InvalidTag

    def base(self, data: bytes) -> bytes:
        return self._cipher.encrypt(data + b"\x80" + bytes(-(len(data) + 1) % BASE_BLOCK), [b"base"])

    def move(self, move: object, earlier: bytes | bytearray) -> bytes:
        """Each is bound to the one before it, so moves cannot be reordered, or mixed from two histories."""
        return self._cipher.encrypt(digest_of_move(move), [b"move" + earlier[-SEALED_MOVE_BYTES:]])

    def open_base(self, sealed: bytes) -> bytes | None:
        padded = self._open(sealed, b"base")
        return padded and padded.rstrip(b"\0")[:-1]

    def open_moves(self, sealed: bytes) -> Iterator[bytes]:
        """Their digests, up to the first that is damaged."""
        before = b""
        for start in range(0, len(sealed), SEALED_MOVE_BYTES):
            move = sealed[start : start + SEALED_MOVE_BYTES]
            if (digest := self._open(move, b"move" + before)) is None:
                return
            yield digest
            before = move

    def _open(self, sealed: bytes, context: bytes) -> bytes | None:
        try:
            return self._cipher.decrypt(sealed, [context])
        except (self._invalid, ValueError):
            return None
