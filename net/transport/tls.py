"""TLS with a table's own certificate, and SPAKE2 to tie that certificate to the room code."""

import datetime
import hashlib
import hmac
import ssl
import tempfile
from pathlib import Path

from lanternwood.core.problems import Problem, phrase
from lanternwood.net.protocol.codec import MalformedMessage
from lanternwood.net.protocol.user_text import code_as_password
from lanternwood.net.storage.records import Identity


def new_identity() -> Identity:
    # Late, like spake2 below: a family at one machine never needs them.
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Lanternwood table")])
    since, till = datetime.datetime(2020, 1, 1), datetime.datetime(9999, 12, 31)  # guests pin it; dates play no part
    builder = x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number(), since, till)
    pem = serialization.Encoding.PEM
    return Identity(
        builder.sign(key, hashes.SHA256()).public_bytes(pem),
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()),
    )


def table_id(certificate: bytes) -> str:
    """Only the holder of the key can answer to this id, so a token filed under it reaches nobody else."""
    return hashlib.sha256(certificate).hexdigest()


def own_id(identity: Identity) -> str:
    return table_id(ssl.PEM_cert_to_DER_cert(identity.certificate.decode()))


def host_context(identity: Identity) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.num_tickets = 0
    try:
        with tempfile.TemporaryDirectory() as folder:  # ssl loads from files only
            path = Path(folder, "table.pem")
            path.write_bytes(identity.certificate + identity.key)
            context.load_cert_chain(path)
    except ssl.SSLError as error:
        raise Problem("bad_identity", phrase("The table cannot be opened: its saved key is damaged.")) from error
    except OSError as error:
        text = phrase("The table cannot be opened, because the temporary folder is full or cannot be written: $cause")
        raise Problem("no_temporary_folder", text, cause=error.strerror) from error
    return context


def guest_context() -> ssl.SSLContext:
    """No authority vouches for a table. The room code does, and after that its id."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context


class CodeCheck:
    """One side of SPAKE2. The proofs agree only if both have the same code and see the same certificate."""

    def __init__(self, code: str, table: str, *, host: bool) -> None:
        from spake2 import SPAKE2_A, SPAKE2_B

        side = SPAKE2_B if host else SPAKE2_A
        self._spake = side(code_as_password(code), idA=b"lanternwood guest", idB=table.encode())
        self.half: bytes = self._spake.start()

    def proofs(self, other_half: bytes) -> tuple[bytes, bytes]:
        """The guest's proof and the host's."""
        try:
            key = self._spake.finish(other_half)
        except Exception as error:  # spake2 raises several unrelated types, AssertionError among them
            raise MalformedMessage("a broken key exchange") from error
        return hmac.digest(key, b"guest", "sha256"), hmac.digest(key, b"host", "sha256")
