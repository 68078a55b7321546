"""One seat's cards, face up or from the back."""

from collections.abc import Iterator

from lanternwood.core.kingdom.components import HAND
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.diagram import faces
from lanternwood.ui.games.kingdom.hand import held_cards, holder
from lanternwood.ui.games.kingdom.names import KingdomModel
from lanternwood.ui.games.kingdom.rebus import rebus
from lanternwood.ui.model.diagram import FOREGROUND, Pose, Sprite
from lanternwood.ui.model.geometry import Rect
from lanternwood.ui.model.palette import CREAM, GLOW, veil
from lanternwood.ui.model.shapes import Art, Plate, Shapes, Text
from lanternwood.ui.model.translation import tr


def hand_sprites(model: KingdomModel, lifted: int | None, *, large_print: bool) -> Iterator[Sprite]:
    owner, heading = model.players[holder(model)], layout.HAND._replace(height=layout.HAND_HEADING - 3)
    mat: Shapes = (
        Plate(heading, veil(faces.PANEL, 0.85)),
        Art(Rect(heading.left, heading.top, heading.height, heading.height), names.character(owner.colour)),
        Text(heading.inset(layout.HAND_HEADING, 0, 4, 0), tr("$name’s cards", name=owner.name), 17, GLOW, "left"),
        *(Plate(faces.WIDE_CARD.moved(*layout.card_place(index)), veil(CREAM, 0.1)) for index in range(HAND)),
    )
    yield Sprite(("hand",), mat, Pose(depth=3), FOREGROUND)
    yield from (Sprite(("hand", index), (), Pose(*layout.card_place(index)), ("hand",)) for index in range(HAND))
    face = faces.large_print_card if large_print else faces.wide_card
    for index, held in enumerate(held_cards(model)[:HAND]):
        pose = Pose(*layout.card_place(index), opacity=1 if lifted is None else 0.6)
        if index == lifted:
            pose = Pose(pose.x - 8, pose.y, 1, 1.07)
        pictures = held and owner.listens and rebus(held.card, owner.colour)
        shapes = faces.CARD_BACK if not held else faces.pictorial_card(held, pictures) if pictures else face(held)
        yield Sprite(("card", index), shapes, pose, ("hand",), Plate(faces.WIDE_CARD))
