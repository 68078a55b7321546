"""What the screens before the table have in common: the wood at dusk behind them, and a bar with the way back."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from lanternwood.ui import art
from lanternwood.ui.widgets import Button, Part, ShortLabel, column, row
from lanternwood.ui.words import tr

BACKDROP = "app/backdrop"


class Backdrop(QWidget):
    """Its layout keeps to the middle of a large window."""

    shade = 0
    largest = QSize(1280, 860)

    def paintEvent(self, event: QPaintEvent) -> None:
        size = art.natural_size(BACKDROP).scaled(self.size().toSizeF(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        picture = art.pixmap(BACKDROP, size.width() + 1, size.height() + 1, self.devicePixelRatio())
        place = QRectF(QPointF(), size)
        place.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            if picture.deviceIndependentSize().width() < size.width():  # larger than any picture is rendered
                painter.drawPixmap(place.toRect(), picture)
            else:
                painter.drawPixmap(place.topLeft().toPoint(), picture)
            painter.fillRect(event.rect(), QColor(12, 24, 19, self.shade))

    def resizeEvent(self, event: QResizeEvent) -> None:
        spare = (self.size() - self.largest).expandedTo(QSize(0, 0)) / 2
        self.setContentsMargins(spare.width(), spare.height(), spare.width(), spare.height())


class Page(Backdrop):
    """A screen one step from Home. Its parts stand in the column `body`, and `bar` takes more buttons."""

    shade = 110

    def __init__(self, title: str, go_back: Callable[[], object], *parts: Part) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self._go_back = go_back
        self.title = ShortLabel(title, "title", light=True)
        self.bar = row(Button(tr("Back"), go_back, "dusk"), self.title, None, spacing=16)
        self.body = column(self.bar, *parts, spacing=8)
        self.body.setContentsMargins(20, 8, 20, 16)
        self.setLayout(self.body)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._go_back()
        else:
            super().keyPressEvent(event)


class Picture(QWidget):
    def __init__(self, name: str, width: int, height: int | None = None) -> None:
        super().__init__()
        self._name = name
        self.setFixedSize(width, height or width)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            art.draw(painter, self._name, QRectF(self.rect()))
