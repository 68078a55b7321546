import asyncio
import random

import pytest
from msgspec.structs import replace

from lanternwood.core.games import GAMES
from lanternwood.net import seating
from lanternwood.net.discovery import Lan, NoticeBoard
from lanternwood.net.host import Host
from lanternwood.net.hosting import Hosting
from lanternwood.net.lobby import OWNER
from lanternwood.net.record import Room
from lanternwood.net.visit import Visit
from lanternwood.net.wallet import Ticket, Wallet
from lanternwood.ui.table.evening import GameScreen
from tests.ui.driving import eventually

SHORT = {"forest": {"treasures_to_win": "1", "movement": "total"}, "kingdom": {"length": "short"}}


class Party:
    """A table whose luck repeats: people at the host's window first, then guests over loopback, then bots."""

    def __init__(self):
        self.visits, self.screens, self.hosting = [], [], None
        self.pace = 0

    async def begin(self, game, here, guests=(), bots=0, *, options=None, guided=False, seed=1, **lobby):
        rules, self.entropy = GAMES[game], random.Random(seed).randbytes
        seats = len(here) + len(guests) + bots
        first = replace(seating.new_lobby(rules, "Our table", seats, options or SHORT[game]), first=0)
        self.host = host = Host(GAMES, Room(replace(first, **lobby)), entropy=self.entropy)
        self.hosting = Hosting(host, lambda: self.pace)
        wallet = Wallet()
        wallet.keep_ticket("own", "", Ticket(b"", self.entropy(32)))
        self.client = await self.hosting.owners_client(here[0], wallet)
        for name in here:
            host.arrange(seating.sit(host.room.lobby, OWNER, name))
        for name in guests:
            await self.join(name)
        for seat in host.room.lobby.open_seats:
            host.arrange(seating.seat_bot(host.room.lobby, seat, "easy" if guided else "normal"))
        host.start(rules.guided if guided else None)
        await eventually(lambda: self.client.sight and all(visit.client.sight for visit in self.visits))
        screens = [self.show(self.client, self.hosting, guided), *(self.show(visit.client) for visit in self.visits)]
        await asyncio.sleep(0)
        return screens

    async def join(self, name, watch=False):
        if not self.hosting.online:
            self.lan = Lan(NoticeBoard(), "127.0.0.1", 0)
            self.hosting.go_online(self.lan)
        visit = Visit(GAMES, Wallet(), self.lan.discovery, name, watch=watch)
        visit.client.seed = self.entropy(32)
        self.visits.append(visit)
        await visit.join(self.hosting.addresses, self.hosting.code)
        await eventually(lambda: visit.client.connected and (watch or visit.client.seats))
        return visit

    def show(self, client, hosting=None, guided=False):
        screen = GameScreen(client, hosting, guided=guided)
        screen.resize(1280, 720)
        screen.show()
        self.screens.append(screen)
        return screen

    async def close(self):
        for visit in self.visits:
            await visit.close()
        if self.hosting:
            await self.hosting.close()


@pytest.fixture
async def party():
    party = Party()
    yield party
    await party.close()


@pytest.fixture(params=["forest", "kingdom"])
def game(request):
    return request.param
