"""A turn from its beginning to its end (K6, K7, K14), and the end of the game (K34, K35)."""

from msgspec.structs import replace

from lanternwood.core.game import Seat, Told, to_all
from lanternwood.core.kingdom.components import CHANGE_PRICE, FOX_POINTS, Card
from lanternwood.core.kingdom.events import (
    CardsChanged,
    Crowned,
    LastRoundBegan,
    LastRoundCalled,
    MineClosed,
    TurnBegan,
    TurnSkipped,
)
from lanternwood.core.kingdom.position.position import Ask, Question, Source, Step
from lanternwood.core.kingdom.rules import refill, storm
from lanternwood.core.kingdom.rules.state import State, Tale

_END_OF_TURN = (Step.REFILL, Step.MOVE_WIZARD, Step.NEXT_TURN)  # K14


def begin(tale: Tale, seat: Seat) -> None:
    player = tale.players[seat]
    tale.active = seat
    if player.snowbound and not player.skipped:  # K29: a skipped turn has no end
        tale.steps = (Step.NEXT_TURN,)
        tale.change_player(seat, skipped=True)
        tale.tell(TurnSkipped(seat))
        return
    tale.turns += 1
    tale.moved, tale.arrival, tale.beaten = False, None, False
    tale.steps = (Step.END_TURN,)
    tale.tell(TurnBegan(seat))
    if player.skipped:  # K29
        storm.lift(tale)
    tale.question = Question(Ask.TURN, seat)  # K6


def begin_next(tale: Tale) -> None:
    if tale.active == tale.last_seat:  # K43
        tale.tell(MineClosed())
        tale.memories_left, tale.memory_pile = 0, ()
        tale.banish_wizard()
        storm.lift(tale)
        end(tale)
    else:
        begin(tale, (tale.active + 1) % len(tale.players))


def call_last_round(state: State, last: Seat) -> tuple[State, list[Told]]:
    """K43."""
    return replace(state, last_seat=last), [to_all(LastRoundCalled(last))]


def change_cards(tale: Tale, seat: Seat, pay: bool) -> None:
    """K7."""
    tale.tell(CardsChanged(seat, pay))
    if pay:
        tale.score(seat, -CHANGE_PRICE, Source.PRICES)
        tale.then(Step.AFTER_PAID_CHANGE)
    refill.discard(tale, seat, tale.hands[seat])
    tale.then(Step.REFILL)


def after_paid_change(tale: Tale) -> None:
    """K7: a snowbound seat has now had its skipped turn. Any other goes on, even after losing to Khaos."""
    seat = tale.active
    if tale.players[seat].snowbound:
        tale.change_player(seat, skipped=True)
    else:
        tale.beaten = False
        tale.question = Question(Ask.TURN_AFTER_CHANGE, seat)


def end(tale: Tale) -> None:
    if tale.memories_left:
        tale.steps = _END_OF_TURN
    else:
        tale.tell(LastRoundBegan())  # K33
        tale.then(Step.LAST_ROUND)


def last_round(tale: Tale) -> None:
    """K34: the next seat that has a Memory tile places one."""
    for seat in tale.seats_from((tale.active + 1) % len(tale.players)):
        if tale.players[seat].memories:
            tale.active = seat
            tale.then(Step.LAST_ROUND)
            tale.question = Question(Ask.LAST_ROUND, seat)
            return
    crown(tale)


def crown(tale: Tale) -> None:
    """K35."""
    for seat, hand in enumerate(tale.hands):
        if Card.FOX in hand:
            tale.score(seat, FOX_POINTS, Source.FOX)
    tale.tell(Crowned(tale.winners))
