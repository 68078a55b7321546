import asyncio
import random

from msgspec.structs import replace

from lanternwood.core.bots import make_bot
from lanternwood.core.chance import SeededChance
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
        self.painting = False
        """Painting is most of a game's cost, so only the tests that look at the screen switch it on."""

    async def begin(self, game, here, guests=(), bots=0, *, options=None, guided=False, seed=1, until=None, **lobby):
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
        if until:
            self.skip_to(until)
            await self.settle()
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
            return client.sight.step == self.host.match.table.step and client.lobby == self.host.lobby

        clients = [self.client, *(visit.client for visit in self.visits)]
        await eventually(lambda: all(caught_up(each) and not each.waiting for each in clients if each.connected))

    async def close(self):
        for visit in self.visits:
            await visit.close()
        if self.hosting:
            await self.hosting.close()
