"""What the screens before the table have in common: the wood at dusk behind them, and a bar with the way back."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from lanternwood.ui.kit import art, theme
from lanternwood.ui.kit.widgets import Button, Panel, Part, Scroll, ShortLabel, column, restyle, row
from lanternwood.ui.model.translation import tr

BACKDROP = "app/backdrop"


def cover(painter: QPainter, name: str, box: QRectF, radius: float = 0) -> None:
    """Fill the box with the picture, cutting off what sticks out."""
    size = art.natural_size(name).scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    picture = art.pixmap(name, size.width() + 1, size.height() + 1, painter.device().devicePixelRatioF())
    spare = (size - box.size()) / 2
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, radius > 0)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(picture)
    painter.setBrushOrigin((box.topLeft() - QPointF(spare.width(), spare.height())).toPoint())
    if radius:
        painter.drawRoundedRect(box, radius, radius)
    else:
        painter.fillRect(box, painter.brush())
    painter.restore()


class Backdrop(QWidget):
    """Its layout keeps to the middle of a large window."""

    shade = 0
    largest = QSize(1480, 880)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            cover(painter, BACKDROP, QRectF(self.rect()))
            if self.shade:
                painter.fillRect(event.rect(), QColor(12, 24, 19, self.shade))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(8, 14, 12, 90))
            for sheet in self.findChildren(Panel, options=Qt.FindChildOption.FindDirectChildrenOnly):
                if sheet.isVisible():
                    painter.drawRoundedRect(sheet.geometry().translated(5, 7), 18, 18)

    def resizeEvent(self, event: QResizeEvent) -> None:
        spare = (self.size() - self.largest).expandedTo(QSize(0, 0)) / 2
        self.setContentsMargins(spare.width(), spare.height(), spare.width(), spare.height())


class Page(Backdrop):
    """A screen one step from Home. Its parts stand in the column `body`, and `bar` takes more buttons."""

    shade = 70

    def __init__(self, title: str, go_back: Callable[[], object], *parts: Part) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self._go_back = go_back
        self.title = ShortLabel(title, "title", light=True)
        self.bar = row(Button(tr("Back"), go_back, "dusk"), self.title, None, spacing=10)
        self.title.setContentsMargins(8, 0, 0, 0)
        self.body = column(self.bar, *parts, spacing=8)
        self.body.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)  # it adapts to the window, not the reverse
        self.setLayout(self.body)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    @property
    def compact(self) -> bool:
        """The window is so small that pictures and margins must give way to controls."""
        return self.width() < theme.scaled(1000) + 100 or self.height() < theme.scaled(500) + 100

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.body.setContentsMargins(*((10, 6, 10, 8) if self.compact else (20, 8, 20, 16)))
        if (look := "heading" if self.compact else "title") != self.title.property("look"):
            restyle(self.title, look)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._go_back()
        else:
            super().keyPressEvent(event)

    def order_tabs(self) -> None:
        """Let Tab follow the layout, whatever order its parts were made in."""
        for earlier, later in pairwise(_controls(self.body)):
            self.setTabOrder(earlier, later)


def _controls(layout: QLayout | None) -> Iterator[QWidget]:
    for item in map(layout.itemAt, range(layout.count())) if layout else ():
        widget = item and item.widget()
        if isinstance(widget, Scroll):
            yield from _controls(widget.body)
        elif widget and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield widget
        elif item:
            yield from _controls(widget.layout() if widget else item.layout())


class LongList(QWidget):
    """Cards that are made only as they are asked for, a batch at a time, beneath those already there."""

    def __init__(self, cards: Iterator[QWidget], batch: int, order_tabs: Callable[[], object]) -> None:
        super().__init__()
        self._cards, self._batch, self._order_tabs = cards, batch, order_tabs
        self._next = next(cards, None)
        self._shown = column(spacing=8)
        self._more = Button(tr("Show older games"), self._more_pressed, "dusk")
        self.setLayout(column(self._shown, self._more, spacing=8))
        self._show_more()

    @property
    def cards(self) -> list[QWidget]:
        items = map(self._shown.itemAt, range(self._shown.count()))
        return [card for item in items if item and (card := item.widget())]

    def remove(self, card: QWidget) -> None:
        """The focus goes to its neighbour."""
        index = self.cards.index(card)
        self._shown.removeWidget(card)
        if not self.cards:
            self._show_more()
        self._focus(min(index, len(self.cards) - 1))
        card.hide()
        card.deleteLater()
        self._order_tabs()

    def _show_more(self) -> None:
        for _ in range(self._batch):
            if self._next:
                self._shown.addWidget(self._next)
                self._next = next(self._cards, None)
        if self._next is None:
            self._more.hide()

    def _more_pressed(self) -> None:
        first = len(self.cards)
        self.setFocus()  # from a button that hides, Qt would pass the focus on and scroll after it
        self._show_more()
        self._order_tabs()
        self._focus(first)

    def _focus(self, index: int) -> None:
        for card in self.cards[index : index + 1]:
            card.show()
            if button := card.findChild(Button):
                button.setFocus()


class Cover(QWidget):
    """A picture that fills its place, with rounded corners. Without a `width` it takes all there is."""

    def __init__(self, name: str, width: int | None, height: int) -> None:
        super().__init__()
        self._name = name
        self.setFixedHeight(height)
        if width:
            self.setFixedWidth(width)

    def show_picture(self, name: str) -> None:
        self._name = name
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            cover(painter, self._name, QRectF(self.rect()), 10)


class CoverCard(Panel):
    """A card that gives up the `Cover` among its parts where it is narrower than `roomy`, at the usual text size."""

    def __init__(self, *parts: Part, roomy: int) -> None:
        super().__init__(*parts, margin=10)
        self._roomy = theme.scaled(roomy)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for picture in self.findChildren(Cover):
            picture.setVisible(self.width() >= self._roomy)
