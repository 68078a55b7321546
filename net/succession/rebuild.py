"""From keepers' shares and sealed copies to the save of a new host."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol, get_args

from msgspec.structs import replace

from lanternwood.core.game import AnyGame, Games
from lanternwood.core.problems import Problem, phrase
from lanternwood.core.table import Interlude, Move
from lanternwood.net.host.host import Host
from lanternwood.net.host.match import Match
from lanternwood.net.protocol.codec import MalformedMessage, unpack
from lanternwood.net.protocol.key_shares import keys_from
from lanternwood.net.protocol.lobby import OWNER
from lanternwood.net.protocol.messages import Deal, Vote
from lanternwood.net.protocol.roster import Epoch, Tenure
from lanternwood.net.protocol.sealing import Seal, SealedCopy, digest_of_move, password_for
from lanternwood.net.storage.records import Checkpoint, CopyBase, Room, StepRecord


class Adopt(Protocol):
    """Writes a whole game as a new save, all at once or not at all, and gives its host."""

    def __call__(self, room: Room, deal: Deal, steps: Sequence[StepRecord], checkpoint: Checkpoint, /) -> Host: ...


@dataclass(frozen=True)
class OpenCopy:
    base: CopyBase
    moves: Sequence[bytes]
    """Their digests."""

    @classmethod
    def of(cls, copy: SealedCopy, key: bytes) -> "OpenCopy | None":
        seal = Seal(key)
        try:
            return cls(unpack(seal.open_base(copy.base) or b"", CopyBase), list(seal.open_moves(copy.moves)))
        except MalformedMessage:
            return None

    @property
    def rank(self) -> tuple[Epoch, int, int]:
        roster = self.base.room.succession.roster
        return roster.epoch, len(self.moves), roster.serial


class Recovery(NamedTuple):
    copy: OpenCopy | None
    damaged: list[Problem]


def recover(votes: Mapping[str, Vote], password: bytes, name_of: Callable[[str], str]) -> Recovery:
    """The longest copy from the latest host. `votes` are by certificate."""
    damaged = [
        Problem("share_damaged", phrase("The part of the key on the computer of $name is damaged."), name=name_of(who))
        for who, vote in votes.items()
        if not all(share.intact for share in vote.shares)
    ]
    keys = keys_from(share for vote in votes.values() for share in vote.shares)
    key = next((key for key in keys if password_for(key) == password), None)
    if key is None:
        return Recovery(None, damaged)
    opened = {who: OpenCopy.of(vote.copy, key) for who, vote in votes.items()}
    for who, copy in opened.items():
        if copy is None or len(copy.moves) < votes[who].copy.steps:
            text = phrase("The copy of the game on the computer of $name is damaged.")
            damaged.append(Problem("copy_damaged", text, name=name_of(who)))
    best = max(filter(None, opened.values()), key=lambda copy: copy.rank, default=None)
    for who, vote in votes.items():
        if best and opened[who] is None and vote.epoch == best.rank[0]:  # its moves may be whole, and the longest
            best = OpenCopy(best.base, max(best.moves, list(Seal(key).open_moves(vote.copy.moves)), key=len))
    return Recovery(best, damaged)


def rebuild(games: Games, copy: OpenCopy, epoch: Epoch, successor: str, adopt: Adopt) -> Host:
    """Play the game again, and save it for the keeper with this certificate as its host."""
    room, deal = copy.base.room, copy.base.deal
    try:
        match, steps = _play_again(games[room.lobby.game], deal, copy.moves)
    except Exception as error:  # a made-up deal can break the rules in any way
        raise unusable_copy() from error
    if len(room.lobby.places) != deal.setup.seats:
        raise unusable_copy()
    return adopt(_under(successor, room, Tenure(epoch, match.table.step)), deal, steps, match.checkpoint())


def _play_again(game: AnyGame, deal: Deal, digests: Sequence[bytes]) -> tuple[Match, list[StepRecord]]:
    match, step = Match.start(game, deal)
    steps = [step]
    for digest in digests:
        possible: tuple[Move, ...] = (*match.table.choices, *get_args(Interlude))
        match, step = match.after(next(move for move in possible if digest_of_move(move) == digest))
        steps.append(step)
    return match, steps


def _under(successor: str, room: Room, term: Tenure) -> Room:
    """The successor becomes the owner, and the old owner an ordinary guest. Each keeps its token and seats."""
    record, lobby = room.succession, room.lobby
    heir = next((standby.guest for standby in record.standbys if standby.certificate == successor), None)
    if heir is None:
        raise unusable_copy()
    numbers = {heir: OWNER, OWNER: room.last_guest + 1}

    def new(guest: int) -> int:
        return numbers.get(guest, guest)

    places = tuple(p if p.guest is None else replace(p, guest=new(p.guest)) for p in lobby.places)
    guests = tuple(replace(guest, number=new(guest.number)) for guest in lobby.guests)
    keepers = tuple(keeper for keeper in record.roster.keepers if keeper.guest != heir)
    record = replace(
        record,
        lineage=(*record.lineage, term),
        standbys=tuple(standby for standby in record.standbys if standby.guest != heir),
        roster=replace(record.roster, epoch=term.epoch, keepers=keepers),
        offers=0,
        offered_to=None,
    )
    return replace(
        room,
        lobby=replace(lobby, places=places, guests=guests, hosts=lobby.hosts + 1),
        tokens={new(guest): token for guest, token in room.tokens.items()},
        last_guest=numbers[OWNER],
        phones=None,
        phone_tokens={},
        seated=tuple(sorted(map(new, room.seated))),
        succession=record,
    )


def unusable_copy() -> Problem:
    return Problem("copy_unusable", phrase("The copy of the game does not fit this computer's Lanternwood."))
