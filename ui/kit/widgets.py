"""The parts that screens are made of. Whatever text they are given stays plain text."""

import html
from collections.abc import Callable, Mapping
from typing import Any, Literal, TypeVar

from PySide6 import QtWidgets
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QPushButton,
    QScrollArea,
    QSlider,
    QStyle,
    QStyleOptionComboBox,
    QVBoxLayout,
    QWidget,
)

from lanternwood.ui.kit.keyboard import RepeatFilter
from lanternwood.ui.kit.theme import title_font

T = TypeVar("T")
Layout = TypeVar("Layout", bound=QBoxLayout)
Part = QWidget | QLayout | None
"""In a row or column, None is the space that stretches."""
LabelLook = Literal["text", "small", "strong", "problem", "heading", "title", "huge"]
ButtonLook = Literal["plain", "primary", "danger", "dusk", "quiet", "slot", "round", "zoom"]


class Label(QLabel):
    """`light` is for text on a dark ground."""

    def __init__(self, text: str = "", look: LabelLook = "text", *, wrap: bool = False, light: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setWordWrap(wrap)
        self.setProperty("look", look)
        self.setProperty("light", light)
        if look in ("heading", "title", "huge"):
            self.setFont(title_font())


class ShortLabel(Label):
    """One line that ends in "…" where there is no room for all of it: for names and titles."""

    def minimumSizeHint(self) -> QSize:
        return QSize(min(48, super().minimumSizeHint().width()), super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        room = self.contentsRect()
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, room.width() + 1)
        QPainter(self).drawText(room, self.alignment() | Qt.TextFlag.TextSingleLine, text)


class Button(QPushButton):
    def __init__(self, text: str, on_press: Callable[[], object] | None = None, look: ButtonLook = "plain") -> None:
        super().__init__()
        self.setText(text)
        self.setProperty("look", look)
        self.setFont(title_font())
        self.setAutoDefault(True)  # Enter presses it, as Space does
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._on_press = on_press
        self.clicked.connect(self._press)

    def setText(self, text: str) -> None:
        super().setText(literal(text))

    def _press(self) -> None:
        if self._on_press:
            self._on_press()


class Tick(QCheckBox):
    def __init__(self, text: str, ticked: bool, on_change: Callable[[bool], object] | None = None) -> None:
        super().__init__(literal(text))
        self.setChecked(ticked)
        if on_change:
            self.clicked.connect(lambda: on_change(self.isChecked()))


class DropDown(QComboBox):
    """A drop-down list of values, each with its wording. `name` is what a screen reader calls it."""

    def __init__(self, name: str, wording: Mapping[T, str], chosen: T, on_change: Callable[[T], object]) -> None:
        super().__init__()
        self._values: list[Any] = []
        self._repeats = RepeatFilter(self)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.offer(wording, chosen)
        self.activated.connect(lambda index: on_change(self._values[index]))

    def offer(self, wording: Mapping[T, str], chosen: T) -> None:
        self._values = list(wording)
        if list(wording.values()) != [self.itemText(index) for index in range(self.count())]:
            self.clear()
            self.addItems(list(wording.values()))
        self.setCurrentIndex(self._values.index(chosen) if chosen in wording else 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(min(90, super().minimumSizeHint().width()), super().minimumSizeHint().height())

    def initStyleOption(self, option: QStyleOptionComboBox) -> None:
        super().initStyleOption(option)
        room = self.width() - 42  # the padding and the arrow
        option.currentText = self.fontMetrics().elidedText(self.currentText(), Qt.TextElideMode.ElideRight, room)

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        self.view().installEventFilter(self._repeats)
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a page must not change what passes under the pointer


class Menu(QMenu):
    """The key that opened it does not go on to choose from it, or close it, by being held."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.installEventFilter(RepeatFilter(self))


class Slider(QSlider):
    """A click anywhere along it goes there, where Qt's own moves by a page. `name` is what a screen reader calls it."""

    HANDLE_REACH = 15
    """From either end to the middle of the handle, as the style sheet draws it."""

    def __init__(self, name: str, most: int, value: int = 0) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMaximum(most)
        self.setPageStep(max(most // 10, 1))
        self.setValue(value)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(event.button() == Qt.MouseButton.LeftButton)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            along, span = round(event.position().x()) - self.HANDLE_REACH, self.width() - 2 * self.HANDLE_REACH
            self.setSliderPosition(QStyle.sliderValueFromPosition(0, self.maximum(), along, span))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)


class Field(QLineEdit):
    """One line to type in. `name` is what a screen reader calls it."""

    def __init__(self, name: str, text: str = "", *, hint: str = "", longest: int = 200) -> None:
        super().__init__(text)
        self.setAccessibleName(name)
        self.setPlaceholderText(hint)
        self.setMaxLength(longest)
        self.setCursorPosition(0)

    def paintEvent(self, event: QPaintEvent) -> None:
        """At rest, a text that is too long ends in "…" instead of half a letter."""
        option = QtWidgets.QStyleOptionFrame()
        self.initStyleOption(option)
        room = self.style().subElementRect(QStyle.SubElement.SE_LineEditContents, option, self).adjusted(2, 0, 0, 0)
        shortened = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, room.width())
        if self.hasFocus() or shortened == self.text():
            super().paintEvent(event)
            return
        painter = QtWidgets.QStylePainter(self)
        with painter:
            painter.drawPrimitive(QStyle.PrimitiveElement.PE_PanelLineEdit, option)
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, shortened)

    def follow(self, text: str) -> None:
        """Show a value that changed elsewhere, unless someone is typing here."""
        if not self.isModified() and text != self.text():
            self.setText(text)
            self.setCursorPosition(0)

    def take(self) -> str | None:
        """What was typed since the last time, if anything."""
        typed = self.isModified()
        self.setModified(False)
        return self.text() if typed else None


class Panel(QFrame):
    """A rounded sheet. Its parts stand in the column `body`."""

    def __init__(self, *parts: Part, look: Literal["paper", "card", "note", "dusk"] = "paper", margin: int = 16):
        super().__init__()
        self.setProperty("look", look)
        self.body = column(*parts, margin=margin)
        self.setLayout(self.body)


class Scroll(QScrollArea):
    """A column, `body`, that scrolls when it is too tall."""

    def __init__(self, *parts: Part, spacing: int = 8) -> None:
        super().__init__()
        self.body = column(*parts, spacing=spacing)
        self._page = QWidget()
        self._page.setObjectName("scrolled")
        self._page.setLayout(self.body)
        self.setWidget(self._page)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)


def row(*parts: Part, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: int = 8, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margin)


def _filled(box: Layout, parts: tuple[Part, ...], spacing: int, margin: int) -> Layout:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    add(box, *parts)
    return box


def add(box: QBoxLayout, *parts: Part) -> None:
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)


def clear(layout: QLayout) -> None:
    """Empty a layout. Safe to call from the press of a button that stands in it."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


def keep_room_for(widget: QWidget, *, while_hidden: bool) -> None:
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(while_hidden)
    widget.setSizePolicy(policy)


def restyle(widget: QWidget, look: str) -> None:
    """Give a widget that is already showing another look."""
    widget.setProperty("look", look)
    widget.style().unpolish(widget)
    widget.style().polish(widget)


def literal(text: str) -> str:
    """For buttons and menus, where Qt would take an "&" for a shortcut."""
    return text.replace("&", "&&")


def tip_text(text: str) -> str:
    """For `setToolTip`, which has no plain mode: markup that shows exactly this text, and wraps."""
    if not text:
        return ""
    return f'<p style="white-space: pre-wrap">{html.escape(text)}</p>'


def set_tip(widget: QWidget, text: str) -> None:
    widget.setToolTip(tip_text(text))
    widget.setAccessibleDescription(text)


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say this."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
