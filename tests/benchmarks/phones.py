"""What phones cost, on a little LAN of network namespaces: python -m tests.benchmarks.phones

It needs Linux, root and Chromium. The host is `lanternwood host`, saving every move.
"""

import asyncio
import json
import random
import statistics
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from lanternwood.core.games import GAMES
from tests.app.commands import little_lan
from tests.ui.phone.browser import Phone, chromium
from tests.ui.phone.pages import Page

ITSELF = [sys.executable, "-m", "tests.benchmarks.phones"]
VISITS, TAPS, WAKINGS = 3, 30, 9
WAKE = """() => new Promise(done => {
    const began = performance.now(), Socket = WebSocket;
    window.WebSocket = class extends Socket {
        constructor(address) {
            super(address);
            window.WebSocket = Socket;
            const shown = () => requestAnimationFrame(() => done(performance.now() - began));
            this.addEventListener("message", shown, { once: true });
        }
    };
    document.dispatchEvent(new Event("visibilitychange"));
})"""
VISIT = """window.visit = (async () => {
    const until = async holds => { while (!holds()) await new Promise(requestAnimationFrame); };
    await until(() => document.querySelector("input"));
    document.querySelector("input").value = "Mia";
    document.querySelector("form").requestSubmit();
    await until(() => document.querySelector("body.table"));
    if (!document.querySelector("body.mine [data-choice]")) return null;
    const choice = performance.now();
    await until(() => [...document.images].every(image => image.src && image.complete));
    await new Promise(painted => setTimeout(painted));
    return [choice, performance.now()];
})()"""
"""Timed in the page, since the test tool's own waiting would be slowed too."""


def first_visit(link):
    """From opening the link, through the name, until there is a choice and every picture is painted."""
    with chromium() as browser:
        phone, sizes = Phone(browser), []
        tools = phone.context.new_cdp_session(phone.page)
        tools.send("Network.enable")
        tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        tools.on("Network.loadingFinished", lambda load: sizes.append(load["encodedDataLength"]))
        tools.on("Network.webSocketFrameReceived", lambda frame: sizes.append(len(frame["response"]["payloadData"])))
        phone.page.add_init_script(VISIT)
        time.sleep(1)  # until the browser itself has started
        phone.page.goto(link, wait_until="commit")
        if not (times := phone.page.evaluate("window.visit")):
            return {"begins": False}
        choice, pictures = (round(ms / 1000, 2) for ms in times)
        phone.page.wait_for_timeout(1000)
        kilobytes = sum(sizes) / 1000
        woken = statistics.median(phone.page.evaluate(WAKE) for _ in range(WAKINGS))
    return {
        "begins": True,
        "first visit KB": round(kilobytes),
        "a choice s": choice,
        "every picture s": pictures,
        "woken ms": round(woken),
    }


async def drain(page):
    """Until it has been quiet for a moment. Pings at this pace would break the limit on requests."""
    with suppress(TimeoutError):
        while True:
            await asyncio.wait_for(page.receive(), 0.06)


async def taps(link):
    """Six pages without a browser choose at random. A tap has arrived when the last of the five others shows it."""
    pages, chance, times = [await (await Page.open(link)).join(f"P{n}") for n in range(6)], random.Random(1), []
    for page in pages:
        await page.until(lambda screen: screen["kind"] == "table")

    def step(screen):
        return screen["question"].split()[:2]

    while len(times) < TAPS:
        await asyncio.gather(*map(drain, pages))
        if any(page.screen["kind"] == "end" for page in pages):
            break
        if not (asked := next((page for page in pages if page.screen["heading"].get("mine")), None)):
            continue
        before, began = step(asked.screen), time.perf_counter()
        await asked.press(chance.choice(asked.choices())["id"])
        await asked.receive()
        if asked.screen["question"].endswith(" 0") or step(asked.screen) != before:  # it was an action
            await asyncio.gather(*(page.until(lambda screen, before=before: step(screen) != before) for page in pages))
            times.append(time.perf_counter() - began)
    return {"taps": len(times), "tap to five others ms": round(1000 * statistics.median(times), 1)}


def peak_mib(host):
    status = Path(f"/proc/{host.process.pid}/status").read_text(encoding="ascii")
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def first_visits(game, attic, sofa):
    """Medians over new tables at which the phone begins. At the others it would be waiting for the bot's turn."""
    visits = []
    while len(visits) < VISITS:
        host = attic.start("host", game, "--seats", "open,easy", "--pace", 10, "--phones")
        visit = sofa.start("first_visit", host.wait_for("listening")["link"], program=ITSELF).wait_for()
        host.kill()
        if visit.pop("begins"):
            visits.append(visit)
    medians = {name: statistics.median(visit[name] for visit in visits) for name in visits[0]}
    return medians | {"slowest s": max(visit["every picture s"] for visit in visits)}


def measure(game, lan):
    attic, sofa, six = lan.machine(), lan.machine(), ",".join(["open"] * 6)
    figures = first_visits(game, attic, sofa)
    host = attic.start("host", game, "--seats", six, "--phones")
    figures |= sofa.start("taps", host.wait_for("listening")["link"], program=ITSELF).wait_for(patience=600)
    bare = attic.start("host", game, "--seats", six)
    bare.wait_for("listening")
    time.sleep(2)
    del figures["at"]
    return figures | {"six phones add MiB": round(peak_mib(host) - peak_mib(bare), 1)}


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps(first_visit(sys.argv[2]) if sys.argv[1] == "first_visit" else asyncio.run(taps(sys.argv[2]))))
    else:
        for game in GAMES:
            with tempfile.TemporaryDirectory() as folder, little_lan(Path(folder)) as lan:
                print(game, measure(game, lan), flush=True)
