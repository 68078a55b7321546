"""The one way to write a file: for its owner alone, whole or not at all, and beside other processes."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from stat import S_IMODE, S_IRWXG, S_IRWXO
from typing import TypeVar

T = TypeVar("T")

FILE_MODE, FOLDER_MODE = 0o600, 0o700
TRIES, PAUSE_SECONDS = 40 if os.name == "nt" else 1, 0.025
LOCK_SECONDS = 5


def once_free(use_file: Callable[[], T]) -> T:
    """Windows refuses while another window or a virus scanner has the file open, in the same way as for good."""
    for _ in range(TRIES - 1):
        with suppress(PermissionError):
            return use_file()
        time.sleep(PAUSE_SECONDS)
    return use_file()


def create_folder(folder: Path) -> None:
    folder.mkdir(FOLDER_MODE, parents=True, exist_ok=True)


def make_private(folder: Path, *, with_files: bool = True) -> None:
    """One of the app's own, which an earlier release left readable. On Windows the user's profile is private."""
    with suppress(OSError):
        for path in (folder, *(folder.iterdir() if with_files else ())):
            with suppress(OSError):
                mode = S_IMODE(path.stat().st_mode)
                if os.name != "nt" and mode & (S_IRWXG | S_IRWXO) and (path == folder or not path.is_symlink()):
                    path.chmod(mode & ~(S_IRWXG | S_IRWXO))


def private_opener(path: str, flags: int) -> int:
    """For `open`."""
    return once_free(lambda: os.open(path, flags, FILE_MODE))


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """An empty draft of this writer's own. Unless the block fails, it then takes the place of `path`."""
    descriptor, name = tempfile.mkstemp(".part", ".", path.parent)
    os.close(descriptor)
    draft = Path(name)
    try:
        yield draft
        with open(draft, "r+b", opener=private_opener) as file:
            os.fsync(file.fileno())
        once_free(lambda: draft.replace(path))
    finally:
        with suppress(OSError):
            draft.unlink()


def write_atomically(path: Path, data: bytes) -> None:
    create_folder(path.parent)
    with replacing(path) as draft:
        draft.write_bytes(data)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps other windows from changing a file. Raises an `OSError` if one of them does not let go."""
    from filelock import FileLock  # the window is painted before it is needed

    create_folder(path.parent)
    with FileLock(path.with_suffix(".lock"), mode=FILE_MODE).acquire(LOCK_SECONDS, poll_interval=0.005):
        yield
