import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lanternwood.app.storage import save_file
from lanternwood.app.storage.credentials import DiskCredentials
from lanternwood.app.storage.save_file import SaveFile
from lanternwood.app.storage.store import DiskStore
from lanternwood.core.forest.view import Phase
from lanternwood.core.problems import Problem
from lanternwood.net.host import seating
from lanternwood.net.host.store import UnreadableSave
from lanternwood.net.protocol.codec import pack
from lanternwood.net.storage.replay import Replay
from tests.net.rig import GAMES, Rig, agrees


@pytest.fixture
def store(tmp_path):
    return DiskStore(GAMES, tmp_path)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "Oma's 100% Spiel #2 🦊.lanternwood"


def saved_rig(path, game="acorns"):
    rig = Rig(game, new_save=partial(SaveFile.create, path))
    rig.guests = rig.begin()
    return rig


def same(one, other):
    return (one.table, pack(one.checkpoint())) == (other.table, pack(other.checkpoint()))


def restart(rig, store, path):
    rig.host.close()
    rig.settle()
    rig.host = store.resume(path)
    for guest in rig.guests:
        rig.connect(guest)
    rig.settle()


@pytest.mark.parametrize("game", ["forest", "kingdom"])
def test_a_game_resumes_in_the_middle_of_any_question(game, store, path):
    rig = saved_rig(path, game)
    while rig.table.asked is not None:
        before = rig.host.match
        restart(rig, store, path)
        assert same(rig.host.match, before)
        rig.play(1)
    rig.host.close()
    ada = rig.guests[0]
    assert ada.check_dice().verified is True
    recorded, played_again = store.replay(path), Replay.of_ending(ada.game, ada.lobby, ada.ending)
    for seat in (0, None):
        frames = [[replay.frame(index, seat) for index in range(len(replay))] for replay in (recorded, played_again)]
        assert frames[0] == frames[1]


def test_a_step_is_in_the_file_before_anyone_hears_of_it_and_a_copy_resumes(store, path, tmp_path):
    rig = saved_rig(path)
    copy, down = tmp_path / "copy.lanternwood", rig.guests[0].down
    down.send = lambda data: shutil.copy(path, copy)
    rig.host.play(rig.table.choices[0])
    assert same(store.resume(copy).match, rig.host.match)


def test_f21_a_continued_game_can_remind_each_seat_in_private(store, path):
    rig = saved_rig(path, "forest")
    ada, ben = rig.guests
    rig.play(until=lambda: {0, 1} <= {s for seats in ada.view().looked for s in seats} and ada.view().lifted is None)
    restart(rig, store, path)
    rig.host.remind()
    rig.settle()
    asked, other = (ada, ben) if rig.table.asked == 0 else (ben, ada)
    assert other.view().phase is Phase.REMINDER
    assert (any(asked.view().shown), any(other.view().shown)) == (True, False)
    rig.play()
    assert ada.check_dice().verified is True


def test_the_shelf_lists_and_deletes_and_keeps_an_unfinished_games_secrets(store):
    rig = Rig(host=store.new_host(seating.new_lobby(GAMES["acorns"], "Sofa", 2)))
    rig.begin()
    rig.play(3)
    rig.host.close()
    (save,) = store.saves()
    assert ([place.name for place in save.lobby.places], save.steps, save.winners) == (
        ["Player 0", "Player 1"],
        3,
        None,
    )
    with pytest.raises(Problem, match="not over"):
        store.replay(save.path)
    store.delete(save.path)
    assert list(save.path.parent.iterdir()) == []


def test_what_was_seen_of_a_game_is_deleted_with_its_save(store, path, home):
    rig = Rig(new_save=partial(SaveFile.create, path))
    rig.connect(rig.client(DiskCredentials()))
    rig.begin()
    rig.host.close()
    assert list(home.rglob("*.seen"))
    store.delete(path)
    assert not list(home.rglob("*.seen"))


def test_no_lobby_opens_where_no_game_can_be_saved(path):
    path.write_text("in the folder's way")
    with pytest.raises(Problem, match="cannot be saved in"):
        DiskStore(GAMES, path / "saves").new_host(seating.new_lobby(GAMES["acorns"], "Sofa", 2))


def pragma(path, statement):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(statement)


def flip_a_byte(path):
    data = bytearray(path.read_bytes())
    data[data.index(b"Kitchen")] ^= 1
    path.write_bytes(data)


SPOILERS = {
    "cut in half": (lambda path: path.write_bytes(path.read_bytes()[:9000]), "cut off"),
    "last byte gone": (lambda path: path.write_bytes(path.read_bytes()[:-1]), "cut off"),
    "only a header": (lambda path: path.write_bytes(path.read_bytes()[:40]), "cut off"),
    "empty": (lambda path: path.write_bytes(b""), "cut off"),
    "one byte changed": (flip_a_byte, "damaged"),
    "a trigger": (lambda path: pragma(path, "CREATE TRIGGER t AFTER INSERT ON steps BEGIN SELECT 1; END"), "damaged"),
    "a letter": (lambda path: path.write_text("Dear Gran,\n" * 50), "not a Lanternwood save"),
    "another database": (lambda path: pragma(path, "PRAGMA application_id = 7"), "not a Lanternwood save"),
    "newer": (lambda path: pragma(path, "PRAGMA user_version = 2"), "newer Lanternwood"),
}


@pytest.mark.parametrize("kind", SPOILERS)
def test_a_bad_save_gets_a_message_that_names_the_cause_and_is_left_untouched(kind, store, path):
    saved_rig(path).host.close()
    spoil, cause = SPOILERS[kind]
    spoil(path)
    before = path.read_bytes()
    for read in (store.describe, store.resume, store.replay):
        with pytest.raises(Problem) as caught:
            read(path)
        assert cause in str(caught.value)
    assert [type(save) for save in store.saves()] == [UnreadableSave]
    assert path.read_bytes() == before


def test_a_save_past_the_size_limit_is_refused(store, path, monkeypatch):
    saved_rig(path).host.close()
    monkeypatch.setattr(save_file, "MOST_BYTES", 1000)
    with pytest.raises(Problem, match="larger"):
        store.resume(path)


@pytest.fixture(scope="module")
def whole_save(tmp_path_factory):
    path = tmp_path_factory.mktemp("whole") / "whole.lanternwood"
    rig = saved_rig(path)
    rig.play()
    rig.host.close()
    return path.read_bytes()


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_any_damage_gives_the_right_game_or_a_problem(whole_save, store, path, data):
    path.write_bytes(whole_save)
    expected, damaged = store.describe(path).winners, bytearray(whole_save)
    used = [index for index, byte in enumerate(whole_save) if byte or index % 4096 < 120]
    for index in data.draw(st.lists(st.sampled_from(used), min_size=1, max_size=3)):
        damaged[index] = data.draw(st.integers(0, 255))
    path.write_bytes(damaged)
    try:
        assert store.replay(path).winners == expected
    except Problem as problem:
        assert path.name in str(problem)


def test_a_save_that_another_process_is_playing_is_refused(store, path):
    rig = saved_rig(path)
    command = [sys.executable, "-m", "lanternwood.app", "host", "--resume", str(path), "--bind", "127.0.0.1"]
    for attempt in (store.resume, store.delete):
        with pytest.raises(Problem, match="being played"):
            attempt(path)
    other = subprocess.run(command, capture_output=True, check=False)
    assert (other.returncode, b"being played" in other.stderr) == (1, True)
    rig.play()
    assert rig.guests[0].ending


def test_a_new_save_never_overwrites_a_file(path):
    path.write_text("precious")
    with pytest.raises(Problem, match="already exists"):
        saved_rig(path)
    assert path.read_text() == "precious"


def test_a_full_disk_stops_the_action_with_a_message_and_loses_nothing(store, path):
    rig = saved_rig(path, "forest")
    troubles, db = [], rig.host._save._db
    rig.host.save_failed.connect(troubles.append)
    db.execute("PRAGMA max_page_count = 1")
    rig.play(until=lambda: troubles)
    assert "full" in str(rig.guests[rig.table.asked].refusals[0])
    assert all(agrees(guest, rig.table) for guest in rig.guests)
    confirmed = rig.host.match
    restart(rig, store, path)
    assert same(rig.host.match, confirmed)
    rig.play()
    assert rig.guests[0].check_dice().verified is True
