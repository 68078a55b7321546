"""One page's socket: requests within a guest's limits one way, and the changes of its screen the other."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from typing import cast

import msgspec
from msgspec import structs
from websockets.asyncio.server import ServerConnection
from websockets.frames import CloseCode

from lanternwood.core.problems import Problem
from lanternwood.net.protocol import limits
from lanternwood.net.transport.rate_limit import TokenBucket
from lanternwood.net.transport.sealed_socket import SealedSocket, Secret, UnknownSecret
from lanternwood.ui.model.translation import best_language, explain, reading_in
from lanternwood.ui.phone.messages import Heading, PageHello, PageRequest, PhoneScreen

WRONG_LINK = 4001
"""The close code for a page with which the host shares no secret. The page has the words for it."""
PAGE_CLOSED = 4002
LAST_SCREEN_SECONDS = 2.0

Sprites = Mapping[str, object]

_requests = msgspec.json.Decoder(PageRequest)


class PageSocket:
    screen: Callable[[], PhoneScreen]
    handle: Callable[[PageRequest], object]
    """Returns true if the request answered a question, which no rate limit should count."""

    def __init__(self, sealed: SealedSocket, hello: PageHello) -> None:
        self.connection, self.secret, self.hello = sealed.connection, sealed.secret, hello
        self._sealed = sealed
        self._stale = True
        self._due = asyncio.Event()
        self._bucket = TokenBucket(limits.MESSAGES_AT_ONCE, limits.MESSAGES_A_SECOND)

    @classmethod
    async def accept(
        cls, connection: ServerConnection, prologue: bytes, secrets: Callable[[], Iterable[Secret]]
    ) -> "PageSocket | None":
        try:
            async with asyncio.timeout(limits.HANDSHAKE_SECONDS):
                sealed = await SealedSocket.accept(connection, prologue, secrets)
                return cls(sealed, msgspec.json.decode(await sealed.receive(), type=PageHello))
        except UnknownSecret:
            await connection.close(WRONG_LINK)
        except (TimeoutError, ValueError, RecursionError):
            await connection.close(CloseCode.POLICY_VIOLATION, "no hello")
        return None

    def refresh(self) -> None:
        self._stale = True
        self._due.set()

    def dismiss(self, problem: Problem) -> None:
        """Show why, and close, even if the page has stopped reading."""
        self.screen = lambda: PhoneScreen("closed", Heading(explain(problem), icon="app/icon"), last=True)
        self.handle = lambda _: False
        self.refresh()
        asyncio.get_running_loop().call_later(LAST_SCREEN_SECONDS, self.connection.transport.abort)

    async def run(self) -> None:
        """Until the page goes, breaks a limit, or has been dismissed."""
        with reading_in(best_language(self.hello.languages)):
            jobs = [asyncio.create_task(job) for job in (self._write(), self._read())]
        try:
            done, _ = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            for job in jobs:
                job.cancel()
            await asyncio.gather(*jobs, return_exceptions=True)

    async def _read(self) -> None:
        """An empty message asks for a sign of life."""
        while self._bucket.left >= 1:
            try:
                message = await self._sealed.receive()
                request = _requests.decode(message) if message else None
            except (ValueError, RecursionError):
                return await self.connection.close(CloseCode.POLICY_VIOLATION, "malformed")
            if not (request and self.handle(request)):
                self._bucket.spend()
            self._stale |= request is not None
            self._due.set()
            await asyncio.sleep(0)  # a stream of requests must not starve the game
        return await self.connection.close(CloseCode.POLICY_VIOLATION, "too fast")

    async def _write(self) -> None:
        """Only ever the latest screen, so a phone that stops reading builds up no backlog."""
        shown: dict[str, object] = {}
        while not shown.get("last"):
            if shown:
                await self._due.wait()
            self._due.clear()
            if not self._stale:
                await self._sealed.send(b"")
                continue
            self._stale = False
            parts = structs.asdict(self.screen())
            changes = {name: part for name, part in parts.items() if name not in shown or shown[name] != part}
            if "sprites" in changes and shown:
                changes["sprites"] = _changed(cast(Sprites, shown["sprites"]), parts["sprites"])
            # Apart, or a guest could chat until another's screen spills into a second block, and so measure it.
            chat = changes.pop("chat", None)
            await self._sealed.send(msgspec.json.encode(changes if shown else changes | {"fresh": True}))
            if chat is not None:
                await self._sealed.send(msgspec.json.encode({"chat": chat}))
            shown = parts


def _changed(old: Sprites, new: Sprites) -> Sprites:
    """None for one that has gone."""
    return dict.fromkeys(old.keys() - new.keys()) | {key: it for key, it in new.items() if old.get(key) != it}
