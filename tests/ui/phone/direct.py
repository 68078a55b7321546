"""Phones with no socket and no page: their controllers, at a host in this process."""

import asyncio
import random
from unittest.mock import patch

import msgspec

from lanternwood.core.games import GAMES
from lanternwood.net.host import seating
from lanternwood.net.host.host import Host
from lanternwood.net.storage.records import Room, Unsaved
from lanternwood.ui.model.translation import reading_in
from lanternwood.ui.phone.guest import PhoneGuest
from lanternwood.ui.phone.messages import PageHello, Press
from lanternwood.ui.phone.surroundings import Surroundings
from tests.ui.driving import eventually


async def settle():
    for _ in range(12):
        await asyncio.sleep(0)


class DirectPhone:
    """It stands in for a guest's socket."""

    def __init__(self, host, name, surroundings, language="en", number=None, trail=()):
        self.hello, self.language = PageHello([language], trail=[*trail]), language
        self.guest = PhoneGuest(host, surroundings, name, name, number, lambda _: None)
        self.guest.attach(self)

    def refresh(self):
        """It looks when it wants to."""

    def dismiss(self, problem):
        self.dismissal = problem

    def look(self, language=None):
        with reading_in(language or self.language):
            return self.screen()

    def plain(self, language=None):
        return msgspec.to_builtins(self.look(language))

    def beats(self):
        """The screen of each beat that is due, without waiting for its time, and then the one at rest."""
        playback = self.guest._controller._table.playback
        while playback.busy:
            yield self.look()
            with patch.object(playback, "_clock", lambda: playback._ends):
                playback.advance()
        yield self.look()

    def controls(self):
        screen = self.look()
        groups = (each for group in (*screen.groups, *screen.menu) for each in group.controls)
        return [each for each in (*screen.choices, *screen.tools, *groups) if each.id]

    def choices(self):
        return [each for each in self.controls() if each.id.startswith("choice")]

    async def ask(self, request):
        self.look()
        with reading_in(self.language):
            self.handle(request)
        await settle()

    async def press(self, id_or_name):
        id = next(each.id for each in self.controls() if id_or_name in (each.id, each.name))
        await self.ask(Press(self.look().question, id))


async def table_of(game, names, options=None, *, watchers=(), seed=1, surroundings=None, begin=True, store=None):
    """The host, and a phone for each name. The first begins."""
    lobby = seating.set_first(seating.new_lobby(GAMES[game], "Table", len(names), options), 0)
    host = Host(
        GAMES, Room(lobby), store.new_host(lobby)._new_save if store else Unsaved, random.Random(seed).randbytes
    )
    host.attended = True
    phones = [DirectPhone(host, name, surroundings or Surroundings()) for name in (*names, *watchers)]
    await settle()
    for phone, name in zip(phones, names, strict=False):
        phone.guest.client.sit(name)
    await settle()
    if begin:
        host.start()
        await settle()
    return host, phones


async def the_end(phone):
    await eventually(lambda: phone.look().kind == "end")
    return phone.look()
