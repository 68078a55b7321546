"""What the coach says in the guided game. Each lesson waits for its moment, so the learner may stray."""

from collections.abc import Callable
from typing import TypeAlias

from lanternwood.core.game import Action
from lanternwood.core.kingdom import actions
from lanternwood.core.kingdom.actions import KingdomAction
from lanternwood.core.kingdom.components import Back, Card, Colour, Memory
from lanternwood.core.kingdom.view import Ask, View
from lanternwood.ui.games.kingdom import names
from lanternwood.ui.model.presentation import Lesson
from lanternwood.ui.model.translation import tr
from lanternwood.ui.model.view_model import ViewModel

Moment: TypeAlias = Callable[[ViewModel[View, KingdomAction]], bool]
LEARNER = 0


def _asked(ask: Ask) -> Moment:
    return lambda model: bool(model.choices and model.view.question and model.view.question.ask == ask)


def _offered(kind: type[Action]) -> Moment:
    return lambda model: any(isinstance(choice, kind) for choice in model.choices)


def _in_battle(model: ViewModel[View, KingdomAction]) -> bool:
    return bool(model.choices and model.view.fight and not model.view.fight.tile)


def _should_dig(model: ViewModel[View, KingdomAction]) -> bool:
    view = model.view
    return _asked(Ask.TURN)(model) and view.turns > 1 and bool(view.players[LEARNER].trophies)


def lessons() -> list[Lesson[View, KingdomAction]]:
    return [
        Lesson(
            tr("Bring the colours back"),
            tr(
                "The kingdom has faded, and you can restore it. First, win a Challenge: go to the nearest green tile in"
                " Ambermoor, the windmill city on the right."
            ),
            _asked(Ask.TURN),
            names.arms(0),
        ),
        Lesson(
            tr("A Challenge"),
            tr("Green tiles hide a number from 8 to 12, and blue ones are harder. Press “Attempt it” to turn it up."),
            _offered(actions.Attempt),
            names.tile_picture(Back.GREEN),
        ),
        Lesson(
            tr("Beat the Wizard"),
            tr("Against Khaos you need 25, on the purple diamond. If your spin falls short, a General wins any fight."),
            _in_battle,
            names.WIZARD,
        ),
        Lesson(
            tr("Spin and add up"),
            tr("The tile shows which number counts. Your bear adds 6 to it, and cards can add more. Spin!"),
            lambda model: _asked(Ask.SPIN)(model) and not _in_battle(model),
            names.picture_of(Colour.YELLOW),
        ),
        Lesson(
            tr("Cards can save you"),
            tr("The sum on the right is still too small. Play a glowing card to make up the difference."),
            lambda model: _asked(Ask.FIGHT)(model) and _offered(actions.Play)(model),
            names.picture_of(Card.BISON),
        ),
        Lesson(
            tr("Travel cards"),
            tr("Some cards are played on the road. Try your Fox for 5 points, then end your turn to draw new cards."),
            lambda model: (
                _asked(Ask.ARRIVED)(model)
                and actions.Play(Card.FOX) in model.choices
                and not _offered(actions.Attempt)(model)
            ),
            names.picture_of(Card.FOX),
        ),
        Lesson(
            tr("The Wizard roams"),
            tr("After every turn the arrow sends him to a city. He attacks any figure he lands on. Choose his field."),
            _asked(Ask.WIZARD),
            names.WIZARD,
        ),
        Lesson(
            tr("Off to the Mine"),
            tr("You keep every Challenge that you win. Carry them to the Mine, in the middle of the map."),
            _should_dig,
            names.MINE,
        ),
        Lesson(
            tr("Dig for memories"),
            tr("Each Challenge that you trade gives you a Memory tile, and adds 1 to all your later fights."),
            _offered(actions.Dig),
            names.MEMORY_BACK,
        ),
        Lesson(
            tr("Place your memories"),
            tr("Instead of walking, you can spend a turn placing Memory tiles. Pick one up from beside the map."),
            _offered(actions.PickUp),
            names.picture_of(Memory.LAKE),
        ),
        Lesson(
            tr("Side by side scores more"),
            tr("A tile scores 5, and 1 more for each Memory tile that it touches. Look for the golden numbers."),
            _asked(Ask.PLACE),
            names.picture_of(Memory.FOREST),
        ),
        Lesson(
            tr("Now empty the Mine"),
            tr("You know the way: Challenge, Mine, Memory. Keep going until the Mine is empty. Stuck? Press Hint."),
            lambda model: _asked(Ask.TURN)(model) and model.view.turns > 6 and model.view.memories_left > 0,
            names.MINE,
        ),
        Lesson(
            tr("Who gets the Crown?"),
            tr("The Mine is empty and the Wizard is gone. Once the last tiles are placed, the most points win."),
            lambda model: bool(model.choices) and not model.view.memories_left,
            names.CROWN,
        ),
    ]
