"""The window's start and shutdown, with asyncio on Qt's loop."""

import asyncio
import gc
import signal
import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QEvent, QLoggingCategory, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from lanternwood.app.desktop.error_reporter import ErrorReporter
from lanternwood.app.desktop.event_loop import EventLoop
from lanternwood.app.desktop.garbage import collect_only_on_the_thread_of
from lanternwood.app.storage.folders import settings_folder
from lanternwood.app.storage.settings import SettingsFile
from lanternwood.core.problems import Problem
from lanternwood.ui.kit import speech
from lanternwood.ui.kit.dialogs import tell
from lanternwood.ui.model.settings import setting_changed, settings
from lanternwood.ui.model.translation import explain, load_every_language, tr
from lanternwood.ui.screens.home import Home
from lanternwood.ui.window import Window, apply_settings


class Application(QApplication):
    quit_asked = Signal()
    file_opened = Signal()
    activated = Signal()
    """The player has come back, perhaps from another window of Lanternwood."""

    def __init__(self, file: Path | None) -> None:
        self.file = file
        """The save that the system last asked for. macOS does so by an event, not by an argument."""
        # macOS sends each argument that Qt was not given as a file to open
        arguments = sys.orig_argv if sys.platform == "darwin" else sys.argv[:1]
        super().__init__([*arguments, "-style", "Fusion"])
        self.setApplicationName("Lanternwood")
        self.setDesktopFileName("lanternwood")
        self.setQuitOnLastWindowClosed(False)
        QLoggingCategory.setFilterRules("qt.multimedia.*=false")  # it lists every optional library that it misses
        collect_only_on_the_thread_of(self)
        self.applicationStateChanged.connect(self._follow_state)

    def _follow_state(self, state: Qt.ApplicationState) -> None:
        if state == Qt.ApplicationState.ApplicationActive:
            self.activated.emit()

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


def run(file: Path | None = None, join: tuple[str, str | None, str | None] | None = None) -> int:
    """`join` is an address as typed, a name and a room code."""
    sys.setswitchinterval(0.001)  # the window must not wait 5 ms behind another thread; Windows rounds less to 0
    app = Application(file)
    settings_file = SettingsFile(settings_folder(), settings)
    problem = settings_file.load()
    apply_settings()
    with asyncio.Runner(loop_factory=lambda: EventLoop(app)) as runner:
        window = Window()
        tell_of_settings(window, problem)
        setting_changed.connect(lambda _: store_on_a_thread(runner.get_loop(), settings_file, window))
        app.activated.connect(settings_file.refresh)
        runner.run(keep_open(app, window, join))
    return 0


def store_on_a_thread(loop: asyncio.AbstractEventLoop, file: SettingsFile, window: Window) -> None:
    """The runner waits for such threads before it closes."""
    loop.run_in_executor(None, file.store).add_done_callback(lambda done: tell_of_settings(window, done.result()))


def tell_of_settings(window: Window, problem: Problem | None) -> None:
    if problem:
        QTimer.singleShot(0, window, lambda: tell(window, tr("Settings"), explain(problem)))


async def keep_open(app: Application, window: Window, join: tuple[str, str | None, str | None] | None) -> None:
    """Until the window closes. Then tables, saves and announcements are closed in order."""

    loop, stop, errors = asyncio.get_running_loop(), asyncio.Event(), ErrorReporter(window)
    loop.set_exception_handler(errors.report_from_loop)
    sys.excepthook = lambda _kind, error, _trace: errors.report(error)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    window.finished.connect(stop.set)
    app.quit_asked.connect(window.close)
    await show_first_home(window)
    # These bring in the network and every other screen, which takes most of the start. Clicks wait meanwhile.
    from lanternwood.app.desktop.app_nap import without_app_nap
    from lanternwood.app.desktop.environment import real_environment
    from lanternwood.app.desktop.worker import computing_in_a_worker
    from lanternwood.ui.screens.navigation import Navigator

    def open_file() -> None:
        if app.file:
            navigator.open_file(app.file)

    environment = real_environment()
    navigator = Navigator(window, environment, without_app_nap)
    app.activated.connect(environment.record.refresh)
    load_every_language()
    gc.freeze()  # or each full collection would stall the window to look through all that has been imported
    app.file_opened.connect(open_file)
    loop.call_soon(open_file)
    if join:
        loop.call_soon(navigator.show_join, join)
    if settings.read_aloud:
        loop.call_soon(speech.has_voice)  # it can take seconds, in which a table would drop its guests
    with computing_in_a_worker():
        try:
            await stop.wait()
        finally:
            await navigator.close()


async def show_first_home(window: Window) -> None:
    painted = asyncio.Event()
    window.show_screen(Home).appeared.connect(painted.set)
    window.open()
    with suppress(TimeoutError):  # a window that starts minimised is not painted
        await asyncio.wait_for(painted.wait(), 1)
