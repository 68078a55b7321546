"""Rendering that has no room in a frame is done between frames, a few milliseconds at a time."""

from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from time import perf_counter
from typing import Protocol

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QGraphicsScene
from shiboken6 import isValid

from lanternwood.ui.kit import art

IN_A_FRAME, IN_A_SLICE = 0.002, 0.003
"""Seconds after which no more rendering is begun."""
STEADY = 0.12
"""Seconds for which an item must keep its size before it is made sharp."""
PATIENCE = 0.08
"""Seconds for which slices may give way to the frames of an animation."""
POLL_MS = 5
SMOOTHED = 300_000
"""How many pixels of a frame may be resampled smoothly, which takes six times as long as coarsely."""


class Renderable(Protocol):
    vast: bool

    def isVisible(self) -> bool: ...

    def render_more(self) -> bool: ...

    def show_rendered(self) -> None: ...

    def settle(self) -> None: ...


@dataclass
class _Job:
    item: Renderable
    hidden: bool
    """It is wanted although its item does not show."""
    steady_at: float = 0
    """If the job only makes its item sharp, when it may begin."""
    waits_for: Future[QImage] | None = None


class RenderQueue(QObject):
    """One for each scene. It also holds what the items must know of the frame that is being painted."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self.live = False
        """A frame is being painted for the screen. Any other picture of the scene is finished on the spot."""
        self.opening = True
        """Nothing is shown until all of the first frame is ready."""
        self.animating = False
        self.zoom = 1.0
        self.moving = False
        """The whole board is zoomed, panned or resized just now, so its items only stretch what they have."""
        self.merged: set[int] = set()
        """The ids of the items that this frame's underlay shows already."""
        self._scene = scene
        self._jobs: dict[int, _Job] = {}
        self._stretched: dict[int, Renderable] = {}
        self._had_a_frame = self._frame_owed = self._ticked = False
        self._time_left = self._smoothed = self._last_slice = self._next_tick = 0.0
        self._tick = 0.0
        """How long the last step of an animation took. Its frame has that much less for rendering."""
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._work)
        self._move_ends = QTimer(self, singleShot=True, interval=round(1000 * STEADY))
        self._move_ends.timeout.connect(self._end_move)

    @property
    def idle(self) -> bool:
        return not (self._timer.isActive() or self.moving)

    # In a frame

    @contextmanager
    def frame(self) -> Iterator[None]:
        self.live, self._smoothed, self._time_left = True, 0, 0 if self.opening else IN_A_FRAME - self._tick
        try:
            yield
        finally:
            self.live, self._had_a_frame, self._tick = False, True, 0
            self.merged.clear()
            if self.opening or self._frame_owed:
                self._wake()

    def may_smooth(self, pixels: float) -> bool:
        allowed = self._smoothed + pixels <= SMOOTHED
        self._smoothed += pixels * allowed
        return allowed

    def try_now(self, item: Renderable) -> None:
        """If the frame has time left. Only an item's first frame is sure to cover all of it."""
        if self._time_left > 0 and not self.has(item):
            deadline = perf_counter() + self._time_left
            with art.deadline(deadline), suppress(art.Unready):
                item.render_more()
            self._time_left = deadline - perf_counter()

    def note_merged(self, item: Renderable) -> None:
        self.merged.add(id(item))
        self._frame_owed = True

    def note_stretched(self, item: Renderable) -> None:
        self._stretched[id(item)] = item

    # Between frames

    def note_move(self, zoom: float) -> None:
        """The board's zoom or place, or the window's size, has changed."""
        self.zoom, self.moving = zoom, True
        self._move_ends.start()

    @contextmanager
    def tick(self, interval: float) -> Iterator[None]:
        """A step of an animation, with the next one due `interval` seconds after its start."""
        began = perf_counter()
        yield
        self._tick, self._next_tick = perf_counter() - began, began + interval
        self._ticked = True

    def has(self, item: Renderable) -> bool:
        return id(item) in self._jobs

    def add(self, item: Renderable, *, after: float | None = None, hidden: bool = False) -> None:
        """A job that only makes an item sharp waits until `after` seconds have passed, and for the board to rest."""
        job = self._jobs.setdefault(id(item), _Job(item, hidden))
        job.steady_at = 0 if after is None else perf_counter() + after
        self._wake()

    def _end_move(self) -> None:
        self.moving = False
        for item in filter(isValid, self._stretched.values()):
            item.settle()
        self._stretched.clear()
        self._wake()

    def _wake(self) -> None:
        if not self._timer.isActive():
            self._last_slice = perf_counter()
            self._timer.start(1)

    def _work(self) -> None:
        if not (self._gives_way() or self._pay_frame()):  # a whole frame is enough for one turn of the loop
            self._slice()
        if self._jobs or (self._frame_owed and not self.moving) or (self.opening and self._had_a_frame):
            self._timer.start(1 if any(map(self._is_due, self._jobs.values())) else POLL_MS)

    def _gives_way(self) -> bool:
        """A slice just before or after a step of an animation or a zoom would hold up its frame."""
        now, ticked, self._ticked = perf_counter(), self._ticked, False
        close = ticked or self.moving or (self.animating and self._next_tick - now < 2 * IN_A_SLICE)
        return close and now - self._last_slice < PATIENCE

    def _pay_frame(self) -> bool:
        """The whole board appears, or turns sharp, in one frame."""
        shown = [job for job in self._jobs.values() if not job.hidden]
        if self.opening and self._had_a_frame and not shown:
            self.opening = False
        elif self.opening or self.moving or not self._frame_owed or any(map(self._holds_up, shown)):
            return False
        self._frame_owed = False
        self._scene.update()
        return True

    def _holds_up(self, job: _Job) -> bool:
        return job.item.vast or bool(job.steady_at and self._is_due(job))

    def _slice(self) -> None:
        self._last_slice = perf_counter()
        deadline = self._last_slice + IN_A_SLICE
        self._frame_owed |= any(job.item.vast and job.steady_at for job in self._jobs.values())
        with art.deadline(deadline):
            for job in sorted(self._jobs.values(), key=lambda job: (job.hidden, job.steady_at > 0)):
                if perf_counter() >= deadline:
                    break
                if self._is_due(job):
                    self._advance(job, deadline)

    def _is_due(self, job: _Job) -> bool:
        steady = not job.steady_at or (not self.moving and job.steady_at <= perf_counter())
        return steady and (job.waits_for is None or job.waits_for.done())

    def _advance(self, job: _Job, deadline: float) -> None:
        item = job.item
        del self._jobs[id(item)]  # first, so that a painting that fails is not tried for ever
        if not (isValid(item) and (job.hidden or item.isVisible())):
            return
        try:
            while (more := item.render_more()) and perf_counter() < deadline:
                pass
        except art.Unready as unready:
            more, job.waits_for = True, unready.rendering
        if more:
            self._jobs[id(item)] = job
        if not (self.opening or (self._frame_owed and job.steady_at)):
            item.show_rendered()
