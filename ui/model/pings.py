"""Pointing at a place for all to see."""

import asyncio
from collections.abc import Iterator
from typing import NamedTuple

from lanternwood.net.client.client import Client
from lanternwood.net.protocol.lobby import COLOURS
from lanternwood.net.protocol.messages import Pointed
from lanternwood.net.signals import Signal
from lanternwood.ui.model import palette
from lanternwood.ui.model.diagram import Diagram, Pose, Sprite, picture
from lanternwood.ui.model.game_ui import AnyGameUI
from lanternwood.ui.model.geometry import Vector, around
from lanternwood.ui.model.shapes import OVAL, Plate, Shapes
from lanternwood.ui.model.spots import spots_in, things_at
from lanternwood.ui.model.translation import tr

HAND = "table/point"
SECONDS, ABOVE_ALL, RING = 4, 5000, 76


class Ping(NamedTuple):
    by: str
    seat: int | None
    at: Vector
    timer: asyncio.TimerHandle


def how_to_point() -> str:
    return tr("Choose a place on the board. Everyone will see you point at it.")


def announcement(ping: Ping, diagram: Diagram) -> str:
    things = (diagram.explain(key).partition("\n")[0] for key in things_at(ping.at, spots_in(diagram.sprites)))
    thing = next(filter(None, things), tr("The board"))
    if ping.seat is None:
        return tr("Look here: $thing", thing=thing)
    return tr("$name points at: $thing", name=ping.by, thing=thing)


class Pings:
    """Each person has one at a time."""

    def __init__(self, client: Client, game_ui: AnyGameUI) -> None:
        self.came = Signal[[Ping]]()
        self.changed = Signal[[]]()
        self.shown: dict[str, Ping] = {}
        self._client, self._game_ui = client, game_ui
        client.pointed.connect(self._hear)

    def close(self) -> None:
        self._client.pointed.disconnect(self._hear)
        for ping in self.shown.values():
            ping.timer.cancel()

    def point_at(self, at: tuple[float, float]) -> None:
        self._client.point_at(*self._on_the_board(at))

    def sprites(self) -> Iterator[Sprite]:
        for index, ping in enumerate(self.shown.values()):
            colour = None if ping.seat is None else self._client.lobby.places[ping.seat].colour
            yield Sprite(("ping", index), self._shapes(ping.at, colour), Pose(*ping.at, ABOVE_ALL + index))

    def _shapes(self, at: Vector, colour: int | None) -> Shapes:
        """The hand comes from below. The portrait stands beside it, on the side where there is room."""
        pens = (palette.INK, 12), (palette.CREAM if colour is None else palette.SEAT_COLOURS[colour], 7)
        shapes: Shapes = tuple(Plate(around(RING), None, edge, OVAL, width) for edge, width in pens)
        shapes += picture(HAND, 72, (0, 44))
        if colour is None:
            return shapes
        beside = (-60 if at.x > self._game_ui.stage.board.centre.x else 60, 20)
        return (
            *shapes,
            Plate(around(54, at=beside), palette.CREAM, palette.INK, OVAL, 2),
            *picture(self._game_ui.seat_picture(colour), 48, beside),
        )

    def _on_the_board(self, at: tuple[float, float]) -> Vector:
        board = self._game_ui.bounds(self._client.board)
        return Vector(min(max(at[0], board.left), board.right), min(max(at[1], board.top), board.bottom))

    def _hear(self, pointed: Pointed) -> None:
        for name in (pointed.by, *[*self.shown][: 1 - COLOURS]):
            if old := self.shown.pop(name, None):
                old.timer.cancel()
        timer = asyncio.get_running_loop().call_later(SECONDS, self._drop, pointed.by)
        self.shown[pointed.by] = ping = Ping(pointed.by, pointed.seat, self._on_the_board(pointed.at), timer)
        self.changed.emit()
        self.came.emit(ping)

    def _drop(self, name: str) -> None:
        del self.shown[name]
        self.changed.emit()
