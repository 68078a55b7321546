"""What the others' moves give away: whoever has seen the king's treasure tends to make for the castle."""

from collections import deque

from msgspec import Struct

from lanternwood.core.forest import events
from lanternwood.core.forest.board import Space, Tree
from lanternwood.core.forest.bots.routes import near_castle, near_village, nearest_to_key, turns_to_key
from lanternwood.core.forest.view import View
from lanternwood.core.game import Event, Seat

MOST_NEEDED = 5
STRAIGHT = 0.2
"""The most turns that a move may waste and still count as making for the key."""

# How much likelier each kind of move is if the seat has seen the king's treasure
LEFT_THE_TREES = 10.0
WENT_THAT_WAY = 2.0
SEARCHED_ON = 0.6
"""A seat that needs several tiles does well to learn more trees first."""
LOST_TIME = 0.35
THREW_AWAY_A_WIN = 0.05


class Move(Struct):
    """What one seat has done with one roll."""

    seat: Seat
    dice: tuple[int, int]
    start: Space | None = None
    end: Space | None = None
    new_trees: tuple[Tree, ...] = ()
    sent_home: bool = False

    def go(self, start: Space, end: Space) -> None:
        if self.start in (None, start):  # the move begins, or begins again after it was taken back
            self.start, self.sent_home = start, False
        self.end = end


class Rivals:
    def __init__(self) -> None:
        self._moves: deque[Move] = deque(maxlen=36)
        """The latest since the face-up tile was turned."""
        self._looks: set[tuple[Seat, Tree]] = set()

    def notice(self, event: Event) -> None:
        move = self._moves[-1] if self._moves else None
        match event:
            case events.TileTurned():
                self._moves.clear()
            case events.Rolled():
                self._moves.append(Move(event.seat, event.dice))
            case events.Walked() if move and move.seat == event.seat:
                move.go(event.path[0], event.path[-1])
            case events.Jumped() if move and move.seat == event.seat:
                move.go(event.start, event.to)
            case events.SentHome() if move and move.seat == event.by:
                move.sent_home = True
            case events.Looked() if (event.seat, event.tree) not in self._looks:
                self._looks.add((event.seat, event.tree))
                if move and move.seat == event.seat:
                    move.new_trees += (event.tree,)

    def suspicion(self, view: View) -> list[float]:
        """By tree, how much likelier it is to hide the king's treasure than one that no rival has lifted."""
        odds = [1.0] * len(view.board.trees)
        for seat in others(view):
            seen = {tree for tree in view.board.tree_numbers if seat in view.looked[tree]}
            evidence = 1.0  # from the moves made after a tree was seen
            for move in self._latest_first(seat):
                for tree in seen.intersection(move.new_trees):
                    odds[tree] *= evidence
                seen.difference_update(move.new_trees)
                evidence *= (sign := _sign(view, move))
                if sign < 1:  # earlier moves had the same reason, whatever it was
                    break
            for tree in seen:
                odds[tree] *= evidence
        return odds

    def running(self, view: View) -> frozenset[Seat]:
        """The seats whose latest move left the trees behind."""
        latest = (move for seat in others(view) for move in self._latest_first(seat)[:1])
        return frozenset(move.seat for move in latest if _sign(view, move) == LEFT_THE_TREES)

    def _latest_first(self, seat: Seat) -> list[Move]:
        return [move for move in reversed(self._moves) if move.seat == seat]


def others(view: View) -> list[Seat]:
    return [seat for seat in range(len(view.movers)) if seat != view.turn]


def needed(view: View, seat: Seat) -> int:
    """The tiles that a seat still needs. A host could claim any number, and the tables of `race` grow with it."""
    return min(max(view.options.treasures_to_win - len(view.won[seat]), 1), MOST_NEEDED)


def _sign(view: View, move: Move) -> float:
    """How much likelier this move is from a seat that had seen the king's treasure."""
    if move.start is None or move.end is None:
        return 1.0
    movement, magic = view.movement_of(move.seat), view.options.magic
    wasted = turns_to_key(view.board, movement, magic)[move.end] - nearest_to_key(
        view.board, move.start, move.dice, movement, magic
    )
    if wasted <= STRAIGHT:
        if near_village(view.board, move.start):  # the way to the trees is also the way to the key
            return 1.0
        return WENT_THAT_WAY if move.new_trees or near_castle(view.board, move.start) else LEFT_THE_TREES
    if move.sent_home:
        return 1.0
    if needed(view, move.seat) == 1:
        return THREW_AWAY_A_WIN
    return SEARCHED_ON if move.new_trees else LOST_TIME
