"""A game's table as pictures with positions, for a screen that has no scene of its own: a phone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lanternwood.ui.model.geometry import Rect, Vector
from lanternwood.ui.model.prompts import Anchor


class Sprite(NamedTuple):
    key: str
    """A sprite that keeps its key is seen to move."""
    picture: str | None
    at: Vector
    width: float
    text: str = ""
    """A few characters on it."""
    name: str = ""
    """What a tap on it, or a screen reader, says."""
    lit: bool = False


class Spot(NamedTuple):
    at: Vector
    radius: float


@dataclass(frozen=True)
class Exhibit:
    """A card, a die or a tile beside the board."""

    picture: str | None
    title: str = ""
    text: str = ""
    verdict: str = ""
    """Stands out: such as what a card would do now."""
    anchor: Anchor | None = None
    lit: bool = False


@dataclass(frozen=True)
class Sheet:
    """A group of exhibits, such as a hand."""

    title: str
    exhibits: Sequence[Exhibit]
    small: bool = False
    """A row of pictures above the board."""
    secret: bool = False
    """Shown only while its owner holds it. Letting go makes the prompt's primary choice."""


@dataclass(frozen=True)
class Side:
    pictures: Sequence[str]
    parts: Sequence[Exhibit]
    total: int


@dataclass(frozen=True)
class Contest:
    """Two sums on either side of a wheel. It lies over the board while nothing there can be chosen."""

    title: str
    ours: Side
    theirs: Side
    wedges: Sequence[tuple[str, bool]]
    """Clockwise from the top: each one's label, and whether it wins."""
    spun: int | None
    verdict: str
    stakes: Sequence[str]


@dataclass(frozen=True)
class Diagram:
    bounds: Rect
    ground: Sequence[Sprite]
    pieces: Sequence[Sprite]
    spots: Mapping[Anchor, Spot]
    """Where each anchor of the board lies."""
    focus: Vector
    """Where things are happening."""
    sheets: Sequence[Sheet] = ()
    coloured: Sequence[Spot] | None = None
    """If given, the ground is faded outside these."""
    contest: Contest | None = None
