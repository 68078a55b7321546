"""The window. It shows one screen at a time, and needs nothing but Home until `ways` is asked for."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QIcon, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from lanternwood.ui import art, theme
from lanternwood.ui.dialogs import confirm
from lanternwood.ui.front.home import Home
from lanternwood.ui.front.preferences import open_settings
from lanternwood.ui.settings import news, settings
from lanternwood.ui.words import tr, use_language

if TYPE_CHECKING:
    from lanternwood.ui.front.stay import Stores
    from lanternwood.ui.front.ways import Ways

USUAL_SIZE = QSize(1280, 720)
SMALLEST = QSize(1024, 600)


class Window(QMainWindow):
    finished = Signal()
    """The player has closed it. Await `leave` before the loop ends."""

    def __init__(self, stores: Callable[[], "Stores"]) -> None:
        super().__init__()
        self._stores = stores
        self.setWindowTitle("Lanternwood")
        self.setWindowIcon(QIcon(art.pixmap("app/icon", 128)))
        self.setMinimumSize(SMALLEST)
        self.resize(USUAL_SIZE)
        full_screen = QShortcut(self)
        keys = {QKeySequence("F11"), *QKeySequence.keyBindings(QKeySequence.StandardKey.FullScreen)}
        full_screen.setKeys(list(keys))
        full_screen.activated.connect(self._turn_full_screen)
        QShortcut(QKeySequence.StandardKey.Quit, self, self.close)
        news.changed.connect(self._follow)
        self.show_home()

    @cached_property
    def ways(self) -> "Ways":
        from lanternwood.ui.front.ways import Ways

        return Ways(self, self._stores())

    def open(self) -> None:
        room = self.screen().availableSize()
        if settings.full_screen:
            self.showFullScreen()
        elif room.width() < USUAL_SIZE.width() or room.height() < USUAL_SIZE.height() + 40:  # the title bar
            self.showMaximized()
        else:
            self.show()

    def show_screen(self, make: Callable[[], QWidget]) -> None:
        """`make` is called again whenever the language or the text size changes."""
        screen = make()
        self._make = make
        if old := self.centralWidget():
            old.close()
        self.setCentralWidget(screen)
        screen.lower()  # beneath the veil of any open dialog
        screen.show()
        if not screen.focusWidget():
            screen.setFocus()

    def show_home(self) -> None:
        self.show_screen(self._home)

    def _home(self) -> Home:
        home = Home()
        home.play.connect(lambda game: self.ways.open_table(game, hosted=False))
        home.host.connect(lambda game: self.ways.open_table(game, hosted=True))
        home.learn.connect(lambda game: self.ways.open_table(game, guided=True))
        home.join.connect(lambda: self.ways.show_join(knock=None))
        home.resume.connect(lambda: self.ways.show_saves(opened=None))
        home.preferences.connect(lambda: open_settings(self))
        return home

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._been_anywhere and (warning := self.ways.warning()):
            event.ignore()
            confirm(self, tr("Close Lanternwood?"), warning, tr("Close"), self.finished.emit)
        else:
            self.finished.emit()

    async def leave(self) -> None:
        """Get up from any table, and stop whatever still runs."""
        self.hide()
        self.show_screen(QWidget)
        if self._been_anywhere:
            await self.ways.close()

    @property
    def _been_anywhere(self) -> bool:
        return "ways" in vars(self)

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
            dress_app()
            self.show_screen(self._make)


def dress_app() -> None:
    """Give the whole app the language and the text size of the settings."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    use_language(settings.language)
    theme.apply(app)
