"""A guest's tokens, and the hashes of the views that it was shown, on disk."""

import hashlib
import logging
import re
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from lanternwood.app.storage.folders import tickets_folder
from lanternwood.app.storage.private_files import (
    create_folder,
    make_private,
    once_free,
    private_opener,
    write_atomically,
)
from lanternwood.core.problems import Problem, phrase
from lanternwood.net.client.credentials import Ticket
from lanternwood.net.host.service import OWN_TABLES
from lanternwood.net.protocol.codec import MalformedMessage, pack, unpack
from lanternwood.net.protocol.fairness import Arrival, Sighting, ViewDigest, commitment_to, share_for
from lanternwood.net.protocol.messages import Deal
from lanternwood.resources import VERSION

log = logging.getLogger(__name__)

SEEN_DAYS = 365
OTHER_VERSIONS_SEEN_DAYS = 7
"""This version never reads those files, but the other may still be installed beside it."""

_SIGHTING = re.compile(r"^(?:(\d+) (\d|None) ([0-9a-f]{32})|arrival \((.*)\))$", re.MULTILINE)


class DiskCredentials:
    """What cannot be written costs a later rejoin or check, and never stops the game."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder or tickets_folder()
        make_private(self._folder)

    def ticket(self, table: str, name: str) -> Ticket | None:
        try:
            ticket: Ticket = unpack(once_free(self._ticket_file(table, name).read_bytes), Ticket)
        except (OSError, MalformedMessage):
            return None
        return ticket

    def keep_ticket(self, table: str, name: str, ticket: Ticket) -> Problem | None:
        try:
            write_atomically(self._ticket_file(table, name), pack(ticket))
        except OSError as error:
            log.warning("A token could not be kept: %s", error.strerror)
            text = phrase(
                "This computer cannot save its ticket for the table: $cause. "
                "If Lanternwood is closed now, you will have to ask the host for your seat."
            )
            return Problem("ticket_not_kept", text, cause=error.strerror)
        return None

    def seen(self, share: bytes) -> list[Sighting]:
        try:
            text = self._seen_file(share).read_text(encoding="ascii", errors="replace")
        except OSError:
            return []
        return [
            ViewDigest(int(step), None if who == "None" else int(who), digest) if step else Arrival(rules)
            for step, who, digest, rules in _SIGHTING.findall(text)
        ]

    def keep_seen(self, share: bytes, sightings: Sequence[Sighting]) -> None:
        path, lines = self._seen_file(share), "".join(map(_line, sightings))
        try:
            if not path.exists():
                create_folder(self._folder)
                self._drop_stale()
                lines = f"{VERSION}{lines}"
            with open(path, "a", encoding="ascii", opener=private_opener) as file:
                file.write(lines)
        except OSError as error:
            log.warning("A view's hash could not be kept: %s", error.strerror)

    def forget(self, deal: Deal) -> None:
        """Delete what was seen of a game. An owner who took its save over has no share in the deal."""
        own = self.ticket(OWN_TABLES, "")
        late = [share_for(commitment_to(deal.secret), own.seed)] if own else []
        for share in (*deal.shares, *late):
            with suppress(OSError):
                self._seen_file(share).unlink()

    def _drop_stale(self) -> None:
        """A guest is never told that a save was deleted, so age has to tell."""
        for path in self._folder.glob("*.seen"):
            with suppress(OSError):
                days = (time.time() - path.stat().st_mtime) / (24 * 60 * 60)
                if days > SEEN_DAYS or (days > OTHER_VERSIONS_SEEN_DAYS and _written_by(path) != VERSION):
                    path.unlink()

    def _ticket_file(self, table: str, name: str) -> Path:
        return self._file(f"{table} {name.casefold()}", ".ticket")

    def _seen_file(self, share: bytes) -> Path:
        """Each version has its own, since a view that gains a field has another hash."""
        return self._file(f"{share.hex()} {VERSION}", ".seen")

    def _file(self, about: str, suffix: str) -> Path:
        return self._folder / (hashlib.sha256(about.encode()).hexdigest()[:32] + suffix)


def _line(sighting: Sighting) -> str:
    """The break comes first, so a cut-off line spoils no other."""
    if isinstance(sighting, Arrival):
        return f"\narrival ({sighting.dealt_under})"
    return f"\n{sighting.step} {sighting.viewer} {sighting.digest}"


def _written_by(path: Path) -> str:
    """The first line names the version. Release 1.0.0 left it empty."""
    with path.open(encoding="ascii", errors="replace") as file:
        return file.readline(64).strip() or "1.0.0"
