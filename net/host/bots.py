"""The bots that a host runs itself."""

import asyncio
from collections.abc import Callable
from functools import partial

from lanternwood.core.game import Seat
from lanternwood.net.client.bot import BotPlayer
from lanternwood.net.client.client import Client
from lanternwood.net.host.admission import admit_bot
from lanternwood.net.host.dispatcher import Dispatcher
from lanternwood.net.host.host import Host
from lanternwood.net.tasks import Tasks
from lanternwood.net.transport import in_process
from lanternwood.net.transport.link import Link


class HostBots:
    """Keeps one bot playing for each seat of a host's game that has one, stand-ins included."""

    def __init__(self, host: Host, tasks: Tasks, pace: Callable[[], float]) -> None:
        self._host = host
        self._tasks = tasks
        self._pace = pace
        self._playing: dict[tuple[Seat, str], tuple[Client, asyncio.Task[None]]] = {}
        host.changed.connect(self._follow_lobby)
        self._follow_lobby()

    def _follow_lobby(self) -> None:
        host = self._host
        places = host.room.lobby.places if host.match else ()
        wanted = {(seat, place.bot) for seat, place in enumerate(places) if place.bot}
        for gone in self._playing.keys() - wanted:
            client, task = self._playing.pop(gone)
            task.cancel()
            client.leave()
        for seat, level in wanted - self._playing.keys():
            player = BotPlayer(Client(host.games), level)
            player.client.attach(in_process.connect(player.client, partial(self._admit, seat)))
            self._playing[seat, level] = player.client, self._tasks.start(player.play(self._pace))

    def _admit(self, seat: Seat, link: Link) -> Dispatcher:
        return Dispatcher(self._host, admit_bot(self._host, link, seat))
