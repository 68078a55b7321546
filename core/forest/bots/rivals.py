"""What can be read from the others: where they have looked, and where they are going."""

from lanternwood.core.forest import events
from lanternwood.core.forest.board import TREES, Space, Tree, blue_spaces, board, distances
from lanternwood.core.forest.bots.routes import near_castle
from lanternwood.core.forest.view import View
from lanternwood.core.game import Event, Seat


class Rivals:
    def __init__(self) -> None:
        self._latest_look: dict[Seat, Tree] = {}
        """Since the face-up tile was turned."""
        self._before: tuple[Space, ...] = ()
        self._now: tuple[Space, ...] = ()

    def notice(self, event: Event) -> None:
        if isinstance(event, events.Looked):
            self._latest_look[event.seat] = event.tree
        elif isinstance(event, events.TileTurned):
            self._latest_look.clear()

    def watch(self, view: View) -> None:
        """Once a round. Positions come from views, since a walk that was heard of may have been taken back."""
        self._before, self._now = self._now, view.movers

    def makes_for_castle(self, view: View, seat: Seat) -> bool:
        space, steps = view.movers[seat], distances(board().key)
        if not self._before or space in blue_spaces() or space == board().key:
            return False
        if near_castle(space):
            return steps[space] <= max(steps[self._before[seat]], 4)  # close by, it circles for the right roll
        return seat in self._latest_look and steps[self._before[seat]] - steps[space] >= 5

    def knows_wanted(self, view: View, seat: Seat) -> float:
        """How likely it is that this seat could name the right tree."""
        return 0.9 if self.makes_for_castle(view, seat) else share_seen(view, seat) * (view.movers[seat] == board().key)

    def suspicion(self, view: View, tree: Tree) -> float:
        """How much likelier than others a tree is to hide the wanted treasure, going by those who looked under it."""
        odds = 1.0
        for seat in view.looked[tree]:
            if seat == view.turn:
                continue
            latest = self._latest_look.get(seat) == tree
            if self.makes_for_castle(view, seat):
                odds *= 12.0 if latest else 3.0
            elif not latest and seat in self._latest_look:  # it saw this tree, and went on searching
                odds *= 0.3
        return odds


def share_seen(view: View, seat: Seat) -> float:
    return sum(seat in lookers for lookers in view.looked) / len(TREES)
