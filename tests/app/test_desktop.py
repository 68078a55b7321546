"""The real start and shutdown, each in a process of its own."""

import json
import subprocess
import sys
from textwrap import dedent

PRELUDE = """
import asyncio, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QDialog, QLabel
from lanternwood.app import cli, desktop

async def show_first_home(window, show=desktop.show_first_home):
    await show(window)
    window.first_modules = list(sys.modules)
    asyncio.get_running_loop().call_later(0.01, then, window)

desktop.show_first_home = show_first_home
"""


def run_app(then):
    script = f"{PRELUDE}\n{dedent(then)}\nsys.exit(cli.main([]))"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120, check=False)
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
