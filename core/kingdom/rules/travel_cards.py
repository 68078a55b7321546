"""What the travel cards do (K25). When each can be played is in position/obstacles.py."""

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.actions import Swap
from lanternwood.core.kingdom.components import FOX_POINTS, MERCHANTS_PRICE, Card, Field
from lanternwood.core.kingdom.events import CardPlayed, CardTaken, Swapped, TileMoved
from lanternwood.core.kingdom.position.position import Ask, Question, Source, Step
from lanternwood.core.kingdom.rules import memories
from lanternwood.core.kingdom.rules.state import Tale
from lanternwood.core.tuples import without

AIMED = {
    Card.MAGICIAN: Ask.MAGICIAN,
    Card.PROPHET: Ask.PROPHET,
    Card.SHAMAN: Ask.SHAMAN,
    Card.STORYTELLER: Ask.STORYTELLER_TILE,
    Card.MINERS: Ask.MINERS,
    Card.SHORT_WAY: Ask.SHORT_WAY,
}


def play(tale: Tale, seat: Seat, card: Card) -> None:
    tale.change_hand(seat, without(tale.hands[seat], card))
    tale.discards = (*tale.discards, card)
    tale.tell(CardPlayed(seat, card))
    if card != Card.SHORT_WAY:  # which is the move, and goes on as any move does
        tale.then(Step.TRAVEL)
    if card == Card.FOX:
        tale.score(seat, FOX_POINTS, Source.FOX)
    elif card == Card.MERCHANTS:
        tale.score(seat, -MERCHANTS_PRICE, Source.PRICES)
        memories.draw(tale, seat, 1)
    else:
        tale.question = Question(AIMED[card], seat)


def take_discard(tale: Tale, seat: Seat, card: Card) -> None:
    """The Magician."""
    tale.discards = without(tale.discards, card)
    tale.change_hand(seat, (*tale.hands[seat], card))
    tale.tell(CardTaken(seat, card))


def swap_memories(tale: Tale, seat: Seat, swap: Swap) -> None:
    """The Shaman."""
    for trader, gives, gets in ((seat, swap.mine, swap.theirs), (swap.seat, swap.theirs, swap.mine)):
        tale.change_player(trader, memories=(*without(tale.players[trader].memories, gives), gets))
    tale.tell(Swapped(seat, swap.mine, swap.seat, swap.theirs))


def move_challenge(tale: Tale, origin: Field, field: Field) -> None:
    """The Storyteller."""
    challenge = tale.challenges[origin]
    tale.lay_tile(field, tale.face_at(origin), face_up=bool(challenge and challenge.face))
    tale.remove_tile(origin)
    tale.tell(TileMoved(origin, field))
