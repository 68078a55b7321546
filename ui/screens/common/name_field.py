"""A box for a person's name."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QMouseEvent

from lanternwood.net.protocol import limits
from lanternwood.ui.kit.widgets import Field
from lanternwood.ui.model.people import is_default_name


class NameField(Field):
    """It stops at the limit, and typing replaces a name that nobody has chosen."""

    def __init__(self, name: str, text: str = "") -> None:
        super().__init__(name, text, longest=8 * limits.NAME_LENGTH)  # Qt's own limit counts an emoji twice
        self.textEdited.connect(self._stop_at_the_limit)

    def _stop_at_the_limit(self) -> None:
        with QSignalBlocker(self):
            while len(self.text()) > limits.NAME_LENGTH and self.cursorPosition():
                self.backspace()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if not self.isModified() and is_default_name(self.text()):
            self.selectAll()
