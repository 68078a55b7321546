"""asyncio on Qt's event loop."""

from collections.abc import Callable
from contextvars import Context

import qasync


class EventLoop(qasync.QEventLoop):  # type: ignore[misc]
    """Python 3.15 passes a context to these two, which qasync 0.28 does not take. No socket's callback needs one."""

    def _add_reader(
        self, fd: int, callback: Callable[..., object], *args: object, context: Context | None = None
    ) -> None:
        super()._add_reader(fd, callback, *args)

    def _add_writer(
        self, fd: int, callback: Callable[..., object], *args: object, context: Context | None = None
    ) -> None:
        super()._add_writer(fd, callback, *args)
