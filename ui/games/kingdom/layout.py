"""Where things lie on the stage: the players on the left, the map in the middle, hand and feed on the right."""

from collections.abc import Iterable
from enum import IntEnum
from functools import partial
from math import sqrt

from lanternwood.core.boards import per_board
from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import SEGMENTS, Box, Field, Hex
from lanternwood.core.kingdom.view import View, Way
from lanternwood.ui.model.diagram import Stage
from lanternwood.ui.model.geometry import Rect, Vector, around, overlap, spanning

MAP = Rect(268, 0, 730, 652)
HEX = 37.5
"""From the middle of a field to its corners."""
BANNER = 104, 25
BESIDE_A_CITY = (50, 104), (0, 88), (152, 0), (0, 85), (0, -85), (0, 100), (50, -104), (0, -100), (122, 62), (122, -62)

PLAYER_ROWS, TALLEST_ROW = Rect(6, 3, 256, 582), 132
MINE_GAUGE = Rect(6, 590, 256, 56)
HAND = Rect(1004, 54, 270, 328)
HAND_HEADING, CARD_HEIGHT = 27, 96
CURTAIN = Rect(1002, 79, 275, 305)
FEED = Rect(1004, 388, 270, 258)
TALL_FEED = Rect(1004, 54, 270, 592)
"""On the big screen, which has no hand."""
ARENA = Rect(274, 8, 718, 552)
SATCHEL = Rect(267, 512, 132, 110)
PILES = Rect(866, 566, 132, 80)

LEAP_POINTS, LEAP_HEIGHT = 12, 50


class Depth(IntEnum):
    """On the map. A figure adds its y, so that the nearer one is in front."""

    BLOOM, LIGHT, FIELD, BANNER, TRAIL, THREAT = 1, 2, 3, 4, 6, 7
    FIGURE, MARK = 100, 1000


STAGE = Stage(
    Rect(0, 0, 1280, 652), MAP, "#1b2231", Depth.BANNER, coach=FEED, tools=Rect(1004, 4, 270, 46), signs=("banner",)
)


def hex_place(at: Hex) -> Vector:
    """From the field (0, 0)."""
    return Vector(sqrt(3) * (at[0] + at[1] / 2) * HEX, 1.5 * at[1] * HEX)


def extent(hexes: Iterable[Hex]) -> Rect:
    return spanning(around(sqrt(3) * HEX, 2 * HEX, at=hex_place(at)) for at in hexes)


@per_board
def origin(board: Box) -> Vector:
    """Where the field (0, 0) lies, so that the map is in the middle."""
    x, y = extent(board.hexes).centre
    return MAP.centre.moved(-round(x, 6), -round(y, 6))


@per_board
def bounds(board: Box) -> Rect:
    """`MAP`, or as much larger as keeps the map in sight and clear of the piles. Screens then show it smaller."""
    _, _, width, height = extent(board.hexes)
    factor = max(1, (width + 14) / MAP.width, (height + 14) / MAP.height)
    places = [centre(board, field).moved(-MAP.centre.x, -MAP.centre.y) for field in board.fields]
    while any(
        overlap(around(10, at=MAP.centre.moved(x / factor, y / factor)), corner)
        for x, y in places
        for corner in (SATCHEL, PILES)
    ):
        factor *= 1.03
    return around(factor * MAP.width, factor * MAP.height, at=MAP.centre)


@per_board
def centre(board: Box, field: Field) -> Vector:
    return origin(board).moved(*hex_place(board.hexes[field]))


def label_place(board: Box, field: Field) -> Vector:
    """Low on the field, so that what lies there stays in sight, but above the names of the southern cities."""
    x, y = centre(board, field)
    return Vector(x, min(y + 0.62 * HEX, bounds(board).bottom - HEX))


def route(board: Box, way: Way) -> list[Vector]:
    """From field to field on foot, and in an arc for a leap."""
    points = [centre(board, field) for field in way.walk]
    if way.leap is not None:
        (x, y), end = points[-1], centre(board, way.leap)
        for part in (step / LEAP_POINTS for step in range(1, LEAP_POINTS + 1)):
            points.append(Vector(x + (end.x - x) * part, y + (end.y - y) * part - 4 * LEAP_HEIGHT * part * (1 - part)))
    return points


def company(view: View, field: Field) -> list[Seat | None]:
    """The seats on a field. None is the Wizard."""
    seats = [seat for seat, player in enumerate(view.players) if player.field == field]
    return [*seats, None] if view.wizard == field else [*seats]


def standing_place(view: View, field: Field, who: Seat | None) -> Vector:
    """Where a seat's figure, or else the Wizard, stands on a field, so that its company and the tile stay in sight."""
    count, place = len(company(view, field)), company(view, field).index(who)
    if count == 1:
        tiled = view.challenges[field] or field in (view.temple, view.camp, view.corridor, view.storm, view.board.mine)
        return centre(view.board, field).moved(-21 if tiled else 0, -8)
    front = count if count <= 3 else (count + 1) // 2
    row, column, length = (0, place, front) if place < front else (1, place - front, count - front)
    across = (column - (length - 1) / 2) * (44 if count == 2 else 25) + (12 * row if 2 * length == count else 0)
    return centre(view.board, field).moved(across, -2 if count == 2 else 7 - 24 * row)


@per_board
def banner_places(board: Box) -> list[Vector]:
    """By city, where its name hides the least: off the land, or else on the seam between two rows of fields."""
    things = [(around(62, 27, at=centre(board, field)), 20) for field in board.fields]
    things += [(around(56, 21, at=label_place(board, field)), 1) for city in board.cities for field in city.fields]
    things += [(SATCHEL, 3), (PILES, 50)]

    def hidden(near: list[tuple[Rect, int]], place: Vector) -> float:
        box = around(*BANNER, at=place)
        beyond = box.width * box.height - overlap(box, bounds(board))
        return round(50 * beyond + sum(weight * overlap(box, thing) for thing, weight in near))

    places = []
    for middle in (centre(board, city.centre) for city in board.cities):
        choices = [middle.moved(side * x, y) for x, y in BESIDE_A_CITY for side in (1, -1)]
        reach = spanning(around(*BANNER, at=place) for place in choices)
        places.append(min(choices, key=partial(hidden, [each for each in things if overlap(each[0], reach)])))
        things.append((around(*BANNER, at=places[-1]), 50))
    return places


def card_place(index: int) -> Vector:
    return Vector(HAND.centre.x, HAND.top + HAND_HEADING + CARD_HEIGHT / 2 + index * (CARD_HEIGHT + 6))


def row_of(seat: Seat, seats: int, *, big_screen: bool = False) -> Rect:
    pitch = min(TALLEST_ROW * (1.5 if big_screen else 1), PLAYER_ROWS.height / seats)
    return Rect(PLAYER_ROWS.left, PLAYER_ROWS.top + pitch * seat + 3, PLAYER_ROWS.width, pitch - 6)


def angle_of(segment: int) -> float:
    return 360 * segment / SEGMENTS
