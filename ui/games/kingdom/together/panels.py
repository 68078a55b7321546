"""Beside the map: each player with their open cards, and what the team has won and stands to lose."""

from collections.abc import Iterator
from functools import lru_cache

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import POWER, Card
from lanternwood.core.kingdom.together.view import PRICE, View
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.box import WHEEL
from lanternwood.ui.games.kingdom.diagram import faces
from lanternwood.ui.games.kingdom.rebus import THEN
from lanternwood.ui.games.kingdom.together import names as own
from lanternwood.ui.games.kingdom.together.names import Model
from lanternwood.ui.model import palette
from lanternwood.ui.model.diagram import FOREGROUND, Pose, Sprite, picture
from lanternwood.ui.model.geometry import Rect, around
from lanternwood.ui.model.palette import CREAM, GLOW
from lanternwood.ui.model.shapes import OVAL, Art, Plate, Shape, Shapes, Text, paper, pill
from lanternwood.ui.model.translation import tr

STALL, CARD = 68, around(84, 60)
CROWN, CITIES = layout.HAND._replace(height=186), layout.HAND.inset(0, 192, 0, 0)
JEWELS_ACROSS, TROPHIES_SHOWN = 5, 5


def row_sprites(model: Model, seat: Seat) -> Iterator[Sprite]:
    view, player = model.view, model.players[seat]
    place, key, active = layout.row_of(seat, len(view.places)), ("seat", seat), view.asked == seat
    box = around(place.width, place.height)
    stall, name = Rect(box.left + 3, box.top + 3, STALL, box.height - 6), box.inset(STALL + 8, 2, 6, CARD.height + 5)
    status = "table/bot" if player.bot else "table/away" if player.away else None
    shapes = (
        *paper(box, *((GLOW, palette.GOLD) if active else (faces.PANEL, faces.PANEL_EDGE)), 11),
        Plate(stall, palette.SEAT_COLOURS[player.colour], radius=9),
        *picture(names.character(player.colour), min(stall.height - 4, stall.width + 14), stall.centre),
        *(picture(status, 23, (stall.left + 12, stall.bottom - 12)) if status else ()),
        Text(
            name.inset(0, 0, 39 * player.yours, 0),
            player.name,
            min(name.height * 0.9, 32),
            palette.INK if active else CREAM,
            "left",
            smallest=15,
        ),
        *(faces.label(around(36, 18, at=(name.right - 18, name.centre.y)), tr("You"), "plain") if player.yours else ()),
    )
    yield Sprite(key, shapes, Pose(*place.centre), FOREGROUND, Plate(box))
    for index, card in enumerate(view.hands[seat]):
        pose = Pose(name.left + CARD.width / 2 + index * (CARD.width + 5), box.bottom - 5 - CARD.height / 2)
        yield Sprite(("card", seat, index), _card(card), pose, key, Plate(CARD))


@lru_cache(maxsize=8)
def _card(card: Card) -> Shapes:
    shapes = *paper(CARD, CREAM, radius=5), Art(CARD.inset(3, 1, 3, 1), names.picture_of(card))
    corner = around(34, 24, at=(CARD.right - 17, CARD.bottom - 12))
    return shapes + pill(corner, names.signed(POWER[card]), palette.PINE) if card in POWER else shapes


def team_sprites(view: View) -> Iterator[Sprite]:
    yield _panel("crown", CROWN, _crown(around(CROWN.width, CROWN.height), view))
    yield _panel("cities", CITIES, (_cities if view.forgotten else _hits)(around(CITIES.width, CITIES.height), view))
    yield _panel("trophies", layout.MINE_GAUGE, _trophies(view))
    if view.options.wheel:
        left = pill(around(28, at=(20, 20)), str(view.threads), palette.PINE)
        shapes = Plate(around(56), CREAM, radius=OVAL), *picture(WHEEL, 44), *left
        pose = Pose(CROWN.right - 40, CROWN.top + 40, 1, opacity=1 if view.threads else 0.4)
        yield Sprite(("threads",), shapes, pose, FOREGROUND, Plate(around(58)))


def _panel(name: str, place: Rect, shapes: Shapes) -> Sprite:
    box = around(place.width, place.height)
    return Sprite(
        (name,), paper(box, faces.PANEL, faces.PANEL_EDGE) + shapes, Pose(*place.centre), FOREGROUND, Plate(box)
    )


def _crown(box: Rect, view: View) -> Shapes:
    count = view.options.jewels
    across = count if count <= JEWELS_ACROSS + 2 else -(-count // 2)
    side = min(52 if across == count else 38, (box.width - 16) / across)
    shapes: Shapes = picture(names.CROWN, 112 if across == count else 98, (0, box.top + 58))
    for index in range(count):
        row, column = divmod(index, across)
        at = (column - (across - 1) / 2) * side, box.top + (148 if across == count else 124 + row * side)
        shapes += picture(own.JEWEL if index < view.jewels else own.JEWEL_GONE, side - 2, at)
    return shapes


def _cities(box: Rect, view: View) -> Shapes:
    count = len(view.restorers)
    title = tr("Cities restored: $count of $all", count=count - len(view.forgotten), all=count)
    side = min(44, (box.width - 12) / count)
    shapes: Shapes = (Text(Rect(box.left + 8, box.top + 4, box.width - 16, 28), title, 21, GLOW),)
    for city, restorer in enumerate(view.restorers):
        x = (city - (count - 1) / 2) * side
        shapes += picture(names.arms(city), side - 4, (x, box.top + 58))
        empty = Plate(around(side - 14, at=(x, box.top + 104)), None, palette.PATH, OVAL, 1.5, dotted=True)
        shapes += (empty,) if restorer is None else picture(own.RESTORED, side - 2, empty.box.centre)
    return shapes


def _hits(box: Rect, view: View) -> Shapes:
    title = tr("Hits on Khaos: $count of $all", count=view.hits, all=view.options.hits)
    shapes: Shapes = (Text(Rect(box.left + 8, box.top + 4, box.width - 16, 28), title, 21, GLOW),)
    pitch = min(80, (box.width - 12) / view.options.hits)
    for hit in range(view.options.hits):
        at = (hit - (view.options.hits - 1) / 2) * pitch, box.top + 82
        empty = Plate(around(0.78 * pitch, at=at), None, palette.PATH, OVAL, 2, dotted=True)
        shapes += picture(names.WON, pitch - 4, empty.box.centre) if hit < view.hits else (empty,)
    return shapes


def _trophies(view: View) -> Shapes:
    """As a sum in pictures: two of them give a restored city."""
    shown = min(max(len(view.trophies), PRICE), TROPHIES_SHOWN)
    pitch, shapes = min(46, 110 / (shown - 1)), list[Shape]()
    for index in range(shown):
        slot, tile = around(46, at=(-100 + pitch * index, 0)), view.trophies[index : index + 1]
        empty = Plate(slot.inset(4, 4, 4, 4), None, palette.PATH, OVAL, 1.5, dotted=True)
        shapes += faces.challenge(slot, tile[0].back, tile[0]) if tile else (empty,)
    return *shapes, *picture(THEN, 36, (54, 0)), *picture(own.RESTORED, 48, (98, 0))
