"""How cards, Challenge tiles and the spinner's numbers are painted."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from lanternwood.core.kingdom.components import EVIL, FOR_TRAVEL, FRIENDSHIP, Back, Card, Colour, Tile
from lanternwood.ui.board.painting import LEFT, TOP_LEFT, headline, paper, picture, pill, plate, write
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.hand import HeldCard
from lanternwood.ui.games.kingdom.scene.shapes import around, square
from lanternwood.ui.kit import art
from lanternwood.ui.kit.pens import tint
from lanternwood.ui.model import palette
from lanternwood.ui.model.prompts import Tone

WIDE_CARD = around(layout.HAND.width, layout.CARD_HEIGHT)
"""A card as it lies in the hand, with its text beside its picture."""
HELD_UP = around(1.6 * WIDE_CARD.width(), 1.6 * WIDE_CARD.height())
SMALL_CARD = around(96, 108)
PANEL, PANEL_EDGE = "#2a2440", "#6d5f8f"
TONES: dict[Tone, tuple[str, str]] = {
    "plain": (palette.CREAM, palette.INK),
    "good": ("#1f6b35", palette.CREAM),
    "fair": (palette.GOLD, palette.INK),
    "bad": (palette.BERRY, palette.CREAM),
}
"""Ground and ink."""


def label(painter: QPainter, box: QRectF, text: str, tone: Tone) -> None:
    pill(painter, box, text, *TONES[tone])


def proclamation(painter: QPainter, box: QRectF, pictures: tuple[str, ...], title: str, text: str) -> None:
    """A great moment: pictures in a row, over a ribbon."""
    ribbon = QRectF(box.left(), box.bottom() - 116, box.width(), 112)
    side = min(box.height() - 96, box.width() / len(pictures))
    for place, name in enumerate(pictures):
        x = box.center().x() + (place - (len(pictures) - 1) / 2) * side
        art.draw(painter, name, square(QPointF(x, ribbon.top() + 20 - side / 2), side))
    paper(painter, ribbon, PANEL, palette.GOLD, 18)
    headline(painter, ribbon.adjusted(14, 8, -14, -50), title, 42, palette.GLOW)
    write(painter, ribbon.adjusted(14, 58, -14, -6), text, 20, palette.CREAM)


def number(painter: QPainter, box: QRectF, colour: Colour, text: str) -> None:
    size = box.height() * 0.66
    diamond = colour == Colour.PURPLE
    art.draw(painter, names.picture_of(colour), square(box.center(), box.height() * (1.16 if diamond else 1)))
    ink = palette.INK if colour == Colour.YELLOW else palette.CREAM
    headline(painter, around(box.width() * 0.8, size).translated(box.center()), text, size, ink)


def challenge(painter: QPainter, box: QRectF, back: Back, face: Tile | None) -> None:
    art.draw(painter, names.tile_picture(back, face_up=face is not None), box)
    if face:
        number(painter, square(box.center(), box.height() * 0.64), face.colour, str(face.strength))


def wide_card(painter: QPainter, box: QRectF, held: HeldCard | None) -> None:
    """None is a card's back. An obstacle takes the text's place: a child knows the card by its picture."""
    if held is None:
        paper(painter, box, "#33285a", "#8d7ab8")
        art.draw(painter, names.CARD_BACK, square(box.center(), box.height() - 14))
        return
    card, colour = held.card, _colour_of(held.card)
    paper(painter, box, palette.CREAM, colour)
    frame = QRectF(box.left() + 6, box.top() + 6, 84, 63)
    _framed(painter, frame, card)
    left, width = frame.right() + 7, box.right() - frame.right() - 11
    foot = QRectF(box.left() + 5, box.bottom() - 24, box.width() - 10, 21)
    headline(painter, QRectF(left, box.top() + 2, width, 21), names.name_of(card), 19, align=LEFT)
    if held.timely:
        note = QRectF(left - 2, box.top() + 25, width + 1, box.height() - 31)
        plate(painter, frame, tint(palette.CREAM, 0.45), radius=2)
        plate(painter, note, tint(palette.INK, 0.8), radius=4)
        write(painter, note.adjusted(4, 2, -4, -2), held.obstacle, 14, palette.CREAM)
        return
    write(painter, QRectF(left, box.top() + 22, width, 50), names.card_text(card), 14, align=TOP_LEFT)
    if held.forecast:
        label(painter, foot, held.forecast.text, held.forecast.tone)
    else:
        write(painter, foot.adjusted(2, 0, 0, 0), names.card_timing(card), 13, colour, LEFT, bold=True)


def large_print_card(painter: QPainter, box: QRectF, held: HeldCard | None) -> None:
    """For a small window. The words get the whole width, and when to play it is left to its explanation."""
    if held is None:
        wide_card(painter, box, None)
        return
    paper(painter, box, palette.CREAM, _colour_of(held.card))
    frame = QRectF(box.left() + 6, box.top() + 3, 36, 27)
    _framed(painter, frame, held.card)
    title = QRectF(frame.right() + 6, frame.top(), box.right() - frame.right() - 10, frame.height())
    headline(painter, title, names.name_of(held.card), 23, align=LEFT)
    words = QRectF(frame.left(), frame.bottom(), box.width() - 12, box.bottom() - frame.bottom() - 2)
    if held.timely:
        plate(painter, words.adjusted(-2, 2, 2, -1), tint(palette.INK, 0.8), radius=4)
        write(painter, words.adjusted(2, 2, -2, -1), held.obstacle, 18, palette.CREAM)
        return
    if held.forecast:
        words.setBottom(words.bottom() - 24)
        label(painter, QRectF(words.left(), words.bottom(), words.width(), 23), held.forecast.text, held.forecast.tone)
    write(painter, words, names.card_text(held.card), 18, align=LEFT)


def held_up(painter: QPainter, box: QRectF, card: Card) -> None:
    painter.scale(box.width() / WIDE_CARD.width(), box.height() / WIDE_CARD.height())
    wide_card(painter, WIDE_CARD, HeldCard(card))


def small_card(painter: QPainter, box: QRectF, card: Card) -> None:
    paper(painter, box, palette.CREAM, _colour_of(card), 6)
    frame = QRectF(box.left() + 4, box.top() + 4, box.width() - 8, (box.width() - 8) * 3 / 4)
    _framed(painter, frame, card)
    below = QRectF(frame.left(), frame.bottom() + 1, frame.width(), box.bottom() - frame.bottom() - 3)
    write(painter, below, names.name_of(card), 13, bold=True)


def discarded(painter: QPainter, box: QRectF, card: Card, copies: int) -> None:
    if box == WIDE_CARD:
        wide_card(painter, box, HeldCard(card))
    else:
        small_card(painter, box, card)
    if copies > 1:
        pill(painter, QRectF(box.left() + 3, box.top() + 3, 30, 20), f"×{copies}")


def captioned(painter: QPainter, box: QRectF, thing: str | Tile, caption: str, owner: int | None = None) -> None:
    """A piece laid out to be chosen, perhaps with the figure of the colour that owns it."""
    paper(painter, box, palette.CREAM)
    side = box.height() - 30
    place = square(QPointF(box.center().x(), box.top() + 5 + side / 2), side)
    if isinstance(thing, Tile):
        challenge(painter, place, thing.back, thing)
    else:
        picture(painter, place, thing)
    if owner is not None:
        art.draw(painter, names.character(owner), square(place.bottomLeft() + QPointF(4, -16), 36))
    headline(painter, QRectF(box.left() + 3, box.bottom() - 24, box.width() - 6, 20), caption, 15)


def _framed(painter: QPainter, frame: QRectF, card: Card) -> None:
    art.draw(painter, names.picture_of(card), frame)
    plate(painter, frame, tint(palette.INK, 0), _colour_of(card), 2)


def _colour_of(card: Card) -> str:
    if card in EVIL:
        return palette.KHAOS
    if card in FRIENDSHIP:
        return palette.WATER
    return palette.PINE if card in FOR_TRAVEL else palette.BERRY
