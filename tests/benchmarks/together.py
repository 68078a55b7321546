"""A window and two phones at one table, and a slow phone's frames: python -m tests.benchmarks.together

It needs Linux, root and Chromium. Each screen logs the wheel and the result in every frame, by one clock.
"""

import asyncio
import json
import os
import statistics
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from lanternwood.app.desktop.event_loop import EventLoop
from lanternwood.net.host import seating
from lanternwood.ui.kit import theme
from lanternwood.ui.model.settings import settings
from lanternwood.ui.phone.surroundings import Surroundings
from lanternwood.ui.screens.table.game_screen import GameScreen
from tests.app.commands import little_lan
from tests.net.fakes import FakeDiscovery
from tests.ui.driving import eventually
from tests.ui.phone.browser import Phone, chromium
from tests.ui.phone.direct import settle, table_of
from tests.ui.phone.gallery import StagedPhone
from tests.ui.phone.in_a_browser import say, whoever_is_asked
from tests.ui.screens.test_phone_invitation import invitation_in
from tests.ui.screens.windows import environment_in, open_window, play_on, screen

ITSELF = [sys.executable, "-m", "tests.benchmarks.together"]
SECONDS, STEPS = 120, 40
LOG = """window.log = [];
(function look() {
  const arrow = document.querySelector("[data-sprite=spinner_arrow]");
  const turn = arrow && new DOMMatrix(getComputedStyle(arrow).transform);
  const result = document.querySelector("#small-print")?.textContent;
  if (turn) log.push([Date.now() / 1000, Math.atan2(turn.b, turn.a) * 180 / Math.PI, result]);
  requestAnimationFrame(look);
})()"""
PLAY = """async screens => {
  for (const [screen, kind] of screens) {
    const start = performance.now(), ms = screen.beat?.ms ?? 0;
    receive(screen);
    await new Promise(done => setTimeout(done, start + ms - performance.now()));
    const moves = screen.beat?.tracks.some(([, poses]) => new Set(poses.map(String)).size > 2);
    if (kind && moves) performance.measure(kind, { start, duration: ms });
  }
}"""


class PaintLog(QObject):
    def __init__(self, table):
        super().__init__()
        self.table, self.log = table, []
        table.view.viewport().installEventFilter(self)

    def eventFilter(self, _, event):
        scene = self.table.view.stage
        if event.type() == QEvent.Type.Paint and (fight := scene._beat.model.view.fight):
            self.log.append([time.time(), scene.locate(("spinner_arrow",)).rotation(), fight.segment])
        return False


async def big_screen(folder):
    window = open_window(environment_in(folder, FakeDiscovery()))
    window.resize(1280, 720)
    window.navigator.open_table("kingdom")
    invitation = await invitation_in(window)
    host = window.navigator.session.service.host
    say("listening", link=invitation.link.text())
    await eventually(lambda: len(host.lobby.places) == 4, 60)
    invitation.close()
    host.arrange(seating.drop_seats(host.room.lobby, host.game, 0, 1))
    host.start()
    paints = PaintLog((await screen(window, GameScreen)).table)
    await asyncio.sleep(SECONDS)
    say("logged", log=paints.log)
    os._exit(0)


def window():
    app = QApplication([])
    theme.apply(app)
    settings.sound = False
    EventLoop(app).run_until_complete(big_screen(Path(os.environ["LANTERNWOOD_HOME"])))


def phones(link):
    with chromium() as browser:
        both = [Phone(browser).join(link, name) for name in ("Mia", "Ben")]
        end = time.time() + SECONDS - 15
        for phone in both:
            phone.page.evaluate(LOG)
        while time.time() < end and (phone := whoever_is_asked(both)):
            phone.take_the_hint()
        say("logged", logs=[phone.page.evaluate("log") for phone in both])


def spins(window_log, *phone_logs):
    """For each spin, how far apart its result showed, and how far any wheel still turned after its own screen's."""
    for before, (moment, _, segment) in pairwise(window_log):
        if before[2] is not None or segment is None or moment > min(log[-1][0] for log in phone_logs) - 1:
            continue
        moments, turned = [], 0
        for log in (window_log, *phone_logs):
            changes = (now for last, now in pairwise(log) if last[2] != now[2])
            shown, angle, _ = min(changes, key=lambda change: abs(change[0] - moment))
            moments.append(shown)
            turned = max(turned, *(abs((it[1] - angle + 180) % 360 - 180) for it in log if 0 <= it[0] - shown < 0.3))
        yield round(1000 * (max(moments) - min(moments))), turned


async def moving_screens(game):
    """What a watching phone is sent for each action of a game's beginning, with the kinds of its events."""
    host, (_, phone) = await table_of(game, ["Mia", "Ben"], surroundings=Surroundings(time_scale=lambda: 1))
    actions, events, last = [], [], phone.plain()
    phone.guest.client.updated.connect(lambda change: events.extend(type(it.event).__name__ for it in change.told))
    first = last
    for step in range(1, STEPS):
        play_on(host, lambda table, step=step: table.step == step)
        await settle()
        changes = []
        for _ in phone.beats():
            now = phone.plain()
            sprites = dict.fromkeys(last["sprites"].keys() - now["sprites"].keys())
            sprites |= {key: it for key, it in now["sprites"].items() if last["sprites"].get(key) != it}
            changes.append({name: it for name, it in now.items() if last[name] != it} | {"sprites": sprites})
            last = now
        actions.append((set(events), changes))
        events.clear()
    return first, actions


def kind_of(events):
    return "fight" if events & {"FightBegan", "Spun", "FightEnded"} else "walk" if "Walked" in events else None


def frames():
    """The frames that Chromium's compositor draws during beats in which something moves, from each beat's arrival."""
    figures = {}
    recorded = {game: asyncio.run(moving_screens(game)) for game in ("forest", "kingdom")}
    with chromium() as browser:
        for game, (first, actions) in recorded.items():
            phone = StagedPhone(browser)
            phone.show(first)
            phone.page.wait_for_timeout(2000)
            phone.context.new_cdp_session(phone.page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
            browser.start_tracing(categories=["viz", "blink.user_timing"])
            for events, changes in actions:
                phone.page.evaluate(PLAY, [[change, kind_of(events)] for change in changes])
            trace = json.loads(browser.stop_tracing())["traceEvents"]
            drawn = [it["ts"] for it in trace if it["name"] == "Display::DrawAndSwap" and it["ph"] == "X"]
            for kind in ("walk", "fight"):
                edges = [sorted(it["ts"] for it in trace if (it["name"], it["ph"]) == (kind, edge)) for edge in "be"]
                if spans := list(zip(*edges, strict=True)):
                    count = sum(start <= moment < end for start, end in spans for moment in drawn)
                    figures[f"{game} {kind}"] = round(1e6 * count / sum(end - start for start, end in spans), 1)
            phone.context.close()
    say("counted", frames_a_second=figures)


def main():
    with tempfile.TemporaryDirectory() as folder, little_lan(Path(folder)) as lan:
        room = lan.machine()
        print(room.start("frames", program=ITSELF).wait_for("counted", patience=600), flush=True)
        host = room.start("window", program=ITSELF)
        guests = room.start("phones", host.wait_for("listening")["link"], program=ITSELF)
        logs = guests.wait_for("logged", patience=600)["logs"]
        apart, turned = zip(*spins(host.wait_for("logged", patience=600)["log"], *logs), strict=True)
        figures = {"spins": len(apart), "ms apart, median": statistics.median(apart), "most": max(apart)}
        print(json.dumps(figures | {"most degrees turned after a result": round(max(turned), 2)}))


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    name, *words = [word for word in sys.argv[1:] if word != "--json"] or ["main"]
    globals()[name](*words)
