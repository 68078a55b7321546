import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from lanternwood.ui.kit import theme
from lanternwood.ui.kit.keyboard import key_meant
from lanternwood.ui.kit.widgets import Button, Field, Menu, column
from lanternwood.ui.window import Window

Key, PRESS, RELEASE = Qt.Key, QEvent.Type.KeyPress, QEvent.Type.KeyRelease
PLAIN = Qt.KeyboardModifier.NoModifier


@pytest.mark.parametrize(
    ("system", "typed", "scan_code", "virtual_key", "meant"),
    [
        ("linux", "Р", 43, 0x6D2, Key.Key_H),
        ("win32", "Р", 0x23, 0x48, Key.Key_H),
        ("darwin", "Р", 1, 0x04, Key.Key_H),
        ("linux", "À", 19, 0xE0, Key.Key_0),
        ("win32", "À", 0x0B, 0x30, Key.Key_0),
        ("darwin", "À", 1, 0x1D, Key.Key_0),
        ("linux", "D", 43, 0x64, Key.Key_D),  # Dvorak has it where H would be
        ("linux", "Ф", 38, 0x6C6, ord("Ф")),
    ],
)
def test_a_letter_beyond_ascii_counts_by_its_place(system, typed, scan_code, virtual_key, meant):
    assert key_meant(QKeyEvent(PRESS, ord(typed), PLAIN, scan_code, virtual_key, 0), system) == meant


def hold(target, key, text="", *, marked=True):
    """As X11 sends it. Unless `marked`, Qt has not noticed that the key repeats."""
    repeats = [(kind, marked, time) for time in (1600, 1640, 1680) for kind in (RELEASE, PRESS)]
    for kind, repeat, time in [(PRESS, False, 1000), *repeats, (RELEASE, False, 1700)]:
        event = QKeyEvent(kind, key, PLAIN, text, repeat)
        event.setTimestamp(time)
        QApplication.sendEvent(target, event)


@pytest.fixture
def window(qtbot):
    window = Window()
    window.presses = []
    window.button, window.field = Button("Roll", lambda: window.presses.append("Roll")), Field("Chat")
    window.show_screen(QWidget).setLayout(column(window.button, window.field))
    with qtbot.waitActive(window):
        window.show()
    return window


@pytest.mark.parametrize("marked", [True, False])
@pytest.mark.parametrize("key", [Key.Key_Return, Key.Key_Enter, Key.Key_Space])
def test_a_held_key_presses_once(window, key, marked):
    window.button.setFocus()
    hold(window.windowHandle(), key, marked=marked)
    assert window.presses == ["Roll"]


def test_a_held_key_goes_on_typing_but_sends_once(window):
    window.field.returnPressed.connect(lambda: window.presses.append("sent"))
    window.field.setFocus()
    hold(window.windowHandle(), Key.Key_Space, " ")
    hold(window.windowHandle(), Key.Key_Return)
    assert (window.field.text(), window.presses) == ("    ", ["sent"])


def test_in_a_menu_a_held_arrow_moves_on_and_a_held_enter_does_not_choose(window):
    menu = Menu(window)
    entries = [menu.addAction(name, lambda name=name: window.presses.append(name)) for name in "ABCDEF"]
    menu.popup(window.pos())
    hold(menu, Key.Key_Down)
    QApplication.sendEvent(menu, QKeyEvent(PRESS, Key.Key_Return, PLAIN, "", True))
    assert (menu.activeAction(), window.presses) == (entries[3], [])
    menu.close()


def test_tab_reaches_buttons_whatever_the_system_prefers(qapp):
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    theme.apply(qapp)
    assert qapp.styleHints().tabFocusBehavior() == Qt.TabFocusBehavior.TabFocusAllControls
