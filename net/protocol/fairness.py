"""Fair dice: the host commits to a secret, guests add shares, and each client checks the finished game."""

import hashlib
import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import msgspec

from lanternwood.core.game import AnyGame, Seat, Told
from lanternwood.core.setup import Setup
from lanternwood.core.table import Interlude, Table
from lanternwood.net.protocol.codec import typed
from lanternwood.net.protocol.messages import Deal, Ending

log = logging.getLogger(__name__)


class ViewDigest(NamedTuple):
    """A view that a client was shown."""

    step: int
    viewer: Seat | None
    digest: str


@dataclass(frozen=True)
class Verdict:
    verified: bool | None
    """False if the game was not the one that its secret and shares lead to. None if this client cannot tell."""
    luck: dict[Seat, list[tuple[int, ...]]]
    """Each seat's rolls or spins, in order."""


def commitment_to(secret: bytes) -> bytes:
    return hashlib.sha256(secret).digest()


def share_for(commitment: bytes, seed: bytes) -> bytes:
    """Derived from the commitment, so that finding it in an ending proves that the commitment came first."""
    return hashlib.blake2b(commitment, key=seed, digest_size=32).digest()


def key_of(deal: Deal) -> bytes:
    return hashlib.sha256(b"".join((b"lanternwood dice", deal.secret, *deal.shares))).digest()


def digest_of(view: object) -> str:
    return hashlib.blake2b(msgspec.msgpack.encode(view, order="sorted"), digest_size=16).hexdigest()


def play_again(game: AnyGame, ending: Ending) -> Iterator[tuple[Table, Sequence[Told]]]:
    table, told = Table.start(game, ending.deal.setup, key_of(ending.deal), ending.deal.first_step)
    yield table, told
    for move in ending.moves:
        table, told = table.after(typed(move, game.action_type | Interlude))
        yield table, told


def verify(
    game: AnyGame, ending: Ending, setup: Setup, commitment: bytes, seed: bytes, seen: Sequence[ViewDigest]
) -> Verdict:
    """Judge an ending by the set-up, the commitment and the views that this client was shown."""
    luck: dict[Seat, list[tuple[int, ...]]] = {seat: [] for seat in range(setup.seats)}
    if ending.deal.fingerprint != game.fingerprint():
        return Verdict(None, luck)
    if ending.deal.setup != setup or commitment_to(ending.deal.secret) != commitment:
        return Verdict(False, luck)
    try:
        agrees = _agrees(game, ending, seen, luck)
    except Exception as error:  # a made-up ending can break the rules in any way
        log.warning("The ending could not be played again: %s", type(error).__name__)
        agrees = False
    steps = [digest.step for digest in seen]
    if steps != sorted(steps):  # the host went back to an older copy of its save
        return Verdict(None, luck)
    if not agrees:
        return Verdict(False, luck)
    return Verdict(True if share_for(commitment, seed) in ending.deal.shares else None, luck)


def _agrees(game: AnyGame, ending: Ending, seen: Sequence[ViewDigest], luck: dict[Seat, list[tuple[int, ...]]]) -> bool:
    unchecked = defaultdict(list)
    for digest in seen:
        unchecked[digest.step].append(digest)
    same = True
    for table, told in play_again(game, ending):
        for digest in unchecked.pop(table.step, ()):
            same = same and digest_of(game.view(table.state, digest.viewer)) == digest.digest
        for seat, numbers in filter(None, (news.event.luck() for news in told)):
            luck[seat].append(numbers)
    return same and not unchecked and table.asked is None and game.winners(table.state) == ending.winners
