"""asyncio on Qt's event loop."""

import asyncio
from collections.abc import Callable
from contextvars import Context
from typing import Any, TypeAlias

import qasync

Callback: TypeAlias = Callable[..., object]


class EventLoop(qasync.QEventLoop):  # type: ignore[misc]
    """qasync 0.28, mended for the newest Pythons."""

    def call_later(self, delay: float, callback: Callback, *args: object, context: Context | None = None) -> Any:
        """qasync's own calls `asyncio.iscoroutinefunction`, which goes in Python 3.16."""
        return self._add_callback(asyncio.Handle(callback, args, self, context), delay)

    # Python 3.15 passes these a context, which qasync does not take and no socket's callback here needs.

    def _add_reader(self, fd: int, callback: Callback, *args: object, context: Context | None = None) -> None:
        super()._add_reader(fd, callback, *args)

    def _add_writer(self, fd: int, callback: Callback, *args: object, context: Context | None = None) -> None:
        super()._add_writer(fd, callback, *args)
