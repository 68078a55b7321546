"""The real start and shutdown, each in a process of its own."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

from tests.app.commands import need

PRELUDE = """
import asyncio, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QDialog, QLabel
from lanternwood.app import cli
from lanternwood.app.desktop import application

async def show_first_home(window, show=application.show_first_home):
    await show(window)
    window.first_modules = list(sys.modules)
    asyncio.get_running_loop().call_later(0.01, then, window)

application.show_first_home = show_first_home
"""


def run_app(then, *, under=(), **variables):
    script = f"{PRELUDE}\n{dedent(then)}\nsys.exit(cli.main([]))"
    done = subprocess.run(
        [*under, sys.executable, "-c", script],
        env=os.environ | variables,
        capture_output=True,
        errors="replace",
        timeout=120,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    assert "Traceback" not in done.stderr
    return done.stdout


def test_home_loads_no_network_or_sound_library_and_settings_outlive_the_window(home):
    loaded = run_app("""
        def then(window):
            from lanternwood.ui.model.settings import settings
            settings.change(animation="fast")
            print(*window.first_modules)
            window.close()
    """).split()
    heavy = ("lanternwood.core.kingdom", "lanternwood.net.host", "cryptography", "zeroconf", "PySide6.QtMultimedia")
    assert "lanternwood.ui.screens.home" in loaded
    assert [module for module in loaded if module.startswith(heavy)] == []
    assert json.loads((home / "settings" / "settings.json").read_bytes())["animation"] == "fast"


def test_the_window_that_closes_last_undoes_nothing_and_one_that_is_returned_to_catches_up(home):
    (home / "settings").mkdir(parents=True)
    (file := home / "settings" / "settings.json").write_text('{"later": 1}')
    other = f"""{PRELUDE}
def then(window):
    import json
    application.settings.change(**json.loads(sys.argv[1]))
    window.close()
sys.exit(cli.main([]))"""
    shown = run_app(f"""
        import json, subprocess
        from PySide6.QtCore import Qt
        def change_elsewhere(**values):
            subprocess.run([sys.executable, "-c", {other!r}, json.dumps(values)], check=True)
        def then(window):
            change_elsewhere(animation="fast")
            QApplication.instance().applicationStateChanged.emit(Qt.ApplicationState.ApplicationActive)
            print(application.settings.animation)
            change_elsewhere(volume=5)
            window.close()
    """)
    assert json.loads(file.read_bytes()).items() >= {"animation": "fast", "volume": 5, "later": 1}.items()
    assert shown.split() == ["fast"]


@pytest.mark.skipif(os.name == "nt", reason="the user's profile is private there")
@pytest.mark.parametrize("left_by_an_older_release", [False, True])
def test_all_that_is_stored_is_private(home, left_by_an_older_release):
    fixtures = Path(__file__).parent / "fixtures"
    if left_by_an_older_release:
        shutil.copytree(fixtures / "table-1.1" / "Mia", home / "tickets")
        for folder in "saves", "settings", "record", "logs":
            (home / folder).mkdir()
        shutil.copy(fixtures / "record-format-1.sqlite", home / "record" / "record.sqlite")
        for name in "settings/settings-unreadable.json", "record/record-damaged-1.sqlite", "logs/lanternwood.log":
            (home / name).touch()
        for path in home.rglob("*"):
            path.chmod(0o755 if path.is_dir() else 0o644)
    run_app("""
        import os
        os.umask(0)
        def then(window):
            from lanternwood.app.desktop.environment import real_environment
            from lanternwood.net.client.credentials import Ticket
            from lanternwood.net.client.replica import Replica
            from tests.ui.screens.windows import saved
            env = real_environment()
            saved(env.store, "forest")
            env.credentials.keep_ticket("table", "Mia", Ticket(b"token", b"seed"))
            env.credentials.keep_seen(b"share", [])
            env.replicas.keep(b"token", Replica())
            window.counting = asyncio.ensure_future(env.record.catch_up())
            window.counting.add_done_callback(lambda _: window.close())
    """)
    stored = list(home.rglob("*"))
    assert {path.suffix for path in stored} >= {
        ".lanternwood",
        ".sqlite",
        ".json",
        ".log",
        ".ticket",
        ".seen",
        ".replica",
    }
    assert [str(path.relative_to(home)) for path in stored if path.stat().st_mode & 0o077] == []


def test_an_unexpected_error_is_logged_and_told_once_and_ctrl_c_ends_cleanly(home):
    shown = run_app("""
        import signal
        def fail():
            raise KeyError("a secret hand")
        def look(window):
            print([label.text() for box in window.findChildren(QDialog) for label in box.findChildren(QLabel)])
            signal.raise_signal(signal.SIGINT)
        def then(window):
            for step in (fail, fail, lambda: look(window)):
                QTimer.singleShot(0, step)
    """)
    log = (home / "logs" / "lanternwood.log").read_text(encoding="utf-8")
    assert shown.count("Something went wrong") == 1
    assert log.count("Unexpected KeyError") == 2
    assert "KeyError" not in shown


def test_the_systems_open_and_quit_events_are_followed(tmp_path):
    shown = run_app(f"""
        from PySide6.QtGui import QFileOpenEvent
        def then(window):
            QApplication.sendEvent(QApplication.instance(), QFileOpenEvent({str(tmp_path / "gone.lanternwood")!r}))
            box = window.findChild(QDialog)
            print(ascii([label.text() for label in box.findChildren(QLabel)]))
            box.close()
            QApplication.quit()
    """)
    assert "gone.lanternwood" in shown


def test_garbage_is_collected_but_never_on_a_bots_thread():
    collected_on = run_app("""
        import threading
        class Knot:
            def __del__(self):
                print(threading.current_thread().name, flush=True)
                asyncio.get_running_loop().call_soon(QApplication.quit)
        def think():
            knot = Knot()
            knot.itself = knot
            del knot
            think.thoughts = [[] for _ in range(100_000)]
        def then(window):
            threading.Thread(target=think, name="Bot").start()
    """)
    assert collected_on.split() == ["MainThread"]


@pytest.fixture
def on_screens(tmp_path, monkeypatch):
    """Starts the app on screens of these sizes, side by side. Returns the window's place and state before `deed`."""
    monkeypatch.chdir(tmp_path)  # a drive's colon would end the platform's argument

    def start(*sizes, deed="pass"):
        screens = [
            {"name": str(index), "x": sum(each[0] for each in sizes[:index]), "y": 0, "width": width, "height": height}
            for index, (width, height) in enumerate(sizes)
        ]
        Path("screens.json").write_text(json.dumps({"windowFrameMargins": False, "screens": screens}))
        then = f"""
            def then(window):
                state = "full" if window.isFullScreen() else "maximised" if window.isMaximized() else "normal"
                print(*window.geometry().getRect(), state)
                {deed}
                asyncio.get_running_loop().call_later(0.1, window.close)
        """
        *place, state = run_app(then, QT_QPA_PLATFORM="offscreen:configfile=screens.json").split()
        return (*map(int, place), state)

    return start


def test_the_window_comes_back_where_it_was_or_else_on_a_screen_that_exists(on_screens):
    both = (1920, 1080), (1920, 1080)
    assert on_screens(*both, deed="window.setGeometry(2400, 200, 1000, 600)")[2:] == (1280, 720, "normal")
    assert on_screens(*both) == (2400, 200, 1000, 600, "normal")
    x, y, *rest = on_screens((1920, 1080))
    assert (0 <= x <= 920, 0 <= y <= 480, rest) == (True, True, [1000, 600, "normal"])
    assert on_screens((1024, 600)) == (0, 0, 1024, 600, "maximised")


def test_the_window_comes_back_maximised_or_full_and_still_knows_its_own_size(on_screens):
    on_screens((1920, 1080), deed="window.setGeometry(300, 200, 1000, 600); window.showMaximized()")
    assert on_screens((1920, 1080), deed="window.showFullScreen()")[-1] == "maximised"
    assert on_screens((1920, 1080), deed="window.showNormal()")[-1] == "full"
    assert on_screens((1920, 1080)) == (300, 200, 1000, 600, "normal")


def test_a_screen_too_low_for_the_smallest_window_holds_all_of_it(on_screens):
    assert on_screens((910, 464)) == (0, 0, 910, 464, "maximised")


@pytest.mark.parametrize(("stored", "size"), [("settings-1.1.json", (1000, 600)), (None, (1280, 720))])
def test_a_stored_place_is_taken_and_a_damaged_one_passed_over(on_screens, home, stored, size):
    (home / "settings").mkdir(parents=True)
    kept = json.loads((Path(__file__).parent / "fixtures" / stored).read_bytes())["window"] if stored else "01d9ü"
    (home / "settings" / "settings.json").write_text(json.dumps({"window": kept}))
    assert on_screens((1920, 1080))[2:] == (*size, "normal")


def test_it_starts_in_turkish_where_the_capital_of_i_is_another_letter(tmp_path):
    need("localedef and Debian's locales", shutil.which("localedef") and Path("/usr/share/i18n/locales/tr_TR").exists())
    subprocess.run(["localedef", "-i", "tr_TR", "-f", "UTF-8", tmp_path / "tr_TR.UTF-8"], check=True)
    then = """
        import locale
        from concurrent.futures import ThreadPoolExecutor
        def then(window):
            interval = lambda: QTimer(interval=7).interval()
            print(locale.setlocale(locale.LC_TIME), interval(), ThreadPoolExecutor().submit(interval).result())
            window.close()
    """
    assert run_app(then, LOCPATH=str(tmp_path), LC_ALL="tr_TR.UTF-8").split() == ["tr_TR.UTF-8", "7", "7"]


def test_the_chosen_text_size_wins_over_gnomes_own_fonts(home):
    need("xvfb-run", shutil.which("xvfb-run"))
    (home / "settings").mkdir(parents=True)
    (home / "settings" / "settings.json").write_text('{"text_size": "largest"}')
    then = """
        from PySide6.QtWidgets import QCheckBox, QMenu
        def then(window):
            print(*(kind(window).font().pixelSize() for kind in (QLabel, QCheckBox, QMenu)))
            window.close()
    """
    gnome = {"QT_QPA_PLATFORM": "xcb", "XDG_CURRENT_DESKTOP": "GNOME", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
    assert run_app(then, under=("xvfb-run", "-a"), **gnome).split() == ["21", "21", "21"]
