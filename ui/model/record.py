"""The family's record: who plays here, and how their games ended."""

import asyncio
import logging
import secrets
import threading
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial

from msgspec.structs import replace

from lanternwood.core.game import AnyGame, Games
from lanternwood.core.problems import Problem, phrase
from lanternwood.core.story.book import Book, Play
from lanternwood.net.computing import compute
from lanternwood.net.host.store import SavedGame, Store, StoredFile, UnreadableSave
from lanternwood.net.protocol.lobby import OWNER, Lobby
from lanternwood.net.protocol.messages import Ending
from lanternwood.net.protocol.user_text import clean_name
from lanternwood.net.signals import Signal
from lanternwood.net.storage.replay import Replay
from lanternwood.net.tasks import Tasks
from lanternwood.ui.model import people, record_edits
from lanternwood.ui.model.game_results import GameResult, Recording, recording_of, result_of, with_details
from lanternwood.ui.model.game_ui import AnyGameUI
from lanternwood.ui.model.identities import Company
from lanternwood.ui.model.people import Person
from lanternwood.ui.model.record_store import Edit, Entries, RecordStore
from lanternwood.ui.model.settings import settings
from lanternwood.ui.model.tally import NightTally, tonights_tally

log = logging.getLogger(__name__)


class FamilyRecord:
    """It is read when first used. If it cannot be kept, it says so once, goes on in memory, and tries again later."""

    def __init__(self, file: RecordStore, saves: Store, games: Games, game_ui_of: Callable[[str], AnyGameUI]) -> None:
        self.changed = Signal[[]]()
        self.failed = Signal[[Problem]]()
        self.saves_left = 0
        """How many saves `catch_up` has yet to read."""
        self.file, self._saves, self._games, self._game_ui_of = file, saves, games, game_ui_of
        self._entries = Entries()
        self._unwritten: list[Edit] = []
        self._writing = threading.Lock()
        self._tasks = Tasks()
        self._told: set[str] = set()
        self._catching_up = asyncio.Lock()

    # What it knows

    @property
    def people(self) -> list[Person]:
        """Those of this computer first."""
        return sorted(self._current().everyone, key=lambda person: (not person.local, person.name.casefold()))

    @property
    def results(self) -> list[GameResult]:
        """The latest first."""
        known = (result for result in self._current().results.values() if result.game in self._games)
        return sorted(known, key=lambda result: result.ended, reverse=True)

    def tally(self) -> NightTally:
        return tonights_tally(self.results, self.people, time.time())

    def replay(self, result: GameResult) -> Replay:
        return self.file.recording(result.id).replay(self._games[result.game])

    def refresh(self) -> None:
        """Have the screens show what other windows have changed."""
        self.changed.emit()

    # People

    def remember(self, company: Company, *, newcomers: bool) -> None:
        """Everyone's help and character. With `newcomers` a game is beginning."""
        game = self._games[company.lobby.game]
        edit = Edit(partial(record_edits.remember_help, company, game, secrets.token_hex(8), newcomers))
        if newcomers:
            self._write_on_a_thread(edit)
        else:
            self._write(edit)

    def note_players(self, company: Company, *, afresh: bool) -> None:
        change = partial(record_edits.note_players, company, secrets.token_hex(8), afresh)
        self._write_on_a_thread(Edit(change, company.game))

    def recognise(self, person: Person, name: str) -> None:
        self._write_on_a_thread(Edit(partial(record_edits.recognise, person, name)))

    def tell_apart(self, name: str) -> None:
        self._write_on_a_thread(Edit(partial(record_edits.tell_apart, name)))

    def rename(self, person: Person, typed: str) -> None:
        name, person = clean_name(typed), self._as_now(person)
        if other := people.namesake(self.people, person, name):
            text = phrase("There is already a $name. If they are the same person, merge the two.")
            raise Problem("name_taken", text, name=other.name)
        self._change_person(person, Edit(partial(record_edits.rename, person, name, time.time())))

    def merge(self, person: Person, into: Person) -> None:
        person, into = self._as_now(person), self._as_now(into)
        self._change_person(person, Edit(partial(record_edits.merge, person, into, time.time())))

    def forget(self, person: Person) -> None:
        """Their games stay, since others played them too."""
        if (now := self._as_now(person)).ids != person.ids:
            raise _changed_elsewhere(person)
        self._change_person(now, Edit(partial(record_edits.forget, now)))

    def _as_now(self, person: Person) -> Person:
        if now := people.with_id(self.people, person.id):
            return now
        raise _changed_elsewhere(person)

    def _change_person(self, person: Person, edit: Edit) -> None:
        self._write(edit)
        if person.local:
            now = people.with_id(self.people, person.id)
            people.rename_in_settings(person.name, now.name if now else "")

    # Books

    @property
    def books(self) -> list[Book]:
        """The one that was last used comes first."""
        return sorted(filter(None, self._current().books.values()), key=lambda book: -book.used)

    def change_book(self, key: str, change: Callable[[Book], Book | None]) -> None:
        """If it is still here. None deletes it."""
        self._write(Edit(partial(record_edits.change_book, key, change)))

    def keep_book(self, copy: Book) -> None:
        self._write(Edit(partial(record_edits.merge_book, copy, True)))

    def add_play(self, commitment: bytes, lobby: Lobby, play: Play | None, *, hosted: bool) -> Awaitable[None]:
        """A guest's computer counts it only if it has the same book."""
        book = lobby.story and lobby.story.book
        if not (book and play):
            return self._write_on_a_thread(Edit(lambda _: Entries()))
        return self._write_on_a_thread(Edit(partial(record_edits.merge_book, book.with_play(commitment, play), hosted)))

    # Results

    def add(self, commitment: bytes, lobby: Lobby, ending: Ending, here: int | None) -> Awaitable[None]:
        """Keep a game that has just ended, whether or not the write is awaited. `catch_up` adds its details."""
        result = result_of(commitment, lobby, ending.winners, time.time())
        if not self._counts(result) or ending.deal.setup.guided:
            return self._write_on_a_thread(Edit(lambda _: Entries()))
        company = Company(lobby, here, game=result.id)
        along = Entries(endings={result.id: replace(ending, lobby=lobby)})
        return self._write_on_a_thread(Edit(partial(record_edits.add_result, company, result, along), result.id))

    async def catch_up(self) -> None:
        """Add the details that results lack, and the finished saves that are not yet counted."""
        async with self._catching_up:
            await self._complete_results()
            examined = self._current().examined
            files = await asyncio.to_thread(self._saves.files, settings.opened_files)
            files = [file for file in files if examined.get(file.name) != (file.modified, file.size)]
            for done, file in enumerate(files, 1):
                self.saves_left = len(files) - done
                await self._count_save(file)
                await self._complete_results()  # a game that ends meanwhile need not wait for them all

    async def _complete_results(self) -> None:
        for key, ending in tuple(self._current().endings.items()):
            if ending and (result := self._entries.results.get(key)) and result.game in self._games:
                details = await self._details(result, partial(recording_of, self._games[result.game], ending))
                await self._write_on_a_thread(Edit(partial(record_edits.add_details, key, details), key))

    async def _count_save(self, file: StoredFile) -> None:
        save = await asyncio.to_thread(self._saves.examine, file)
        along = Entries()
        if not isinstance(save, UnreadableSave) or save.problem.code in ("save_damaged", "save_foreign"):
            along.examined[file.name] = (file.modified, file.size)  # any other may open next time
        edit = Edit(lambda _: along)
        if isinstance(save, SavedGame) and save.play:
            await self.add_play(save.commitment, save.lobby, save.play, hosted=True)
        if isinstance(save, SavedGame) and save.winners is not None and not save.setup.guided:
            result = result_of(save.commitment, save.lobby, save.winners, save.played.timestamp())
            if self._counts(result):
                if details := await self._details(result, partial(_recording_in, self._saves, save)):
                    result, along.recordings[result.id] = details
                company = Company(save.lobby, OWNER, game=result.id, begun_by=save.ended)
                edit = Edit(partial(record_edits.add_result, company, result, along), result.id)
        await self._write_on_a_thread(edit)

    async def _details(
        self, result: GameResult, record: Callable[[], Recording]
    ) -> tuple[GameResult, Recording] | None:
        try:
            return await compute(_details_of, result, record, self._games[result.game], self._game_ui_of(result.game))
        except Exception as error:  # a damaged save or a made-up ending can break the rules in any way
            log.warning("A result is kept without its details: %s", type(error).__name__)
            return None

    def _counts(self, result: GameResult) -> bool:
        return result.id not in self._current().results and not all(seat.bot for seat in result.seats)

    # Its file

    def _current(self) -> Entries:
        """The file as last read, and the edits that are not in it yet."""
        if not (self.file.is_stale() and self._writing.acquire(blocking=False)):
            return self._entries
        problems: list[Problem] = []
        is_new = False
        try:
            with _collected_in(problems):
                entries = self.file.read(problems.append)
                self._entries, is_new = entries or Entries(), entries is None
                for edit in self._unwritten:
                    self._entries.update(edit.change(self._entries))
        finally:
            self._writing.release()
        if is_new:
            self._write(Edit(partial(record_edits.first_people, tuple(people.people_in_settings(self._games)))))
        self._tell(problems)
        return self._entries

    def _write(self, edit: Edit) -> None:
        if self._note(edit):
            self._tell(self._flush())
            self.changed.emit()

    def _write_on_a_thread(self, edit: Edit) -> Awaitable[None]:
        """For what comes as a game begins or is celebrated. Leaving the table does not call the write off."""

        async def tell() -> None:
            self._tell(await written)
            if self.file.is_stale():
                self.changed.emit()

        self._note(edit)
        written = asyncio.get_running_loop().run_in_executor(None, self._flush)
        self.changed.emit()
        return asyncio.shield(self._tasks.start(tell()))

    def _note(self, edit: Edit) -> bool:
        """Whether it changes anything."""
        change = edit.change(self._current())
        if change == Entries():
            return False
        self._entries.update(change)
        self._unwritten.append(edit)
        return True

    def _flush(self) -> list[Problem]:
        problems: list[Problem] = []
        with self._writing, _collected_in(problems):
            while self._unwritten:
                self.file.write(self._unwritten[0], problems.append)
                del self._unwritten[0]
        return problems

    def _tell(self, problems: list[Problem]) -> None:
        for problem in problems:
            if problem.code not in self._told:
                self._told.add(problem.code)
                self.failed.emit(problem)


@contextmanager
def _collected_in(problems: list[Problem]) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        problems.append(problem)


def _changed_elsewhere(person: Person) -> Problem:
    text = phrase("$name has just been merged or forgotten in another window, so nothing was changed.")
    return Problem("person_changed", text, name=person.name)


def _recording_in(saves: Store, save: SavedGame) -> Recording:
    assert save.winners is not None
    return Recording(save.lobby, save.setup, save.winners, tuple(saves.steps(save.path)))


def _details_of(
    result: GameResult, record: Callable[[], Recording], game: AnyGame, game_ui: AnyGameUI
) -> tuple[GameResult, Recording]:
    recording = record()
    return with_details(result, recording.replay(game), game_ui), recording
