"""The wire, the host and the save, measured. Run by itself, this is the host that the rest measures."""

import asyncio
import statistics
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from lanternwood.app.save_file import SaveFile
from lanternwood.app.saves import DiskShelf
from lanternwood.app.tickets import DiskWallet
from lanternwood.core.chance import SeededChance
from lanternwood.core.games import GAMES
from lanternwood.net import seating
from lanternwood.net.addresses import Address
from lanternwood.net.bots import BotPlayer
from lanternwood.net.discovery import Lan, NoticeBoard
from lanternwood.net.host import Host
from lanternwood.net.hosting import Hosting
from lanternwood.net.record import Room
from lanternwood.net.tasks import until
from lanternwood.net.visit import Visit
from lanternwood.net.wallet import Wallet
from tests.app.commands import little_lan
from tests.net.rig import Rig

ACTIONS, WARM_UP = 1000, 100


async def serve(game, folder):
    """The host, in a process of its own as the peer's is. It starts a new game whenever one ends."""
    lobby = seating.new_lobby(GAMES[game], "Benchmark", 6)
    host = DiskShelf(GAMES, Path(folder)).new_host(lobby) if folder else Host(GAMES, Room(lobby))
    hosting = Hosting(host, lambda: 0)
    hosting.go_online(Lan(NoticeBoard(), "127.0.0.1", 0), "1")
    print(hosting.addresses[0].port, flush=True)
    while True:
        await until(lambda: host.lobby.phase != "playing" and not host.lobby.open_seats, host.changed)
        host.start()


def bytes_received(visit):
    """What the kernel has counted for this connection, so with TLS, heartbeats and endings (Linux's tcp_info)."""
    info = visit._channel._transport.get_extra_info("socket").getsockopt(6, 11, 136)
    return int.from_bytes(info[128:136], sys.byteorder)


async def over_tls(game, folder=""):
    """Six clients in this process. With a folder, the host saves there and the clients keep their hashes there."""
    command = ("-m", "tests.benchmarks.wire", game, folder)
    server = await asyncio.create_subprocess_exec(sys.executable, *command, stdout=asyncio.subprocess.PIPE)
    where = [Address("127.0.0.1", int(await server.stdout.readline()))]
    visits = [Visit(GAMES, DiskWallet(Path(folder)) if folder else Wallet(), NoticeBoard(), str(n)) for n in range(6)]
    players = [BotPlayer(visit.client, "normal", bytes([n])) for n, visit in enumerate(visits)]
    signals = [signal for visit in visits for signal in (visit.client.updated, visit.client.changed)]
    try:
        for visit in visits:
            await visit.join(where, "1")
        waits = []
        for number in range(WARM_UP + ACTIONS):
            if number == WARM_UP:
                waits, before = [], sum(map(bytes_received, visits))
            await until(lambda: any(player.question for player in players), *signals)
            player = next(player for player in players if player.question)
            step, action = player.question.number, player.thought(player.question)()
            began = time.perf_counter()
            player.client.act(step, action)
            await until(lambda step=step: all(v.client.sight and v.client.sight.step > step for v in visits), *signals)
            waits.append(time.perf_counter() - began)
        each = (sum(map(bytes_received, visits)) - before) / ACTIONS / 6
        visits.append(late := Visit(GAMES, Wallet(), NoticeBoard(), "Late", watch=True))
        await late.join(where, "1")
        return {"ms": round(statistics.median(waits) * 1000, 2), "bytes": round(each), "join": bytes_received(late)}
    finally:
        for visit in visits:
            await visit.close()
        server.terminate()
        await server.wait()


def host_memory(game):
    """The peak resident size of `lanternwood host` through a game with six guests, in MiB."""
    with tempfile.TemporaryDirectory() as scratch, little_lan(Path(scratch)) as lan:
        machine = lan.machine()
        host = machine.start("host", game, "--seats", ",".join(["open"] * 6), "--code", "1")
        host.wait_for("listening")
        for seat in range(6):
            machine.start("join", "127.0.0.1", "--code", "1", "--name", seat, "--bot", "normal", "--pace", 0)
        host.wait_for("finished")
        status = Path(f"/proc/{host.process.pid}/status").read_text().splitlines()
        return next(round(int(line.split()[1]) / 1024, 1) for line in status if line.startswith("VmHWM"))


def growth(game, usual=400):
    """Milliseconds for a saved action and for a resume, after the usual number of actions and after ten times that."""
    for seed in range(1000):
        with tempfile.TemporaryDirectory() as scratch:
            path, chance, costs = Path(scratch, "long.lanternwood"), SeededChance(seed), {}
            rig = Rig(game, seats=4, seed=seed, new_save=partial(SaveFile.create, path))
            rig.begin()
            while rig.table.asked is not None and rig.table.step < 10 * usual:
                began = time.perf_counter()
                # Choosing among the first few keeps a game from its end: the figures dither instead of scoring.
                rig.host.play(chance.pick(rig.table.choices[: 3 if seed else None]))
                costs.setdefault("actions", []).append(time.perf_counter() - began)
                if rig.table.step in (usual, 10 * usual):
                    resumes = []
                    for _ in range(21):
                        rig.host.close()
                        began = time.perf_counter()
                        rig.host = DiskShelf(rig.host.games).resume(path)
                        resumes.append(time.perf_counter() - began)
                    samples = {"action": costs["actions"][-usual:], "resume": resumes}
                    costs[rig.table.step] = {k: round(statistics.median(v) * 1000, 2) for k, v in samples.items()}
                elif rig.table.step == 1:
                    rig.host.connections.clear()
            rig.host.close()
            if 10 * usual in costs:
                return {steps: costs[steps] for steps in (usual, 10 * usual)}
    raise AssertionError("no game was long enough")


def figures():
    for game in GAMES:
        yield f"{game}: over TLS, saving off", asyncio.run(over_tls(game))
        with tempfile.TemporaryDirectory() as scratch:
            yield f"{game}: over TLS, saving on", asyncio.run(over_tls(game, scratch))
        yield f"{game}: host's peak MiB", host_memory(game)
        yield f"{game}: ms by length of game", growth(game)


if __name__ == "__main__":
    asyncio.run(serve(*sys.argv[1:]))
