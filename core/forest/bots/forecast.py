"""What to expect of one rival: when it will reach the key, how well prepared, and whom it may land on."""

from msgspec import Struct

from lanternwood.core.forest.board import Space
from lanternwood.core.forest.bots.race import Race
from lanternwood.core.forest.bots.routes import reach
from lanternwood.core.forest.bots.solo import Runner, turns_after_right, turns_after_wrong
from lanternwood.core.forest.bots.tours import Pace, Trees, after_stop, turns_by_doubts

SPITE = 0.45
"""How often a rival lands on a mover within reach, if that brings it no nearer its goal and no further."""
SPITE_PER_TURN = 0.3
"""And how much more often for each turn that the space saves it."""
LEAST_SPITE = 0.1


class Arrival(Struct, frozen=True):
    """One way in which the rival may come to the key."""

    chance: float
    turns: float
    runner: Runner
    right: float
    """The chance that its first guess is right."""


class Forecast:
    """It keeps what it has worked out, and so serves one decision."""

    def __init__(self, pace: Pace, runner: Runner, space: Space, unknown: Trees, knows: float, running: bool) -> None:
        self._pace, self._unknown = pace, unknown
        self._turns = [max(turns, 1.0) for turns in turns_by_doubts(pace, space, unknown)]
        self._arrivals = _arrivals(runner, self._turns, knows, running)
        self._reach = reach(pace.board, space, pace.movement, pace.magic)
        self._races: dict[tuple[int, float], list[Race]] = {}
        self._beaten: dict[tuple[int, float, int], float] = {}
        self._threats: dict[Space, float] = {}

    def beaten(self, seat: Runner, right: float, turns: int) -> float:
        """The chance that the deciding seat wins against this rival, if it first guesses in so many turns."""
        if (chance := self._beaten.get((seat.doubts, right, turns))) is None:
            if (races := self._races.get((seat.doubts, right))) is None:
                races = [Race(seat, right, arrival.runner, arrival.right) for arrival in self._arrivals]
                self._races[seat.doubts, right] = races
            chance = 0.0
            for arrival, race in zip(self._arrivals, races, strict=True):
                chance += arrival.chance * race.chance(turns, arrival.turns)
            self._beaten[seat.doubts, right, turns] = chance
        return chance

    def threat(self, space: Space) -> float:
        """The chance that it lands on this space in its next turn, if a mover stands there."""
        if space not in self._reach:
            return 0.0
        if space not in self._threats:
            doubts = self._arrivals[0].runner.doubts
            then = turns_by_doubts(self._pace, space, after_stop(self._pace.board, self._unknown, space))
            saved = self._turns[doubts] - then[min(doubts, len(then) - 1)]
            self._threats[space] = self._reach[space] * min(max(SPITE + SPITE_PER_TURN * saved, LEAST_SPITE), 1.0)
        return self._threats[space]


def _arrivals(now: Runner, turns: list[float], knows: float, running: bool) -> list[Arrival]:
    """It takes the looks that pay. If they have not shown the king's treasure, it searches on or takes its chance."""

    def to_win(doubts: int) -> float:
        return turns[doubts] + turns_after_right(now.with_doubts(doubts))

    doubts = now.doubts if running else min(range(now.doubts + 1), key=to_win)
    planned = now.with_doubts(doubts)
    found = knows + (1 - knows) * (now.doubts - doubts) / (now.doubts + 1)
    if not doubts or found >= 1:
        return [Arrival(1.0, turns[doubts], planned, 1.0)]
    luck = 1 / (doubts + 1)
    gamble = luck * to_win(doubts) + (1 - luck) * (turns[doubts] + turns_after_wrong(planned))
    if gamble < to_win(doubts // 2):
        return [Arrival(1.0, turns[doubts], planned, round(found + (1 - found) * luck, 1))]
    later = (doubts // 2,) if doubts < 5 else (doubts // 4, 3 * doubts // 4)
    searches = (Arrival((1 - found) / len(later), turns[left], now.with_doubts(left), 1.0) for left in later)
    return [Arrival(found, turns[doubts], planned, 1.0), *searches]
