"""Saving a step without holding up the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeAlias

from lanternwood.core.problems import Problem

Outcome: TypeAlias = Callable[[Problem | None], None]


class StepWriter:
    """One write at a time. Without a loop it writes at once."""

    def __init__(self, loop: asyncio.AbstractEventLoop | None = None) -> None:
        self._loop = loop
        self._thread = ThreadPoolExecutor(1, "save")
        self._pending: tuple[Future[Problem | None], Outcome] | None = None

    def write(self, work: Callable[[], None], then: Outcome, *, slow: bool) -> None:
        """`then` gets the problem, if there was one, on the caller's thread."""
        assert self._pending is None
        loop = self._loop
        if loop is None or not slow:
            then(_problem_in(work))
            return
        written = self._thread.submit(_problem_in, work)
        self._pending = written, then
        written.add_done_callback(lambda _: loop.call_soon_threadsafe(self._finish_if_written))

    def finish(self) -> None:
        """Wait for the write that is under way, and for what follows from it."""
        if self._pending:
            (written, then), self._pending = self._pending, None
            then(written.result())

    def close(self) -> None:
        self.finish()
        self._thread.shutdown()
        self._loop = None

    def _finish_if_written(self) -> None:
        if self._pending and self._pending[0].done():
            self.finish()


def _problem_in(work: Callable[[], None]) -> Problem | None:
    try:
        work()
    except Problem as problem:
        return problem
    return None
