"""A game's table at one moment, as plain data. The window's scene and a phone's page both draw it."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from lanternwood.ui.model.geometry import ORIGIN, Rect, Vector, around
from lanternwood.ui.model.prompts import Anchor, Choice, Prompt
from lanternwood.ui.model.shapes import Art, Path, Plate, Shapes

BOARD: Anchor = ("board",)
"""The parent of all that zooms and pans."""
FOREGROUND: Anchor = ("foreground",)
"""The parent of all that stays where it is, above the board."""


class Pose(NamedTuple):
    """Of a sprite with its children, in its parent's units."""

    x: float = 0
    y: float = 0
    depth: float = 0
    """Among siblings, the greater lies on top."""
    scale: float = 1
    turn: float = 0
    """Degrees, clockwise."""
    opacity: float = 1
    """At 0 it cannot be pointed at either."""
    breadth: float = 1
    """A share of its width, as when it is turned over."""
    along: float = 0
    """How far it has come on a `Track.route`."""

    @property
    def at(self) -> Vector:
        return Vector(self.x, self.y)

    def to(self, at: tuple[float, float]) -> "Pose":
        return self._replace(x=at[0], y=at[1])

    def blend(self, other: "Pose", part: float) -> "Pose":
        return Pose._make([mine + (theirs - mine) * part for mine, theirs in zip(self, other, strict=True)])


class Sprite(NamedTuple):
    key: Anchor
    """Choices, lessons and beats refer to it by this."""
    shapes: Shapes = ()
    pose: Pose = Pose()
    parent: Anchor = BOARD
    outline: Plate | Path | None = None
    """What glows and can be pointed at, if not the box around its shapes."""


def picture(name: str, side: float, at: tuple[float, float] = ORIGIN) -> tuple[Art, ...]:
    return (Art(around(side, at=at), name),)


@dataclass(frozen=True)
class Exhibit:
    """A card or a tile on a phone, whose page sets its words as text."""

    picture: str | None
    title: str = ""
    text: str = ""
    verdict: str = ""
    """Stands out: such as what a card would do now."""
    number: str = ""
    """Printed on the picture."""
    anchor: Anchor | None = None
    """A sprite that names this as its parent is drawn on it."""
    lit: bool = False
    rebus: Sequence[str] = ()
    """For a non-reader, in place of the words: pictures, and between them numbers."""


@dataclass(frozen=True)
class Sheet:
    place: Literal["hand", "shelf", "tray", "secret"]
    """In the row below the board, wide or small; over the board; or there only while its owner holds a button."""
    exhibits: Sequence[Exhibit]
    title: str = ""


@dataclass(frozen=True)
class CloseUp:
    """A part of the foreground that takes the board's place on a phone, with its small print."""

    area: Rect
    title: str
    sides: tuple[Sequence[Exhibit], Sequence[Exhibit]]
    verdict: str
    notes: Sequence[Exhibit]


@dataclass(frozen=True)
class Diagram:
    sprites: Sequence[Sprite]
    """Parents come before their children."""
    explain: Callable[[Anchor], str]
    """What a sprite is, or nothing. It is worded when it is wanted: doing so for all would take half of a frame."""
    focus: Sequence[Vector]
    """Where on the board things are happening."""
    sheets: Sequence[Sheet] = ()
    close_up: CloseUp | None = None


@dataclass(frozen=True)
class Display:
    """What only the screen knows."""

    prompt: Prompt | None = None
    step: Hashable = None
    pointed: Choice | None = None
    scale: float = 1
    """Points to the unit. Small print gives way when it would be too small to read."""
    handheld: bool = False
    """A phone. It gets sheets in place of what lies beside the board, and no secret that has not been asked for."""


@dataclass(frozen=True)
class Stage:
    """How a game uses the screen."""

    area: Rect
    """Always wholly in sight in the window, one unit to a pixel at 1280×720."""
    board: Rect
    """The part through which the board is seen."""
    background: str
    glow_depth: float
    """Of the glows on the board, so that pawns and labels can lie above them."""
    coach: Rect
    """The coach's card lies at the top of this, where it hides the least."""
    figures: tuple[str, ...] = ()
    """The kinds of sprite that the coach's card keeps clear of."""
    signs: tuple[str, ...] = ()
    """The kinds that only name something, and so can step out from under a phone's buttons."""
    tools: Rect | None = None
    """Kept free for the screen's buttons by a game that needs no strip of seats, since it draws each ("seat", s)."""
