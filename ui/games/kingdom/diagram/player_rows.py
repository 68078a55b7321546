"""One row for each player: portrait, score, strength, won Challenges and tiles in stock."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import zip_longest

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import MOST_TROPHIES
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.diagram import faces
from lanternwood.ui.games.kingdom.rows import PlayerRow
from lanternwood.ui.model import palette
from lanternwood.ui.model.diagram import FOREGROUND, Pose, Sprite, picture
from lanternwood.ui.model.geometry import Rect, around
from lanternwood.ui.model.shapes import OVAL, Art, Plate, Shapes, Text, paper
from lanternwood.ui.model.translation import tr

STALL, TROPHY = 68, 32
LEAST_READABLE = 12
"""In points on the screen."""
SCORE, STOCK, TROPHIES, PORTRAIT = range(4)
"""Where things fly to: ("seat", s, SCORE) and so on."""


def row_sprites(seat: Seat, seats: int, row: PlayerRow, label: str, scale: float, big: bool) -> Iterator[Sprite]:
    """The `label` stands in place of its last line, and says such things as what this player's help would do."""
    place = layout.row_of(seat, seats, big_screen=big)
    box, key = around(place.width, place.height), ("seat", seat)
    _, middle, last, trophies = _lines(box, big)
    wordy = not big and _note_size(last) * scale >= LEAST_READABLE
    shapes = _row(box, row, tr("You") * row.you, label, wordy, big)
    yield Sprite(key, shapes, Pose(*place.centre), FOREGROUND, Plate(box))
    yield Sprite(("trophies", seat), (), Pose(*trophies.centre), key, Plate(around(trophies.width, TROPHY)))
    parts = (
        (middle.left + 28, middle.centre.y),
        (last.left + 12, last.centre.y),
        trophies.centre,
        (box.left + STALL / 2, 0),
    )
    yield from (Sprite(("seat", seat, part), (), Pose(*at), key) for part, at in enumerate(parts))


def _lines(box: Rect, big: bool) -> tuple[Rect, Rect, Rect, Rect]:
    """For the name, the score, the stock and the trophies. Across a room the score takes all the height it can."""
    inside, width = box.inset(STALL + 8, 3, 6, 3), MOST_TROPHIES * (26 if big else TROPHY)
    first, middle, last = (
        Rect(inside.left, inside.top + inside.height * top, inside.width, inside.height * height)
        for top, height in (((0, 0.34), (0.34, 0.33), (0.67, 0.33)) if big else ((0, 0.27), (0.27, 0.44), (0.71, 0.29)))
    )
    score, trophies = middle.inset(0, 0, width + 2, 0), middle.inset(middle.width - width, 0, 0, 0)
    if big:
        return first, score.inset(0, 0, 0, -last.height), last.inset(last.width - width, 0, 0, 0), trophies
    return first, score, last, trophies


def _note_size(line: Rect) -> float:
    return line.height * 0.46 + 1


@lru_cache(maxsize=32)
def _row(box: Rect, row: PlayerRow, you: str, label: str, wordy: bool, big: bool) -> Shapes:
    ink, soft = (palette.INK, palette.FADED_INK) if row.active else (palette.CREAM, palette.PATH)
    ground, edge = (palette.GLOW, palette.GOLD) if row.active else (faces.PANEL, faces.PANEL_EDGE)
    shapes = paper(box, ground, edge, 11) + _portrait(Rect(box.left + 3, box.top + 3, STALL, box.height - 6), row)
    first, middle, last, slots = _lines(box, big)
    if you:
        shapes += faces.label(around(36, 18, at=(first.right - 18, first.centre.y)), you, "plain")
        first = first.inset(0, 0, 39, 0)
    name = first.inset(0, 0, 45 if big and row.danger else 0, 0)
    shapes += (
        Text(
            name,
            row.name,
            min(first.height * 0.95, 42) if big else first.height * 0.8,
            ink,
            "left",
            smallest=22 if big else 15,
        ),
        Text(
            middle.inset(0, -6, 0, -6),
            str(row.score),
            middle.height * 1.15,
            ink if row.active else palette.GLOW,
            "left",
        ),
    )
    side = slots.width / MOST_TROPHIES
    for place, tile in zip_longest(range(MOST_TROPHIES), row.trophies):
        slot = around(side, at=(slots.left + (place + 0.5) * side, slots.centre.y))
        empty = Plate(slot.inset(4, 4, 4, 4), None, soft, OVAL, 1.2, dotted=True)
        shapes += faces.challenge(slot, tile.back, tile) if tile else (empty,)
    if label:
        return shapes + faces.label(around(last.width, 23, at=last.centre), label, "plain")
    if row.danger:
        line = first if big else last
        shapes += picture(names.DANGER, 21, (line.right - 33, line.centre.y))
        shapes += (Text(line.inset(line.width - 23, 0, -2, 0), names.signed(row.danger), 17, ink, "left"),)
        last = last if big else last.inset(0, 0, 45, 0)
    if row.note:
        words = last.inset(25, -1, -2, -1)
        note = Text(words, row.note.name, _note_size(last), ink, "left", "plain")
        shapes += picture(row.note.picture, 23, (last.left + 10, last.centre.y))
        shapes += (note if wordy else Text(words, row.short_note, 28, ink, "left"),)
    return shapes


def _portrait(stall: Rect, row: PlayerRow) -> Shapes:
    strength = Rect(stall.left + 3, stall.bottom - 25, stall.width - 6, 23)
    marks = (
        (row.animal, 25, (strength.right - 8, strength.top - 11)),
        (row.status, 23, (strength.left + 8, strength.top - 11)),
        (names.CROWN * row.leads, 34, (stall.left + 14, stall.top + 12)),
        *((name, 21, (stall.right - 11, stall.top + 12 + 19 * place)) for place, name in enumerate(row.helps)),
    )
    return (
        Plate(stall, palette.SEAT_COLOURS[row.colour], radius=9),
        *picture(row.picture, min(stall.height - 18, stall.width + 14), stall.centre.moved(0, -8)),
        Plate(strength, palette.INK, radius=11),
        *picture(names.STRENGTH, 19, (strength.left + 14, strength.centre.y)),
        Text(strength.inset(24, 0, 3, 0), names.signed(row.strength), 19, palette.CREAM),
        *(Art(around(side, at=at), name) for name, side, at in marks if name),
    )
