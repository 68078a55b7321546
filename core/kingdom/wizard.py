"""Wizard Khaos on the map (K16, K17)."""

from lanternwood.core.kingdom import fights
from lanternwood.core.kingdom.components import Field, box
from lanternwood.core.kingdom.events import WizardMoved, WizardStayed
from lanternwood.core.kingdom.position import Ask, Position, Step
from lanternwood.core.kingdom.state import Tale


def open_to_him(position: Position, field: Field) -> bool:
    """K16."""
    return field != position.storm and not position.placed[field]


def haunts(position: Position, city: int | None) -> list[Field]:
    """K16: the fields that he likes best in a city, or at the Mine."""
    fields = (box().mine,) if city is None else box().cities[city].fields
    fields_open = [field for field in fields if open_to_him(position, field)]
    figures = [player.field for player in position.players]
    return (
        [field for field in fields_open if field in figures]
        or [field for field in fields_open if position.challenges[field]]
        or fields_open
    )


def spin_for_him(tale: Tale) -> None:
    """K16."""
    seat = tale.now.active
    fields = haunts(tale.now, box().spinner[tale.spin(seat)].city)
    if len(fields) > 1:
        tale.ask(Ask.WIZARD, seat, field=fields[0])
    elif fields:
        move(tale, fields[0])
    else:
        tale.tell(WizardStayed())


def move(tale: Tale, field: Field) -> None:
    put_on(tale, field)
    if field != box().mine and (seats := tale.now.seats_on(field)):  # K17
        tale.then(Step.REFILL)  # K15
        fights.begin_battle(tale, field, lead=seats[0])


def put_on(tale: Tale, field: Field) -> None:
    tale.change(wizard=field)
    tale.tell(WizardMoved(field))
