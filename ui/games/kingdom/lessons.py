"""What the coach says in the guided game. Each lesson waits for its moment, so the learner may stray."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from lanternwood.core.game import Action
from lanternwood.core.kingdom import actions
from lanternwood.core.kingdom.actions import KingdomAction
from lanternwood.core.kingdom.components import (
    FIGHT_POINTS,
    FOX_POINTS,
    MEMORY_POINTS,
    MOST_TROPHIES,
    STEPS,
    WIZARD_STRENGTH,
    Back,
    Box,
    Card,
    Colour,
    Field,
    Memory,
)
from lanternwood.core.kingdom.view import Ask, Options, View
from lanternwood.ui.games.kingdom import names
from lanternwood.ui.games.kingdom.names import KingdomModel
from lanternwood.ui.model.game_ui import Lesson
from lanternwood.ui.model.prompts import Anchor
from lanternwood.ui.model.translation import tr

Moment: TypeAlias = Callable[[KingdomModel], bool]
Pointing: TypeAlias = Callable[[KingdomModel], Sequence[Anchor]]
LEARNER = 0


def lessons(board: Box) -> list[Lesson[View, KingdomAction]]:
    """Where several fit a moment, the earlier comes first."""
    return [*_opening(board), *_fights(), *_memories(board), *_places()]


def _opening(board: Box) -> list[Lesson[View, KingdomAction]]:
    return [
        Lesson(
            tr("Win the Crown"),
            tr(
                "The most points win. Win Challenges, trade them at the Mine for Memory tiles, and place those to bring"
                " the colours back. The game ends when the Mine is empty."
            ),
            _asked(Ask.TURN),
            names.CROWN,
            lambda _: [("seat", LEARNER), ("field", board.mine)],
        ),
        Lesson(
            tr("Off you go"),
            tr(
                "You walk up to $steps fields. Go to this green Challenge. Its label is your chance to win.",
                steps=STEPS,
            ),
            lambda model: _asked(Ask.TURN)(model) and bool(_green_in_reach(model)),
            names.tile_picture(Back.GREEN),
            _green_in_reach,
        ),
        Lesson(
            tr("A Challenge"),
            tr(
                "Green tiles hide a number ($green), and blue ones are harder ($blue). A win brings $points points."
                " Press “Attempt it”.",
                green=names.strengths(board, Back.GREEN),
                blue=names.strengths(board, Back.BLUE),
                points=FIGHT_POINTS,
            ),
            _offered(actions.Attempt),
            names.tile_picture(Back.GREEN),
            _field(lambda view: view.players[LEARNER].field),
        ),
    ]


def _fights() -> list[Lesson[View, KingdomAction]]:
    return [
        Lesson(
            tr("Beat the Wizard"),
            tr(
                "Against Khaos you need $target, on the purple diamond. If your spin falls short, a General wins any"
                " fight.",
                target=WIZARD_STRENGTH,
            ),
            lambda model: bool(model.choices and model.view.fight and not model.view.fight.tile),
            names.WIZARD,
            lambda model: [("spinner",), *_card(Card.GENERAL)(model)],
        ),
        Lesson(
            tr("Spin and add up"),
            tr("The number that you spin is added to your bear’s strength. Green wedges fill the bar up to the flag."),
            lambda model: _asked(Ask.SPIN)(model) and bool(model.view.fight and model.view.fight.tile),
            names.picture_of(Colour.YELLOW),
            lambda _: [("spinner",)],
        ),
        Lesson(
            tr("Cards can save you"),
            tr("The bar is still short of the flag. Each card says what it would do. Choose one, then press Play."),
            lambda model: _asked(Ask.FIGHT)(model) and _offered(actions.Play)(model),
            names.picture_of(Card.BISON),
            lambda model: [at for card in Card if actions.Play(card) in model.choices for at in _card(card)(model)][:1],
        ),
        Lesson(
            tr("Travel cards"),
            tr(
                "Some cards are played on the road. Try your Fox for $points points, then end your turn to draw new"
                " cards.",
                points=FOX_POINTS,
            ),
            lambda model: (
                _asked(Ask.ARRIVED)(model)
                and actions.Play(Card.FOX) in model.choices
                and not _offered(actions.Attempt)(model)
            ),
            names.picture_of(Card.FOX),
            _card(Card.FOX),
        ),
    ]


def _memories(board: Box) -> list[Lesson[View, KingdomAction]]:
    return [
        Lesson(
            tr("Off to the Mine"),
            tr(
                "Your row has room for $most won Challenges. When it is full you cannot attempt another, so carry them"
                " to the Mine.",
                most=MOST_TROPHIES,
            ),
            _on_the_road(after_turn=1),
            names.MINE,
            lambda _: [("trophies", LEARNER), ("field", board.mine)],
        ),
        Lesson(
            tr("Dig for memories"),
            tr("Each Challenge that you trade gives you a Memory tile, and adds 1 to all your later fights."),
            _offered(actions.Dig),
            names.MEMORY_BACK,
            _field(lambda _: board.mine),
        ),
        Lesson(
            tr("Place your memories"),
            tr(
                "Instead of walking, you can spend a turn placing tiles. Each scores $points, and 1 more for each"
                " Memory tile that it touches. Lift one here.",
                points=MEMORY_POINTS,
            ),
            _offered(actions.PickUp),
            names.picture_of(Memory.LAKE),
            lambda model: [("stock", each.memory) for each in model.choices if isinstance(each, actions.PickUp)][:1],
        ),
        Lesson(
            tr("Who gets the Crown?"),
            tr("The Mine is empty and the Wizard is gone. Once the last tiles are placed, the most points win."),
            lambda model: bool(model.choices) and not model.view.memories_left,
            names.CROWN,
            lambda _: [("gauge",)],
        ),
    ]


def _places() -> list[Lesson[View, KingdomAction]]:
    return [
        Lesson(
            tr("The Camp"),
            tr("Whoever loses a fight pays a few points and wakes up here. Then the journey goes on."),
            _on_the_road(after_turn=2),
            names.CAMP,
            _field(lambda view: view.camp),
        ),
        Lesson(
            tr("The Wizard roams"),
            tr(
                "After every turn the arrow sends him to a city or to the Mine. In a city he attacks whomever"
                " he lands on."
            ),
            lambda model: _on_the_road(after_turn=2)(model) and model.view.wizard is not None,
            names.WIZARD,
            _field(lambda view: view.wizard),
        ),
        Lesson(
            tr("The Temple"),
            tr(
                "Here $points points buy a spirit animal, which helps in every fight. You have your bear already.",
                points=Options().animal_price,
            ),
            _on_the_road(after_turn=4),
            names.TEMPLE,
            _field(lambda view: view.temple),
        ),
        Lesson(
            tr("The Secret Corridor"),
            tr("Reach it with a step to spare, and come out on any field."),
            _on_the_road(after_turn=4),
            names.CORRIDOR,
            _field(lambda view: view.corridor),
        ),
        Lesson(
            tr("Now empty the Mine"),
            tr("You know the way: Challenge, Mine, Memory. Keep going until the Mine is empty. Stuck? Press Hint."),
            lambda model: _asked(Ask.TURN)(model) and model.view.turns > 6 and model.view.memories_left > 0,
            names.MINE,
            lambda _: [("gauge",)],
        ),
    ]


def _asked(ask: Ask) -> Moment:
    return lambda model: bool(model.choices and model.view.question and model.view.question.ask == ask)


def _offered(kind: type[Action]) -> Moment:
    return lambda model: any(isinstance(choice, kind) for choice in model.choices)


def _on_the_road(after_turn: int) -> Moment:
    return lambda model: bool(model.choices) and not model.view.fight and model.view.turns > after_turn


def _field(where: Callable[[View], Field | None]) -> Pointing:
    return lambda model: [] if (field := where(model.view)) is None else [("field", field)]


def _card(card: Card) -> Pointing:
    return lambda model: [("card", model.view.hand.index(card))] if card in model.view.hand else []


def _green_in_reach(model: KingdomModel) -> list[Anchor]:
    view = model.view
    near = {field: view.challenges[field] for field in view.walks_from(view.players[LEARNER].field)}
    green: list[Anchor] = [("field", field) for field, tile in near.items() if tile and tile.back == Back.GREEN]
    return green[:1]
