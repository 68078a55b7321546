"""A mend for Windows' event loop, which closes a server's port for good if one peer hangs up before it is accepted."""

import asyncio
import socket
from typing import Any

RETRY_SECONDS = 0.01


def keep_accepting(loop: Any) -> None:
    """asyncio has no public way to retry, so this wraps the proactor's `accept`. A second call changes nothing."""
    proactor = loop._proactor

    async def next_peer(listener: socket.socket) -> object:
        while True:
            try:
                return await type(proactor).accept(proactor, listener)
            except OSError:
                if listener.fileno() == -1:
                    raise
            await asyncio.sleep(RETRY_SECONDS)

    proactor.accept = lambda listener: loop.create_task(next_peer(listener))
