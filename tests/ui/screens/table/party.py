import asyncio
import random

from msgspec.structs import replace

from lanternwood.core.bots import make_bot
from lanternwood.core.chance import SeededChance
from lanternwood.core.games import GAMES
from lanternwood.net.client.credentials import Ticket
from lanternwood.net.client.remote import RemoteTable
from lanternwood.net.host import seating
from lanternwood.net.host.host import Host
from lanternwood.net.host.service import HostService
from lanternwood.net.protocol.lobby import OWNER
from lanternwood.net.storage.records import Room
from lanternwood.net.transport.discovery import Lan
from lanternwood.ui.screens.table.game_screen import GameScreen
from tests.games import LITTLE
from tests.net.fakes import FakeCredentials, FakeDiscovery
from tests.ui.driving import eventually

SHORT = {"forest": {"treasures_to_win": "1", "movement": "total"}, "kingdom": {"length": "short"}} | LITTLE


class Party:
    """A table whose luck repeats: people at the host's window first, then guests over loopback, then bots."""

    def __init__(self):
        self.remotes, self.screens, self.service = [], [], None
        self.pace = 0
        self.painting = False
        """Painting is most of a game's cost, so only the tests that look at the screen switch it on."""

    async def begin(self, game, here, guests=(), bots=0, *, options=None, guided=False, seed=1, until=None, **lobby):
        rules, self.entropy = GAMES[game], random.Random(seed).randbytes
        seats = len(here) + len(guests) + bots
        first = replace(seating.new_lobby(rules, "Our table", seats, options or SHORT[game]), first=0)
        self.host = host = Host(GAMES, Room(replace(first, **lobby)), entropy=self.entropy)
        self.service = HostService(host, lambda: self.pace)
        credentials = FakeCredentials()
        credentials.keep_ticket("own", "", Ticket(b"", self.entropy(32)))
        self.client = await self.service.owners_client(here[0], credentials)
        for name in here:
            host.arrange(seating.sit(host.room.lobby, OWNER, name))
        for name in guests:
            await self.join(name)
        for seat in host.room.lobby.open_seats:
            host.arrange(seating.seat_bot(host.room.lobby, seat, "easy" if guided else "normal"))
        host.start(rules.guided if guided else None)
        await eventually(lambda: self.client.state and all(remote.client.state for remote in self.remotes))
        if until:
            self.skip_to(until)
            await self.settle()
        screens = [self.show(self.client, self.service, guided), *(self.show(remote.client) for remote in self.remotes)]
        await asyncio.sleep(0)
        return screens

    async def join(self, name, watch=False):
        if not self.service.online:
            self.lan = Lan(FakeDiscovery(), "127.0.0.1", 0)
            self.service.go_online(self.lan)
        remote = RemoteTable(GAMES, FakeCredentials(), self.lan.discovery, name, watch=watch)
        remote.client.seed = self.entropy(32)
        self.remotes.append(remote)
        await remote.join(self.service.addresses, self.service.code)
        await eventually(lambda: remote.client.connected and (watch or remote.client.seats))
        return remote

    def show(self, client, service=None, guided=False):
        screen = GameScreen(client, service, guided=guided)
        screen.resize(1280, 720)
        screen.setUpdatesEnabled(self.painting)
        screen.show()
        self.screens.append(screen)
        return screen

    def skip_to(self, holds):
        """Let bots play at the host, out of anyone's sight, until something holds of its table."""
        match, rules = self.host.match, self.host.game
        bots = [make_bot(rules, "normal", seat, SeededChance(seat)) for seat in range(match.deal.setup.seats)]
        while not holds(table := self.host.match.table):
            action = bots[table.asked].choose(rules.view(table.state, table.asked), table.choices)
            for told in table.after(action)[1]:
                for seat, bot in enumerate(bots):
                    if told.only in (None, seat):
                        bot.notice(told.event)
            self.host.play(action)

    async def settle(self):
        def caught_up(client):
            return client.state.step == self.host.match.table.step and client.lobby == self.host.lobby

        clients = [self.client, *(remote.client for remote in self.remotes)]
        await eventually(lambda: all(caught_up(each) and not each.waiting for each in clients if each.connected))

    async def close(self):
        for remote in self.remotes:
            await remote.close()
        if self.service:
            await self.service.close()
