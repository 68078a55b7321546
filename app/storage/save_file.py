"""One game in one SQLite file. docs/contributing/formats.md describes the format."""

import logging
import sqlite3
import time
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated, Any, TypeAlias

from msgspec import Meta

from lanternwood.app.storage.save_paths import (
    cannot_save,
    check_folder,
    create_empty,
    free_name,
    is_a_file,
    is_free,
    stamp_of,
)
from lanternwood.core.problems import Problem, phrase
from lanternwood.net.protocol.codec import MalformedMessage, pack, unpack
from lanternwood.net.protocol.messages import Deal
from lanternwood.net.storage.records import Checkpoint, Room, StepRecord

log = logging.getLogger(__name__)

APPLICATION_ID = int.from_bytes(b"Lntw")
FORMAT = 1
MOST_BYTES = 256 * 1024 * 1024

_SCHEMA = [
    "CREATE TABLE parts (name TEXT PRIMARY KEY, data BLOB NOT NULL)",
    "CREATE TABLE steps (number INTEGER PRIMARY KEY, data BLOB NOT NULL)",
]
_CHECKSUM = 4
_BUSY_SECONDS = 0.2

_Time: TypeAlias = Annotated[float, Meta(ge=1e6, le=3e10)]
"""Seconds since 1970, as far as every system can make a date of them."""
_Rows: TypeAlias = dict[str | int, bytes]
"""Parts by their names, and steps by their numbers."""


class SaveFile:
    """A file that is being played stays locked until it is closed, or its process dies.

    No lock keeps it from being deleted or replaced, so its rows are also held in memory, to be written again.
    """

    def __init__(self, path: Path) -> None:
        self._rows: _Rows = {}
        """Empty unless it is being played."""
        self._steps_unread = False
        self._connect(path)

    def _connect(self, path: Path) -> None:
        self.path, self._stamp = path, stamp_of(path)
        with self._reading():
            # A reader may have to write too, to roll back what a killed host left half done.
            uri = f"{path.absolute().as_uri()}?mode=rw".replace("file://", "file:////", path.drive.startswith("\\\\"))
            # The host writes steps from a second thread, and never uses both at once.
            self._db = sqlite3.connect(
                uri, uri=True, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )

    @classmethod
    def create(cls, path: Path, room: Room, deal: Deal, step: StepRecord, checkpoint: Checkpoint) -> "SaveFile":
        return cls.create_whole(path, room, deal, [step], checkpoint)

    @classmethod
    def create_whole(
        cls, path: Path, room: Room, deal: Deal, steps: Sequence[StepRecord], checkpoint: Checkpoint
    ) -> "SaveFile":
        """In one commit, so that no crash can leave the beginning of a game in place of all of it."""
        create_empty(path)
        save = cls(path)
        rows = _rows_of({"room": room, "deal": deal, "position": checkpoint, **{step.number: step for step in steps}})
        rows |= save._end_at(checkpoint)
        save._fill(rows)
        save._rows = rows
        return save

    @classmethod
    def open(cls, path: Path) -> "SaveFile":
        if not is_a_file(path):
            raise Problem("no_save", phrase("There is no file $file."), file=path)
        save = cls(path)
        try:
            save._check_format()
        except Problem:
            save.close()
            raise
        return save

    def lock(self) -> None:
        """Take the file for playing."""
        self._lock()
        check_folder(self.path.parent)  # each write needs a journal beside the file
        self._rows, self._steps_unread = self._stored_parts(), True
        self._stamp = stamp_of(self.path)

    def close(self) -> None:
        try:
            self._restore()
        except Problem as problem:
            log.error("A save that has gone could not be written again: %s", problem.code)
        self._rows, self._steps_unread = {}, False
        self._db.close()

    # Reading

    def room(self) -> Room:
        room: Room = self._row("room", Room)
        return room

    def deal(self) -> Deal:
        deal: Deal = self._row("deal", Deal)
        return deal

    def checkpoint(self) -> Checkpoint:
        checkpoint: Checkpoint = self._row("position", Checkpoint)
        return checkpoint

    def ended(self) -> float | None:
        """Only a finished save has it, and none of release 1.1.0 or before."""
        try:
            ended: float = self._row("ended", _Time)
        except Problem:
            return None
        return ended

    def steps(self) -> Iterator[StepRecord]:
        """All of them, or else it raises a `Problem`."""
        self._hold_steps()
        for number in range(self.deal().first_step, self.checkpoint().step + 1):
            step: StepRecord = self._row(number, StepRecord)
            if step.number != number:
                raise self.damaged()
            yield step

    def moves(self) -> Sequence[Any]:
        return [step.move for step in self.steps()][1:]

    def damaged(self) -> Problem:
        return self._problem("save_damaged", phrase("$file is damaged or cut off, so it cannot be opened."))

    def _row(self, key: str | int, kind: Any) -> Any:
        with self._reading():
            if self._rows:
                return _opened(self._rows.get(key), kind)
            table, column = _place_of(key)
            (data,) = self._db.execute(f"SELECT data FROM {table} WHERE {column} = ?", (key,)).fetchone() or (None,)
            return _opened(data, kind)

    def _stored_parts(self) -> _Rows:
        with self._reading():
            return dict(self._db.execute("SELECT name, data FROM parts"))

    def _stored_steps(self) -> _Rows:
        """Those that can be read. Damage among them must not stop a game, which goes on from the parts."""
        rows: _Rows = {}
        with suppress(sqlite3.DatabaseError):
            rows.update(self._db.execute("SELECT number, data FROM steps"))
        return rows

    def _check_format(self) -> None:
        with self._reading():
            size = self.path.stat().st_size
            if size > MOST_BYTES:
                raise self._problem("save_too_large", phrase("$file is larger than any Lanternwood save can be."))
            if self._ask("application_id") != APPLICATION_ID:
                raise self._foreign() if size >= 100 else self.damaged()
            if self._ask("user_version") > FORMAT:
                raise self._problem("save_newer", phrase("$file was saved by a newer Lanternwood. Update to open it."))
            # A view or a trigger in a made-up file could run for ever.
            schema = [sql for (sql,) in self._db.execute("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL")]
            whole = self.path.stat().st_size >= self._ask("page_count") * self._ask("page_size")
            if self._ask("user_version") != FORMAT or schema != _SCHEMA or not whole:
                raise self.damaged()

    def _ask(self, pragma: str) -> int:
        return int(self._db.execute(f"PRAGMA {pragma}").fetchone()[0])

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (MalformedMessage, UnicodeDecodeError, OverflowError) as error:
            raise self.damaged() from error
        except (sqlite3.Error, OSError) as error:
            kind = getattr(error, "sqlite_errorname", "SQLITE_CORRUPT" if isinstance(error, sqlite3.Error) else "")
            if kind.startswith("SQLITE_BUSY"):
                raise self._problem("save_in_use", phrase("$file is being played in another window.")) from error
            if kind == "SQLITE_NOTADB":
                raise self._foreign() from error
            if kind.startswith(("SQLITE_CORRUPT", "SQLITE_ERROR")):
                raise self.damaged() from error
            raise Problem(
                "cannot_read", phrase("$file cannot be opened: $cause"), file=self.path.name, cause=error
            ) from error

    def _foreign(self) -> Problem:
        return self._problem("save_foreign", phrase("$file is not a Lanternwood save."))

    def _problem(self, code: str, text: str) -> Problem:
        return Problem(code, text, file=self.path.name)

    # Writing

    def keep_room(self, room: Room) -> None:
        self._keep(_rows_of({"room": room}))

    def keep_step(self, step: StepRecord, checkpoint: Checkpoint) -> None:
        self._keep(_rows_of({step.number: step, "position": checkpoint}) | self._end_at(checkpoint))

    def keep_ended(self, ended: float) -> None:
        self._keep(_rows_of({"ended": ended}))

    def _end_at(self, checkpoint: Checkpoint) -> _Rows:
        """A file's own time does not survive copying."""
        ends = checkpoint.winners is not None and "ended" not in self._rows
        return _rows_of({"ended": time.time()}) if ends else {}

    def _keep(self, rows: _Rows) -> None:
        self._hold_steps()
        self._restore()
        with self._writing():
            self._put(rows)
        self._rows |= rows

    def _put(self, rows: _Rows) -> None:
        for key, data in rows.items():
            table, column = _place_of(key)
            query = f"INSERT INTO {table} VALUES (?, ?) ON CONFLICT ({column}) DO UPDATE SET data = excluded.data"
            self._db.execute(query, (key, data))

    def _fill(self, rows: _Rows) -> None:
        """Make a save of an empty file."""
        try:
            with self._writing(lock=True):
                self._db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                self._db.execute(f"PRAGMA user_version = {FORMAT}")
                for statement in _SCHEMA:
                    self._db.execute(statement)
                self._put(rows)
        except Problem:
            self._db.close()
            self.path.unlink(missing_ok=True)
            raise

    def _hold_steps(self) -> None:
        """Not before they are needed, so that resuming is as quick in a long game."""
        if not self._steps_unread:
            return
        now, same = stamp_of(self.path), False
        with suppress(Problem):
            if now and self._stamp and now.inode == self._stamp.inode and now != self._stamp:
                self._reopen()  # it was written in place, and SQLite's cache no longer tells what it holds
            same = self._stored_parts() == self._rows
        if not same:
            self._db.close()
            text = phrase("$file was overwritten just after it was opened. Go Home and open it again.")
            raise self._problem("cannot_save", text)
        self._rows, self._steps_unread = self._rows | self._stored_steps(), False

    def _restore(self) -> None:
        """Write the whole game again if its file has gone. If another file has taken its name, write beside that."""
        if not self._rows or (self._stamp and self._stamp == stamp_of(self.path)):
            return
        log.warning("The save was deleted or replaced during play, and is written again")
        self._hold_steps()
        self._db.close()
        self._stamp = None
        if not is_free(self.path) and self._catch_up():
            return
        path = free_name(self.path)
        create_empty(path)
        self._connect(path)
        self._fill(self._rows)

    def _catch_up(self) -> bool:
        """Go on in the file that now has this name, if that holds nothing but this game's past."""
        with suppress(Problem):
            self._reopen()
            found = self._stored_parts() | self._stored_steps()
            if all(self._rows.get(key) == found[key] for key in found.keys() - {"room", "position"}):
                with self._writing():
                    self._put({key: data for key, data in self._rows.items() if found.get(key) != data})
                return True
        self._db.close()
        self._stamp = None
        return False

    def _reopen(self) -> None:
        self._db.close()
        self._connect(self.path)
        self._check_format()
        self._lock()

    def _lock(self) -> None:
        with self._reading():
            self._take_lock()
            self._db.execute("BEGIN EXCLUSIVE")
            self._db.execute("COMMIT")

    def _take_lock(self) -> None:
        self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
        self._db.execute("PRAGMA synchronous = FULL")
        self._db.execute("PRAGMA fullfsync = ON")  # macOS's plain fsync stops at the drive's cache
        self._db.execute(f"PRAGMA max_page_count = {MOST_BYTES // self._ask('page_size')}")

    @contextmanager
    def _writing(self, *, lock: bool = False) -> Iterator[None]:
        try:
            if lock:
                self._take_lock()
            with self._db:
                self._db.execute("BEGIN EXCLUSIVE")
                yield
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorname", "") == "SQLITE_FULL":
                text = phrase("The game cannot be saved, because the host's disk or the save is full. Nothing is lost.")
                raise Problem("cannot_save", text) from error
            raise cannot_save(error) from error
        finally:
            now = stamp_of(self.path)
            self._stamp = now if now and self._stamp and now.inode == self._stamp.inode else None


def check_free(path: Path) -> None:
    """Whether a new save can go there."""
    create_empty(path)
    path.unlink()


def _place_of(key: str | int) -> tuple[str, str]:
    return ("parts", "name") if isinstance(key, str) else ("steps", "number")


def _rows_of(records: dict[str | int, object]) -> _Rows:
    return {key: _with_checksum(record) for key, record in records.items()}


def _with_checksum(value: object) -> bytes:
    """SQLite does not notice a changed byte inside a blob. The checksum does."""
    data = pack(value)
    return zlib.crc32(data).to_bytes(_CHECKSUM) + data


def _opened(sealed: object, kind: type) -> Any:
    if not isinstance(sealed, bytes) or sealed[:_CHECKSUM] != zlib.crc32(sealed[_CHECKSUM:]).to_bytes(_CHECKSUM):
        raise MalformedMessage("a wrong checksum")
    return unpack(sealed[_CHECKSUM:], kind)
