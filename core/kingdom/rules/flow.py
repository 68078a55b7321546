"""How the game runs. An action answers the open question; then the waiting steps run until one of them asks again.

A rule that is interrupted puts its own continuation on the steps first. So however deeply cards and fights
nest inside a refill, the game can be saved at each of their questions.

    set_up.py  K2-K5     turn.py    K6, K7, K14, K34, K35    travel.py        K8-K13
    refill.py  K15       wizard.py  K16, K17                 fights.py        K18-K24, K26-K28
    storm.py   K29       memories.py  K30-K33                travel_cards.py  K25
"""

from collections.abc import Callable

from lanternwood.core.chance import Chance
from lanternwood.core.game import Seat, Told
from lanternwood.core.kingdom.actions import (
    Attempt,
    Buy,
    Call,
    ChangeCards,
    Dig,
    EndTurn,
    GiveUp,
    KingdomAction,
    Move,
    Pass,
    PickUp,
    Play,
    Point,
    Reply,
    Spin,
    Swap,
    Take,
    Use,
)
from lanternwood.core.kingdom.components import Box, Field
from lanternwood.core.kingdom.position.position import Ask, Question, Step
from lanternwood.core.kingdom.rules import fights, guided, memories, refill, set_up, travel, travel_cards, turn, wizard
from lanternwood.core.kingdom.rules.choices import ANSWERS, SKIPPED_IF_PLAIN, Choices
from lanternwood.core.kingdom.rules.state import State, Tale, Truth
from lanternwood.core.setup import Setup

_STEPS: dict[Step, Callable[[Tale], None]] = {
    Step.NEXT_TURN: turn.begin_next,
    Step.AFTER_PAID_CHANGE: turn.after_paid_change,
    Step.TRAVEL: travel.go_on,
    Step.AFTER_BATTLE: travel.after_battle,
    Step.END_TURN: turn.end,
    Step.REFILL: refill.refill,
    Step.MOVE_WIZARD: wizard.spin_for_him,
    Step.FIGHT: fights.go_on,
    Step.LAST_ROUND: turn.last_round,
}


def start(setup: Setup, board: Box, chance: Chance) -> tuple[State, list[Told]]:
    tale = Tale.following(guided.lay_out(board) if setup.guided else set_up.lay_out(setup, board, chance), chance)
    turn.begin(tale, tale.active)
    return tale.ending()


def asked(state: State) -> Seat | None:
    return state.question.seat if state.question else None


def legal(state: Truth) -> Choices:
    question = state.question
    return ANSWERS[question.ask](state, question, state.hands[question.seat]) if question else ()


def play(state: State, action: KingdomAction, chance: Chance) -> tuple[State, list[Told]]:
    assert state.question, "the game is over"
    tale = Tale.following(state, chance)
    _answer(tale, state.question, action)
    while True:
        while tale.steps and not tale.question:
            step, tale.steps = tale.steps[0], tale.steps[1:]
            _STEPS[step](tale)
        question = tale.question
        if not question or question.ask not in SKIPPED_IF_PLAIN or len(answers := legal(tale)) > 1:
            return tale.ending()
        _answer(tale, question, answers[0])


def _answer(tale: Tale, question: Question, action: KingdomAction) -> None:
    tale.question = None
    ask, seat = question.ask, question.seat
    match action:
        case Move():
            travel.move(tale, seat, action.field, short_way=ask == Ask.SHORT_WAY)
        case EndTurn():
            pass  # the turn's end is the step that waits
        case Point():
            _point(tale, question, action.field)
        case Play() if tale.fight:
            fights.play_card(tale, seat, action.card)
        case Play():
            travel_cards.play(tale, seat, action.card)
        case Spin():
            fights.spin(tale, seat)
        case Pass():
            fights.pass_on(tale, seat)
        case Attempt():
            travel.attempt(tale, seat)
        case ChangeCards():
            turn.change_cards(tale, seat, action.pay)
        case PickUp():
            tale.question = Question(Ask.PLACE, seat, memory=action.memory)
        case Buy():
            travel.buy(tale, seat, action.animal)
        case Dig() if ask == Ask.MINERS:
            memories.dig(tale, seat, action.count)
        case Dig():
            travel.dig(tale, seat, action.count)
        case Call() if ask == Ask.HORN:
            fights.join(tale, action.seat)
        case Call():
            fights.invite(tale, seat, action.seat)
        case Reply():
            fights.reply(tale, seat, action.accept)
        case Use():
            fights.use_number(tale, action.colour)
        case Take():
            travel_cards.take_discard(tale, seat, action.card)
        case Swap():
            travel_cards.swap_memories(tale, seat, action)
        case GiveUp():
            tale.question = Question(Ask.GAME_CHANGER_FIELD, seat, trophy=action.trophy)


def _point(tale: Tale, question: Question, field: Field) -> None:
    ask, seat = question.ask, question.seat
    if ask == Ask.WIZARD:
        wizard.move(tale, field)
    elif ask == Ask.PROPHET:
        fights.turn_up(tale, field)
    elif ask == Ask.STORYTELLER_TILE:
        tale.question = Question(Ask.STORYTELLER_FIELD, seat, field=field)
    elif question.field is not None:
        travel_cards.move_challenge(tale, question.field, field)
    elif question.trophy is not None:
        refill.return_trophy(tale, seat, question.trophy, field)
    elif question.memory:
        memories.place(tale, seat, question.memory, field)
