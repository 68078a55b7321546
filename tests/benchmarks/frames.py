"""What the table costs: a frame during animation and zoom, the window at rest, and memory over ten games.

python -m tests.benchmarks.frames [--memory]     (set QT_SCALE_FACTOR=2 for 200%)

A frame is the CPU time to move the items and paint what changed, in a window of 1920×1080 points with no GPU.
"""

import asyncio
import gc
import os
import sys
import time
from pathlib import Path

import qasync
from PySide6.QtCore import QEvent, QPointF
from PySide6.QtWidgets import QApplication

from lanternwood.core.games import GAMES
from lanternwood.ui.board.animator import FRAME_MS
from lanternwood.ui.kit import theme
from lanternwood.ui.model.settings import settings
from tests.ui.driving import Person, eventually, play_to_the_end
from tests.ui.screens.table.party import Party

ANSWERS = 20


def painted(change):
    """Milliseconds for a change and the paint that follows it."""
    began = time.thread_time()
    change()
    for _ in range(2):  # the scene gathers what is dirty, then the window paints it
        QApplication.sendPostedEvents()
    return (time.thread_time() - began) * 1000


def percentile(times, share):
    return round(sorted(times)[int(share * (len(times) - 1))], 1)


async def frames_of(game):
    party = Party()
    party.painting, settings.animation = True, "normal"
    (screen,) = await party.begin(game, ["Mia", "Ben", "Ada", "Tom"])
    screen.resize(1920, 1080)
    table, person, moving, prompts = screen.table, Person(screen), [], []
    animator, zoom = table.controller.animator, table.view.zoom
    animator._frames.timeout.disconnect()  # it is stepped by hand, one frame at a time
    await asyncio.sleep(0.2)
    while person.answers < ANSWERS:
        while animator.busy:
            cost = painted(lambda: animator._advance(FRAME_MS))
            (moving if animator.busy else prompts).append(cost)
        if person.asked:
            person.move()
        await party.settle()
        await asyncio.sleep(0.005)  # a formality is answered without a press
    animator.finish()
    await asyncio.sleep(0.2)
    zooming, sharp = [], []
    for factor in (1.03, 1 / 1.03) * 2:
        zooming += [painted(lambda: zoom.by(factor, QPointF(600, 300))) for _ in range(25)]  # noqa: B023
        sharp.append(painted(zoom.settle))
    began = time.process_time()
    await asyncio.sleep(3)
    rest = (time.process_time() - began) / 3
    await leave(party)
    return {
        "animation frames": len(moving),
        "animation median ms": percentile(moving, 0.5),
        "animation p99 ms": percentile(moving, 0.99),
        "next prompt median ms": percentile(prompts, 0.5),
        "zoom p99 ms": percentile(zooming, 0.99),
        "sharp redraw ms": percentile(sharp, 1),
        "at rest, % of a core": round(100 * rest, 2),
    }


def resident():
    """Megabytes, as Linux counts them."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") >> 20


async def memory_over_ten_games():
    settings.animation, megabytes = "none", []
    for number in range(10):
        party = Party()
        party.painting = True
        (screen,) = await party.begin(list(GAMES)[number % len(GAMES)], ["Mia"], bots=1, seed=number)
        await play_to_the_end(Person(screen))
        await leave(party)
        party = screen = None
        gc.collect()
        megabytes.append(resident())
    return megabytes


async def leave(party):
    party.screens.pop().deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    await party.close()
    await eventually(lambda: not party.client.connected)


async def report(memory):
    if memory:
        print("MB after each of ten games:", await memory_over_ten_games())
        return
    for game in GAMES:
        print(game, await frames_of(game), flush=True)


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication([])
    app.setQuitOnLastWindowClosed(False)
    theme.apply(app)
    settings.sound = False
    with asyncio.Runner(loop_factory=lambda: qasync.QEventLoop(app)) as runner:
        runner.run(report("--memory" in sys.argv))


if __name__ == "__main__":
    main()
