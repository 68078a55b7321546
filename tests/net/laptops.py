"""Several machines at one table, any of which may host. Links deliver, and elections tick, only when a test says so."""

import copy
import dataclasses
import random
from functools import partial

from msgspec.structs import replace

from lanternwood.net.client.bot import BotPlayer
from lanternwood.net.client.client import Client
from lanternwood.net.client.follower import Follower
from lanternwood.net.host import seating
from lanternwood.net.host.admission import admit, admit_bot, guest_with
from lanternwood.net.host.dispatcher import Dispatcher
from lanternwood.net.host.host import Host
from lanternwood.net.host.replicator import with_resumption
from lanternwood.net.protocol import messages as m
from lanternwood.net.protocol.codec import pack, unpack
from lanternwood.net.protocol.lobby import OWNER
from lanternwood.net.protocol.versions import hello_for
from lanternwood.net.storage.records import Room
from lanternwood.net.succession import roles, stand_ins
from lanternwood.net.succession.election import Election
from tests.net.fakes import FakeCredentials, FakeReplicas
from tests.net.rig import GAMES as CHECKED
from tests.net.rig import link

GAMES = {name: dataclasses.replace(game, check=lambda _: None) for name, game in CHECKED.items()}
"""No host here sends a made-up view, and checking each one would take a fifth of a simulation's time."""
HELLO = hello_for(GAMES)


class MemorySave:
    def __init__(self, room, deal, steps, checkpoint, commit):
        """`commit` runs each write, and may kill the host before or after it."""
        self.room, self.deal, self.steps, self.checkpoint, self.commit = room, deal, list(steps), checkpoint, commit

    def keep_room(self, room):
        self.commit(partial(setattr, self, "room", room))

    def keep_step(self, step, checkpoint):
        self.commit(lambda: (self.steps.append(step), setattr(self, "checkpoint", checkpoint)))

    def backup(self):
        twin = copy.copy(self)
        twin.steps = list(self.steps)
        return twin

    def moves(self):
        return [step.move for step in self.steps[1:]]

    def close(self):
        """It outlives its host, as a file does."""


class Laptop:
    """It does what a `Node` does, with pipes for sockets."""

    def __init__(self, circle, name):
        self.circle, self.name = circle, name
        self.credentials, self.replicas = FakeCredentials(), FakeReplicas()
        self.token, self.seed = None, circle.dice.randbytes(32)
        self.save = self.host = self.down = None
        self.splits = set()  # of which it was sent a share, and not told to forget it
        self.steps_lost, self.on, self.endings = 0, False, set()
        self.start()

    def start(self):
        """With only what it has on disk."""
        self.on, self.bots, self.down = True, {}, None
        self.hello = replace(HELLO, instance=self.circle.dice.randbytes(8))
        self.client = client = Client(GAMES, self.credentials)
        client.token, client.seed = self.token, self.seed
        self.player = BotPlayer(client, "normal", self.circle.dice.randbytes(8))
        self.follower = Follower(client, self.replicas)
        self.follower.load()
        self.election = Election(self.follower, self.name)
        self.election.won.connect(self.take_over)
        self.follower.offered.connect(lambda offer: self.take_over(roles.handed(offer)))
        self.follower.taken_back.connect(lambda steps: setattr(self, "steps_lost", self.steps_lost + steps))
        client.welcomed.connect(self._welcomed)
        client.entrusted.connect(self._entrusted)
        client.ended.connect(lambda: self.endings.add(pack(client.ending.moves)))
        client.ended.connect(lambda: self.host and roles.finish(self.follower, self.host))
        self.proposer = stand_ins.BotProposer(client)
        if self.save:
            self.save.room = with_resumption(self.save.room, self.save.checkpoint.step, self.circle.dice.randbytes)
            self.become_host(self._resumed())

    def _welcomed(self):
        self.token = self.client.token
        if not self.host:
            self.client.tell_host(m.Standby(self.name, 47474))

    def _entrusted(self, message):
        if isinstance(message, m.Replicate):
            self.splits = self.splits | {(message.share.split, message.share.holders)} if message.share else set()
        elif isinstance(message, m.ForgetShares):
            self.splits = {split for split in self.splits if split[0] == message.but}

    def stop(self):
        self.on, self.host = False, None
        self.circle.cut(lambda pipe: self in pipe.ends)

    def new_save(self, room, deal, step, checkpoint):
        self.save = MemorySave(room, deal, [step], checkpoint, partial(self.circle.commit, self))
        return self.save

    def adopt(self, *parts):
        commit = partial(self.circle.commit, self)
        commit(partial(setattr, self, "save", MemorySave(*parts, commit)))
        return self._resumed()

    def _resumed(self):
        host = Host(GAMES, self.save.room, self.new_save, self.circle.dice.randbytes)
        host.resume(self.save.deal, self.save.checkpoint, self.save)
        return host

    def take_over(self, victory):
        host = roles.take_over(self.follower, self.name, victory, self.adopt)
        self.election.agree(False)
        self.splits = set()
        self.circle.cut(lambda pipe: self in pipe.ends)
        self.become_host(host)
        if self.circle.windowless:
            stand_ins.for_those_who_cannot_follow(host)

    def become_host(self, host):
        self.host, self.bots, self.stragglers = host, {}, stand_ins.Stragglers(host)
        host.attended = not self.circle.windowless
        self.circle.wire(self.client, self, self, lambda down: admit(host, down, self.name, OWNER))

    def step_down(self):
        roles.step_down(self.follower, self.host)
        self.circle.cut(lambda pipe: pipe.ends == (self, self))
        self.host, self.save, self.bots, self.splits = None, None, {}, set()

    def call(self, other):
        """Whether it got in."""
        host, ballots = other.host, self.follower.replica.ballots
        if not self.follower.accepts(host.epoch, over=host.lobby.phase == "over"):
            return False
        guest = guest_with(host, self.token)
        let_in = partial(admit, host, name=self.name, guest=guest, hello=self.hello, hosts=("::1",), ballots=ballots)
        self.down = self.circle.wire(self.client, self, other, let_in)
        return True

    def seat_bots(self):
        wanted = {seat for seat, place in enumerate(self.host.room.lobby.places) if place.bot}
        for seat in wanted - self.bots.keys():
            self.bots[seat] = BotPlayer(Client(GAMES), "normal", self.circle.dice.randbytes(8))
            self.circle.wire(self.bots[seat].client, self, self, partial(admit_bot, self.host, seat=seat))

    def tick(self, reaches=lambda other: True):
        for keeper, willing in self.election.tick():
            other = self.circle.named(keeper.certificate)
            if self.host or not (other.on and reaches(other)) or other.host:
                continue
            ballot = other.election.hear(unpack(pack(willing), m.Willing))
            if (vote := ballot and self.election.vote(keeper, ballot)) and reaches(other):
                other.election.receive(self.name, unpack(pack(vote), m.Vote))


class Circle:
    """The first laptop hosts. Each name takes a seat, except those that begin with "Watcher"."""

    def __init__(self, game, names, options=None, seed=0, board=None, *, windowless=False):
        self.dice, self.pipes, self.windowless = random.Random(seed), [], windowless
        self.laptops = [Laptop(self, name) for name in names]
        seated = [laptop for laptop in self.laptops if not laptop.name.startswith("Watcher")]
        first, lobby = self.laptops[0], seating.new_lobby(GAMES[game], "Kitchen table", len(seated), options)
        first.become_host(Host(GAMES, Room(replace(lobby, board=board)), first.new_save, self.dice.randbytes))
        for laptop in self.laptops[1:]:
            laptop.call(first)
        self.settle()
        for laptop in seated:
            laptop.client.sit(laptop.name)
            self.settle()
        first.host.start()
        self.settle()

    def named(self, name):
        return next(laptop for laptop in self.laptops if laptop.name == name)

    @property
    def hosts(self):
        """The highest epoch first."""
        return sorted((each for each in self.laptops if each.host), key=lambda each: each.host.epoch, reverse=True)

    @property
    def players(self):
        return [player for each in self.laptops if each.on for player in (each.player, *each.bots.values())]

    def commit(self, laptop, write):
        write()

    def wire(self, client, guest, host, admit):
        down, up = link()
        down.ends = up.ends = guest, host
        down.peer, up.peer = client, Dispatcher(host.host, admit(down))
        client.attach(up)
        self.pipes += [down, up]
        return down

    def cut(self, chosen):
        """What is under way is lost. The guest knows at once, and the host when the pipe next delivers."""
        for pipe in [pipe for pipe in self.pipes if chosen(pipe)]:
            pipe.closed = True
            pipe.queue.clear()
            if isinstance(pipe.peer, Client):
                if pipe.peer._link is pipe.back:
                    pipe.peer.lost()
            elif pipe.ends[1].host:
                pipe.queue.append(None)

    def settle(self):
        while busy := [pipe for pipe in self.pipes if pipe.queue]:
            for pipe in busy:
                if pipe.queue:
                    pipe.deliver()

    def play(self, steps=100_000):
        for _ in range(steps):
            for host in self.hosts:
                host.seat_bots()
            self.settle()
            if (player := next((player for player in self.players if player.question), None)) is None:
                return
            player.client.act(player.question.number, player.thought(player.question)())
            self.settle()

    def elect(self, *voters, ticks=12):
        """Returns the new host, if there is one. Its voters have followed it."""
        for voter in voters:
            voter.election.agree()
        for _ in range(ticks):
            for voter in voters:
                voter.tick(voters.__contains__)
                if winner := next((each for each in voters if each.host), None):
                    assert all(each.call(winner) for each in voters if each is not winner)
                    self.settle()
                    return winner
        return None
