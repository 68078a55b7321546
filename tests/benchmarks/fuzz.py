"""Coverage-guided fuzzing of the readers: `python -m tests.benchmarks.fuzz READER SECONDS`. Needs atheris."""

import asyncio
import logging
import sqlite3
import sys
import tempfile
import zlib
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import atheris
import msgspec

from lanternwood.net.host.admission import admit
from lanternwood.net.host.dispatcher import Dispatcher

with atheris.instrument_imports(include=["lanternwood"]):
    from lanternwood.app.storage.save_file import SaveFile
    from lanternwood.app.storage.store import DiskStore
    from lanternwood.core import board_file, games
    from lanternwood.core.chance import SeededChance
    from lanternwood.core.problems import Problem
    from lanternwood.core.setup import Setup
    from lanternwood.core.simulation import play_out
    from lanternwood.net.client.client import Client
    from lanternwood.net.host.host import Host
    from lanternwood.net.protocol import messages as m
    from lanternwood.net.protocol.codec import MalformedMessage, pack, unpack
    from lanternwood.net.transport.sealed_socket import Offer, Secret
    from lanternwood.ui.games.registry import board_ui_of
    from lanternwood.ui.phone.messages import ChatLine, Inspect, Join, PageHello, PageRequest, Press, SawEnd
    from lanternwood.ui.phone.socket import PageSocket
    from tests.net.fakes import FakeCredentials
    from tests.net.laptops import Circle
    from tests.net.rig import GAMES, Rig, link
    from tests.ui.phone.direct import table_of
    from tests.ui.phone.pages import initiator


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


def succession_reader(_):
    """A keeper hears anything from its host, or, once that is lost, as a call, a ballot or a vote."""

    def circle():
        circle = Circle("acorns", ("Ada", "Ben", "Cy"))
        circle.play(2)
        return circle.laptops

    def in_an_election(laptops):
        ada, ben, cy = laptops
        ada.stop()
        for keeper in (ben, cy):
            keeper.election.agree()
        (candidate, willing), *_ = cy.election.tick()
        return candidate, willing, ben.election.hear(willing)

    def read(data):
        _, ben, cy = laptops = circle()
        if (kind := data[0] % 4) == 0:
            ben.client.receive(data[1:])
            return
        candidate, _, _ = in_an_election(laptops)
        with suppress(MalformedMessage):
            message = unpack(data[1:], (m.Willing, m.Ballot, m.Vote)[kind - 1])
            (ben.election.hear, partial(cy.election.vote, candidate), partial(ben.election.receive, "Cy"))[kind - 1](
                message
            )
            if not ben.host and kind != 3:  # without the only other vote, there is no quorum
                assert ben.circle.elect(ben, cy, ticks=60), "the take-over stalls"

    laptops = circle()
    reports = [b"\0" + report for report in laptops[1].down.sent]
    candidate, willing, ballot = in_an_election(laptops)
    said = willing, ballot, laptops[2].election.vote(candidate, ballot)
    return read, reports + [bytes([kind]) + pack(message) for kind, message in enumerate(said, 1)]


class Replayed:
    """A WebSocket that has these messages to give."""

    def __init__(self, *messages):
        self.messages = iter(messages)

    async def recv(self, decode):
        return next(self.messages)

    async def send(self, message):
        """Nobody listens."""

    async def close(self, *_):
        """Nor to this."""


def board_reader(_):
    """A file holds anything. What is read must be drawn, written back alike and, if it has no fault, played."""

    def read(data):
        try:
            board = board_file.parse(data, games.GAMES)
        except Problem:
            return
        text = board_file.text_of(board)
        assert board_file.text_of(board_file.parse(text.encode(), games.GAMES)) == text
        if text not in seen:
            seen.add(text)
            board_ui_of(board.game).drawing(board)
            if not [*board.blemishes(), *board.faults()]:
                for game in (board.game, f"{board.game}-together"):
                    play_out(games.GAMES[game], Setup(2, {}, board=board), ["normal"] * 2, "1", most=150)

    seen, made = set(), (games.GAMES[game].new_board(SeededChance(1), True) for game in ("forest", "kingdom"))
    return read, [board_file.text_of(board).encode() for board in made]


def phone_reader(_):
    """The host hears anything as a handshake or a first message, or a seated phone sends any request."""
    loop, secret = asyncio.new_event_loop(), Secret(Offer.FRAGMENT, "secret")
    offers = b"".join(initiator(b"salt", offer, secret.text).write_message() for offer in Offer)
    tables = {}

    async def hear(data):
        if (kind := data[0] % 4) < 2:
            messages = (data[1:], b"") if kind else (offers, data[1:])
            assert await PageSocket.accept(Replayed(*messages), b"salt", lambda: [secret]) is None
            with suppress(ValueError, RecursionError):
                msgspec.json.decode(data[1:], type=PageHello)
            return
        game = ("forest", "kingdom")[kind - 2]
        if game not in tables or tables[game][0].match.winners is not None:
            tables[game] = await table_of(game, ["Mia", "Ben"])
        host, phones = tables[game]
        try:
            request = msgspec.json.decode(data[1:], type=PageRequest)
        except (ValueError, RecursionError):
            return
        phone = phones[host.match.table.asked]
        list(phone.beats())
        if isinstance(request, Press):
            request.question = phone.look().question
        await phone.ask(request)
        msgspec.json.encode(phone.look())

    presses = [Press("", f"choice {n}") for n in range(9)] + [Press("", id) for id in ("hint", "take_back", "pause")]
    requests = [Join("Zoë"), ChatLine("Hi"), Inspect("choice 0"), Inspect(at=(300.0, 200.0)), SawEnd(), *presses]
    seeds = [bytes([kind]) + msgspec.json.encode(request) for kind in (2, 3) for request in requests]
    return lambda data: loop.run_until_complete(hear(data)), [b"\1" + offers, b"\0" + bytes(40), *seeds]


if __name__ == "__main__":
    logging.disable()
    folder = Path(tempfile.mkdtemp(prefix="lanternwood-fuzz-"))
    reader, seeds = globals()[f"{sys.argv[1]}_reader"](folder)
    (corpus := folder / "corpus").mkdir()
    for number, seed in enumerate(seeds):
        (corpus / str(number)).write_bytes(seed)
    flags = [f"-max_total_time={sys.argv[2]}", "-timeout=20", f"-artifact_prefix={folder}/"]
    atheris.Setup([sys.argv[0], str(corpus), *flags], lambda data: reader(data) if data else None)
    atheris.Fuzz()
