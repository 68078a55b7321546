"""Zooming by button, for those with no wheel and no second finger."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QWidget

from lanternwood.ui.board.zoom import CLOSEST, Zoom
from lanternwood.ui.kit.controls import dimmable
from lanternwood.ui.kit.widgets import Button, set_tip
from lanternwood.ui.model.translation import tr

SIDE, GAP = 40, 5
STEP = 1.4


class ZoomButtons:
    """In a corner of the board. The ways out show only while it is zoomed."""

    def __init__(self, parent: QWidget, zoom: Zoom) -> None:
        self._zoom = zoom
        self.closer = _button(parent, "table/zoom_in", tr("Zoom in"), zoom, STEP)
        self.further = _button(parent, "table/zoom_out", tr("Zoom out"), zoom, 1 / STEP)
        self.whole = _button(parent, "table/whole_board", tr("Show the whole board"), zoom, 0)
        self._corner = 0

    def place(self, board: QRect, choices: Sequence[QRect]) -> None:
        """They leave their corner only for a choice that lies there, and never between two presses of a zoom."""
        inside, zoomed = board.adjusted(GAP, GAP, -GAP, -GAP), self._zoom.factor > 1
        left, right, top, bottom = inside.left(), inside.right() - SIDE, inside.top(), inside.bottom() - SIDE
        corners = [QRect(x, y, SIDE, SIDE) for x in (left, right) for y in (bottom, top)]
        if not zoomed:
            self._corner = min(range(len(corners)), key=lambda index: sum(map(corners[index].intersects, choices)))
        corner = corners[self._corner]
        inwards = SIDE + GAP if corner.top() == top else -SIDE - GAP
        for index, button in enumerate((self.closer, self.further, self.whole)):
            button.setGeometry(corner.translated(0, index * inwards))
            button.setVisible(zoomed or button is self.closer)
        self.closer.setEnabled(self._zoom.factor < CLOSEST)


def _button(parent: QWidget, picture: str, name: str, zoom: Zoom, factor: float) -> Button:
    button = Button("", partial(zoom.by, factor), "zoom")
    button.setParent(parent)
    button.setIcon(dimmable(picture))
    button.setIconSize(QSize(28, 28))
    button.setAccessibleName(name)
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the keyboard has +, − and 0
    set_tip(button, name)
    return button
