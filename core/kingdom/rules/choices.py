"""The legal answers to each question. They depend on the position and on the asked seat's own hand, nothing else."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TypeAlias

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.actions import (
    Call,
    ChangeCards,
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
    Take,
    Use,
)
from lanternwood.core.kingdom.components import CHANGE_PRICE, FOR_TRAVEL, Box, Card, Colour, Field, Memory
from lanternwood.core.kingdom.position import obstacles, routes
from lanternwood.core.kingdom.position.position import Ask, Position, Question
from lanternwood.core.kingdom.rules import travel, wizard
from lanternwood.core.kingdom.rules.fights import under_way

Hand: TypeAlias = Sequence[Card]
Choices: TypeAlias = Sequence[KingdomAction]


# Every question lists its answers, so the commonest are made only once.
_PLAY = {card: Play(card) for card in Card}
_END_TURN, _PASS, _CHANGE, _PAID_CHANGE = EndTurn(), Pass(), ChangeCards(pay=False), ChangeCards(pay=True)


@lru_cache(maxsize=4096)
def _for_every_field(board: Box, kind: type[Move] | type[Point]) -> Choices:
    return [kind(field) for field in board.fields]


def _at(board: Box, kind: type[Move] | type[Point], fields: Iterable[Field]) -> Choices:
    made = _for_every_field(board, kind)
    return [made[field] for field in fields]


@lru_cache(maxsize=4096)
def _walks(board: Box, origin: Field, storm: Field | None) -> Choices:
    """K8."""
    return _at(board, Move, sorted(routes.walks(board, origin, storm)))


@lru_cache(maxsize=4096)
def _moves_anywhere_but(board: Box, storm: Field | None) -> Choices:
    return _at(board, Move, (field for field in board.fields if field != storm))


def _moves(position: Position, origin: Field) -> Choices:
    storm = position.storm
    board = position.board
    if routes.reaches_corridor(board, origin, storm, position.corridor):  # K9
        return _moves_anywhere_but(board, None if storm == origin else storm)  # standing still is no step into it
    return _walks(board, origin, storm)


def _cards(position: Position, seat: Seat, hand: Hand) -> list[KingdomAction]:
    playable: list[KingdomAction] = []
    travelling = position.fight is None
    for card in hand:
        if (
            (card in FOR_TRAVEL) == travelling
            and not obstacles.to_play(position, seat, card)
            and _PLAY[card] not in playable
        ):
            playable.append(_PLAY[card])
    return playable


@lru_cache(maxsize=256)
def _kinds_in(stock: tuple[Memory, ...]) -> Choices:
    return [PickUp(memory) for memory in dict.fromkeys(stock)]


def _pick_ups(position: Position, question: Question, hand: Hand) -> Choices:
    return _kinds_in(position.players[question.seat].memories)


def _travel(position: Position, question: Question, hand: Hand) -> list[KingdomAction]:
    return [*_moves(position, position.players[question.seat].field), *_cards(position, question.seat, hand)]


def _travel_or_place(position: Position, question: Question, hand: Hand) -> list[KingdomAction]:
    """K6."""
    choices = _travel(position, question, hand)
    choices += _pick_ups(position, question, hand)
    return choices


def _turn(position: Position, question: Question, hand: Hand) -> Choices:
    """K7."""
    choices = _travel_or_place(position, question, hand)
    choices.append(_CHANGE)
    if position.players[question.seat].score >= CHANGE_PRICE:  # K1
        choices.append(_PAID_CHANGE)
    return choices


def _arrived(position: Position, question: Question, hand: Hand) -> Choices:
    return [*travel.field_actions(position), *_cards(position, question.seat, hand), _END_TURN]


def _fight(position: Position, question: Question, hand: Hand) -> Choices:
    return [*_cards(position, question.seat, hand), _PASS]


def _place(position: Position, question: Question, hand: Hand) -> Choices:
    assert question.memory
    return _at(position.board, Point, position.places_for(question.memory))


def _wizard(position: Position, question: Question, hand: Hand) -> Choices:
    assert question.field is not None
    return _at(position.board, Point, wizard.haunts(position, position.board.city_of[question.field]))


def _storyteller_field(position: Position, question: Question, hand: Hand) -> Choices:
    city = next(city for city in position.board.cities if question.field in city.fields)
    return _at(position.board, Point, obstacles.new_homes(position, city))


ANSWERS: dict[Ask, Callable[[Position, Question, Hand], Choices]] = {
    Ask.TURN: _turn,
    Ask.TURN_AFTER_CHANGE: _travel_or_place,
    Ask.MOVE: _travel,
    Ask.ARRIVED: _arrived,
    Ask.PLACE: _place,
    Ask.PLACE_MORE: lambda at, asked, hand: [*_pick_ups(at, asked, hand), _END_TURN],
    Ask.LAST_ROUND: _pick_ups,
    Ask.WIZARD: _wizard,
    Ask.SPIN: lambda *_: [Spin()],
    Ask.FIGHT: _fight,
    Ask.SHARE: _fight,
    Ask.HORN: lambda at, *_: [Call(seat) for seat in obstacles.helpers(at, under_way(at))],
    Ask.INVITE: lambda at, *_: [Call(seat) for seat in obstacles.guests(at, under_way(at))],
    Ask.INVITED: lambda *_: [Reply(accept=True), Reply(accept=False)],
    Ask.LUCK_SERUM: lambda at, *_: [Use(colour) for colour in Colour if colour != under_way(at).colour],
    Ask.MAGICIAN: lambda at, *_: [Take(card) for card in obstacles.cards_to_take(at)],
    Ask.PROPHET: lambda at, *_: _at(at.board, Point, obstacles.hidden_challenges(at)),
    Ask.SHAMAN: lambda at, asked, _: obstacles.swaps(at, asked.seat),
    Ask.STORYTELLER_TILE: lambda at, *_: _at(at.board, Point, obstacles.movable_challenges(at)),
    Ask.STORYTELLER_FIELD: _storyteller_field,
    Ask.MINERS: lambda at, asked, _: travel.digs(at, asked.seat),
    Ask.SHORT_WAY: lambda at, *_: _moves_anywhere_but(at.board, at.storm),
    Ask.GAME_CHANGER_TILE: lambda at, asked, _: [GiveUp(n) for n in range(len(at.players[asked.seat].trophies))],
    Ask.GAME_CHANGER_FIELD: lambda at, *_: _at(at.board, Point, at.empty_among(at.board.fields)),
}

SKIPPED_IF_PLAIN = frozenset(
    {
        Ask.LAST_ROUND,
        Ask.HORN,
        Ask.INVITE,
        Ask.MAGICIAN,
        Ask.PROPHET,
        Ask.SHAMAN,
        Ask.STORYTELLER_TILE,
        Ask.STORYTELLER_FIELD,
        Ask.MINERS,
        Ask.GAME_CHANGER_TILE,
    }
)
"""Not asked when there is only one answer. K36 allows it, because anyone can work out the answers to these."""
