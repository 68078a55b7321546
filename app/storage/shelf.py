"""The family's boards, as files in a folder."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from stat import S_ISREG

from lanternwood.app.storage.folders import boards_folder
from lanternwood.app.storage.private_files import create_folder, once_free, replacing
from lanternwood.core import board_file
from lanternwood.core.boards import BaseBoard
from lanternwood.core.game import Games
from lanternwood.core.problems import Problem, phrase
from lanternwood.ui.model.shelf import Shelved


class DiskShelf:
    def __init__(self, games: Games, folder: Path | None = None) -> None:
        self._games, self._folder = games, folder or boards_folder()
        self._known: dict[tuple[int, int, Path], BaseBoard | Problem] = {}

    def boards(self) -> Sequence[Shelved]:
        return [Shelved(path, found) for path, found in self._contents() if isinstance(found, BaseBoard)]

    def unreadable(self) -> Sequence[Problem]:
        return [found for _, found in self._contents() if isinstance(found, Problem)]

    def _contents(self) -> Iterator[tuple[Path, BaseBoard | Problem]]:
        """A file is read again only once it has changed."""
        known, self._known = self._known, {}
        for path in self._folder.glob(f"*{board_file.SUFFIX}"):
            with suppress(OSError):
                status = path.stat()
                key = status.st_mtime_ns, status.st_ino, path
                try:
                    self._known[key] = known.get(key) or self.read(path)
                except Problem as problem:
                    self._known[key] = problem
        return ((key[2], self._known[key]) for key in sorted(self._known, reverse=True))

    def read(self, path: Path) -> BaseBoard:
        try:
            if not S_ISREG(path.stat().st_mode):
                raise Problem("board", phrase("This is no file."))
            with path.open("rb") as file:
                return board_file.parse(file.read(board_file.MOST_BYTES + 1), self._games)
        except OSError as error:
            text = phrase("$file cannot be opened: $cause")
            raise Problem("cannot_read", text, file=path.name, cause=error.strerror) from error
        except Problem as problem:
            problem.details["where"] = ", ".join(filter(None, [path.name, problem.details.get("where")]))
            raise

    def write(self, board: BaseBoard, path: Path | None = None) -> Path:
        path = path or self._folder / f"{board.game}-{secrets.token_hex(4)}{board_file.SUFFIX}"
        try:
            if path.parent == self._folder:
                create_folder(self._folder)
            with replacing(path) as draft:
                draft.write_text(board_file.text_of(board), encoding="utf-8")
        except OSError as error:
            text = phrase("$file cannot be written: $cause")
            raise Problem("cannot_write", text, file=path, cause=error.strerror) from error
        return path

    def delete(self, path: Path) -> None:
        try:
            once_free(lambda: path.unlink(missing_ok=True))
        except OSError as error:
            text = phrase("$file cannot be deleted: $cause")
            raise Problem("cannot_delete", text, file=path.name, cause=error.strerror) from error
