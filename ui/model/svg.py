"""Writing SVG. It keeps to what Qt can draw, which has no nested `svg` and no `symbol`."""

import re
from collections.abc import Iterable, Sequence
from html import escape

from lanternwood.core.plane import curve
from lanternwood.ui.model import pictures
from lanternwood.ui.model.diagram import Sprite
from lanternwood.ui.model.geometry import Rect
from lanternwood.ui.model.shapes import Art, Path, Plate, Shape, Text

_REFERENCE = re.compile(r'(\bid="|href="#|url\(#)')


def document(area: Rect, definitions: Iterable[str], body: Iterable[str]) -> str:
    size = f'viewBox="{" ".join(f"{side:g}" for side in area)}" width="{area.width:g}" height="{area.height:g}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} stroke-linecap="round" stroke-linejoin="round">'
    return "\n".join([head, "<defs>", *definitions, "</defs>", *body, "</svg>\n"])


def xy(point: complex) -> str:
    return f"{point.real:.0f} {point.imag:.0f}"


def smooth(points: Sequence[complex], *, closed: bool = False) -> str:
    """A path's data, through the points."""
    pieces = curve([points[-1], *points, *points[:2]])[1:-1] if closed else curve(points)
    return f"M{xy(points[0])}" + "".join(f"C{xy(b)} {xy(c)} {xy(d)}" for _, b, c, d in pieces) + "Z" * closed


def use(id: str, at: complex, scale: float = 1, turn: float = 0) -> str:
    transform = f"translate({xy(at)})" + f" scale({scale:.2f})" * (scale != 1) + f" rotate({turn:.0f})" * bool(turn)
    return f'<use href="#{id}" transform="{transform}"/>'


class Collage:
    """Sets other pictures into one, each of them defined once."""

    def __init__(self) -> None:
        self.definitions: list[str] = []
        self._known: dict[str, tuple[str, Rect]] = {}

    def place(self, art: Art) -> str:
        if art.name not in self._known:
            self._define(art.name)
        id, own = self._known[art.name]
        scale = min(art.box.width / own.width, art.box.height / own.height)
        x, y = (there - scale * here for there, here in zip(art.box.centre, own.centre, strict=True))
        return f'<use href="#{id}" transform="translate({x:.2f} {y:.2f}) scale({scale:.4f})"/>'

    def _define(self, name: str) -> None:
        svg, id = pictures.loader(name)(), f"p{len(self._known)}"
        inside = _REFERENCE.sub(rf"\1{id}_", svg.decode().partition(">")[2].rpartition("</svg>")[0])
        defined, _, drawn = inside.rpartition("</defs>")
        self.definitions += [
            defined.partition("<defs>")[2],
            f'<g id="{id}">{re.sub("<title>.*</title>", "", drawn)}</g>',
        ]
        self._known[name] = id, Rect(*pictures.view_box(svg))


def picture_of(sprites: Iterable[Sprite], area: Rect) -> str:
    """Of sprites that have no parent, and are neither turned nor scaled."""
    collage, body = Collage(), []
    for sprite in sorted(sprites, key=lambda sprite: sprite.pose.depth):
        elements = "".join(_element(shape, collage) for shape in sprite.shapes)
        body.append(f'<g transform="translate({sprite.pose.x:g} {sprite.pose.y:g})">{elements}</g>')
    return document(area, collage.definitions, body)


def _element(shape: Shape, collage: Collage) -> str:
    left, top, width, height = shape.box
    match shape:
        case Art():
            return collage.place(shape)
        case Plate():
            corner = min(shape.radius, width / 2, height / 2)
            place = f'x="{left:g}" y="{top:g}" width="{width:g}" height="{height:g}"'
            return f'<rect {place} rx="{corner:g}" {_paint(shape)}/>'
        case Path():
            loops = "".join("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in loop) for loop in shape.loops)
            return f'<path d="{loops}" fill-rule="evenodd" {_paint(shape)}/>'
        case Text():
            size = min(shape.size, 1.4 * width / max(len(shape.text), 1))
            font = f'font-family="sans-serif" font-weight="bold" font-size="{size:.1f}" fill="{shape.colour}"'
            place = f'x="{shape.box.centre.x:g}" y="{shape.box.centre.y + size / 3:g}" text-anchor="middle"'
            return f"<text {place} {font}>{escape(shape.text)}</text>"
    raise TypeError(shape)


def _paint(shape: Plate | Path) -> str:
    def paint(part: str, colour: str | None) -> str:
        return (
            f'{part}="{colour[:7]}" {part}-opacity="{int(colour[7:] or "ff", 16) / 255:.2f}"'
            if colour
            else f'{part}="none"'
        )

    return f'{paint("fill", shape.fill)} {paint("stroke", shape.edge)} stroke-width="{shape.width:g}"'
