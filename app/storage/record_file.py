"""The family's record in one SQLite file. docs/record.md describes the format."""

import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec

from lanternwood.core.games import GAMES
from lanternwood.core.problems import Problem, phrase
from lanternwood.net.host.store import Store
from lanternwood.net.protocol.codec import MalformedMessage, pack, unpack
from lanternwood.net.protocol.messages import Ending
from lanternwood.ui.games.registry import PRESENTATIONS
from lanternwood.ui.model.game_results import GameResult, Recording
from lanternwood.ui.model.people import Person
from lanternwood.ui.model.record import FamilyRecord
from lanternwood.ui.model.record_store import Entries

APPLICATION_ID = int.from_bytes(b"Lnrc")
FORMAT = 1

_TABLES: dict[str, Any] = {
    "people": Person,
    "results": GameResult,
    "endings": Ending,
    "examined": tuple[float, int],
    "recordings": Recording,
}
"""Named as the fields of `Entries`."""
_BAD_ROW = (zlib.error, msgspec.MsgspecError, MalformedMessage, TypeError, UnicodeDecodeError)
_BUSY_SECONDS = 2


def open_record(folder: Path, saves: Store) -> FamilyRecord:
    return FamilyRecord(RecordFile(folder), saves, GAMES, PRESENTATIONS)


class RecordFile:
    """It is open only while it is read or written, so several windows can share it."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "record.sqlite"
        self._seen: tuple[int, ...] | None = None
        self._read_failed = False

    def is_stale(self) -> bool:
        return self._seen != self._stamp()

    def read(self) -> Entries | None:
        self._seen, self._read_failed = self._stamp(), True
        entries = self._read() if self._seen else None
        self._read_failed = False
        return entries

    def _read(self) -> Entries | None:
        with self._opened() as database:
            if self._is_new(database):
                return None
            database.execute("SELECT count(*) FROM recordings")
            return Entries(**{table: dict(_rows(database, table)) for table in _TABLES if table != "recordings"})

    def recording(self, result: str) -> Recording:
        with self._opened() as database:
            (data,) = database.execute("SELECT data FROM recordings WHERE key = ?", (result.encode(),)).fetchone() or (
                None,
            )
            recording: Recording = _decoded(data, Recording)
            return recording

    def write(self, change: Entries) -> None:
        was_stale = self._read_failed or self.is_stale()
        with self._opened() as database, database:
            database.execute("BEGIN IMMEDIATE")
            if self._is_new(database):
                _create(database)
            for table in _TABLES:
                for key, value in getattr(change, table).items():
                    if value is None:
                        database.execute(f"DELETE FROM {table} WHERE key = ?", (_encoded_key(key),))
                    else:
                        _put(database, table, key, zlib.compress(pack(value), 3))
        if not was_stale:
            self._seen = self._stamp()

    def repair(self) -> Problem:
        aside = self.path.with_name(f"record-damaged-{datetime.now():%Y-%m-%d-%H%M%S-%f}.sqlite")
        draft = self.path.with_suffix(".new")
        with self._translating_errors():
            shutil.copy(self.path, aside)
            draft.unlink(missing_ok=True)
            with closing(_connect(self.path)) as old, closing(_connect(draft)) as new, new:
                old.execute("PRAGMA writable_schema = ON")  # or a file that is cut off would give nothing
                new.execute("BEGIN")
                _create(new)
                for table in _TABLES.keys() - {"examined"}:  # so the saves are read again, and fill the gaps
                    _salvage(old, new, table)
            draft.replace(self.path)
        text = phrase(
            "The family's record was damaged. What could be read of it has been saved, "
            "and the finished games on this computer are counted again. The damaged file is kept as $file."
        )
        return Problem("record_repaired", text, file=aside)

    def _stamp(self) -> tuple[int, ...]:
        try:
            status = self.path.stat()
        except OSError:
            return ()
        return status.st_mtime_ns, status.st_size, status.st_ino

    def _is_new(self, database: sqlite3.Connection) -> bool:
        """Raises if the file is not one that this release may change."""
        kind, version = (
            database.execute(f"PRAGMA {name}").fetchone()[0] for name in ("application_id", "user_version")
        )
        if kind == APPLICATION_ID and version > FORMAT:
            text = phrase(
                "The family's record was written by a newer Lanternwood, and is left as it is. "
                "Update to see it and to add to it. It is in $file."
            )
            raise Problem("record_newer", text, file=self.path)
        if (kind, version) == (APPLICATION_ID, FORMAT):
            return False
        if database.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]:
            raise self._damaged()
        return True

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        with self._translating_errors():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(_connect(self.path)) as database:
                database.execute("PRAGMA synchronous = FULL")
                database.execute("PRAGMA fullfsync = ON")
                yield database

    @contextmanager
    def _translating_errors(self) -> Iterator[None]:
        try:
            yield
        except _BAD_ROW as error:
            raise self._damaged() from error
        except (sqlite3.Error, OSError) as error:
            kind = getattr(error, "sqlite_errorname", "SQLITE_CORRUPT" if isinstance(error, sqlite3.Error) else "")
            if kind.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR", "SQLITE_CONSTRAINT")):
                raise self._damaged() from error
            text = phrase("The family's record cannot be kept in $file: $cause")
            raise Problem("record_unusable", text, file=self.path, cause=getattr(error, "strerror", error)) from error

    def _damaged(self) -> Problem:
        return Problem(
            "record_damaged", phrase("This part of the family's record is damaged, in $file."), file=self.path
        )


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)


def _create(database: sqlite3.Connection) -> None:
    database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    database.execute(f"PRAGMA user_version = {FORMAT}")
    for table in _TABLES:
        database.execute(f"CREATE TABLE {table} (key BLOB PRIMARY KEY, data BLOB NOT NULL)")


def _put(database: sqlite3.Connection, table: str, key: str, data: bytes) -> None:
    database.execute(f"INSERT OR REPLACE INTO {table} VALUES (?, ?)", (_encoded_key(key), data))


def _rows(database: sqlite3.Connection, table: str) -> Iterator[tuple[str, Any]]:
    for key, data in database.execute(f"SELECT key, data FROM {table}"):
        yield _row(table, key, data)


def _row(table: str, key: bytes, data: bytes) -> tuple[str, Any]:
    name, value = str(key, errors="surrogatepass"), _decoded(data, _TABLES[table])
    if getattr(value, "id", name) != name:
        raise MalformedMessage("an entry under the wrong key")
    return name, value


def _salvage(old: sqlite3.Connection, new: sqlite3.Connection, table: str) -> None:
    """From both ends, since a damaged page stops the reading."""
    for order in ("ASC", "DESC"):
        for key, data in _until_damaged(old, f"SELECT key, data FROM {table} ORDER BY rowid {order}"):
            with suppress(*_BAD_ROW):
                _put(new, table, _row(table, key, data)[0], data)


def _until_damaged(database: sqlite3.Connection, query: str) -> Iterator[Any]:
    with suppress(sqlite3.Error, UnicodeDecodeError):
        yield from database.execute(query)


def _encoded_key(key: str) -> bytes:
    """A file's name need not be valid Unicode."""
    return key.encode(errors="surrogatepass")


def _decoded(data: Any, kind: Any) -> Any:
    """zlib's checksum notices a changed byte. A game's own data needs the codec's tuples; the rest needs speed."""
    packed = zlib.decompress(data)
    return unpack(packed, kind) if kind in (Ending, Recording) else msgspec.msgpack.decode(packed, type=kind)
