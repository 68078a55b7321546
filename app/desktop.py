"""Starting the window, and shutting it down so that tables, saves and announcements are closed in order."""

import asyncio
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import qasync
from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from lanternwood.app.folders import settings_folder
from lanternwood.app.log import log, log_file, log_unexpected
from lanternwood.app.settings import load_settings, store_settings
from lanternwood.ui.dialogs import Dialog, tell
from lanternwood.ui.settings import news, settings
from lanternwood.ui.window import Window, dress_app
from lanternwood.ui.words import tr

if TYPE_CHECKING:
    from lanternwood.ui.front.stay import Stores

Knock = tuple[str, str | None, str | None]
"""An address as typed, a name and a room code."""


class Application(QApplication):
    quit_asked = Signal()
    file_opened = Signal(Path)
    """A save was double-clicked on macOS, which passes no argument."""

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Quit:  # Qt's own way to quit would skip the clean-up
            event.ignore()
            self.quit_asked.emit()
            return True
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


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
        if error := context.get("exception"):
            self.report(error)
        else:
            log.error("%s", context["message"])

    def _forget(self) -> None:
        self._dialog = None


def run(file: Path | None = None, join: Knock | None = None) -> int:
    sys.setswitchinterval(0.0005)  # bots think in a thread, and the window must not wait 5 ms for each of its turns
    app = Application(sys.argv[:1])
    app.setApplicationName("Lanternwood")
    app.setDesktopFileName("lanternwood")
    app.setQuitOnLastWindowClosed(False)
    settings_file = settings_folder() / "settings.json"
    load_settings(settings_file, settings)
    news.changed.connect(lambda: store_settings(settings_file, settings))
    dress_app()
    with asyncio.Runner(loop_factory=lambda: qasync.QEventLoop(app)) as runner:
        runner.run(_keep_open(app, Window(_stores), file, join))
    return 0


async def _keep_open(app: Application, window: Window, file: Path | None, join: Knock | None) -> None:
    loop, stop, mishaps = asyncio.get_running_loop(), asyncio.Event(), Mishaps(window)
    loop.set_exception_handler(mishaps.report_from_loop)
    sys.excepthook = lambda _kind, error, _trace: mishaps.report(error)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    pulse = QTimer(interval=500)
    pulse.timeout.connect(lambda: None)  # Python handles a signal only while some Python runs
    pulse.start()

    def open_file(path: Path) -> None:
        window.ways.open_file(path)

    window.finished.connect(stop.set)
    app.quit_asked.connect(window.close)
    app.file_opened.connect(open_file)
    window.open()
    if file:
        loop.call_soon(open_file, file)
    elif join:
        loop.call_soon(window.ways.show_join, join)
    try:
        await stop.wait()
    finally:
        await window.leave()


def _stores() -> "Stores":
    """Imported late: Home needs neither the rules nor the network."""
    from lanternwood.app.lan import real_lan
    from lanternwood.app.saves import DiskShelf
    from lanternwood.app.tickets import DiskWallet
    from lanternwood.core.games import GAMES
    from lanternwood.ui.front.stay import Stores

    return Stores(GAMES, DiskShelf(GAMES), DiskWallet(), real_lan())
