"""The web port: a fixed list of files, and a WebSocket for each page."""

import asyncio
import gzip
import logging
import sys
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from http import HTTPStatus
from typing import NamedTuple

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import Event

from lanternwood.core.problems import Problem, phrase
from lanternwood.net.protocol import limits
from lanternwood.net.transport.addresses import Address
from lanternwood.net.transport.connection_limit import ConnectionLimit
from lanternwood.net.transport.proactor import keep_accepting
from lanternwood.net.transport.rate_limit import TokenBucket

DEFAULT_WEB_PORT = 47475
SOCKET_PATH = "/socket"
HEADER_BYTES = 16 * 1024
MESSAGE_BYTES = 4 * 1024
REQUESTS_FROM_ONE_ADDRESS = (600, 100.0)
"""How many at once, and how many a second after that. A first visit makes about thirty."""
CONNECTIONS = 192
"""Of those that belong to no guest."""
CONTROL_FRAMES = (20, 1.0)
"""Pings and pongs: how many at once, and how many a second after that."""
UNSENT_BYTES = 256 * 1024
PING_SECONDS = 10.0

_quiet = logging.getLogger(__name__)
_quiet.setLevel(logging.CRITICAL)  # or anyone on the network could fill the log


class WebFile(NamedTuple):
    content_type: str
    gzipped: bytes
    etag: str


class LimitedConnection(ServerConnection):
    """websockets answers every ping whether or not the peer reads, and collects empty fragments without end."""

    address = ""
    _received = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.address = (transport.get_extra_info("peername") or ("",))[0]
        self._control_frames = TokenBucket(*CONTROL_FRAMES)

    def data_received(self, data: bytes) -> None:
        self._received += len(data)
        if self.request is None and self._received > HEADER_BYTES:
            self.transport.abort()
        else:
            super().data_received(data)

    def process_event(self, event: Event) -> None:
        if isinstance(event, Frame) and (event.opcode in (Opcode.PING, Opcode.PONG) or not (event.data or event.fin)):
            self._control_frames.spend()
            flooded = self._control_frames.left < 1 or self.transport.get_write_buffer_size() > UNSENT_BYTES
            if flooded or not event.fin:
                self.transport.abort()
                return
        super().process_event(event)


class WebServer:
    def __init__(
        self, files: Mapping[str, Callable[[], WebFile]], talk: Callable[[ServerConnection], Awaitable[None]]
    ) -> None:
        self._files, self._talk = files, talk
        self._server: Server | None = None
        self._connections: set[ServerConnection] = set()
        self._strangers = ConnectionLimit(CONNECTIONS)
        self._requests: dict[str, TokenBucket] = {}

    async def open(self, bind: str | None, port: int) -> int:
        """At this port or, if it is taken, at a free one, which is returned."""
        if sys.platform == "win32":
            keep_accepting(asyncio.get_running_loop())
        try:
            try:
                self._server = await self._serve(bind, port)
            except OSError:
                self._server = await self._serve(bind, 0)
        except OSError as error:
            text = phrase("The table cannot be opened at $address: $cause")
            raise Problem("cannot_listen", text, address=bind or "*", cause=error.strerror) from error
        return int(self._server.sockets[0].getsockname()[1])

    async def close(self) -> None:
        if server := self._server:
            self._server = None
            server.close()
            with suppress(TimeoutError):
                await asyncio.wait_for(server.wait_closed(), 1)
            for connection in tuple(self._connections):  # browsers open spare connections, and phones sleep
                connection.transport.abort()
            await server.wait_closed()

    def trust(self, connection: ServerConnection) -> None:
        """It is a guest's now, and no longer makes way for newcomers."""
        self._strangers.release(connection)

    def _serve(self, bind: str | None, port: int) -> Server:
        connections, strangers = self._connections, self._strangers

        class CountedConnection(LimitedConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                connections.add(self)
                strangers.add(self, self.address, self.transport.abort)

            def connection_lost(self, exc: Exception | None) -> None:
                connections.discard(self)
                strangers.release(self)
                super().connection_lost(exc)

        return serve(
            self._run,
            bind or "0.0.0.0",
            port,
            process_request=self._respond,
            create_connection=CountedConnection,
            compression=None,
            open_timeout=limits.HANDSHAKE_SECONDS,
            ping_interval=PING_SECONDS,
            ping_timeout=PING_SECONDS,
            close_timeout=1,
            max_size=MESSAGE_BYTES,
            server_header=None,
            logger=_quiet,
        )

    async def _run(self, connection: ServerConnection) -> None:
        try:
            await self._talk(connection)
        except ConnectionClosed:
            pass
        except Exception as error:  # websockets would only log it
            context = {"message": "A page's socket failed", "exception": error, "transport": connection.transport}
            connection.loop.call_exception_handler(context)

    def _respond(self, connection: ServerConnection, request: Request) -> Response | None:
        assert isinstance(connection, LimitedConnection)
        if not self._may_ask(connection.address):
            return _refusal(connection, HTTPStatus.TOO_MANY_REQUESTS)
        # The link has a literal address, so any name is another site's, which DNS has pointed here.
        own = str(Address(*connection.local_address[:2]))
        origins, path = request.headers.get_all("Origin"), request.path.partition("?")[0]
        trusted = origins == [f"http://{own}"] or (not origins and path != SOCKET_PATH)
        if request.headers.get_all("Host") != [own] or not trusted:
            return _refusal(connection, HTTPStatus.FORBIDDEN)
        if request.method != "GET":
            return _refusal(connection, HTTPStatus.METHOD_NOT_ALLOWED)
        if path == SOCKET_PATH:
            return None
        if path not in self._files:
            return _refusal(connection, HTTPStatus.NOT_FOUND)
        return _file_response(self._files[path](), request, own)

    def _may_ask(self, address: str) -> bool:
        if address not in self._requests:
            self._requests = {known: bucket for known, bucket in self._requests.items() if not bucket.full}
        bucket = self._requests.setdefault(address, TokenBucket(*REQUESTS_FROM_ONE_ADDRESS))
        if bucket.left < 1:
            return False
        bucket.spend()
        return True


def _refusal(connection: ServerConnection, status: HTTPStatus) -> Response:
    return connection.respond(status, f"{status.phrase}\n")


def _file_response(file: WebFile, request: Request, own: str) -> Response:
    policy = (
        f"default-src 'self'; connect-src 'self' ws://{own}; img-src 'self' blob:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
    )
    headers = Headers(
        {
            "Content-Type": file.content_type,
            "Content-Security-Policy": policy,
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "max-age=86400" if file.content_type.startswith(("image/", "font/")) else "no-cache",
            "ETag": file.etag,
            "Connection": "close",
        }
    )
    if file.etag in request.headers.get_all("If-None-Match"):
        return Response(HTTPStatus.NOT_MODIFIED, "Not Modified", headers)
    zipped = any("gzip" in accepted for accepted in request.headers.get_all("Accept-Encoding"))
    body = file.gzipped if zipped else gzip.decompress(file.gzipped)
    headers.update({"Content-Length": str(len(body))} | ({"Content-Encoding": "gzip"} if zipped else {}))
    return Response(HTTPStatus.OK, "OK", headers, body)
