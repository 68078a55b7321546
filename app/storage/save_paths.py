"""Where a save can be written, and whether the file there is still the same."""

import tempfile
from itertools import count
from pathlib import Path
from stat import S_ISREG
from typing import NamedTuple

from lanternwood.app.storage.private_files import FILE_MODE
from lanternwood.core.problems import Problem, phrase

_NEW_SAVE_BYTES = 64 * 1024
"""Room for a new save and its journal."""


class Stamp(NamedTuple):
    """Differs once somebody else has deleted, replaced or written a file."""

    inode: tuple[int, int]
    size: int
    modified: int


def check_folder(folder: Path) -> None:
    """Whether a save can be written there, so that nobody fills a lobby in vain."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder) as probe:
            probe.write(bytes(_NEW_SAVE_BYTES))
    except OSError as error:
        text = phrase("Games cannot be saved in $folder: $cause")
        raise Problem("cannot_save", text, folder=folder, cause=error.strerror) from error


def create_empty(path: Path) -> None:
    """Nothing is ever overwritten."""
    if not is_free(path):
        raise Problem("save_exists", phrase("$file already exists. Resume it, or choose another name."), file=path)
    check_folder(path.parent)
    try:
        path.unlink(missing_ok=True)  # an empty file may be readable by others
        path.touch(FILE_MODE)
    except OSError as error:
        raise cannot_save(error.strerror) from error


def free_name(path: Path) -> Path:
    """The path itself, or else “name (2)” and so on."""
    names = (path.with_stem(f"{path.stem} ({number})") if number > 1 else path for number in count(1))
    return next(filter(is_free, names))


def is_free(path: Path) -> bool:
    stamp = stamp_of(path)
    return stamp is None or (stamp.size == 0 and path.is_file())


def stamp_of(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return Stamp((status.st_dev, status.st_ino), status.st_size, status.st_mtime_ns)


def cannot_save(cause: object) -> Problem:
    return Problem("cannot_save", phrase("The game cannot be saved on the host's machine: $cause"), cause=cause)


def is_a_file(path: Path) -> bool:
    """Since Python 3.14, `Path.is_file` takes a folder that may not be read for a missing file."""
    try:
        return S_ISREG(path.stat().st_mode)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        return False
    except OSError as error:
        text = phrase("$file cannot be opened: $cause")
        raise Problem("cannot_read", text, file=path.name, cause=error.strerror) from error
