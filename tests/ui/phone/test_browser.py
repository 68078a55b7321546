"""A real browser with a phone's screen and touch, against a real host on another machine of a little LAN."""

import shutil
import signal
import subprocess
import sys
from itertools import product

import pytest

from lanternwood import resources
from lanternwood.app.commands.common import ENDING_SECONDS
from lanternwood.net.transport.sealed_socket import HOST_BLOCK_BYTES
from lanternwood.ui.model.translation import languages
from tests.app.commands import LANTERNWOOD, little_lan, need

BROWSER = [sys.executable, "-m", "tests.ui.phone.in_a_browser"]
SHORT = {"forest": ("treasures_to_win=1", "--option", "notebook=on"), "kingdom": ("length=short",)}
"""Without a notebook, a player who follows the hints can guess wrong for a very long time."""


@pytest.fixture
def lan(tmp_path):
    need("Chromium", shutil.which("chromium"))
    with little_lan(tmp_path) as lan:
        yield lan


def play(lan, scene, game, program=LANTERNWOOD):
    """What the browser reports, and the secrets among what was overheard."""
    save = lan.folder / "game.lanternwood"
    words = ["--seats", "open,open", "--option", *SHORT[game], "--pace", 0, "--phones", "--save", save]
    host = lan.machine().start("host", game, *words, program=program)
    link = host.wait_for("listening")["link"]
    played = lan.machine().start(scene, link, program=BROWSER).wait_for("played", patience=600)
    pictures = (file.stem for folder in ("cards", "treasures") for file in resources.FOLDER.glob(f"art/*/{folder}/*"))
    secrets = ["Benedikta", "onerror", link.partition("#")[2], '"token"', *(f"/{name}" for name in pictures)]
    return host, played, [secret for secret in secrets if secret in played["overheard"]]


@pytest.mark.timeout(600)
@pytest.mark.parametrize("game", SHORT)
def test_two_phones_play_a_whole_game_and_a_listener_learns_nothing(lan, game):
    host, played, leaks = play(lan, "whole_game", game)
    assert played["faults"] == []
    assert played["answers"] > 3 and "win" in played["end"]
    assert leaks == [] and f"GET /art/{game}.json" in played["overheard"]
    assert played["requests"][0] == played["requests"][1]
    salt, answer, offers, ping, request, block = 22, 49, 144, 16, 2048 + 16, HOST_BLOCK_BYTES + 16
    assert {request, block} <= set(played["lengths"]) <= {salt, answer, offers, ping, request, block}
    assert host.wait_for("finished")["winners"]
    assert host.finish() == (0, "")


@pytest.mark.timeout(600)
@pytest.mark.parametrize("game", ["story --chapter 1", "kingdom-together"])
def test_two_phones_point_and_play_with_two_bots_against_the_game(lan, game):
    words = ["--seats", "open,hard,open,hard", "--option", "difficulty=little", "--pace", 0, "--phones"]
    host = lan.machine().start("host", *game.split(), *words)
    scene = lan.machine().start("together", host.wait_for("listening")["link"], program=BROWSER)
    played = scene.wait_for("played", patience=600)
    assert played["faults"] == []
    assert played["read"] == ["Chapter 1: The Last Spark"] * 2 * game.startswith("story")
    assert ("You all win" in played["end"]) == bool(host.wait_for("finished")["winners"])


def test_the_installed_page_plays_a_whole_game_together_on_a_new_board(lan):
    """The trials of the packages run this one."""
    words = ["--board", "new", "--seats", "open,normal,normal,normal", "--option", "difficulty=little", "--pace", 0]
    host = lan.machine().start("host", "forest-together", *words, "--phones")
    played = lan.machine().start("one_phone", host.wait_for("listening")["link"], program=BROWSER).wait_for("played")
    assert played["faults"] == []
    assert ("You all win" in played["end"]) == bool(host.wait_for("finished")["winners"])


def test_without_the_sealing_the_listener_reads_names_tokens_and_cards(lan):
    _, _, leaks = play(lan, "joining", "kingdom", [sys.executable, "-m", "tests.ui.phone.unsealed"])
    assert {"Benedikta", '"token"'} < set(leaks) and any(leak.startswith("/") for leak in leaks)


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


def test_a_page_has_words_without_a_socket_and_gets_itself_out_of_one_that_hangs(lan):
    link = lan.machine().start("host", "forest", "--seats", "open,easy", "--phones").wait_for("listening")["link"]
    assert (
        lan.machine().start("hanging_socket", link, program=BROWSER).wait_for("played")["words"]
        == "Looking for the table…"
    )


def test_a_host_without_a_window_waits_for_a_phone_that_sleeps_through_the_end(lan):
    host = lan.machine().start("host", "forest", "--seats", "open,easy", "--pace", 0.02, "--phones")
    phone = lan.machine().start("sleeper", host.wait_for("listening")["link"], program=BROWSER)
    phone.wait_for("asleep")
    host.wait_for("finished")
    with pytest.raises(subprocess.TimeoutExpired):
        host.process.wait(ENDING_SECONDS + 3)
    phone.process.send_signal(signal.SIGUSR1)
    assert "wins" in phone.wait_for("played")["end"]
    assert host.finish() == (0, "")


def test_no_tap_does_what_it_did_not_mean_and_the_view_stays_the_players(lan):
    assert (
        lan.machine().start(program=[sys.executable, "-m", "tests.ui.phone.staged"]).wait_for("played")["broken"] == {}
    )


@pytest.mark.timeout(600)
@pytest.mark.parametrize(
    ("game", "seats", "codes"),
    [
        *((game, 6, ["de"]) for game in SHORT),
        *(
            pytest.param(*table, languages(), marks=pytest.mark.every_language)
            for table in [*product(SHORT, [2, 6]), (6, 6), (11, 6)]
        ),
    ],
)
def test_nothing_is_cut_off_or_out_of_sight_at_any_size(lan, game, seats, codes):
    """The games played together are laid out as chapters of the story, which add to them."""
    program = [sys.executable, "-m", "tests.ui.phone.gallery"]
    gallery = lan.machine().start(game, seats, "--languages", *codes, program=program)
    laid_out = gallery.wait_for("laid out", patience=600)
    assert laid_out["faults"] == [] and laid_out["kinds"] > (7 if game in SHORT else 5)
