"""How an event is seen to happen: a row of beats, each with keyframes for the sprites that move in it.

A game writes them with a `Storyboard`. Times are milliseconds at normal speed.
"""

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import ceil, pi, sin
from typing import Any, Generic, NamedTuple, TypeAlias, cast

from msgspec.structs import replace

from lanternwood.core.game import A, V
from lanternwood.ui.model.diagram import Pose, Sprite
from lanternwood.ui.model.geometry import Vector
from lanternwood.ui.model.prompts import Anchor
from lanternwood.ui.model.shapes import Shapes
from lanternwood.ui.model.view_model import AnyViewModel, ViewModel

KEYFRAME_MS = 25

Curve: TypeAlias = Callable[[float], float]


class Track(NamedTuple):
    """Evenly spaced over its beat. A renderer blends from one pose to the next, and shows the nearest `looks`."""

    key: Anchor
    poses: tuple[Pose, ...]
    looks: tuple[Shapes, ...] = ()
    """In place of the sprite's own shapes."""
    route: tuple[Anchor, Anchor] | None = None
    """The poses are measured from the line between these sprites, which each screen has somewhere else.

    A screen that lacks one takes the key without its last number: ("seat", 2, 1) is a part of ("seat", 2).
    """

    def pose_at(self, progress: float) -> Pose:
        index, part = divmod(progress * (len(self.poses) - 1), 1)
        pose = self.poses[int(index)]
        return pose.blend(self.poses[int(index) + 1], part) if part else pose

    def look_at(self, progress: float) -> Shapes:
        return self.looks[round(progress * (len(self.looks) - 1))]


@dataclass(frozen=True)
class Beat:
    ms: float
    model: AnyViewModel
    """How things stand while it lasts, so a number changes everywhere at once."""
    extras: Sequence[Sprite] = ()
    """Drawn besides the model's diagram."""
    tracks: Sequence[Track] = ()
    focus: Sequence[Vector] = ()
    """What on the board must be in sight, if not the diagram's focus."""


Beats: TypeAlias = Iterator[Beat]


class Motion(NamedTuple):
    """A track before it is sampled. Its functions take the progress, from 0 to 1."""

    key: Anchor
    pose: Callable[[float], Pose]
    look: Callable[[float], Shapes] | None = None
    route: tuple[Anchor, Anchor] | None = None


class Storyboard(Generic[V, A]):
    """For one event. A sprite stays as its last motion left it, until it is released or the event is over."""

    def __init__(self, before: ViewModel[V, A], after: ViewModel[V, A]) -> None:
        self.model = dataclasses.replace(before, choices=(), viewer=after.viewer, interim=True)
        self.after = after.view
        """As the whole action leaves things."""
        self.focus: Sequence[Vector] = ()
        self._extras: dict[Anchor, Sprite] = {}
        self._held: dict[Anchor, Track] = {}

    @property
    def view(self) -> V:
        return self.model.view

    def note(self, **facts: object) -> None:
        """Write what has been seen to happen into the view that is shown. The next event starts from there."""
        self.model = dataclasses.replace(self.model, view=replace(cast(Any, self.view), **facts))

    def add(self, *sprites: Sprite) -> None:
        self._extras |= {sprite.key: sprite for sprite in sprites}

    def hide(self, key: Anchor) -> None:
        self._held[key] = Track(key, (Pose(opacity=0),))

    def release(self) -> None:
        """From here on, the view alone says what is drawn and where."""
        self._extras, self._held = {}, {}

    def play(self, ms: float, *motions: Motion) -> Beat:
        """Without motions it is a pause."""
        frames = max(ceil(ms / KEYFRAME_MS), 1)
        moments = [frame / frames for frame in range(frames + 1)]
        moving = {
            key: Track(key, tuple(map(pose, moments)), tuple(map(look, moments)) if look else (), route)
            for key, pose, look, route in motions
        }
        tracks = [*(self._held | moving).values()]
        self._held |= {key: Track(key, it.poses[-1:], it.looks[-1:], it.route) for key, it in moving.items()}
        return Beat(ms, self.model, [*self._extras.values()], tracks, self.focus)

    def end(self) -> Beat:
        self.release()
        return self.play(0)


def ease(part: float) -> float:
    return 2 * part**2 if part < 0.5 else 1 - 2 * (1 - part) ** 2


def speed_up(part: float) -> float:
    return part**2


def slow_down(part: float) -> float:
    return 1 - (1 - part) ** 3


def overshoot(part: float) -> float:
    return 1 + 2.7 * (part - 1) ** 3 + 1.7 * (part - 1) ** 2


def move(key: Anchor, start: Pose, end: Pose, curve: Curve = ease, arc: float = 0) -> Motion:
    """It rises by `arc` on the way, at the greater of the two depths."""
    start, end = (pose._replace(depth=max(start.depth, end.depth)) for pose in (start, end))

    def pose(progress: float) -> Pose:
        between = start.blend(end, part := curve(progress))
        return between._replace(y=between.y - arc * sin(pi * part)) if arc else between

    return Motion(key, pose)


def change(sprite: Sprite, curve: Curve = ease, arc: float = 0, **to: float) -> Motion:
    return move(sprite.key, sprite.pose, sprite.pose._replace(**to), curve, arc)


def walk(key: Anchor, start: Pose, path: Sequence[Vector], hop: float = 10) -> Motion:
    points = [start.at, *path]

    def pose(progress: float) -> Pose:
        step, part = divmod(progress * len(path), 1)
        here, there = points[int(step)], points[min(int(step) + 1, len(path))]
        between = start.to(here).blend(start.to(there), part)
        return between._replace(y=between.y - hop * sin(pi * part))

    return Motion(key, pose)
