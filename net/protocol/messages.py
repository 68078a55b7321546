"""Everything that a host and a client say to each other. docs/contributing/protocol.md tells in which order.

Each message is a list: its tag, then its fields. A release that changes any of them raises `PROTOCOL`. Only `Hello`
and `Refused` must stay as they are, since by them two releases tell each other who should update. The record
stores `Ending`, and a save stores `Deal`, so those two only gain fields: last, and with a default.
A field typed `Any` holds a game's own data, which the receiver checks against that game's types.
"""

from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct

from lanternwood.core.game import Seat, snake_case
from lanternwood.core.problems import Problem
from lanternwood.core.setup import Setup
from lanternwood.net.protocol import limits
from lanternwood.net.protocol.final_result import FinalResult
from lanternwood.net.protocol.key_shares import KeyShare
from lanternwood.net.protocol.lobby import Lobby, Name
from lanternwood.net.protocol.roster import Ballots, CertificateId, Epoch, Lineage, Port, Roster, Vouchers
from lanternwood.net.protocol.sealing import SealedCopy

PROTOCOL = 2

Short: TypeAlias = Annotated[str, Meta(max_length=64)]
Sentence: TypeAlias = Annotated[str, Meta(max_length=1000)]
Digest: TypeAlias = Annotated[bytes, Meta(min_length=32, max_length=32)]
Coordinate: TypeAlias = Annotated[int, Meta(ge=-20_000, le=20_000)]
PlainTold: TypeAlias = tuple[Any, Seat | None]
"""An event and the one seat that it is for, or None for everyone."""


class Message(Struct, frozen=True, array_like=True, tag=snake_case):
    pass


# The handshake


class Hello(Message, frozen=True):
    protocol: int
    version: Short
    fingerprints: dict[str, str]
    instance: Annotated[bytes, Meta(max_length=64)]
    """Random, and the same each time that one running client comes back."""


class Greeting(Message, frozen=True, tag="door"):
    protocol: int
    version: Short
    locked: bool
    epoch: Epoch = Epoch()
    over: bool = False
    """Its game has ended."""


class Enter(Message, frozen=True):
    name: str
    token: bytes | None
    ballots: Ballots = ()


class Exchange(Message, frozen=True):
    """One side's half of SPAKE2. From the host it also says that the room code is needed."""

    half: bytes


class Proof(Message, frozen=True):
    proof: bytes


# From a client


class Share(Message, frozen=True):
    commitment: bytes
    share: Digest


class Sit(Message, frozen=True):
    name: str


class Customise(Message, frozen=True, tag="dress"):
    seat: Seat
    name: str
    colour: int


class Stand(Message, frozen=True):
    seat: Seat


class StandIn(Message, frozen=True):
    """Let a bot play one of this client's seats, or take the seat back."""

    seat: Seat
    on: bool


class AskForSeat(Message, frozen=True):
    """In a game that has begun. Under the seat's own name, its person moves to this client."""

    seat: Seat
    name: str


class SeatCode(Message, frozen=True):
    """What a host without a window shows for the seat that this client has asked for."""

    code: Short


class VoteForBot(Message, frozen=True):
    seat: Seat


class SetHelp(Message, frozen=True):
    seat: Seat
    options: dict[str, str]
    listens: bool


class PlayAgain(Message, frozen=True):
    """After a game: a wish for another, which everyone sees."""

    on: bool


class TimedOut(Message, frozen=True):
    """The turn timer has run out, and this client's bot answers for its seat."""

    seat: Seat


class Nudge(Message, frozen=True):
    """Remind the asked seat that the others are waiting."""


class PointAt(Message, frozen=True):
    """A place on the board, in the units of its picture, for all to see."""

    at: tuple[Coordinate, Coordinate]


class Act(Message, frozen=True):
    question: int
    action: Any


class TakeBack(Message, frozen=True):
    question: int


class Pause(Message, frozen=True):
    on: bool


class Say(Message, frozen=True):
    text: str


class Resync(Message, frozen=True):
    pass


class HaveEnding(Message, frozen=True):
    pass


class AlreadyOver(Message, frozen=True):
    """This guest has seen the ending of the host's game, and will not play to another."""

    result: FinalResult


class Standby(Message, frozen=True):
    """This machine can keep a copy, and host. It listens for other keepers at this port."""

    certificate: CertificateId
    port: Port


class HaveShare(Message, frozen=True):
    split: bytes


class CannotHost(Message, frozen=True):
    """The answer to a `HandOver` that did not work."""


# From the host


class Said(Message, frozen=True):
    name: Name
    text: Annotated[str, Meta(max_length=limits.CHAT_LENGTH)]


class Nudged(Message, frozen=True):
    by: Name


class Pointed(Message, frozen=True):
    by: Name
    seat: Seat | None
    """None if several people play at that screen, or nobody."""
    at: tuple[Coordinate, Coordinate]


class Welcome(Message, frozen=True):
    guest: int
    token: Digest
    chat: tuple[Said, ...]


class LobbyUpdate(Message, frozen=True, tag="lobby_news"):
    lobby: Lobby


class PlainQuestion(Struct, frozen=True, array_like=True):
    seat: Seat
    choices: tuple[Any, ...]
    """Empty unless the receiver holds the seat."""
    may_take_back: Seat | None


class Snapshot(Message, frozen=True):
    """The whole game as the receiver's seats may see it. `views` follows `viewers_for`."""

    lobby: Lobby
    setup: Setup
    commitment: Digest
    seats: tuple[Seat, ...]
    step: int
    views: tuple[Any, ...]
    told: tuple[PlainTold, ...]
    asked: PlainQuestion | None
    with_public: bool = False


class Update(Message, frozen=True):
    step: int
    changes: tuple[Any, ...]
    told: tuple[PlainTold, ...]
    asked: PlainQuestion | None
    taken_back: bool
    sealed: bytes = b""
    """The move, for a keeper's copy."""


class Deal(Struct, frozen=True):
    """All that decides a game's chance. It stays with the host until the game is over."""

    setup: Setup
    secret: bytes
    shares: tuple[bytes, ...]
    fingerprint: str
    first_step: int


class Ending(Message, frozen=True):
    winners: tuple[Seat, ...]
    deal: Deal
    moves: tuple[Any, ...]
    lobby: Lobby | None = None
    """As it stood when the game ended, whoever has come or gone since. Only an ending in the record may lack it."""


class Refused(Message, frozen=True):
    code: Short
    text: Sentence
    details: dict[str, Sentence]
    final: bool
    """The connection ends, and the client should not come back by itself."""

    @classmethod
    def of(cls, problem: Problem, *, final: bool = False) -> "Refused":
        return cls(problem.code, problem.text, problem.details, final)

    @property
    def problem(self) -> Problem:
        return Problem(self.code, self.text, **self.details)


class Replicate(Message, frozen=True):
    """Who has hosted this game and who could. A keeper also gets all that it holds, anew."""

    game: Digest
    step: int
    winners: tuple[Seat, ...] | None
    lineage: Lineage
    roster: Roster
    copy: SealedCopy | None = None
    share: KeyShare | None = None
    password: bytes = b""
    vouchers: Vouchers = ()


class ForgetShares(Message, frozen=True):
    but: bytes


class HandOver(Message, frozen=True):
    epoch: Epoch
    key: Digest
    copy: SealedCopy


# Between keepers


class Willing(Message, frozen=True):
    password: bytes
    certificate: CertificateId
    roster: Roster
    vouchers: Vouchers
    highest: Epoch
    """That it has followed or voted for."""
    eligible: bool
    """It hears a quorum, and can host."""
    waiting: bool = False
    """It is not willing after all: its player has chosen to wait for the host."""


class Ballot(Message, frozen=True):
    epoch: Epoch


class Vote(Message, frozen=True):
    ballot: Epoch
    epoch: Epoch
    """Of the host that made the copy."""
    shares: Annotated[tuple[KeyShare, ...], Meta(max_length=32)]
    copy: SealedCopy


Request: TypeAlias = (
    Share
    | Sit
    | Customise
    | Stand
    | StandIn
    | Act
    | TakeBack
    | Pause
    | Say
    | Resync
    | HaveEnding
    | AlreadyOver
    | AskForSeat
    | SeatCode
    | VoteForBot
    | SetHelp
    | PlayAgain
    | TimedOut
    | Nudge
    | PointAt
    | Standby
    | HaveShare
    | CannotHost
)
Entrusted: TypeAlias = Replicate | Update | ForgetShares | HandOver
"""What bears on succession."""
HostMessage: TypeAlias = Welcome | LobbyUpdate | Snapshot | Ending | Said | Refused | Nudged | Pointed | Entrusted


def viewers_for(seats: tuple[Seat, ...], with_public: bool) -> tuple[Seat | None, ...]:
    """Whose views a client gets. None is the public view, which a shared screen shows between turns."""
    return seats if len(seats) == 1 and not with_public else (None, *seats)
