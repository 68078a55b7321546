"""A table on another machine: the handshake, and reconnecting whenever the link breaks."""

import asyncio
import errno
import hmac
import logging
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count

from lanternwood.core.game import Games
from lanternwood.core.problems import Problem, phrase
from lanternwood.net.client.client import Client
from lanternwood.net.client.credentials import Credentials, Ticket
from lanternwood.net.client.follower import Follower
from lanternwood.net.client.replica import Replica, Replicas
from lanternwood.net.protocol import limits
from lanternwood.net.protocol import messages as m
from lanternwood.net.protocol.user_text import clean_name
from lanternwood.net.protocol.versions import hello_for
from lanternwood.net.tasks import Tasks, until
from lanternwood.net.transport.addresses import MOST_ADDRESSES, Address
from lanternwood.net.transport.channel import Channel
from lanternwood.net.transport.dial import dial
from lanternwood.net.transport.discovery import Discovery, Listing
from lanternwood.net.transport.rate_limit import TokenBucket
from lanternwood.net.transport.tls import CodeCheck, table_id

log = logging.getLogger(__name__)

DIAL_SECONDS = 5.0
REDIAL_SECONDS = 0.4
PERMISSION_SECONDS = 20.0 if sys.platform == "darwin" else 0.0
"""How long joining outlasts "no route to host", which macOS answers while it asks whether the app may use the LAN."""
SHUN_SECONDS = 3.0
"""For how long a host that has been superseded is not called, so that it cannot always answer first."""
MOST_NAMES = 64
"""Under which one ticket is filed, however often the host renames its seats."""
TEMPORARY = ("slow_down", "crowded", "cannot_save", "superseded")
"""Refusals after which a returning guest tries again."""


class RemoteTable:
    def __init__(
        self,
        games: Games,
        credentials: Credentials,
        discovery: Discovery,
        name: str,
        *,
        watch: bool = False,
        replicas: Replicas | None = None,
        follower: Follower | None = None,
    ) -> None:
        """With a `follower`, its client is one that has been at this table as its host."""
        self.follower = follower or Follower(Client(games, credentials), None if watch else replicas)
        self.client = self.follower.client
        self._hello = hello_for(games)
        self._credentials = credentials
        self._discovery = discovery
        self._name = clean_name(name)
        self._watch = watch
        self._wants_seat = not watch
        self._table: str | None = None
        self._code: str | None = None
        self._addresses: Sequence[Address] = ()
        self._reached_at: Address | None = None
        self._shunned: dict[Address | None, float] = {}
        self._missing_since: float | None = None
        self._patient_until = 0.0
        self._channel: Channel | None = None
        self._tickets_kept: dict[str, Ticket] = {}
        self.unsaved: Problem | None = None
        """Why its ticket is not on disk."""
        self._tasks = Tasks()
        self.client.welcomed.connect(self.keep_ticket)
        self.client.changed.connect(self.keep_ticket)

    async def join(self, addresses: Sequence[Address], code: str | None = None, table: str | None = None) -> None:
        """Get in, and take a seat unless watching. `table` is the id from a listing.

        A `Problem` with the code `code_needed` or `wrong_code` can be followed by another call. At a full table the
        guest stays as a spectator, and `client.refused` says why.
        """
        self._addresses, self._code, self._table = addresses, code, table
        self._patient_until = time.monotonic() + PERMISSION_SECONDS
        try:
            await self._get_in()
        except OSError as error:
            text = phrase("No table answers at $address. Check the address, and that the host has opened its table.")
            raise Problem("unreachable", text, address=addresses[0]) from error
        finally:
            self._patient_until = 0.0
        self._tasks.start(self._reconnect())

    def come_back(self, replica: Replica) -> None:
        """Keep calling a table at which this machine has been, until it or a successor answers."""
        self._table, self._addresses, self._wants_seat = replica.table, replica.addresses, False
        self._recall()
        self.keep_ticket()
        self._tasks.start(self._reconnect())

    def replica_for(self, addresses: Sequence[Address]) -> Replica | None:
        """Of a game that this guest was playing at one of these addresses."""
        for replica in self.follower.replicas.all() if self.follower.replicas else ():
            there = set(addresses) & {*replica.addresses, *replica.keepers_addresses}
            if there and replica.name.casefold() == self._name.casefold():
                return replica
        return None

    @property
    def missing_seconds(self) -> float | None:
        """For how long the host has not been heard. None while all is well."""
        return None if self._missing_since is None else time.monotonic() - self._missing_since

    def drop_link(self) -> None:
        """Stop hoping that a silent link recovers."""
        if self._channel and self._channel.suspect.is_set():
            self._channel.abort()

    async def close(self) -> None:
        """Leave. Before a game, that frees the seats; in a game they are kept for this guest's return."""
        await self._tasks.stop()
        if self.client.connected and self.client.lobby.phase == "lobby":
            for seat in self.client.seats:
                self.client.stand(seat)
        self.client.leave()
        for signal in (self.client.welcomed, self.client.changed):
            with suppress(ValueError):  # it may be closed twice
                signal.disconnect(self.keep_ticket)
        if self._channel:
            await self._channel.gone.wait()

    # Dialling

    async def _get_in(self) -> None:
        """The game that was at these addresses may have moved to another guest's machine."""
        try:
            await self._enter(await self._dial())
        except (OSError, Problem) as error:
            if isinstance(error, Problem) and error.code != "superseded":
                raise
            replica = self.follower.replica if self.follower.replica.game else self.replica_for(self._addresses)
            if replica is None or self._table not in (None, replica.table):
                raise
            self._table = replica.table
            self._recall()
            try:
                await self._enter(await self._dial())
            except OSError:
                raise error from None

    @property
    def _worth_calling(self) -> list[Address]:
        replica, now = self.follower.replica, time.monotonic()
        known = dict.fromkeys([*self._addresses, *replica.addresses, *replica.keepers_addresses])
        return [address for address in known if self._shunned.get(address, now) <= now]

    async def _dial(self) -> Channel:
        """Try all addresses together, so that a dead one costs nothing."""
        reached: asyncio.Future[Channel] = asyncio.get_running_loop().create_future()
        calls = Tasks()
        try:
            for call in asyncio.as_completed([calls.start(self._call(each, reached)) for each in self._worth_calling]):
                await call
                if reached.done():
                    return reached.result()
        finally:
            await calls.stop()
        raise ConnectionError

    async def _redial(self, old: Channel | None) -> Channel | None:
        """Call the known addresses over and over, and those where the table shows up. None if the old link recovers."""
        reached: asyncio.Future[Channel] = asyncio.get_running_loop().create_future()
        calls, known = Tasks(), self._addresses
        early_calls = TokenBucket(1, 1 / REDIAL_SECONDS)  # anyone can change the listings, and at any rate

        def call_all() -> None:
            for address in self._worth_calling:
                calls.start(self._call(address, reached))

        def recovered() -> bool:
            return old is not None and not old.suspect.is_set()

        def found(listings: Sequence[Listing]) -> None:
            listed = [address for listing in listings if listing.table == self._table for address in listing.addresses]
            self._addresses = list(dict.fromkeys([*listed, *known]))[:MOST_ADDRESSES]
            if listed and early_calls.left >= 1:
                early_calls.spend()
                call_all()

        try:
            for attempt in count():
                if reached.done() or recovered() or self.client.dismissal:
                    break
                if attempt == 1:
                    calls.start(self._search(found))
                call_all()
                await asyncio.wait([reached], timeout=REDIAL_SECONDS)
        except BaseException:
            await calls.stop()
            raise
        self._tasks.start(calls.stop())  # zeroconf takes its time to close
        if not reached.done():
            return None
        if recovered():  # a host that was only busy answers on both links at once
            reached.result().abort()
            return None
        return reached.result()

    async def _search(self, found: Callable[[Sequence[Listing]], None]) -> None:
        try:
            await self._discovery.browse(found)
        except Problem as problem:
            log.warning("%s", problem)

    async def _call(self, address: Address, reached: asyncio.Future[Channel]) -> None:
        try:
            channel = await self._connect(address)
        except OSError:
            return
        if reached.done():
            channel.abort()
        else:
            self._table, self._reached_at = table_id(channel.certificate), address
            reached.set_result(channel)

    async def _connect(self, address: Address) -> Channel:
        while True:
            try:
                async with asyncio.timeout(DIAL_SECONDS):
                    return await dial(address, self._table, limits.HOST_MESSAGE_BYTES)
            except OSError as error:
                if error.errno != errno.EHOSTUNREACH or time.monotonic() >= self._patient_until:
                    raise
            await asyncio.sleep(REDIAL_SECONDS)

    # The handshake

    async def _enter(self, channel: Channel) -> None:
        client = self.client
        try:
            async with asyncio.timeout(limits.HANDSHAKE_SECONDS):
                welcome = await self._handshake(channel)
                self._channel, self._missing_since = channel, None
                client.attach(channel)
                channel.hand_to(client, first=welcome)
                arrival = asyncio.create_task(until(lambda: client.connected, client.changed))
                departure = asyncio.create_task(channel.gone.wait())
                try:
                    await asyncio.wait([arrival, departure], return_when=asyncio.FIRST_COMPLETED)
                finally:
                    arrival.cancel()
                    departure.cancel()
            if not client.connected:
                raise client.dismissal or channel.fault or ConnectionResetError()
        except BaseException:
            channel.abort()
            raise
        addresses = tuple(dict.fromkeys(filter(None, [self._reached_at, *self._addresses])))[:MOST_ADDRESSES]
        self._addresses = addresses
        self.follower.change(table=self._table, name=self._name, addresses=addresses, hosting=False)
        if self._wants_seat and not client.seats:
            client.sit(self._name)

    async def _handshake(self, channel: Channel) -> m.Welcome:
        assert self._table is not None
        client = self.client
        self._recall()
        channel.tell(self._hello)
        greeting: m.Greeting = await channel.expect(m.Greeting)
        self._check_epoch(greeting)
        if self._code is not None and client.token is None and not greeting.locked:
            raise Problem(
                "no_code", phrase("The table at this address has no room code, so it may not be the one you mean.")
            )
        channel.tell(m.Enter(self._name, client.token, self.follower.replica.ballots))
        answer = await channel.expect(
            m.Exchange if greeting.locked and client.token is None else m.Exchange | m.Welcome
        )
        if isinstance(answer, m.Welcome):
            self._check_epoch(greeting)  # it may have voted meanwhile
            return answer
        if self._code is None:
            raise Problem("code_needed", phrase("This table needs its room code."))
        check = await asyncio.to_thread(CodeCheck, self._code, self._table, host=False)
        own_proof, hosts_proof = await asyncio.to_thread(check.proofs, answer.half)
        channel.tell(m.Exchange(check.half))
        channel.tell(m.Proof(own_proof))
        proof: m.Proof = await channel.expect(m.Proof)
        if not hmac.compare_digest(proof.proof, hosts_proof):
            raise Problem("impostor", phrase("The table at this address does not know the room code."))
        welcome: m.Welcome = await channel.expect(m.Welcome)
        return welcome

    def _recall(self) -> None:
        assert self._table is not None
        client = self.client
        if client.token is None and not self._watch and (ticket := self._credentials.ticket(self._table, self._name)):
            client.token, client.seed = ticket.token, ticket.seed
        self.follower.load()

    def _check_epoch(self, greeting: m.Greeting) -> None:
        if not self.follower.accepts(greeting.epoch, over=greeting.over):
            now = time.monotonic()
            self._shunned = {address: till for address, till in self._shunned.items() if till > now}
            self._shunned[self._reached_at] = now + SHUN_SECONDS
            text = phrase("This game has gone on at another computer, which does not answer just now.")
            raise Problem("superseded", text)

    def keep_ticket(self) -> None:
        """Before asking for a seat, so that no crash can leave a seat without its token. A spectator needs none.

        It is also filed under each player's name, which is the one that a person types to come back.
        """
        client = self.client
        if client.seats:
            self._wants_seat = False
        if self._table and client.token and (client.seats or not self._watch):
            ticket = Ticket(client.token, client.seed)
            self.unsaved = None
            for name in (self._name, *(client.lobby.places[seat].name for seat in client.seats)):
                if ticket == self._tickets_kept.get(name) or len(self._tickets_kept | {name: ticket}) > MOST_NAMES:
                    continue
                if problem := self._credentials.keep_ticket(self._table, name, ticket):
                    self.unsaved = problem
                else:
                    self._tickets_kept[name] = ticket

    async def _reconnect(self) -> None:
        client = self.client
        while True:
            if old := self._channel:
                await old.suspect.wait()
                if old.fault and not client.dismissal:
                    client.dismiss(old.fault)
            if client.dismissal:
                return
            self._missing_since = self._missing_since or time.monotonic()
            if (new := await self._redial(old)) is None:
                self._missing_since = None
                continue
            if old:
                old.abort()
                await old.gone.wait()
            if client.dismissal:
                new.abort()
                return
            try:
                await self._enter(new)
            except (OSError, Problem) as error:
                if isinstance(error, Problem) and error.code not in TEMPORARY:
                    client.dismiss(_no_way_back(error))
                await asyncio.sleep(REDIAL_SECONDS)


def _no_way_back(problem: Problem) -> Problem:
    if problem.code in ("code_needed", "wrong_code"):
        return Problem("seat_gone", phrase("Your place at the table was given up while you were away. Join it anew."))
    return problem
