"""The chance to win after each choice.

The search runs over both legs, what their looks may show, a rival landing on the mover, and every number of further
looks before the castle. It ends in the tables of `race`, with one race against each rival.
"""

from collections.abc import Sequence

from msgspec import Struct

from lanternwood.core.forest import moves
from lanternwood.core.forest.actions import EndTurn, ForestAction, Guess, Jump, Roll, Shuffle, Walk
from lanternwood.core.forest.board import Space
from lanternwood.core.forest.bots.belief import Belief
from lanternwood.core.forest.bots.forecast import Forecast
from lanternwood.core.forest.bots.rivals import others
from lanternwood.core.forest.bots.routes import ROLLS
from lanternwood.core.forest.bots.solo import Runner, runner_of
from lanternwood.core.forest.bots.tours import Trees, after_stop, doubts_of, pace_of, turns_by_doubts
from lanternwood.core.forest.view import View
from lanternwood.core.game import Seat

HASTE = 0.0005
"""What a turn is worth for its own sake, so that a seat also plays on briskly in a game that is won or lost."""
MOST_DOUBTS = 6
"""A seat that needs several tiles may leave with more at once, but does not plan to. That saves half of the tables."""


class Field:
    """The rivals as one move leaves them, and the seat's chances against them all."""

    def __init__(self, rivals: Sequence[Forecast], runners: Sequence[Runner], haste: float) -> None:
        self._rivals, self._runners, self._haste = rivals, runners, haste
        self._chances: dict[tuple[int, float, int], float] = {}

    def chance(self, doubts: int, right: float, turns: float) -> float:
        """If the seat first guesses in about so many turns, and then has so many doubts."""
        sooner, part = int(turns), turns % 1
        chance = self._chance(doubts, right, sooner)
        if part:
            chance += part * (self._chance(doubts, right, sooner + 1) - chance)
        return chance - self._haste * turns

    def gamble(self, doubts: int, luck: float, turns: float) -> float:
        return luck * self.chance(doubts, 1.0, turns) + (1 - luck) * self.chance(doubts, 0.0, turns)

    def too_soon(self, doubts: int) -> bool:
        return doubts > MOST_DOUBTS and self._runners[doubts].needed > 1

    def threat(self, space: Space) -> float:
        spared = 1.0
        for rival in self._rivals:
            spared *= 1 - rival.threat(space)
        return 1 - spared

    def _chance(self, doubts: int, right: float, turns: int) -> float:
        if (chance := self._chances.get((doubts, right, turns))) is None:
            chance = 1.0
            for rival in self._rivals:
                chance *= rival.beaten(self._runners[doubts], right, turns)
            self._chances[doubts, right, turns] = chance
        return chance


class Position(Struct, frozen=True):
    """The deciding seat, during its move or after it."""

    space: Space
    unknown: Trees
    found: bool
    sent_home: frozenset[Seat] = frozenset()
    shuffled: bool = False
    waits: bool = False
    """It has made no move that earns a guess (F13)."""


class Judge:
    """For one question of the seat whose turn it is. With `straight`, that seat means to look under no more trees."""

    def __init__(self, view: View, belief: Belief, haste: float = HASTE, straight: bool = False) -> None:
        self._view, self._belief, self._haste, self._straight = view, belief, haste, straight
        self._pace = pace_of(view.options.for_seat(view.turn))
        self._barred = moves.barred_spaces(view.options, view.movers, view.turn)
        self._now = Position(view.movers[view.turn], belief.unknown, belief.found, waits=True)
        self._runners = [runner_of(view, view.turn, doubts) for doubts in view.board.tree_numbers]
        self._forecasts: dict[tuple[Seat, bool, bool], Forecast] = {}
        self._fields: dict[tuple[frozenset[Seat], bool], Field] = {}
        self._plans: dict[Position, float] = {}
        self._ends: dict[Position, float] = {}

    def choice(self, action: ForestAction) -> float:
        """The chance to win by this action and the best that can follow it."""
        match action:
            case Guess():
                luck = 1.0 if self._belief.found else self._belief.odds.get(action.tree, 0.0)
                return self._field(self._now).gamble(doubts_of(self._now.unknown), luck, 0)
            case Roll():
                return sum(odds * self._best_with((low, high)) for low, high, odds in ROLLS)
            case _:
                return self._move(action, self._view.unused)

    def route(self, stops: Sequence[Space]) -> float:
        """The chance to win by stopping on these spaces, whatever the first of them shows."""
        outcomes = [(1.0, self._now)]
        for stop in stops:
            outcomes = [(odds * part, after) for odds, at in outcomes for part, after in self._stop(at, stop)]
        return sum(odds * self._end(position) for odds, position in outcomes)

    def _best_with(self, dice: tuple[int, int]) -> float:
        options = self._view.options.for_seat(self._view.turn)
        legs = moves.legs_of(options, dice)
        actions: list[ForestAction] = [*moves.first_legs(options, self._now.space, legs, self._barred)] or [EndTurn()]
        if moves.has_magic(options, dice):
            actions += [*moves.jumps(self._view.board, self._barred), Shuffle()]
        return max(self._move(action, legs) for action in actions)

    def _move(self, action: ForestAction, unused: tuple[int, ...]) -> float:
        if isinstance(action, Walk) and (rest := moves.without(unused, action.die)):
            seconds = moves.second_legs(self._view.board, action.to, rest[0], self._barred)
            return sum(
                odds * max(self._last_stop(position, second.to) for second in seconds)
                for odds, position in self._stop(self._now, action.to)
            )
        if isinstance(action, Walk | Jump):
            return self._last_stop(self._now, action.to)
        if isinstance(action, Shuffle):
            space, unknown = self._now.space, self._belief.unseen_by(self._view, self._view.turn) | self._now.unknown
            known, strange = (Position(space, unknown, found, shuffled=True, waits=True) for found in (True, False))
            share = self._share_known(unknown)
            return share * self._end(known) + (1 - share) * self._end(strange)
        return self._end(self._now)

    def _last_stop(self, position: Position, space: Space) -> float:
        return sum(odds * self._end(after) for odds, after in self._stop(position, space))

    def _stop(self, before: Position, space: Space) -> list[tuple[float, Position]]:
        """What may come of stopping on a space, with the chance of each (F11, F12)."""
        view = self._view
        sent_home = before.sent_home.union(moves.sent_home(view.options, view.movers, view.turn, space))
        unknown = after_stop(view.board, before.unknown, space)
        if before.found or unknown == before.unknown:
            return [(1.0, Position(space, unknown, before.found, sent_home))]
        here, elsewhere = self._belief.odds.get(view.board.blue_spaces[space], 0.0), sum(self._odds_among(unknown))
        luck = here / (here + elsewhere) if elsewhere else 1.0
        outcomes = (luck, True), (1 - luck, False)
        return [(odds, Position(space, unknown, found, sent_home)) for odds, found in outcomes if odds]

    def _end(self, position: Position) -> float:
        """The chance to win from where a move ends, with the risk of being sent home before the next."""
        if (chance := self._ends.get(position)) is None:
            chance, star = self._plan(position), self._view.board.star
            guesses = position.space == self._view.board.key and not position.waits  # then `race` counts the risk
            if self._runners[0].exposed and not guesses and (threat := self._field(position).threat(position.space)):
                home = Position(star, position.unknown, position.found, position.sent_home, position.shuffled)
                chance -= threat * max(chance - self._plan(home), 0.0)
            self._ends[position] = chance
        return chance

    def _plan(self, position: Position) -> float:
        """The chance to win if the seat leaves for the castle at the best moment, which depends on what it finds."""
        if (chance := self._plans.get(position)) is None:
            turns = turns_by_doubts(self._pace, position.space, position.unknown)
            if position.waits:
                turns[-1] = max(turns[-1], 1.0)
            field = self._field(position)
            if self._straight:
                chance = field.gamble(len(turns) - 1, self._luck(position), turns[-1])
            else:
                chance = _best_moment(field, turns, self._luck(position))
            self._plans[position] = chance
        return chance

    def _luck(self, position: Position) -> float:
        """The chance that the seat's best guess would be right."""
        if position.found:
            return 1.0
        if position.shuffled:
            return 1 / (doubts_of(position.unknown) + 1)
        odds = self._odds_among(position.unknown)
        return max(odds) / sum(odds) if odds else 1.0

    def _odds_among(self, trees: Trees) -> list[float]:
        return [odds for tree, odds in self._belief.odds.items() if trees >> tree & 1]

    def _share_known(self, unknown: Trees) -> float:
        """F20: the chance that a shuffle turns up a tile whose tree is none of these."""
        return max(1 - unknown.bit_count() / (len(self._view.face_down) + 1), 0.0)

    def _field(self, position: Position) -> Field:
        key = position.sent_home, position.shuffled
        if key not in self._fields:
            rivals = [self._forecast(seat, seat in position.sent_home, key[1]) for seat in others(self._view)]
            self._fields[key] = Field(rivals, self._runners, self._haste)
        return self._fields[key]

    def _forecast(self, seat: Seat, sent_home: bool, shuffled: bool) -> Forecast:
        if (key := (seat, sent_home, shuffled)) not in self._forecasts:
            view, belief = self._view, self._belief
            unknown = belief.unseen_by(view, seat)
            knows = self._share_known(unknown) if shuffled else 1 - sum(self._odds_among(unknown))
            space = self._view.board.star if sent_home else view.movers[seat]
            running = seat in belief.running and not sent_home and not shuffled
            pace, runner = pace_of(view.options.for_seat(seat)), runner_of(view, seat, doubts_of(unknown))
            self._forecasts[key] = Forecast(pace, runner, space, unknown, knows, running)
        return self._forecasts[key]


def _best_moment(field: Field, turns: list[float], luck: float) -> float:
    """Optimal stopping, worked back from having no doubts to having those of now.

    `luck` holds for a guess or a look right now. After that, one tree is taken to be as likely as another.
    """
    found = searching = field.chance(0, 1.0, turns[0])
    now = len(turns) - 1
    for doubts in range(1, now + 1):
        share = luck if doubts == now else 1 / (doubts + 1)
        searching += share * (found - searching)
        if doubts == now or not field.too_soon(doubts):
            found = max(found, field.chance(doubts, 1.0, turns[doubts]))
            if luck < 1:
                searching = max(searching, field.gamble(doubts, share, turns[doubts]))
    return searching if luck < 1 else found
