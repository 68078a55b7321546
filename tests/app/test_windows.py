"""What only Windows does to the app, played back on any system."""

import asyncio
import sys
from pathlib import Path

import pytest

from lanternwood.app import cli
from lanternwood.app.commands.common import run_supervised
from lanternwood.app.desktop import message_box
from lanternwood.app.log import log_file
from lanternwood.app.storage import save_paths
from lanternwood.app.storage.store import DiskStore
from lanternwood.core.games import GAMES
from lanternwood.core.problems import Problem


def play_through(winerror):
    """Windows' loop calls `shutdown` on a closing socket from a plain callback."""
    error = OSError("shutdown")
    error.winerror = winerror
    reached = []

    def close_socket():
        raise error

    async def play():
        asyncio.get_running_loop().call_soon(close_socket)
        await asyncio.sleep(0.01)
        reached.append("the end")

    run_supervised(play(), service=True)
    return reached


@pytest.mark.parametrize("winerror", [59, 64, 10022, 10038, 10057])
def test_an_error_from_a_closing_socket_neither_ends_a_host_nor_fills_its_log(winerror, caplog):
    assert (play_through(winerror), caplog.records) == (["the end"], [])


def test_any_other_error_of_the_system_does():
    with pytest.raises(OSError, match="shutdown"):
        play_through(112)


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(message_box, "show", shown.append)
    monkeypatch.setattr(cli, "_window", lambda: __import__("a_missing_library"))
    return shown


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [([], 1, "ModuleNotFoundError"), (["gone.lanternwood"], 1, "no file"), (["one", "two"], 2, "no command")],
)
def test_without_a_console_a_failure_is_shown_in_a_box(words, status, cause, boxes, monkeypatch):
    with monkeypatch.context() as streams:
        streams.setattr(sys, "stdout", None)
        streams.setattr(sys, "stderr", None)
        assert cli.main(words) == status
    (text,) = boxes
    assert cause in text


def test_with_a_console_no_box_holds_up_a_script(boxes, capsys):
    assert cli.main([]) == 1
    assert (boxes, str(log_file()) in capsys.readouterr().err) == ([], True)


def test_deleting_a_save_outlasts_a_short_reader_and_gives_up_on_a_long_one(tmp_path, monkeypatch):
    (save := tmp_path / "game.lanternwood").touch()
    busy = PermissionError(13, "Sharing violation")
    busy.winerror = 32
    refusals = [busy] * (save_paths.DELETE_TRIES + 3)

    def unlink(path, missing_ok, unlink=Path.unlink):
        if refusals:
            raise refusals.pop()
        unlink(path, missing_ok)

    monkeypatch.setattr(Path, "unlink", unlink)
    monkeypatch.setattr(save_paths, "DELETE_PAUSE_SECONDS", 0)
    with pytest.raises(Problem, match="Sharing violation"):
        DiskStore(GAMES).delete(save)
    DiskStore(GAMES).delete(save)
    assert not save.exists()
