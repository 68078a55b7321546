"""Targets are made ahead and used again: a prompt can have a hundred, and making those takes two frames."""

from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from lanternwood.ui.board.scene import Scene
from lanternwood.ui.board.targets import ChoiceButton, Glow
from lanternwood.ui.model.prompts import Choice

STOCK, BATCH, BATCH_MS = 100, 5, 40


class TargetPool(QObject):
    def __init__(self, scene: Scene, surface: QWidget, connect: Callable[[ChoiceButton], object]) -> None:
        super().__init__(surface)
        self._scene, self._surface, self._connect = scene, surface, connect
        self._spare: deque[ChoiceButton] = deque()
        self._made = 0
        self._stocking = QTimer(self, interval=BATCH_MS)
        self._stocking.timeout.connect(self._stock)
        self._stocking.start()

    def take(self, choice: Choice) -> ChoiceButton:
        """The one that has rested longest, so that a screen reader's late press on the last prompt meets nothing."""
        assert choice.at is not None
        target = self._spare.popleft() if self._spare else self._new()
        target.glow.surround(self._scene.locate(choice.at), quiet=choice.quiet)
        target.stand_for(choice)
        return target

    def give_back(self, target: ChoiceButton) -> None:
        target.retire()
        self._spare.append(target)

    def _new(self) -> ChoiceButton:
        self._made += 1
        target = ChoiceButton(Glow(self._scene), self._surface)
        self._connect(target)
        return target

    def _stock(self) -> None:
        self._spare.extendleft(self._new() for _ in range(BATCH))
        if self._made >= STOCK:
            self._stocking.stop()
