"""From launch until Home is painted, beside an empty PySide6 window: python -m tests.benchmarks.start"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

REPORT = """
import os, time
from PySide6.QtCore import QTimer

def report():
    print(time.process_time(), flush=True)
    os._exit(0)

def report_after(paint):
    def painted(widget, event):
        paint(widget, event)
        QTimer.singleShot(0, report)
    return painted
"""
EMPTY = """
from PySide6.QtWidgets import QApplication, QWidget
class Empty(QWidget):
    paintEvent = report_after(QWidget.paintEvent)
app = QApplication([])
window = Empty()
window.resize(1280, 720)
window.show()
app.exec()
"""
HOME = """
from lanternwood.app import cli
from lanternwood.ui.screens.home import Home
Home.paintEvent = report_after(Home.paintEvent)
cli.main([])
"""


def launch(script, home):
    """Seconds on the clock, and of the processor."""
    began = time.perf_counter()
    environment = {"QT_QPA_PLATFORM": "offscreen", **os.environ, "LANTERNWOOD_HOME": home}
    environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": home}  # as after an installation
    output = subprocess.run([sys.executable, "-c", REPORT + script], env=environment, capture_output=True, check=True)
    return time.perf_counter() - began, float(output.stdout)


def measure(rounds=11):
    """The medians of `launch` for the empty window, and for Home. A first round only compiles."""
    with tempfile.TemporaryDirectory() as home:
        runs = [(launch(EMPTY, home), launch(HOME, home)) for _ in range(rounds + 1)][1:]
    return [[statistics.median(run[which][clock] for run in runs) for clock in (0, 1)] for which in (0, 1)]


if __name__ == "__main__":
    for clock, empty, home in zip(("clock", "processor"), *measure(), strict=True):
        print(f"{clock}: empty window {empty * 1000:.0f} ms, Home {home * 1000:.0f} ms, {home / empty:.2f} times")
