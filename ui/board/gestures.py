"""Turns the mouse's and the fingers' events into what a person means by them."""

from enum import Enum, auto

from PySide6.QtCore import QEvent, QLineF, QObject, QPoint, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QEventPoint, QInputDevice, QMouseEvent, QPointerEvent, QTouchEvent
from PySide6.QtWidgets import QApplication, QWidget

LONG_PRESS_MS = 450
FINGER_SLOP = 16
"""A finger that strays no further than this has stayed where it was."""


class Contact(Enum):
    IDLE = auto()
    PRESSED = auto()
    DRAGGING = auto()
    """Also a pinch, until its last finger is lifted."""
    HOLDING = auto()


class Gestures(QObject):
    pressed = Signal(bool)
    """True if by a finger."""
    tapped = Signal(QPoint)
    """Or clicked."""
    held = Signal(QPoint)
    """A long press, and wherever that finger goes next. Or the right button."""
    hovered = Signal(QPoint)
    dragged = Signal(QPointF)
    pinched = Signal(float, QPoint)
    """By what factor, and around which point."""

    def __init__(self, surface: QWidget) -> None:
        super().__init__(surface)
        surface.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        surface.setMouseTracking(True)
        self.mouse_drags = False
        """While there is nothing to drag, a click counts however far the mouse slips."""
        self._surface = surface
        self._contact = Contact.IDLE
        self._at = QPointF()
        self._may_tap = False
        self._last_tap: tuple[int, QPointF] | None = None
        self._span: QLineF | None = None
        """Between the two fingers of a pinch."""
        self._long_press = QTimer(self, singleShot=True)
        self._long_press.timeout.connect(self._hold)

    def forget_press(self) -> None:
        """What was under it has changed, so its release chooses nothing."""
        self._may_tap = False

    def take(self, event: QMouseEvent | QTouchEvent) -> None:
        if isinstance(event, QTouchEvent):
            event.setAccepted(self._touch(event))
        elif not _by_finger(event):  # Windows sends each touch as a click too
            self._mouse(event)

    def _mouse(self, event: QMouseEvent) -> None:
        """A double click's first half has acted already. Its second must not answer the next question."""
        at = event.position()
        match event.type():
            case QEvent.Type.MouseButtonPress:
                self._press(at, by_finger=False)
                if event.button() != Qt.MouseButton.LeftButton:
                    self._contact = Contact.IDLE
                if event.button() == Qt.MouseButton.RightButton:
                    self.held.emit(at.toPoint())
            case QEvent.Type.MouseMove:
                if not (self.mouse_drags and self._drag(at, QApplication.startDragDistance())):
                    self.hovered.emit(at.toPoint())
            case QEvent.Type.MouseButtonRelease:
                self._release(at)

    def _touch(self, event: QTouchEvent) -> bool:
        fingers = event.points()
        if event.type() == QEvent.Type.TouchCancel:
            self.forget_press()
            self._release(self._at)
            return True
        if event.type() == QEvent.Type.TouchBegin:
            if not _by_finger(event) or self._surface.childAt(fingers[0].position().toPoint()):
                return False  # a trackpad, or a button over the board: Qt makes mouse events of those
            self._press(fingers[0].position(), by_finger=True)
            self._may_tap = not self._is_double_tap(event)
            self._long_press.start(LONG_PRESS_MS)
        if len(fingers) > 1:
            self._pinch(*fingers[:2])
        elif self._contact is Contact.HOLDING:
            self.held.emit(fingers[0].position().toPoint())
        else:
            self._drag(fingers[0].position(), FINGER_SLOP)
        if event.type() == QEvent.Type.TouchEnd:
            self._last_tap = (event.timestamp(), self._at) if self._contact is Contact.PRESSED else None
            self._release(self._at)  # a finger rolls as it lifts
        return True

    def _is_double_tap(self, event: QTouchEvent) -> bool:
        if self._last_tap is None:
            return False
        time, place = self._last_tap
        soon = event.timestamp() - time < QApplication.doubleClickInterval()
        return soon and QLineF(place, self._at).length() <= FINGER_SLOP

    def _press(self, at: QPointF, *, by_finger: bool) -> None:
        self._contact, self._at, self._may_tap = Contact.PRESSED, at, True
        self.pressed.emit(by_finger)

    def _hold(self) -> None:
        if self._contact is Contact.PRESSED:
            self._contact = Contact.HOLDING
            self.held.emit(self._at.toPoint())

    def _drag(self, to: QPointF, slop: float) -> bool:
        if self._contact is Contact.PRESSED and QLineF(self._at, to).length() > slop:
            self._contact = Contact.DRAGGING
        if self._contact is not Contact.DRAGGING:
            return False
        shift, self._at = to - self._at, to
        self.dragged.emit(shift)
        return True

    def _pinch(self, one: QEventPoint, other: QEventPoint) -> None:
        span = QLineF(one.position(), other.position())
        states = {one.state(), other.state()}
        if self._span and QEventPoint.State.Pressed not in states and min(span.length(), self._span.length()) > 0:
            self.pinched.emit(span.length() / self._span.length(), self._span.center().toPoint())
            self.dragged.emit(span.center() - self._span.center())
        self._contact = Contact.DRAGGING
        self._span = None if QEventPoint.State.Released in states else span
        self._at = other.position() if one.state() == QEventPoint.State.Released else one.position()

    def _release(self, at: QPointF) -> None:
        contact, self._contact = self._contact, Contact.IDLE
        self._long_press.stop()
        if contact is Contact.PRESSED and self._may_tap:
            self.tapped.emit(at.toPoint())


def _by_finger(event: QPointerEvent) -> bool:
    return event.deviceType() == QInputDevice.DeviceType.TouchScreen
