"""What the games' boards share: how one is read, keeps its tables, and goes along with states and views unencoded."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, cached_property, lru_cache, partial, wraps
from typing import Any, ClassVar, Concatenate, NamedTuple, ParamSpec, Self, TypeVar
from unicodedata import bidirectional, category

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, replace

from lanternwood.core.problems import Problem, phrase

B = TypeVar("B", bound="BaseBoard")
P = ParamSpec("P")
R = TypeVar("R")


LONGEST_NAME = 24
_TURNING = "LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"


class Fault(NamedTuple):
    place: str
    """As the board's file calls it."""
    text: str
    """A `phrase`."""
    details: Mapping[str, object] = {}
    at: Any = None
    """Where to mark it: a point of a forest, or a field of a kingdom."""

    @property
    def problem(self) -> Problem:
        return Problem("board", self.text, where=self.place, **self.details)


def refuse(faults: Iterable[Fault]) -> None:
    for fault in faults:
        raise fault.problem


def outside(place: str, count: int, least: int, most: int) -> Iterator[Fault]:
    """A fault, unless the count or number is within its limits."""
    if not least <= count <= most:
        yield Fault(
            place,
            phrase("This must be from $least to $most, and is $count."),
            {"least": least, "most": most, "count": count},
        )


def name_faults(place: str, name: str) -> Iterator[Fault]:
    if len(name) > LONGEST_NAME or any(map(_is_control, name)):
        yield Fault(place, phrase("A name is one line of $most letters at most."), {"most": LONGEST_NAME})


def _is_control(letter: str) -> bool:
    """Or it turns the direction of the text around it. An emoji's joiner is neither."""
    return category(letter) in ("Cc", "Cs", "Zl", "Zp") or bidirectional(letter) in _TURNING


class BaseBoard(Struct, frozen=True, dict=True, eq=False, kw_only=True, forbid_unknown_fields=True):
    """Its fields are what travels, and its tables lie in its `__dict__`. As a cache's key it counts by identity."""

    game: ClassVar[str]
    """The printed game whose box it belongs to."""
    name: str = ""
    """Empty for the built-in one."""

    def malformations(self) -> Iterable[Fault]:
        """Why it cannot even be drawn. Only the first is sure to be found."""
        raise NotImplementedError

    def faults(self) -> Iterable[Fault]:
        """Of one that is well formed: why it cannot be played."""
        raise NotImplementedError

    def blemishes(self) -> Iterable[Fault]:
        """Of one that is well formed: what would confuse the eye, though not the rules."""
        return ()

    @classmethod
    def from_file(cls, table: dict[str, Any]) -> Self:
        """Unchecked, from what its `file_lines` and its name have become."""
        return msgspec.convert(table, cls)

    def file_lines(self) -> Iterable[str]:
        raise NotImplementedError

    @classmethod
    def read(cls, data: object) -> Self:
        """From a board or its plain data, checked. Equal data gives the same board, with the tables that it has."""
        try:
            board: Self = _read(cls, msgspec.msgpack.encode(data))
        except (msgspec.MsgspecError, TypeError, OverflowError, RecursionError) as error:
            raise Problem("board", phrase("This board cannot be played: $cause"), cause=str(error)[:200]) from error
        return board

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker process gets the board with each question, and must not work out its tables each time."""
        return _read, (type(self), self.encoded)

    @cached_property
    def encoded(self) -> bytes:
        return msgspec.msgpack.encode(self)


@lru_cache(maxsize=8)
def _read(kind: Any, encoded: bytes) -> Any:
    board = msgspec.msgpack.decode(encoded, type=kind)
    refuse(board.malformations())
    refuse(board.faults())
    return board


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


def steps_from(start: R, neighbours: Callable[[R], Iterable[R]]) -> dict[R, int]:
    """The fewest steps to each place that can be reached."""
    steps = {start: 0}
    queue = [start]
    for place in queue:
        for onward in neighbours(place):
            if onward not in steps:
                steps[onward] = steps[place] + 1
                queue.append(onward)
    return steps
