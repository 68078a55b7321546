"""What only Windows does to the app, played back on any system."""

import asyncio
import os
import sys
from pathlib import Path

import pytest

from lanternwood.app import cli
from lanternwood.app.commands.common import run_supervised
from lanternwood.app.desktop import message_box
from lanternwood.app.log import log_file
from lanternwood.app.storage import private_files
from lanternwood.app.storage.credentials import DiskCredentials
from lanternwood.app.storage.replicas import DiskReplicas
from lanternwood.app.storage.settings import SettingsFile
from lanternwood.app.storage.store import DiskStore
from lanternwood.core.games import GAMES
from lanternwood.core.problems import Problem
from lanternwood.net.client.credentials import Ticket
from lanternwood.net.client.replica import Replica
from lanternwood.net.protocol.sealing import SEALED_MOVE_BYTES, SealedCopy
from lanternwood.ui.model.settings import Settings
from tests.ui.screens.windows import saved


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


@pytest.fixture
def refuse(monkeypatch):
    """Has a function fail so many times, as it does while a virus scanner has the file open."""
    monkeypatch.setattr(private_files, "TRIES", 4)
    monkeypatch.setattr(private_files, "PAUSE_SECONDS", 0)

    def patch(owner, name, times):
        refusals, real = [PermissionError(13, "Sharing violation")] * times, getattr(owner, name)

        def refusing(*args, **named):
            if refusals:
                raise refusals.pop()
            return real(*args, **named)

        monkeypatch.setattr(owner, name, refusing)

    return patch


def test_deleting_a_save_outlasts_a_short_reader_and_gives_up_on_a_long_one(tmp_path, refuse):
    (save := tmp_path / "game.lanternwood").touch()
    refuse(Path, "unlink", 7)
    with pytest.raises(Problem, match="Sharing violation"):
        DiskStore(GAMES).delete(save)
    DiskStore(GAMES).delete(save)
    assert not save.exists()


def test_a_sealed_copy_is_written_added_to_and_deleted_despite_a_short_reader(tmp_path, refuse):
    replicas, move = DiskReplicas(tmp_path), bytes(SEALED_MOVE_BYTES)
    refuse(Path, "replace", 3)
    replicas.keep(b"token", Replica(copy=SealedCopy(b"base", b"")))
    refuse(os, "open", 3)
    replicas.add_move(b"token", move)
    assert replicas.load(b"token") == Replica(copy=SealedCopy(b"base", move))
    refuse(Path, "unlink", 3)
    replicas.delete(b"token")
    assert list(tmp_path.iterdir()) == []


def test_a_long_reader_costs_the_new_copy_but_not_the_old_one(tmp_path, refuse):
    replicas = DiskReplicas(tmp_path)
    replicas.keep(b"token", Replica(name="old"))
    refuse(Path, "replace", 4)
    with pytest.raises(Problem, match="cannot save its copy"):
        replicas.keep(b"token", Replica(name="new"))
    assert (replicas.load(b"token").name, len(list(tmp_path.iterdir()))) == ("old", 1)


def test_tickets_settings_and_exports_outlast_a_short_reader_too(tmp_path, refuse):
    credentials, store, settings = DiskCredentials(), DiskStore(GAMES), Settings()
    save, file = saved(store, "forest", 3), SettingsFile(tmp_path, settings)
    settings.name = "Mia"
    for write in (
        lambda: credentials.keep_ticket("table", "Mia", Ticket(b"token", b"seed")),
        lambda: store.export(save, tmp_path / "copy", with_keys=True),
        file.store,
    ):
        refuse(Path, "replace", 3)
        write()
    assert credentials.ticket("table", "Mia").token == b"token"
    assert (tmp_path / "copy").read_bytes() == save.read_bytes()
    assert "Mia" in file.path.read_text()
