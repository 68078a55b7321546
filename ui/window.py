"""The app's window: its size, its shortcuts, and asking before it closes."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QIcon, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication

from lanternwood.ui.kit import art, theme
from lanternwood.ui.kit.controls import listen
from lanternwood.ui.kit.language import use_language
from lanternwood.ui.kit.main_window import MainWindow
from lanternwood.ui.model.settings import setting_changed, settings

USUAL_SIZE = QSize(1280, 720)
SMALLEST = QSize(900, 470)


class Window(MainWindow):
    finished = Signal()
    """The player has closed it."""

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Lanternwood")
        self.setWindowIcon(QIcon(art.pixmap("app/icon", 128)))
        self.setMinimumSize(SMALLEST)
        self.resize(USUAL_SIZE)
        full_screen = QShortcut(self)
        keys = {QKeySequence("F11"), *QKeySequence.keyBindings(QKeySequence.StandardKey.FullScreen)}
        full_screen.setKeys(list(keys))
        full_screen.activated.connect(self._turn_full_screen)
        QShortcut(QKeySequence.StandardKey.Quit, self, self.close)
        listen(self, setting_changed, self._follow)
        self.may_close: Callable[[], bool] = lambda: True
        """Whoever says no asks the player, and emits `finished` on a yes."""

    def open(self) -> None:
        room = self.screen().availableSize()
        if settings.full_screen:
            self.showFullScreen()
        elif room.width() < USUAL_SIZE.width() or room.height() < USUAL_SIZE.height() + 40:  # the title bar
            self.showMaximized()
        else:
            self.show()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.may_close():
            self.finished.emit()
        else:
            event.ignore()

    def _turn_full_screen(self) -> None:
        full = not self.isFullScreen()
        settings.change(full_screen=full)
        self._fill_screen(full)  # the system's own button can have changed the window without the setting

    def _fill_screen(self, full: bool) -> None:
        others = self.windowState() & ~Qt.WindowState.WindowFullScreen
        self.setWindowState(others | Qt.WindowState.WindowFullScreen if full else others)

    def _follow(self, setting: str) -> None:
        if setting == "full_screen":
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
