"""The whole truth about a game, and how it begins."""

from msgspec import UNSET, Struct, UnsetType

from lanternwood.core.chance import Chance
from lanternwood.core.forest.board import Board, Space, Treasure, Tree
from lanternwood.core.forest.options import OPTIONS
from lanternwood.core.forest.view import Movement, Options, Phase
from lanternwood.core.game import Seat
from lanternwood.core.setup import Setup


class State(Struct, frozen=True):
    """A field that `View` has too means the same as there."""

    options: Options
    trees: tuple[Treasure, ...]
    """By tree, what it hides."""
    wanted: Treasure | None
    face_down: tuple[Treasure, ...]
    won: tuple[tuple[Treasure, ...], ...]
    movers: tuple[Space, ...]
    looked: tuple[tuple[Seat, ...], ...]
    turn: Seat
    turns: int = 1
    """How many have begun."""
    phase: Phase = Phase.ROLL
    """The question of the turn, which stays in place during a reminder."""
    dice: tuple[int, ...] = ()
    unused: tuple[int, ...] = ()
    lifted: Tree | None = None
    reminding: tuple[Seat, ...] = ()
    last_seat: Seat | UnsetType = UNSET

    @property
    def board(self) -> Board:
        return self.options.board


def set_up(setup: Setup, board: Board, chance: Chance) -> State:
    trees = chance.shuffled(board.treasures)  # F1
    tiles = chance.shuffled(board.treasures)  # F3
    return State(
        options=_options(setup.with_defaults(OPTIONS), board).on(board),
        trees=trees,
        wanted=tiles[0],
        face_down=tiles[1:],
        won=((),) * setup.seats,
        movers=(board.star,) * setup.seats,  # F4
        looked=((),) * len(board.trees),
        turn=chance.below(setup.seats) if setup.first is None else setup.first,  # F4
    )


def _options(setup: Setup, board: Board) -> Options:
    return Options(
        movement=Movement(setup.options["movement"]),
        magic=setup.options["magic"] == "on",
        sending_home=setup.options["sending_home"] == "on",
        treasures_to_win=min(int(setup.options["treasures_to_win"]), board.most_to_win(setup.seats)),
        notebooks=tuple(setup.option_for(seat, "notebook") == "on" for seat in range(setup.seats)),
        simple_movers=setup.seats_with("simple_move"),
        safe_seats=setup.seats_with("safe"),
    )
