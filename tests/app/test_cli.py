import json
import socket
import subprocess
import sys

import pytest

from lanternwood.app.cli import main
from lanternwood.app.log import log_file
from tests.app.commands import LANTERNWOOD


def simulated(capsys, *words):
    assert main(["simulate", *words, "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert result.pop("seconds") > 0
    return result


@pytest.mark.parametrize("game", ["forest", "kingdom"])
def test_simulate_repeats_with_a_seed_on_any_number_of_cores(game, capsys):
    words = [game, "--bots", "normal,easy,normal", "--games", "6", "--seed"]
    result = simulated(capsys, *words, "7")
    assert result == simulated(capsys, *words, "7", "--jobs", "2")
    assert result["actions"] != simulated(capsys, *words, "8")["actions"]
    assert (result["games"], result["finished"], sum(result["wins"])) == (6, 6, pytest.approx(6))


def test_words_work_in_any_case_and_with_stray_spaces(capsys):
    rest = ["--games", "3", "--seed", "1"]
    clean = simulated(capsys, "forest", "--bots", "normal,easy", "--option", "sending_home=off", *rest)
    assert clean == simulated(capsys, " Forest", "--bots", "NORMAL, Easy,", "--option", "Sending-Home = OFF", *rest)


def test_simulate_shows_a_table(capsys):
    assert main(["simulate", "forest", "--bots", "normal,easy", "--games", "2"]) == 0
    out = capsys.readouterr().out
    assert all(words in out for words in ("Wins", "easy", "2 of 2 games ended"))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("simulate chess --bots easy,easy", "no game “chess”"),
        ("simulate forest --bots easy", "2 to 6 seats"),
        ("simulate forest --bots easy,clever", "no bot “clever”"),
        ("simulate forest --bots easy,easy --games 0", "whole number"),
        ("simulate forest --bots easy,easy --option magic", "NAME=VALUE"),
        ("simulate forest --bots easy,easy --option spells=on", "no option “spells”"),
        ("simulate forest --bots easy,easy,easy,easy --option treasures_to_win=5", "It can be: 1, 2, 3, 4"),
        ("simulate kingdom --bots easy,easy --option length=\x1b[2Jlong", "cannot be “[2Jlong”"),
        ("simulate forest", "--bots"),
        ("simulat forest", "no command"),
        ("host forest", "--seats"),
        ("host forest --seats open,open --port 70000", "whole number"),
        ("host forest --seats open,open --pace nan", "seconds"),
        ("host forest --seats open,open --code ...", "letter or digit"),
        ("host forest --seats open,open --bind nowhere", "not an IP address"),
        ("host forest --resume old.lanternwood", "from the save"),
        ("join 127.0.0.1 --bot easy --watch", "not both"),
        ("join 127.0.0.1 --watch --carry-on 5", "needs --bot"),
        ("join 127.0.0.1 --carry-on 5", "needs --bot"),
        ("join 127.0.0.1 --bot easy --carry-on soon", "not a number of seconds"),
        ("join 127.0.0.1:port --watch", "not an address"),
        ("join 127.0.0.1 --watch --name " + "x" * 33, "1 to 32"),
    ],
)
def test_wrong_usage_exits_with_2_and_one_line(words, cause, capsys):
    assert main(words.split()) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), cause in err) == ("", 1, True), err


def test_other_failures_exit_with_1_and_one_line(capsys, tmp_path):
    (letter := tmp_path / "letter.txt").write_text("Dear Gran,\n" * 50)
    with socket.create_server(("127.0.0.1", 0)) as taken, socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        service = ["host", "forest", "--seats", "open,open", "--bind", "127.0.0.1", "--port", taken.getsockname()[1]]
        for words, cause in [
            (["join", f"127.0.0.1:{unused.getsockname()[1]}", "--watch"], "No table answers"),
            (service, "already in use"),
            ([*service, "--save", letter], "already exists"),
            ([*service, "--save", letter / "game"], "cannot be saved"),
            (["replay", letter], "not a Lanternwood save"),
            (["replay", tmp_path / "gone"], "no file"),
            ([tmp_path / "gone"], "no file or command"),
        ]:
            assert main(list(map(str, words))) == 1
            out, err = capsys.readouterr()
            assert (out, err.count("\n"), cause in err) == ("", 1, True), err


def test_an_unexpected_error_is_one_line_and_its_place_but_not_its_message_is_logged():
    script = (
        "import sys; from lanternwood.app import cli; from lanternwood.app.commands import replay;"
        "replay.run = lambda args: {}['the ' + 'Fox card']; sys.exit(cli.main(['replay', 'any']))"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert (result.returncode, result.stderr.count("\n"), str(log_file()) in result.stderr) == (1, 1, True)
    logged = log_file().read_text(encoding="utf-8")
    assert ("KeyError" in logged, "the Fox card" in logged) == (True, False)


def test_the_commands_never_import_qt():
    script = (
        "import sys, importlib; from lanternwood.app import cli; import lanternwood.net.transport.mdns;"
        "[importlib.import_module('lanternwood.app.commands.' + name) for name in cli.COMMANDS];"
        "print([name for name in sys.modules if 'PySide' in name or 'qasync' in name])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_the_command_names_its_version():
    assert subprocess.check_output([*LANTERNWOOD, "--version"], text=True).startswith("Lanternwood 1.")
