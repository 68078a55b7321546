"""Small widgets that the table's screens share."""

from collections.abc import Callable
from typing import ParamSpec

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QKeyEvent, QLinearGradient, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from lanternwood.net.signals import Signal
from lanternwood.ui.kit import art
from lanternwood.ui.kit.widgets import Button, ButtonLook, set_tip, tip_text
from lanternwood.ui.model import palette

P = ParamSpec("P")
DIMMED = f"QPushButton:disabled {{ background: transparent; border-color: {palette.FOREST}; color: #8fa596; }}"


def listen(owner: QObject, signal: Signal[P], listener: Callable[P, object]) -> None:
    """Listen to a client for as long as `owner` lives. The client may outlive many screens."""
    signal.connect(listener)
    owner.destroyed.connect(lambda: signal.disconnect(listener))


def dimmable(picture: str) -> QIcon:
    """Qt would pale a disabled icon towards the paper, which on the dark rail makes it brighter."""
    icon, bright = art.icon(picture, 28), art.pixmap(picture, 28, ratio=2)
    dim = QPixmap(bright)
    with QPainter(dim) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        painter.fillRect(dim.rect(), QColor(0, 0, 0, 70))
    icon.addPixmap(dim, QIcon.Mode.Disabled)
    return icon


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
    def __init__(self, picture: str, name: str, on_press: Callable[[], object]) -> None:
        super().__init__("", on_press, "dusk")
        self.setIconSize(QSize(28, 28))
        self.setFixedSize(48, 46)
        self.setStyleSheet(f"QPushButton {{ padding: 0; }} {DIMMED}")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.show_as(picture, name)

    def show_as(self, picture: str, name: str) -> None:
        self.setIcon(dimmable(picture))
        self.setAccessibleName(name)
        set_tip(self, name)


class ToolButton(OnceButton):
    """An icon with its name beside it."""

    def __init__(self, picture: str, name: str, on_press: Callable[[], object], look: ButtonLook = "dusk") -> None:
        super().__init__(name, on_press, look)
        self.setAccessibleName(name)
        self.setIcon(dimmable(picture))
        self.setIconSize(QSize(28, 28))
        self.setFixedHeight(46)
        self.setStyleSheet(f"QPushButton {{ padding: 2px 10px 0 6px; }} {DIMMED}")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def fold(self, folded: bool) -> None:
        """Where room is short, the name moves into the tooltip."""
        self.setText("" if folded else self.accessibleName())
        self.setToolTip(tip_text(self.accessibleName() if folded else ""))


class Rail(QWidget):
    """The dark edge of the table, around the board."""

    def __init__(self, height: int | None = None) -> None:
        super().__init__()
        if height:
            self.setFixedHeight(height)
            self.setMinimumWidth(640)  # whatever it holds, it never makes the window grow
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def paintEvent(self, event: QPaintEvent) -> None:
        shade = QLinearGradient(0, 0, 0, self.height())
        shade.setColorAt(0, QColor(palette.FOREST))
        shade.setColorAt(1, QColor(palette.NIGHT))
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), shade)
