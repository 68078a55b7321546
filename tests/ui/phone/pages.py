"""A host that serves phones on loopback, and pages without a browser."""

import asyncio
import json
import random
from urllib.parse import urlsplit

from websockets.asyncio.client import connect

from lanternwood.core.games import GAMES
from lanternwood.net.host import seating
from lanternwood.net.host.host import Host
from lanternwood.net.host.service import HostService
from lanternwood.net.storage.records import Room
from lanternwood.net.transport.discovery import Lan
from lanternwood.ui.phone.server import PhoneServer
from tests.net.fakes import FakeDiscovery


class Page:
    """What the page's script does, in short."""

    def __init__(self, socket):
        self.socket, self.screen, self.frames = socket, {}, []

    @classmethod
    async def open(cls, link, token="", language="en"):
        parts = urlsplit(link)
        page = cls(await connect(f"ws://{parts.netloc}/socket", origin=f"http://{parts.netloc}", proxy=None))
        await page.send("hello", invitation=parts.fragment, token=token, languages=[language])
        return await page.until(lambda screen: screen and screen["heading"]["text"])

    async def send(self, kind, **fields):
        await self.socket.send(json.dumps({"type": kind, **fields}))

    async def receive(self):
        async with asyncio.timeout(30):
            self.frames.append(await self.socket.recv())
        self.screen |= json.loads(self.frames[-1])

    async def until(self, holds):
        while not holds(self.screen):
            await self.receive()
        return self

    async def join(self, name):
        await self.send("join", name=name)
        return await self.until(lambda screen: screen["kind"] != "name" and screen["heading"]["text"])

    async def settle(self):
        """Until a ping is answered with no change."""
        await self.send("ping")
        await self.receive()
        while self.frames[-1] != "{}":
            await self.send("ping")
            await self.receive()

    async def press(self, id, question=None):
        await self.send("press", id=id, question=question or self.screen["question"])

    def controls(self):
        groups = [*self.screen["groups"], *self.screen["menu"]]
        every = [
            *self.screen["choices"],
            *self.screen["tools"],
            *(each for group in groups for each in group["controls"]),
        ]
        return [each for each in every if each.get("id")]

    def choices(self):
        return [each for each in self.controls() if each["id"].startswith("choice")]

    async def press_named(self, name):
        await self.until(lambda _: any(each.get("name") == name for each in self.controls()))
        await self.press(next(each["id"] for each in self.controls() if each.get("name") == name))


class PhoneTable:
    def __init__(self, game="forest", seats=2, options=None, host=None):
        lobby = seating.new_lobby(GAMES[game], "Table", seats, options)
        self.host = host or Host(GAMES, Room(seating.set_first(lobby, 0)), entropy=random.Random(1).randbytes)
        self.service = HostService(self.host, lambda: 0)
        self.server = PhoneServer(self.host, Lan(FakeDiscovery(), "127.0.0.1", 0))

    async def __aenter__(self):
        await self.server.open()
        self.link = self.server.link()
        return self

    async def __aexit__(self, *_):
        await self.server.close()
        await self.service.close()

    async def phone(self, name, language="en"):
        return await (await Page.open(self.link, language=language)).join(name)

    async def begin(self, *names):
        pages = [await self.phone(name) for name in names]
        for page in pages:
            await page.settle()
        self.host.arrange(seating.fill_with_bots(self.host.room.lobby))
        self.host.start()
        return [await page.until(lambda screen: screen["kind"] == "table") for page in pages]

    @property
    def step(self):
        return self.host.match.table.step
