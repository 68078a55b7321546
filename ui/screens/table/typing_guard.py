"""Typing never plays: while the chat is in use, letters, spaces and Enter go there, wherever the focus is."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

EDITING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Backspace)


class TypingGuard(QObject):
    caught = Signal()
    """A key is about to go to the field, which must be in sight."""

    def __init__(self, screen: QWidget, field: QLineEdit, is_open: Callable[[], bool]) -> None:
        super().__init__(screen)
        self._screen, self._field, self._is_open = screen, field, is_open
        screen.installEventFilter(self)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._watch)

    def _watch(self, _old: QWidget | None, new: QWidget | None) -> None:
        """A button with the focus would take Space and Enter before the screen hears of them."""
        if new is not None and new is not self._field and self._screen.isAncestorOf(new):
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        typed = event.key() in EDITING_KEYS or (event.text() != "" and event.text().isprintable())
        passed_on = self._screen.focusWidget() is self._field  # the field hands up the Enter that sent its line
        if not typed or passed_on or not (self._is_open() or self._field.text()):
            return False
        self.caught.emit()
        self._field.setFocus()
        self._field.keyPressEvent(event)
        return True
