"""Moves a scene's sprites, frame by frame, as a playback goes from beat to beat."""

from PySide6.QtCore import QObject, Qt, QTimer

from lanternwood.ui.board.scene import Scene
from lanternwood.ui.model.playback import Playback

FRAME_MS = 16


class Animator(QObject):
    def __init__(self, scene: Scene, playback: Playback) -> None:
        super().__init__(scene)
        self._scene, self._playback = scene, playback
        self._frames = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self._next_frame)
        playback.changed.connect(self._show)
        playback.rested.connect(self._rest)

    def _show(self) -> None:
        playback = self._playback
        assert playback.beat is not None
        if playback.seconds and not self._frames.isActive():
            self._scene.renderer.animating = True
            self._frames.start()
        if self._scene.drawn or not playback.seconds:  # the first breath is for the screen around the scene
            self._scene.show_beat(playback.beat, self._progress())

    def _next_frame(self) -> None:
        with self._scene.renderer.tick(FRAME_MS / 1000):
            beat = self._playback.beat
            self._playback.advance()
            if self._playback.beat is beat:
                self._scene.move(self._progress())

    def _progress(self) -> float:
        playback = self._playback
        return max(1 - playback.seconds_left / playback.seconds, 0) if playback.seconds else 1

    def _rest(self) -> None:
        self._frames.stop()
        self._scene.renderer.animating = False
