"""What lies on the table. Everyone sees the same."""

from enum import StrEnum, auto
from functools import cached_property

from msgspec import Struct

from lanternwood.core.boards import BoardOptions
from lanternwood.core.forest.board import Board, Path, Space, Treasure, Tree, board
from lanternwood.core.game import Seat
from lanternwood.core.together import Ending, Tally

LANTERN = 5
"""N10: the turns for which one burns."""
GOBLIN_STEPS, TREASURES_PER_STEP, GOBLIN_JOURNEY = 2, 3, 12  # N11
STRIDE = 4  # N16
FOX_LIGHT, DUCK_STEPS, FROG_STEPS, RABBIT_STEPS = 1, 3, 2, 1  # N17
MIXED_UP = 3  # N18


def goblins_goals(board: Board, start: Space) -> list[Space]:
    """N11."""
    steps = board.distances(start)
    least = min(GOBLIN_JOURNEY, max(steps[space] for space in board.blue_spaces))
    return [space for space in board.blue_spaces if steps[space] >= least]


class Charm(StrEnum):
    """A treasure that the team can use."""

    BOOTS = auto()
    MIRROR = auto()


class Power(StrEnum):
    """N17: in the order of the characters."""

    FOX = auto()
    MOUSE = auto()
    DUCK = auto()
    FROG = auto()
    OWL = auto()
    RABBIT = auto()


class Deeds(Tally, frozen=True):
    """What the storybook's missions count."""

    relays: int = 0
    catches: int = 0
    blown_out: int = 0
    remembered: int = 0
    """Wishes that were picked up at a tree which had been lifted before."""
    strides_to_the_key: int = 0


class Options(BoardOptions, frozen=True):
    treasures: int
    light: int
    """In turns, at the start."""
    notebook: bool
    charms: tuple[Charm, ...] = ()
    powers: tuple[Power, ...] = ()
    """By seat, or empty."""
    mix_up: bool = False
    sledge: bool = False

    @cached_property
    def board(self) -> Board:
        """The built-in one, unless they were put `on` another."""
        return board()


class Phase(StrEnum):
    ROLL = auto()
    WALK = auto()
    FLY = auto()


class Position(Struct, frozen=True):
    options: Options
    movers: tuple[Space, ...]
    carried: tuple[Treasure | None, ...]
    delivered: tuple[tuple[Treasure, ...], ...]
    lifts: tuple[int, ...]
    """These four are by seat."""
    wanted: Treasure | None
    """The king's wish. None once the last has been picked up."""
    lifted: tuple[tuple[Tree, Seat], ...]
    """Each tree that has been lifted and still hides its treasure, with who lifted it last. The latest comes last."""
    emptied: tuple[Tree, ...]
    open: tuple[Tree, ...]
    """N5: the trees whose treasures lie in sight."""
    goblin: Path
    """His space, and then his way to a tree."""
    light: int
    """The turns that are left."""
    turn: Seat
    mover: Seat
    """Who must decide. In a relay or a flight it may not be their turn."""
    turns: int
    phase: Phase
    dice: tuple[int, ...]
    """The latest roll."""
    relay: tuple[Seat, ...]
    """N6: who has given or been given a treasure in this turn."""
    flights: tuple[Seat | None, ...]
    """N9: those that this turn has yet to make. None is one for a catch, whose flier is not yet known."""
    last_seat: Seat | None
    ending: Ending | None
    ready: tuple[Charm, ...]
    striding: bool
    """The mover has put on the boots for this walk."""
    brought: tuple[Treasure, ...]
    """All that have been delivered, in their order."""
    deeds: Deeds

    @property
    def board(self) -> Board:
        return self.options.board

    @property
    def seats(self) -> range:
        return range(len(self.movers))

    @property
    def asked(self) -> Seat | None:
        return None if self.ending else self.mover

    @property
    def treasures_delivered(self) -> int:
        return sum(map(len, self.delivered))

    @property
    def new_trees(self) -> list[Tree]:
        """Those that nobody has lifted, or not since they were mixed up."""
        gone = {*dict(self.lifted), *self.emptied}
        return [tree for tree in self.board.tree_numbers if tree not in gone]

    @property
    def dice_to_roll(self) -> int:
        """N3, N6, N17."""
        return 1 if self.carried[self.mover] and not self.relay and not self.has(self.mover, Power.MOUSE) else 2

    @property
    def extra_steps(self) -> int:
        """N17: what powers add to the latest roll."""
        if not self.options.powers:
            return 0
        duck = DUCK_STEPS * self.dice.count(1) * self.has(self.mover, Power.DUCK)
        frog = FROG_STEPS * any(self.has(seat, Power.FROG) for seat in self.relay)
        return duck + frog + RABBIT_STEPS * self.has(self.mover, Power.RABBIT)

    @property
    def steps(self) -> int:
        """N4, N16."""
        return sum(self.dice) + self.extra_steps + STRIDE * self.striding

    @property
    def goblin_steps(self) -> int:
        """N11, N20."""
        return GOBLIN_STEPS + self.treasures_delivered // TREASURES_PER_STEP + self.options.sledge

    @property
    def goblin_arrives_in(self) -> int:
        """Turns, this one included."""
        return -((1 - len(self.goblin)) // self.goblin_steps)

    def has(self, seat: Seat, power: Power) -> bool:
        return power in self.options.powers[seat : seat + 1]

    def catches_goblin_at(self, space: Space) -> bool:
        """N8."""
        return space == self.goblin[0] != self.board.star

    def relay_at(self, space: Space, carrying: bool) -> Seat | None:
        """N6: with whom a treasure would change hands, if the mover stood there."""
        seats = len(self.movers)
        for onward in range(1, seats):
            friend = (self.mover + onward) % seats
            if self.movers[friend] == space and bool(self.carried[friend]) != carrying and friend not in self.relay:
                return friend
        return None


class View(Position, frozen=True):
    shown: tuple[Treasure | None, ...]
    """By tree, its treasure if it is open, if the notebook has it, or if the game is over."""
    familiar: bool
    """The king's wish has been seen under a tree."""
    tiles_left: int
