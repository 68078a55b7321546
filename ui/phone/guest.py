"""A phone as a guest. The host runs an ordinary client for it, which outlasts the phone's naps."""

import asyncio
from collections.abc import Callable

from websockets.frames import CloseCode

from lanternwood.core.problems import Problem, phrase
from lanternwood.net.client.client import Client
from lanternwood.net.host import seating
from lanternwood.net.host.admission import admit
from lanternwood.net.host.dispatcher import Dispatcher
from lanternwood.net.host.host import Host
from lanternwood.net.protocol.versions import hello_for
from lanternwood.net.transport import in_process
from lanternwood.net.transport.link import Link
from lanternwood.ui.phone.controller import PhoneController
from lanternwood.ui.phone.socket import PAGE_CLOSED, PageSocket
from lanternwood.ui.phone.surroundings import Surroundings

NAP_SECONDS = 45.0
"""How long a phone can be without a socket before the table hears that it is asleep."""
RELOAD_SECONDS = 3.0
"""The same for a page that was closed."""


class PhoneGuest:
    def __init__(
        self,
        host: Host,
        surroundings: Surroundings,
        name: str,
        token: str,
        number: int | None,
        gone: Callable[[int], object],
    ) -> None:
        def let_in(link: Link) -> Dispatcher:
            # With a hello it has a remote guest's rights. Without one it would count as the host's own.
            connection = admit(host, link, name, number, hello_for(host.games), phone_token=token)
            self.number: int = connection.guest
            return Dispatcher(host, connection)

        self._host, self.client = host, Client(host.games)
        self.client.confirms_ending = False  # until the page has shown it
        self.client.attach(in_process.connect(self.client, let_in))
        self._gone: Callable[[int], object] | None = gone
        self._socket: PageSocket | None = None
        self._nap: asyncio.TimerHandle | None = None
        self._controller = PhoneController(self.client, surroundings, self._refresh, self._quit)
        self.client.dismissed.connect(self.send_away)

    @property
    def awake(self) -> bool:
        return self._socket is not None

    def attach(self, socket: PageSocket) -> None:
        self._close_socket(Problem("displaced", phrase("The game is open in another tab, and plays on there.")))
        if self._nap:
            self._nap.cancel()
        self._controller.come_back(socket.hello)
        self._socket, socket.screen, socket.handle = socket, self._controller.screen, self._controller.handle

    def detach(self, socket: PageSocket) -> None:
        if socket is self._socket:
            closed = socket.connection.close_code in (CloseCode.GOING_AWAY, PAGE_CLOSED)
            self._socket = None
            self._nap = asyncio.get_running_loop().call_later(RELOAD_SECONDS if closed else NAP_SECONDS, self.leave)

    def leave(self) -> None:
        gone, self._gone = self._gone, None
        if self._nap:
            self._nap.cancel()
        self._controller.stop()
        self.client.leave()
        if gone:
            gone(self.number)

    def send_away(self, problem: Problem) -> None:
        if problem.code == "closed" and self.client.ending:
            self._refresh()  # the End stays up, and says so
            return
        self._close_socket(problem)
        self.leave()

    def _quit(self) -> None:
        self._host.arrange(seating.without_guest(self._host.room.lobby, self.number))
        self._close_socket(Problem("left", phrase("You have left the table")))

    def _close_socket(self, problem: Problem) -> None:
        if socket := self._socket:
            self._socket = None
            socket.dismiss(problem)

    def _refresh(self) -> None:
        if self._socket:
            self._socket.refresh()
