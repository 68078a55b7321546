"""Where a mover may go. All of it follows from public facts, so the bots plan with the same functions.

Where the movement matters, `options` are the mover's own: `Options.for_seat`.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

from lanternwood.core.forest.actions import Jump, Walk
from lanternwood.core.forest.board import Board, Space
from lanternwood.core.forest.view import Movement, Options, Phase, is_exact
from lanternwood.core.game import Seat


def legs_of(options: Options, dice: tuple[int, ...]) -> tuple[int, ...]:
    """F7: a leg for each die. Under `total`, one for both."""
    return (sum(dice),) if options.movement is Movement.TOTAL else dice


def without(unused: tuple[int, ...], die: int) -> tuple[int, ...]:
    return unused[1:] if unused[0] == die else unused[:1]


def has_magic(options: Options, dice: tuple[int, ...]) -> bool:
    """F17."""
    return options.magic and dice[0] == dice[1]


def barred_spaces(options: Options, movers: tuple[Space, ...], seat: Seat) -> frozenset[Space]:
    """No move ends on a mover that cannot be sent home, except on the star and the key (F23, F24)."""
    if options.sending_home and not options.safe_seats:
        return frozenset()
    staying = frozenset(space for other, space in enumerate(movers) if not options.can_be_sent_home(other))
    return staying - {movers[seat], options.board.star, options.board.key}


def sent_home(options: Options, movers: tuple[Space, ...], seat: Seat, space: Space) -> tuple[Seat, ...]:
    """F11, F24: whom `seat` sends back to the star by stopping on `space`. That is one seat at most."""
    if space not in movers or space == options.board.star:
        return ()
    return tuple(
        other for other, at in enumerate(movers) if at == space and other != seat and options.can_be_sent_home(other)
    )


def first_legs(options: Options, start: Space, unused: tuple[int, ...], barred: frozenset[Space]) -> Sequence[Walk]:
    """F7, F8: with either die, as long as the other can be walked afterwards."""
    board = options.board
    walks = _walks(board, start, unused, is_exact(options, Phase.FIRST_LEG))
    if not barred:
        return walks  # F5: from every space some way leads on without end, so a second leg is certain
    free = [walk for walk in walks if walk.to not in barred]
    if len(unused) == 1:
        return free
    return [
        walk for walk in free if not barred.issuperset(board.leg_paths(walk.to, without(unused, walk.die)[0], True))
    ]


def second_legs(board: Board, start: Space, die: int, barred: frozenset[Space]) -> Sequence[Walk]:
    """F8: exactly the other die. F9: it may turn back. F10: only where it ends can a mover be in the way."""
    walks = _walks(board, start, (die,), True)
    return [walk for walk in walks if walk.to not in barred] if barred else walks


def jumps(board: Board, barred: frozenset[Space]) -> Sequence[Jump]:
    """F18: to any blue space, its own too. F19: to the gate."""
    return [jump for jump in _jumps(board) if jump.to not in barred]


@lru_cache(maxsize=8192)
def _walks(board: Board, start: Space, dice: tuple[int, ...], exact: bool) -> tuple[Walk, ...]:
    return tuple(_walk(die, to) for die in sorted(set(dice)) for to in board.leg_paths(start, die, exact))


_walk = cache(Walk)  # one object for each leg, however many lists offer it


@lru_cache(maxsize=8192)
def _jumps(board: Board) -> tuple[Jump, ...]:
    return tuple(Jump(space) for space in (*board.blue_spaces, board.gate))
