"""Discovery and credentials that stay inside the process."""

import asyncio
from collections import defaultdict

from msgspec.structs import replace

from lanternwood.core.problems import Problem
from lanternwood.net.transport.discovery import LOOK_SECONDS


class FakeDiscovery:
    def __init__(self):
        self._listings = []
        self.as_seen = lambda listing: listing

    async def announce(self, listing):
        self._listings.append(listing)
        try:
            await asyncio.Future()
        finally:
            self._listings.remove(listing)

    async def browse(self, found):
        known = []
        while True:
            if (now := [self.as_seen(listing()) for listing in self._listings]) != known:
                found(known := now)
            await asyncio.sleep(LOOK_SECONDS)


class FakeCredentials:
    def __init__(self):
        self._tickets, self._seen = {}, defaultdict(list)

    def ticket(self, table, name):
        return self._tickets.get((table, name.casefold()))

    def keep_ticket(self, table, name, ticket):
        self._tickets[table, name.casefold()] = ticket

    def seen(self, share):
        return self._seen[share]

    def keep_seen(self, share, digests):
        self._seen[share] += digests


class FakeReplicas:
    def __init__(self):
        self.kept, self.full = {}, False

    def _check_room(self):
        if self.full:
            raise Problem("copy_not_kept", "The disk is full.")

    def load(self, token):
        return self.kept.get(token)

    def all(self, within=None):
        return list(self.kept.values())

    def keep(self, token, replica):
        self._check_room()
        self.kept[token] = replica

    def add_move(self, token, sealed):
        self._check_room()
        if replica := self.kept.get(token):
            self.kept[token] = replace(replica, copy=replace(replica.copy, moves=replica.copy.moves + sealed))

    def delete(self, token):
        self.kept.pop(token, None)
