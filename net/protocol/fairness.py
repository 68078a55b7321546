"""Fair dice: the host commits to a secret, guests add shares, and each client checks the finished game."""

import hashlib
import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import msgspec

from lanternwood.core.game import AnyGame, Seat, Told
from lanternwood.core.setup import Setup
from lanternwood.core.table import Interlude, Table
from lanternwood.net.protocol.codec import MalformedMessage, typed
from lanternwood.net.protocol.messages import Deal, Ending

log = logging.getLogger(__name__)


class ViewDigest(NamedTuple):
    """A view that a client was shown."""

    step: int
    viewer: Seat | None
    digest: str


class Arrival(NamedTuple):
    """A snapshot. The views before it may have come from another copy of the host's save."""

    dealt_under: str = ""
    """The client's own fingerprint, if it was in the lobby of this game. A host admits no other than its own."""


Sighting: TypeAlias = ViewDigest | Arrival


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
    """It raises unless the moves are legal, and end the game with those winners."""
    table, told = Table.start(game, ending.deal.setup, key_of(ending.deal), ending.deal.first_step)
    yield table, told
    for move in ending.moves:
        table, told = table.after(typed(move, game.action_type | Interlude))
        yield table, told
    if table.asked is not None or game.winners(table.state) != ending.winners:
        raise MalformedMessage("moves that do not lead to this ending")


def verify(
    game: AnyGame, ending: Ending, setup: Setup, commitment: bytes, seed: bytes, seen: Sequence[Sighting]
) -> Verdict:
    """Judge an ending by the set-up, the commitment and the views that this client was shown.

    What an honest host can bring about is never false, and what cannot be checked is never true.
    """
    deal = ending.deal
    luck: dict[Seat, list[tuple[int, ...]]] = {seat: [] for seat in range(setup.seats)}
    if not ending.moves:  # the host cannot read its own record
        return Verdict(None, luck)
    other_rules = any(isinstance(each, Arrival) and each.dealt_under not in ("", deal.fingerprint) for each in seen)
    if other_rules or deal.setup != setup or commitment_to(deal.secret) != commitment:
        return Verdict(False, luck)
    if deal.fingerprint != game.fingerprint():  # a rule was corrected in mid-game
        return Verdict(None, luck)
    views = [each for each in seen if isinstance(each, ViewDigest)]
    try:
        strays = _strays(game, ending, views, luck)
    except Exception as error:  # a made-up ending can break the rules in any way
        log.warning("The ending could not be played again: %s", type(error).__name__)
        return Verdict(False, luck)
    # Every copy of a save begins alike, and one unbroken run of steps comes from one copy.
    if any(view.step <= deal.first_step for view in strays) or not strays.isdisjoint(_last_run(seen)):
        return Verdict(False, luck)
    steps = [view.step for view in views]
    if strays or steps != sorted(steps):  # the host went back to an older copy of its save
        return Verdict(None, luck)
    return Verdict(True if share_for(commitment, seed) in deal.shares else None, luck)


def _strays(
    game: AnyGame, ending: Ending, views: Sequence[ViewDigest], luck: dict[Seat, list[tuple[int, ...]]]
) -> set[ViewDigest]:
    """The views that are not in the ending's game. It raises if that is no whole game."""
    viewers = defaultdict(set)
    for view in views:
        viewers[view.step].add(view.viewer)
    strays = set(views)
    for table, told in play_again(game, ending):
        for viewer in viewers.get(table.step, ()):
            strays.discard(ViewDigest(table.step, viewer, digest_of(game.view(table.state, viewer))))
        for seat, numbers in filter(None, (news.event.luck() for news in told)):
            luck[seat].append(numbers)
    return strays


def _last_run(seen: Sequence[Sighting]) -> list[ViewDigest]:
    """The views since the last snapshot. A leap in the steps also tells of one, should its record be lost."""
    run: list[ViewDigest] = []
    for each in reversed(seen):
        if isinstance(each, Arrival) or (run and run[-1].step - each.step not in (0, 1)):
            break
        run.append(each)
    return run
