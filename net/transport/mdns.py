"""Discovery through zeroconf."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from zeroconf import (  # type: ignore[attr-defined]  # the DNS types are importable, but not in its __all__
    BadTypeInNameException,
    DNSOutgoing,
    DNSPointer,
    DNSQuestion,
    ServiceStateChange,
    Zeroconf,
    current_time_millis,
)
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from lanternwood.core.problems import Problem, phrase
from lanternwood.net.protocol import limits
from lanternwood.net.protocol.user_text import one_line
from lanternwood.net.tasks import Tasks
from lanternwood.net.transport.addresses import MOST_ADDRESSES, Address, own_addresses
from lanternwood.net.transport.discovery import LOOK_SECONDS, Build, Listing

log = logging.getLogger(__name__)

SERVICE = "_lanternwood._tcp.local."
PTR, INTERNET = 12, 1
ASK_SECONDS = 1.5
PROBE_SECONDS = 2.0
MISSES = 3
"""A killed host says no goodbye, and zeroconf would list it for many minutes. So browsers probe its port."""
FRESH_MS = 5000
"""A machine that has answered the search this lately is still there."""
MOST_TABLES = 64
VERSION_LENGTH = 32


class Mdns:
    def __init__(self, bind: str | None = None) -> None:
        self._bind = bind

    async def announce(self, listing: Callable[[], Listing]) -> None:
        while True:
            addresses = own_addresses(self._bind)
            try:
                await self._announce_at(addresses, listing)
            except Problem as problem:  # the table stays open to those who type its address
                log.warning("%s", problem)
                await asyncio.sleep(limits.SILENCE_SECONDS)

    async def _announce_at(self, addresses: Sequence[str], listing: Callable[[], Listing]) -> None:
        name = secrets.token_hex(8)  # new at each address, so that nobody's cache holds an old one for it
        async with _zeroconf(addresses) as zeroconf:
            said = listing()
            await zeroconf.async_register_service(_info(name, said, addresses), cooperating_responders=True)
            while await self._still_at(addresses):
                await asyncio.sleep(LOOK_SECONDS)
                if (now := listing()) != said:
                    await zeroconf.async_update_service(_info(name, said := now, addresses))

    async def _still_at(self, addresses: Sequence[str]) -> bool:
        return await asyncio.to_thread(own_addresses, self._bind) == addresses  # Windows takes its time to list them

    async def browse(self, found: Callable[[Sequence[Listing]], object]) -> None:
        while True:
            addresses = own_addresses(self._bind)
            async with _zeroconf(addresses) as zeroconf:
                watch = _Browser(zeroconf.zeroconf, found)
                try:
                    while await self._still_at(addresses):
                        await asyncio.sleep(ASK_SECONDS)
                        watch.ask()
                finally:
                    await watch.close()
            found([])


@asynccontextmanager
async def _zeroconf(addresses: Sequence[str]) -> AsyncIterator[AsyncZeroconf]:
    try:
        zeroconf = AsyncZeroconf(interfaces=list(addresses))
    except (OSError, RuntimeError, ValueError) as error:
        raise Problem("no_discovery", phrase("Tables cannot be found on this network: $cause"), cause=error) from error
    async with zeroconf:
        yield zeroconf


class _Browser:
    def __init__(self, zeroconf: Zeroconf, found: Callable[[Sequence[Listing]], object]) -> None:
        self._zeroconf = zeroconf
        self._found = found
        self._tasks = Tasks()
        self._following: dict[str, asyncio.Task[None]] = {}
        self._live: dict[str, Listing] = {}
        self._browser = AsyncServiceBrowser(zeroconf, SERVICE, handlers=[self._heard])

    def ask(self) -> None:
        """zeroconf's own questions grow rare, and would miss a table whose announcement was lost."""
        query = DNSOutgoing(0)
        query.add_question(DNSQuestion(SERVICE, PTR, INTERNET))
        self._zeroconf.async_send(query)

    async def close(self) -> None:
        await self._browser.async_cancel()
        await self._tasks.stop()

    def _heard(self, zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange) -> None:
        if name in self._following:
            self._following.pop(name).cancel()
        if state_change is ServiceStateChange.Removed:
            self._list(name, None)
            return
        if len(self._following) >= MOST_TABLES:
            dead = next((known for known in self._following if known not in self._live), None)
            if dead is None:
                return
            self._following.pop(dead).cancel()
        self._following[name] = self._tasks.start(self._follow(name))

    async def _follow(self, name: str) -> None:
        listing, misses, first_miss = None, 0, 0.0
        while True:
            listing = await self._look_up(name) or listing
            answering = await _first_to_answer(listing.addresses) if listing else None
            misses = 0 if answering else misses + 1
            if misses == 1:
                first_miss = current_time_millis()
            if listing and answering:
                others = (address for address in listing.addresses if address != answering)
                self._list(name, listing := replace(listing, addresses=(answering, *others)))
            elif listing and misses and self._heard_at(name) > max(first_miss, current_time_millis() - FRESH_MS):
                self._list(name, replace(listing, blocked=True))
            elif misses >= MISSES:
                self._list(name, None)
            await asyncio.sleep(PROBE_SECONDS if answering else 1)

    def _heard_at(self, name: str) -> float:
        """When its machine last answered `ask`. The cache alone proves nothing, since it outlives a killed host."""
        records = self._zeroconf.cache.async_all_by_details(SERVICE, PTR, INTERNET)
        return max((each.created for each in records if isinstance(each, DNSPointer) and each.alias == name), default=0)

    async def _look_up(self, name: str) -> Listing | None:
        with suppress(ValueError, KeyError, BadTypeInNameException):  # anyone on the network can announce anything
            info = AsyncServiceInfo(SERVICE, name)
            if await info.async_request(self._zeroconf, 700):
                return _listing(info)
        return None

    def _list(self, name: str, listing: Listing | None) -> None:
        if self._live.get(name) != listing:
            self._live = {known: live for known, live in (self._live | {name: listing}).items() if live}
            # A resumed table can answer at the port of its dead self. The later announcement is the true one.
            self._found(list({live.table: live for live in self._live.values()}.values()))


async def _first_to_answer(addresses: Sequence[Address]) -> Address | None:
    probes = [asyncio.create_task(_probe(address)) for address in addresses]
    try:
        for probe in asyncio.as_completed(probes):
            if address := await probe:
                return address
        return None
    finally:
        for task in probes:
            task.cancel()


async def _probe(address: Address) -> Address | None:
    try:
        async with asyncio.timeout(PROBE_SECONDS):
            transport, _ = await asyncio.get_running_loop().create_connection(asyncio.Protocol, *address)
    except OSError:
        return None
    transport.close()
    return address


def _info(name: str, listing: Listing, addresses: Sequence[str]) -> AsyncServiceInfo:
    """`addresses` are this machine's now. The listing has those at which the table was opened."""
    facts = {
        "table": listing.table,
        "title": listing.title,
        "game": listing.game,
        "host": listing.host,
        "free": str(listing.free_seats),
        "running": str(int(listing.running)),
        "locked": str(int(listing.locked)),
    }
    if build := listing.build:
        facts |= {"version": build.version, "protocol": str(build.protocol), "rules": build.fingerprint}
    return AsyncServiceInfo(
        SERVICE,
        f"{name}.{SERVICE}",
        port=listing.addresses[0].port,
        properties=facts,
        server=f"lanternwood-{name}.local.",
        parsed_addresses=list(addresses),
    )


def _listing(info: AsyncServiceInfo) -> Listing:
    facts = {key: one_line(value or "") for key, value in info.decoded_properties.items()}
    build = None
    if "version" in facts:
        build = Build(facts["version"][:VERSION_LENGTH], int(facts["protocol"]), facts["rules"])
    if not info.parsed_scoped_addresses():
        raise ValueError("a table without an address")
    return Listing(
        facts["table"],
        facts["title"][: limits.TITLE_LENGTH],
        facts["game"],
        facts["host"][: limits.NAME_LENGTH],
        int(facts["free"]),
        facts["running"] == "1",
        facts["locked"] == "1",
        tuple(Address(host, info.port or 0) for host in info.parsed_scoped_addresses()[:MOST_ADDRESSES]),
        build,
    )
