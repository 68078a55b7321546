"""The web port on loopback: what it serves, and what it refuses."""

import asyncio
import gzip
import socket
import struct
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from lanternwood.core.problems import Problem
from lanternwood.net.protocol import limits
from lanternwood.net.transport import web
from lanternwood.ui.phone.files import served_files
from tests.ui.phone.pages import open_socket

UPGRADE = {
    "Upgrade": "websocket",
    "Connection": "Upgrade",
    "Sec-WebSocket-Version": 13,
    "Sec-WebSocket-Key": "A" * 22 + "==",
}


@pytest.fixture
async def port():
    server = web.WebServer(served_files(), lambda connection: connection.close())
    yield await server.open("127.0.0.1", 0)
    await server.close()


async def ask(port, path="/", method="GET", **headers):
    """The status, or None if the connection is dropped; then the headers and the body."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    lines = [f"{name}: {value}" for name, value in ({"Host": f"127.0.0.1:{port}"} | headers).items()]
    writer.write("\r\n".join([f"{method} {path} HTTP/1.1", *lines, "", ""]).encode())
    head = body = b""
    with suppress(ConnectionError, asyncio.IncompleteReadError):
        head = await reader.readuntil(b"\r\n\r\n")
        body = b"" if b" 101 " in head else await reader.read()
    writer.close()
    return int(head.split()[1]) if head else None, head.decode(), body


async def test_the_page_comes_with_a_strict_policy_zipped_or_plain_and_only_once(port):
    status, head, body = await ask(port)
    assert (status, body[:15]) == (200, b"<!doctype html>")
    assert f"default-src 'self'; connect-src 'self' ws://127.0.0.1:{port};" in head
    assert gzip.decompress((await ask(port, **{"Accept-Encoding": "gzip"}))[2]) == body
    etag = head.partition("ETag: ")[2].split()[0]
    assert (await ask(port, **{"If-None-Match": etag}))[0] == 304


@pytest.mark.parametrize(
    "path",
    [
        "/../pyproject.toml",
        "/art/../__init__.py",
        "/art/%2e%2e/__init__.py",
        "//etc/passwd",
        "/art/",
        "/forest/board.toml",
    ],
)
async def test_a_path_outside_the_served_files_is_not_found(port, path):
    assert (await ask(port, path))[0] == 404


async def test_a_foreign_host_or_origin_is_refused(port):
    own = f"http://127.0.0.1:{port}"
    assert (await ask(port, Host=f"other.example:{port}"))[0] == 403
    assert (await ask(port, Origin="http://other.example"))[0] == 403
    for origin, status in (({"Origin": own}, 101), ({"Origin": "http://other.example"}, 403), ({}, 403)):
        assert (await ask(port, "/socket", **UPGRADE, **origin))[0] == status


async def test_only_short_get_requests_are_answered(port):
    assert (await ask(port, method="POST"))[0] == 405
    assert (await ask(port, **{f"X-{number}": "x" * 4100 for number in range(4)}))[0] is None
    assert (await ask(port, **{f"X-{number}": "x" * 4000 for number in range(4)}))[0] == 200


async def test_too_many_requests_are_refused(port, monkeypatch):
    monkeypatch.setattr(web, "REQUESTS_FROM_ONE_ADDRESS", (2, 0))
    assert [(await ask(port))[0] for _ in range(3)] == [200, 200, 429]


async def test_a_connection_that_says_nothing_is_dropped(monkeypatch):
    monkeypatch.setattr(limits, "HANDSHAKE_SECONDS", 0.01)
    server = web.WebServer({}, None)
    reader, writer = await asyncio.open_connection("127.0.0.1", await server.open("127.0.0.1", 0))
    with suppress(ConnectionError):
        assert await reader.read() == b""
    writer.close()
    await server.close()


async def test_the_port_outlives_browsers_that_hang_up_before_they_are_accepted(port):
    at_once = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
    for _ in range(20):
        with socket.create_connection(("127.0.0.1", port)) as browser:  # it blocks, so the loop accepts none meanwhile
            browser.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, at_once)
    assert (await ask(port))[0] == 200


async def test_idle_connections_make_way_for_a_newcomer_but_a_guests_socket_stays(monkeypatch):
    async def talk(connection):
        server.trust(connection)
        async for message in connection:
            await connection.send(message)

    monkeypatch.setattr(web, "CONNECTIONS", 4)
    server = web.WebServer(served_files(), talk)
    port = await server.open("127.0.0.1", 0)
    guest = await open_socket(f"http://127.0.0.1:{port}")
    idle = [await asyncio.open_connection("127.0.0.1", port) for _ in range(8)]
    assert (await ask(port))[0] == 200
    with suppress(ConnectionError):
        assert await asyncio.wait_for(idle[0][0].read(), 5) == b""
    await guest.send("still here")
    assert await guest.recv() == "still here"
    await server.close()


@pytest.mark.parametrize(
    "flood",
    [(b"\x89\xfd" + bytes(4 + 125)) * 100, b"\x02\x80" + bytes(4) + (b"\x00\x80" + bytes(4)) * 100],
    ids=["pings", "empty fragments"],
)
async def test_a_flood_of_frames_that_no_handler_sees_closes_the_socket(flood):
    ended = asyncio.Event()

    async def talk(connection):
        with suppress(ConnectionClosed):
            await connection.recv()
        ended.set()

    server = web.WebServer({}, talk)
    pest = await open_socket(f"http://127.0.0.1:{await server.open('127.0.0.1', 0)}")
    pest.transport.pause_reading()
    pest.transport.write(flood)
    await asyncio.wait_for(ended.wait(), web.PING_SECONDS / 2)
    pest.transport.abort()
    await server.close()


@pytest.mark.parametrize(
    ("path", "kind", "caching"),
    [
        ("/?from=scanner?", "text/html; charset=utf-8", "no-cache"),
        ("/art/app/icon.svg", "image/svg+xml", "max-age=86400"),
        ("/fonts/AtkinsonHyperlegible-Bold.ttf", "font/ttf", "max-age=86400"),
    ],
)
@pytest.mark.parametrize("accepted", ["gzip, br", "identity"])
async def test_a_file_has_these_headers_and_no_others(port, path, kind, caching, accepted):
    _, head, body = await ask(port, path, **{"Accept-Encoding": accepted})
    status, *lines = head.strip().splitlines()
    headers = dict(line.split(": ", 1) for line in lines)
    assert status == "HTTP/1.1 200 OK" and headers.pop("ETag")
    assert headers == {
        "Content-Type": kind,
        "Content-Length": str(len(body)),
        "Content-Security-Policy": f"default-src 'self'; connect-src 'self' ws://127.0.0.1:{port}; "
        "img-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'self'",
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": caching,
        "Connection": "close",
    } | ({"Content-Encoding": "gzip"} if "gzip" in accepted else {})


def test_the_manual_names_the_port_that_a_firewall_must_open():
    assert str(web.DEFAULT_WEB_PORT) in (Path(__file__).parents[3] / "docs/hosting.md").read_text(encoding="utf-8")


async def test_a_taken_port_makes_way_for_a_free_one_at_the_same_address(port):
    second = web.WebServer(served_files(), None)
    other = await second.open("127.0.0.1", port)
    assert other != port and other > 1023 and second._server.sockets[0].getsockname()[0] == "127.0.0.1"
    await second.close()


async def test_with_no_port_to_be_had_the_cause_is_named(monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(13, "Not allowed")

    monkeypatch.setattr(web, "serve", refuse)
    with pytest.raises(Problem, match=r"^The table cannot be opened at 127\.0\.0\.1: Not allowed$"):
        await web.WebServer({}, None).open("127.0.0.1", 0)


def test_each_address_has_a_limit_of_its_own_which_newcomers_do_not_reset(monkeypatch):
    monkeypatch.setattr(web, "REQUESTS_FROM_ONE_ADDRESS", (1, 0))
    may_ask = web.WebServer({}, None)._may_ask
    assert [may_ask(each) for each in ("attic", "attic", "sofa", "attic")] == [True, False, True, False]


async def test_pings_are_answered_and_a_phone_that_answers_none_is_dropped(monkeypatch):
    monkeypatch.setattr(web, "PING_SECONDS", 0.2)
    closed = asyncio.get_running_loop().create_future()

    async def talk(connection):
        await connection.wait_closed()
        closed.set_result(connection.protocol.close_sent.reason)

    server = web.WebServer({}, talk)
    phone = await open_socket(f"http://127.0.0.1:{await server.open('127.0.0.1', 0)}")
    await (await phone.ping())
    phone.transport.pause_reading()
    assert await asyncio.wait_for(closed, 5) == "keepalive ping timeout"
    phone.transport.abort()
    await server.close()


async def test_an_error_in_serving_a_page_is_reported():
    reported = asyncio.get_running_loop().create_future()
    asyncio.get_running_loop().set_exception_handler(lambda _, context: reported.set_result(context["exception"]))

    async def talk(_):
        raise LookupError

    server = web.WebServer({}, talk)
    await open_socket(f"http://127.0.0.1:{await server.open('127.0.0.1', 0)}")
    assert isinstance(await asyncio.wait_for(reported, 5), LookupError)
    await server.close()
