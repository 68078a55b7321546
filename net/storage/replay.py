"""A finished game, step by step, as each seat saw it or with every secret shown."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from lanternwood.core.game import AnyGame, Event, Outcome, Seat, on_board
from lanternwood.core.problems import Problem, phrase
from lanternwood.core.setup import Setup
from lanternwood.net.protocol.codec import MalformedMessage, typed
from lanternwood.net.protocol.diffs import patch
from lanternwood.net.protocol.fairness import play_again
from lanternwood.net.protocol.lobby import Lobby
from lanternwood.net.protocol.messages import Ending
from lanternwood.net.storage.records import StepRecord, every_view, step_between


@dataclass(frozen=True)
class Frame:
    view: Any
    events: tuple[Event, ...]
    """What led to this view."""
    asked: Seat | None


class Replay:
    """Frame 0 is the set-up, and steps that were taken back are left out.

    It is built from recorded changes, and so outlasts a corrected rule.
    """

    def __init__(self, game: AnyGame, lobby: Lobby, setup: Setup, winners: Sequence[Seat], steps: Iterable[StepRecord]):
        self.game = game
        self.lobby = lobby
        self.setup, self.board = setup, game.board_of(setup.board)
        self.winners = tuple(winners)
        self._steps: list[StepRecord] = []
        self._views: list[tuple[Any, ...]] = []
        views: tuple[Any, ...] = (None,) * (setup.seats + 2)
        for step in steps:
            views = tuple(map(patch, views, step.changes))
            if step.move == "take_back":
                del self._steps[-1], self._views[-1]
            else:
                self._steps.append(step)
                self._views.append(views)

    @classmethod
    def of_ending(cls, game: AnyGame, lobby: Lobby, ending: Ending) -> "Replay":
        """A `Problem` says why there is none."""
        if not ending.moves:
            text = phrase("The host's save is damaged, so this game cannot be replayed and its luck cannot be checked.")
            raise Problem("no_record", text)
        try:
            if ending.deal.setup.seats != len(lobby.places):
                raise MalformedMessage("a set-up for other seats")
            return cls(game, lobby, ending.deal.setup, ending.winners, steps_of(game, ending))
        except Exception as error:  # a made-up ending can break the rules in any way
            text = phrase("This game cannot be replayed, because its moves do not fit this Lanternwood's rules.")
            raise Problem("no_replay", text) from error

    def __len__(self) -> int:
        return len(self._steps)

    @property
    def outcome(self) -> Outcome:
        return self.game.outcome_in(self.frame(len(self) - 1).view, self.winners)

    def frame(self, index: int, seat: Seat | None = None) -> Frame:
        """As `seat` saw it, or with every secret shown."""
        step = self._steps[index]
        events = [event for event, only in step.told if seat is None or only in (None, seat)]
        view = on_board(typed(self._views[index][-1 if seat is None else seat], self.game.view_type), self.board)
        return Frame(view, tuple(typed(event, self.game.event_type) for event in events), step.asked)

    def public_events(self, index: int, most: int | None = None) -> tuple[Event, ...]:
        """Those up to this frame, or the latest `most` of them."""
        told = [event for step in self._steps[: index + 1] for event, only in step.told if only is None]
        return tuple(typed(event, self.game.event_type) for event in told[-(most or len(told)) :])


def steps_of(game: AnyGame, ending: Ending) -> Iterator[StepRecord]:
    """By playing its moves again."""
    seats = ending.deal.setup.seats
    before: Sequence[Any] = (None,) * (seats + 2)
    for (table, told), move in zip(play_again(game, ending), (None, *ending.moves), strict=True):
        views = every_view(table, seats)
        yield step_between(before, views, table, move, told)
        before = views
