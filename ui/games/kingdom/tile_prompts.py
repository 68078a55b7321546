"""A Memory tile is lifted and shown on the map. Nothing is sent until its field is chosen."""

from dataclasses import replace

from lanternwood.core.kingdom.actions import PickUp, Point
from lanternwood.core.kingdom.components import Memory
from lanternwood.core.kingdom.view import Ask, Question
from lanternwood.ui.games.kingdom import names, questions
from lanternwood.ui.games.kingdom.names import KingdomModel
from lanternwood.ui.games.kingdom.steps import LiftedTile
from lanternwood.ui.games.kingdom.targets import Targets
from lanternwood.ui.model.prompts import Choice, Prompt, Tray
from lanternwood.ui.model.translation import tr


def stock(model: KingdomModel) -> list[Memory]:
    """The kinds that can be placed now. The Palace fits anywhere, so it comes last."""
    return sorted(action.memory for action in model.choices if isinstance(action, PickUp))


def stock_tray(model: KingdomModel) -> Tray | None:
    kinds = stock(model)
    return Tray(tr("Your tiles"), [("stock", memory) for memory in kinds]) if kinds else None


def tile_choices(model: KingdomModel, but: Memory | None = None) -> list[Choice]:
    return [
        Choice(
            tr("Lift a tile: $kind", kind=names.name_of(memory)),
            step=LiftedTile(memory),
            leads_to=[PickUp(memory)],
            at=("stock", memory),
            icon=names.picture_of(memory),
            explanation=names.about_memory(memory),
        )
        for memory in stock(model)
        if memory != but
    ]


def placing(model: KingdomModel, question: Question, memory: Memory) -> Prompt:
    """The fields for a tile that has not been picked up yet."""
    where = Question(Ask.PLACE, question.seat, memory=memory)
    richest_first = sorted(model.view.places_for(memory), key=lambda field: -model.view.points_for(field))
    answers, targets = [Point(field) for field in richest_first], Targets(model, where)
    choices = [
        replace(choice, action=PickUp(memory), then=(answer,))
        for answer, choice in zip(answers, targets.choices(answers), strict=True)
    ]
    return Prompt(
        questions.plain(model, where),
        [*choices, *tile_choices(model, but=memory)],
        names.picture_of(memory),
        tray=stock_tray(model),
        marks=targets.marks(answers),
    )
