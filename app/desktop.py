"""Starting the window. Home is painted before anything is loaded that Home does not need, asyncio included."""

import gc
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QDeadlineTimer, QEvent, QEventLoop, QLoggingCategory, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from lanternwood.app.folders import settings_folder
from lanternwood.app.settings import load_settings, store_settings
from lanternwood.ui.settings import news, settings
from lanternwood.ui.window import Window, dress_app

if TYPE_CHECKING:
    from lanternwood.ui.front.stay import Stores


class Application(QApplication):
    quit_asked = Signal()
    file_opened = Signal()

    def __init__(self, file: Path | None) -> None:
        self.file = file
        """The save that the system last asked for. macOS does so by an event, not by an argument."""
        # macOS sends each argument that Qt was not given as a file to open
        arguments = sys.orig_argv if sys.platform == "darwin" else sys.argv[:1]
        super().__init__([*arguments, "-style", "Fusion"])  # quicker than setStyle, which loads QStyle into Python
        self.setApplicationName("Lanternwood")
        self.setDesktopFileName("lanternwood")
        self.setQuitOnLastWindowClosed(False)
        QLoggingCategory.setFilterRules("qt.multimedia.*=false")  # it lists every optional library that it misses
        pulse = QTimer(self, interval=500)
        pulse.timeout.connect(collect_garbage)  # it also lets Python notice Ctrl+C
        pulse.start()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Quit:  # Qt's own way to quit would skip the clean-up
            event.ignore()
            self.quit_asked.emit()
            return True
        if isinstance(event, QFileOpenEvent):
            self.file = Path(event.file())
            self.file_opened.emit()
            return True
        return super().event(event)

    def paint(self, window: Window) -> None:
        """Let the window draw its first frame. Clicks and keys wait."""
        flags, patience = QEventLoop.ProcessEventsFlag, QDeadlineTimer(500)
        while not (window.windowHandle().isExposed() or patience.hasExpired()):
            self.processEvents(flags.ExcludeUserInputEvents | flags.WaitForMoreEvents)
        self.processEvents(flags.ExcludeUserInputEvents)


def collect_garbage() -> None:
    """Only here, on the window's thread: a Qt object that a bot's thread collected would crash the app."""
    counts = zip(gc.get_count(), gc.get_threshold(), strict=True)
    if due := [generation for generation, (count, threshold) in enumerate(counts) if count > threshold]:
        gc.collect(due[-1])


def run(file: Path | None = None, join: tuple[str, str | None, str | None] | None = None) -> int:
    """`join` is an address as typed, a name and a room code."""
    sys.setswitchinterval(0.0005)  # bots think in a thread, and the window must not wait 5 ms for each of its turns
    gc.disable()  # see collect_garbage
    app = Application(file)
    settings_file = settings_folder() / "settings.json"
    load_settings(settings_file, settings)
    news.changed.connect(lambda: store_settings(settings_file, settings))
    dress_app()
    window = Window(_stores)
    window.open()
    app.paint(window)

    from lanternwood.app.desktop_loop import keep_open

    keep_open(app, window, join)
    return 0


def _stores() -> "Stores":
    from lanternwood.app.lan import real_lan
    from lanternwood.app.saves import DiskShelf
    from lanternwood.app.tickets import DiskWallet
    from lanternwood.core.games import GAMES
    from lanternwood.ui.front.stay import Stores

    return Stores(GAMES, DiskShelf(GAMES), DiskWallet(), real_lan())
