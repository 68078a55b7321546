"""Background work that cannot fail unnoticed, and waiting for a signal."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from lanternwood.net.signals import Signal


class Tasks:
    """A task's failure goes to the loop's exception handler at once."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._done)
        return task

    def _done(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            task.get_loop().call_exception_handler({"message": "A background task failed", "exception": error})

    async def stop(self) -> None:
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)


async def until(holds: Callable[[], object], *signals: Signal[...]) -> None:
    """Wait until something holds, looking again whenever one of the signals fires."""
    fired = asyncio.Event()

    def wake(*_: object) -> None:
        fired.set()

    for signal in signals:
        signal.connect(wake)
    try:
        while not holds():
            await fired.wait()
            fired.clear()
    finally:
        for signal in signals:
            signal.disconnect(wake)
