"""Plays what has happened, in order, at its own pace. The rules never wait for it."""

import sys
from collections import deque
from collections.abc import Iterator

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from lanternwood.core.game import Event
from lanternwood.ui.board.motion import NEXT_FRAME, Motion
from lanternwood.ui.board.scene import AnyScene
from lanternwood.ui.model.settings import settings
from lanternwood.ui.model.view_model import Transition

FRAME_MS = 16
MOST_BEHIND = 8
"""With more actions than this waiting, it jumps to the present."""


class Animator(QObject):
    began = Signal(Event)
    """The motions of an event begin. Not for events that are skipped."""
    happened = Signal(Event, bool)
    """Once for every event, with whether it is private. A roll or a spin is not given away until it has settled."""
    drawn = Signal(Transition)
    rested = Signal()

    def __init__(self, scene: AnyScene) -> None:
        super().__init__(scene)
        self._skipping = False
        self._scene = scene
        self._waiting: deque[Transition] = deque()
        self._script: Iterator[Motion] | None = None
        self._motion: Motion | None = None
        self._played_ms = 0.0
        self._clock = QElapsedTimer()
        self._frames = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self._next_frame)

    @property
    def busy(self) -> bool:
        return self._script is not None

    @property
    def behind(self) -> int:
        """How many actions wait for their turn to be shown."""
        return sum(1 for transition in self._waiting if transition.events)

    def play(self, *transitions: Transition) -> None:
        self._waiting.extend(transitions)
        if self._script is None:
            self._script = self._animations()
            self._played_ms = 0
            self._clock.start()
            self._advance(0)
        elif len(self._waiting) > MOST_BEHIND:
            self.finish()

    def finish(self) -> None:
        """Jump to the end of everything that is waiting."""
        self._skipping = True
        self._advance(float("inf"))
        self._skipping = False

    def _animations(self) -> Iterator[Motion]:
        while self._waiting:
            transition = self._waiting.popleft()
            for event in transition.events:
                yield from self._motions_of(event, transition)
            self._scene.draw(transition.after)
            self.drawn.emit(transition)
            if transition.events and self._frames.isActive():
                yield NEXT_FRAME

    def _motions_of(self, event: Event, transition: Transition) -> Iterator[Motion]:
        if not self._skipping:
            self.began.emit(event)
        if not event.luck():
            self.happened.emit(event, event in transition.private)
        self._scene.notice(event)
        if settings.animation_time and not self._skipping:
            self._scene.renderer.animating = True
            try:
                yield from self._scene.animate(event, transition.after)
            except Exception:  # a game must not hang on a flourish
                sys.excepthook(*sys.exc_info())
        if event.luck():
            self.happened.emit(event, event in transition.private)

    def _next_frame(self) -> None:
        if settings.animation_time:
            with self._scene.renderer.tick(FRAME_MS / 1000):
                self._advance(self._clock.restart() * (1 + self.behind) / settings.animation_time)
        else:
            self.finish()

    def _advance(self, ms: float) -> None:
        self._played_ms += ms
        while self._script:
            if self._motion:
                if self._played_ms < self._motion.ms:
                    self._motion.show(self._played_ms / self._motion.ms)
                    self._keep_running()
                    return
                self._played_ms -= self._motion.ms
                self._motion.show(1)
            self._motion = next(self._script, None)
            if self._motion is None:
                self._rest()
                return
            if self._motion is NEXT_FRAME and not self._skipping:
                self._keep_running()
                return

    def _keep_running(self) -> None:
        if not self._frames.isActive():
            self._frames.start()

    def _rest(self) -> None:
        self._script = None
        self._frames.stop()
        self._scene.renderer.animating = False
        self.rested.emit()
