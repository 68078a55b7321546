"""How cards, Challenge tiles and the spinner's numbers are drawn."""

from functools import cache

from lanternwood.core.kingdom.components import EVIL, FOR_TRAVEL, FRIENDSHIP, Back, Card, Colour, Tile
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.hand import HeldCard
from lanternwood.ui.model import palette
from lanternwood.ui.model.diagram import picture
from lanternwood.ui.model.geometry import Rect, around
from lanternwood.ui.model.palette import CREAM, INK, veil
from lanternwood.ui.model.prompts import Tone
from lanternwood.ui.model.shapes import Art, Plate, Shapes, Text, paper, pill

WIDE_CARD = around(layout.HAND.width, layout.CARD_HEIGHT)
"""A card as it lies in the hand, with its text beside its picture."""
SMALL_CARD, PIECE = around(96, 108), around(104, 112)
PANEL, PANEL_EDGE = "#2a2440", "#6d5f8f"
TONES: dict[Tone, tuple[str, str]] = {
    "plain": (CREAM, INK),
    "good": ("#1f6b35", CREAM),
    "fair": (palette.GOLD, INK),
    "bad": (palette.BERRY, CREAM),
}
"""Ground and ink."""
CARD_BACK = paper(WIDE_CARD, "#33285a", "#8d7ab8") + picture(names.CARD_BACK, WIDE_CARD.height - 14)


def label(box: Rect, text: str, tone: Tone) -> Shapes:
    return pill(box, text, *TONES[tone])


def proclamation(pictures: tuple[str, ...], title: str, text: str) -> Shapes:
    """A great moment: pictures in a row, over a ribbon."""
    ribbon = Rect(-310, 104, 620, 112)
    side = min(344, ribbon.width / len(pictures))
    places = ((place - (len(pictures) - 1) / 2) * side for place in range(len(pictures)))
    return (
        *(
            Art(around(side, at=(x, ribbon.top + 20 - side / 2)), name)
            for x, name in zip(places, pictures, strict=True)
        ),
        *paper(ribbon, PANEL, palette.GOLD, 18),
        Text(ribbon.inset(14, 8, 14, 50), title, 42, palette.GLOW),
        Text(ribbon.inset(14, 58, 14, 6), text, 20, CREAM, face="plain"),
    )


def number(box: Rect, colour: Colour, text: str) -> Shapes:
    size, ink = box.height * 0.66, INK if colour == Colour.YELLOW else CREAM
    ground = picture(names.picture_of(colour), box.height * (1.16 if colour == Colour.PURPLE else 1), box.centre)
    return *ground, Text(around(box.width * 0.8, size, at=box.centre), text, size, ink)


@cache
def challenge(box: Rect, back: Back, face: Tile | None) -> Shapes:
    strength = number(around(box.height * 0.64, at=box.centre), face.colour, str(face.strength)) if face else ()
    return Art(box, names.tile_picture(back, face_up=face is not None)), *strength


def wide_card(held: HeldCard) -> Shapes:
    """An obstacle takes the text's place: a child knows the card by its picture."""
    box, card, colour = WIDE_CARD, held.card, _colour_of(held.card)
    frame = Rect(box.left + 6, box.top + 6, 84, 63)
    left, width = frame.right + 7, box.right - frame.right - 11
    name = Text(Rect(left, box.top + 2, width, 21), names.name_of(card), 19, align="left")
    head = *paper(box, CREAM, colour), *_framed(frame, card), name
    if held.timely:
        note = Rect(left - 2, box.top + 25, width + 1, box.height - 31)
        return *head, Plate(frame, veil(CREAM, 0.45), radius=2), *_obstacle(note, held, 14)
    text = Text(Rect(left, box.top + 22, width, 50), names.card_text(card), 14, align="top_left", face="plain")
    foot = Rect(box.left + 5, box.bottom - 24, box.width - 10, 21)
    if held.forecast:
        return *head, text, *label(foot, held.forecast.text, held.forecast.tone)
    return *head, text, Text(foot.inset(2, 0, 0, 0), names.card_timing(card), 13, colour, "left", "bold")


def large_print_card(held: HeldCard) -> Shapes:
    """For a small window. The words get the whole width, and when to play it is left to its explanation."""
    box, frame = WIDE_CARD, Rect(WIDE_CARD.left + 6, WIDE_CARD.top + 3, 36, 27)
    title = Rect(frame.right + 6, frame.top, box.right - frame.right - 10, frame.height)
    name = Text(title, names.name_of(held.card), 23, align="left")
    head = *paper(box, CREAM, _colour_of(held.card)), *_framed(frame, held.card), name
    words = Rect(frame.left, frame.bottom, box.width - 12, box.bottom - frame.bottom - 2)
    if held.timely:
        return *head, *_obstacle(words.inset(-2, 2, -2, 1), held, 18)
    if held.forecast:
        words = words.inset(0, 0, 0, 24)
        head += label(Rect(words.left, words.bottom, words.width, 23), held.forecast.text, held.forecast.tone)
    return *head, Text(words, names.card_text(held.card), 18, align="left", face="plain")


def pictorial_card(held: HeldCard, rebus: tuple[str, ...]) -> Shapes:
    """Its name stays, for whoever helps. In a fight, a face says what it would do."""
    box, card, side = WIDE_CARD, held.card, 52
    frame = Rect(box.left + 6, box.top + 6, 84, 63)
    shapes = *paper(box, CREAM, _colour_of(card)), *_framed(frame, card)
    shapes += (Text(Rect(frame.left, frame.bottom + 2, frame.width, 22), names.name_of(card), 13, face="bold"),)
    for place, part in enumerate(rebus):
        room = around(side, at=((frame.right + box.right) / 2 + side * (place - (len(rebus) - 1) / 2), 0))
        shapes += (Art(room, part) if "/" in part else Text(room, part, 40),)
    if held.timely:
        return *shapes, Plate(box, veil(CREAM, 0.55))
    if held.forecast and held.forecast.tone != "plain":
        return shapes + picture(f"kingdom/signs/{held.forecast.tone}", 36, (frame.right - 8, frame.bottom - 10))
    return shapes


def small_card(card: Card) -> Shapes:
    box = SMALL_CARD
    frame = Rect(box.left + 4, box.top + 4, box.width - 8, (box.width - 8) * 3 / 4)
    below = Rect(frame.left, frame.bottom + 1, frame.width, box.bottom - frame.bottom - 3)
    name = Text(below, names.name_of(card), 13, face="bold")
    return *paper(box, CREAM, _colour_of(card), 6), *_framed(frame, card), name


def captioned(thing: str | Tile, caption: str, owner: int | None = None) -> Shapes:
    """A piece laid out to be chosen, perhaps with the figure of the colour that owns it."""
    place = around(PIECE.height - 30, at=(0, -10))
    return (
        *paper(PIECE, CREAM),
        *(challenge(place, thing.back, thing) if isinstance(thing, Tile) else [Art(place, thing)]),
        *(() if owner is None else picture(names.character(owner), 36, (place.left + 4, place.bottom - 16))),
        Text(Rect(PIECE.left + 3, PIECE.bottom - 24, PIECE.width - 6, 20), caption, 15),
    )


def _obstacle(note: Rect, held: HeldCard, size: float) -> Shapes:
    return Plate(note, veil(INK, 0.8), radius=4), Text(note.inset(4, 1, 4, 1), held.obstacle, size, CREAM, face="plain")


def _framed(frame: Rect, card: Card) -> Shapes:
    return Art(frame, names.picture_of(card)), Plate(frame, None, _colour_of(card), 2)


def _colour_of(card: Card) -> str:
    if card in EVIL:
        return palette.KHAOS
    if card in FRIENDSHIP:
        return palette.WATER
    return palette.PINE if card in FOR_TRAVEL else palette.BERRY
