"""A running table: its host, its bots, the owner's own client and, once it is online, its listener and its listing."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial

from msgspec.structs import replace

from lanternwood.core.problems import Problem
from lanternwood.net.client.client import Client
from lanternwood.net.client.credentials import Credentials, Ticket
from lanternwood.net.host.admission import admit
from lanternwood.net.host.bots import HostBots
from lanternwood.net.host.dispatcher import Dispatcher
from lanternwood.net.host.host import Host
from lanternwood.net.host.listener import Listener
from lanternwood.net.host.replicator import with_resumption
from lanternwood.net.host.step_writer import StepWriter
from lanternwood.net.protocol.lobby import OWNER, Guest, Lobby
from lanternwood.net.protocol.user_text import code_as_password, new_code
from lanternwood.net.tasks import Tasks, until
from lanternwood.net.transport import in_process
from lanternwood.net.transport.addresses import Address, own_addresses
from lanternwood.net.transport.discovery import Lan, Listing
from lanternwood.net.transport.tls import new_identity, own_id

OWN_TABLES = "own"
"""Where the credentials file the owner's seed."""


class HostService:
    def __init__(self, host: Host, pace: Callable[[], float]) -> None:
        """`pace` gives the bots' pause before each action, in seconds."""
        if result := host.room.succession.result:
            host.close()
            raise result.problem
        self.host = host
        host.writer = StepWriter(asyncio.get_running_loop())
        self._tasks = Tasks()
        self._listener: Listener | None = None
        self._bind: str | None = None
        HostBots(host, self._tasks, pace)

    async def owners_client(self, name: str, credentials: Credentials) -> Client:
        """The client of the host's own window, which sees no more than a guest's."""
        client, self.host.attended, identity = Client(self.host.games, credentials), True, self.host.room.identity
        as_successor = credentials.ticket(own_id(identity), "") if identity else None
        if ticket := as_successor or credentials.ticket(OWN_TABLES, ""):
            client.seed = ticket.seed
        else:
            credentials.keep_ticket(OWN_TABLES, "", Ticket(b"", client.seed))
        await self.admit_owner(client, name)
        return client

    async def admit_owner(self, client: Client, name: str) -> None:
        link = in_process.connect(client, lambda link: Dispatcher(self.host, admit(self.host, link, name, OWNER)))
        client.attach(link)
        await until(lambda: client.connected, client.changed)
        await asyncio.sleep(0)  # its share of the dice reaches the host

    def go_online(self, lan: Lan, code: str | None = None) -> None:
        """Listen, and announce the table. A table that was online before keeps its code, or stays open."""
        host, room = self.host, self.host.room
        if code is not None:
            code_as_password(code)
        elif room.identity:
            code = room.code
        else:
            code = new_code()
        identity = room.identity or new_identity()
        if host.match:
            room = with_resumption(room, host.match.table.step, host.entropy)
        listener = Listener(host, identity, lan.bind, lan.port)
        try:
            host.keep(replace(room, identity=identity, code=code))
        except Problem:
            self._tasks.start(listener.close())
            raise
        self._listener, self._bind = listener, lan.bind
        listener.open()
        self._tasks.start(lan.discovery.announce(partial(self._listing, listener.table, self.addresses)))
        self._tasks.start(hold(lan.stay_awake))
        host.changed.emit()

    @property
    def online(self) -> bool:
        return self._listener is not None

    @property
    def has_company(self) -> bool:
        """Other machines or phones can be at the table."""
        return self.online or self.host.has_phones

    @property
    def code(self) -> str | None:
        """None at an open table."""
        return self.host.room.code

    @property
    def remote_guests(self) -> list[Guest]:
        """Who would lose the table if it closed."""
        return [guest for guest in self.host.lobby.guests if guest.number != OWNER and not guest.away]

    def arrange(self, change: Callable[[Lobby], Lobby]) -> None:
        self.host.arrange(change(self.host.room.lobby))

    def set_locked(self, locked: bool) -> None:
        """An open table asks for no code, and is still encrypted."""
        self.host.keep(replace(self.host.room, code=(self.code or new_code()) if locked else None))

    @property
    def addresses(self) -> tuple[Address, ...]:
        """The likeliest first. Empty unless it is online."""
        return tuple(Address(host, self._listener.port) for host in own_addresses(self._bind)) if self._listener else ()

    def _listing(self, table: str, addresses: tuple[Address, ...]) -> Listing:
        lobby, owner = self.host.lobby, self.host.name_of(OWNER)
        free, running, locked = len(lobby.open_seats), lobby.phase != "lobby", self.code is not None
        return Listing(table, lobby.title, lobby.game, owner, free, running, locked, addresses)

    async def close(self) -> None:
        self.host.close()
        if self._listener:
            await self._listener.close()
        await self._tasks.stop()


async def hold(mode: Callable[[], AbstractContextManager[object]]) -> None:
    """In a task of its own, because wakepy must be left in the context where it was entered."""
    with mode():
        await asyncio.Future()
