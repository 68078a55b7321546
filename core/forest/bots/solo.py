"""The turns that a seat would need with no rivals, which tell how many trees are worth learning before the castle."""

from functools import lru_cache

from msgspec import Struct

from lanternwood.core.forest.bots.rivals import needed
from lanternwood.core.forest.bots.tours import Pace, pace_of
from lanternwood.core.forest.view import View
from lanternwood.core.game import Seat

DETOUR = 0.3
"""The turns that it costs to leave the straight way from the star to the key at all."""


class Runner(Struct, frozen=True):
    """A seat as it will be on reaching the key."""

    pace: Pace
    """The table's, even for a seat with `simple_move`: every pair of paces would need its own tables in `race`."""
    exposed: bool
    """Whether others can send it home."""
    needed: int
    """Tiles still to win."""
    doubts: int
    """See `doubts_of`."""

    @property
    def sure(self) -> float:
        """The chance that it names the right tree for a tile yet to be turned up."""
        return 1 - self.doubts / (len(self.pace.board.trees) - 1)

    def with_tile(self) -> "Runner":
        return Runner(self.pace, self.exposed, self.needed - 1, self.doubts)

    def with_doubts(self, doubts: int) -> "Runner":
        return Runner(self.pace, self.exposed, self.needed, doubts)


def runner_of(view: View, seat: Seat, doubts: int) -> Runner:
    return Runner(pace_of(view.options), view.options.can_be_sent_home(seat), needed(view, seat), doubts)


@lru_cache(maxsize=4096)
def turns_after_right(runner: Runner) -> float:
    """From a right guess to the win."""
    if runner.needed == 1:
        return 0.0
    richer = runner.with_tile()
    wrong = turns_after_wrong(richer) if richer.doubts else 0.0
    return 1 + richer.sure * turns_after_right(richer) + (1 - richer.sure) * wrong


def turns_after_wrong(runner: Runner) -> float:
    """From a wrong guess to the win."""
    turns, back = return_after_wrong(runner)
    return turns + turns_after_right(back)


@lru_cache(maxsize=4096)
def return_after_capture(runner: Runner) -> tuple[float, Runner]:
    """The turns from the star to the key with the looks that pay, and the seat as it arrives."""
    doubts = min(
        range(runner.doubts + 1),
        key=lambda left: turns_after_right(runner.with_doubts(left)) - runner.pace.look * left,
    )
    return _from_star(runner, doubts), runner.with_doubts(doubts)


@lru_cache(maxsize=4096)
def return_after_wrong(runner: Runner) -> tuple[float, Runner]:
    """F15: the guess has shown one tree. It comes back once it has also found the king's treasure."""
    wiser = runner.with_doubts(runner.doubts - 1)
    enough = return_after_capture(wiser)[1].doubts
    left = [min(enough, max(wiser.doubts - looks, 0)) for looks in range(1, wiser.doubts + 2)]
    doubts = sum(left) / len(left)
    return _from_star(wiser, doubts), wiser.with_doubts(round(doubts))


def _from_star(runner: Runner, doubts: float) -> float:
    looks = runner.doubts - doubts
    return runner.pace.to_key[runner.pace.board.star] + (DETOUR + runner.pace.look * looks if looks else 0.0)
