"""The outlines of fields."""

from collections.abc import Collection

from lanternwood.core.kingdom.components import Box, Field
from lanternwood.ui.games.kingdom import layout
from lanternwood.ui.model.geometry import ORIGIN, Vector, towards

BEYOND = (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1)
"""The step across each side of a field, clockwise from its top corner."""


def hexagon(radius: float, at: Vector = ORIGIN) -> list[Vector]:
    return [at.moved(*towards(60 * (corner % 6), radius)) for corner in range(7)]


def loops_around(board: Box, fields: Collection[Field], spread: float) -> list[list[Vector]]:
    """The edge of all these fields together, with its corners moved out by `spread`."""
    inside = {board.hexes[field] for field in fields}
    sides = {
        (field, corner)
        for field in fields
        for corner, (q, r) in enumerate(BEYOND)
        if (board.hexes[field][0] + q, board.hexes[field][1] + r) not in inside
    }
    loops = []
    while sides:
        side, corners = min(sides), []
        while side in sides:
            sides.remove(side)
            field, turned = side[0], (side[1] + 1) % 6
            q, r = board.hexes[field][0] + BEYOND[turned][0], board.hexes[field][1] + BEYOND[turned][1]
            convex = (q, r) not in inside
            side = (field, turned) if convex else (board.field_at[q, r], (turned - 2) % 6)
            corner = layout.centre(board, field).moved(*towards(60 * turned, layout.HEX))
            corners.append(corner.moved(*towards(60 * (turned if convex else turned - 1), spread)))
        loops.append([*corners, corners[0]])
    return loops
