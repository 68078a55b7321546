"""A link inside one process. It carries the same bytes as the network, and opens no socket."""

import asyncio
from collections.abc import Callable

from lanternwood.net.transport.link import Link, Peer


class _End:
    """Delivers on a later turn of the loop, as a network would, so that neither side re-enters the other."""

    peer: Peer
    other: "_End"

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._open = True

    def send(self, data: bytes) -> None:
        if self._open:
            self._loop.call_soon(self._deliver, data)

    def _deliver(self, data: bytes) -> None:
        self.peer.receive(data)

    def close(self) -> None:
        if self._open:
            self._open = self.other._open = False
            self._loop.call_soon(self.peer.lost)


def connect(client: Peer, admit: Callable[[Link], Peer]) -> Link:
    """Returns the client's end."""
    to_client, to_host = _End(), _End()
    to_client.other, to_host.other = to_host, to_client
    to_client.peer = client
    to_host.peer = admit(to_client)
    return to_host
