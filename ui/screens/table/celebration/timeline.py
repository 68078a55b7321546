"""Plays a fixed row of motions at the player's speed."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from PySide6.QtCore import QObject, QVariantAnimation, Signal

from lanternwood.ui.kit import sound
from lanternwood.ui.model.game_ui import Sound
from lanternwood.ui.model.settings import settings
from lanternwood.ui.screens.table.celebration.motion import Motion


@dataclass(frozen=True)
class Beat:
    motion: Motion
    sound: Sound | None = None
    """Played as it begins, unless it is skipped."""


def cue(deed: Callable[[], object]) -> Beat:
    """Something that is done once, also for those who skip or want no motion."""
    return Beat(Motion(0, lambda _: deed()))


class Timeline(QObject):
    finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._beats: deque[Beat] = deque()
        self._clock = QVariantAnimation(self)
        self._clock.setStartValue(0.0)
        self._clock.setEndValue(1.0)
        self._clock.valueChanged.connect(self._show)
        self._clock.finished.connect(self._next)

    @property
    def playing(self) -> bool:
        return bool(self._beats)

    def play(self, beats: Iterable[Beat]) -> None:
        self._beats.extend(beats)
        self._begin()

    def skip(self) -> None:
        if self._beats:
            self._clock.stop()
            while self._beats:
                self._beats.popleft().motion.show(1)
            self.finished.emit()

    def _begin(self) -> None:
        if not settings.animation_time:
            self.skip()
            return
        beat = self._beats[0]
        if beat.sound:
            sound.play(beat.sound)
        if beat.motion.ms:
            self._clock.setDuration(round(beat.motion.ms * settings.animation_time))
            self._clock.start()
        else:
            self._next()

    def _show(self, progress: float) -> None:
        if self._clock.state() == QVariantAnimation.State.Running:  # a new duration also changes the value
            self._beats[0].motion.show(progress)

    def _next(self) -> None:
        self._beats.popleft().motion.show(1)
        if self._beats:
            self._begin()
        else:
            self.finished.emit()
