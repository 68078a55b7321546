"""One page's WebSocket: requests within a guest's limits one way, and the changes of its screen the other."""

import asyncio
from collections.abc import Callable

import msgspec
from msgspec import structs
from websockets.asyncio.server import ServerConnection
from websockets.frames import CloseCode

from lanternwood.net.protocol import limits
from lanternwood.net.transport.rate_limit import TokenBucket
from lanternwood.ui.model.translation import best_language, reading_in, tr
from lanternwood.ui.phone.messages import PageHello, PageRequest, PhoneScreen, Ping

_requests = msgspec.json.Decoder(PageRequest)


class PageSocket:
    screen: Callable[[], PhoneScreen]
    handle: Callable[[PageRequest], object]
    """Returns true if the request answered a question, which no rate limit should count."""

    def __init__(self, connection: ServerConnection, hello: PageHello) -> None:
        self.language = best_language(hello.languages)
        self._connection = connection
        self._stale = asyncio.Event()
        self._bucket = TokenBucket(limits.MESSAGES_AT_ONCE, limits.MESSAGES_A_SECOND)

    @classmethod
    async def greeted(cls, connection: ServerConnection) -> tuple["PageSocket", PageHello] | None:
        try:
            async with asyncio.timeout(limits.HANDSHAKE_SECONDS):
                hello = msgspec.json.decode(await connection.recv(decode=False), type=PageHello)
        except (TimeoutError, ValueError, RecursionError):
            await connection.close(CloseCode.POLICY_VIOLATION, "no hello")
            return None
        return cls(connection, hello), hello

    def refresh(self) -> None:
        self._stale.set()

    async def run(self) -> None:
        """Until the page goes, breaks a limit, or has been shown a closed screen."""
        with reading_in(self.language):
            jobs = [asyncio.create_task(job) for job in (self._write(), self._read())]
        try:
            done, _ = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            for job in jobs:
                job.cancel()
            await asyncio.gather(*jobs, return_exceptions=True)

    async def _read(self) -> None:
        while self._bucket.left >= 1:
            try:
                request = _requests.decode(await self._connection.recv(decode=False))
            except (ValueError, RecursionError):
                return await self._connection.close(CloseCode.POLICY_VIOLATION, "malformed")
            if isinstance(request, Ping) or not self.handle(request):
                self._bucket.spend()
            self.refresh()
            await asyncio.sleep(0)  # a stream of requests must not starve the game
        return await self._connection.close(CloseCode.POLICY_VIOLATION, "too fast")

    async def _write(self) -> None:
        """Only ever the latest screen, so a phone that stops reading builds up no backlog."""
        shown: dict[str, object] = {}
        while True:
            self._stale.clear()
            parts = structs.asdict(self.screen()) | {"words": _words(), "language": self.language}
            changes = {name: part for name, part in parts.items() if name not in shown or shown[name] != part}
            await self._connection.send(msgspec.json.encode(changes), text=True)
            if parts["kind"] == "closed":
                return
            shown = parts
            await self._stale.wait()


def _words() -> dict[str, str]:
    """For the page's own controls."""
    return {
        "name": tr("Your name"),
        "join": tr("Join"),
        "board": tr("The board"),
        "zoom": tr("Show the whole board, or come closer"),
        "players": tr("The seats"),
        "feed": tr("What happened"),
        "chat": tr("Chat"),
        "say": tr("Say something…"),
        "send": tr("Send"),
        "rulebook": tr("Rulebook"),
        "menu": tr("Menu"),
        "close": tr("Close"),
        "again": tr("Try again"),
        "offline": tr("The table is out of reach. Trying to get back in…"),
        "turn": tr("Your turn!"),
    }
