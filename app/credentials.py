"""A guest's tokens, and the hashes of the views that it was shown, on disk."""

import hashlib
import logging
import re
from collections.abc import Sequence
from pathlib import Path

from lanternwood.app.folders import tickets_folder
from lanternwood.net.client.credentials import Ticket
from lanternwood.net.protocol.codec import MalformedMessage, pack, unpack
from lanternwood.net.protocol.fairness import ViewDigest
from lanternwood.resources import VERSION

log = logging.getLogger(__name__)

_SIGHTING = re.compile(r"^(\d+) (\d|None) ([0-9a-f]{32})$", re.MULTILINE)


class DiskCredentials:
    """What cannot be written costs a later rejoin or check, and never stops the game."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder or tickets_folder()

    def ticket(self, table: str, name: str) -> Ticket | None:
        try:
            ticket: Ticket = unpack(self._ticket_file(table, name).read_bytes(), Ticket)
        except (OSError, MalformedMessage):
            return None
        return ticket

    def keep_ticket(self, table: str, name: str, ticket: Ticket) -> None:
        path = self._ticket_file(table, name)
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.with_suffix(".new").write_bytes(pack(ticket))
            path.with_suffix(".new").replace(path)
        except OSError as error:
            log.warning("A token could not be kept: %s", error.strerror)

    def seen(self, share: bytes) -> list[ViewDigest]:
        try:
            text = self._seen_file(share).read_text(encoding="ascii", errors="replace")
        except OSError:
            return []
        lines = _SIGHTING.findall(text)
        return [ViewDigest(int(step), None if who == "None" else int(who), digest) for step, who, digest in lines]

    def keep_seen(self, share: bytes, digests: Sequence[ViewDigest]) -> None:
        path = self._seen_file(share)
        try:
            if not path.exists():
                self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with path.open("a", encoding="ascii") as file:  # the break comes first, so a cut-off line spoils no other
                file.write("".join(f"\n{step} {viewer} {digest}" for step, viewer, digest in digests))
        except OSError as error:
            log.warning("A view's hash could not be kept: %s", error.strerror)

    def _ticket_file(self, table: str, name: str) -> Path:
        return self._file(f"{table} {name.casefold()}", ".ticket")

    def _seen_file(self, share: bytes) -> Path:
        """Each version has its own, since a view that gains a field has another hash."""
        return self._file(f"{share.hex()} {VERSION}", ".seen")

    def _file(self, about: str, suffix: str) -> Path:
        return self._folder / (hashlib.sha256(about.encode()).hexdigest()[:32] + suffix)
