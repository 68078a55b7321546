"""The hand that leads a player who cannot read."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from lanternwood.ui.screens.table.notes import Fingers

FOLLOWED = QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.Show, QEvent.Type.Hide


class PointingHand(Fingers):
    """It stays with its target, wherever on the screen that goes."""

    def __init__(self, screen: QWidget) -> None:
        super().__init__(screen)
        self.target: QWidget | None = None
        self._screen = screen

    def lead_to(self, target: QWidget | None) -> None:
        if self.target and isValid(self.target):
            self.target.removeEventFilter(self)
        self.target = target
        if target:
            target.installEventFilter(self)
        self.follow()

    def follow(self) -> None:
        target, screen = self.target, self._screen
        shown = target and isValid(target) and target.isVisibleTo(screen)
        self.point_at([QRect(target.mapTo(screen, QPoint()), target.size())] if target and shown else [], screen.rect())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in FOLLOWED:
            self.follow()
        return False
