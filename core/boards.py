"""What the games' boards share: how one is read, keeps its tables, and goes along with states and views unencoded."""

from collections.abc import Callable, Iterable
from functools import cache, cached_property, lru_cache, partial, wraps
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, replace

from lanternwood.core.problems import Problem, phrase

B = TypeVar("B", bound="BaseBoard")
P = ParamSpec("P")
R = TypeVar("R")


class BaseBoard(Struct, frozen=True, dict=True, eq=False):
    """Its fields are what travels, and its tables lie in its `__dict__`. As a cache's key it counts by identity."""

    def faults(self) -> Iterable[str]:
        """Why it cannot be played, each as "place: what is wrong". Only the first is sure to be found."""
        raise NotImplementedError

    @classmethod
    def read(cls, data: object) -> Self:
        """From a board or its plain data, checked. Equal data gives the same board, with the tables that it has."""
        try:
            board: Self = _read(cls, msgspec.msgpack.encode(data))
        except (msgspec.MsgspecError, TypeError, OverflowError, RecursionError) as error:
            raise unplayable(error) from error
        return board

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker process gets the board with each question, and must not work out its tables each time."""
        return _read, (type(self), self._encoded)

    @cached_property
    def _encoded(self) -> bytes:
        return msgspec.msgpack.encode(self)


@lru_cache(maxsize=8)
def _read(kind: Any, encoded: bytes) -> Any:
    board = msgspec.msgpack.decode(encoded, type=kind)
    for fault in board.faults():
        raise unplayable(fault)
    return board


def unplayable(cause: object) -> Problem:
    return Problem("board", phrase("This board cannot be played: $cause"), cause=str(cause)[:200])


def per_board(work: Callable[Concatenate[B, P], R]) -> Callable[Concatenate[B, P], R]:
    """Like `cache`, but the board keeps the results, so that they go when it does.

    A function that every action calls is quicker with `lru_cache`, and the board in its key.
    """

    @wraps(work)
    def cached(board: Any, /, *args: Any) -> Any:
        try:
            table = board.__dict__[name]
        except KeyError:
            table = board.__dict__[name] = cache(partial(work, board))
        return table(*args)

    # A method's table takes the method's own name, so that later calls go straight to it.
    name = work.__name__ if "." in work.__qualname__ else f"{work.__module__}.{work.__name__}"
    return cached  # type: ignore[return-value]


class BoardOptions(Struct, frozen=True, dict=True):
    """A game's options, which also hold its board, but not as a field: no encoding, diff or comparison sees it.

    Every state and view shares its options with the one that it was made from, and so its board too.
    """

    def on(self, board: BaseBoard) -> Self:
        options = replace(self)
        vars(options)["board"] = board
        return options

    def __reduce__(self) -> tuple[Any, ...]:
        return _options_on, (type(self), astuple(self), self.board)  # type: ignore[attr-defined]


def _options_on(kind: type[BoardOptions], fields: tuple[Any, ...], board: BaseBoard) -> BoardOptions:
    return kind(*fields).on(board)


def steps_from(start: int, neighbours: Callable[[int], Iterable[int]]) -> dict[int, int]:
    """The fewest steps to each place that can be reached."""
    steps = {start: 0}
    queue = [start]
    for place in queue:
        for onward in neighbours(place):
            if onward not in steps:
                steps[onward] = steps[place] + 1
                queue.append(onward)
    return steps
