"""What the animations share.

A motion ends by writing its event's fact into the view that is shown, so that the next one starts from there, and a
number changes everywhere at once.
"""

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QGraphicsItem, QGraphicsObject

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import Card, Field, Tile
from lanternwood.core.kingdom.view import View
from lanternwood.core.tuples import put
from lanternwood.ui.board.cached_item import CachedItem
from lanternwood.ui.board.motion import Motion, fade, glide, grow, pause
from lanternwood.ui.board.painting import picture
from lanternwood.ui.games.kingdom.scene import faces
from lanternwood.ui.games.kingdom.scene.pieces import Pieces
from lanternwood.ui.games.kingdom.scene.shapes import MAP, around

Script: TypeAlias = Iterator[Motion]


class Staging:
    def __init__(self, pieces: Pieces, discard: Callable[[QGraphicsObject], None]) -> None:
        self._pieces, self._discard = pieces, discard

    def _fly(self, thing: str | Tile, start: QPointF, end: QPointF, ms: float = 500) -> Script:
        flier = self._passing(around(60), self._pieces.wings, start)
        if isinstance(thing, Tile):
            flier.depict(faces.challenge, thing.back, thing)
        else:
            flier.depict(picture, thing)
        yield glide(flier, end, ms, 50)
        self._discard(flier)

    def _proclaim(self, pictures: tuple[str, ...], title: str, text: str, ms: float) -> Script:
        banner = self._passing(around(620, 440), self._pieces.wings, MAP.center() - QPointF(0, 30))
        banner.depict(faces.proclamation, pictures, title, text)
        banner.setScale(0.2)
        yield grow(banner, 1, 320)
        yield pause(ms)
        yield fade(banner, 0, 160)
        self._discard(banner)

    def _passing(self, area: QRectF, parent: QGraphicsItem, start: QPointF) -> CachedItem:
        item = CachedItem(area, parent, start)
        item.setZValue(100)
        return item

    def _at(self, field: Field) -> QPointF:
        return self._pieces.map.spots[field].scenePos()

    def _show(self, view: View) -> None:
        self._pieces.show(dataclasses.replace(self._pieces.model, view=view))

    def _note(self, **facts: object) -> None:
        self._show(replace(self._pieces.view, **facts))

    def _note_seat(self, seat: Seat, **facts: object) -> None:
        self._show(with_seat(self._pieces.view, seat, **facts))

    def _note_hand(self, seat: Seat, cards: Sequence[Card | None]) -> None:
        self._note(hands=put(self._pieces.view.hands, seat, tuple(cards)))


def with_seat(view: View, seat: Seat, **facts: object) -> View:
    return replace(view, players=put(view.players, seat, replace(view.players[seat], **facts)))
