"""`hard`: forgets nothing, reads its rivals, and learns enough trees to win several tiles on one visit."""

from collections.abc import Mapping, Sequence

from lanternwood.core.forest.actions import ForestAction, Guess
from lanternwood.core.forest.board import Space, Tree, board
from lanternwood.core.forest.bots.errand import Errand, weigh
from lanternwood.core.forest.bots.memory import Memory
from lanternwood.core.forest.bots.outlook import FROM_STAR, Outlook, after_look, on_key, on_key_for_another_tile
from lanternwood.core.forest.bots.rivals import Rivals, share_seen
from lanternwood.core.forest.bots.routes import reach, trees_near, turns_to_key
from lanternwood.core.forest.view import Phase, View
from lanternwood.core.game import Event, Seat

WASTED_VISIT = 3.0
"""The turns that a rival loses by reaching the key for a tile that it cannot place."""
SPITE = 0.8
"""What a turn lost by the rivals is worth beside a turn saved."""
WARINESS = 0.4
"""How often a rival that could land on this seat is expected to."""


class HardBot:
    def __init__(self) -> None:
        self._memory = Memory()
        self._rivals = Rivals()

    def notice(self, event: Event) -> None:
        self._memory.notice(event)
        self._rivals.notice(event)

    def choose(self, view: View, choices: Sequence[ForestAction]) -> ForestAction:
        self._memory.read(view)
        if view.phase is Phase.ROLL:
            self._rivals.watch(view)
        if len(choices) == 1:
            return choices[0]
        self._memory.deduce()
        odds = self._odds(view)
        if view.phase in (Phase.ROLL, Phase.GUESS):
            return Guess(max(odds, key=odds.__getitem__))
        weights = weigh(view, choices, self._errand(view, odds))
        return max(weights, key=weights.__getitem__)

    def _odds(self, view: View) -> dict[Tree, float]:
        """For each tree that may hide the wanted treasure, the chance that it does."""
        weights = {tree: self._rivals.suspicion(view, tree) for tree in self._memory.suspects(view.wanted)}
        total = sum(weights.values())
        return {tree: weight / total for tree, weight in weights.items()}

    def _errand(self, view: View, odds: dict[Tree, float]) -> Errand:
        unknown = self._memory.unknown()
        tiles = len(view.face_down) + 1
        needed = view.options.treasures_to_win - len(view.won[view.turn])
        outlook = Outlook(needed, tiles, min(len(unknown), tiles), knows=len(odds) == 1)
        to_castle = not unknown or self._time_to_go(view, outlook)
        return Errand(
            to_castle,
            looks={tree: (0.7 if to_castle else 0.45) + odds.get(tree, 0.0) / 2 for tree in unknown},
            captures=self._captures(view),
            shuffle=self._shuffle(view, outlook, to_castle),
            threats=_threats(view),
            whole_tour=True,
        )

    def _time_to_go(self, view: View, outlook: Outlook) -> bool:
        """Whether the castle now promises a quicker win than one more look."""
        here = view.movers[view.turn]
        to_key = _to_key(view, view.turn)[here]
        ahead = [seat for seat in _others(view) if _to_key(view, seat)[view.movers[seat]] < to_key]
        beaten = max((self._rivals.knows_wanted(view, seat) for seat in ahead), default=0.0)
        at_castle = beaten * on_key_for_another_tile(outlook) + (1 - beaten) * on_key(outlook)
        unknown = self._memory.unknown()
        to_tree = 0.3 + next(turns for turns, tree in trees_near(here) if tree in unknown)
        return to_key + at_castle <= to_tree + after_look(outlook)

    def _captures(self, view: View) -> dict[Space, float]:
        """What each rival would lose by being sent home."""
        star = board().star
        captures = {}
        for seat in _others(view):
            if (space := view.movers[seat]) != star and view.options.can_be_sent_home(seat):
                to_key = _to_key(view, seat)
                knows = self._rivals.knows_wanted(view, seat)
                exploring = 0.0 if space == board().key else FROM_STAR
                lost = knows * (to_key[star] - to_key[space]) + (1 - knows) * exploring
                captures[space] = SPITE * lost * _danger(view, seat)
        return captures

    def _shuffle(self, view: View, outlook: Outlook, to_castle: bool) -> float:
        """What another tile would gain this seat, and cost those who are on their way with the answer."""
        gain = on_key(outlook) - on_key_for_another_tile(outlook) if to_castle else 0.0
        for seat in _others(view):
            spoilt = self._rivals.knows_wanted(view, seat) - share_seen(view, seat)
            gain += max(spoilt, 0.0) * WASTED_VISIT * _danger(view, seat)
        return gain


def _others(view: View) -> list[Seat]:
    return [seat for seat in range(len(view.movers)) if seat != view.turn]


def _to_key(view: View, seat: Seat) -> tuple[float, ...]:
    return turns_to_key(view.movement_of(seat), view.options.magic)


def _threats(view: View) -> dict[Space, Mapping[Space, float]]:
    if not view.options.can_be_sent_home(view.turn):
        return {}
    rivals = ((view.movers[seat], view.movement_of(seat)) for seat in _others(view))
    return {
        rival: {space: WARINESS * odds for space, odds in reach(rival, movement, view.options.magic).items()}
        for rival, movement in rivals
    }


def _danger(view: View, seat: Seat) -> float:
    """The worth of one turn lost by this rival: most when it is the only one, or about to win."""
    weights = {other: 2 ** len(view.won[other]) for other in _others(view)}
    about_to_win = len(view.won[seat]) == view.options.treasures_to_win - 1
    return float(weights[seat] / sum(weights.values()) * (2 if about_to_win else 1))
