"""Which Memory tile to place, and where."""

from lanternwood.core.game import Hint, Seat
from lanternwood.core.kingdom.actions import PickUp, Point
from lanternwood.core.kingdom.components import Field, Memory
from lanternwood.core.kingdom.view import View
from lanternwood.core.problems import phrase


def tile_to_place(view: View, seat: Seat) -> Hint:
    """The Palace waits, because it can fill the best gap that the others leave."""
    kinds = [memory for memory in dict.fromkeys(view.players[seat].memories) if memory != Memory.PALACE]
    if view.options.landscapes:
        kinds.sort(key=lambda memory: -max(map(view.points_for, view.places_for(memory))))
    return Hint(PickUp(kinds[0] if kinds else Memory.PALACE), phrase("Place your Memory tiles to score points."))


def richest_field(view: View, seat: Seat, fields: list[Field]) -> Hint:
    """Among equals: with room beside it if the seat places again at once, and with little if others come first."""
    again = bool(view.memories_left) and len(view.players[seat].memories) > 1
    best = max(map(view.points_for, fields))

    def prospects(field: Field) -> int:
        opened = sum(view.points_for(other) for other in view.free_among(view.board.neighbours[field]))
        return opened if again else -opened

    field = max((field for field in fields if view.points_for(field) == best), key=prospects)
    if view.memories_beside(field):
        return Hint(Point(field), phrase("Here it touches the most Memory tiles, and each gives a point more."))
    return Hint(Point(field), phrase("It scores 5 points here, and later tiles beside it score more."))
