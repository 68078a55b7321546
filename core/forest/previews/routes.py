"""Whole moves, so that a player can pick where to end up. All of it follows from public facts."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from lanternwood.core.forest import moves
from lanternwood.core.forest.actions import ForestAction, Walk
from lanternwood.core.forest.board import Path, Space, Tree
from lanternwood.core.forest.view import View
from lanternwood.core.game import Seat


class Route(Struct, frozen=True):
    """All the walking that is left of a turn."""

    first: Walk
    second: Walk | None
    """None if only one leg is left, or the seat makes a single move."""
    path: Path
    """The space where it begins, then each space stepped on. A route that turns back has some of them twice."""
    looks: tuple[Tree, ...]
    """The trees lifted, at the stop and then at the end (F12)."""
    sent_home: tuple[Seat, ...]
    """Who goes back to the star, at the stop and then at the end (F11)."""

    @property
    def legs(self) -> tuple[Walk, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)

    @property
    def stop(self) -> Space | None:
        """Where the first of two legs ends."""
        return None if self.second is None else self.first.to

    @property
    def end(self) -> Space:
        return self.path[-1]


def routes(view: View, choices: Sequence[ForestAction]) -> Mapping[Space, tuple[Route, ...]]:
    """For each space where the turn's walking can end, one route for each thing that can happen on the way.

    The best comes first: the most trees that are new to the seat, then the fewest sent home, then the fewest looks.
    """
    distinct: dict[tuple[Space, tuple[Tree, ...], tuple[Seat, ...]], Route] = {}
    for route in sorted(_every_route(view, choices), key=_effort):
        distinct.setdefault((route.end, route.looks, route.sent_home), route)
    by_end: dict[Space, tuple[Route, ...]] = {}
    for route in sorted(distinct.values(), key=lambda route: (route.end, _rank(view, route))):
        by_end[route.end] = (*by_end.get(route.end, ()), route)
    return by_end


def sent_home_at(view: View, space: Space) -> tuple[Seat, ...]:
    """Whom the seat whose turn it is would send home by stopping there, on foot or by magic."""
    return moves.sent_home(view.options, view.movers, view.turn, space)


def barred_spaces(view: View) -> frozenset[Space]:
    """Where the seat whose turn it is cannot stop, because of who stands there."""
    return moves.barred_spaces(view.options, view.movers, view.turn)


def new_trees(view: View, route: Route) -> tuple[Tree, ...]:
    """Those of its looks that the seat has not had before."""
    return tuple(tree for tree in route.looks if view.turn not in view.looked[tree])


def _every_route(view: View, choices: Sequence[ForestAction]) -> Iterator[Route]:
    barred = barred_spaces(view)  # the first leg moves nobody who bars a space
    board = view.board
    for first in choices:
        if not isinstance(first, Walk):
            continue
        path = view.path_of(first)
        if rest := moves.without(view.unused, first.die):
            for second in moves.second_legs(board, first.to, rest[0], barred):
                yield _route(view, first, second, path + board.leg_paths(first.to, second.die, True)[second.to][1:])
        else:
            yield _route(view, first, None, path)


def _route(view: View, first: Walk, second: Walk | None, path: Path) -> Route:
    stops = (first.to,) if second is None else (first.to, second.to)  # F5: no ring is so short that these are the same
    looks = tuple(view.board.blue_spaces[stop] for stop in stops if stop in view.board.blue_spaces)
    return Route(first, second, path, looks, tuple(seat for stop in stops for seat in sent_home_at(view, stop)))


def _effort(route: Route) -> tuple[int, int]:
    """The steps, and then how many of them retrace the way."""
    return len(route.path), len(route.path) - len(set(route.path))


def _rank(view: View, route: Route) -> tuple[int, int, int]:
    return -len(new_trees(view, route)), len(route.sent_home), len(route.looks)
