"""Whole games through seeded faults, in one process: `python -m tests.net.faults GAME [GAMES]`.

Links stall, drop and repeat messages. The host and the guests are killed at any point, also inside a save.
"""

import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

from lanternwood.app.storage.save_file import SaveFile
from lanternwood.net.host.host import Host
from lanternwood.net.protocol import messages as m
from lanternwood.net.protocol.codec import pack, unpack
from tests.net.fakes import FakeCredentials
from tests.net.rig import GAMES, Rig, agrees


class Killed(Exception):
    pass


class MortalSave:
    """The real save, whose host can die just before or just after a commit."""

    def __init__(self, save, party):
        self.save, self.party = save, party
        self.moves, self.close = save.moves, save.close

    def keep_room(self, room):
        self._mortally(self.save.keep_room, room)

    def keep_step(self, step, position):
        self._mortally(self.save.keep_step, step, position)

    def _mortally(self, write, *parts):
        if self.party.happens(0.004, "host killed before a commit"):
            raise Killed
        write(*parts)
        if self.party.happens(0.004, "host killed after a commit"):
            raise Killed


class Party(Rig):
    def __init__(self, game, seed, path):
        self.path, self.faults = path, Counter()
        self.answers = {}  # by question, what was sent for it
        self.shown = {}  # by step and viewer, what a client was shown
        seats = 2 + seed % 3
        super().__init__(
            game, seats, seed=seed, new_save=lambda *parts: MortalSave(SaveFile.create(path, *parts), self)
        )
        self.guests = [self.guest("Ada", "Ben")] if seats > 2 else []
        self.guests += [self.guest(), *self.begin()]

    def happens(self, odds, fault):
        happened = self.dice.random() < odds
        self.faults[fault] += happened
        return happened

    def client(self, credentials=None):
        client = super().client(credentials := credentials or FakeCredentials())
        client.credentials = credentials
        client.updated.connect(lambda news: self._witness(client))
        return client

    def _witness(self, client):
        for viewer, view in client.state.views.items():
            assert self.shown.setdefault((client.state.step, viewer), view) == view, "a confirmed step changed"

    def run(self):
        for _ in range(2_000_000):
            if all(guest.ending for guest in self.guests):
                return
            try:
                self._tick()
            except Killed:
                self._restart_host()
        raise AssertionError("the game hangs")

    def _tick(self):
        self.pipes = [pipe for pipe in self.pipes if pipe.queue or not pipe.closed]
        busy = [pipe for pipe in self.pipes if pipe.queue and getattr(pipe, "stalled", 0) <= 0]
        for pipe in self.pipes:
            pipe.stalled = getattr(pipe, "stalled", 0) - 1
        if busy and self.dice.random() < 0.8:
            self.dice.choice(busy).deliver()
            return
        index = self.dice.randrange(len(self.guests))
        guest = self.guests[index]
        if self.happens(0.001, "host killed"):
            raise Killed
        if self.happens(0.001, "guest killed"):
            self._cut(guest)
            self.guests[index] = reborn = self.client(guest.credentials)
            reborn.token, reborn.seed, reborn.up, reborn.down = guest.token, guest.seed, guest.up, guest.down
        elif guest.down.closed:
            self.connect(guest)
        elif self.happens(0.005, "link dropped"):
            self._cut(guest)
        elif self.happens(0.01, "link stalled"):
            self.dice.choice([guest.up, guest.down]).stalled = self.dice.randrange(60)
        elif guest.up.sent and self.happens(0.03, "request resent"):
            old = self.dice.choice(guest.up.sent[-3:])
            if not isinstance(unpack(old, m.Request), m.Sit):
                guest.up.send(old)
        elif question := guest.player.question:
            action = guest.player.thought(question)()
            self.answers.setdefault(question.number, []).append(pack(action))
            guest.act(question.number, action)
        elif guest.question and guest.question.may_take_back in guest.seats and self.happens(0.05, "take back tried"):
            self.answers.setdefault(guest.question.number, []).append(pack("take_back"))
            guest.take_back(guest.question.number)

    def _cut(self, guest):
        """The guest knows at once. The host may still get what was under way, and may never notice."""
        guest.down.queue.clear()
        guest.down.closed = guest.up.closed = True
        for _ in range(self.dice.randint(0, len(guest.up.queue))):
            guest.up.queue.pop()
        if self.dice.random() < 0.5:
            guest.up.queue.append(None)
        guest.lost()

    def _restart_host(self):
        self.host._save.close()
        for guest in self.guests:
            while guest.down.queue and self.dice.random() < 0.7:
                guest.down.deliver()
            self._cut(guest)
        self.pipes = []
        save = SaveFile.open(self.path)
        save.lock()
        self.host = Host(GAMES, save.room(), entropy=self.dice.randbytes)
        self.host.resume(save.deal(), save.checkpoint(), MortalSave(save, self))

    def check(self):
        self.host.close()
        with closing(SaveFile.open(self.path)) as save:
            moves = save.moves()
        assert len(moves) == self.table.step
        for question, move in enumerate(moves):
            assert pack(move) in self.answers[question], "a step that nobody asked for"
        assert len(self.host.room.lobby.guests) == len(self.guests)
        for guest in self.guests:
            assert agrees(guest, self.table)
            assert guest.check_dice().verified is True  # so every view that it was ever shown is in the final game


def survive(game, seed, folder):
    party = Party(game, seed, Path(folder, f"{game}-{seed}.lanternwood"))
    party.run()
    party.check()
    party.path.unlink()
    return party.faults + Counter(steps=party.table.step)


if __name__ == "__main__":
    games = int(sys.argv[2]) if len(sys.argv) > 2 else 1000
    with tempfile.TemporaryDirectory() as scratch:
        total = sum((survive(sys.argv[1], seed, scratch) for seed in range(games)), Counter())
    print(f"{games} games of {sys.argv[1]} ended whole:", dict(total))
