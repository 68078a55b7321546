"""Each guest's sealed copy and key shares, on disk beside its tickets.

A file is a checksum, a length, that many bytes of header, the sealed base, and then each sealed move as it comes. The
checksum covers only the header: the seal finds damage in the rest, where it need not cost the share too.
"""

import hashlib
import logging
import struct
import time
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import timedelta
from pathlib import Path

from msgspec.structs import replace

from lanternwood.app.storage.folders import tickets_folder
from lanternwood.app.storage.private_files import make_private, once_free, private_opener, write_atomically
from lanternwood.core.problems import Problem, phrase
from lanternwood.net.client.replica import Replica
from lanternwood.net.protocol.codec import MalformedMessage, pack, unpack
from lanternwood.net.protocol.sealing import SEALED_MOVE_BYTES, SealedCopy

log = logging.getLogger(__name__)

SUFFIX = ".replica"
KEPT = timedelta(days=365)
"""For a game that never ends."""
_PREFIX = struct.Struct(">II")


class DiskReplicas:
    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder or tickets_folder()
        make_private(self._folder)

    def load(self, token: bytes) -> Replica | None:
        try:
            return _decoded(once_free(self._file(token).read_bytes))
        except OSError:
            return None

    def all(self, within: timedelta = timedelta.max) -> Sequence[Replica]:
        found = []
        with suppress(OSError):
            for path in self._folder.glob(f"*{SUFFIX}"):
                with suppress(OSError, Problem):
                    if (age := timedelta(seconds=time.time() - path.stat().st_mtime)) > KEPT:
                        path.unlink()
                    elif age <= within:
                        found.append((age, _decoded(path.read_bytes())))
        return [replica for _, replica in sorted(found, key=lambda each: each[0])]

    def keep(self, token: bytes, replica: Replica) -> None:
        path, copy = self._file(token), replica.copy or SealedCopy(b"", b"")
        header = pack((replace(replica, copy=None), len(copy.base)))
        with _logging_failure():
            write_atomically(path, _PREFIX.pack(zlib.crc32(header), len(header)) + header + copy.base + copy.moves)

    def add_move(self, token: bytes, sealed: bytes) -> None:
        with _logging_failure(), open(self._file(token), "r+b", buffering=0, opener=private_opener) as file:
            file.seek(0, 2)
            file.write(sealed)

    def delete(self, token: bytes) -> None:
        with _logging_failure():
            once_free(lambda: self._file(token).unlink(missing_ok=True))

    def _file(self, token: bytes) -> Path:
        return self._folder / (hashlib.sha256(token).hexdigest()[:32] + SUFFIX)


def _decoded(data: bytes) -> Replica:
    try:
        checksum, length = _PREFIX.unpack_from(data)
        header, rest = data[_PREFIX.size :][:length], data[_PREFIX.size + length :]
        if zlib.crc32(header) != checksum:
            raise MalformedMessage("a wrong checksum")
        parts: tuple[Replica, int] = unpack(header, tuple[Replica, int])
    except (struct.error, MalformedMessage) as error:
        text = phrase("This computer's copy of the game is damaged. The other guests' copies will have to do.")
        raise Problem("replica_damaged", text) from error
    replica, base = parts
    whole = base + max(len(rest) - base, 0) // SEALED_MOVE_BYTES * SEALED_MOVE_BYTES  # the last move may be cut off
    return replace(replica, copy=SealedCopy(rest[:base], rest[base:whole])) if base else replica


@contextmanager
def _logging_failure() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        log.warning("The sealed copy could not be kept: %s", error.strerror)
        text = phrase(
            "This computer cannot save its copy of the game: $cause. "
            "It keeps trying. Leave Lanternwood open, so that the game can go on if the host's computer fails."
        )
        raise Problem("copy_not_kept", text, cause=error.strerror) from error
