"""Who wins at the castle, between two seats: right and wrong guesses, new tiles, and being sent home from the key.

Every guess wins a tile or settles a doubt, so the tables follow from one another by recursion. A seat that has just
moved has a *lead* of n if the other reaches the key in its n-th turn after the seat's own guess. With a lead of 0 or
less the other is there first.
"""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from math import ceil, exp, sqrt
from operator import mul

from lanternwood.core.forest.bots.solo import Runner, return_after_capture, return_after_wrong

LONGEST = 12
"""A longer lead counts as this one."""
WIDEST = 10
"""The most turns by which an arrival is taken to miss its mean."""
TABLES = 4000
"""How many of each kind are kept."""


class Race:
    """A seat against one rival, each with a chance that its first guess is right."""

    def __init__(self, seat: Runner, right: float, rival: Runner, rival_right: float) -> None:
        self._by_lead = _by_lead(seat, right, rival, rival_right)
        self._variance = seat.pace.variance

    def chance(self, turns: int, rival_turns: float) -> float:
        """That the seat wins, if each needs so many turns to the key on average. With 0, the seat guesses now."""
        sooner, part = int(rival_turns), rival_turns % 1
        chance = self._chance(turns, sooner)
        return chance + part * (self._chance(turns, sooner + 1) - chance) if part else chance

    def _chance(self, turns: int, rival_turns: int) -> float:
        weights = _bell(self._variance * (max(turns - 1, 0) + rival_turns - 1))
        return _mean(self._by_lead, rival_turns - turns, weights, 1 - LONGEST if turns else 1)


def _by_lead(seat: Runner, right: float, rival: Runner, rival_right: float) -> list[float]:
    """The seat's chance for each lead from 1 - `LONGEST` to `LONGEST`."""
    behind = _guessing(rival, rival_right, seat, right)
    return [*[1 - chance for chance in reversed(behind)], *_guessing(seat, right, rival, rival_right)]


def _guessing(seat: Runner, right: float, rival: Runner, rival_right: float) -> Sequence[float]:
    """The chance of a seat that is about to guess, for each lead from 1."""
    if right == 1 or not seat.doubts:
        return _after_right(seat, rival)
    wrong = _after_wrong(seat, rival, rival_right)
    if not right:
        return wrong
    return [bad + right * (good - bad) for good, bad in zip(_after_right(seat, rival), wrong, strict=True)]


@lru_cache(maxsize=TABLES)
def _after_right(seat: Runner, rival: Runner) -> Sequence[float]:
    """F14: it stays on the key for the next tile, where the rival may land on it (F11)."""
    if seat.needed == 1:
        return array("f", [1.0] * LONGEST)
    richer = seat.with_tile()
    chances = _by_lead(richer, richer.sure, rival, rival.sure)[LONGEST - 1 : -1]
    if seat.exposed:
        turns, back = return_after_capture(richer)
        [chances[0]] = _delayed(_by_lead(back, back.sure, rival, rival.sure), turns, back, 1)
    return array("f", chances)


@lru_cache(maxsize=TABLES)
def _after_wrong(seat: Runner, rival: Runner, rival_right: float) -> Sequence[float]:
    turns, back = return_after_wrong(seat)
    return array("f", _delayed(_by_lead(back, 1.0, rival, rival_right), turns, back, LONGEST))


def _delayed(by_lead: list[float], turns: float, seat: Runner, leads: int) -> list[float]:
    """The chances for the first `leads` leads, if the seat first needs about so many turns to come back."""
    weights = _return_times(turns, seat.pace.variance)
    ahead = [by_lead[0]] * len(weights) + by_lead
    return [sum(map(mul, weights, ahead[LONGEST + lead : LONGEST + lead + len(weights)])) for lead in range(leads)]


@lru_cache(maxsize=TABLES)
def _return_times(turns: float, variance: float) -> tuple[float, ...]:
    """The chance of each number of turns, from the most down to 1."""
    variance *= turns - 1
    return _normal(range(ceil(turns + 2 * sqrt(variance)), 0, -1), turns, variance)


def _mean(by_lead: list[float], lead: int, weights: tuple[float, ...], least: int) -> float:
    """Over the leads around `lead`, none of them below `least`."""
    first, last = lead - len(weights) // 2, lead + len(weights) // 2
    if least <= first and last <= LONGEST:
        return float(sum(map(mul, weights, by_lead[first + LONGEST - 1 : last + LONGEST])))
    below, inside = [by_lead[least + LONGEST - 1]] * (least - first), by_lead[max(first, least) + LONGEST - 1 :]
    return float(sum(map(mul, weights, below + inside + [by_lead[-1]] * len(weights))))


@lru_cache(maxsize=256)
def _bell(variance: float) -> tuple[float, ...]:
    if not variance:
        return (1.0,)
    width = min(ceil(2.2 * sqrt(variance + 0.1)), WIDEST)
    return _normal(range(-width, width + 1), 0, variance + 0.1)


def _normal(values: range, mean: float, variance: float) -> tuple[float, ...]:
    weights = [exp(-((value - mean) ** 2) / (2 * variance)) for value in values]
    total = sum(weights)
    return tuple(weight / total for weight in weights)
