"""Where things lie on the stage: the map in the middle, and a wing on either side."""

from math import cos, radians, sin, sqrt

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import Colour, Field, box
from lanternwood.core.kingdom.view import View
from lanternwood.ui.model.geometry import Point, Rect

MAP = Rect(310, 0, 660, 590)
HEX = 34
"""From the middle of a field to its corners."""

HAND = Rect(6, 2, 300, 312)
HAND_HEADING, CARD_HEIGHT = 27, 91
CURTAIN = Rect(4, 28, 305, 288)
PLAYER_ROWS = Rect(6, 318, 300, 270)
SATCHEL = Rect(312, 478, 116, 108)
SPINNER = Point(1124, 133)
FIGHT_PANEL = Rect(974, 268, 300, 218)
PILES = Rect(868, 492, 222, 94)
WAITING = Rect(1096, 492, 178, 94)

_ON_A_SEGMENT = {Colour.YELLOW: (-10.8, 90), Colour.GREEN: (10.8, 90), Colour.PURPLE: (0, 60), None: (0, 118)}
"""Degrees off a segment's middle, and distance from the hub. None is the coat of arms."""


def towards(degrees: float, distance: float) -> Point:
    """Clockwise from straight up."""
    return Point(sin(radians(degrees)) * distance, -cos(radians(degrees)) * distance)


def centre(field: Field) -> Point:
    q, r = box().hexes[field]
    return MAP.centre.moved(sqrt(3) * (q + r / 2) * HEX, 1.5 * r * HEX)


def company(view: View, field: Field) -> list[Seat | None]:
    """The seats on a field. None is the Wizard."""
    seats = [seat for seat, player in enumerate(view.players) if player.field == field]
    return [*seats, None] if view.wizard == field else [*seats]


def standing_place(view: View, field: Field, who: Seat | None) -> Point:
    """Where a seat's figure, or else the Wizard, stands on a field, so that its company and the tile stay in sight."""
    count, place = len(company(view, field)), company(view, field).index(who)
    if count == 1:
        tiled = view.challenges[field] or field in (view.temple, view.camp, view.corridor, view.storm, box().mine)
        return centre(field).moved(-20 if tiled else 0, -5)
    front = count if count <= 3 else (count + 1) // 2
    row, column, length = (0, place, front) if place < front else (1, place - front, count - front)
    across = (column - (length - 1) / 2) * (42 if count == 2 else 22) + (11 * row if 2 * length == count else 0)
    return centre(field).moved(across, 2 if count == 2 else 9 - 22 * row)


def banner_place(city: Field) -> Point:
    """Where a city's name stands, clear of the fields and of the wings."""
    middle = centre(city)
    side = 1 if middle.x > MAP.centre.x else -1
    if middle.y < MAP.centre.y:
        return middle.moved(side * 112, -54)
    return middle.moved(side * 46, 82) if middle.y == MAP.centre.y else middle.moved(0, 81)


def card_place(index: int) -> Point:
    return Point(HAND.centre.x, HAND.top + HAND_HEADING + CARD_HEIGHT / 2 + index * (CARD_HEIGHT + 5))


def row_of(seat: Seat, seats: int) -> Rect:
    pitch = min(56, PLAYER_ROWS.height / seats)
    top = PLAYER_ROWS.top + PLAYER_ROWS.height - pitch * (seats - seat)
    return Rect(PLAYER_ROWS.left, top + 1.5, PLAYER_ROWS.width, pitch - 3)


def angle_of(segment: int) -> float:
    return 360 * segment / len(box().spinner)


def number_place(segment: int, colour: Colour | None) -> Point:
    """From the spinner's hub."""
    aside, distance = _ON_A_SEGMENT[colour]
    return towards(angle_of(segment) + aside, distance)
