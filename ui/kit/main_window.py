"""A window that shows one screen at a time."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QMainWindow, QWidget

from lanternwood.ui.kit.dialogs import Dialog

Screen = TypeVar("Screen", bound=QWidget)


class Resumable(QWidget):
    """A part of a screen that goes on where its like on the screen before left off."""

    def resume(self) -> None:
        """Its screen has just been shown, and no key has reached it yet."""


class MainWindow(QMainWindow):
    def show_screen(self, make: Callable[[], Screen]) -> Screen:
        """`make` is called again whenever the language or the text size changes."""
        screen = make()
        self._make: Callable[[], QWidget] = make
        for dialog in self.findChildren(Dialog):
            if dialog.isVisible() and dialog.belongs_to(self.centralWidget()):
                dialog.reject()
        self._replace_screen(screen)
        return screen

    def rebuild_screen(self) -> None:
        """Dialogs stay until the old screen is deleted, so that Settings can open itself anew."""
        self._replace_screen(self._make())

    def _replace_screen(self, screen: QWidget) -> None:
        if old := self.centralWidget():
            old.close()
        self.setCentralWidget(screen)
        screen.lower()  # beneath the veil of any open dialog
        screen.show()
        if not screen.focusWidget():
            screen.setFocus()
        for part in screen.findChildren(Resumable):
            part.resume()
