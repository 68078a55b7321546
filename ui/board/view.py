"""The window onto a scene. All input to the stage is handled here, the same for every game.

Whatever lies over the stage is a child of the viewport: Qt shows a screen reader no other children of a view.
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTouchEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsItem, QGraphicsView, QWidget

from lanternwood.ui.board.bubble import Bubble
from lanternwood.ui.board.gestures import Gestures
from lanternwood.ui.board.raster_item import RasterItem
from lanternwood.ui.board.scene import Scene
from lanternwood.ui.board.target_pool import TargetPool
from lanternwood.ui.board.targets import ChoiceButton, towards, under
from lanternwood.ui.board.underlay import paint_underlay
from lanternwood.ui.board.widget_art import is_grabbed
from lanternwood.ui.board.zoom import Zoom
from lanternwood.ui.board.zoom_buttons import ZoomButtons
from lanternwood.ui.kit import speech
from lanternwood.ui.kit.keyboard import key_meant
from lanternwood.ui.kit.widgets import announce
from lanternwood.ui.model.prompts import Anchor, Choice
from lanternwood.ui.model.translation import tr

Key = Qt.Key
ARROWS: dict[int, QPointF] = {
    Key.Key_Left: QPointF(-1, 0),
    Key.Key_Right: QPointF(1, 0),
    Key.Key_Up: QPointF(0, -1),
    Key.Key_Down: QPointF(0, 1),
}
ZOOM_KEYS: dict[int, float] = {Key.Key_Plus: 1.25, Key.Key_Equal: 1.25, Key.Key_Minus: 0.8, Key.Key_0: 0}


class BoardView(QGraphicsView):
    chosen = Signal(Choice)
    clicked_idly = Signal()
    """A click that chose nothing, which is how people say "get on with it"."""
    clicked_at = Signal(QPointF)
    """Where on the stage an idle click fell."""
    placed = Signal()
    """The stage has a new size."""

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.setViewport(QWidget())  # PySide offers protected methods only of widgets that were made in Python
        self._gestures = Gestures(self.viewport())
        self._gestures.pressed.connect(self._begin_press)
        self._gestures.tapped.connect(self._tap)
        self._gestures.held.connect(self._inspect)
        self._gestures.hovered.connect(self._hover)
        self._gestures.dragged.connect(self._drag)
        self._gestures.pinched.connect(self._zoom_at)
        scene.setParent(self)
        self.setScene(scene)
        self.destroyed.connect(partial(_release, scene.sprite_items))
        self.stage = scene
        self.targets: list[ChoiceButton] = []
        self._pool = TargetPool(scene, self.viewport(), self._connect_target)
        self.by_keyboard = False
        """The focus is only drawn for those who use it."""
        self.zoom = Zoom(self, scene)
        self.zoom.moved.connect(self._place_targets)
        self.zoom_buttons = ZoomButtons(self.viewport(), self.zoom)
        self.bubble = Bubble(self.viewport())
        self._pointed: ChoiceButton | None = None
        self._touring = -1
        self._obstacles: Mapping[Anchor, str] = {}
        self.setAccessibleName(tr("The board"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setInteractive(False)
        self.viewport().setAutoFillBackground(False)  # the scene's own background covers it
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.resize(scene.area.size().toSize())

    def offer(self, choices: Sequence[Choice], obstacles: Mapping[Anchor, str]) -> None:
        """Light those of the choices that are on the stage, in place of the last ones."""
        self._point_at(None)
        self._gestures.forget_press()
        self._obstacles = obstacles
        self.bubble.dismiss()
        old, self.targets = self.targets, []
        for target in old:
            if target.hasFocus():
                self.setFocus()
            self._pool.give_back(target)
        self.targets = [self._pool.take(choice) for choice in choices if choice.at is not None]
        for before, after in pairwise([self, *self.targets]):
            QWidget.setTabOrder(before, after)
        self._place_targets()
        places = [target.glow.middle() for target in self.targets if target.glow.on_board]
        if places and not any(map(self.stage.board_area.contains, places)):
            self.zoom.bring_into_sight(places[0])

    def _connect_target(self, target: ChoiceButton) -> None:
        target.clicked.connect(self._target_pressed)
        target.focused.connect(self._follow_focus)

    def point_out(self, target: ChoiceButton) -> None:
        target.glow.point_out()
        self.bubble.dismiss()
        if target.glow.on_board:
            self.zoom.bring_into_sight(target.glow.middle())

    def release_pixels(self) -> None:
        _release(self.stage.sprite_items)

    def rect_of(self, area: QRectF) -> QRect:
        return self.mapFromScene(area).boundingRect()

    def tour(self, step: int) -> None:
        """Explain the next thing on the stage: pointing, for those without a pointer."""
        things = [item for item in self.stage.items() if item.isVisible() and item.toolTip()]
        things.sort(key=lambda item: (self.stage.board.isAncestorOf(item), *self._reading_order(item)))
        if things:
            self._touring = (self._touring + step) % len(things)
            thing = things[self._touring]
            if self.stage.board.isAncestorOf(thing):
                self.zoom.bring_into_sight(thing.sceneBoundingRect().center())
            self._explain(thing.toolTip(), thing.sceneBoundingRect())
            announce(self, thing.toolTip())

    def _reading_order(self, item: QGraphicsItem) -> tuple[float, float]:
        middle = item.sceneBoundingRect().center()
        if self.stage.board.isAncestorOf(item):
            middle = self.stage.board.mapFromScene(middle)
        return middle.y() // 60, middle.x()

    def _explain(self, text: str, area: QRectF) -> None:
        if text and not (self.bubble.isVisible() and text == self.bubble.label.text()):
            speech.say(text)
        if text:
            preview = self._pointed and self._pointed.choice.preview
            shown = [*preview.path, *(mark.at for mark in preview.marks)] if preview else []
            spared = [self.mapFromScene(self.stage.board.mapToScene(*point)) for point in shown]
            self.bubble.explain(text, self.rect_of(area) & self.rect(), self.rect(), spared)

    def _explain_at(self, position: QPoint) -> None:
        point = self.mapToScene(position)
        target = self._target_at(position)
        thing = next((item for item in self.stage.items(point) if item.toolTip()), None)
        if target and (target.choice.explanation or not thing):
            area = target.glow.sceneBoundingRect()
            if not area.contains(point):  # it is drawn here too
                area = thing.sceneBoundingRect() if thing else _around(point)
            self._explain(target.choice.explanation or target.choice.name, area)
        elif barred := self._obstacle_at(position):
            words = dict.fromkeys((thing.toolTip() if thing else "", self._obstacles[barred]))
            self._explain("\n".join(filter(None, words)), self.stage.locate(barred).sceneBoundingRect())
        elif thing:
            area, stage = thing.sceneBoundingRect(), self.stage.area
            ground = area.width() > stage.width() / 2 and area.height() > stage.height() / 2
            self._explain(thing.toolTip(), _around(point) if ground else area)
        else:
            self.bubble.dismiss()

    def _target_at(self, position: QPoint) -> ChoiceButton | None:
        elsewhere = (each for each in self.targets for at in each.choice.also_at if self._covers(at, position))
        return under(self.mapToScene(position), self.targets, self.stage.board_area) or next(elsewhere, None)

    def _obstacle_at(self, position: QPoint) -> Anchor | None:
        return next((anchor for anchor in self._obstacles if self._covers(anchor, position)), None)

    def _covers(self, anchor: Anchor, position: QPoint) -> bool:
        item = self.stage.locate(anchor)
        return item.isVisible() and item.contains(item.mapFromScene(self.mapToScene(position)))

    def _target_pressed(self) -> None:
        if isinstance(target := self.sender(), ChoiceButton) and target in self.targets:
            self.chosen.emit(target.choice)

    def _follow_focus(self, tabbed: bool = False) -> None:
        self.by_keyboard |= tabbed
        target = next((each for each in self.targets if each.hasFocus() and self.by_keyboard), None)
        self.bubble.dismiss()
        self._point_at(target)
        if target:
            if target.glow.on_board:
                self.zoom.bring_into_sight(target.glow.middle())
            self._explain(target.choice.explanation, target.glow.sceneBoundingRect())

    def _point_at(self, target: ChoiceButton | None) -> None:
        if target is not self._pointed:
            self._pointed = target
            for each in self.targets:
                each.glow.light(each is target)
            self.stage.point_at(target.choice if target else None)

    def _place_targets(self) -> None:
        self.bubble.dismiss()
        for target in self.targets:
            target.setGeometry(self.rect_of(target.glow.mapRectToScene(target.glow.outline.boundingRect())))
        self._gestures.mouse_drags = self.zoom.factor > 1
        all_board = self.stage.board_area == self.stage.area
        board = self.rect() if all_board else self.rect_of(self.stage.board_area)
        self.zoom_buttons.place(board, [target.geometry() for target in self.targets])

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = min(self.width() / self.stage.area.width(), self.height() / self.stage.area.height())
        self.setTransform(QTransform.fromScale(scale, scale))
        super().resizeEvent(event)
        self.stage.renderer.note_move(self.zoom.factor)
        self.stage.fit(scale, self.devicePixelRatioF())
        self._place_targets()
        self.placed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with self.stage.renderer.frame() if self.stage.drawn and not is_grabbed(self.viewport()) else nullcontext():
            super().paintEvent(event)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        paint_underlay(painter, QRectF(rect), self.stage)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent | QTouchEvent):
            self._gestures.take(event)
            return True
        if isinstance(event, QHelpEvent):
            self._explain_at(event.pos())
            return True
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self._zoom_at(1 + event.value(), event.position().toPoint())
            return True
        if event.type() == QEvent.Type.Leave:
            self.bubble.dismiss()
            self._point_at(None)
        return super().viewportEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._zoom_at(1.2 ** (event.angleDelta().y() / 120), event.position().toPoint())

    def _zoom_at(self, factor: float, position: QPoint) -> None:
        self.zoom.by(factor, self.mapToScene(position))

    def _drag(self, shift: QPointF) -> None:
        self.zoom.pan(shift / self.transform().m11())

    def _begin_press(self, by_finger: bool) -> None:
        self.by_keyboard = False
        if by_finger:  # nothing else puts away what a long press has shown
            self.bubble.dismiss()
            self._point_at(None)

    def _hover(self, position: QPoint) -> None:
        target = self._target_at(position)
        self._point_at(target)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if target else Qt.CursorShape.ArrowCursor)
        if self.bubble.isVisible():
            self._explain_at(position)

    def _inspect(self, position: QPoint) -> None:
        self._point_at(self._target_at(position))
        self._explain_at(position)

    def _tap(self, position: QPoint) -> None:
        if target := self._target_at(position):
            self.chosen.emit(target.choice)
        elif barred := self._obstacle_at(position):
            self._explain(self._obstacles[barred], self.stage.locate(barred).sceneBoundingRect())
            announce(self, self._obstacles[barred])
        else:
            self.clicked_at.emit(self.mapToScene(position))
            self.clicked_idly.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the screen passes back to `obey` what it has no use for

    def obey(self, event: QKeyEvent) -> bool:
        """Act on a key that is meant for the board, wherever on the screen the focus is."""
        key, shifted = key_meant(event), bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if key in ARROWS and shifted:
            self.zoom.pan(ARROWS[key] * -60)
        elif key in ARROWS and self.targets:
            self._step(ARROWS[key])
        elif key in ZOOM_KEYS:
            self.zoom.by(ZOOM_KEYS[key])
        elif key == Key.Key_F1:
            self.tour(-1 if shifted else 1)
        else:
            return False
        return True

    def _step(self, direction: QPointF) -> None:
        here = next((each for each in self.targets if each.hasFocus()), None)
        there = towards(direction, here.glow.middle(), self.targets) if here and self.by_keyboard else None
        self.by_keyboard = True
        (there or here or self.targets[0]).setFocus()
        self._follow_focus()


def _release(items: Iterable[RasterItem], *_: object) -> None:
    """The garbage collector would leave their tens of megabytes for minutes."""
    for item in items:
        item.release()


def _around(point: QPointF) -> QRectF:
    return QRectF(point.x() - 24, point.y() - 24, 48, 48)
