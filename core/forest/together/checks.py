"""Whether what a host has sent could be part of Before Nightfall."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import chain

from lanternwood.core.bounds import check_numbers, expect
from lanternwood.core.forest.board import Board
from lanternwood.core.forest.events import Walked
from lanternwood.core.forest.together import rules
from lanternwood.core.forest.together.actions import NightfallAction
from lanternwood.core.forest.together.events import GoblinSetOff, GoblinWalked, MixedUp, Threw
from lanternwood.core.forest.together.view import MIXED_UP, Phase, View
from lanternwood.core.game import Received

MOST_LIGHT = 1000


@lru_cache(maxsize=16)
def _bounds(board: Board, seats: int) -> Mapping[str, range]:
    return {
        **dict.fromkeys(("seat", "giver", "turn", "mover", "relay", "flights", "last_seat"), range(seats)),
        **dict.fromkeys(("start", "to", "path", "movers", "goblin"), range(len(board.spaces))),
        **dict.fromkeys(("tree", "trees", "emptied", "open", "tiles_left"), board.tree_numbers),
        "treasures": range(1, len(board.trees) + 1),
        "light": range(MOST_LIGHT),
        "dice": range(1, 7),
    }


def check(received: Received[View, NightfallAction]) -> None:
    view, board, seats = received.view, received.view.board, received.seats
    check_numbers(view, _bounds(board, seats))
    expect(
        len(view.movers) == len(view.carried) == len(view.delivered) == len(view.lifts) == seats,
        "the wrong number of seats",
    )
    expect(len(view.shown) == len(board.trees), "the wrong number of trees")
    expect(all(tree in board.tree_numbers and seat in view.seats for tree, seat in view.lifted), "an odd look")
    expect(len(view.options.powers) in (0, seats), "the wrong number of powers")
    expect(len(view.ready) == len({*view.ready} & {*view.options.charms}), "a charm that is not in the game")
    expect(len(view.options.charms) == len({*view.options.charms}), "a charm twice")
    expect(len(view.dice) <= 2, "too many dice")
    gone = len(view.lifted) + len(view.emptied)
    expect(view.familiar or not view.wanted or gone < len(board.trees), "a wish that lies under no tree")
    treasures = {view.wanted, *view.carried, *view.shown, *view.brought, *chain(*view.delivered)}
    expect(treasures <= {None, *board.treasures}, "a treasure that does not exist")
    expect(view.treasures_delivered <= view.options.treasures, "too many treasures")
    expect(len(view.brought) == view.treasures_delivered, "treasures that nobody brought")
    expect(view.light <= view.options.light > 0, "more light than at the start")
    expect(len(view.goblin) > 1 and view.goblin[-1] in board.blue_spaces, "a goblin with nowhere to go")
    expect(view.dice or view.phase is not Phase.WALK, "a walk without dice")
    expect(view.flights or view.ending or view.phase is not Phase.FLY, "a flight for no reason")
    expect(view.asked == received.asked, "a view for another question")
    if choices := received.choices:
        expect([*choices] == [*rules.legal(view)], "choices against the rules")
    for event in received.events:
        check_numbers(event, _bounds(board, seats))
        if isinstance(event, Walked | GoblinWalked | GoblinSetOff):
            expect(event.path, "a way of no steps")
        if isinstance(event, GoblinSetOff):
            expect(event.path[-1] in board.blue_spaces, "a goblin with nowhere to go")
        if isinstance(event, MixedUp):
            expect(len({*event.trees}) == len(event.trees) == MIXED_UP, "the wrong number of trees")
        if isinstance(event, Threw):
            expect(len(event.dice) in (1, 2), "the wrong number of dice")
