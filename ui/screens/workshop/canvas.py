"""The board under the player's hand. Mouse, finger and keys all make strokes."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import dist

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lanternwood.core.boards import BaseBoard, Fault
from lanternwood.core.problems import Problem
from lanternwood.ui.board.painting import paint_shapes
from lanternwood.ui.kit.widgets import announce
from lanternwood.ui.model import palette
from lanternwood.ui.model.board_ui import AnyBoardUI
from lanternwood.ui.model.geometry import Rect, Vector, around, overlap
from lanternwood.ui.model.shapes import OVAL, Plate, Shape, Text, paper
from lanternwood.ui.model.translation import tr, worded
from lanternwood.ui.screens.common.board_picture import BoardPicture

Key = Qt.Key
ARROWS: dict[int, tuple[int, int]] = {
    Key.Key_Left: (-1, 0),
    Key.Key_Right: (1, 0),
    Key.Key_Up: (0, -1),
    Key.Key_Down: (0, 1),
}
JUMPS: dict[int, int] = {Key.Key_PageDown: 1, Key.Key_PageUp: -1}
RING, SLIP, NOTE = 64, 6, (190, 42)
"""In the board's units; how far a tap may slip, and a note's size, in points."""


class Canvas(QWidget):
    stroked = Signal(list)

    def __init__(self, board_ui: AnyBoardUI, board: BaseBoard) -> None:
        super().__init__()
        self._board_ui, self._board, self.picture = board_ui, board, BoardPicture(self)
        self.tool = next(iter(board_ui.tools()))
        self._marks: Sequence[Fault] = ()
        self._stroke: list[Vector] = []
        self._pending = board
        """What the stroke would make of it."""
        self._thing, self._by_keys = 0, False
        self._cursor = board_ui.things(board)[0][0]
        self.setAccessibleName(tr("The board"))
        self.setAccessibleDescription(
            tr("Arrows move the ring, and Space presses. Hold Shift to drag. Page Down jumps to the next thing.")
        )
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_board(self, board: BaseBoard, marks: Sequence[Fault]) -> None:
        self._board = self._pending = board
        self._marks, self._stroke = marks, []
        self.update()

    def position_of(self, at: tuple[float, float]) -> QPointF:
        return self.picture.to_widget(self._board).map(QPointF(*at))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._by_keys = False
        at = self._point(event)
        if event.button() == Qt.MouseButton.LeftButton and QRectF(*self._board_ui.area(self._board)).contains(*at):
            self._extend(at)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._stroke and (
            self._stroke[1:] or (self.position_of(self._stroke[0]) - event.position()).manhattanLength() > SLIP
        ):
            self._extend(self._within(self._point(event)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._finish()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, things = event.key(), self._board_ui.things(self._board)
        dragging = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if key in ARROWS:
            if dragging and not self._stroke:
                self._extend(self._cursor)
            self._cursor = self._within(self._board_ui.step(self._cursor, *ARROWS[key]))
            if dragging:
                self._extend(self._cursor)
        elif key in JUMPS:
            self._thing = (self._thing + JUMPS[key]) % len(things)
            self._cursor = things[self._thing][0]
        elif key in (Key.Key_Space, Key.Key_Return, Key.Key_Enter):
            if not event.isAutoRepeat():
                self._stroke = self._stroke or [self._cursor]
                self._finish()
        elif key == Key.Key_Escape and self._stroke:
            self.show_board(self._board, self._marks)
        else:
            return super().keyPressEvent(event)
        self._by_keys = True
        at, name = min(things, key=lambda thing: dist(thing[0], self._cursor))
        announce(self, name if dist(at, self._cursor) < RING / 2 else tr("Nothing"))
        return self.update()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Key.Key_Shift and self._by_keys:
            self._finish()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._by_keys = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        self.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._finish()
        self.update()

    def _point(self, event: QMouseEvent) -> Vector:
        at = self.picture.to_widget(self._board).inverted()[0].map(event.position())
        return Vector(at.x(), at.y())

    def _within(self, at: Vector) -> Vector:
        area = self._board_ui.area(self._board)
        return Vector(min(max(at.x, area.left), area.right), min(max(at.y, area.top), area.bottom))

    def _extend(self, at: Vector) -> None:
        self._stroke.append(at)
        with suppress(Problem):  # it is told when the stroke ends
            self._pending = self._board_ui.apply(self._board, self.tool, self._stroke)
        self.update()

    def _finish(self) -> None:
        if stroke := self._stroke:
            self.show_board(self._board, self._marks)
            self.stroked.emit(stroke)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.picture.paint(painter, self._board)
            shown, scale = self.picture.shown, painter.transform().m11()
            shapes = [*self._board_ui.sketch(shown, self._pending)] if shown and shown is not self._pending else []
            shapes += () if self._stroke else self._notes(scale)
            if self._by_keys and self.hasFocus():
                pens = (palette.CREAM, 9), (palette.FOCUS, 5)
                shapes += (Plate(around(0.8 * RING, at=self._cursor), None, ink, OVAL, width) for ink, width in pens)
            paint_shapes(painter, QRectF(), tuple(shapes))

    def _notes(self, scale: float) -> Iterator[Shape]:
        """A ring around each fault, and its words where they hide no other's."""
        area, (width, height) = self._board_ui.area(self._board), (side / scale for side in NOTE)
        marks = [(self._board_ui.place_of(self._board, it), it) for it in self._marks if it.at is not None]
        taken = [around(RING, at=at) for at, _ in marks]
        for ring in taken:
            yield from (Plate(ring, None, ink, OVAL, pen) for ink, pen in ((palette.CREAM, 11), (palette.BERRY, 6)))
        for at, fault in marks[:4]:
            left = min(max(at.x - width / 2, area.left), area.right - width)
            places = (Rect(left, top, width, height) for top in (at.y - RING / 2 - height - 6, at.y + RING / 2 + 6))
            free = (
                it
                for it in places
                if area.top < it.top < area.bottom - height and not any(overlap(it, t) for t in taken)
            )
            if note := next(free, None):
                taken.append(note)
                yield from paper(note, palette.BERRY, palette.CREAM)
                yield Text(
                    note.inset(6, 2, 6, 2), worded(fault.text, fault.details), 14 / scale, palette.CREAM, face="bold"
                )
