"""The family's record on disk, and the saves that it counts."""

import asyncio
import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from datetime import datetime
from pathlib import Path
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from lanternwood.app.storage.record_file import FORMAT, RecordFile, open_record
from lanternwood.app.storage.store import DiskStore
from lanternwood.core.games import GAMES
from lanternwood.core.problems import Problem
from lanternwood.net.host import seating
from lanternwood.net.protocol.lobby import OWNER, Guest
from lanternwood.net.protocol.messages import Ending
from lanternwood.net.storage.records import Identity, Phones
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.model.game_results import GameResult, SeatResult
from lanternwood.ui.model.people import Person, named
from lanternwood.ui.model.record_store import Edit, Entries
from lanternwood.ui.model.settings import Seated, settings
from lanternwood.ui.model.tally import LONGEST_BREAK, career_of, tonights_tally
from lanternwood.ui.model.translation import reading_in
from tests.ui.screens.windows import saved

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture(autouse=True)
def nobody_in_the_settings(monkeypatch):
    for name, value in {"seats": (), "hosted_seats": (), "name": "", "opened_files": ()}.items():
        monkeypatch.setattr(settings, name, value)


@pytest.fixture
def store(tmp_path):
    (tmp_path / "saves").mkdir()
    return DiskStore(GAMES, tmp_path / "saves")


@pytest.fixture
def file(tmp_path):
    (tmp_path / "record").mkdir()
    return tmp_path / "record" / "record.sqlite"


@pytest.fixture
def reopen(store, file):
    """The record as a new window finds it. `told` collects the codes of its messages."""

    def opened():
        record = open_record(file.parent, store)
        record.told = []
        record.failed.connect(lambda problem: record.told.append(problem.code))
        return record

    return opened


async def caught_up(record):
    await record.catch_up()
    return record


def saved_at(moment, store, **how):
    with patch("time.time", lambda: moment):
        return saved(store, "forest", **how)


def as_a_guest(seat):
    """A `change` that puts a seat at another laptop."""

    def change(host):
        lobby = host.room.lobby
        name = lobby.places[seat].name
        host.arrange(seating.seat_person(replace(lobby, guests=(*lobby.guests, Guest(1, name))), seat, 1, name))

    return change


def games_by_person(record):
    return sorted((each.name, each.local, len(career_of(each, record.results).results)) for each in record.people)


def ending_in(store, path):
    """What a guest is sent, and the save is gone."""
    save, moves = store.describe(path), [step.move for step in store.steps(path)][1:]
    with closing(store.resume(path)) as host:
        ending = Ending(save.winners, host.match.deal, tuple(moves))
    path.unlink()
    return save.commitment, save.lobby, ending, OWNER


async def test_finished_saves_of_the_first_release_count_once_however_they_are_copied(reopen, store, tmp_path):
    for fixture in FIXTURES.glob("format-1-*.lanternwood"):
        for prefix in ("", "copy of "):
            shutil.copy(fixture, tmp_path / "saves" / f"{prefix}{fixture.name}")
    await caught_up(reopen())
    for save in store.saves():
        os.utime(save.path)
    record = await caught_up(reopen())
    assert sorted(result.game for result in record.results) == ["forest", "kingdom"]
    for result in record.results:
        replay = store.replay(tmp_path / "saves" / f"format-1-{result.game}-finished.lanternwood")
        scores = game_ui_of(result.game).scores(replay.frame(len(replay) - 1).view)
        assert [seat.score for seat in result.seats] == list(scores)
        assert tuple(number for number, seat in enumerate(result.seats) if seat.won) == replay.winners
        assert record.replay(result).frame(len(replay) - 1) == replay.frame(len(replay) - 1)


async def test_a_save_is_read_once_and_its_result_outlives_it(reopen, store, monkeypatch):
    path = saved(store, "forest")
    await caught_up(reopen())
    monkeypatch.setattr(store, "examine", lambda _: pytest.fail("read again"))
    await caught_up(reopen())
    path.unlink()
    record = await caught_up(reopen())
    assert len(record.replay(record.results[0])) > 1


async def test_a_guests_result_is_kept_at_the_ending_and_completed_after_a_crash(reopen, store):
    await reopen().add(*ending_in(store, saved(store, "forest")))
    record = reopen()
    assert [(result.replayable, sum(seat.won for seat in result.seats)) for result in record.results] == [(False, 1)]
    (result,) = (await caught_up(record)).results
    assert result.replayable
    assert all(seat.stickers for seat in result.seats)


@pytest.mark.parametrize("moves", [(), ("nonsense",)])
async def test_an_ending_that_cannot_be_played_again_counts_without_details(reopen, store, moves):
    commitment, lobby, ending, here = ending_in(store, saved(store, "forest"))
    await reopen().add(commitment, lobby, replace(ending, moves=moves), here)
    assert [result.replayable for result in (await caught_up(reopen())).results] == [False]


async def test_a_career_adds_up_and_marks_the_games_of_a_stand_in(reopen, store):
    saved(store, "forest", change=lambda host: host.arrange(seating.seat_bot(host.room.lobby, 0, "easy")))
    saved(store, "forest")
    record = await caught_up(reopen())
    mia, ben = (career_of(named(record.people, name), record.results) for name in ("Mia", "<b>Ben</b>"))
    assert [(each.totals["forest"].games, each.totals["forest"].stood_in) for each in (mia, ben)] == [(2, 1), (2, 0)]
    assert mia.totals["forest"].wins + ben.totals["forest"].wins == 2
    assert (
        sum(sticker.count for sticker in (*mia.album.values(), *ben.album.values())) == 6
    )  # an award each, and a treasure, twice
    with reading_in("de"):
        assert all(sticker.title == sticker.titles["de"] for sticker in mia.album.values())


def test_a_score_that_a_bot_had_a_hand_in_is_no_best_score():
    def best(*scores):
        seats = (SeatResult("Mia", 0, True, False, stood_in, person="mia", score=score) for score, stood_in in scores)
        results = [GameResult(str(seat.score), "kingdom", 0, (seat,)) for seat in seats]
        return career_of(Person(("mia",), "Mia"), results).totals["kingdom"].best

    assert (best((12, False), (40, True), (9, False)), best((40, True))) == (12, None)


def test_the_tally_marks_only_a_win_that_a_bot_had_a_hand_in():
    def result(winner, stood_in):
        seats = (SeatResult(name, 0, name == winner, False, name in stood_in) for name in ("Cleo", "Lars", "Pia"))
        return GameResult(winner, "forest", 0, tuple(seats))

    tally = tonights_tally([result("Cleo", ()), result("Pia", ("Cleo", "Lars", "Pia"))], [], 0)
    assert {row.name: row.stood_in for row in tally.rows} == {"Cleo": False, "Lars": False, "Pia": True}


async def test_tonight_ends_with_a_long_break_and_not_at_midnight(reopen, store):
    now = time.time()
    for hours in (1, 5, 9, 20):
        saved_at(now - hours * 3600, store)
    record = await caught_up(reopen())
    assert (record.tally().games, sum(row.wins for row in record.tally().rows)) == (3, 3)
    assert tonights_tally(record.results, record.people, now + LONGEST_BREAK).games == 0


async def test_names_follow_a_rename_and_a_merge_and_a_forgotten_person_stays_forgotten(reopen, store):
    settings.seats = (Seated(0, "Mia"), Seated(1, "Bem"))
    record = reopen()
    saved_at(time.time() - 60, store, names=("Mia", "Bem"))
    record.rename(named(record.people, "Bem"), "Ben")
    saved(store, "forest", names=("Mimi", "Mia"))
    await record.catch_up()
    record.merge(named(record.people, "Mimi"), named(record.people, "Mia"))
    assert {person.name: len(career_of(person, record.results).results) for person in record.people} == {
        "Ben": 1,
        "Mia": 2,
    }
    record.forget(named(record.people, "Mia"))
    assert [seat.name for seat in settings.seats] == ["", "Ben"]
    assert [person.name for person in (await caught_up(reopen())).people] == ["Ben"]


async def test_two_windows_share_one_record(reopen, store):
    first, second = reopen(), reopen()
    assert first.results == second.results == []
    await first.add(*ending_in(store, saved(store, "forest")))
    await second.add(*ending_in(store, saved(store, "forest")))
    assert [(len(each.results), len(each.people)) for each in (first, second)] == [(2, 2), (2, 2)]


async def two_windows(reopen, store):
    saved(store, "forest", names=("Ann", "Cleo"))
    saved(store, "forest", names=("Bob", "Cleo"))
    first, second = await caught_up(reopen()), reopen()
    return first, second, named(second.people, "Ann"), named(second.people, "Bob")


@pytest.mark.parametrize("merge_first", [True, False])
async def test_a_merge_in_one_window_and_a_rename_in_the_other_both_hold(reopen, store, merge_first):
    first, second, ann, bob = await two_windows(reopen, store)
    changes = [lambda: first.merge(bob, ann), lambda: second.rename(ann, "Anna")]
    for change in changes if merge_first else reversed(changes):
        change()
    for record in first, second, reopen():
        assert games_by_person(record) == [("Anna", True, 2), ("Cleo", True, 2)]


async def test_a_change_that_another_window_has_overtaken_is_refused(reopen, store):
    first, second, ann, bob = await two_windows(reopen, store)
    first.merge(bob, ann)
    with pytest.raises(Problem, match="in another window"):
        second.forget(bob)
    first.forget(named(first.people, "Ann"))
    with pytest.raises(Problem, match="in another window"):
        second.rename(ann, "Anna")
    assert games_by_person(reopen()) == [("Cleo", True, 2)]


async def test_a_result_that_is_written_late_undoes_no_merge(reopen, store):
    first, second, ann, bob = await two_windows(reopen, store)
    ending = ending_in(store, saved(store, "forest", names=("Ann", "Cleo")))
    with patch("sqlite3.connect", side_effect=OSError("full")):
        await second.add(*ending)
    first.merge(bob, ann)
    second.rename(named(second.people, "Cleo"), "Clio")
    for record in first, second:
        assert games_by_person(record) == [("Ann", True, 3), ("Clio", True, 3)]


async def test_windows_that_write_at_once_lose_no_row(reopen, store):
    commitment, lobby, ending, here = ending_in(store, saved(store, "forest"))
    windows = [reopen() for _ in range(3)]
    games = [windows[number % 3].add(bytes([number]) + commitment, lobby, ending, here) for number in range(30)]
    await asyncio.gather(*games)
    for record in windows:
        assert (games_by_person(record), record.told) == ([("<b>Ben</b>", True, 30), ("Mia", True, 30)], [])


@pytest.mark.parametrize("from_its_save", [True, False])
@pytest.mark.parametrize("other", ["Big Sam", "Mia"])
@pytest.mark.parametrize("guest", [True, False])
async def test_a_name_that_was_given_up_is_somebody_elses(reopen, store, from_its_save, other, guest):
    saved_at(time.time() - 60, store, names=("Sam", "Mia"))
    record = await caught_up(reopen())
    record.rename(named(record.people, "Sam"), "Big Sam")
    path = saved_at(time.time() + 60, store, names=(other, "Sam"), change=as_a_guest(1) if guest else lambda _: None)
    await (record.catch_up() if from_its_save else record.add(*ending_in(store, path)))
    regulars = [(name, True, 1 + (name == other)) for name in ("Big Sam", "Mia")]
    assert games_by_person(record) == [*regulars, ("Sam", not guest, 1)]


async def test_a_guest_is_not_one_of_the_family_until_the_two_are_merged(reopen, store):
    saved(store, "forest", names=("Sam", "Mia"))
    record = await caught_up(reopen())
    saved(store, "forest", names=("Mia", "sam"), change=as_a_guest(1))
    await record.catch_up()
    assert games_by_person(record) == [("Mia", True, 2), ("Sam", True, 1), ("sam", False, 1)]
    assert [row.games for row in record.tally().rows if row.name != "Mia"] == [1, 1]
    record.merge(record.people[2], record.people[1])
    saved(store, "forest", names=("Mia", "Sam"), change=as_a_guest(1))
    assert games_by_person(await caught_up(record)) == [("Mia", True, 3), ("Sam", True, 3)]


def test_a_game_that_an_older_release_counted_twice_for_one_person_shows_two():
    seats = tuple(SeatResult(name, 0, name == "Sam", False, False, person="1") for name in ("Big Sam", "Sam"))
    tally = tonights_tally([GameResult("game", "forest", 0, seats)], [Person(("1",), "Big Sam")], 0)
    assert [(row.name, row.games, row.wins) for row in tally.rows] == [("Sam", 1, 1), ("Big Sam", 1, 0)]


@pytest.mark.parametrize("way", ["copied", "exported whole", "exported to share"])
async def test_a_finished_save_keeps_its_date_wherever_it_goes(reopen, store, tmp_path, way):
    elsewhere, ended = DiskStore(GAMES, tmp_path / "elsewhere"), round(time.time()) - 30 * 86400
    older = tmp_path / "kingdom-2024-02-29-1930-0a1b2c.lanternwood"
    shutil.copy(FIXTURES / "format-1-kingdom-finished.lanternwood", older)
    for number, path in enumerate((saved_at(ended, elsewhere), older)):
        if way == "copied":
            shutil.copyfile(path, tmp_path / "saves" / f"Copy of {path.stem} (2){path.suffix}")
        else:
            elsewhere.export(path, tmp_path / "saves" / f"{number}.lanternwood", with_keys=way == "exported whole")
    record, dates = await caught_up(reopen()), [datetime.fromtimestamp(ended), datetime(2024, 2, 29, 19, 30)]
    assert record.tally().games == 0
    assert [datetime.fromtimestamp(result.ended) for result in record.results] == dates
    assert sorted((save.played for save in store.saves()), reverse=True) == dates


@pytest.mark.parametrize(
    ("state", "name"),
    [
        ("finished", "ours"),
        ("finished", "forest-2024-13-45-1930-0a1b2c"),
        ("unfinished", "forest-2024-02-29-1930-0a1b2c"),
    ],
)
def test_any_other_save_has_the_time_of_its_file(store, tmp_path, state, name):
    path = Path(shutil.copy(FIXTURES / f"format-1-forest-{state}.lanternwood", tmp_path / f"{name}.lanternwood"))
    os.utime(path, (1.6e9, 1.6e9))
    assert store.describe(path).played == datetime.fromtimestamp(1.6e9)


async def test_the_first_format_still_opens(reopen, file):
    shutil.copy(FIXTURES / "record-format-1.sqlite", file)
    record = await caught_up(reopen())
    mia = named(record.people, "Mia")
    assert (mia.colour, mia.listens, mia.help, record.told) == (4, True, {"forest": {"notebook": "on"}}, [])
    career = career_of(mia, record.results)
    assert {game: totals.games for game, totals in career.totals.items()} == {"forest": 2, "kingdom": 1}
    assert career.album
    assert all(len(record.replay(result)) > 1 for result in record.results)


async def test_a_newer_record_is_told_and_left_as_it_is(reopen, store, file):
    shutil.copy(FIXTURES / "record-format-1.sqlite", file)
    with closing(sqlite3.connect(file)) as database:
        database.execute(f"PRAGMA user_version = {FORMAT + 1}")
    before, record = file.read_bytes(), reopen()
    await record.add(*ending_in(store, saved(store, "forest")))
    await record.catch_up()
    assert (record.told, record.tally().games, file.read_bytes()) == (["record_newer"], 1, before)


def test_one_damaged_entry_costs_no_other(reopen, file):
    shutil.copy(FIXTURES / "record-format-1.sqlite", file)
    people = reopen().people
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE results SET data = substr(data, 2) WHERE rowid = (SELECT min(rowid) FROM results)")
    damaged, record = file.read_bytes(), reopen()
    assert (len(record.results), record.people, record.told) == (2, people, ["record_repaired"])
    assert [kept.read_bytes() for kept in file.parent.glob("record-damaged-*")] == [damaged]


@pytest.mark.parametrize("length", [0, 1, 10, 100, 4096, 20_000, -1])
async def test_a_cut_off_record_is_kept_aside_and_the_saves_are_counted_again(reopen, store, file, length):
    saved(store, "forest")
    await caught_up(reopen())
    file.write_bytes(torn := file.read_bytes()[:length])
    record = await caught_up(reopen())
    assert (len(record.results), record.told) == (1, ["record_repaired"])
    assert [kept.read_bytes() for kept in file.parent.glob("record-damaged-*")] == [torn]


def test_a_write_that_is_cut_short_by_a_crash_changes_nothing(reopen, file):
    shutil.copy(FIXTURES / "record-format-1.sqlite", file)
    before = reopen().results
    script = f"""
import os, pathlib
from lanternwood.app.storage import record_file
from lanternwood.ui.model.record_store import Edit, Entries
file, put = record_file.RecordFile(pathlib.Path({str(file.parent)!r})), record_file._put
def put_and_die(database, table, key, data):
    put(database, table, key, os.urandom(8_000_000))  # more than SQLite's cache holds
    os._exit(9)
change, record_file._put = Entries(results=file.read(print).results), put_and_die
file.write(Edit(lambda _: change), print)
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 9
    record = reopen()
    assert (record.results, record.told) == (before, [])


async def test_what_could_not_be_written_is_written_later(reopen, store, file):
    file.parent.rmdir()
    file.parent.touch()
    record = reopen()
    await record.add(*ending_in(store, saved(store, "forest")))
    file.parent.unlink()
    await record.add(*ending_in(store, saved(store, "forest")))
    assert (record.told, len(reopen().results)) == (["record_unusable"], 2)


def test_a_record_that_cannot_be_used_names_its_file_and_the_cause(file):
    with pytest.raises(Problem) as missing:
        RecordFile(file.parent).recording("game")
    assert str(missing.value).startswith(f"The family's record cannot be kept in {file}: ")
    assert "$" not in str(missing.value)
    file.write_bytes(b"no database" * 100)
    with pytest.raises(Problem) as damaged:
        RecordFile(file.parent).recording("game")
    assert str(damaged.value) == f"This part of the family's record is damaged, in {file}."


def test_a_saves_name_need_not_be_unicode_and_a_record_just_read_is_not_stale(file):
    examined, reader = {"caf\udce9.lanternwood": (1.5, 2)}, RecordFile(file.parent)
    RecordFile(file.parent).write(Edit(lambda _: Entries(examined=examined)), pytest.fail)
    assert reader.is_stale() and reader.read(pytest.fail).examined == examined and not reader.is_stale()


def test_reading_a_record_of_the_first_format_leaves_its_recordings_on_the_disk(file):
    shutil.copy(FIXTURES / "record-format-1.sqlite", file)
    entries = RecordFile(file.parent).read(pytest.fail)
    assert entries.results and not entries.recordings


def test_a_shared_export_holds_no_code_key_or_token_anywhere_in_its_bytes(store, tmp_path):
    secrets = [f"secret number {number} ".encode() * 30 for number in range(6)]

    def go_online(host):
        for code in secrets[:2]:  # the first is overwritten, and may linger in a free page
            room = replace(host.room, code=code.decode() * 20, identity=Identity(b"", secrets[2]))
            tokens = {"tokens": {OWNER: secrets[3]}, "phone_tokens": {OWNER: secrets[4].decode()}}
            host.keep(replace(room, phones=Phones(1, secrets[5].decode()), **tokens))

    path = saved(store, "forest", change=go_online)
    before = path.read_bytes()
    store.export(path, whole := tmp_path / "whole.lanternwood", with_keys=True)
    store.export(path, shared := tmp_path / "shared.lanternwood", with_keys=False)
    assert path.read_bytes() == whole.read_bytes() == before
    assert b"secret number" in before
    assert b"secret number" not in shared.read_bytes()
    assert store.steps(shared) == store.steps(path)


def test_an_export_that_cannot_be_made_says_why_and_leaves_nothing(store, tmp_path):
    path = saved(store, "forest", 3)
    for target, with_keys, cause in (
        (tmp_path / "shared.lanternwood", False, "not over yet"),
        (path, True, "the save itself"),
        (tmp_path / "gone" / "copy.lanternwood", True, "cannot be written"),
        (path.parent, True, "cannot be written"),
    ):
        with pytest.raises(Problem) as raised:
            store.export(path, target, with_keys=with_keys)
        assert cause in str(raised.value)
    assert [each for each in tmp_path.rglob("*") if each.is_file()] == [path]
