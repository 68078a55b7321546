"""Dialogs that never block: play and the network go on underneath."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import pairwise

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QSize, Qt, QTimer, Slot
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QMainWindow, QPushButton, QWidget

from lanternwood.core.problems import Problem
from lanternwood.ui.kit.modal import Modal, modal_around
from lanternwood.ui.kit.theme import scaled
from lanternwood.ui.kit.widgets import (
    Button,
    ButtonLook,
    Label,
    LabelLook,
    Part,
    Scroll,
    announce,
    column,
    restyle,
    row,
)
from lanternwood.ui.model.translation import explain, tr

MARGIN = 22


class Dialog(Modal):
    """A sheet of paper over the dimmed window: a title, a `body` that scrolls, and buttons. Show it with `open()`.

    It ends with the screen that `parent` is part of. One whose `parent` is the main window outlasts any screen.
    """

    def __init__(self, parent: QWidget, title: str, *parts: Part, width: int = 520, opaque: bool = False) -> None:
        """`opaque` hides the window instead of dimming it."""
        beneath = modal_around(parent)
        screen = beneath._screen if isinstance(beneath, Dialog) else _screen_of(parent)
        super().__init__(screen.window())
        self.setWindowTitle(title)
        self.setAccessibleName(title)
        self._screen: QWidget = screen
        self._width = width
        self._title = Label(title, "heading", wrap=True)
        self._scroll = Scroll(*parts, spacing=10)
        self._scroll.setMinimumHeight(1)
        self._footnote = Label(wrap=True)
        self._buttons = row(None)
        self.body = self._scroll.body
        self.setLayout(column(self._title, self._scroll, self._footnote, self._buttons, spacing=12, margin=MARGIN))
        self._footnote.hide()
        if opaque:
            self.make_opaque()
        if screen is not self._window:
            screen.destroyed.connect(self._end)

    def belongs_to(self, screen: QWidget | None) -> bool:
        return self._screen is screen

    @Slot()
    def _end(self) -> None:
        if self.isVisible():
            self.reject()

    def add_button(
        self,
        text: str,
        on_press: Callable[[], object] | None = None,
        look: ButtonLook = "plain",
        *,
        closes: bool = True,
    ) -> Button:
        """Add a button on the right. Enter presses the primary one."""

        def press() -> None:
            if closes:
                self.accept()
            if on_press:
                on_press()

        button = Button(text, press, look)
        self._buttons.addWidget(button)
        button.setDefault(look == "primary")
        return button

    def remark(self, text: str, look: LabelLook = "problem") -> None:
        """Say something above the buttons, where it shows however the body is scrolled."""
        restyle(self._footnote, look)
        self._footnote.setText(text)
        self._footnote.show()
        announce(self, text)
        self.fit()

    def scroll_to(self, part: QWidget) -> None:
        if layout := self.layout():
            layout.activate()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self._scroll.ensureWidgetVisible(part, 0, 0)
        self._scroll.ensureVisible(0, part.mapTo(self.body.parentWidget() or self, QPoint()).y(), 0, 0)  # its top first

    def order_tabs(self) -> None:
        """Let Tab follow the layout, whatever order its parts were made in."""
        for earlier, later in pairwise((*_controls(self.body), *_controls(self._buttons))):
            self.setTabOrder(earlier, later)

    def first_control(self) -> QWidget:
        """The first in the layout. If that is a button, the primary one goes before it."""
        usable = list(filter(self._is_usable, (*_controls(self.body), *_controls(self._buttons))))
        first = next(iter(usable), self)
        primary = (each for each in usable if isinstance(each, QPushButton) and each.isDefault())
        return next(primary, first) if isinstance(first, QPushButton) else first

    def focus_of_last_resort(self) -> QWidget:
        return _shown_screen(self._window) or self._window

    def open(self) -> None:
        self.fit()
        super().open()

    def window_resized(self) -> None:
        self.fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):  # mere text has no control to Tab to
            self._scroll.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def refit(self) -> None:
        """After its contents have changed. Qt shows and measures new widgets only once its loop has turned."""
        QTimer.singleShot(0, self, self._fit_if_open)

    @Slot()
    def _fit_if_open(self) -> None:
        if self.isVisible():
            self.fit()

    def fit(self) -> None:
        """Take the size that the contents need, as far as the window allows."""
        self.ensurePolished()
        room = self._window.size() - QSize(32, 32)
        self._buttons.setDirection(QBoxLayout.Direction.LeftToRight)
        if self._buttons.sizeHint().width() > room.width() - 2 * MARGIN:
            self._buttons.setDirection(QBoxLayout.Direction.TopToBottom)
        self.setFixedSize(self.wanted(room).boundedTo(room))
        self.move(self._window.rect().center() - self.rect().center())

    def wanted(self, room: QSize) -> QSize:
        inner = max(scaled(self._width), self._buttons.sizeHint().width(), self.body.minimumSize().width() + 16)
        inner = min(inner, room.width() - 2 * MARGIN)
        body = self.body.heightForWidth(inner) if self.body.hasHeightForWidth() else self.body.sizeHint().height()
        frame = self._title.heightForWidth(inner) + self._buttons.sizeHint().height() + 2 * MARGIN + 28
        if not self._footnote.isHidden():
            frame += self._footnote.heightForWidth(inner) + 12
        return QSize(inner + 2 * MARGIN, body + frame)


def _controls(layout: QLayout | None) -> Iterator[QWidget]:
    for item in map(layout.itemAt, range(layout.count())) if layout else ():
        widget = item and item.widget()
        if widget and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield widget
        elif item:
            yield from _controls(widget.layout() if widget else item.layout())


def _shown_screen(window: QWidget) -> QWidget | None:
    return window.centralWidget() if isinstance(window, QMainWindow) else None


def _screen_of(part: QWidget) -> QWidget:
    """The main window's screen, if `part` lies in it. Otherwise its window."""
    window = part.window()
    screen = _shown_screen(window)
    return screen if screen and (screen is part or screen.isAncestorOf(part)) else window


def tell(parent: QWidget, title: str, text: str) -> Dialog:
    dialog = Dialog(parent, title, Label(text, wrap=True))
    dialog.setAccessibleDescription(text)
    dialog.add_button(tr("OK"), look="primary")
    dialog.open()
    return dialog


def confirm(parent: QWidget, title: str, text: str, yes: str, on_yes: Callable[[], object]) -> Dialog:
    """Ask before doing something. `yes` names the deed, such as "Delete". Enter and Escape both decline."""
    dialog = Dialog(parent, title, Label(text, wrap=True))
    dialog.setAccessibleDescription(text)
    dialog.add_button(tr("Cancel")).setFocus()
    dialog.add_button(yes, on_yes, "primary")
    dialog.open()
    return dialog


def tell_problem(parent: QWidget, problem: Problem) -> None:
    tell(parent, tr("That did not work"), explain(problem))


@contextmanager
def problems_told(parent: QWidget) -> Iterator[None]:
    """A `Problem` inside the block ends it, and the player is told."""
    try:
        yield
    except Problem as problem:
        tell_problem(parent, problem)
