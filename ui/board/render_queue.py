"""Rendering that has no room in a frame is done between frames, a few milliseconds at a time."""

from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from time import perf_counter
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QGraphicsScene
from shiboken6 import isValid

from lanternwood.ui.kit import art

if TYPE_CHECKING:
    from lanternwood.ui.board.raster_item import RasterItem

IN_A_FRAME, IN_A_SLICE = 0.003, 0.003
"""Seconds after which no more rendering is begun."""
STEADY = 0.12
"""Seconds for which an item must keep its size before it is made sharp."""
POLL_MS = 5
SMOOTHED = 300_000
"""How many pixels of a frame may be resampled smoothly, which takes six times as long as coarsely."""


@dataclass
class _Job:
    item: "RasterItem"
    due: float
    hidden: bool
    """It is wanted although its item does not show."""
    waits_for: Future[QImage] | None = None


class RenderQueue(QObject):
    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self.live = False
        """A frame is being painted for the screen. Any other picture of the scene is finished on the spot."""
        self.opening = True
        """Nothing is shown until all of the first frame is ready."""
        self._scene = scene
        self._jobs: dict[int, _Job] = {}
        self._time_left = 0.0
        self._smoothed = 0.0
        self._asked_for = False
        """There has been a frame, so the queue knows what the opening needs."""
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._work)

    @property
    def idle(self) -> bool:
        return not self._timer.isActive()

    @contextmanager
    def frame(self) -> Iterator[None]:
        self.live, self._smoothed = True, 0
        self._time_left = 0 if self.opening else IN_A_FRAME
        try:
            yield
        finally:
            self.live = False
            self._asked_for = True
            if self.opening:
                self._wake()

    def may_smooth(self, pixels: float) -> bool:
        allowed = self._smoothed + pixels <= SMOOTHED
        self._smoothed += pixels * allowed
        return allowed

    def try_now(self, item: "RasterItem") -> None:
        """Within the frame, if it has time left. Only an item's first frame is sure to cover all of it."""
        if self._time_left > 0 and not self.has(item):
            deadline = perf_counter() + self._time_left
            with art.deadline(deadline), suppress(art.Unready):
                item.render_more()
            self._time_left = deadline - perf_counter()

    def has(self, item: "RasterItem") -> bool:
        return id(item) in self._jobs

    def add(self, item: "RasterItem", *, when_steady: bool = False, hidden: bool = False) -> None:
        job = self._jobs.setdefault(id(item), _Job(item, 0, hidden))
        job.due = perf_counter() + STEADY if when_steady else 0
        self._wake()

    def _wake(self) -> None:
        if self.idle:
            self._timer.start(1)

    def _work(self) -> None:
        deadline = (now := perf_counter()) + IN_A_SLICE
        with art.deadline(deadline):
            for key, job in sorted(self._jobs.items(), key=lambda entry: (entry[1].due > 0, entry[1].hidden)):
                if perf_counter() >= deadline:
                    break
                if job.due <= now and (job.waits_for is None or job.waits_for.done()):
                    self._advance(key, job, deadline)
        if self.opening and self._asked_for and all(job.hidden for job in self._jobs.values()):
            self.opening = False
            self._scene.update()
        if self._jobs:
            self._timer.start(1 if perf_counter() >= deadline else POLL_MS)

    def _advance(self, key: int, job: _Job, deadline: float) -> None:
        del self._jobs[key]  # first, so that a painting that fails is not tried for ever
        if not (isValid(job.item) and (job.hidden or job.item.isVisible())):
            return
        try:
            while job.item.render_more():
                if perf_counter() >= deadline:
                    break
            else:
                job.item.show_rendered()
                return
        except art.Unready as unready:
            job.waits_for = unready.rendering
        job.item.show_rendered()
        self._jobs[key] = job
