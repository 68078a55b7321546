"""What each card does, in a row of pictures and numbers, for a player who cannot read."""

from lanternwood.core.kingdom.components import FOX_POINTS, Back, Card, Colour, Memory, power
from lanternwood.ui.games.kingdom import names
from lanternwood.ui.games.kingdom.names import picture_of, signed

THEN, SWAP, EYE, POINTS = (f"kingdom/signs/{sign}" for sign in ("then", "swap", "eye", "points"))


def rebus(card: Card, colour: int) -> tuple[str, ...]:
    """For the player of this colour. A part with a slash is a picture's name, and any other is written."""
    me, friend = names.character(colour), names.character(colour ^ 1)
    hidden, won = names.tile_picture(Back.GREEN), names.tile_picture(Back.GREEN, face_up=True)
    counts_for = {Card.SWORD: Colour.YELLOW, Card.SHIELD: Colour.GREEN, Card.BOW: Colour.PURPLE}
    if card in counts_for:
        return picture_of(counts_for[card]), signed(power(card, counts_for[card]))
    if card in (Card.GOAT, Card.BISON):
        return names.STRENGTH, signed(power(card, Colour.GREEN))
    return {
        Card.MAGICIAN: (names.CARD_BACK, THEN, me),
        Card.LUCK_SERUM: (picture_of(Colour.YELLOW), SWAP, picture_of(Colour.GREEN)),
        Card.PROPHET: (hidden, THEN, EYE),
        Card.INVISIBILITY: (names.LOST, THEN, names.NO_LOSSES),
        Card.MERCHANTS: (POINTS, THEN, names.MEMORY_BACK),
        Card.FOX: (POINTS, signed(FOX_POINTS)),
        Card.SHAMAN: (picture_of(Memory.FOREST), SWAP, picture_of(Memory.LAKE)),
        Card.STORYTELLER: (hidden, THEN, picture_of(Memory.TOWN)),
        Card.MINERS: (won, THEN, names.MEMORY_BACK),
        Card.GENERAL: (me, THEN, names.WON),
        Card.SHORT_WAY: (me, THEN, names.FLAG),
        Card.HORN: (friend, THEN, me),
        Card.TEAM_UP: (me, "+", friend),
    }.get(card, ())
