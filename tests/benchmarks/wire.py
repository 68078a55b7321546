"""The wire, the host and the save, measured. Run by itself, this is the host that the rest measures."""

import asyncio
import statistics
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from lanternwood.app.storage.credentials import DiskCredentials
from lanternwood.app.storage.replicas import DiskReplicas
from lanternwood.app.storage.save_file import SaveFile
from lanternwood.app.storage.store import DiskStore
from lanternwood.core.chance import SeededChance
from lanternwood.core.games import GAMES
from lanternwood.net.client.bot import BotPlayer
from lanternwood.net.client.remote import RemoteTable
from lanternwood.net.host import seating
from lanternwood.net.host.host import Host
from lanternwood.net.host.service import HostService
from lanternwood.net.storage.records import Room
from lanternwood.net.succession.node import Facilities, Node
from lanternwood.net.tasks import until
from lanternwood.net.transport.addresses import Address
from lanternwood.net.transport.discovery import Lan
from tests.app.commands import little_lan
from tests.net.fakes import FakeCredentials, FakeDiscovery
from tests.net.rig import Rig

ACTIONS, WARM_UP = 1000, 100


async def serve(game, folder):
    """The host, in a process of its own as the peer's is. It starts a new game whenever one ends."""
    lobby = seating.new_lobby(GAMES[game], "Benchmark", 6)
    host = DiskStore(GAMES, Path(folder)).new_host(lobby) if folder else Host(GAMES, Room(lobby))
    service = HostService(host, lambda: 0)
    service.go_online(Lan(FakeDiscovery(), "127.0.0.1", 0), "1")
    print(service.addresses[0].port, flush=True)
    while True:
        await until(lambda: host.lobby.phase != "playing" and not host.lobby.open_seats, host.changed)
        host.start()


def bytes_received(remote):
    """What the kernel has counted for this connection, so with TLS, heartbeats and endings (Linux's tcp_info)."""
    info = remote._channel._transport.get_extra_info("socket").getsockopt(6, 11, 136)
    return int.from_bytes(info[128:136], sys.byteorder)


async def over_tls(game, folder=""):
    """Six keepers in this process. With a folder, the host saves there, and they keep their hashes and copies there."""
    command = ("-m", "tests.benchmarks.wire", game, folder)
    server = await asyncio.create_subprocess_exec(sys.executable, *command, stdout=asyncio.subprocess.PIPE)
    where = [Address("127.0.0.1", int(await server.stdout.readline()))]
    credentials = DiskCredentials(Path(folder)) if folder else FakeCredentials()
    replicas, lan = DiskReplicas(Path(folder)) if folder else None, Lan(FakeDiscovery(), "127.0.0.1", 0)
    remotes = [RemoteTable(GAMES, credentials, lan.discovery, str(n), replicas=replicas) for n in range(6)]
    facilities = Facilities(credentials, replicas, DiskStore(GAMES).adopt, lan, lambda: 0)
    nodes = [Node(facilities, remote.client, None, remote) for remote in remotes]
    players = [BotPlayer(remote.client, "normal", bytes([n])) for n, remote in enumerate(remotes)]
    signals = [signal for remote in remotes for signal in (remote.client.updated, remote.client.changed)]
    try:
        for remote in remotes:
            await remote.join(where, "1")
        waits = []
        for number in range(WARM_UP + ACTIONS):
            if number == WARM_UP:
                waits, before = [], sum(map(bytes_received, remotes))
            await until(lambda: any(player.question for player in players), *signals)
            player = next(player for player in players if player.question)
            step, action = player.question.number, player.thought(player.question)()
            began = time.perf_counter()
            player.client.act(step, action)
            await until(lambda step=step: all(v.client.state and v.client.state.step > step for v in remotes), *signals)
            waits.append(time.perf_counter() - began)
        each = (sum(map(bytes_received, remotes)) - before) / ACTIONS / 6
        assert all(remote.follower.replica.copy for remote in remotes)
        remotes.append(late := RemoteTable(GAMES, FakeCredentials(), FakeDiscovery(), "Late", watch=True))
        await late.join(where, "1")
        return {"ms": round(statistics.median(waits) * 1000, 2), "bytes": round(each), "join": bytes_received(late)}
    finally:
        for each in (*nodes, *remotes[6:]):
            await each.close()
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
                        rig.host = DiskStore(rig.host.games).resume(path)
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
