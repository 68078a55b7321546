"""What a sprite is drawn with. Each shape lies in a `box` of the sprite's own units, and later ones lie on top.

ui/board/painting.py paints them in the window, and resources/phone/shapes.js on a phone.
"""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from lanternwood.ui.model import palette
from lanternwood.ui.model.geometry import Rect, Vector, spanning

OVAL = 999
"""A plate's radius that leaves no straight side."""


class _Shape(Struct, frozen=True, tag=True, omit_defaults=True):
    box: Rect


class Art(_Shape, frozen=True):
    """As large as fits, in the middle."""

    name: str


class Plate(_Shape, frozen=True):
    fill: str | None = None
    edge: str | None = None
    radius: float = 8
    width: float = 1.5
    """Of the edge."""
    dotted: bool = False


class Path(_Shape, frozen=True):
    """Made by `path`. A loop inside another is a hole."""

    loops: tuple[tuple[Vector, ...], ...]
    fill: str | None = None
    edge: str | None = None
    width: float = 1.5
    dotted: bool = False


class Text(_Shape, frozen=True):
    """At `size`, or as much smaller as it takes to fit. In the title face it is one line."""

    text: str
    size: float
    colour: str = palette.INK
    align: Literal["centre", "left", "top_left"] = "centre"
    face: Literal["title", "bold", "plain"] = "title"
    smallest: int = 10


class Lines(_Shape, frozen=True):
    """As many as fit, each a picture and a sentence. The first stands out. For the window only."""

    lines: tuple[tuple[str, str], ...]
    size: float


class Faded(_Shape, frozen=True):
    """Almost grey, but for a round patch in each of the `coloured` boxes. It is alone in its sprite."""

    pictures: tuple[Art, ...]
    coloured: frozenset[Rect]
    shadow: Path


class Patch(_Shape, frozen=True):
    """Pictures in colour in the middle of the box, thinning out to nothing at its edge."""

    pictures: tuple[Art, ...]


Shape: TypeAlias = Art | Plate | Path | Text | Lines | Faded | Patch
Shapes: TypeAlias = tuple[Shape, ...]


def path(
    *loops: Sequence[Vector], fill: str | None = None, edge: str | None = None, width: float = 1.5, dotted: bool = False
) -> Path:
    """A line is closed if it ends on its first point."""
    box = spanning(Rect(x, y, 0, 0) for loop in loops for x, y in loop)
    return Path(box, tuple(map(tuple, loops)), fill, edge, width, dotted)


def paper(box: Rect, fill: str = palette.PAPER, edge: str = palette.BARK, radius: float = 9) -> Shapes:
    return Plate(box.moved(2, 3), palette.veil(palette.SHADOW, 0.4), radius=radius), Plate(box, fill, edge, radius)


def pill(box: Rect, text: str, fill: str = palette.INK, colour: str = palette.CREAM) -> Shapes:
    return Plate(box, fill, colour, box.height / 2), Text(box.inset(2, 1, 2, 1), text, box.height - 3, colour)


def enlarged(shapes: Iterable[Shape], factor: float) -> Shapes:
    """Of art, plates and text."""

    def grown(shape: Shape) -> Shape:
        lengths = {name: getattr(shape, name) * factor for name in ("size", "radius", "width") if hasattr(shape, name)}
        return replace(shape, box=Rect(*(side * factor for side in shape.box)), **lengths)

    return tuple(map(grown, shapes))


def bounds(shapes: Iterable[Shape]) -> Rect:
    """With the half of each edge that lies outside its box."""
    edges = ((shape.box, -shape.width / 2 if isinstance(shape, Plate | Path) else 0) for shape in shapes)
    return spanning(box.inset(edge, edge, edge, edge) for box, edge in edges)


def pictures_in(shapes: Iterable[Shape]) -> set[str]:
    return {shape.name for shape in shapes if isinstance(shape, Art)}
