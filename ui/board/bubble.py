"""The bubble that explains a thing on the stage, from a place beside it."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QWidget

from lanternwood.ui.kit.theme import scaled
from lanternwood.ui.kit.widgets import Label, Panel

GAP = 8
WIDTHS = (340, 520, 240, 800, 170)
"""The best first. The others are for when that finds no room."""


class Bubble(Panel):
    """Explains what is pointed at. Unlike a tooltip it is plain text, and is gone with the frame it belongs to."""

    def __init__(self, parent: QWidget) -> None:
        self.label = Label(wrap=True)
        super().__init__(self.label, look="card", margin=10)
        self.setParent(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def explain(self, text: str, subject: QRect, within: QRect, spared: Sequence[QPoint] = ()) -> None:
        """Clear of its `subject`, and if it can be, of the `spared` points too, such as those of a route."""
        self.label.setText(text)
        self.ensurePolished()
        room = within.adjusted(4, 4, -4, -4)

        def harm(place: QRect) -> tuple[int, int]:
            covered = place & subject
            near = place.adjusted(-GAP, -GAP, GAP, GAP)
            return covered.width() * covered.height(), sum(map(near.contains, spared))

        self.setGeometry(min((place for size in self._sizes(room) for place in _around(subject, size, room)), key=harm))
        self.show()
        self.raise_()

    def dismiss(self) -> None:
        self.hide()
        self.label.clear()

    def _sizes(self, room: QRect) -> list[QSize]:
        one_line = self.label.fontMetrics().size(0, self.label.text()).width() + 30
        widths = dict.fromkeys(min(one_line, scaled(width), room.width()) for width in WIDTHS)
        sizes = [QSize(width, self.heightForWidth(width)) for width in widths]
        return [size for size in sizes if size.height() <= room.height()] or sizes


def _around(subject: QRect, size: QSize, room: QRect) -> Iterator[QRect]:
    """Above first, where no finger hides it."""
    width, height = size.width(), size.height()
    left, top = subject.center().x() - width // 2, subject.center().y() - height // 2
    for x, y in (
        (left, subject.top() - GAP - height),
        (left, subject.bottom() + GAP),
        (subject.right() + GAP, top),
        (subject.left() - GAP - width, top),
    ):
        across = max(min(x, room.right() + 1 - width), room.left())
        down = max(min(y, room.bottom() + 1 - height), room.top())
        yield QRect(across, down, width, height)
