"""The two sides of any connection, whatever carries it."""

from typing import Protocol


class Link(Protocol):
    """One end of a connection that carries whole messages, in order."""

    def send(self, data: bytes) -> None: ...

    def close(self) -> None: ...


class Peer(Protocol):
    """Whoever listens at one end of a link."""

    def receive(self, data: bytes) -> object: ...

    def lost(self) -> None: ...
