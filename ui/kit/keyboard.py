"""Keys that work alike on every layout and system, and act once however long they are held."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit

Key = Qt.Key
PLACES: dict[int, tuple[int, int]] = {
    Key.Key_H: (35, 4),
    Key.Key_L: (38, 37),
    Key.Key_P: (25, 35),
    Key.Key_R: (19, 15),
    Key.Key_0: (11, 29),
    Key.Key_Minus: (12, 27),
    Key.Key_Equal: (13, 24),
}
"""Where a US keyboard has each: as a PC's scan code, and as a Mac's virtual key code."""
X11_OFFSET = 8
"""X11 and Wayland add it to a PC's scan code."""
MOVING = (
    *(Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_PageUp, Key.Key_PageDown),
    *(Key.Key_Tab, Key.Key_Backtab, Key.Key_Plus, Key.Key_Equal, Key.Key_Minus),
)
ENDING = (Key.Key_Return, Key.Key_Enter, Key.Key_Escape)


def key_meant(event: QKeyEvent, system: str = sys.platform) -> int:
    """A key that types something beyond ASCII, such as Russian "р" or French "à", counts as a US keyboard's there."""
    if not 0x80 <= event.key() <= sys.maxunicode:
        return event.key()
    if system == "darwin":  # Qt has no scan codes there
        meanings, place = {mac: key for key, (_, mac) in PLACES.items()}, event.nativeVirtualKey()
    else:
        meanings = {pc: key for key, (pc, _) in PLACES.items()}
        place = event.nativeScanCode() - (0 if system == "win32" else X11_OFFSET)
    return meanings.get(place, event.key())


class RepeatFilter(QObject):
    """A held key repeats only to move or to type. Any other would press whatever its last press brought up.

    A window's filter covers all its widgets. A pop-up gets its keys directly, and needs its own.
    """

    _last_release = (0, 0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and self._is_repeat(event)) or key_meant(event) in MOVING:
            return False
        if isinstance(QApplication.focusWidget(), QLineEdit) and event.key() not in ENDING:
            return False
        event.accept()  # which also keeps it from any shortcut
        return True

    @staticmethod
    def _is_repeat(event: QKeyEvent) -> bool:
        """X11 repeats by a release and a press with one time. Qt marks them only if it happens to read both at once."""
        stroke = event.key(), event.timestamp()
        if event.type() == QEvent.Type.KeyRelease:
            RepeatFilter._last_release = stroke
            return event.isAutoRepeat()
        return event.isAutoRepeat() or (event.timestamp() != 0 and stroke == RepeatFilter._last_release)
