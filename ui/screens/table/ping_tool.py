"""Pointing at a place for all to see, by mouse, finger or keys."""

from math import dist

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from lanternwood.ui.board.targets import PRESS_KEYS
from lanternwood.ui.board.view import ARROWS, BoardView
from lanternwood.ui.kit import art, sound
from lanternwood.ui.kit.controls import IconButton, listen
from lanternwood.ui.kit.keyboard import key_meant
from lanternwood.ui.kit.pens import line
from lanternwood.ui.kit.widgets import announce
from lanternwood.ui.model import palette
from lanternwood.ui.model.geometry import Vector
from lanternwood.ui.model.pings import HAND, Ping, Pings, announcement, how_to_point
from lanternwood.ui.model.prompts import Anchor
from lanternwood.ui.model.spots import spots_in
from lanternwood.ui.model.translation import tr

KEY = Qt.Key.Key_X


class PingTool(QWidget):
    """While it is on it lies over the board, so that a click points and chooses nothing."""

    noted = Signal(str, str)

    def __init__(self, view: BoardView, pings: Pings) -> None:
        super().__init__(view.viewport())
        self._view, self._pings = view, pings
        self._cursor: Vector | None = None
        """Where the keys have got to."""
        self.button = IconButton(HAND, tr("Point"), self.toggle)
        self.button.setCheckable(True)
        self.setAccessibleName(how_to_point())
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.hide()
        listen(self, pings.changed, lambda: view.stage.show_pings([*pings.sprites()]))
        listen(self, pings.came, self._announce)

    def toggle(self) -> None:
        on = self.isHidden()
        self._cursor = None
        self.setGeometry(self._view.viewport().rect())
        (self if on else self._view).setFocus()
        self.setVisible(on)
        self.button.setChecked(on)
        if on:
            self.raise_()
            self.setFocus()
            self.noted.emit(how_to_point(), HAND)

    def _announce(self, ping: Ping) -> None:
        sound.play("ping")
        self._view.zoom.bring_into_sight(self._view.stage.board.mapToScene(*ping.at))
        self.noted.emit(announcement(ping, self._view.stage.diagram), HAND)

    def _point_at(self, at: Vector) -> None:
        self.toggle()
        self._pings.point_at(at)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        at = self._view.stage.board.mapFromScene(self._view.mapToScene(event.position().toPoint()))
        self._point_at(Vector(at.x(), at.y()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_meant(event)
        if key in ARROWS or (key in PRESS_KEYS and self._cursor is None):
            self._step(ARROWS.get(key, QPointF()))
        elif key in PRESS_KEYS and self._cursor:
            self._point_at(self._cursor)
        elif key in (KEY, Qt.Key.Key_Escape):
            self.toggle()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.hide()
            self.button.setChecked(False)

    def _step(self, direction: QPointF) -> None:
        """To a thing that is near, and little to the side. The first step goes to where things are happening."""
        diagram = self._view.stage.diagram
        places = {key: spot.at for key, spot in spots_in(diagram.sprites).items() if spot.on_board}
        start = self._cursor or diagram.focus[0]

        def ahead(key: Anchor) -> float:
            return QPointF.dotProduct(QPointF(*places[key]) - QPointF(*start), direction)

        onward = [key for key in places if self._cursor is None or ahead(key) > 8]
        if key := min(onward, key=lambda key: 3 * dist(places[key], start) - 2 * ahead(key), default=None):
            self._cursor = places[key]
            self._view.zoom.bring_into_sight(self._view.stage.board.mapToScene(*self._cursor))
            announce(self, diagram.explain(key))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(line(palette.GOLD, 8))
            painter.drawRect(self.rect())
            if self._cursor:
                at = self._view.mapFromScene(self._view.stage.board.mapToScene(*self._cursor))
                art.draw(painter, HAND, QRectF(at.x() - 32, at.y() - 4, 64, 64))
