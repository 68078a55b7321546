"""The saved games, in a folder."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime
from pathlib import Path

from lanternwood.app.folders import saves_folder
from lanternwood.app.save_file import SaveFile
from lanternwood.core.game import Games
from lanternwood.core.problems import Problem, phrase
from lanternwood.net.host.host import Host
from lanternwood.net.host.store import SavedGame, UnreadableSave
from lanternwood.net.protocol.lobby import Lobby
from lanternwood.net.protocol.messages import Deal
from lanternwood.net.storage.records import Checkpoint, Room, StepRecord
from lanternwood.net.storage.replay import Replay

SUFFIX = ".lanternwood"


class DiskStore:
    def __init__(self, games: Games, folder: Path | None = None) -> None:
        self._games = games
        self._folder = folder or saves_folder()

    def saves(self) -> Sequence[SavedGame | UnreadableSave]:
        found: list[SavedGame | UnreadableSave] = []
        for path in filter(Path.is_file, self._folder.glob(f"*{SUFFIX}")):
            try:
                found.append(self.describe(path))
            except Problem as problem:
                found.append(UnreadableSave(path, _played(path), problem))
        return sorted(found, key=lambda save: save.played, reverse=True)

    def describe(self, path: Path) -> SavedGame:
        with closing(SaveFile.open(path)) as save:
            room, deal, checkpoint = self._parts(save)
        steps, hosted = checkpoint.step - deal.first_step, room.identity is not None
        return SavedGame(path, _played(path), room.lobby, hosted, steps, checkpoint.progress, checkpoint.winners)

    def new_host(self, lobby: Lobby) -> Host:
        return Host(self._games, Room(lobby), self._new_save)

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
                raise Problem("unfinished", phrase("This game is not over yet, so its secrets stay hidden."))
            with _or_damaged(save):
                return Replay(self._games[room.lobby.game], room.lobby, deal.setup, checkpoint.winners, save.steps())

    def check_steps(self, path: Path) -> None:
        """Read every recorded step, which `describe` and `resume` do not."""
        with closing(SaveFile.open(path)) as save:
            _, deal, checkpoint = self._parts(save)
            numbers = [step.number for step in save.steps()]
            if len(numbers) != checkpoint.step - deal.first_step + 1:
                raise save.damaged()

    def delete(self, path: Path) -> None:
        try:
            self.describe(path)
        except Problem as problem:
            if problem.code == "save_in_use":
                raise
        try:
            path.unlink(missing_ok=True)
            Path(f"{path}-journal").unlink(missing_ok=True)
        except OSError as error:
            text = phrase("$file cannot be deleted: $cause")
            raise Problem("cannot_delete", text, file=path.name, cause=error.strerror) from error

    def _new_save(self, room: Room, deal: Deal, step: StepRecord, checkpoint: Checkpoint) -> SaveFile:
        name = f"{room.lobby.game}-{datetime.now():%Y-%m-%d-%H%M}-{secrets.token_hex(3)}{SUFFIX}"
        return SaveFile.create(self._folder / name, room, deal, step, checkpoint)

    def _parts(self, save: SaveFile) -> tuple[Room, Deal, Checkpoint]:
        room, deal, checkpoint = save.room(), save.deal(), save.checkpoint()
        if room.lobby.game not in self._games:
            text = phrase("$file holds a game that this Lanternwood does not have. Update to open it.")
            raise Problem("save_newer", text, file=save.path.name)
        seats = len(room.lobby.places)
        if deal.setup.seats != seats or not set(checkpoint.winners or ()) <= set(range(seats)):
            raise save.damaged()
        return room, deal, checkpoint


@contextmanager
def _or_damaged(save: SaveFile) -> Iterator[None]:
    """Data of the right types can still be no position of the game, and break its rules in any way."""
    try:
        yield
    except Exception as error:
        raise save.damaged() from error


def _played(path: Path) -> datetime:
    return datetime.fromtimestamp(path.stat().st_mtime)
