"""asyncio on Qt's loop, until the window closes. Then tables, saves and announcements are closed in order."""

import asyncio
import signal
import sys
from typing import TYPE_CHECKING, Any

import qasync

from lanternwood.app.log import is_lost_connection, log, log_file, log_unexpected
from lanternwood.ui import speech
from lanternwood.ui.dialogs import Dialog, tell
from lanternwood.ui.settings import settings
from lanternwood.ui.window import Window
from lanternwood.ui.words import tr

if TYPE_CHECKING:
    from lanternwood.app.desktop import Application


class Mishaps:
    """Logs every unexpected error, and tells the player of one at a time."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._dialog: Dialog | None = None

    def report(self, error: BaseException) -> None:
        log_unexpected(error)
        if self._dialog is None and self._window.isVisible():
            text = tr(
                "Lanternwood met an error that it did not expect. Your game is saved up to its last move. "
                "To report the error, send this file: $file",
                file=log_file(),
            )
            self._dialog = tell(self._window, tr("Something went wrong"), text)
            self._dialog.finished.connect(self._forget)

    def report_from_loop(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        error = context.get("exception")
        if error is None:
            log.error("%s", context["message"])
        elif is_lost_connection(error):
            log_unexpected(error)
        else:
            self.report(error)

    def _forget(self) -> None:
        self._dialog = None


def keep_open(app: "Application", window: Window, join: tuple[str, str | None, str | None] | None) -> None:
    def open_file() -> None:
        if app.file:
            window.ways.open_file(app.file)

    def load_the_rest() -> None:
        """While the player looks at Home. Finding a voice can take seconds, in which a table would drop its guests."""
        window.ways  # noqa: B018
        if settings.read_aloud:
            speech.has_voice()

    async def main() -> None:
        loop, stop, mishaps = asyncio.get_running_loop(), asyncio.Event(), Mishaps(window)
        loop.set_exception_handler(mishaps.report_from_loop)
        sys.excepthook = lambda _kind, error, _trace: mishaps.report(error)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        window.finished.connect(stop.set)
        app.quit_asked.connect(window.close)
        app.file_opened.connect(open_file)
        loop.call_later(0.1, load_the_rest)
        loop.call_soon(open_file)
        if join:
            loop.call_soon(window.ways.show_join, join)
        try:
            if window.isVisible():  # it can have been closed during its first frame
                await stop.wait()
        finally:
            await window.leave()

    with asyncio.Runner(loop_factory=lambda: qasync.QEventLoop(app)) as runner:
        runner.run(main())
