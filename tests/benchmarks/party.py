"""Hard trials with real processes in network namespaces: `python -m tests.benchmarks.party [TRIAL…]`, as root.

They need iproute2, nftables and tcpdump.
"""

import asyncio
import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from lanternwood.core.games import GAMES
from lanternwood.core.problems import Problem
from lanternwood.net.client.remote import RemoteTable
from lanternwood.net.protocol import limits
from lanternwood.net.protocol import messages as m
from lanternwood.net.protocol.codec import pack
from lanternwood.net.tasks import until
from lanternwood.net.transport.addresses import DEFAULT_PORT, Address
from lanternwood.net.transport.channel import Channel
from lanternwood.net.transport.tls import guest_context
from tests.app.commands import ip, little_lan
from tests.app.test_carry_on import CARRY_ON, lose, two_hosts_lost
from tests.app.test_party import WATCH_LISTINGS
from tests.net.fakes import FakeCredentials, FakeDiscovery

CODE = "owl-4217"
NAMES = ("Wilhelmina", "Bartholomew")
SELF = [sys.executable, "-m", "tests.benchmarks.party"]


class Game:
    """A host with two guests and a bot, each guest on a machine of its own."""

    def __init__(self, lan, game, pace):
        self.lan, self.attic, self.pace = lan, lan.machine(), pace
        self.save = lan.folder / "game.lanternwood"
        seats = "open,open,normal"
        self.host = self.attic.start(
            "host", game, "--seats", seats, "--code", CODE, "--pace", pace, "--save", self.save
        )
        self.host.wait_for("listening")
        self.sofas = [lan.machine() for _ in NAMES]

    def join(self):
        words = ("join", self.attic.address, "--code", CODE, "--bot", "normal", "--pace", self.pace)
        self.guests = [sofa.start(*words, "--name", name) for sofa, name in zip(self.sofas, NAMES, strict=True)]
        for guest in self.guests:
            guest.wait_for("update", lambda line: line["step"] >= 3)

    def back_since(self, moment):
        """Seconds until the slower guest had its seat again."""
        return (
            max(guest.wait_for("joined", lambda line: line["at"] > moment - 0.2)["at"] for guest in self.guests)
            - moment
        )

    def finish(self):
        ending = self.host.wait_for("finished", patience=900)
        for guest in self.guests:
            own = guest.wait_for("finished")
            assert (own["winners"], own["steps"], own["verified"]) == (ending["winners"], ending["steps"], True), own
        assert [each.finish() for each in (self.host, *self.guests)] == [(0, "")] * 3
        return f"ended after {ending['steps']} steps, verified by both guests"


def kills(lan):
    game, waits = Game(lan, "kingdom", 0.15), []
    game.join()
    for kill in range(20):
        time.sleep(random.uniform(0.1, 0.8))
        game.host.kill()
        port = 0 if kill % 2 else DEFAULT_PORT
        game.host = game.attic.start("host", "--resume", game.save, "--port", port, "--pace", game.pace)
        waits.append(game.back_since(game.host.wait_for("listening")["at"]))
    return f"20 kills, at changing ports; seats back within {max(waits):.1f} s; {game.finish()}"


def loss(lan):
    game = Game(lan, "kingdom", 0)
    for machine in lan.machines:
        machine.lose(10)
    game.join()
    return f"10% of packets lost each way; {game.finish()}"


def partition(lan):
    game = Game(lan, "forest", 0.1)
    game.join()
    for machine in lan.machines:
        machine.lose(100)
    cut, log = time.monotonic(), game.attic.home / "logs" / "lanternwood.log"
    while log.read_text().count("is away") < 2:
        time.sleep(0.1)
    noticed = time.monotonic() - cut
    time.sleep(30 - noticed)
    for machine in lan.machines:
        machine.lose(0)
    back = game.back_since(time.monotonic())
    return f"30 s apart; away after {noticed:.1f} s; seats back in {back:.1f} s; {game.finish()}"


def moving(lan):
    game = Game(lan, "forest", 0.1)
    game.join()
    game.attic.move_to("10.77.0.99")
    back = game.back_since(time.monotonic())
    return f"the host changed its address; seats back in {back:.1f} s; {game.finish()}"


def listing(lan):
    game = Game(lan, "forest", 0)
    watcher = game.sofas[0].start(program=[sys.executable, "-c", WATCH_LISTINGS])
    watcher.wait_for()
    time.sleep(60)
    assert len(watcher.lines) == 1, watcher.lines
    game.attic.lose(100)
    game.host.kill()
    died = time.monotonic()
    return f"listed without a break for 60 s; gone {watcher.wait_for()['at'] - died:.1f} s after it went dead"


def capture(lan):
    game, file = Game(lan, "kingdom", 0), lan.folder / "capture"
    command = game.attic.inside("tcpdump", "-Z", "root", "-i", "eth0", "-U", "-w", file, f"tcp port {DEFAULT_PORT}")
    with subprocess.Popen(command, stderr=subprocess.PIPE) as tcpdump:
        tcpdump.stderr.readline()
        game.join()
        outcome = game.finish()
        time.sleep(1.5)
        tcpdump.terminate()
    data = file.read_bytes().lower()
    words = [*NAMES, CODE, "owl4217", "0w14217", "kingdom", "merchants", "update", "snapshot", "welcome"]
    assert len(data) > 50_000
    assert not [word for word in words if word.lower().encode() in data]
    return f"{len(data):,} bytes captured, with no name, code or word of the game; {outcome}"


def crowd(lan):
    attic, cap = lan.machine(), ("prlimit", f"--as={512 * 2**20}", "--")
    host = attic.start("host", "kingdom", "--seats", ",".join(["open"] * 6), "--code", CODE, under=cap)
    host.wait_for("listening")
    watchers = lan.machine().start("watchers", attic.address, program=SELF)
    watchers.wait_for("watching")
    sofa, words = lan.machine(), ("join", attic.address, "--code", CODE, "--bot", "normal", "--pace", 0.2)
    guests = [sofa.start(*words, "--name", seat) for seat in range(6)]
    guests[-1].wait_for("update")
    broken = lan.machine().start("pest", attic.address, program=SELF).wait_for("done", patience=300)["broken"]
    assert "finished" not in [line["event"] for line in host.lines], "the game was over before the pest was done"
    status = Path(f"/proc/{host.process.pid}/status").read_text().splitlines()
    memory = ", ".join(" ".join(line.split()) for line in status if line.startswith(("VmPeak", "VmHWM")))
    assert all(guest.wait_for("finished", patience=600)["verified"] for guest in guests)
    assert watchers.wait_for("done")["verified"] == 50
    assert host.finish() == (0, "")
    return f"6 seats and 50 spectators finished under a 512 MB cap ({memory}) while a guest met {broken}"


async def visitor(address, name):
    remote = RemoteTable(GAMES, FakeCredentials(), FakeDiscovery(), name, watch=True)
    await remote.join([Address(address, DEFAULT_PORT)], CODE)
    return remote


async def watchers(address):
    remotes = [await visitor(address, f"Watcher {number}") for number in range(50)]
    print(json.dumps({"event": "watching"}), flush=True)
    for client in (remote.client for remote in remotes):
        await until(lambda client=client: client.ending, client.ended)
    print(json.dumps({"event": "done", "verified": sum(remote.client.check_dice().verified for remote in remotes)}))


async def pest(address):
    broken = {}

    async def provoke(limit, data):
        remote, refusals = await visitor(address, "Pest"), []
        client, began = remote.client, time.monotonic()
        for signal in (client.refused, client.dismissed):
            signal.connect(refusals.append)
        remote._channel._transport.write(data)
        await asyncio.wait_for(
            until(lambda: refusals or not client.connected, client.refused, client.dismissed, client.changed), 20
        )
        broken[limit] = f"{refusals[0].code if refusals else 'closed'} in {time.monotonic() - began:.2f} s"
        await remote.close()

    def framed(data):
        return len(data).to_bytes(4) + data

    await provoke("size", (2**32 - 1).to_bytes(4) + bytes(1000))
    await provoke("nesting", framed(b"\x91" * 5000 + b"\x00"))
    await provoke("chat", framed(pack(m.Say("x" * 4000))))
    await provoke("rate", framed(pack(m.Resync())) * 5000)

    long_named = RemoteTable(GAMES, FakeCredentials(), FakeDiscovery(), "Pest")
    long_named._name = "x" * 4000
    try:
        await long_named.join([Address(address, DEFAULT_PORT)], CODE)
    except Problem as problem:
        broken["name"] = problem.code

    loop, calls = asyncio.get_running_loop(), []
    try:
        for _ in range(limits.HANDSHAKES + 20):
            calls.append(
                await loop.create_connection(lambda: Channel(2**20), address, DEFAULT_PORT, ssl=guest_context())
            )
    except OSError:
        broken["connections"] = f"closed after {len(calls)}"
    began = time.monotonic()
    await asyncio.gather(*(channel.gone.wait() for _, channel in calls))
    broken["handshake"] = f"closed in {time.monotonic() - began:.0f} s"

    deaf, began = await visitor(address, "Deaf"), time.monotonic()
    channel = deaf._channel
    channel._timer.cancel()
    channel._transport.pause_reading()
    while not channel.gone.is_set() and time.monotonic() - began < 200:
        channel.tell(m.Resync())
        await asyncio.sleep(1.2 / limits.MESSAGES_A_SECOND)
    assert channel.gone.is_set()
    broken["backlog"] = f"closed in {time.monotonic() - began:.0f} s"
    print(json.dumps({"event": "done", "broken": broken}), flush=True)


def succession(lan):
    waits = two_hosts_lost(lan)
    return f"two hosts killed, without multicast; play resumed within {max(waits):.1f} s of the guests agreeing"


def unplugged(lan):
    def unplug(machine, running):
        """No reset tells the guests, so their wait begins only with the missing heartbeats."""
        ip(f"-n {machine.name} link set eth0 down")
        lose(machine, running)

    waits = [wait + CARRY_ON for wait in two_hosts_lost(lan, unplug)]
    return f"two hosts unplugged; with --carry-on {CARRY_ON}, play resumed within {max(waits):.1f} s of the loss"


TRIALS = {
    trial.__name__: trial for trial in (succession, unplugged, kills, loss, partition, moving, listing, capture, crowd)
}

if __name__ == "__main__":
    if "--json" in sys.argv:  # one of the crowd's own processes
        asyncio.run({"watchers": watchers, "pest": pest}[sys.argv[1]](sys.argv[2]))
    else:
        for name in sys.argv[1:] or TRIALS:
            with tempfile.TemporaryDirectory() as scratch, little_lan(Path(scratch)) as own_lan:
                print(f"{name}: {TRIALS[name](own_lan)}", flush=True)
