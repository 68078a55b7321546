"""The draw pile, the discards, the Mine's count and the feed."""

from collections.abc import Iterator, Sequence

from lanternwood.core.kingdom.components import Card
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.diagram import faces
from lanternwood.ui.games.kingdom.names import KingdomModel
from lanternwood.ui.games.kingdom.rows import MineGauge, mine_gauge
from lanternwood.ui.model import palette
from lanternwood.ui.model.diagram import FOREGROUND, Pose, Sprite, picture
from lanternwood.ui.model.game_ui import FeedLine
from lanternwood.ui.model.geometry import Rect, Vector, around
from lanternwood.ui.model.palette import CREAM, GLOW, veil
from lanternwood.ui.model.shapes import OVAL, Art, Lines, Plate, Shapes, Text, paper, path, pill
from lanternwood.ui.model.translation import tr
from lanternwood.ui.model.view_model import Avatar

PILE = around(layout.PILES.width / 2, layout.PILES.height)
CARDS = PILE.inset(4, 3, 4, 19)
MOST_LINES = 16


def pile_sprites(model: KingdomModel) -> Iterator[Sprite]:
    view = model.view
    backs = (Art(CARDS.inset(0, 0, 4, 4).moved(2 * n, 2 * n), names.CARD_BACK) for n in range(min(view.cards_left, 3)))
    for key, side, cards, count, caption in (
        (("deck",), -1, tuple(backs)[::-1], view.cards_left, tr("Cards")),
        (("discards",), 1, _top_of(view.discards[-1]) if view.discards else (), len(view.discards), tr("Discards")),
    ):
        shapes = (
            *(cards or [Plate(CARDS.inset(7, 0, 7, 0), veil(CREAM, 0.12), radius=5)]),
            *pill(Rect(PILE.right - 29, CARDS.bottom - 17, 26, 18), str(count)),
            Text(PILE.inset(0, PILE.height - 16, 0, 0), caption, 13, palette.PAPER, face="plain"),
        )
        yield Sprite(key, shapes, Pose(*layout.PILES.centre.moved(side * PILE.right, 0), 2), FOREGROUND, Plate(PILE))
    yield Sprite(("gauge",), _gauge(layout.MINE_GAUGE, mine_gauge(model)), parent=FOREGROUND)


def feed_sprite(
    told: Sequence[FeedLine], players: Sequence[Avatar], between_turns: str, box: Rect, size: float
) -> Sprite:
    """The newest line is on top. `between_turns` is the picture for a line about no player."""
    lines = tuple(
        (between_turns if each.seat is None else names.character(players[each.seat].colour), each.text)
        for each in told[: -MOST_LINES - 1 : -1]
    )
    shapes = (
        Plate(box, veil(faces.PANEL, 0.88), faces.PANEL_EDGE, 10),
        Text(Rect(box.left + 10, box.top + 2, box.width - 20, 26), tr("What happened"), size + 3, GLOW, "left"),
        Lines(box.inset(3, 28, 3, 5), lines, size),
    )
    return Sprite(("feed",), shapes, parent=FOREGROUND)


def _top_of(card: Card) -> Shapes:
    """A lens says that the pile can be looked through."""
    shapes = *paper(CARDS.inset(0, 6, 0, 6), CREAM, radius=4), Art(CARDS.inset(3, 0, 3, 0), names.picture_of(card))
    at = Vector(CARDS.left + 6, CARDS.top + 9)
    for colour, width in ((palette.INK, 5), (palette.GOLD, 2.5)):
        handle = path([at.moved(5, 5), at.moved(11, 11)], edge=colour, width=width)
        shapes += handle, Plate(around(13, at=at), veil(CREAM, 0.75), colour, OVAL, width)
    return shapes


def _gauge(box: Rect, gauge: MineGauge) -> Shapes:
    upper = Rect(box.left + 56, box.top + 4, box.width - 64, 25)
    shapes = (
        *(paper(box, palette.BERRY, palette.GOLD) if gauge.warning else paper(box, faces.PANEL, faces.PANEL_EDGE)),
        *picture(names.FLAG if gauge.warning else names.MINE, 44, (box.left + 28, box.centre.y)),
        Text(upper, gauge.title, 19, CREAM, "left"),
    )
    if gauge.warning:
        return *shapes, Text(upper.moved(0, 24), gauge.warning, 21, GLOW, "left")
    pitch = upper.width / gauge.full
    notches = (Rect(upper.left + place * pitch, upper.top + 29, pitch - 2, 14) for place in range(gauge.full))
    fills = (veil(palette.SHALLOWS, 1 if place < gauge.left else 0.18) for place in range(gauge.full))
    return *shapes, *(Plate(notch, fill, radius=2) for notch, fill in zip(notches, fills, strict=True))
