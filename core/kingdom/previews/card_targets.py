"""What a card or a tile can be aimed at, worked out before it is played, so that a player can still think again."""

from msgspec import Struct

from lanternwood.core.kingdom.actions import GiveUp, KingdomAction, PickUp, Play, Point
from lanternwood.core.kingdom.position.position import Ask, Position, Question
from lanternwood.core.kingdom.rules import fights
from lanternwood.core.kingdom.rules.choices import ANSWERS, SKIPPED_IF_PLAIN
from lanternwood.core.kingdom.rules.travel_cards import AIMED


class Aim(Struct, frozen=True):
    """One way to finish what an action begins."""

    targets: tuple[KingdomAction, ...] = ()
    """The whole aim, as answers. Empty if the action needs none."""
    follow_ups: tuple[KingdomAction, ...] = ()
    """Those of them that the seat must send after the action. The rules give the others themselves (K36)."""


def next_question(position: Position, question: Question, action: KingdomAction) -> Question | None:
    """The question that aims this answer, whether the rules then ask it or skip it."""
    seat = question.seat
    match action:
        case Play():
            ask = fights.ask_after(position.fight, action.card) if position.fight else AIMED.get(action.card)
            return Question(ask, seat) if ask else None
        case PickUp():
            return Question(Ask.PLACE, seat, memory=action.memory)
        case GiveUp():
            return Question(Ask.GAME_CHANGER_FIELD, seat, trophy=action.trophy)
        case Point() if question.ask == Ask.STORYTELLER_TILE:
            return Question(Ask.STORYTELLER_FIELD, seat, field=action.field)
    return None


def aims(position: Position, action: KingdomAction) -> list[Aim]:
    """Every aim of a legal action. There is always one: an action that needs no target has just `Aim()`."""
    assert position.question, "the game is over"
    return _aims(position, next_question(position, position.question, action))


def _aims(position: Position, question: Question | None) -> list[Aim]:
    if question is None:
        return [Aim()]
    answers = ANSWERS[question.ask](position, question, ())  # no aim depends on a hand
    skipped = question.ask in SKIPPED_IF_PLAIN and len(answers) == 1
    return [
        Aim((answer, *rest.targets), rest.follow_ups if skipped else (answer, *rest.follow_ups))
        for answer in answers
        for rest in _aims(position, next_question(position, question, answer))
    ]
