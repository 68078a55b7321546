"""A dialog as a part of its window, since Wayland lets no app place a window of its own or give it the keys."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Slot
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QApplication, QDialog, QStyle, QStyleOption, QStylePainter, QWidget
from shiboken6 import isValid

from lanternwood.ui.model.palette import FOREST

ANY_WINDOW = QSize(16384, 16384)


class Modal(QDialog):
    """While it is open, a veil takes the clicks that are not its own, and the focus cannot leave it."""

    def __init__(self, window: QWidget) -> None:
        beneath = open_modals(window)
        former_focus: QWidget | None = beneath[-1]._former_focus if beneath else window.focusWidget()
        super().__init__(window, Qt.WindowType.SubWindow)  # Tab goes round inside a sub-window
        self._window = window
        self._former_focus: QWidget | None = former_focus
        self._veil = QWidget(window)
        self._veil.resize(ANY_WINDOW)  # so that a growing window shows nothing beside it, even for a frame
        self._veil.setStyleSheet("background: rgba(12, 24, 19, 150)")
        for part in (self._veil, self):
            part.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
            part.hide()
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # what moves beneath it does not repaint it
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)  # QDialog would look for the focus beneath it
        self.finished.connect(self._leave)

    def make_opaque(self) -> None:
        self._veil.setStyleSheet(f"background: {FOREST}")

    def first_control(self) -> QWidget:
        """What has the focus until something else is given it."""
        return self

    def window_resized(self) -> None:
        """It is told only while it is open."""

    def open(self) -> None:
        for part in (self._veil, self):
            part.raise_()
            part.show()
        self._window.installEventFilter(self)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._keep_focus)
        self._take_focus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and not self.isHidden():
            self.window_resized()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        event.accept()  # no key goes on to the window

    def paintEvent(self, event: QPaintEvent) -> None:
        option, painter = QStyleOption(), QStylePainter(self)
        option.initFrom(self)
        with painter:
            painter.drawPrimitive(QStyle.PrimitiveElement.PE_Widget, option)

    def _take_focus(self) -> None:
        last = self.focusWidget()
        (last if last and self._is_usable(last) else self.first_control()).setFocus()

    def _is_usable(self, part: QWidget) -> bool:
        return isValid(part) and part.isVisibleTo(self._window) and part.isEnabled()

    @Slot(QWidget, QWidget)
    def _keep_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        """Play goes on beneath and moves the focus. It gets there when the dialog closes."""
        if self.isHidden() or new is None or new.window() is not self._window:
            return
        if (holder := modal_around(new)) is None:
            self._former_focus = new
        if open_modals(self._window)[-1] is self and holder is not self and not (holder and holder.isHidden()):
            self._take_focus()

    @Slot()
    def _leave(self) -> None:
        self._veil.hide()
        self._veil.deleteLater()
        focused = self._window.focusWidget()
        if others := open_modals(self._window):
            others[-1]._take_focus()
        elif focused is None or modal_around(focused):
            former = self._former_focus
            (former if former and self._is_usable(former) else self.focus_of_last_resort()).setFocus()

    def focus_of_last_resort(self) -> QWidget:
        """For when what had the focus before is gone."""
        return self._window


def open_modals(window: QWidget) -> list[Modal]:
    """From the lowest to the topmost."""
    return [part for part in window.children() if isinstance(part, Modal) and not part.isHidden()]


def modal_around(part: QWidget | None) -> Modal | None:
    while part is not None and not isinstance(part, Modal):
        part = part.parentWidget()
    return part
