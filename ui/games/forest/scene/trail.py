"""A route, and the marks that go with it or with a prompt."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath
from PySide6.QtWidgets import QGraphicsItem, QGraphicsObject, QStyleOptionGraphicsItem, QWidget
from shiboken6 import delete

from lanternwood.ui.board.picture import Picture
from lanternwood.ui.kit import theme
from lanternwood.ui.kit.pens import line
from lanternwood.ui.model import palette
from lanternwood.ui.model.prompts import Mark, Preview

NUMBER, PICTURE, DIE, FIGURE = 26, 42, 28, 62
"""The widths of marks."""


class Trail(QGraphicsObject):
    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self.preview = Preview()
        self._line, self._bounds = QPainterPath(), QRectF()
        self._pictures: dict[Mark, Picture] = {}

    def follow(self, preview: Preview) -> None:
        self.prepareGeometryChange()
        self.preview, self._line = preview, QPainterPath()
        self._line.addPolygon([QPointF(*point) for point in preview.path])
        self._bounds = self._line.boundingRect()
        for mark in preview.marks:
            self._bounds |= _box(mark)
        self._lay_pictures([mark for mark in preview.marks if mark.picture])
        self.setVisible(bool(preview.path or preview.marks))
        self.update()

    def _lay_pictures(self, marks: Sequence[Mark]) -> None:
        for mark in self._pictures.keys() - marks:
            delete(self._pictures.pop(mark))
        for depth, mark in enumerate(marks):
            if mark not in self._pictures:
                width = _box(mark).width()
                self._pictures[mark] = Picture(mark.picture or "", width - 8 * (width == PICTURE), parent=self)
                self._pictures[mark].setPos(*mark.at)
            self._pictures[mark].setZValue(depth)

    def boundingRect(self) -> QRectF:
        return self._bounds.adjusted(-6, -6, 6, 6)

    def shape(self) -> QPainterPath:
        return QPainterPath()

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for colour, width in (palette.INK, 10), (palette.GOLD, 5):
            painter.strokePath(self._line, line(colour, width))
        painter.setPen(line(palette.INK, 2))
        painter.setFont(theme.font(17, bold=True))
        for mark in self.preview.marks:
            box = _box(mark)
            if box.width() in (NUMBER, PICTURE):
                painter.setBrush(QColor(palette.CREAM if mark.picture else palette.GOLD))
                painter.drawEllipse(box)
            if not mark.picture:
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, mark.text)


def _box(mark: Mark) -> QRectF:
    folder = (mark.picture or "").rpartition("/")[0]
    width = {"": NUMBER, "forest/dice": DIE, "forest/icons": PICTURE}.get(folder, FIGURE)
    return QRectF(mark.at.x - width / 2, mark.at.y - width / 2, width, width)
