"""Home, Continue and the record with 2,000 saved games: python -m tests.benchmarks.record

Each figure runs from the request until the screen is painted. The target is 200 ms.
"""

import argparse
import asyncio
import gc
import os
import secrets
import shutil
import sqlite3
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from lanternwood.app.desktop.event_loop import EventLoop
from lanternwood.app.storage.save_file import SaveFile, _with_checksum
from lanternwood.core.games import GAMES
from lanternwood.ui.screens.saves.offer import OfferCard
from lanternwood.ui.window import apply_settings
from tests.net.fakes import FakeDiscovery
from tests.ui.driving import eventually
from tests.ui.screens.windows import button, environment_in, open_window, saved

NAMES = ("Mia", "Ben", "Mama", "Papa")
ROUNDS = 5


def fill(folder, count):
    """Copies of real games, each under a secret of its own and one to a day. A tenth are unfinished."""
    store = environment_in(folder / "originals", FakeDiscovery()).store
    originals = [saved(store, game, None, NAMES) for game in [*GAMES] * 4] + [saved(store, "forest", None, NAMES)]
    originals.insert(0, saved(store, "kingdom", 40, NAMES))
    for number in range(count):
        path = Path(shutil.copy(originals[number % len(originals)], folder / f"{number}.lanternwood"))
        ended = time.time() - number * 86400
        with closing(SaveFile.open(path)) as save:
            deal = replace(save.deal(), secret=secrets.token_bytes(32))
        with closing(sqlite3.connect(path)) as database, database:
            database.execute("PRAGMA synchronous = OFF")
            database.execute("UPDATE parts SET data = ? WHERE name = 'deal'", (_with_checksum(deal),))
            database.execute("UPDATE parts SET data = ? WHERE name = 'ended'", (_with_checksum(ended),))
        os.utime(path, (ended, ended))


async def timed(window, show, ready=lambda: True):
    began = time.perf_counter()
    show()
    await eventually(ready)
    await asyncio.sleep(0)
    window.repaint()
    return time.perf_counter() - began


async def visit(folder):
    """In a new window, which has read nothing yet."""
    window = open_window(environment_in(folder, FakeDiscovery()))
    go = window.navigator
    times = {"the record": await timed(window, lambda: go.show_record(None))}
    if mia := button(window, "Mia"):
        times["one person's album"] = await timed(window, mia.click)
    times["Continue"] = await timed(window, lambda: go.show_saves(None))
    times["Show older games"] = await timed(window, button(window, "Show older games").click)
    times["Home, with its offer"] = await timed(window, go.show_home, lambda: window.findChild(OfferCard))
    await window.leave()
    window.deleteLater()
    gc.collect()
    return times


async def report(title, folder):
    visits = [await visit(folder) for _ in range(ROUNDS)]
    print(title)
    for screen in visits[0]:
        times = [1000 * each[screen] for each in visits]
        print(f"  {screen}: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms", flush=True)


async def measure(count):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        fill(folder, count)
        await report("Before the saves are counted", folder)
        record, began = environment_in(folder, FakeDiscovery()).record, time.perf_counter()
        await record.catch_up()
        megabytes = (folder / "record" / "record.sqlite").stat().st_size / 1e6
        print(f"Counting {len(record.results)} games, once: {time.perf_counter() - began:.0f} s, {megabytes:.0f} MB")
        await report("Afterwards", folder)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--saves", type=int, default=2000)
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    gc.disable()  # as in the app
    sys.setswitchinterval(0.001)
    app = QApplication([])
    app.setQuitOnLastWindowClosed(False)
    apply_settings()
    with asyncio.Runner(loop_factory=lambda: EventLoop(app)) as runner:
        runner.run(measure(parser.parse_args().saves))
