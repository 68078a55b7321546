"""One of the record's people, as something to press."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt

from lanternwood.ui.kit import art
from lanternwood.ui.kit.widgets import Button, set_tip


class PersonButton(Button):
    """A character and a name, cut to `widest` pixels. Whoever shows it says whether it is checked."""

    def __init__(self, name: str, picture: str | None, widest: int, on_press: Callable[[], object]) -> None:
        super().__init__("", on_press)
        self.setCheckable(True)
        self.setStyleSheet("QPushButton { padding: 2px 10px 0 6px; min-height: 32px; text-align: left; }")
        self.ensurePolished()
        self.setText(self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, widest))
        self.setAccessibleName(name)
        set_tip(self, name)
        if picture:
            self.setIcon(art.icon(picture, 30))
            self.setIconSize(QSize(30, 30))

    def nextCheckState(self) -> None:
        """A press only asks."""
