"""A game as one client sees it, checked piece by piece as the host sends it."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from lanternwood.core.game import Action, AnyGame, Games, Received, Seat, Told, on_board
from lanternwood.core.problems import Problem
from lanternwood.core.setup import Setup, settle
from lanternwood.net.protocol import messages as m
from lanternwood.net.protocol.codec import MalformedMessage, retyped, typed
from lanternwood.net.protocol.diffs import patch
from lanternwood.net.protocol.lobby import Lobby

MOST_VIEW_BYTES = 256 * 1024
"""For all of a client's views. Changes to a field that it does not know could otherwise pile up without end."""
MOST_EVENTS = 2000


class OpenQuestion(Struct, frozen=True):
    number: int
    seat: Seat
    choices: tuple[Action, ...]
    """Empty unless this client holds the seat."""
    may_take_back: Seat | None
    """The seat whose last action can still be taken back."""


class GameState(Struct, frozen=True):
    game: AnyGame
    setup: Setup
    board: Any
    commitment: bytes
    """Also tells one game from the next."""
    seats: tuple[Seat, ...]
    step: int
    plain_views: tuple[Any, ...]
    views: dict[Seat | None, Any]
    """By viewer: see `viewers_for`."""
    question: OpenQuestion | None
    with_public: bool
    size_bound: int = 0
    """The views take no more bytes than this, since a change adds at most its own."""

    @classmethod
    def of(cls, games: Games, snapshot: m.Snapshot) -> tuple["GameState", tuple[Told, ...]]:
        lobby, setup = snapshot.lobby, snapshot.setup
        _expect(lobby.game in games and lobby.phase != "lobby", "a game that is not on")
        empty = cls(
            games[lobby.game],
            setup,
            _board(games[lobby.game], setup.board),
            snapshot.commitment,
            snapshot.seats,
            snapshot.step,
            (),
            {},
            None,
            snapshot.with_public,
        )
        check_lobby(games, lobby, empty)
        _check_options(empty.game, setup.options, setup.seats)
        _expect(len(setup.seat_options) in (0, setup.seats), "options for the wrong seats")
        empty._check_seats(*snapshot.seats, setup.first)
        _expect(len(set(snapshot.seats)) == len(snapshot.seats), "a seat twice")
        return empty._showing(snapshot.step, snapshot.views, snapshot.asked)._with(snapshot.told)

    def after(self, update: m.Update) -> tuple["GameState", tuple[Told, ...]]:
        views = tuple(map(patch, self.plain_views, update.changes))
        return self._showing(update.step, views, update.asked, update.changes)._with(update.told)

    def _showing(
        self, step: int, plain_views: tuple[Any, ...], asked: m.PlainQuestion | None, changes: Sequence[Any] = ()
    ) -> "GameState":
        viewers = m.viewers_for(self.seats, self.with_public)
        _expect(len(plain_views) == len(viewers), "the wrong number of views")
        size = self.size_bound + _size(changes)
        if not changes or size > MOST_VIEW_BYTES:
            size = _size(plain_views)
        _expect(size <= MOST_VIEW_BYTES, "views that are too large")
        views = {
            viewer: retyped(self.views[viewer], view, changes[index]) if changes else typed(view, self.game.view_type)
            for index, (viewer, view) in enumerate(zip(viewers, plain_views, strict=True))
        }
        views = {viewer: on_board(view, self.board) for viewer, view in views.items()}
        question = None
        if asked:
            self._check_seats(asked.seat, asked.may_take_back)
            _expect(bool(asked.choices) == (asked.seat in self.seats), "choices for the wrong seat")
            choices = typed(asked.choices, tuple[self.game.action_type, ...])  # type: ignore[name-defined]
            question = OpenQuestion(step, asked.seat, choices, asked.may_take_back)
        return replace(self, step=step, plain_views=plain_views, views=views, question=question, size_bound=size)

    def _with(self, plain_told: Sequence[m.PlainTold]) -> tuple["GameState", tuple[Told, ...]]:
        """This state and its events, once the game's own check has passed them."""
        _expect(len(plain_told) <= MOST_EVENTS, "too many events")
        self._check_seats(*(only for _, only in plain_told))
        told = tuple(Told(typed(event, self.game.event_type), only) for event, only in plain_told)
        asked, choices = (self.question.seat, self.question.choices) if self.question else (None, ())
        events = [each.event for each in told]
        for viewer, view in self.views.items():
            received = Received(self.setup.seats, viewer, view, asked, choices if viewer == asked else (), events)
            try:
                self.game.check(received)
            except Exception as error:  # the check asks the rules, which a made-up view can break in any way
                raise MalformedMessage(str(error) or "a view that breaks the rules") from error
            events = []  # once is enough
        return self, told

    def _check_seats(self, *seats: Seat | None) -> None:
        for seat in seats:
            _expect(seat is None or 0 <= seat < self.setup.seats, "a seat that does not exist")


def check_lobby(games: Games, lobby: Lobby, state: GameState | None) -> None:
    _expect(lobby.game in games, "an unknown game")
    _expect(lobby.first in (None, *range(len(lobby.places))), "a seat that does not exist")
    _expect(all(0 <= claim.seat < len(lobby.places) for claim in lobby.claims), "a seat that does not exist")
    _check_options(games[lobby.game], lobby.options, len(lobby.places))
    _board(games[lobby.game], lobby.board)
    if lobby.phase != "lobby":
        fits = state is not None and (state.game.name, state.setup.seats) == (lobby.game, len(lobby.places))
        _expect(fits and len(lobby.places) in games[lobby.game].seats, "seats that do not fit the game")


def _check_options(game: AnyGame, options: dict[str, str], seats: int) -> None:
    known = {option.name: options.get(option.name, option.default) for option in game.options}  # an old deal lacks some
    try:
        _expect(settle(game.options, known, seats) == known, "misspelt options")
    except Problem as problem:
        raise MalformedMessage(problem) from problem


def _board(game: AnyGame, carried: object) -> Any:
    try:
        return game.board_of(carried)
    except Problem as problem:
        raise MalformedMessage(problem) from problem


def _size(plain_views: Sequence[Any]) -> int:
    try:
        return len(msgspec.msgpack.encode(plain_views))
    except (RecursionError, TypeError) as error:
        raise MalformedMessage("a view that is no plain data") from error


def _expect(holds: bool, otherwise: str) -> None:
    if not holds:
        raise MalformedMessage(otherwise)
