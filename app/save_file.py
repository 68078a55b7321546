"""One game in one SQLite file. docs/saves.md describes the format."""

import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from lanternwood.core.problems import Problem, phrase
from lanternwood.net.protocol.codec import MalformedMessage, pack, unpack
from lanternwood.net.protocol.messages import Deal
from lanternwood.net.storage.records import Checkpoint, Room, StepRecord

APPLICATION_ID = int.from_bytes(b"Lntw")
FORMAT = 1
MOST_BYTES = 256 * 1024 * 1024

_SCHEMA = [
    "CREATE TABLE parts (name TEXT PRIMARY KEY, data BLOB NOT NULL)",
    "CREATE TABLE steps (number INTEGER PRIMARY KEY, data BLOB NOT NULL)",
]
_CHECKSUM = 4
_BUSY_SECONDS = 0.2


class SaveFile:
    """A file that is being played stays locked until it is closed, or its process dies."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with self._reading():
            # A reader may have to write too, to roll back what a killed host left half done.
            uri = f"{path.absolute().as_uri()}?mode=rw".replace("file://", "file:////", path.drive.startswith("\\\\"))
            self._db = sqlite3.connect(uri, uri=True, timeout=_BUSY_SECONDS, isolation_level=None)

    @classmethod
    def create(cls, path: Path, room: Room, deal: Deal, step: StepRecord, checkpoint: Checkpoint) -> "SaveFile":
        check_free(path)
        path.touch(mode=0o600)
        save = cls(path)
        try:
            with save._writing(lock=True):
                save._db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                save._db.execute(f"PRAGMA user_version = {FORMAT}")
                for statement in _SCHEMA:
                    save._db.execute(statement)
                save._put("room", room)
                save._put("deal", deal)
                save._put_step(step, checkpoint)
        except Problem:
            save.close()
            path.unlink()
            raise
        return save

    @classmethod
    def open(cls, path: Path) -> "SaveFile":
        if not path.is_file():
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
        with self._reading():
            self._take_lock()
            self._db.execute("BEGIN EXCLUSIVE")
            self._db.execute("COMMIT")

    def close(self) -> None:
        self._db.close()

    # Reading

    def room(self) -> Room:
        room: Room = self._part("room", Room)
        return room

    def deal(self) -> Deal:
        deal: Deal = self._part("deal", Deal)
        return deal

    def checkpoint(self) -> Checkpoint:
        checkpoint: Checkpoint = self._part("position", Checkpoint)
        return checkpoint

    def steps(self) -> Iterator[StepRecord]:
        with self._reading():
            for (data,) in self._db.execute("SELECT data FROM steps ORDER BY number"):
                yield _opened(data, StepRecord)

    def moves(self) -> Sequence[Any]:
        return [step.move for step in self.steps()][1:]

    def damaged(self) -> Problem:
        return self._problem("save_damaged", phrase("$file is damaged or cut off, so it cannot be opened."))

    def _part(self, name: str, kind: type) -> Any:
        with self._reading():
            (data,) = self._db.execute("SELECT data FROM parts WHERE name = ?", (name,)).fetchone() or (None,)
            return _opened(data, kind)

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
        except (MalformedMessage, UnicodeDecodeError) as error:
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
        with self._writing():
            self._put("room", room)

    def keep_step(self, step: StepRecord, checkpoint: Checkpoint) -> None:
        with self._writing():
            self._put_step(step, checkpoint)

    def _put(self, name: str, part: object) -> None:
        query = "INSERT INTO parts VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET data = excluded.data"
        self._db.execute(query, (name, _with_checksum(part)))

    def _put_step(self, step: StepRecord, checkpoint: Checkpoint) -> None:
        self._db.execute("INSERT INTO steps VALUES (?, ?)", (step.number, _with_checksum(step)))
        self._put("position", checkpoint)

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
            raise _cannot_save(error) from error


def check_free(path: Path) -> None:
    """Whether a new save can go there. Nothing is ever overwritten."""
    try:
        if path.exists() and not (path.is_file() and path.stat().st_size == 0):
            raise Problem("save_exists", phrase("$file already exists. Resume it, or choose another name."), file=path)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
        path.unlink()
    except OSError as error:
        raise _cannot_save(error.strerror) from error


def _cannot_save(cause: object) -> Problem:
    return Problem("cannot_save", phrase("The game cannot be saved on the host's machine: $cause"), cause=cause)


def _with_checksum(value: object) -> bytes:
    """SQLite does not notice a changed byte inside a blob. The checksum does."""
    data = pack(value)
    return zlib.crc32(data).to_bytes(_CHECKSUM) + data


def _opened(sealed: object, kind: type) -> Any:
    if not isinstance(sealed, bytes) or sealed[:_CHECKSUM] != zlib.crc32(sealed[_CHECKSUM:]).to_bytes(_CHECKSUM):
        raise MalformedMessage("a wrong checksum")
    return unpack(sealed[_CHECKSUM:], kind)
