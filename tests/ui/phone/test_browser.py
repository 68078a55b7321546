"""A real browser with a phone's screen and touch, against a real host on another machine of a little LAN."""

import shutil
import sys

import pytest

from tests.app.commands import little_lan, need

BROWSER = [sys.executable, "-m", "tests.ui.phone.in_a_browser"]
SHORT = {"forest": "treasures_to_win=1", "kingdom": "length=short"}


@pytest.fixture
def lan(tmp_path):
    need("Chromium", shutil.which("chromium"))
    with little_lan(tmp_path) as lan:
        yield lan


@pytest.mark.timeout(600)
@pytest.mark.parametrize("game", SHORT)
def test_a_phone_plays_a_whole_game(lan, game):
    host = lan.machine().start("host", game, "--seats", "open,easy", "--option", SHORT[game], "--pace", 0, "--phones")
    phone = lan.machine().start("whole_game", host.wait_for("listening")["link"], program=BROWSER)
    played = phone.wait_for("played", patience=600)
    assert played["faults"] == []
    assert played["answers"] > 3 and "win" in played["end"]
    assert host.wait_for("finished")["winners"]
    assert host.finish() == (0, "")


def test_a_phone_is_back_after_a_reload_a_second_tab_a_dead_socket_and_a_killed_host(lan, tmp_path):
    attic, sofa, save = lan.machine(), lan.machine(), tmp_path / "game.lanternwood"
    host = attic.start("host", "forest", "--seats", "open,easy", "--pace", 0, "--phones", "--save", save)
    link = host.wait_for("listening")["link"]
    phone = sofa.start("comebacks", link, program=BROWSER)
    phone.wait_for("ready for silence")
    sofa.lose(100)
    phone.wait_for("noticed")
    sofa.lose(0)
    phone.wait_for("ready for kill")
    host.kill()
    phone.wait_for("noticed")
    assert attic.start("host", "--resume", save, "--pace", 0).wait_for("listening")["link"] == link
    assert phone.wait_for("played")["faults"] == []
