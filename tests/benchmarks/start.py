"""Until Home is painted and until it works, beside an empty PySide6 window: python -m tests.benchmarks.start"""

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
paint, painted = Home.paintEvent, []
def count(home, event):
    if home not in painted:
        painted.append(home)
    (report_after(paint) if len(painted) == {nth} else paint)(home, event)
Home.paintEvent = count
cli.main([])
"""
"""The first Home is only a picture. The second has its navigator, and gets the clicks that have waited."""
SCRIPTS = (EMPTY, HOME.format(nth=1), HOME.format(nth=2))


def launch(script, home):
    """Seconds on the clock, and of the processor."""
    began = time.perf_counter()
    environment = {"QT_QPA_PLATFORM": "offscreen", **os.environ, "LANTERNWOOD_HOME": home}
    environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": home}  # as after an installation
    output = subprocess.run([sys.executable, "-c", REPORT + script], env=environment, capture_output=True, check=True)
    return time.perf_counter() - began, float(output.stdout)


def measure(rounds=11):
    """The medians of `launch` for each of the scripts. A first round only compiles."""
    with tempfile.TemporaryDirectory() as home:
        runs = [[launch(script, home) for script in SCRIPTS] for _ in range(rounds + 1)][1:]
    return [[statistics.median(run[which][clock] for run in runs) for clock in (0, 1)] for which in range(len(SCRIPTS))]


def summary(empty, painted, working):
    painted, working = (f"{each * 1000:.0f} ms ({each / empty:.2f} times)" for each in (painted, working))
    return f"empty window {empty * 1000:.0f} ms, Home painted {painted}, working {working}"


if __name__ == "__main__":
    for clock, *seconds in zip(("clock", "processor"), *measure(), strict=True):
        print(f"{clock}: {summary(*seconds)}")
