"""What one seat, or a spectator, can see."""

from enum import StrEnum, auto
from functools import cached_property

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from lanternwood.core.boards import BoardOptions
from lanternwood.core.forest.actions import Walk
from lanternwood.core.forest.board import Board, Path, Space, Treasure, Tree, board
from lanternwood.core.game import Seat


class Movement(StrEnum):
    PRINTED = auto()
    EXACT = auto()
    TOTAL = auto()


class Options(BoardOptions, frozen=True, omit_defaults=True):
    """A new field keeps its default unless it is used, since stored games are verified by hashes of views."""

    movement: Movement
    """The table's. A seat may have another: see `for_seat`."""
    magic: bool
    sending_home: bool
    treasures_to_win: int
    notebooks: tuple[bool, ...]
    """By seat."""
    simple_movers: tuple[Seat, ...] = ()
    """The seats with `simple_move` (F22)."""
    safe_seats: tuple[Seat, ...] = ()
    """The seats with `safe` (F23)."""

    @cached_property
    def board(self) -> Board:
        """The built-in one, unless they were put `on` another."""
        return board()

    def for_seat(self, seat: Seat) -> "Options":
        """The options with this seat's own `movement` (F22)."""
        return replace(self, movement=Movement.TOTAL).on(self.board) if seat in self.simple_movers else self

    def can_be_sent_home(self, seat: Seat) -> bool:
        """Whether another mover can do so (F11, F23). A wrong guess always does."""
        return self.sending_home and seat not in self.safe_seats


class Phase(StrEnum):
    """The question that the asked seat must answer."""

    ROLL = auto()
    """`Roll`; on the key, `Guess` too."""
    FIRST_LEG = auto()
    """`Walk` (the only leg, under `total`); on doubles, `Jump` and `Shuffle` too, and `EndTurn` if there is no leg."""
    SECOND_LEG = auto()
    """`Walk`."""
    LOOK = auto()
    """`PutBack`."""
    GUESS = auto()
    """`Guess` or `EndTurn`."""
    WRONG_GUESS = auto()
    """`PutBack`, after which the mover goes home."""
    REMINDER = auto()
    """`PutBack`."""
    OVER = auto()


class View(Struct, frozen=True):
    seat: Seat | None
    """Whose view this is."""
    options: Options
    turn: Seat
    """Whose turn it is. In a reminder another seat may be `asked`."""
    phase: Phase
    movers: tuple[Space, ...]
    """By seat."""
    dice: tuple[int, ...]
    """The latest roll, which lies on the table until the next. Empty before the first."""
    unused: tuple[int, ...]
    """The dice that this turn has yet to walk; under `total`, their sum alone."""
    wanted: Treasure | None
    """The face-up tile. None once the game is over."""
    face_down: tuple[Treasure | None, ...]
    """The tiles beneath it, top first. Each is None until the game is over."""
    won: tuple[tuple[Treasure, ...], ...]
    """By seat."""
    looked: tuple[tuple[Seat, ...], ...]
    """By tree, who has seen under it in a look or a wrong guess."""
    lifted: Tree | None
    """The tree that `turn` has lifted and not yet put back."""
    shown: tuple[Treasure | None, ...]
    """By tree, what the viewer sees under it right now: in its own look or reminder, or when the game is over."""
    notebook: tuple[Treasure | None, ...]
    """By tree, what the viewer has ever been shown. All None if it has no notebook."""
    reminding: tuple[Seat, ...]
    """The seats that have yet to put back their reminder, the asked one first."""
    interrupted: Phase | None
    """In a reminder, the question that goes on afterwards."""
    last_seat: Seat | UnsetType = UNSET
    """Once the last round is called, whose turn ends the game (F26). Unset fields stay out of a view's hash."""

    @property
    def board(self) -> Board:
        return self.options.board

    @property
    def asked(self) -> Seat | None:
        if self.phase is Phase.OVER:
            return None
        return self.reminding[0] if self.reminding else self.turn

    @property
    def winners(self) -> tuple[Seat, ...]:
        return leaders(self.won) if self.phase is Phase.OVER else ()

    @property
    def winner(self) -> Seat | None:
        """None too if a game that was cut short has several."""
        return self.winners[0] if len(self.winners) == 1 else None

    @property
    def cut_short(self) -> bool:
        return self.phase is Phase.OVER and max(map(len, self.won)) < self.options.treasures_to_win

    @property
    def leg_is_exact(self) -> bool:
        """Whether the leg that `turn` is asked for must be as long as its die (F8, F22)."""
        return is_exact(self.options.for_seat(self.turn), self.phase)

    def movement_of(self, seat: Seat) -> Movement:
        return self.options.for_seat(seat).movement

    def path_of(self, walk: Walk) -> Path:
        """The way that one of the legal legs would take."""
        return self.board.leg_paths(self.movers[self.turn], walk.die, self.leg_is_exact)[walk.to]


def is_exact(options: Options, leg: Phase) -> bool:
    """Whether a leg must be as long as its die (F8), given the walker's `Options.for_seat`."""
    return leg is Phase.SECOND_LEG or options.movement is Movement.EXACT


def leaders(won: tuple[tuple[Treasure, ...], ...]) -> tuple[Seat, ...]:
    """F16, F26: those with the most tiles, if anyone has one."""
    most = max(map(len, won))
    return tuple(seat for seat, tiles in enumerate(won) if tiles and len(tiles) == most)
