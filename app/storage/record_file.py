"""The family's record in one SQLite file. docs/contributing/formats.md describes the format."""

import os
import shutil
import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from lanternwood.app.storage import book_file
from lanternwood.app.storage.private_files import locked, make_private, replacing
from lanternwood.app.storage.save_paths import Stamp, stamp_of
from lanternwood.core.games import GAMES
from lanternwood.core.problems import Problem, phrase
from lanternwood.core.story.book import Book
from lanternwood.net.host.store import Store
from lanternwood.net.protocol.codec import MalformedMessage, pack, unpack
from lanternwood.net.protocol.messages import Ending
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.model.game_results import GameResult, Recording
from lanternwood.ui.model.people import Person
from lanternwood.ui.model.record import FamilyRecord
from lanternwood.ui.model.record_store import Edit, Entries

T = TypeVar("T")

APPLICATION_ID = int.from_bytes(b"Lnrc")
FORMAT = 2
"""Format 1 lacks the books. It gets their table when it is first written to."""

_TABLES: dict[str, Any] = {
    "people": Person,
    "results": GameResult,
    "endings": Ending,
    "examined": tuple[float, int],
    "recordings": Recording,
    "books": Book,
}
"""Named as the fields of `Entries`."""
_BAD_ROW = (zlib.error, msgspec.MsgspecError, MalformedMessage, TypeError, UnicodeDecodeError)
_BUSY_SECONDS = 2


def open_record(folder: Path, saves: Store) -> FamilyRecord:
    return FamilyRecord(RecordFile(folder), saves, GAMES, game_ui_of)


class RecordFile:
    """It is open only while it is read or written, so several windows can share it."""

    read_book, export_book = staticmethod(book_file.read), staticmethod(book_file.write)

    def __init__(self, folder: Path) -> None:
        self.path = folder / "record.sqlite"
        self._seen: Stamp | None = None
        self._unread, self._read_failed = True, False
        make_private(folder)

    def is_stale(self) -> bool:
        return self._unread or self._seen != stamp_of(self.path)

    def read(self, repaired: Callable[[Problem], object]) -> Entries | None:
        self._seen, self._unread, self._read_failed = stamp_of(self.path), False, True
        entries = None
        if self._seen:
            with ExitStack() as stack:
                with suppress(OSError):  # a read-only disk takes no lock
                    stack.enter_context(locked(self.path))
                self._seen = stamp_of(self.path)
                entries = self._repairing(self._read, repaired)
        self._read_failed = False
        return entries

    def _read(self) -> Entries:
        with self._opened() as database:
            database.execute("SELECT count(*) FROM recordings")
            left_out = ("recordings", "books") if _format_of(database) == 1 else ("recordings",)
            return Entries(**{table: dict(_rows(database, table)) for table in _TABLES if table not in left_out})

    def recording(self, result: str) -> Recording:
        with self._opened() as database:
            recording: Recording = _decoded(_data(database, "recordings", result), Recording)
            return recording

    def write(self, edit: Edit, repaired: Callable[[Problem], object]) -> None:
        with self._translating_errors(), locked(self.path):
            before, was_stale = stamp_of(self.path), self._read_failed or self.is_stale()
            if before is None:
                with self._new_file():
                    pass
            self._repairing(lambda: self._write(edit), repaired)
            if before:  # a file's time moves in ticks, and other windows must see every write
                with suppress(OSError):
                    os.utime(self.path, ns=(max(self.path.stat().st_mtime_ns, before.modified + 1000),) * 2)
            self._seen, self._unread = stamp_of(self.path), self._unread or was_stale

    def _write(self, edit: Edit) -> None:
        with self._opened() as database, database:
            database.execute("BEGIN IMMEDIATE")
            if _format_of(database) == 1:
                _create(database, ["books"])
            now = Entries(people=dict(_rows(database, "people")), books=dict(_rows(database, "books")))
            if data := _data(database, "results", edit.result):
                now.results[edit.result] = _decoded(data, GameResult)
            change = edit.change(now)
            for table in _TABLES:
                for key, value in getattr(change, table).items():
                    if value is None:
                        database.execute(f"DELETE FROM {table} WHERE key = ?", (_encoded_key(key),))
                    else:
                        _put(database, table, key, zlib.compress(pack(value), 3))

    def _repairing(self, use_file: Callable[[], T], repaired: Callable[[Problem], object]) -> T:
        try:
            return use_file()
        except Problem as problem:
            if problem.code != "record_damaged":
                raise
        repaired(self._repair())
        self._unread = True
        return use_file()

    def _repair(self) -> Problem:
        aside = self.path.with_name(f"record-damaged-{datetime.now():%Y-%m-%d-%H%M%S-%f}.sqlite")
        with self._translating_errors():
            with replacing(aside) as draft:
                shutil.copyfile(self.path, draft)
            with self._new_file() as new, closing(_connect(self.path)) as old:
                old.execute("PRAGMA writable_schema = ON")  # or a file that is cut off would give nothing
                for table in _TABLES.keys() - {"examined"}:  # so the saves are read again, and fill the gaps
                    _salvage(old, new, table)
        text = phrase(
            "The family's record was damaged. What could be read of it has been saved, "
            "and the finished games on this computer are counted again. The damaged file is kept as $file."
        )
        return Problem("record_repaired", text, file=aside)

    @contextmanager
    def _new_file(self) -> Iterator[sqlite3.Connection]:
        """It appears with its tables, so a file without them is a damaged one."""
        with replacing(self.path) as draft, closing(_connect(draft)) as database, database:
            database.execute("BEGIN")
            _create(database, _TABLES)
            yield database

    def _check_format(self, database: sqlite3.Connection) -> None:
        with database:
            database.execute("BEGIN")  # so that the file's size belongs to these numbers
            kind, version, pages, page_size = (
                database.execute(f"PRAGMA {name}").fetchone()[0]
                for name in ("application_id", "user_version", "page_count", "page_size")
            )
            whole = self.path.stat().st_size >= pages * page_size
        if kind == APPLICATION_ID and version > FORMAT:
            text = phrase(
                "The family's record was written by a newer Lanternwood, and is left as it is. "
                "Update to see it and to add to it. It is in $file."
            )
            raise Problem("record_newer", text, file=self.path)
        if kind != APPLICATION_ID or version < 1 or not whole:
            raise self._damaged()

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        with self._translating_errors():
            self.path.stat()  # SQLite would make a missing file, and leave it empty
            with closing(_connect(self.path)) as database:
                database.execute("PRAGMA synchronous = FULL")
                database.execute("PRAGMA fullfsync = ON")
                self._check_format(database)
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
            cause = getattr(error, "strerror", None) or error
            raise Problem("record_unusable", text, file=self.path, cause=cause) from error

    def _damaged(self) -> Problem:
        return Problem(
            "record_damaged", phrase("This part of the family's record is damaged, in $file."), file=self.path
        )


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)


def _format_of(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _create(database: sqlite3.Connection, tables: Iterable[str]) -> None:
    database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    database.execute(f"PRAGMA user_version = {FORMAT}")
    for table in tables:
        database.execute(f"CREATE TABLE {table} (key BLOB PRIMARY KEY, data BLOB NOT NULL)")


def _put(database: sqlite3.Connection, table: str, key: str, data: bytes) -> None:
    database.execute(f"INSERT OR REPLACE INTO {table} VALUES (?, ?)", (_encoded_key(key), data))


def _data(database: sqlite3.Connection, table: str, key: str) -> Any:
    (data,) = database.execute(f"SELECT data FROM {table} WHERE key = ?", (_encoded_key(key),)).fetchone() or (None,)
    return data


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
