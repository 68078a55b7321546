"""Wizard Khaos on the map (K16, K17)."""

from lanternwood.core.kingdom.components import Field
from lanternwood.core.kingdom.events import WizardMoved, WizardStayed
from lanternwood.core.kingdom.position.position import Ask, Position, Question, Step
from lanternwood.core.kingdom.rules import fights
from lanternwood.core.kingdom.rules.state import Tale


def haunts(position: Position, city: int | None) -> list[Field]:
    """K16: the fields that he likes best in a city, or at the Mine."""
    figures = [player.field for player in position.players]
    with_figure, with_challenge, others = [], [], []
    for field in (position.board.mine,) if city is None else position.board.cities[city].fields:
        if field == position.storm or position.placed[field]:
            continue
        if field in figures:
            with_figure.append(field)
        elif position.challenges[field]:
            with_challenge.append(field)
        else:
            others.append(field)
    return with_figure or with_challenge or others


def spin_for_him(tale: Tale) -> None:
    """K16."""
    seat = tale.active
    fields = haunts(tale, tale.board.spinner[tale.spin(seat)].city)
    if len(fields) > 1:
        tale.question = Question(Ask.WIZARD, seat, field=fields[0])
    elif fields:
        move(tale, fields[0])
    else:
        tale.tell(WizardStayed())


def move(tale: Tale, field: Field) -> None:
    put_on(tale, field)
    if field != tale.board.mine and (seats := tale.seats_on(field)):  # K17
        tale.then(Step.REFILL)  # K15
        fights.begin_battle(tale, field, lead=seats[0])


def put_on(tale: Tale, field: Field) -> None:
    tale.wizard = field
    tale.tell(WizardMoved(field))
