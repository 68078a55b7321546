"""The saved games, in a folder."""

import os
import re
import secrets
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from stat import S_ISREG

from lanternwood.app.storage.credentials import DiskCredentials
from lanternwood.app.storage.export import export
from lanternwood.app.storage.folders import saves_folder
from lanternwood.app.storage.private_files import create_folder, make_private, once_free
from lanternwood.app.storage.save_file import SaveFile
from lanternwood.app.storage.save_paths import check_folder
from lanternwood.core.game import Games
from lanternwood.core.problems import Problem, phrase
from lanternwood.core.story.book import Play
from lanternwood.net.host.host import Host
from lanternwood.net.host.store import SUFFIX, SavedGame, StoredFile, UnreadableSave
from lanternwood.net.protocol.codec import typed
from lanternwood.net.protocol.fairness import commitment_to
from lanternwood.net.protocol.lobby import Lobby
from lanternwood.net.protocol.messages import Deal
from lanternwood.net.storage.records import Checkpoint, Room, StepRecord
from lanternwood.net.storage.replay import Replay

_DATE = "%Y-%m-%d-%H%M"
_DATE_IN_NAME = re.compile(r"-(2\d{3}-\d\d-\d\d-\d{4})-[0-9a-f]{6}")


class DiskStore:
    def __init__(self, games: Games, folder: Path | None = None) -> None:
        self._games = games
        self._folder = folder or saves_folder()
        make_private(self._folder, with_files=False)  # there may be thousands, and every release made them private

    def files(self, elsewhere: Iterable[str] = ()) -> Sequence[StoredFile]:
        folder = os.path.realpath(self._folder)
        own: set[str] = set()
        with suppress(OSError), os.scandir(folder) as entries:
            own = {entry.path for entry in entries if entry.name.endswith(SUFFIX)}
        found = []
        for name in own.union(elsewhere):
            with suppress(OSError, ValueError):  # its stick may have been pulled out, or its folder locked
                status = os.stat(name)  # noqa: PTH116 - several times quicker than through a Path
                if S_ISREG(status.st_mode):
                    found.append(StoredFile(status.st_mtime, name, status.st_size, name not in own))
        return sorted(found, reverse=True)

    def examine(self, file: StoredFile) -> SavedGame | UnreadableSave:
        try:
            return self.describe(Path(file.name))
        except Problem as problem:
            return UnreadableSave(Path(file.name), datetime.fromtimestamp(file.modified), problem)

    def saves(self) -> Sequence[SavedGame | UnreadableSave]:
        return [self.examine(file) for file in self.files()]

    def describe(self, path: Path) -> SavedGame:
        try:
            with closing(SaveFile.open(path)) as save:
                room, deal, checkpoint = self._parts(save)
                ended = save.ended()
            begun = None if checkpoint.winners is None else _date_in(path.name)
            played = datetime.fromtimestamp(ended) if ended else begun or datetime.fromtimestamp(path.stat().st_mtime)
        except OSError as error:
            text = phrase("$file cannot be opened: $cause")
            raise Problem("cannot_read", text, file=path.name, cause=error.strerror) from error
        return SavedGame(
            path,
            played,
            room.lobby,
            deal.setup,
            commitment_to(deal.secret),
            room.identity.certificate if room.identity else None,
            checkpoint.step - deal.first_step,
            checkpoint.progress,
            checkpoint.winners,
            ended,
            self._play_in(room, checkpoint),
        )

    def _play_in(self, room: Room, checkpoint: Checkpoint) -> Play | None:
        if (chapter := room.lobby.chapter) and checkpoint.winners is not None:
            game = self._games[chapter.game]
            return chapter.play_of(typed(checkpoint.state, game.state_type))
        return room.succession.result.play if room.succession.result else None

    def new_host(self, lobby: Lobby) -> Host:
        self._check_folder()
        return Host(self._games, Room(lobby), self._new_save)

    def adopt(self, room: Room, deal: Deal, steps: Sequence[StepRecord], checkpoint: Checkpoint) -> Host:
        self._check_folder()
        host = Host(self._games, room, self._new_save)
        host.resume(deal, checkpoint, SaveFile.create_whole(self._new_path(room), room, deal, steps, checkpoint))
        return host

    def resume(self, path: Path) -> Host:
        with ExitStack() as unless_resumed:
            save = unless_resumed.enter_context(closing(SaveFile.open(path)))
            save.lock()
            room, deal, checkpoint = self._parts(save)
            host = Host(self._games, room, self._new_save)
            with _or_damaged(save):
                host.resume(deal, checkpoint, save)
            unless_resumed.pop_all()
        return host

    def replay(self, path: Path) -> Replay:
        with closing(SaveFile.open(path)) as save:
            room, deal, checkpoint = self._parts(save)
            if checkpoint.winners is None:
                raise _unfinished()
            with _or_damaged(save):
                return Replay(self._games[room.lobby.game], room.lobby, deal.setup, checkpoint.winners, save.steps())

    def steps(self, path: Path) -> Sequence[StepRecord]:
        with closing(SaveFile.open(path)) as save:
            _, deal, checkpoint = self._parts(save)
            steps = list(save.steps())
            if len(steps) != checkpoint.step - deal.first_step + 1:
                raise save.damaged()
        return steps

    def export(self, path: Path, target: Path, *, with_keys: bool) -> None:
        save = self.describe(path)
        if save.winners is None and not with_keys:
            raise _unfinished()
        undated = save.winners is not None and save.ended is None
        export(path, target, with_keys=with_keys, ended=save.played.timestamp() if undated else None)

    def delete(self, path: Path) -> None:
        deal = None
        try:
            with closing(SaveFile.open(path)) as save:
                deal = save.deal()
        except Problem as problem:
            if problem.code == "save_in_use":
                raise
        try:
            once_free(lambda: path.unlink(missing_ok=True))
            Path(f"{path}-journal").unlink(missing_ok=True)
        except OSError as error:
            text = phrase("$file cannot be deleted: $cause")
            raise Problem("cannot_delete", text, file=path.name, cause=error.strerror) from error
        if deal:
            DiskCredentials().forget(deal)

    def _check_folder(self) -> None:
        with suppress(OSError):  # the check words it
            create_folder(self._folder)
        check_folder(self._folder)

    def _new_save(self, room: Room, deal: Deal, step: StepRecord, checkpoint: Checkpoint) -> SaveFile:
        return SaveFile.create(self._new_path(room), room, deal, step, checkpoint)

    def _new_path(self, room: Room) -> Path:
        return self._folder / f"{room.lobby.game}-{datetime.now():{_DATE}}-{secrets.token_hex(3)}{SUFFIX}"

    def _parts(self, save: SaveFile) -> tuple[Room, Deal, Checkpoint]:
        room, deal, checkpoint = save.room(), save.deal(), save.checkpoint()
        if room.lobby.game not in self._games:
            text = phrase("$file holds a game that this Lanternwood does not have. Update to open it.")
            raise Problem("save_newer", text, file=save.path.name)
        seats = len(room.lobby.places)
        if deal.setup.seats != seats or not set(checkpoint.winners or ()) <= set(range(seats)):
            raise save.damaged()
        for carried in (room.lobby.board, deal.setup.board):
            self._games[room.lobby.game].board_of(carried)
        return room, deal, checkpoint


def _date_in(name: str) -> datetime | None:
    """When the game began. A copy's name may have more before or after it."""
    with suppress(ValueError):
        if found := _DATE_IN_NAME.search(name):
            return datetime.strptime(found[1], _DATE)
    return None


def _unfinished() -> Problem:
    return Problem("unfinished", phrase("This game is not over yet, so its secrets stay hidden."))


@contextmanager
def _or_damaged(save: SaveFile) -> Iterator[None]:
    """Data of the right types can still be no position of the game, and break its rules in any way."""
    try:
        yield
    except Exception as error:
        raise save.damaged() from error
