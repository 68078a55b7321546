"""A host that serves phones on loopback, and pages without a browser."""

import asyncio
import hashlib
import json
import random
import secrets
import zlib
from urllib.parse import urlsplit

from noise.connection import NoiseConnection
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from lanternwood.core.games import GAMES
from lanternwood.net.host import seating
from lanternwood.net.host.host import Host
from lanternwood.net.host.service import HostService
from lanternwood.net.storage.records import Room
from lanternwood.net.transport.discovery import Lan
from lanternwood.ui.phone.server import PhoneServer
from lanternwood.ui.phone.socket import WRONG_LINK
from lanternwood.ui.phone.surroundings import Surroundings
from tests.net.fakes import FakeDiscovery


def initiator(prologue, offer, secret):
    noise = NoiseConnection.from_name(b"Noise_NNpsk0_25519_ChaChaPoly_SHA256")
    noise.set_as_initiator()
    noise.set_prologue(prologue)
    noise.set_psks(hashlib.sha256(bytes([offer]) + secret.encode()).digest())
    noise.start_handshake()
    return noise


async def open_socket(link):
    address = urlsplit(link).netloc
    return await connect(f"ws://{address}/socket", origin=f"http://{address}", proxy=None, ping_interval=None)


async def is_refused(link, device=None):
    try:
        await Page.open(link, device)
    except ConnectionClosed as closed:
        return closed.rcvd.code == WRONG_LINK
    return False


class Page:
    """What the page's script does, in short, with another implementation of Noise. `device` is its storage."""

    def __init__(self, socket, device):
        self.socket, self.device, self.screen, self.frames, self.lengths = socket, device, {}, [], []

    @classmethod
    async def open(cls, link, device=None, language="en", issued=""):
        page = cls(await open_socket(link), device or secrets.token_hex())
        salt = await page.socket.recv()
        page.token = hashlib.sha256(page.device.encode() + salt).hexdigest()
        offers = [initiator(salt, *each) for each in enumerate((urlsplit(link).fragment, page.token, issued))]
        page.offers = b"".join(offer.write_message() for offer in offers)
        await page.socket.send(page.offers)
        answer = await page.socket.recv()
        page.noise = offers[answer[0]]
        page.noise.read_message(answer[1:])
        await page.send("hello", token=None if answer[0] == 1 else page.token, languages=[language])
        return await page.until(lambda screen: "chat" in screen and screen["heading"]["text"])

    async def send(self, kind, **fields):
        await self.send_bytes(json.dumps({"type": kind, **fields}).encode())

    async def send_bytes(self, message):
        await self.socket.send(self.noise.encrypt(message))

    async def receive(self):
        blocks = []
        async with asyncio.timeout(30):
            while not blocks or blocks[-1][:1] == b"\1":
                blocks.append(self.noise.decrypt(await self.socket.recv()))
        self.lengths += map(len, blocks)
        self.frames.append(zlib.decompressobj(-15).decompress(b"".join(block[1:] for block in blocks)))
        changes = json.loads(self.frames[-1] or "{}")
        sprites = self.screen.get("sprites", {}) | changes.get("sprites", {})
        self.screen |= changes | {"sprites": {key: sprite for key, sprite in sprites.items() if sprite}}

    async def until(self, holds):
        while not holds(self.screen):
            await self.receive()
        return self

    async def join(self, name):
        await self.send("join", name=name)
        return await self.until(lambda screen: screen["kind"] != "name" and screen["heading"]["text"])

    async def settle(self):
        """Until a ping is answered with no change."""
        while True:
            await self.send_bytes(b"")
            await self.receive()
            if not self.frames[-1]:
                return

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
    def __init__(self, game="forest", seats=2, options=None, host=None, surroundings=None):
        lobby = seating.new_lobby(GAMES[game], "Table", seats, options)
        self.host = host or Host(GAMES, Room(seating.set_first(lobby, 0)), entropy=random.Random(1).randbytes)
        self.service = HostService(self.host, lambda: 0)
        self.server = PhoneServer(self.host, Lan(FakeDiscovery(), "127.0.0.1", 0), surroundings or Surroundings())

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
