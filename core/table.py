"""The one true state of a game, and the steps that lead from one state to the next."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, TypeAlias

from lanternwood.core.chance import KeyedChance
from lanternwood.core.game import Action, AnyGame, Seat, Told
from lanternwood.core.problems import Problem, phrase
from lanternwood.core.setup import Setup

Interlude: TypeAlias = Literal["take_back", "remind", "last_round"]
Move: TypeAlias = Action | Interlude
"""What makes a step: the asked seat's action, or something that the table itself allows."""


MOST_TAKE_BACKS = 4
"""In a row. It bounds the size of a saved position."""


@dataclass(frozen=True)
class Table:
    game: AnyGame
    key: bytes
    """Keys the chance. `drawn` counts how much of it has been used."""
    drawn: int
    step: int
    """Also the number of the open question."""
    state: Any
    last: Seat
    """The seat before the one that began."""
    before: Any = None
    """The state before the last action, for as long as that can be taken back."""
    earlier: tuple[Any, ...] = ()
    """The states before that one, oldest first, back to which the same seat can go on."""

    @classmethod
    def start(cls, game: AnyGame, setup: Setup, key: bytes, step: int = 0) -> tuple["Table", Sequence[Told]]:
        chance = KeyedChance(key)
        state, told = game.start(setup, chance)
        return cls(game, key, chance.drawn, step, state, ((game.asked(state) or 0) - 1) % setup.seats), told

    @cached_property
    def asked(self) -> Seat | None:
        return self.game.asked(self.state)

    @cached_property
    def choices(self) -> Sequence[Action]:
        return () if self.asked is None else self.game.legal(self.state)

    @property
    def may_take_back(self) -> Seat | None:
        return None if self.before is None else self.game.asked(self.before)

    def after(self, move: Move) -> tuple["Table", Sequence[Told]]:
        """The table one step on. A move that is not allowed raises a `Problem`."""
        if self.asked is None:
            raise game_over()
        if isinstance(move, Action):
            return self._after_action(move)
        if move == "take_back":
            if self.before is None:
                raise too_late()
            return self._next(self.before, self.drawn, self.earlier), ()
        if move == "last_round":
            if not (self.game.last_round and self.game.last_round.may_call(self.game.view(self.state, None))):
                raise Problem("ending", phrase("This game is already coming to its end."))
            state, told = self.game.last_round.call(self.state, self.last)
            return self._next(state, self.drawn), told
        if self.game.remind is None:
            raise Problem("no_reminder", phrase("This game has nothing to be reminded of."))
        state, told = self.game.remind(self.state)
        return self._next(state, self.drawn), told

    def _after_action(self, action: Action) -> tuple["Table", Sequence[Told]]:
        if action not in self.choices:
            raise Problem("illegal", self.game.why_not(self.game.view(self.state, self.asked), action))
        chance = KeyedChance(self.key, self.drawn)
        state, told = self.game.play(self.state, action, chance)
        final = chance.drawn != self.drawn or any(news.event.final for news in told) or self.game.asked(state) is None
        past = (*self.earlier, self.before) if self.may_take_back == self.asked else ()
        return self._next(state, chance.drawn, () if final else (*past, self.state)[-MOST_TAKE_BACKS:]), told

    def _next(self, state: Any, drawn: int, past: tuple[Any, ...] = ()) -> "Table":
        return Table(self.game, self.key, drawn, self.step + 1, state, self.last, past[-1] if past else None, past[:-1])


def game_over() -> Problem:
    return Problem("over", phrase("The game is over."))


def too_late() -> Problem:
    return Problem("too_late", phrase("That can no longer be taken back."))
