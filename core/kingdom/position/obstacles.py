"""What cards and fields can be aimed at, and what stands in their way (K11 to K13, K25 to K28), by public facts.

An obstacle is a sentence for the player, and None means that there is none. The legal actions are made from these.
"""

from collections.abc import Callable, Iterator

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.actions import Swap
from lanternwood.core.kingdom.components import (
    EVIL,
    FOR_CHALLENGES,
    FOR_TRAVEL,
    MERCHANTS_PRICE,
    MOST_TROPHIES,
    WEAPON_COLOUR,
    Card,
    City,
    Colour,
    Field,
)
from lanternwood.core.kingdom.position.fight import Fight
from lanternwood.core.kingdom.position.position import Ask, Position
from lanternwood.core.problems import phrase

TRAVELLING = frozenset({Ask.TURN, Ask.TURN_AFTER_CHANGE, Ask.MOVE, Ask.ARRIVED})
FIGHTING = frozenset({Ask.FIGHT, Ask.SHARE})


def cards_to_take(position: Position) -> list[Card]:
    return [card for card in dict.fromkeys(position.discards) if card not in EVIL and card != Card.MAGICIAN]


def hidden_challenges(position: Position) -> list[Field]:
    return [field for field, challenge in enumerate(position.challenges) if challenge and not challenge.face]


def swaps(position: Position, seat: Seat) -> list[Swap]:
    return [
        Swap(mine, other, theirs)
        for mine in dict.fromkeys(position.players[seat].memories)
        for other, player in enumerate(position.players)
        for theirs in dict.fromkeys(player.memories)
        if other != seat and mine != theirs
    ]


def new_homes(position: Position, city: City) -> Iterator[Field]:
    """Where the Storyteller can put a Challenge from this city."""
    for other in position.board.cities:
        if other is not city:
            yield from position.empty_among(other.fields)


def movable_challenges(position: Position) -> Iterator[Field]:
    for city in position.board.cities:
        if next(new_homes(position, city), None) is not None:
            yield from (field for field in city.fields if position.challenges[field])


def helpers(position: Position, fight: Fight) -> list[Seat]:
    """K27: whom the Horn can call."""
    party = fight.seats
    return [seat for seat, player in enumerate(position.players) if seat not in party and not player.snowbound]


def guests(position: Position, fight: Fight) -> list[Seat]:
    """K28: whom a lone lead can invite."""
    return [seat for seat in helpers(position, fight) if seat not in fight.refused]


def most_to_dig(position: Position, seat: Seat) -> int:
    return min(len(position.players[seat].trophies), position.room_for_memories(seat))


def to_attempt(position: Position, seat: Seat) -> str | None:
    if len(position.players[seat].trophies) >= MOST_TROPHIES:
        return phrase("You already carry three Challenge tiles. Take them to the Mine first.")
    return None


def to_buy(position: Position, seat: Seat) -> str | None:
    if position.players[seat].animal:
        return phrase("You already have a spirit animal.")
    if position.players[seat].score < position.options.animal_price:
        if position.options.cheap_animals:
            return phrase("A spirit animal costs 3 points.")
        return phrase("A spirit animal costs 10 points.")
    return None


def to_draw_memory(position: Position, seat: Seat) -> str | None:
    if not position.memories_left:
        return phrase("The Mine has no Memory tiles left.")
    if position.wizard == position.board.mine:
        return phrase("The Wizard is blocking the Mine.")
    if not position.room_for_memories(seat):
        return phrase("Your satchel is full. Place some Memory tiles first.")
    return None


def to_dig(position: Position, seat: Seat) -> str | None:
    if not position.players[seat].trophies:
        return phrase("You need a face-up Challenge tile to trade.")
    return to_draw_memory(position, seat)


def to_use_field(position: Position, seat: Seat) -> str | None:
    """Also None on a field that has no action."""
    field = position.players[seat].field
    if position.challenges[field]:
        return to_attempt(position, seat)
    if field == position.temple:
        return to_buy(position, seat)
    return to_dig(position, seat) if field == position.board.mine else None


def _to_magician(position: Position, seat: Seat) -> str | None:
    return None if cards_to_take(position) else phrase("The discard pile has no card that you may take.")


def _to_prophet(position: Position, seat: Seat) -> str | None:
    for challenge in position.challenges:
        if challenge and not challenge.face:
            return None
    return phrase("Every Challenge is face up already.")


def _to_merchants(position: Position, seat: Seat) -> str | None:
    if position.players[seat].score < MERCHANTS_PRICE:
        return phrase("The Merchants want 5 points.")
    return to_draw_memory(position, seat)


def _to_shaman(position: Position, seat: Seat) -> str | None:
    return None if swaps(position, seat) else phrase("You and another player need different Memory tiles to swap.")


def _to_storyteller(position: Position, seat: Seat) -> str | None:
    movable = next(movable_challenges(position), None)
    return phrase("No Challenge can move to another city.") if movable is None else None


def _to_short_way(position: Position, seat: Seat) -> str | None:
    return phrase("You have already moved this turn.") if position.moved else None


_TO_TRAVEL_CARD: dict[Card, Callable[[Position, Seat], str | None]] = {
    Card.MAGICIAN: _to_magician,
    Card.PROPHET: _to_prophet,
    Card.MERCHANTS: _to_merchants,
    Card.SHAMAN: _to_shaman,
    Card.STORYTELLER: _to_storyteller,
    Card.MINERS: to_dig,
    Card.SHORT_WAY: _to_short_way,
}

_ONLY_IN_CHALLENGES = phrase("Play this card in a challenge, after the spin.")
_ONLY_IN_FIGHTS = phrase("Play this card in a challenge or a battle, after the spin.")
_WRONG_COLOUR = {
    Colour.YELLOW: phrase("The Sword only helps a yellow number."),
    Colour.GREEN: phrase("The Shield only helps a green number."),
    Colour.PURPLE: phrase("The Bow only helps a purple number."),
}


def _to_fight_card(position: Position, fight: Fight, card: Card) -> str | None:
    if card in FOR_CHALLENGES and not fight.tile:
        return phrase("This card is no use against the Wizard.")
    if card in WEAPON_COLOUR and WEAPON_COLOUR[card] != fight.colour:
        return _WRONG_COLOUR[WEAPON_COLOUR[card]]
    if card in (Card.INVISIBILITY, Card.TEAM_UP) and fight.who_played(Card.TEAM_UP) is not None:
        return phrase("You are a team already, and nobody can lose points.")
    if card == Card.TEAM_UP and len(fight.party) == 1 and not guests(position, fight):
        return phrase("There is nobody left to invite.")
    if card == Card.HORN and not helpers(position, fight):
        return phrase("There is nobody who could come.")
    return None


def to_play(position: Position, seat: Seat, card: Card) -> str | None:
    """K25."""
    question, fight = position.question, position.fight
    ask = question.ask if question and question.seat == seat else None
    if card in FOR_TRAVEL:
        if ask not in TRAVELLING:
            return phrase("Play this card on your turn, before or after you move.")
        return _TO_TRAVEL_CARD[card](position, seat) if card in _TO_TRAVEL_CARD else None
    if not fight or ask not in FIGHTING:
        return _ONLY_IN_CHALLENGES if card in FOR_CHALLENGES else _ONLY_IN_FIGHTS
    if ask == Ask.SHARE and card != Card.TEAM_UP:
        return phrase("The challenge is won. Only Team up can still be played.")
    return _to_fight_card(position, fight, card)
