"""A dialog lies inside its window, and has the keys and the pointer to itself."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget

from lanternwood.ui.kit.dialogs import Dialog, confirm, tell
from lanternwood.ui.kit.main_window import MainWindow
from lanternwood.ui.kit.widgets import Button, Field, column

Key = Qt.Key


class Screen(QWidget):
    def __init__(self):
        super().__init__()
        self.heard = []
        self.buttons = [Button(name, lambda name=name: self.heard.append(name)) for name in ("One", "Two", "Three")]
        self.setLayout(column(*self.buttons))
        self.setFocusProxy(self.buttons[0])

    def keyPressEvent(self, event):
        self.heard.append(event.key())


@pytest.fixture
def window(qtbot):
    window = MainWindow()
    window.resize(900, 470)
    window.show_screen(Screen).buttons[1].setFocus()
    with qtbot.waitActive(window):
        window.show()
    return window


def focused():
    return QApplication.focusWidget().text()


def press(window, key):
    QTest.keyClick(window.windowHandle(), key)


def test_it_is_no_window_of_its_own_and_stays_in_the_middle(window):
    dialog = tell(window, "News", "Something happened.")
    for size in ((900, 470), (1500, 900)):
        window.resize(*size)
        assert (dialog.geometry().center() - window.rect().center()).manhattanLength() <= 2
    face = QAccessible.queryAccessibleInterface(dialog)
    assert (dialog.window(), face.role(), face.text(QAccessible.Text.Name)) == (window, QAccessible.Role.Dialog, "News")


def test_neither_keys_nor_clicks_get_past_it(window):
    screen, reached = window.centralWidget(), set()
    confirm(screen, "Delete?", "For good.", "Delete", print)
    for key in [Key.Key_Tab] * 4 + [Key.Key_Backtab] * 4 + [Key.Key_Left, Key.Key_Down] * 3 + [Key.Key_H]:
        press(window, key)
        reached.add(focused())
    for button in screen.buttons:
        QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=button.mapTo(window, QPoint(5, 5)))
    assert (reached, screen.heard) == ({"Cancel", "Delete"}, [])


def test_the_keys_go_back_to_where_they_were(window):
    lower = confirm(window.centralWidget(), "Delete?", "For good.", "Delete", print)
    tell(lower, "News", "Something happened.")
    way = [focused()]
    for key in (Key.Key_Return, Key.Key_Escape):
        press(window, key)
        way.append(focused())
    assert way == ["OK", "Cancel", "Two"]


def test_the_screen_beneath_gets_the_focus_that_it_asked_for_only_afterwards(window):
    screen, field = window.centralWidget(), Field("Name")
    Dialog(screen, "Who?", field).open()
    press(window, Key.Key_A)
    screen.buttons[2].setFocus()
    press(window, Key.Key_B)
    assert field.text() == "ab"
    press(window, Key.Key_Escape)
    assert (focused(), screen.heard) == ("Three", [])


def test_one_that_outlasts_its_screen_stays_in_front_and_leaves_the_keys_to_the_next(window):
    dialog = tell(window, "News", "Something happened.")
    screen = window.show_screen(Screen)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert focused() == "OK"
    assert dialog.isAncestorOf(window.childAt(window.rect().center()))
    press(window, Key.Key_Return)
    assert QApplication.focusWidget() is screen.buttons[0]


def test_if_what_had_the_focus_is_gone_the_screen_gets_it(window):
    tell(window, "News", "Something happened.")
    window.centralWidget().buttons[1].hide()
    press(window, Key.Key_Escape)
    assert focused() == "One"


def test_a_long_text_is_scrolled_by_keys(window):
    bar = tell(window, "News", "Words without end. " * 500).findChild(QScrollArea).verticalScrollBar()
    press(window, Key.Key_PageDown)
    assert bar.value() == bar.pageStep() > 0


def test_the_lower_of_two_can_close_first(window):
    lower = tell(window, "First", "Something happened.")
    confirm(window, "Delete?", "For good.", "Delete", print)
    lower.reject()
    assert focused() == "Cancel"
    press(window, Key.Key_Escape)
    assert focused() == "Two"
