"""Small widgets that the table's screens share."""

from collections.abc import Callable
from typing import ParamSpec

from PySide6.QtCore import QObject, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QLinearGradient, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from lanternwood.net.signals import Signal
from lanternwood.ui import art, theme
from lanternwood.ui.widgets import Button, ButtonLook, set_tip

P = ParamSpec("P")


def listen(owner: QObject, signal: Signal[P], listener: Callable[P, object]) -> None:
    """Listen to a client for as long as `owner` lives. The client may outlive many screens."""
    signal.connect(listener)
    owner.destroyed.connect(lambda: signal.disconnect(listener))


class OnceButton(Button):
    """Neither the second half of a double click nor a held key presses it, so neither answers the next question."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has acted already."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down):
            event.ignore()  # arrows belong to the board
        elif not event.isAutoRepeat():
            super().keyPressEvent(event)


class IconButton(OnceButton):
    def __init__(self, picture: str, name: str, on_press: Callable[[], object], look: ButtonLook = "dusk") -> None:
        super().__init__("", on_press, look)
        self.setIconSize(QSize(28, 28))
        self.setFixedSize(48, 46)
        self.setStyleSheet("QPushButton { padding: 0; }")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.show_as(picture, name)

    def show_as(self, picture: str, name: str) -> None:
        self.setIcon(art.icon(picture, 28))
        self.setAccessibleName(name)
        set_tip(self, name)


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


class Rail(QWidget):
    """The dark edge of the table, around the board."""

    def __init__(self, height: int | None = None) -> None:
        super().__init__()
        if height:
            self.setFixedHeight(height)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def paintEvent(self, event: QPaintEvent) -> None:
        shade = QLinearGradient(0, 0, 0, self.height())
        shade.setColorAt(0, QColor(theme.FOREST))
        shade.setColorAt(1, QColor(theme.NIGHT))
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), shade)
