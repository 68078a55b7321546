"""What the coach says in the guided game and the story: the five sentences of the rules, each when it first matters."""

from collections.abc import Sequence

from lanternwood.core.kingdom.components import Card
from lanternwood.core.kingdom.together.actions import RememberAction
from lanternwood.core.kingdom.together.view import PRICE, View
from lanternwood.ui.games.kingdom import names
from lanternwood.ui.games.kingdom.together import names as own
from lanternwood.ui.model.game_ui import Lesson
from lanternwood.ui.model.translation import tr


def lessons() -> Sequence[Lesson[View, RememberAction]]:
    return [
        Lesson(
            tr("Save the Crown"),
            tr("Restore every city, then beat Khaos at the Mine, before he steals the last jewel."),
            lambda model: bool(model.choices),
            names.CROWN,
            lambda _: [("crown",), ("cities",)],
        ),
        Lesson(
            tr("Follow the roads"),
            tr("On your turn, follow one road or stay where you are, and fight a Challenge there."),
            lambda model: bool(model.choices),
            names.HEAD_START,
            lambda model: [("place", model.view.shadows[0])],
        ),
        Lesson(
            tr("Fight side by side"),
            tr("Up to three of you in that place spin and add your numbers, and anyone may help with a card."),
            lambda model: bool(model.choices) and model.view.fight is not None,
            names.picture_of(Card.TEAM_UP),
        ),
        Lesson(
            tr("Watch the shadow"),
            tr(
                "After each turn Khaos leaves a Challenge under his shadow, or steals a jewel if two lie there, "
                "unless you have just won there and scare him off."
            ),
            lambda model: bool(model.choices) and model.view.turns > 1 and bool(model.view.forgotten),
            own.SHADOW,
            lambda _: [("shadow", 0)],
        ),
        Lesson(
            tr("Restore the cities"),
            tr("Two won Challenges restore the city where you stand, and make its wild roads good."),
            lambda model: len(model.view.trophies) >= PRICE,
            own.RESTORED,
            lambda _: [("trophies",)],
        ),
    ]
