"""Copying a save to a place that the player has chosen."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from lanternwood.app.storage.private_files import replacing
from lanternwood.app.storage.save_file import SaveFile
from lanternwood.core.problems import Problem, phrase
from lanternwood.net.storage.records import Room


def export(path: Path, target: Path, *, with_keys: bool, ended: float | None) -> None:
    """The target appears whole or not at all. Nobody may be playing the save. `ended` is for one that lacks it."""
    try:
        if target.exists() and target.samefile(path):
            raise Problem("cannot_export", phrase("That is the save itself. Choose another name or folder."))
        with replacing(target) as draft:
            shutil.copyfile(path, draft)
            if ended is not None:
                with closing(SaveFile.open(draft)) as save:
                    save.keep_ended(ended)
            if not with_keys:
                _strip_keys(draft)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", error)
        raise Problem("cannot_export", phrase("$file cannot be written: $cause"), file=target, cause=cause) from error


def _strip_keys(path: Path) -> None:
    with closing(SaveFile.open(path)) as save:
        room = save.room()
        save.keep_room(Room(room.lobby, last_guest=room.last_guest))  # listed, so that a new secret stays out too
    with closing(sqlite3.connect(path)) as database:
        database.execute("VACUUM")  # or the old room would stay in a free page
