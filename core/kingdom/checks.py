"""Whether what a host has sent could be part of a game in the kingdom."""

from collections.abc import Mapping
from functools import lru_cache
from operator import attrgetter

from lanternwood.core.bounds import check_numbers, expect
from lanternwood.core.game import Received
from lanternwood.core.kingdom.actions import KingdomAction
from lanternwood.core.kingdom.components import DECK, HAND, MOST_TROPHIES, STEPS, Box, Tile
from lanternwood.core.kingdom.events import Crowned, FightBegan, FightEnded, Walked
from lanternwood.core.kingdom.position.fight import Fight
from lanternwood.core.kingdom.position.position import Ask, Player, Question, Source
from lanternwood.core.kingdom.rules.choices import ANSWERS
from lanternwood.core.kingdom.view import View

IN_A_FIGHT = frozenset({Ask.SPIN, Ask.FIGHT, Ask.SHARE, Ask.HORN, Ask.INVITE, Ask.INVITED, Ask.LUCK_SERUM})
NUMBERS = (
    "temple",
    "camp",
    "corridor",
    "storm",
    "arrival",
    "active",
    "turns",
    "memories_left",
    "cards_left",
    "last_seat",
)
"""The fields of a view that hold one number. `wizard` is apart, since a `Target` has an amount of that name."""
_numbers_of, _face_of = attrgetter(*NUMBERS), attrgetter("face")


@lru_cache(maxsize=16)
def _bounds(board: Box, seats: int) -> Mapping[str, range]:
    of_seats = ("seat", "lead", "other", "active", "speaker", "passed", "refused", "snowbound", "winners", "last_seat")
    of_fields = ("field", "origin", "path", "temple", "camp", "corridor", "storm", "arrival")
    return {
        **dict.fromkeys(of_seats, range(seats)),
        **dict.fromkeys(of_fields, board.fields),
        "segment": range(len(board.spinner)),
        "trophy": range(MOST_TROPHIES),
        "count": range(MOST_TROPHIES + 1),
        "tiles": range(len(board.tiles) + 1),
        "memories_left": range(sum(board.memories.values()) + 1),
        "cards_left": range(len(DECK) + 1),
    }


def check(received: Received[View, KingdomAction]) -> None:
    view, seats, question = received.view, received.seats, received.view.question
    board = view.board
    _check_pieces(view, seats)
    asked = question.seat if question else None
    expect((view.viewer, asked) == (received.viewer, received.asked), "a view for another seat or question")
    if question:
        _check_question(view, question)
        legal = ANSWERS[question.ask](view, question, view.hand if received.choices else ())
        expect(legal, "a question without an answer")
        if choices := received.choices:
            expect(len(legal) == len(choices) and set(legal) == set(choices), "choices against the rules")
    else:
        expect(view.faces, "an end with hidden tiles")
    for event in received.events:
        check_numbers(event, _bounds(board, seats))
        match event:
            case FightBegan(fight) | FightEnded(fight):
                _check_fight(board, fight, seats)
            case Walked():
                expect(1 <= len(event.path) <= STEPS + 1, "a walk of the wrong length")
            case Crowned():
                expect(event.winners, "no winner")


def _check_pieces(view: View, seats: int) -> None:
    board = view.board
    fields = board.fields
    expect(len(view.players) == len(view.hands) == seats, "the wrong number of seats")
    expect(len(view.challenges) == len(view.placed) == len(fields), "the wrong number of fields")
    expect(len(view.faces) in (0, len(fields)), "the wrong number of fields")
    _check_numbers(board, _numbers_of(view), view.wizard, seats)
    check_numbers(view.question, _bounds(board, seats))
    for player in view.players:
        _check_player(board, player, seats)
    if view.fight:
        _check_fight(board, view.fight, seats)
    faces = {*view.faces, *map(_face_of, filter(None, view.challenges))}
    expect(faces <= _faces(board), "a tile that does not exist")
    expect(max(map(len, view.hands)) <= HAND and len(view.discards) + len(view.evil) <= len(DECK), "too many cards")
    expect(view.viewer is None or None not in view.hands[view.viewer], "a hand hidden from its own seat")


@lru_cache(maxsize=16)
def _faces(board: Box) -> frozenset[Tile | None]:
    return frozenset({None, *board.tiles})


# An action leaves most of a view as it was, so the parts that have passed are remembered.


@lru_cache(maxsize=64)
def _check_numbers(board: Box, numbers: tuple[int | None, ...], wizard: int | None, seats: int) -> None:
    for name, number in zip((*NUMBERS, "field"), (*numbers, wizard), strict=True):
        check_numbers(number, _bounds(board, seats), name)


@lru_cache(maxsize=64)
def _check_player(board: Box, player: Player, seats: int) -> None:
    check_numbers(player, _bounds(board, seats))
    expect(len(player.points) == len(Source), "a score of the wrong parts")
    expect(len(player.trophies) <= MOST_TROPHIES, "too many trophies")
    expect({*player.trophies, *player.face_down} <= _faces(board), "a tile that does not exist")


@lru_cache(maxsize=64)
def _check_fight(board: Box, fight: Fight, seats: int) -> None:
    check_numbers(fight, _bounds(board, seats))
    party = set(fight.seats)
    expect(len(party) == len(fight.party) and fight.speaker in party, "a party that cannot be")
    expect(len(fight.cards) <= len(DECK), "too many cards")


def _check_question(view: View, question: Question) -> None:
    expect(view.fight or question.ask not in IN_A_FIGHT, "a question about no fight")
    if question.ask == Ask.LUCK_SERUM:
        expect(view.fight and view.fight.segment is not None, "a number before the spin")
    if question.ask == Ask.GAME_CHANGER_FIELD:
        expect(question.trophy in range(len(view.players[question.seat].trophies)), "a trophy that does not exist")
    if question.ask == Ask.STORYTELLER_FIELD:
        expect(question.field is not None and view.challenges[question.field], "a tile that does not exist")
    if question.ask in (Ask.TURN, Ask.TURN_AFTER_CHANGE, Ask.MOVE, Ask.SHORT_WAY, Ask.ARRIVED):
        expect(question.seat == view.active, "a move out of turn")
