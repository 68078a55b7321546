"""A private look at a screen that others can see: eyes shut, hold to look, all clear.

Holding the button shows the secret, and letting go ends the peek. A short press shows it until the next press.
Either way it stays for `LEAST_MS`, so that no double click can lose it. The secret itself is the scene's to draw.
"""

from enum import Enum, auto

from PySide6.QtCore import QPoint, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from lanternwood.ui.board.targets import PRESS_KEYS
from lanternwood.ui.board.view import BoardView
from lanternwood.ui.board.widget_art import LateArt
from lanternwood.ui.kit import sound
from lanternwood.ui.kit.pens import line, tint
from lanternwood.ui.model import palette
from lanternwood.ui.model.game_ui import Curtain
from lanternwood.ui.model.prompts import Choice
from lanternwood.ui.model.translation import tr
from lanternwood.ui.screens.table.curtain import write

WARNING_MS = 900
"""The room's time to shut its eyes."""
HOLD_MS = 500
"""A shorter press is a tap."""
LEAST_MS = 1600
ALL_CLEAR_MS = 1100
DUSK = "#0b1026"


class PeekState(Enum):
    IDLE = auto()
    EYES_SHUT = auto()
    OPEN = auto()
    ALL_CLEAR = auto()


class HoldButton(QAbstractButton):
    """It stays down while a finger slides off it, and Enter holds it as Space does."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.owner = self.picture = ""
        self.ready = False
        self._art = LateArt(self)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def hitButton(self, pos: QPoint) -> bool:
        return self.isDown() or self.rect().contains(pos)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in PRESS_KEYS:
            event.ignore()
        elif not (event.isAutoRepeat() or self.isDown()):
            self.setDown(True)
            self.pressed.emit()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() in PRESS_KEYS and self.isDown() and not event.isAutoRepeat():
            self.setDown(False)
            self.released.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect()).adjusted(3, 3, -3, -3)
        side = min(box.height() * 0.8, box.width() * 0.27)
        slot = QRectF(box.left() + 10, box.center().y() - side / 2, side, side)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(QColor(palette.GLOW if self.isDown() else palette.GOLD if self.ready else palette.BARK))
            painter.setPen(line("white" if self.hasFocus() else palette.INK, 4))
            painter.drawRoundedRect(box, side / 4, side / 4)
            self._art.draw(painter, self.owner, slot)
            if self.picture:
                self._art.draw(painter, self.picture, slot.translated(side, 0))
            write(painter, box.adjusted(2 * side + 14, 4, -8, -4), self.text(), palette.INK, round(side * 0.3))


class Peek(QWidget):
    opened = Signal()
    closed = Signal()
    """Its owner has seen enough. Call `end` once the secret is off the screen."""
    called = Signal(str)
    """Something that the whole room should hear."""
    changed = Signal()

    def __init__(self, view: BoardView) -> None:
        super().__init__(view.viewport())
        self.state = PeekState.IDLE
        self.button = HoldButton(self)
        self.pause, self.hold = QTimer(self, singleShot=True), QTimer(self, singleShot=True, interval=HOLD_MS)
        """The first runs while the state must last. The second, while letting go would still be a tap."""
        self._view, self._art = view, LateArt(self)
        self._curtain: Curtain | None = None
        self._call = ""
        self._shared = self._let_go = self._release_ends_it = self._another_waits = False
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.pause.timeout.connect(self._pause_over)
        self.button.pressed.connect(self._pressed)
        self.button.released.connect(self._released)
        view.placed.connect(self._place)
        view.zoom.moved.connect(self.update)
        self.hide()

    @property
    def under_way(self) -> bool:
        return self.state in (PeekState.EYES_SHUT, PeekState.OPEN)

    @property
    def is_open(self) -> bool:
        return self.state is PeekState.OPEN

    def begin(self, curtain: Curtain, owner: str, lift: Choice, call: str) -> None:
        """Tell the room to shut its eyes, once the last all-clear has been given."""
        same = (curtain, call) == (self._curtain, self._call)
        self._dress(curtain, owner, lift)
        self._call = call
        if self.state is PeekState.ALL_CLEAR:
            self._another_waits = True
        elif not (same and self.state is PeekState.EYES_SHUT):
            self._shut_eyes()

    def show_open(self, curtain: Curtain, owner: str, put_back: Choice) -> None:
        """The secret is on the screen. If no `begin` came first, its owner is alone here."""
        self._dress(curtain, owner, put_back)
        if not self.is_open:
            self._shared = False
            self._enter(PeekState.OPEN, LEAST_MS)

    def shut(self) -> None:
        """Close it as soon as there has been time to take it in."""
        self._let_go = True
        if not self.pause.isActive():
            self.closed.emit()

    def end(self) -> None:
        self._another_waits = False
        if self.under_way and self._shared:
            self._enter(PeekState.ALL_CLEAR, ALL_CLEAR_MS)
            sound.play("all_clear")
            self.called.emit(tr("Eyes open!"))
        elif self.under_way:
            self._enter(PeekState.IDLE)

    def _dress(self, curtain: Curtain, owner: str, choice: Choice) -> None:
        self._curtain = curtain
        self.button.owner, self.button.picture = owner, choice.icon or ""
        self.button.setText(choice.name)
        self.button.update()

    def _shut_eyes(self) -> None:
        self._shared, self._another_waits = True, False
        self.button.setDown(False)
        self._enter(PeekState.EYES_SHUT, WARNING_MS)
        sound.play("hush")
        self.called.emit(self._call)

    def _open(self) -> None:
        self.hold.start()
        self._enter(PeekState.OPEN, LEAST_MS)
        self._release_ends_it = True
        self.opened.emit()

    def _enter(self, state: PeekState, least_ms: int = 0) -> None:
        self.state, self._let_go, self._release_ends_it, self.button.ready = state, False, False, False
        self.pause.stop()
        if least_ms:
            self.pause.start(least_ms)
        if self.under_way:
            self._view.zoom.by(0)
        elif self.window().focusWidget() in (self, self.button):
            (self._view if state is PeekState.IDLE else self).setFocus()
        self.button.setVisible(self.under_way)
        self.setVisible(state is not PeekState.IDLE)
        self.raise_()
        self._place()
        self.changed.emit()

    def _pause_over(self) -> None:
        self.button.ready = True
        self.button.update()
        if self.state is PeekState.ALL_CLEAR and self._another_waits:
            self._shut_eyes()
        elif self.state is PeekState.ALL_CLEAR:
            self._enter(PeekState.IDLE)
        elif self.state is PeekState.EYES_SHUT and self.button.isDown():
            self._open()
        elif self._let_go:
            self.closed.emit()

    def _pressed(self) -> None:
        if self.is_open:
            self._release_ends_it = not self.pause.isActive()
        elif self.state is PeekState.EYES_SHUT and not self.pause.isActive():
            self._open()

    def _released(self) -> None:
        ends_it, self._release_ends_it = self._release_ends_it, False
        if self.is_open and ends_it and not self.hold.isActive():
            self.shut()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """One press too many must not answer the next question."""
        event.setAccepted(event.key() in PRESS_KEYS)

    def _aside(self) -> QRectF:
        area = self._curtain.aside if self._curtain else None
        return QRectF(self._view.rect_of(QRectF(*area) if area else self._view.stage.area))

    def _place(self) -> None:
        self.setGeometry(self._view.viewport().rect())
        aside = self._aside()
        self.button.setGeometry(aside.adjusted(0, aside.height() * 0.78, 0, 0).toRect())
        self.update()

    def _picture_box(self) -> QRectF:
        aside = self._aside()
        if self.is_open:
            side = aside.height() * 0.22
            return QRectF(aside.left(), self.button.y() - side - 6, side, side)
        return QRectF(aside.left(), aside.top(), aside.width(), aside.height() * 0.62)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = self._picture_box()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.under_way:
                self._dim(painter, box)
            if self._shared:
                self._art.draw(painter, "table/eyes_shut" if self.under_way else "table/eyes_open", box)
            if self._shared and not self.is_open:
                caption = QRectF(box.left(), box.bottom() + 6, box.width(), box.height() * 0.2)
                painter.setBrush(QColor(DUSK))
                painter.setPen(line(palette.GOLD, 2))
                painter.drawRoundedRect(caption, 16, 16)
                words = tr("Eyes shut!") if self.under_way else tr("Eyes open!")
                write(painter, caption, words, palette.CREAM, round(caption.height() * 0.6))

    def _dim(self, painter: QPainter, picture: QRectF) -> None:
        """Until it opens, only a small spot stays bright, so that nobody can miss the dusk."""
        dusk, bright = QPainterPath(), QPainterPath()
        dusk.addRect(QRectF(self.rect()))
        for spotlight in self._curtain.spotlights if self._curtain else ():
            area = QRectF(self._view.rect_of(self._view.stage.board.mapRectToScene(QRectF(*spotlight))))
            if self.is_open or (area.width() < picture.width() and not picture.contains(area.center())):
                radius = min(area.width() / 2, area.height() / 2, self.button.height())
                bright.addRoundedRect(area, radius, radius)
        painter.fillPath(dusk.subtracted(bright), tint(DUSK, 0.8 if self._shared else 0.5))
        painter.strokePath(bright, line(palette.GLOW, 3))
