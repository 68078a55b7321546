"""A piece of art as a widget."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from lanternwood.ui.kit import art
from lanternwood.ui.kit.widgets import set_tip


class Emblem(QLabel):
    """A picture that can change, and takes no room while it has none."""

    def __init__(self, side: int, picture: str | None = None, name: str = "") -> None:
        super().__init__()
        self._side, self._picture = side, picture
        self.change(picture)
        self.setAccessibleName(name)
        set_tip(self, name)

    def change(self, picture: str | None) -> None:
        self._picture = picture
        self.setFixedSize(self._side if picture else 0, self._side)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._picture:
            with QPainter(self) as painter:
                art.draw(painter, self._picture, QRectF(self.rect()))
