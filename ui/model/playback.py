"""Plays what has happened, beat by beat. The rules never wait for it.

The window and each phone have one. They hear the same updates and keep the same clock, so they show the same beat.
"""

import sys
from collections import deque
from collections.abc import Callable, Iterable
from time import monotonic
from typing import TypeAlias

from lanternwood.core.game import Event
from lanternwood.net.signals import Signal
from lanternwood.ui.model.beats import Beat, Beats
from lanternwood.ui.model.view_model import AnyViewModel, Transition

MOST_BEHIND = 8
"""With more actions than this waiting, it jumps to the present."""
BREATH_MS = 16
"""Between two pieces of work, so that they do not add up in one frame."""

Choreography: TypeAlias = Callable[[Event, AnyViewModel, AnyViewModel], Iterable[Beat]]
"""See `GameUI.beats`."""


class Playback:
    def __init__(
        self,
        beats: Choreography,
        time_scale: Callable[[], float],
        clock: Callable[[], float] = monotonic,
        *,
        staggered: bool = False,
    ) -> None:
        """`time_scale` gives what to multiply a beat's length by. At 0 there are no beats.

        If `staggered`, it also takes a breath before the first picture, and before it rests and a question is asked.
        """
        self.changed = Signal[[]]()
        """There is a new `beat`."""
        self.began = Signal[[Event]]()
        """The beats of an event begin. Not for events that are skipped."""
        self.happened = Signal[[Event, bool]]()
        """Once for every event, with whether it is private. A roll or a spin is not given away until it has settled."""
        self.drawn = Signal[[Transition]]()
        self.rested = Signal[[]]()
        self.skipped = Signal[[]]()
        self.beat: Beat | None = None
        self.seconds = 0.0
        """How long the beat lasts."""
        self._choreography, self._time_scale, self._clock = beats, time_scale, clock
        self._waiting: deque[Transition] = deque()
        self._script: Beats | None = None
        self._ends = 0.0
        self._skipping, self._staggered = False, staggered

    @property
    def busy(self) -> bool:
        return self._script is not None

    @property
    def behind(self) -> int:
        """How many actions wait for their turn to be shown."""
        return sum(1 for transition in self._waiting if transition.events)

    @property
    def seconds_left(self) -> float:
        return max(self._ends - self._clock(), 0)

    def play(self, *transitions: Transition) -> None:
        self._waiting.extend(transitions)
        if self._script is None:
            self._script, self._ends = self._beats(), self._clock()
            self.advance()
        elif len(self._waiting) > MOST_BEHIND:
            self.finish()

    def finish(self) -> None:
        """Jump to the end of everything that is waiting."""
        if self.busy:
            self._skipping = True
            self.advance()
            self._skipping = False
            self.skipped.emit()

    def advance(self) -> None:
        """Go on to the beat whose time it is. A screen that comes late drops beats, never facts."""
        now, due = self._clock(), False
        while self._script and (self._skipping or self._ends <= now):
            if (beat := next(self._script, None)) is None:
                self._script = None
                self.rested.emit()
                return
            self.beat, due = beat, True
            self.seconds = beat.ms / 1000 * self._time_scale() / (1 + self.behind)
            self._ends += self.seconds
        if due:
            self.changed.emit()

    def _beats(self) -> Beats:
        while self._waiting:
            transition = self._waiting.popleft()
            if self.beat is None:
                yield from self._stagger(transition.after)
            for event in transition.events:
                yield from self._beats_of(event, transition)
            self.beat, self.seconds = Beat(0, transition.after), 0
            self.changed.emit()
            self.drawn.emit(transition)
            if not self._waiting:
                yield from self._stagger(transition.after)
            elif transition.events:
                yield Beat(BREATH_MS, transition.after)

    def _stagger(self, model: AnyViewModel) -> Beats:
        if self._staggered and self._time_scale():
            self._ends = self._clock()  # unlike other beats, it is never dropped for being late
            yield Beat(BREATH_MS / self._time_scale(), model)

    def _beats_of(self, event: Event, transition: Transition) -> Beats:
        if not self._skipping:
            self.began.emit(event)
        if not event.luck():
            self.happened.emit(event, event in transition.private)
        if self.beat and self._time_scale() and not self._skipping:
            yield from self._staged(event, self.beat.model, transition.after)
        if event.luck():
            self.happened.emit(event, event in transition.private)

    def _staged(self, event: Event, before: AnyViewModel, after: AnyViewModel) -> Beats:
        try:
            yield from self._choreography(event, before, after)
        except Exception:  # a game must not hang on a flourish
            sys.excepthook(*sys.exc_info())
