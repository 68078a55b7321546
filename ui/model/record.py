"""The family's record: who plays here, and how their games ended."""

import asyncio
import logging
import secrets
import threading
import time
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from lanternwood.core.game import AnyGame, Games
from lanternwood.core.problems import Problem, phrase
from lanternwood.net.computing import compute
from lanternwood.net.host.store import SavedGame, Store, StoredFile, UnreadableSave
from lanternwood.net.protocol.lobby import OWNER, Lobby
from lanternwood.net.protocol.messages import Ending
from lanternwood.net.protocol.user_text import clean_name
from lanternwood.net.signals import Signal
from lanternwood.net.storage.replay import Replay
from lanternwood.net.tasks import Tasks
from lanternwood.ui.model import people
from lanternwood.ui.model.game_results import GameResult, Recording, recording_of, result_of, with_details
from lanternwood.ui.model.people import Person, help_in, is_default_name, named
from lanternwood.ui.model.presentation import AnyPresentation
from lanternwood.ui.model.record_store import Entries, RecordStore
from lanternwood.ui.model.settings import settings
from lanternwood.ui.model.tally import NightTally, tonights_tally

log = logging.getLogger(__name__)
T = TypeVar("T")


class FamilyRecord:
    """It is read when first used. If it cannot be kept, it says so once, goes on in memory, and tries again later."""

    def __init__(
        self, file: RecordStore, saves: Store, games: Games, presentations: Mapping[str, AnyPresentation]
    ) -> None:
        self.changed = Signal[[]]()
        self.failed = Signal[[Problem]]()
        self.saves_left = 0
        """How many saves `catch_up` has yet to read."""
        self._file, self._saves, self._games, self._presentations = file, saves, games, presentations
        self._entries = Entries()
        self._unwritten: list[Entries] = []
        self._writing = threading.Lock()
        self._tasks = Tasks()
        self._told: set[str] = set()
        self._catching_up = asyncio.Lock()

    # What it knows

    @property
    def people(self) -> list[Person]:
        """Those of this computer first."""
        everyone = filter(None, self._current().people.values())
        return sorted(everyone, key=lambda person: (not person.local, person.name.casefold()))

    @property
    def results(self) -> list[GameResult]:
        """The latest first."""
        known = (result for result in self._current().results.values() if result.game in self._games)
        return sorted(known, key=lambda result: result.ended, reverse=True)

    def tally(self) -> NightTally:
        return tonights_tally(self.results, self.people, time.time())

    def replay(self, result: GameResult) -> Replay:
        return self._file.recording(result.id).replay(self._games[result.game])

    # People

    def remember(self, lobby: Lobby, here: int | None, *, newcomers: bool) -> None:
        """Everyone's help, and the characters of those who play `here`. Help alone makes a person worth keeping."""
        everyone, change = self.people, Entries()
        for place in (place for place in lobby.places if place.guest is not None):
            known, local = named(everyone, place.name), place.guest == here
            own = help_in(self._games[lobby.game], place)
            if not (known or own or place.listens or (newcomers and local and not is_default_name(place.name))):
                continue
            person = known or Person((secrets.token_hex(8),), place.name)
            taken = any(other.colour == person.colour and other.guest is not None for other in lobby.places)
            person = replace(
                person,
                colour=person.colour if taken else place.colour,
                local=person.local or local,
                help=person.help | {lobby.game: own},
                listens=place.listens,
            )
            if person != known:
                change.people[person.id] = person
        if change.people and newcomers:  # a game is beginning
            self._write_on_a_thread(change)
        elif change.people:
            self._write(change)

    def rename(self, person: Person, typed: str) -> None:
        name = clean_name(typed)
        if (other := named(self.people, name)) and other.id != person.id:
            text = phrase("There is already a $name. If they are the same person, merge the two.")
            raise Problem("name_taken", text, name=other.name)
        people.rename_in_settings(person.name, name)
        self._write(Entries(people={person.id: people.renamed(person, name)}))

    def merge(self, person: Person, into: Person) -> None:
        people.rename_in_settings(person.name, into.name)
        self._write(Entries(people={person.id: None, into.id: people.merged(into, person)}))

    def forget(self, person: Person) -> None:
        """Their games stay, since others played them too."""
        people.rename_in_settings(person.name, "")
        self._write(Entries(people={person.id: None}))

    # Results

    def add(self, commitment: bytes, lobby: Lobby, ending: Ending, here: int | None) -> Awaitable[None]:
        """Keep a game that has just ended, whether or not the write is awaited. `catch_up` adds its details."""
        result, change = result_of(commitment, lobby, ending.winners, time.time()), Entries()
        if self._counts(result) and not ending.deal.setup.guided:
            change = self._with_people(result, lobby, here)
            change.endings[result.id] = replace(ending, lobby=lobby)
        return self._write_on_a_thread(change)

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
                change = Entries(endings={key: None})
                await self._add_details(change, result, partial(recording_of, self._games[result.game], ending))
                await self._write_on_a_thread(change)

    async def _count_save(self, file: StoredFile) -> None:
        save = await asyncio.to_thread(self._saves.examine, file)
        change = Entries()
        if isinstance(save, SavedGame) and save.winners is not None and not save.setup.guided:
            result = result_of(save.commitment, save.lobby, save.winners, file.modified)
            if self._counts(result):
                await self._add_details(change, result, partial(_recording_in, self._saves, save))
                change.update(self._with_people(change.results.get(result.id, result), save.lobby, OWNER))
        if not isinstance(save, UnreadableSave) or save.problem.code in ("save_damaged", "save_foreign"):
            change.examined[file.name] = (file.modified, file.size)  # any other may open next time
        await self._write_on_a_thread(change)

    async def _add_details(self, change: Entries, result: GameResult, record: Callable[[], Recording]) -> None:
        try:
            details = await compute(
                _details_of, result, record, self._games[result.game], self._presentations[result.game]
            )
            change.results[result.id], change.recordings[result.id] = details
        except Exception as error:  # a damaged save or a made-up ending can break the rules in any way
            log.warning("A result is kept without its details: %s", type(error).__name__)

    def _counts(self, result: GameResult) -> bool:
        return result.id not in self._current().results and not all(seat.bot for seat in result.seats)

    def _with_people(self, result: GameResult, lobby: Lobby, here: int | None) -> Entries:
        """A new person's id comes from the game, so two windows that keep it at once agree."""
        everyone, change, seats = self.people, Entries(), []
        for number, (seat, place) in enumerate(zip(result.seats, lobby.places, strict=True)):
            local = place.guest == here
            if seat.bot or (is_default_name(seat.name) and not local):
                seats.append(seat)
                continue
            known = named(everyone, seat.name) or people.once_named(everyone, seat.name)
            person = known or Person((f"{result.id[:16]}/{number}",), seat.name, seat.colour)
            change.people[person.id] = replace(person, local=person.local or local)
            seats.append(replace(seat, person=person.id))
        change.results[result.id] = replace(result, seats=tuple(seats))
        return change

    # Its file

    def _current(self) -> Entries:
        if not self._unwritten and self._file.is_stale():
            problems: list[Problem] = []
            with _collected_in(problems):
                if entries := self._repairing(self._file.read, problems):
                    self._entries = entries
                elif earlier := {person.id: person for person in people.people_in_settings(self._games)}:
                    self._write(Entries(people={**earlier}))
            self._tell(problems)
        return self._entries

    def _repairing(self, use_file: Callable[[], T], problems: list[Problem]) -> T:
        try:
            return use_file()
        except Problem as problem:
            if problem.code != "record_damaged":
                raise
        problems.append(self._file.repair())
        return use_file()

    def _write(self, change: Entries) -> None:
        self._note(change)
        self._tell(self._flush())
        self.changed.emit()

    def _write_on_a_thread(self, change: Entries) -> Awaitable[None]:
        """For what comes as a game begins or is celebrated. Leaving the table does not call the write off."""

        async def tell() -> None:
            self._tell(await written)

        self._note(change)
        written = asyncio.get_running_loop().run_in_executor(None, self._flush)
        self.changed.emit()
        return asyncio.shield(self._tasks.start(tell()))

    def _note(self, change: Entries) -> None:
        self._entries.update(change)
        if change != Entries():
            self._unwritten.append(change)

    def _flush(self) -> list[Problem]:
        problems: list[Problem] = []
        with self._writing, _collected_in(problems):
            while self._unwritten:
                self._repairing(partial(self._file.write, self._unwritten[0]), problems)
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


def _recording_in(saves: Store, save: SavedGame) -> Recording:
    assert save.winners is not None
    return Recording(save.lobby, save.setup, save.winners, tuple(saves.steps(save.path)))


def _details_of(
    result: GameResult, record: Callable[[], Recording], game: AnyGame, presentation: AnyPresentation
) -> tuple[GameResult, Recording]:
    recording = record()
    return with_details(result, recording.replay(game), presentation), recording
