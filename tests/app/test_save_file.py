"""What can befall a save while it is played."""

import errno
import os
import shutil
import sqlite3
import tempfile
from contextlib import closing

import pytest

from lanternwood.app.storage.save_file import SaveFile, check_free
from lanternwood.app.storage.save_paths import check_folder
from lanternwood.app.storage.store import DiskStore
from lanternwood.core.problems import Problem
from tests.app.test_store import restart, same, saved_rig
from tests.net.rig import GAMES

posix = pytest.mark.skipif(os.name == "nt", reason="Windows lets nobody delete or write a locked file")
STORE = DiskStore(GAMES)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "saves" / "game.lanternwood"


def is_whole(path, match):
    STORE.steps(path)
    with closing(STORE.resume(path)) as host:
        return same(host.match, match)


LOSSES = {
    "deleted": lambda path, older: path.unlink(),
    "moved": lambda path, older: path.rename(path.with_name("bin")),
    "folder removed": lambda path, older: shutil.rmtree(path.parent),
    "emptied": lambda path, older: path.write_bytes(b""),
    "replaced by an older copy": lambda path, older: older.replace(path),
    "overwritten by an older copy": lambda path, older: shutil.copy2(older, path),
    "only touched": lambda path, older: os.utime(path, (0, 0)),
}


@posix
@pytest.mark.parametrize("then", ["step", "room", "close"])
@pytest.mark.parametrize("loss", LOSSES)
def test_a_save_that_is_lost_during_play_is_written_again(loss, then, path, tmp_path):
    rig = saved_rig(path, "forest")
    rig.play(3)
    older = shutil.copy(path, tmp_path / "older")
    os.utime(older, (0, 0))
    rig.play(3)
    restart(rig, STORE, path)
    rig.play(3)
    LOSSES[loss](path, older)
    {"step": lambda: rig.play(1), "room": rig.guest, "close": rig.host.close}[then]()
    assert is_whole(shutil.copy(path, tmp_path / "as a crash would leave it"), rig.host.match)
    assert list(path.parent.glob("*.lanternwood")) == [path]
    rig.host.close()


@posix
@pytest.mark.parametrize("loss", ["deleted", "folder removed", "only touched"])
def test_also_before_the_first_move_after_resuming_and_it_stays_locked_and_private(loss, path):
    rig = saved_rig(path, "forest")
    rig.play(5)
    restart(rig, STORE, path)
    LOSSES[loss](path, None)
    rig.play(1)
    with pytest.raises(Problem, match="being played"):
        STORE.resume(path)
    rig.play()
    rig.host.close()
    assert (rig.guests[0].check_dice().verified, path.stat().st_mode & 0o777) == (True, 0o600)
    assert STORE.replay(path).winners == rig.host.match.winners


def another_game(tmp_path):
    other = tmp_path / "other"
    saved_rig(other, "kingdom").host.close()
    os.utime(other, (0, 0))
    return other


@posix
@pytest.mark.parametrize("put", [shutil.copy2, os.replace])
@pytest.mark.parametrize("letter", [True, False])
def test_another_file_in_its_place_is_left_alone_and_the_game_goes_beside_it(put, letter, path, tmp_path):
    rig, other = saved_rig(path, "forest"), another_game(tmp_path)
    if letter:
        other.write_text("Dear Gran,\n" * 50)
    content = other.read_bytes()
    rig.play(5)
    put(other, path)
    rig.play(2)
    rig.host.close()
    assert path.read_bytes() == content
    assert is_whole(path.with_name("game (2).lanternwood"), rig.host.match)


@posix
def test_play_stops_with_a_message_if_the_steps_were_overwritten_before_they_were_read(path, tmp_path):
    rig, other = saved_rig(path, "forest"), another_game(tmp_path)
    rig.play(5)
    restart(rig, STORE, path)
    shutil.copy2(other, path)
    for _ in range(2):
        with pytest.raises(Problem, match="overwritten"):
            rig.host.play(rig.table.choices[0])
    rig.host.close()
    assert path.read_bytes() == other.read_bytes()


@posix
def test_play_stops_with_a_message_for_as_long_as_it_cannot_be_written_again(path):
    rig = saved_rig(path, "forest")
    rig.play(5)
    shutil.rmtree(path.parent)
    path.parent.write_text("in the folder's way")
    rig.play(2)
    assert (rig.table.step, rig.guests[rig.table.asked].refusals[0].code) == (5, "cannot_save")
    path.parent.unlink()
    rig.play(1)
    rig.host.close()
    assert (rig.table.step, is_whole(path, rig.host.match)) == (6, True)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE steps SET data = substr(data, 2) WHERE number = 2",
        "DELETE FROM steps WHERE number = 2",
        "UPDATE steps SET number = 1026 WHERE number = 2",
        "UPDATE steps SET data = (SELECT data FROM steps WHERE number = 1) WHERE number = 2",
    ],
)
def test_a_damaged_step_stops_no_move_but_never_passes_for_a_whole_record(damage, path):
    rig = saved_rig(path, "forest")
    rig.play(5)
    rig.host.close()
    with closing(sqlite3.connect(path)) as db:
        db.executescript(damage)
    restart(rig, STORE, path)
    rig.play(2)
    assert rig.table.step == 7
    with pytest.raises(Problem, match="damaged"):
        rig.host._save.moves()
    rig.host.close()


def test_every_commit_waits_for_the_drive(path):
    """No test can cut the power, so this asks SQLite what it would do."""

    def durability():
        names = ("synchronous", "fullfsync", "journal_mode")
        return [rig.host._save._db.execute(f"PRAGMA {name}").fetchone()[0] for name in names]

    rig = saved_rig(path)
    assert durability() == [2, 1, "delete"]
    restart(rig, STORE, path)
    assert durability() == [2, 1, "delete"]
    rig.host.close()


@pytest.mark.parametrize("number", [errno.EROFS, errno.ENOSPC])
def test_a_folder_that_takes_no_save_is_named_before_any_seat_is_filled(number, path, monkeypatch):
    def refuse(**_):
        raise OSError(number, os.strerror(number))

    saved_rig(path).host.close()
    check_folder(path.parent)
    assert list(path.parent.iterdir()) == [path]
    monkeypatch.setattr(tempfile, "TemporaryFile", refuse)
    with closing(SaveFile.open(path)) as save:
        for attempt in (lambda: check_folder(path.parent), lambda: check_free(path.with_name("new")), save.lock):
            with pytest.raises(Problem) as caught:
                attempt()
            assert str(caught.value) == f"Games cannot be saved in {path.parent}: {os.strerror(number)}"
