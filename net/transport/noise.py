"""The responder of Noise_NNpsk0_25519_ChaChaPoly_SHA256. The names are those of the Noise specification.

  -> psk, e
  <- e, ee

The pre-shared key proves who may connect. The keys of a connection also depend on `ee`, so a listener who has the same
pre-shared key still learns nothing. resources/phone/noise.js is the initiator.
"""

import hashlib

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

PROTOCOL_NAME = b"Noise_NNpsk0_25519_ChaChaPoly_SHA256"
KEY_BYTES = 32
HANDSHAKE_BYTES = KEY_BYTES + 16
"""Each of the two messages: a public key, and the tag of an empty payload."""


class CipherState:
    """One direction. Its nonce counts the messages, so none can be repeated, left out or reordered."""

    def __init__(self, key: bytes) -> None:
        self._cipher, self._count = ChaCha20Poly1305(key), 0

    def encrypt(self, plaintext: bytes, associated: bytes = b"") -> bytes:
        return self._cipher.encrypt(self._next_nonce(), plaintext, associated)

    def decrypt(self, ciphertext: bytes, associated: bytes = b"") -> bytes:
        try:
            return self._cipher.decrypt(self._next_nonce(), ciphertext, associated)
        except InvalidTag:
            raise ValueError("not sealed with this key, or out of order") from None

    def _next_nonce(self) -> bytes:
        self._count += 1
        return bytes(4) + (self._count - 1).to_bytes(8, "little")


class Responder:
    def __init__(self, prologue: bytes, psk: bytes, message: bytes) -> None:
        """Reads the initiator's message. Raises ValueError unless it was made with this prologue and key."""
        self._hash = self._chaining_key = hashlib.sha256(PROTOCOL_NAME).digest()
        self._mix_hash(prologue)
        self._chaining_key, digest, _ = self._hkdf(psk)
        self._mix_hash(digest)
        self._remote, tag = message[:KEY_BYTES], message[KEY_BYTES:]
        self._mix_hash(self._remote)
        self._mix_key(self._remote).decrypt(tag, self._hash)
        self._mix_hash(tag)

    def answer(self) -> tuple[bytes, CipherState, CipherState]:
        """The message to send, then the ciphers for receiving and for sending."""
        ephemeral = X25519PrivateKey.generate()
        public = ephemeral.public_key().public_bytes_raw()
        self._mix_hash(public)
        self._mix_key(public)
        cipher = self._mix_key(ephemeral.exchange(X25519PublicKey.from_public_bytes(self._remote)))
        receiving, sending, _ = self._hkdf(b"")
        return public + cipher.encrypt(b"", self._hash), CipherState(receiving), CipherState(sending)

    def _mix_hash(self, data: bytes) -> None:
        self._hash = hashlib.sha256(self._hash + data).digest()

    def _mix_key(self, material: bytes) -> CipherState:
        self._chaining_key, key, _ = self._hkdf(material)
        return CipherState(key)

    def _hkdf(self, material: bytes) -> tuple[bytes, bytes, bytes]:
        keys = HKDF(SHA256(), 3 * KEY_BYTES, salt=self._chaining_key, info=b"").derive(material)
        return keys[:KEY_BYTES], keys[KEY_BYTES:-KEY_BYTES], keys[-KEY_BYTES:]
