"""One machine at one table. It is a guest or the host, and changes between the two with the same client."""

import asyncio
import dataclasses
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from lanternwood.core.problems import Problem
from lanternwood.net.client.client import Client
from lanternwood.net.client.credentials import Credentials, Ticket
from lanternwood.net.client.follower import Follower
from lanternwood.net.client.remote import RemoteTable
from lanternwood.net.client.replica import Replicas
from lanternwood.net.host.host import Host
from lanternwood.net.host.service import HostService
from lanternwood.net.protocol.lobby import OWNER
from lanternwood.net.protocol.messages import CannotHost, HandOver
from lanternwood.net.signals import Signal
from lanternwood.net.storage.records import Identity
from lanternwood.net.succession import roles, stand_ins
from lanternwood.net.succession.election import Election, Victory
from lanternwood.net.succession.keeper_port import KeeperPort
from lanternwood.net.succession.rebuild import Adopt, unusable_copy
from lanternwood.net.succession.successor_search import find_successor
from lanternwood.net.tasks import Tasks
from lanternwood.net.transport.addresses import Address
from lanternwood.net.transport.discovery import Lan
from lanternwood.net.transport.tls import own_id

log = logging.getLogger(__name__)

TICK_SECONDS = 0.3
RETRY_SECONDS = 2.0
"""Between attempts to write what a full disk has refused."""


@dataclass(frozen=True)
class Facilities:
    """What a machine needs to play either part."""

    credentials: Credentials
    replicas: Replicas | None
    adopt: Adopt
    lan: Lan
    pace: Callable[[], float]
    attended: bool = True
    """Otherwise nobody decides about those who do not follow it as a new host, and bots stand in for them."""


class Node:
    """It has either a `service` or a `remote`. Closing it closes that one."""

    def __init__(
        self, facilities: Facilities, client: Client, service: HostService | None, remote: RemoteTable | None
    ) -> None:
        self.client, self.service, self.remote = client, service, remote
        self.follower = remote.follower if remote else Follower(client, facilities.replicas)
        self.agree_after: float | None = None
        """Agree to carry on unasked, once the host has been away for this many seconds. Also vote for bots."""
        self.on_hosting: Callable[[HostService], Awaitable[None]] | None = None
        """Awaited once its table is open, before its own client joins."""
        self.moved = Signal[[]]()
        """It has become the host, or a guest."""
        self.ticked = Signal[[]]()
        """Several times a second while it is a guest."""
        self.troubled = Signal[[Problem]]()
        """Something was damaged or did not work. The game may well go on."""
        self.troubles: dict[str, Problem] = {}
        """What `troubled` has said since this machine last got in, by its text."""
        self.save_failed = Signal[[Problem]]()
        """Of whichever host it has."""
        self._facilities = facilities
        self._port: KeeperPort | None = None
        self._no_port = self._closed = False
        self._inherited: Host | None = None
        self._retried = time.monotonic()
        self._proposer = stand_ins.BotProposer(client)
        self._stragglers: stand_ins.Stragglers | None = None
        self._tasks = Tasks()
        client.welcomed.connect(self._announce)
        client.changed.connect(self._open_port)
        client.changed.connect(self._report_storage)
        client.ended.connect(self._finish)
        self.follower.offered.connect(self._accept_offer)
        if service:
            service.host.save_failed.connect(self.save_failed.emit)
        self._tasks.start(self._run())
        if not facilities.attended:
            self._tasks.start(self._bring_stand_ins())

    @property
    def election(self) -> Election | None:
        return self._port.election if self._port else None

    def agree(self, on: bool = True) -> None:
        """To carry on without the host. It holds for this one absence, and so cannot be given beforehand."""
        if self.remote and self.remote.missing_seconds is not None and self.election and on != self.election.agreed:
            self.remote.drop_link()
            self.election.agree(on)

    def wait_for_the_host(self) -> None:
        if self.election and not self.election.agreed:
            self.election.agree(False)

    def host_again(self, host: Host) -> None:
        """Go on with the save that this machine made when it took the table over."""
        self._inherited = host

    async def close(self) -> None:
        self._closed = True
        await self._tasks.stop()
        await self._close_port()
        if self._inherited:
            self._inherited.close()
        if self.service:
            await self.service.close()
        if self.remote:
            await self.remote.close()

    async def _run(self) -> None:
        while True:
            if self.service:
                successor = await find_successor(self.service.host, self._facilities.lan.discovery)
                if self.service.host.match:  # or it has left the game while the answer was on its way
                    await self._become_guest(self.service, successor)
            elif self._inherited:
                await self._become_host(self._inherited)
            else:
                self._tick()
                await asyncio.sleep(0 if self._inherited else TICK_SECONDS)

    def _finish(self) -> None:
        if self.service:
            roles.finish(self.follower, self.service.host)

    async def _bring_stand_ins(self) -> None:
        while True:
            if self.agree_after is not None:
                self._proposer.tick(time.monotonic(), self.agree_after)
            try:
                if self._stragglers:
                    self._stragglers.tick(time.monotonic())
            except Problem as problem:
                self._report(problem)
            await asyncio.sleep(TICK_SECONDS)

    # As a guest

    def _tick(self) -> None:
        self._open_port()
        away = self.remote.missing_seconds if self.remote else None
        if away is not None and self.agree_after is not None and away >= self.agree_after:
            self.agree()
        if self._port:
            self._port.tick()
        self._retry_writes()
        self._report_storage()
        self.ticked.emit()

    def _retry_writes(self) -> None:
        if time.monotonic() - self._retried >= RETRY_SECONDS:
            self._retried = time.monotonic()
            if self.remote and self.remote.unsaved:
                self.remote.keep_ticket()
            if self.follower.unsaved:
                self.follower.save()

    def _report_storage(self) -> None:
        """A full disk refuses both the ticket and the copy, and the ticket matters more."""
        unsaved = (self.remote.unsaved or self.follower.unsaved) if self.remote else None
        self._report(*filter(None, (self.follower.damage, unsaved)))

    def _open_port(self) -> None:
        client = self.client
        wanted = (client.connected and client.seats) or self.follower.replica.copy
        if self._port or self._no_port or self._closed or self._inherited or not (self.remote and wanted):
            return
        try:
            self._port = KeeperPort(self.follower, self._facilities.lan.bind)
        except Problem as problem:
            log.warning("This machine cannot keep a copy: %s", problem)
            self._no_port = True
            return
        election = self._port.election
        election.won.connect(self._win)
        election.changed.connect(lambda: self._report(*election.troubles))
        self._announce()

    async def _close_port(self) -> None:
        if self._port:
            await self._port.close()
            self._port = None

    def _announce(self) -> None:
        self.troubles.clear()
        if self._port:
            self.client.tell_host(self._port.standby)

    def _report(self, *problems: Problem) -> None:
        for problem in problems:
            if str(problem) not in self.troubles:
                self.troubles[str(problem)] = problem
                self.troubled.emit(problem)

    def _win(self, victory: Victory) -> None:
        assert self.election is not None
        try:
            self._inherit(victory)
        except Problem as problem:
            self.election.failed(problem)

    def _accept_offer(self, offer: HandOver) -> None:
        try:
            self._inherit(roles.handed(offer))
        except Problem as problem:
            self.client.tell_host(CannotHost())
            self._report(problem)

    def _inherit(self, victory: Victory) -> None:
        identity = victory.copy.base.room.identity
        if identity is None or not _is_identity_of(identity, self.follower.replica.table):
            raise unusable_copy()
        if self.election and not (self._inherited or self._closed):
            self._inherited = roles.take_over(self.follower, self.election.certificate, victory, self._facilities.adopt)
            self.election.agree(False)
            if not self._facilities.attended:
                with suppress(Problem):  # they are stragglers too
                    stand_ins.for_those_who_cannot_follow(self._inherited)

    # Changing parts

    async def _become_host(self, host: Host) -> None:
        assert self.remote is not None and host.room.identity is not None
        client, facilities = self.client, self._facilities
        await asyncio.gather(self.remote.close(), self._close_port())
        host.save_failed.connect(self.save_failed.emit)
        host.attended = facilities.attended
        self.service = service = HostService(host, facilities.pace)
        self.remote = self._inherited = None
        facilities.credentials.keep_ticket(own_id(host.room.identity), "", Ticket(b"", client.seed))
        try:
            try:  # everyone knows this port from the roster
                service.go_online(dataclasses.replace(facilities.lan, port=self.follower.replica.port))
            except Problem:
                service.go_online(facilities.lan)
            self._stragglers = None if facilities.attended else stand_ins.Stragglers(host)
            if self.on_hosting:
                await self.on_hosting(service)
        except Problem as problem:
            self._report(problem)
        owner = host.room.lobby.guest(OWNER)
        await service.admit_owner(client, owner.name if owner else self.follower.replica.name)
        log.info("This machine is the host now")
        self.moved.emit()

    async def _become_guest(self, service: HostService, successor: Address) -> None:
        client, host, facilities = self.client, service.host, self._facilities
        assert host.room.identity is not None
        owner = host.room.lobby.guest(OWNER)
        name = owner.name if owner else host.name_of(OWNER)
        table = own_id(host.room.identity)
        for player in {name, *(place.name for place in host.lobby.places if place.guest == OWNER)}:
            facilities.credentials.keep_ticket(table, player, Ticket(host.room.tokens[OWNER], client.seed))
        self._stragglers = None
        roles.step_down(self.follower, host)
        self.follower.change(table=table, name=name, addresses=(successor,))
        await service.close()
        self.service, self.remote = (
            None,
            RemoteTable(client.games, facilities.credentials, facilities.lan.discovery, name, follower=self.follower),
        )
        self.remote.come_back(self.follower.replica)
        log.info("Another machine is the host now")
        self.moved.emit()


def _is_identity_of(identity: Identity, table: str) -> bool:
    try:
        return own_id(identity) == table
    except ValueError:
        return False
