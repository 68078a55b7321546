"""Copying a save to a place that the player has chosen."""

import secrets
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from lanternwood.app.storage.save_file import SaveFile
from lanternwood.core.problems import Problem, phrase
from lanternwood.net.storage.records import Room


def export(path: Path, target: Path, *, with_keys: bool) -> None:
    """The target appears whole or not at all. Nobody may be playing the save."""
    draft = target.with_name(f".{secrets.token_hex(4)}.part")
    try:
        if target.exists() and target.samefile(path):
            raise Problem("cannot_export", phrase("That is the save itself. Choose another name or folder."))
        draft.touch(mode=0o600)
        shutil.copyfile(path, draft)
        if not with_keys:
            _strip_keys(draft)
        draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", error)
        raise Problem("cannot_export", phrase("$file cannot be written: $cause"), file=target, cause=cause) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _strip_keys(path: Path) -> None:
    with closing(SaveFile.open(path)) as save:
        room = save.room()
        save.keep_room(Room(room.lobby, last_guest=room.last_guest))  # listed, so that a new secret stays out too
    with closing(sqlite3.connect(path)) as database:
        database.execute("VACUUM")  # or the old room would stay in a free page
