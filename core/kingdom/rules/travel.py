"""Travelling: the move, and the action of the field where it ends (K8 to K13)."""

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.actions import Attempt, Buy, Dig, KingdomAction
from lanternwood.core.kingdom.components import Animal, Field
from lanternwood.core.kingdom.events import AnimalBought, Leapt, Walked
from lanternwood.core.kingdom.position import obstacles
from lanternwood.core.kingdom.position.position import Ask, Position, Question, Source, Step
from lanternwood.core.kingdom.position.routes import way_to
from lanternwood.core.kingdom.rules import fights, memories
from lanternwood.core.kingdom.rules.state import Tale


def move(tale: Tale, seat: Seat, field: Field, short_way: bool) -> None:
    """K8, K9."""
    way = way_to(tale, field, short_way)
    if way.leap is None or len(way.walk) > 1:
        tale.tell(Walked(seat, way.walk))
    if way.leap is not None:
        tale.tell(Leapt(seat, field))
    tale.change_player(seat, field=field)
    tale.moved = True
    tale.arrival = field
    if field == tale.wizard:  # K10
        tale.then(Step.AFTER_BATTLE)
        fights.begin_battle(tale, field, lead=seat)
    else:
        go_on(tale)


def after_battle(tale: Tale) -> None:
    """K10."""
    if not tale.beaten:
        tale.then(Step.REFILL, Step.TRAVEL)


def go_on(tale: Tale) -> None:
    """Ask the traveller again. If nothing is asked, the turn goes to its end."""
    seat = tale.active
    if tale.beaten or tale.players[seat].snowbound:  # K10, or a failed challenge
        return
    if not tale.moved:
        tale.question = Question(Ask.MOVE, seat)
    elif tale.hands[seat] or field_actions(tale):  # K36: the size of a hand is public, what is in it is not
        tale.question = Question(Ask.ARRIVED, seat)


def field_actions(position: Position) -> list[KingdomAction]:
    seat = position.active
    field = position.players[seat].field
    if field != position.arrival:  # it has been taken, or the figure was called away (K24)
        return []
    if obstacles.to_use_field(position, seat):
        return []
    if position.challenges[field]:  # K11
        return [Attempt()]
    if field == position.temple:  # K12
        return [Buy(animal) for animal in position.animals_left]
    if field == position.board.mine:  # K13
        return [*digs(position, seat)]
    return []


def digs(position: Position, seat: Seat) -> list[Dig]:
    return [Dig(count + 1) for count in range(obstacles.most_to_dig(position, seat))]


def _use_field(tale: Tale) -> None:
    tale.arrival = None
    tale.then(Step.TRAVEL)


def attempt(tale: Tale, seat: Seat) -> None:
    """K11."""
    _use_field(tale)
    fights.begin_challenge(tale, tale.players[seat].field, lead=seat)


def buy(tale: Tale, seat: Seat, animal: Animal) -> None:
    """K12."""
    _use_field(tale)
    tale.score(seat, -tale.options.animal_price, Source.PRICES)
    tale.change_player(seat, animal=animal)
    tale.tell(AnimalBought(seat, animal))


def dig(tale: Tale, seat: Seat, count: int) -> None:
    """K13."""
    _use_field(tale)
    memories.dig(tale, seat, count)
