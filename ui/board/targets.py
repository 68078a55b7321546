"""A choice on the stage: a glow for the eye, and an unseen button for the keyboard and screen readers."""

from collections.abc import Hashable, Sequence
from weakref import WeakValueDictionary

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter, QPainterPath, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QAbstractButton, QGraphicsItem, QGraphicsObject, QStyleOptionGraphicsItem, QWidget
from shiboken6 import delete

from lanternwood.ui.board.cached_item import CachedItem
from lanternwood.ui.board.raster import Raster
from lanternwood.ui.board.scene import Scene
from lanternwood.ui.kit.pens import line, tint
from lanternwood.ui.model import palette
from lanternwood.ui.model.prompts import Choice

HALO = 11
ABOVE_ALL = 1e6
LEAST_REACH = 17
"""However small its outline, a target answers this far from its middle."""
NO_CHOICE = Choice("")
PRESS_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)

_rasters: WeakValueDictionary[Hashable, Raster] = WeakValueDictionary()


class Glow(CachedItem):
    """It does not pulse, so that a window at rest paints nothing."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(QRectF(), scene.board, lingers=True)
        self.on_board, self.outline = True, QPainterPath()
        self._stage = scene
        self._lit = self._quiet = False
        self._pointer: Pointer | None = None
        self.hide()

    def surround(self, item: QGraphicsItem, *, quiet: bool) -> None:
        board = self._stage.board
        if board.isAncestorOf(item) != self.on_board:
            self.on_board = not self.on_board
            self.setParentItem(board if self.on_board else self._stage.overlay)
        outline = item.mapToItem(board if self.on_board else self._stage.overlay, item.shape())
        box = outline.boundingRect().adjusted(-HALO, -HALO, HALO, HALO)
        self.setPos(box.center())
        self.resize(box.translated(-box.center()))
        self.outline, self._lit, self._quiet = outline.translated(-box.center()), False, quiet
        self._repaint()
        self.show()

    def put_away(self) -> None:
        self.hide()
        if self._pointer:
            delete(self._pointer)
            self._pointer = None

    def light(self, lit: bool) -> None:
        if lit != self._lit:
            self._lit = lit
            self._repaint()

    def point_out(self) -> None:
        self._pointer = self._pointer or Pointer(self)
        self._repaint()

    def _repaint(self) -> None:
        prominence = 2 if self._pointer else int(self._lit)
        depth = self._stage.plan.glow_depth if self.on_board else ABOVE_ALL
        self.setZValue(ABOVE_ALL + 1 if self._pointer else depth + prominence / 2)
        if self._quiet and not prominence:
            self.blank()
        else:
            self.depict(_paint_glow, self.outline, self._lit)

    def middle(self) -> QPointF:
        return self.scenePos()

    def covers(self, point: QPointF) -> bool:
        return self.outline.contains(self.mapFromScene(point)) or QLineF(point, self.middle()).length() <= LEAST_REACH

    def boundingRect(self) -> QRectF:
        return self.box

    def _new_raster(self, ratio: float, part: QRectF | None) -> Raster:
        """Dozens of glows have the same outline, and share their pixels."""
        size = round(self.box.width(), 2), round(self.box.height(), 2)
        key = size, self.outline.elementCount(), self._lit, self.painted, round(ratio, 4)
        if (raster := _rasters.get(key)) is None:
            raster = _rasters[key] = super()._new_raster(ratio, part)
        return raster


def _paint_glow(painter: QPainter, box: QRectF, outline: QPainterPath, lit: bool) -> None:
    if min(box.width(), box.height()) < 90:  # a card's text would pale under the light
        painter.fillPath(outline, tint(palette.GLOW, (110 if lit else 50) / 255))
    for width, alpha in ((20, 22), (14, 36), (9, 60)):
        painter.strokePath(outline, line(tint(palette.GLOW, alpha * (2 if lit else 1) / 255), width))
    painter.strokePath(outline, line(tint(palette.INK, 1 if lit else 150 / 255), 8 if lit else 5))
    painter.strokePath(outline, line("white" if lit else palette.GOLD, 4.5 if lit else 3))


class Pointer(QGraphicsObject):
    """The arrow with which a hint points at a glow."""

    SHAPE = ((0, 0), (-17, -20), (-7, -20), (-7, -38), (7, -38), (7, -20), (17, -20))

    def __init__(self, glow: Glow) -> None:
        super().__init__()
        self.setParentItem(glow)
        box = glow.outline.boundingRect()
        from_below = glow.mapToScene(box.topLeft()).y() < 44
        self.setPos(box.center().x(), box.bottom() - 2 if from_below else box.top() + 2)
        self.setRotation(180 * from_below)

    def boundingRect(self) -> QRectF:
        return QRectF(-22, -43, 44, 48)

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        arrow = QPolygonF([QPointF(x, y) for x, y in self.SHAPE])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QColor(palette.WATER))
        for colour, width in ((palette.INK, 7), ("white", 3.5)):
            painter.setPen(line(colour, width))
            painter.drawPolygon(arrow)


class ChoiceButton(QAbstractButton):
    """Qt leaves scene items out of the accessibility tree, so this widget lies over each glow in its stead."""

    focused = Signal(bool)
    """The focus came or went: True if it came by the Tab key."""

    def __init__(self, glow: Glow, parent: QWidget) -> None:
        super().__init__(parent)
        self.choice = NO_CHOICE
        self.glow = glow
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setUpdatesEnabled(False)  # or Qt would ask each of dozens to paint, in every frame beneath them
        self.hide()
        self.ensurePolished()

    def stand_for(self, choice: Choice) -> None:
        self._name(choice)
        self.raise_()  # a screen reader finds them in the order of their stacking
        self.show()

    def retire(self) -> None:
        """It forgets its choice, which may tell of a hand."""
        self.hide()
        self.glow.put_away()
        self._name(NO_CHOICE)

    def _name(self, choice: Choice) -> None:
        self.choice = choice
        self.setAccessibleName(choice.name)
        self.setAccessibleDescription(choice.explanation)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The glow is its picture."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.focused.emit(event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.focused.emit(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in PRESS_KEYS:
            event.ignore()
        elif not event.isAutoRepeat():
            self.click()


def under(point: QPointF, targets: Sequence[ChoiceButton], board_area: QRectF) -> ChoiceButton | None:
    """Where outlines overlap, the one whose middle is nearest; what lies above the board comes first."""
    hit = [each for each in targets if each.glow.covers(point)]
    hit = [each for each in hit if not each.glow.on_board or board_area.contains(point)]
    return min(hit, key=lambda each: (each.glow.on_board, QLineF(point, each.glow.middle()).length()), default=None)


def towards(direction: QPointF, start: QPointF, targets: Sequence[ChoiceButton]) -> ChoiceButton | None:
    """The target that an arrow key leads to: near, and little to the side."""

    def ahead(target: ChoiceButton) -> float:
        return QPointF.dotProduct(target.glow.middle() - start, direction)

    def cost(target: ChoiceButton) -> float:
        aside = QPointF.dotProduct(target.glow.middle() - start, direction.transposed())
        return ahead(target) + 2 * abs(aside)

    return min((each for each in targets if ahead(each) > 1), key=cost, default=None)
