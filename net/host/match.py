"""One game at a host's table, and what each client is told of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from lanternwood.core.game import AnyGame, Seat, Told, on_board
from lanternwood.core.table import MOST_TAKE_BACKS, Move, Table
from lanternwood.net.protocol import limits
from lanternwood.net.protocol.codec import plain, typed
from lanternwood.net.protocol.fairness import commitment_to, key_of
from lanternwood.net.protocol.lobby import Lobby
from lanternwood.net.protocol.messages import Deal, PlainQuestion, PlainTold, Snapshot, Update, viewers_for
from lanternwood.net.storage.records import Checkpoint, StepRecord, every_view, step_between


@dataclass(frozen=True)
class Match:
    """Immutable, so that a step which cannot be saved has changed nothing."""

    deal: Deal
    table: Table
    views: tuple[Any, ...]
    recent: tuple[PlainTold, ...]
    """The last public events."""
    keepsakes: dict[str, PlainTold]
    """What a bot that takes over a seat is told, oldest first."""
    undoable: tuple[int, ...] = ()
    """For each step that can be taken back, how many of `recent` it added."""

    @classmethod
    def start(cls, game: AnyGame, deal: Deal) -> tuple["Match", StepRecord]:
        table, told = Table.start(game, deal.setup, key_of(deal), deal.first_step)
        return cls(deal, table, (None,) * (deal.setup.seats + 2), (), {})._on_to(table, None, told)

    @classmethod
    def resume(cls, game: AnyGame, deal: Deal, checkpoint: Checkpoint) -> "Match":
        board, saved = game.board_of(deal.setup.board), (checkpoint.state, *checkpoint.earlier)
        state, *earlier = (on_board(typed(each, game.state_type), board) for each in saved)
        before = on_board(typed(checkpoint.before, game.state_type | None), board)
        key = key_of(deal)
        last = Table.start(game, deal.setup, key)[0].last
        table = Table(game, key, checkpoint.drawn, checkpoint.step, state, last, before, tuple(earlier))
        views = every_view(table, deal.setup.seats)
        return cls(deal, table, views, checkpoint.recent, checkpoint.keepsakes, checkpoint.undoable)

    def after(self, move: Move) -> tuple["Match", StepRecord]:
        table, told = self.table.after(move)
        return self._on_to(table, move, told)

    def _on_to(self, table: Table, move: Move | None, told: Sequence[Told]) -> tuple["Match", StepRecord]:
        views = every_view(table, self.deal.setup.seats)
        step = step_between(self.views, views, table, move, told)
        if move == "take_back":
            undone = self.undoable[-1] if self.undoable else 0  # a save from release 1.0.0 does not say
            recent, undoable = self.recent[: max(len(self.recent) - undone, 0)], self.undoable[:-1]
        else:
            public = _for((), step.told)
            recent, undoable = (*self.recent, *public)[-limits.EVENTS_KEPT :], (*self.undoable, len(public))
        keepsakes = dict(self.keepsakes)
        for news, plain_news in zip(told, step.told, strict=True):
            if (key := news.event.keepsake()) is not None:
                keepsakes.pop(f"{news.only}/{key}", None)
                keepsakes[f"{news.only}/{key}"] = plain_news
        return Match(self.deal, table, views, recent, keepsakes, undoable[-MOST_TAKE_BACKS:]), step

    @property
    def commitment(self) -> bytes:
        return commitment_to(self.deal.secret)

    @property
    def winners(self) -> tuple[Seat, ...] | None:
        return self.table.game.winners(self.table.state) if self.table.asked is None else None

    def checkpoint(self) -> Checkpoint:
        table = self.table
        progress = table.game.progress(table.state)
        return Checkpoint(
            table.step,
            table.drawn,
            table.state,
            table.before,
            self.recent,
            self.keepsakes,
            progress,
            self.winners,
            table.earlier,
            self.undoable,
        )

    def snapshot(self, lobby: Lobby, seats: tuple[Seat, ...], *, with_keepsakes: bool, with_public: bool) -> Snapshot:
        told = self.recent + (_for(seats, tuple(self.keepsakes.values())) if with_keepsakes else ())
        views = _seen_by(seats, with_public, self.views)
        setup, step = self.deal.setup, self.table.step
        return Snapshot(lobby, setup, self.commitment, seats, step, views, told, self._question(seats), with_public)

    def update(self, step: StepRecord, seats: tuple[Seat, ...], with_public: bool, sealed: bytes = b"") -> Update:
        changes = _seen_by(seats, with_public, step.changes)
        told, taken_back = _for(seats, step.told), step.move == "take_back"
        return Update(step.number, changes, told, self._question(seats), taken_back, sealed)

    def _question(self, seats: tuple[Seat, ...]) -> PlainQuestion | None:
        table = self.table
        if table.asked is None:
            return None
        return PlainQuestion(table.asked, plain(table.choices) if table.asked in seats else (), table.may_take_back)


def _for(seats: tuple[Seat, ...], told: Sequence[PlainTold]) -> tuple[PlainTold, ...]:
    return tuple(news for news in told if news[1] is None or news[1] in seats)


def _seen_by(seats: tuple[Seat, ...], with_public: bool, every: Sequence[Any]) -> tuple[Any, ...]:
    """A client's part of a list that is in the order of `every_view`."""
    return tuple(every[-2 if viewer is None else viewer] for viewer in viewers_for(seats, with_public))
