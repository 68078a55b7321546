"""What a host writes down of a game. These types are stored: see docs/contributing/formats.md."""

from collections.abc import Sequence
from typing import Any, Protocol

from msgspec import Struct

from lanternwood.core.game import Seat, Told
from lanternwood.core.table import Table
from lanternwood.net.protocol.codec import plain, plain_each
from lanternwood.net.protocol.diffs import diff_each
from lanternwood.net.protocol.final_result import FinalResult
from lanternwood.net.protocol.lobby import OWNER, Lobby
from lanternwood.net.protocol.messages import Deal, PlainTold
from lanternwood.net.protocol.roster import Epoch, Keeper, Lineage, Roster, Tenure


class Identity(Struct, frozen=True):
    """A table's certificate and its key, as PEM. The certificate's hash is the table's id."""

    certificate: bytes
    key: bytes


class Phones(Struct, frozen=True):
    """The web port, while it is open."""

    port: int
    invitation: str
    """What the QR code holds. It lets a new phone in."""


class Succession(Struct, frozen=True):
    """What a host must remember so that guests can carry on without it."""

    lineage: Lineage = (Tenure(Epoch(), 0),)
    standbys: tuple[Keeper, ...] = ()
    """The guests who are keepers whenever they play a seat."""
    roster: Roster = Roster()
    secret: bytes = b""
    """The key of this game's copy and all its shares derive from it."""
    offers: int = 0
    """How often this host has tried to hand over."""
    offered_to: int | None = None
    """The guest who may be hosting by now."""
    result: FinalResult | None = None
    """A guest's word that the game has ended at another host. This save then takes no further step."""


class Room(Struct, frozen=True):
    """The part of a table that outlives its games."""

    lobby: Lobby
    tokens: dict[int, bytes] = {}
    """By guest number."""
    last_guest: int = OWNER
    code: str | None = None
    """None at an open table."""
    identity: Identity | None = None
    """None until the table has been on the network."""
    phones: Phones | None = None
    phone_tokens: dict[int, str] = {}
    """By guest number. They are good only on the web port, and `tokens` only over TLS."""
    seated: tuple[int, ...] = ()
    """The guests who have seen a seat's secrets in this game."""
    succession: Succession = Succession()
    phone_salt: str = ""
    """No secret. A phone derives its token for this table from it."""


class CopyBase(Struct, frozen=True):
    """With the moves, it makes the whole save."""

    room: Room
    deal: Deal


class Checkpoint(Struct, frozen=True):
    """All that is needed to go on, at a size that does not grow with the game's length."""

    step: int
    drawn: int
    state: Any
    before: Any
    recent: tuple[PlainTold, ...]
    keepsakes: dict[str, PlainTold]
    progress: float
    winners: tuple[Seat, ...] | None
    """None until the game is over."""
    earlier: tuple[Any, ...] = ()
    undoable: tuple[int, ...] = ()
    """For each step that can be taken back, how many of `recent` it added."""
    taken_back: bool = False
    """Unused. Saves of release 1.1.0 have it."""


class StepRecord(Struct, frozen=True):
    number: int
    move: Any
    """None for the set-up."""
    told: tuple[PlainTold, ...]
    asked: Seat | None
    changes: tuple[Any, ...]
    """In the order of `every_view`."""


class Save(Protocol):
    """Each write is whole and lasting when it returns, or else raises a `Problem` and has changed nothing."""

    def keep_room(self, room: Room) -> None: ...

    def keep_step(self, step: StepRecord, checkpoint: Checkpoint) -> None: ...

    def moves(self) -> Sequence[Any]: ...

    def close(self) -> None: ...


class NewSave(Protocol):
    def __call__(self, room: Room, deal: Deal, step: StepRecord, checkpoint: Checkpoint, /) -> Save: ...


class Unsaved:
    """Keeps only what the ending needs, and only in memory."""

    def __init__(self, *_: object) -> None:
        self._moves: list[Any] = []

    def keep_room(self, room: Room) -> None:
        """The host has it."""

    def keep_step(self, step: StepRecord, checkpoint: Checkpoint) -> None:
        self._moves.append(step.move)

    def moves(self) -> Sequence[Any]:
        return self._moves

    def close(self) -> None:
        self._moves = []


def every_view(table: Table, seats: int) -> tuple[Any, ...]:
    """As plain data: each seat's view, then the public one, then the one with every secret shown."""
    game, state = table.game, table.state
    return plain_each([*(game.view(state, seat) for seat in (*range(seats), None)), game.open_view(state)])


def step_between(
    before: Sequence[Any], views: Sequence[Any], table: Table, move: object, told: Sequence[Told]
) -> StepRecord:
    plain_told = tuple((plain(news.event), news.only) for news in told)
    return StepRecord(table.step, plain(move), plain_told, table.asked, diff_each(before, views))
