"""Whether what a host has sent could be part of a game in the forest."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import chain

from msgspec.structs import replace

from lanternwood.core.bounds import check_numbers, expect
from lanternwood.core.chance import SeededChance
from lanternwood.core.forest import moves, rules, sight
from lanternwood.core.forest.actions import ForestAction
from lanternwood.core.forest.board import Board
from lanternwood.core.forest.events import Reminded, Walked
from lanternwood.core.forest.view import Phase, View
from lanternwood.core.game import Received

FACES = range(1, 7)
LEGS = range(1, 2 * FACES[-1] + 1)


@lru_cache(maxsize=16)
def _bounds(board: Board, seats: int) -> Mapping[str, range]:
    return {
        **dict.fromkeys(("seat", "by", "last_seat", "winners", "simple_movers", "safe_seats"), range(seats)),
        **dict.fromkeys(("start", "to", "path"), range(len(board.spaces))),
        "tree": board.tree_numbers,
        "dice": FACES,
        "treasures_to_win": range(1, len(board.trees) + 1),
    }


def check(received: Received[View, ForestAction]) -> None:
    view, board = received.view, received.view.board
    _check_pieces(view, received.seats)
    _check_phase(view)
    expect((view.seat, view.asked) == (received.viewer, received.asked), "a view for another seat or question")
    if received.choices:
        covered = (None,) * len(view.shown)
        public = replace(view, shown=covered, notebook=covered, face_down=())
        legal = rules.legal(sight.imagine(public, SeededChance(0)))
        expect(len(legal) == len(received.choices) and set(legal) == set(received.choices), "choices against the rules")
    for event in received.events:
        check_numbers(event, _bounds(board, received.seats))
        if isinstance(event, Walked):
            expect(len(event.path) - 1 in LEGS, "a walk that no dice allow")
        if isinstance(event, Reminded):
            expect(len(event.trees) == len(board.trees), "the wrong number of trees")


def _check_pieces(view: View, seats: int) -> None:
    board = view.board
    check_numbers(view.options, _bounds(board, seats))
    expect(len(view.movers) == len(view.won) == len(view.options.notebooks) == seats, "the wrong number of seats")
    expect(len(view.looked) == len(view.shown) == len(view.notebook) == len(board.trees), "the wrong number of trees")
    for group in {(view.turn,), view.reminding, *view.looked}:
        expect(len(group) == len(set(group).intersection(range(seats))), "a seat that does not exist")
    check_numbers(view.last_seat, _bounds(board, seats), "last_seat")
    expect(min(view.movers) >= 0 and max(view.movers) < len(board.spaces), "a space that does not exist")
    expect(view.lifted is None or view.lifted in board.tree_numbers, "a tree that does not exist")
    expect(len(view.face_down) + sum(map(len, view.won)) <= len(board.trees), "too many tiles")
    treasures = {view.wanted, *view.face_down, *view.shown, *view.notebook, *chain(*view.won)}
    expect(treasures <= {None, *board.treasures}, "a treasure that does not exist")
    expect(all(len(tiles) <= view.options.treasures_to_win for tiles in view.won), "too many tiles")
    expect(len(view.dice) in (0, 2) and all(face in FACES for face in view.dice), "dice that do not exist")
    expect(len(view.unused) <= len(view.dice) and all(leg in LEGS for leg in view.unused), "dice that do not exist")


def _check_phase(view: View) -> None:
    reminder = view.phase is Phase.REMINDER
    expect(reminder == bool(view.reminding) == (view.interrupted is not None), "half a reminder")
    expect(view.interrupted not in (Phase.REMINDER, Phase.OVER), "a reminder out of turn")
    phase = view.interrupted or view.phase
    expect(view.wanted or phase is Phase.OVER, "no face-up tile")
    expect(view.lifted is not None or phase not in (Phase.LOOK, Phase.WRONG_GUESS), "a look under no tree")
    if phase is Phase.FIRST_LEG:
        legs = moves.legs_of(view.options.for_seat(view.turn), view.dice)
        expect(view.dice and sorted(view.unused) == sorted(legs), "legs that were not rolled")
    if phase is Phase.SECOND_LEG:
        expect(len(view.unused) == 1 and view.unused[0] in view.dice, "legs that were not rolled")
