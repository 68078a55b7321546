"""A real host and real clients, joined by links that deliver only when a test says so."""

import random
from collections import deque

from lanternwood.core.games import GAMES as SHIPPED
from lanternwood.net.client.bot import BotPlayer
from lanternwood.net.client.client import Client
from lanternwood.net.host import seating
from lanternwood.net.host.admission import admit, guest_with
from lanternwood.net.host.dispatcher import Dispatcher
from lanternwood.net.host.host import Host
from lanternwood.net.storage.records import Room, Unsaved
from tests.core import acorns
from tests.net.fakes import FakeCredentials

GAMES = {**SHIPPED, "acorns": acorns.GAME}


class Pipe:
    """One direction of a link. None in the queue is the end of it."""

    def __init__(self):
        self.queue = deque()
        self.sent = []
        self.peer = None
        self.closed = False

    def send(self, data):
        if not self.closed:
            self.queue.append(data)
            self.sent.append(data)

    def close(self):
        for pipe in (self, self.back):
            if not pipe.closed:
                pipe.closed = True
                pipe.queue.append(None)

    def deliver(self):
        data = self.queue.popleft()
        return self.peer.lost() if data is None else self.peer.receive(data)


def link():
    down, up = Pipe(), Pipe()
    down.back, up.back = up, down
    return down, up


class Rig:
    def __init__(self, game="acorns", seats=2, options=None, seed=0, new_save=Unsaved, host=None):
        self.dice = random.Random(seed)
        game = GAMES[game] if isinstance(game, str) else game
        lobby = seating.new_lobby(game, "Kitchen table", seats, options)
        self.host = host or Host({**GAMES, game.name: game}, Room(lobby), new_save, self.dice.randbytes)
        self.pipes = []
        self.players = []

    def client(self, credentials=None):
        client = Client(self.host.games, credentials or FakeCredentials())
        client.seed = self.dice.randbytes(32)
        client.refusals = []
        client.refused.connect(client.refusals.append)
        client.player = BotPlayer(client, "normal", self.dice.randbytes(8))
        self.players.append(client.player)
        return client

    def connect(self, client, name="Guest", hello=None):
        if client.connected:
            client.down.closed = True
        client.down, client.up = link()
        client.down.peer = client
        client.up.peer = Dispatcher(
            self.host, admit(self.host, client.down, name, guest_with(self.host, client.token), hello)
        )
        client.attach(client.up)
        self.pipes += [client.down, client.up]
        return client

    def guest(self, *names, hello=None):
        """A new guest with a seat for each name. Without names, a spectator."""
        client = self.connect(self.client(), names[0] if names else "Watcher", hello)
        self.settle()
        for name in names:
            client.sit(name)
        self.settle()
        return client

    def begin(self):
        """Seat a guest of its own at each open seat, and start."""
        guests = [self.guest(f"Player {seat}") for seat in self.host.lobby.open_seats]
        self.host.start()
        self.settle()
        return guests

    def arrange(self, change, *args):
        self.host.arrange(change(self.host.room.lobby, *args))
        self.settle()

    def settle(self):
        while busy := [pipe for pipe in self.pipes if pipe.queue]:
            for pipe in busy:
                pipe.deliver()

    @property
    def table(self):
        return self.host.match.table

    def play(self, steps=100_000, until=lambda: False):
        """Let `normal` bots answer for the clients."""
        for _ in range(steps):
            if self.table.asked is None or until():
                return
            player = next(player for player in self.players if player.question)
            player.client.act(player.question.number, player.thought(player.question)())
            self.settle()


def agrees(client, table):
    """Whether a client shows exactly what the host would show it."""
    views = client.state.views
    return client.state.step == table.step and views == {who: table.game.view(table.state, who) for who in views}
