"""What each move is worth to the team, counted in steps that a treasure comes nearer to the key."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from lanternwood.core.forest.board import Space, Treasure, Tree
from lanternwood.core.forest.together.view import Phase, View

DASH, RELAY, MEETING, FLIGHT, DELIVERY, TREASURE, KNOWLEDGE = 7, 2, 15, 3, 6, 8, 2
CROWDING = 4
"""By how much less a treasure is worth taking when every friend carries one, and nobody is left to relay."""
CATCH = (0, 20, 15, 8, 0)
"""By the turns until the goblin arrives."""
HANDING_DISTANCE = 3
"""How far ahead of a carrier a friend waits."""
LATER = 0.5
"""What a deed in the next turn is worth, beside one in this."""
SHUNNED = -1000


class Aim(Enum):
    DELIVER = auto()
    RELAY = auto()
    CATCH = auto()
    FETCH = auto()
    RECALL = auto()
    EXPLORE = auto()
    CARRY = auto()
    MEET = auto()
    GUARD = auto()
    STRIDE = auto()
    ASK = auto()


@dataclass(frozen=True)
class Habits:
    relays: bool = True
    minds_the_goblin: bool = True


Goal = tuple[Space, float, Aim]


class Plan:
    """For the asked seat."""

    def __init__(self, view: View, known: Mapping[Tree, Treasure], habits: Habits) -> None:
        self._view, self._habits, self._board = view, habits, view.board
        self._to_key = view.board.distances(view.board.key)
        self._carrying = bool(view.carried[view.mover])
        self._flying = view.phase is Phase.FLY
        self._trees = [*self._worth_lifting(known)]
        self._flight = FLIGHT + max((worth for _, worth, _ in self._trees), default=0) / 2

    def best(self, spaces: Sequence[Space]) -> tuple[float, Space, Aim]:
        now: dict[Space, list[Goal]] = {}
        for deed in self._deeds():
            now.setdefault(deed[0], []).append(deed)
        later = [(space, self._board.distances(space), worth, aim) for space, worth, aim in self._goals()]
        reach, best = _reach(len(self._to_key)), (2.0 * SHUNNED, spaces[0], Aim.CARRY)
        for space in spaces:
            worth, aim = (-self._to_key[space], Aim.CARRY) if self._carrying else (0.0, Aim.MEET)
            for goal, steps, prize, why in later:
                if (hope := prize * reach[steps[space]]) > worth and (goal != space or why is Aim.MEET):
                    worth, aim = hope, why
            if deeds := now.get(space):
                worth += sum(prize for _, prize, _ in deeds)
                aim = max(deeds, key=lambda deed: deed[1])[2]
            if worth > best[0]:
                best = worth, space, aim
        return best

    def _worth_lifting(self, known: Mapping[Tree, Treasure]) -> Iterator[Goal]:
        view, sites, lifted = self._view, self._board.trees, dict(self._view.lifted)
        carriers = sum(map(bool, view.carried)) / (len(view.movers) - 1)
        prize = 0 if self._carrying else TREASURE - CROWDING * carriers
        new = view.new_trees
        chance = 1 / len(new) if view.wanted and not view.familiar else 0
        for tree in new:
            yield sites[tree].space, prize * chance + KNOWLEDGE * bool(chance or view.tiles_left), Aim.EXPLORE
        if found := [tree for tree in lifted if view.wanted and known.get(tree) == view.wanted]:
            yield sites[found[0]].space, prize, Aim.FETCH
        elif view.familiar:
            forgotten = [tree for tree in reversed(lifted) if tree not in known]
            for age, tree in enumerate(forgotten, 1):  # the longer ago, the likelier
                yield sites[tree].space, prize * age / sum(range(len(forgotten) + 1)), Aim.RECALL

    def _deeds(self) -> Iterator[Goal]:
        """What stopping there does at once."""
        view, habits = self._view, self._habits
        yield from (goal for goal in self._trees if goal[1])
        if self._flying:
            return
        if habits.minds_the_goblin and view.catches_goblin_at(view.goblin[0]):
            flight = 0 if self._carrying else self._flight
            yield view.goblin[0], CATCH[min(view.goblin_arrives_in, len(CATCH) - 1)] + flight, Aim.CATCH
        if self._carrying:
            yield self._board.key, DELIVERY + self._flight + DASH, Aim.DELIVER
        for space in {*view.movers}:
            if view.relay_at(space, self._carrying) is not None and not (self._carrying and space == self._board.key):
                yield space, min(DASH, self._to_key[space]) + RELAY if habits.relays else SHUNNED, Aim.RELAY

    def _goals(self) -> Iterator[Goal]:
        """What an empty-handed mover could do in its next turn."""
        view, habits = self._view, self._habits
        if self._carrying:
            return
        wait = (view.mover - view.turn - 1) % len(view.movers) + 1
        for space, worth, aim in self._trees:
            yield space, LATER * worth, aim
        if habits.minds_the_goblin and view.goblin_arrives_in > wait:
            space = view.goblin[wait * view.goblin_steps]
            worth = CATCH[min(view.goblin_arrives_in - wait, len(CATCH) - 1)]
            yield space, LATER * worth, Aim.GUARD
        for seat, at in enumerate(view.movers if habits.relays else ()):
            if view.carried[seat] and self._to_key[at] > HANDING_DISTANCE:
                yield self._board.way(at, self._board.key)[HANDING_DISTANCE], LATER * MEETING, Aim.MEET


@cache
def _rolls_at_least(steps: int) -> float:
    return sum(one + other >= steps for one in range(1, 7) for other in range(1, 7)) / 36


@cache
def _reach(spaces: int) -> list[float]:
    """By distance, what is left of a goal's worth. It never stops falling, so that a far goal still draws."""
    return [0.5 * _rolls_at_least(steps) + 0.5 * 0.9**steps for steps in range(spaces)]
