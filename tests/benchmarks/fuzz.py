"""Coverage-guided fuzzing of the readers: `python -m tests.benchmarks.fuzz guest|host|save SECONDS`. Needs atheris."""

import logging
import sqlite3
import sys
import tempfile
import zlib
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import atheris

from lanternwood.net.host.admission import admit
from lanternwood.net.host.dispatcher import Dispatcher

with atheris.instrument_imports(include=["lanternwood"]):
    from lanternwood.app.storage.save_file import SaveFile
    from lanternwood.app.storage.store import DiskStore
    from lanternwood.core.problems import Problem
    from lanternwood.net.client.client import Client
    from lanternwood.net.host.host import Host
    from tests.net.fakes import FakeCredentials
    from tests.net.rig import GAMES, Rig, link


def played(game, **how):
    rig = Rig(game, **how)
    ada, _ = rig.begin()
    ada.say("hello")
    ada.customise(0, "Ada", 1)
    rig.settle()
    rig.play(25)
    return rig, ada


def guest_reader(_):
    """A client at some point of a real conversation hears anything."""
    talks = [played(game)[1].down.sent for game in GAMES]
    moments = [(talk[:index], talk[index]) for talk in talks for index in range(min(len(talk), 16))]
    moments += [(talks[-1][:-1], talks[-1][-1])]

    def read(data):
        client = Client(GAMES, FakeCredentials())
        client.attach(link()[1])
        for report in (*moments[data[0] % len(moments)][0], data[1:]):
            client.receive(report)
        if client.ending:
            client.check_dice()

    return read, [bytes([index]) + report for index, (_, report) in enumerate(moments)]


def host_reader(_):
    """A host in mid-game hears anything from the seat that it has asked."""
    rigs = [played(game) for game in GAMES]

    def read(data):
        rig, _ = rigs[data[0] % len(rigs)]
        host = Host(GAMES, rig.host.room)
        host.match = rig.host.match
        Dispatcher(host, admit(host, link()[0], "Ada", host.lobby.places[rig.table.asked or 0].guest)).receive(data[1:])

    for rig, ada in rigs:
        for action in rig.table.choices[:9]:
            ada._unanswered = None
            ada.act(rig.table.step, action)
    return read, [bytes([index]) + request for index, (_, ada) in enumerate(rigs) for request in ada.up.sent]


def save_reader(scratch):
    """A file holds anything, or one of a real save's parts holds anything under a right checksum."""
    path, saves, parts = scratch / "fuzzed", [], []
    for game in GAMES:
        played(game, new_save=partial(SaveFile.create, scratch / game))[0].host.close()
        saves.append((scratch / game).read_bytes())
        with closing(sqlite3.connect(scratch / game)) as db:
            parts += [(saves[-1], name, data[4:]) for name, data in db.execute("SELECT * FROM parts")]

    def read(data):
        index, rest = data[0] % (len(parts) + 1), data[1:]
        path.write_bytes(parts[index][0] if index < len(parts) else rest)
        if index < len(parts):
            with closing(sqlite3.connect(path)) as db, db:
                db.execute(
                    "UPDATE parts SET data = ? WHERE name = ?", (zlib.crc32(rest).to_bytes(4) + rest, parts[index][1])
                )
        store = DiskStore(GAMES, scratch)
        for reader in (store.describe, store.replay, lambda path: store.resume(path).close()):
            with suppress(Problem):
                reader(path)

    return read, [bytes([index]) + data for index, (*_, data) in enumerate(parts)] + [bytes([len(parts)]) + saves[-1]]


if __name__ == "__main__":
    logging.disable()
    folder = Path(tempfile.mkdtemp(prefix="lanternwood-fuzz-"))
    reader, seeds = {"guest": guest_reader, "host": host_reader, "save": save_reader}[sys.argv[1]](folder)
    (corpus := folder / "corpus").mkdir()
    for number, seed in enumerate(seeds):
        (corpus / str(number)).write_bytes(seed)
    flags = [f"-max_total_time={sys.argv[2]}", "-timeout=20", f"-artifact_prefix={folder}/"]
    atheris.Setup([sys.argv[0], str(corpus), *flags], lambda data: reader(data) if data else None)
    atheris.Fuzz()
