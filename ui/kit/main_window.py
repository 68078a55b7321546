"""A window that shows one screen at a time."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QMainWindow, QWidget

Screen = TypeVar("Screen", bound=QWidget)


class MainWindow(QMainWindow):
    def show_screen(self, make: Callable[[], Screen]) -> Screen:
        """`make` is called again whenever the language or the text size changes."""
        screen = make()
        self._make: Callable[[], QWidget] = make
        if old := self.centralWidget():
            old.close()
        self.setCentralWidget(screen)
        screen.lower()  # beneath the veil of any open dialog
        screen.show()
        if not screen.focusWidget():
            screen.setFocus()
        return screen

    def rebuild_screen(self) -> None:
        self.show_screen(self._make)
