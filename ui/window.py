"""The app's window: its size and place, its shortcuts, and asking before it closes."""

from collections.abc import Callable

from PySide6.QtCore import QByteArray, QEvent, QMargins, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QHideEvent, QIcon, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QApplication

from lanternwood.ui.kit import art, theme
from lanternwood.ui.kit.controls import listen
from lanternwood.ui.kit.keyboard import RepeatFilter
from lanternwood.ui.kit.language import use_language
from lanternwood.ui.kit.main_window import MainWindow
from lanternwood.ui.model.settings import setting_changed, settings

USUAL_SIZE = QSize(1280, 720)
SMALLEST = QSize(900, 470)
TITLE_BAR = QMargins(0, 40, 0, 0)
"""At most. Its real height is known only once the window shows."""


class Window(MainWindow):
    finished = Signal()
    """The player has closed it."""

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Lanternwood")
        self.setWindowIcon(QIcon(art.pixmap("app/icon", 128)))
        self.setMinimumSize(SMALLEST)
        self.resize(USUAL_SIZE)
        self._repeats = RepeatFilter(self)
        full_screen = QShortcut(self)
        keys = {QKeySequence("F11"), *QKeySequence.keyBindings(QKeySequence.StandardKey.FullScreen)}
        full_screen.setKeys(list(keys))
        full_screen.activated.connect(self._turn_full_screen)
        QShortcut(QKeySequence.StandardKey.Quit, self, self.close)
        listen(self, setting_changed, self._follow)
        self.may_close: Callable[[], bool] = lambda: True
        """Whoever says no asks the player, and emits `finished` on a yes."""

    def open(self) -> None:
        """Where it last was. Qt moves it onto a screen that exists, but refuses one of a very different size."""
        restored = self.restoreGeometry(QByteArray.fromHex(settings.window.encode()))
        room = self.screen().availableGeometry().marginsRemoved(TITLE_BAR)
        self.setMinimumSize(SMALLEST.boundedTo(room.size()))  # or the prompt would lie beneath the task bar
        if not restored:
            self.resize(USUAL_SIZE.boundedTo(room.size()))
            if self.size() != USUAL_SIZE:
                self.setWindowState(Qt.WindowState.WindowMaximized)
        self._fill_screen(settings.full_screen)
        self.show()

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._repeats)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # as it is when minimised
            settings.change(window=bytes(self.saveGeometry().data()).hex())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.WindowStateChange and self.isVisible():
            settings.change(full_screen=self.isFullScreen())  # the system has a button of its own for it

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.may_close():
            self.finished.emit()
        else:
            event.ignore()

    def _turn_full_screen(self) -> None:
        self._fill_screen(not self.isFullScreen())

    def _fill_screen(self, full: bool) -> None:
        others = self.windowState() & ~Qt.WindowState.WindowFullScreen
        self.setWindowState(others | Qt.WindowState.WindowFullScreen if full else others)

    def _follow(self, setting: str) -> None:
        if setting == "full_screen" and settings.full_screen != self.isFullScreen():
            self._fill_screen(settings.full_screen)
        elif setting in ("language", "text_size"):
            apply_settings()
            self.rebuild_screen()


def apply_settings() -> None:
    """Give the whole app the language and the text size of the settings."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    use_language(settings.language)
    theme.apply(app)
