"""Things laid out to be looked through or chosen from: discards, spirit animals, tiles."""

from collections.abc import Iterator
from math import ceil

from lanternwood.core.kingdom.components import Animal, Card, Memory
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.diagram import faces
from lanternwood.ui.games.kingdom.hand import HeldCard, holder
from lanternwood.ui.games.kingdom.names import KingdomModel
from lanternwood.ui.model import palette
from lanternwood.ui.model.diagram import FOREGROUND, Exhibit, Pose, Sprite
from lanternwood.ui.model.geometry import Rect, around
from lanternwood.ui.model.prompts import Anchor, Prompt, Tray
from lanternwood.ui.model.shapes import Art, Plate, Shapes, Text, paper, pill
from lanternwood.ui.model.translation import tr

MOST_WIDE_CARDS = 10
STOCK, LIFTED_TILE = around(38), 1.35


def tray_sprites(model: KingdomModel, prompt: Prompt, tray: Tray) -> Iterator[Sprite]:
    """It opens in the middle of its area, just large enough for what it holds."""
    kind, count, offered = tray.things[0][0], len(tray.things), {choice.at for choice in prompt.choices}
    cards = faces.WIDE_CARD if count <= MOST_WIDE_CARDS else faces.SMALL_CARD
    cell = {"stock": STOCK, "discard": cards}.get(kind, faces.PIECE)
    area, gap, heading = (layout.SATCHEL, 4, 28) if kind == "stock" else (layout.MAP.inset(6, 0, 6, 0), 10, 44)
    across, down = cell.width + gap, cell.height + gap
    columns = min(count, int((area.width - gap) // across))
    box = around(max(columns * across + gap, min(area.width, 260)), ceil(count / columns) * down + gap / 2 + heading)
    title = Text(Rect(box.left + 6, box.top + 2, box.width - 12, heading - 4), tray.title, heading * 0.55, palette.GLOW)
    yield Sprite(("tray",), (*paper(box, faces.PANEL, palette.GOLD, 12), title), Pose(*area.centre, 2.5), FOREGROUND)
    for index, anchor in enumerate(tray.things):
        row, column = divmod(index, columns)
        x, y = (column - (columns - 1) / 2) * across, box.top + heading + cell.height / 2 + row * down
        pose = Pose(x, y, scale=LIFTED_TILE if kind == "stock" and anchor not in offered else 1)
        yield Sprite(anchor, _face(model, anchor, cell), pose, ("tray",), Plate(cell))


def exhibit(model: KingdomModel, anchor: Anchor) -> Exhibit:
    view, owner = model.view, model.view.players[holder(model)]
    match anchor:
        case "animal", number:
            animal = Animal(number)
            return Exhibit(
                names.picture_of(animal), f"{names.name_of(animal)} {names.signed(view.board.animals[animal])}"
            )
        case "trophy", index:
            tile = owner.trophies[index]
            return Exhibit(names.picture_of(tile.colour), tr("Give up"), number=str(tile.strength))
        case "offer", seat, memory:
            return Exhibit(names.picture_of(Memory(memory)), model.players[seat].name)
        case "discard", card:
            return Exhibit(
                names.picture_of(Card(card)), names.name_of(Card(card)), number=_copies(view.discards.count(card))
            )
    _, *numbers = anchor
    memory = Memory(numbers[0])
    return Exhibit(names.picture_of(memory), names.name_of(memory), number=_copies(owner.memories.count(memory)))


def _copies(count: int) -> str:
    return f"×{count}" if count > 1 else ""


def _face(model: KingdomModel, anchor: Anchor, cell: Rect) -> Shapes:
    shown = exhibit(model, anchor)
    assert shown.picture is not None
    match anchor:
        case "stock", _:
            count = pill(Rect(cell.right - 17, cell.bottom - 15, 19, 16), shown.number[1:]) if shown.number else ()
            return Art(cell, shown.picture), *count
        case "discard", card:
            face = faces.wide_card(HeldCard(Card(card))) if cell == faces.WIDE_CARD else faces.small_card(Card(card))
            return face + pill(Rect(cell.left + 3, cell.top + 3, 30, 20), shown.number) if shown.number else face
        case "trophy", index:
            return faces.captioned(model.view.players[holder(model)].trophies[index], shown.title)
        case "offer", seat, _:
            return faces.captioned(shown.picture, shown.title, model.players[seat].colour)
    return faces.captioned(shown.picture, shown.title)
