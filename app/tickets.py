"""A guest's tokens, and the hashes of the views that it was shown, on disk."""

import hashlib
import logging
import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from itertools import count
from pathlib import Path

from lanternwood.app.folders import tickets_folder
from lanternwood.net.fairness import Sighting
from lanternwood.net.wallet import Ticket, Wallet
from lanternwood.net.wire import Nonsense, pack, unpack
from lanternwood.resources import VERSION

log = logging.getLogger(__name__)

_SIGHTING = re.compile(r"^(\d+) (\d|None) ([0-9a-f]{32})$", re.MULTILINE)


@contextmanager
def spare_name() -> Iterator[str]:
    """Guest, or Guest 2 while another process here goes by Guest: unnamed bots must not take each other's tokens."""
    for number in count(1):
        with ExitStack() as held:
            try:  # SQLite's is the one file lock that works everywhere and ends with its process
                tickets_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
                lock = sqlite3.connect(tickets_folder() / f"guest-{number}.lock", timeout=0)
                held.enter_context(closing(lock)).execute("BEGIN EXCLUSIVE")
            except (OSError, sqlite3.Error) as error:  # where nothing can be written, no token is kept either
                if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                    continue
            yield "Guest" if number == 1 else f"Guest {number}"
            return


class DiskWallet(Wallet):
    """What cannot be written costs a later rejoin or check, and never stops the game."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder or tickets_folder()

    def ticket(self, table: str, name: str) -> Ticket | None:
        try:
            ticket: Ticket = unpack(self._ticket_file(table, name).read_bytes(), Ticket)
        except (OSError, Nonsense):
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

    def seen(self, share: bytes) -> list[Sighting]:
        try:
            text = self._seen_file(share).read_text(encoding="ascii", errors="replace")
        except OSError:
            return []
        lines = _SIGHTING.findall(text)
        return [Sighting(int(step), None if who == "None" else int(who), digest) for step, who, digest in lines]

    def keep_seen(self, share: bytes, sightings: Sequence[Sighting]) -> None:
        path = self._seen_file(share)
        try:
            if not path.exists():
                self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with path.open("a", encoding="ascii") as file:  # the break comes first, so a cut-off line spoils no other
                file.write("".join(f"\n{step} {viewer} {digest}" for step, viewer, digest in sightings))
        except OSError as error:
            log.warning("A view's hash could not be kept: %s", error.strerror)

    def _ticket_file(self, table: str, name: str) -> Path:
        return self._file(f"{table} {name.casefold()}", ".ticket")

    def _seen_file(self, share: bytes) -> Path:
        """Each version has its own, since a view that gains a field has another hash."""
        return self._file(f"{share.hex()} {VERSION}", ".seen")

    def _file(self, about: str, suffix: str) -> Path:
        return self._folder / (hashlib.sha256(about.encode()).hexdigest()[:32] + suffix)
