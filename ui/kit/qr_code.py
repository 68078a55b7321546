"""A QR code as a widget."""

import segno
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

QUIET_ZONE = 4


class QrCode(QLabel):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._modules: tuple[bytearray, ...] = ()
        self.setAccessibleName(name)

    def encode(self, text: str) -> None:
        self._modules = segno.make_qr(text, error="m").matrix
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        count = len(self._modules)
        side = min(self.width(), self.height()) // (count + 2 * QUIET_ZONE)  # whole pixels keep it sharp
        left, top = (self.width() - count * side) // 2, (self.height() - count * side) // 2
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.white)
            for y, modules in enumerate(self._modules):
                for x in (x for x, dark in enumerate(modules) if dark):
                    painter.fillRect(left + x * side, top + y * side, side, side, Qt.GlobalColor.black)
