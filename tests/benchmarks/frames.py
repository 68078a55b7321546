"""How long the window keeps a player waiting, over whole games with zooming. Set QT_SCALE_FACTOR=2 for 200%.

It runs the app itself at 1920×1080 points with no GPU, saving to a temporary folder. Two people share the screen, so
that there are curtains and peeks, and two hard bots play with them. It needs Linux and cc.

Qt hands large fills to other threads, which the processor times leave out unless QT_NO_GUI_THREADPOOL is set.
"""

import argparse
import asyncio
import gc
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QApplication

from lanternwood.app.desktop import application
from lanternwood.core.games import GAMES
from lanternwood.net.host import seating
from lanternwood.net.host.host import Host
from lanternwood.ui.board.animator import Animator
from lanternwood.ui.board.render_queue import RenderQueue
from lanternwood.ui.board.view import BoardView
from lanternwood.ui.board.zoom import Zoom
from lanternwood.ui.kit.page import Backdrop
from lanternwood.ui.model.settings import ANIMATION_TIME, settings
from lanternwood.ui.screens.home import Home
from lanternwood.ui.screens.lobby.page import LobbyPage
from lanternwood.ui.screens.table.celebration.award_card import AwardCard
from lanternwood.ui.screens.table.celebration.effects import Confetti
from lanternwood.ui.screens.table.celebration.podium import Podium
from lanternwood.ui.screens.table.celebration.score_bars import ScoreBars
from lanternwood.ui.screens.table.charts import ScoreGraph
from lanternwood.ui.screens.table.controller import Controller
from lanternwood.ui.screens.table.curtain import Cloth
from lanternwood.ui.screens.table.game_screen import GameScreen
from lanternwood.ui.screens.table.peek import Peek
from lanternwood.ui.screens.table.prompter import Prompter
from tests.benchmarks.player import Player
from tests.benchmarks.stalls import Stalls, preloading, summary
from tests.ui.driving import Person, eventually, play_to_the_end
from tests.ui.screens.table.party import Party
from tests.ui.screens.windows import SHORT, screen, seat_people, skip_ahead

SIZE = QSize(1920, 1080)
WORK = (
    ("starting the game", Host, "start"),
    ("the host's step", Host, "play"),
    ("animation", Animator, "_next_frame"),
    ("news", Controller, "_hear"),
    ("prompt", Prompter, "_show"),
    ("zooming or panning", Zoom, "_place"),
    ("hover", BoardView, "_hover"),
    ("bubble", BoardView, "_explain_at"),
    ("painting the board", BoardView, "paintEvent"),
    ("painting a peek", Peek, "paintEvent"),
    ("painting the curtain", Cloth, "paintEvent"),
    ("painting the backdrop", Backdrop, "paintEvent"),
    ("painting the podium", Podium, "paintEvent"),
    ("painting the scores", ScoreBars, "paintEvent"),
    ("painting the graph", ScoreGraph, "paintEvent"),
    ("painting awards", AwardCard, "paintEvent"),
    ("painting confetti", Confetti, "paintEvent"),
    ("making the table", GameScreen, "__init__"),
    ("making the End", GameScreen, "_new_end"),
    ("styling a screen", GameScreen, "addWidget"),
    ("showing the End", GameScreen, "_turn_to"),
    ("rendering between frames", RenderQueue, "_work"),
)


async def until(holds):
    while not holds():  # noqa: ASYNC110 (any condition, with no signal to wait for)
        await asyncio.sleep(0.1)


async def lobby_for(window, game, short):
    (await screen(window, Home)).play.emit(game)
    host = (await screen(window, LobbyPage))._session.service.host
    options = SHORT[game] if short else next(iter(GAMES[game].presets.values()))
    host.arrange(seating.choose_game(host.room.lobby, GAMES[game], options))
    seat_people(host, ("Mia", "Ben", "Ada", "Tom"))
    for seat in (1, 3):
        host.arrange(seating.seat_bot(host.room.lobby, seat, "hard"))
    host.arrange(seating.set_first(host.room.lobby, 0))
    await asyncio.sleep(1)
    return host


async def resize_to_and_fro(window):
    for step in (*range(1, 11), *range(9, -1, -1)):
        window.resize(SIZE - QSize(24, 12) * step)
        await asyncio.sleep(0.03)
    await asyncio.sleep(3)


async def share_of_a_core():
    began = time.process_time()
    await asyncio.sleep(3)
    return (time.process_time() - began) / 3


async def play(shown, host, stalls, seconds):
    """Returns the stalls. After `seconds`, the rest of the game is played unseen, up to its End."""
    player, first, found = Player(shown, stalls.uncounted), stalls.count, []
    hands = [asyncio.create_task(each) for each in (player.play(), player.look_around())]
    over = asyncio.create_task(until(lambda: shown.table.client.ending))
    done, _ = await asyncio.wait([over, *hands], timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
    for task in hands:
        task.cancel()
    for task in done:
        task.result()
    if not done:
        found = stalls.between(first, stalls.count)
        with stalls.quick_disk():
            skip_ahead(host)
        await over
        shown.table.controller.playback.finish()
        await asyncio.sleep(0.3)
        first = stalls.count
    await until(lambda: shown.complete and not shown.end.celebration.timeline.playing)
    await asyncio.sleep(0.5)
    return found + stalls.between(first, stalls.count)


async def measure(window, stalls, game, args):
    host = await lobby_for(window, game, args.short)
    first, syncs = stalls.count, stalls.syncs.value
    window.centralWidget().start.click()
    shown = await screen(window, GameScreen)
    await asyncio.sleep(3)
    opening, first = stalls.between(first, stalls.count), stalls.count
    await resize_to_and_fro(window)
    resizing, rest = stalls.between(first, stalls.count), await share_of_a_core()
    playing = await play(shown, host, stalls, args.seconds)
    print(f"{game}: {host.match.table.step} actions, {stalls.syncs.value - syncs} syncs, {resident()} MB at the End")
    print(f"  at rest: {rest:.2%} of a core")
    for part, found, worst in (("the table appears", opening, 1), ("resizing", resizing, 1), ("the game", playing, 5)):
        print(f"  {part}\n    by the clock: {summary(found, 'wall')}\n    processor:    {summary(found, 'cpu')}")
        for stall in sorted(found, key=lambda stall: -getattr(stall, args.worst_by))[:worst]:
            print(f"      {stall}", flush=True)
    shown.go_home.emit()
    await asyncio.sleep(1)


def resident():
    """Megabytes, as Linux counts them."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") >> 20


async def memory_over_ten_games():
    settings.animation, megabytes = "none", []
    for number in range(10):
        party = Party()
        party.painting = True
        (shown,) = await party.begin(list(GAMES)[number % len(GAMES)], ["Mia"], bots=1, seed=number)
        await play_to_the_end(Person(shown))
        await leave(party)
        party = shown = None
        gc.collect()
        megabytes.append(resident())
    return megabytes


async def leave(party):
    party.screens.pop().deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    await party.close()
    await eventually(lambda: not party.client.connected)


async def report(window, args):
    settings.animation, settings.bot_pace = args.animation, "fast"
    stalls = Stalls(window, args.sync_ms)
    for work in WORK:
        stalls.name(*work)
    window.showNormal()
    window.resize(SIZE)
    await asyncio.sleep(1)
    for game in args.games:
        await measure(window, stalls, game, args)


async def beside_the_app(keep_open, args, app, window, join):
    settings.sound = False
    if args.memory:
        print("MB after each of ten games:", await memory_over_ten_games())
        return
    running = asyncio.create_task(keep_open(app, window, join))
    await asyncio.sleep(2)  # the rest of the app loads behind the first Home
    try:
        await report(window, args)
    finally:
        window.finished.emit()
        await running


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--short", action="store_true", help="play each game's short form, not Classic")
    parser.add_argument("--seconds", type=float, help="play for only so long, and then skip to the End")
    parser.add_argument("--animation", choices=ANIMATION_TIME, default="normal")
    parser.add_argument("--sync-ms", type=int, default=30, help="how much longer every sync to disk takes")
    parser.add_argument("--worst-by", choices=("wall", "cpu"), default="wall", help="which stalls are named")
    parser.add_argument("--memory", action="store_true", help="measure memory over ten games instead")
    args = parser.parse_args()
    if "stalls.so" not in os.environ.get("LD_PRELOAD", ""):
        with tempfile.TemporaryDirectory() as folder:
            environment = {"QT_QPA_PLATFORM": "offscreen", **preloading(folder), "LANTERNWOOD_HOME": folder}
            sys.exit(subprocess.call([sys.executable, *sys.orig_argv[1:]], env=environment))
    gc.disable()  # as the command line does
    application.keep_open = partial(beside_the_app, application.keep_open, args)
    application.run()


if __name__ == "__main__":
    main()
