"""A host's search for another host of its own table."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from lanternwood.core.problems import Problem
from lanternwood.net.host.host import Host
from lanternwood.net.protocol import limits
from lanternwood.net.protocol.messages import Greeting
from lanternwood.net.protocol.versions import hello_for
from lanternwood.net.tasks import Tasks, until
from lanternwood.net.transport.addresses import MOST_ADDRESSES, Address
from lanternwood.net.transport.dial import dial
from lanternwood.net.transport.discovery import Discovery, Listing
from lanternwood.net.transport.tls import own_id

URGENT_SECONDS = 0.3
USUAL_SECONDS = 2.0
PROBE_SECONDS = 3.0


async def find_successor(host: Host, discovery: Discovery) -> Address:
    """Where this table is hosted under a higher epoch. It looks only while a guest who could be hosting is away."""
    search, tasks = _Search(host, discovery), Tasks()
    try:
        tasks.start(search.run())
        return await search.found
    finally:
        await tasks.stop()


class _Search:
    def __init__(self, host: Host, discovery: Discovery) -> None:
        self._host, self._discovery = host, discovery
        self._listed: dict[Address, None] = {}
        self._probing: set[Address] = set()
        self.found: asyncio.Future[Address] = asyncio.get_running_loop().create_future()

    @property
    def _absent(self) -> list[Address]:
        host = self._host
        if host.match is None or host.match.table.asked is None or not host.room.identity:
            return []
        here = {connection.guest for connection in host.connections}
        standbys = host.room.succession.standbys
        return [Address(at, each.port) for each in standbys if each.guest not in here for at in each.hosts]

    @property
    def _table(self) -> str:
        assert self._host.room.identity is not None
        return own_id(self._host.room.identity)

    async def run(self) -> None:
        while True:
            await until(lambda: self._absent, self._host.changed)
            tasks, browsing = Tasks(), None
            try:
                while absent := self._absent:
                    if self._host.cut_off and browsing is None:
                        browsing = tasks.start(self._browse())
                    for address in {*absent, *self._listed} - self._probing:
                        self._probing.add(address)
                        tasks.start(self._probe(address))
                    await asyncio.sleep(URGENT_SECONDS if self._host.cut_off else USUAL_SECONDS)
            finally:
                await tasks.stop()
                self._probing.clear()

    async def _browse(self) -> None:
        """A listing only says where to ask. This host's own may hide the other later, so none is forgotten."""

        def note(listings: Sequence[Listing]) -> None:
            listed = [address for listing in listings if listing.table == self._table for address in listing.addresses]
            self._listed = dict.fromkeys([*self._listed, *listed][-2 * MOST_ADDRESSES :])

        with suppress(Problem):
            await self._discovery.browse(note)

    async def _probe(self, address: Address) -> None:
        channel = None
        try:
            with suppress(OSError, Problem):
                async with asyncio.timeout(PROBE_SECONDS):
                    channel = await dial(address, self._table, limits.GUEST_MESSAGE_BYTES)
                    channel.tell(hello_for(self._host.games))
                    greeting: Greeting = await channel.expect(Greeting)
                if greeting.epoch > self._host.epoch and not self.found.done():
                    self.found.set_result(address)
                elif greeting.epoch == self._host.epoch:  # this very host
                    self._listed.pop(address, None)
        finally:
            self._probing.discard(address)
            if channel:
                channel.abort()
