"""The host's side of succession: it keeps each keeper's sealed copy and key share up to date."""

import hmac
import logging
from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from lanternwood.core.problems import Problem
from lanternwood.net.host.connection import Connection
from lanternwood.net.host.match import Match
from lanternwood.net.protocol.codec import pack
from lanternwood.net.protocol.key_shares import KeyShare, split_key
from lanternwood.net.protocol.messages import ForgetShares, Replicate
from lanternwood.net.protocol.roster import Epoch, Keeper, Tenure, quorum, voucher
from lanternwood.net.protocol.sealing import Seal, SealedCopy, password_for
from lanternwood.net.storage.records import CopyBase, Room

log = logging.getLogger(__name__)


class Replicator:
    """For one game at one host."""

    def __init__(self, saved_moves: Callable[[], Sequence[Any]]) -> None:
        self._saved_moves = saved_moves
        self._seal: Seal | None = None
        self._moves = bytearray()
        self._unreadable = False
        self._room: Room | None = None
        self._base = b""
        self._shares: dict[str, KeyShare] = {}
        self._confirmed: dict[int, bytes] = {}
        """By guest, the split that it has said it holds."""
        self._sent: dict[Connection, object] = {}

    def publish(self, room: Room, match: Match, connections: Sequence[Connection]) -> None:
        """Before a client sees anything of the game, so that no keeper has seen more than its copy holds."""
        roster, sent = room.succession.roster, self._sent
        self._sent = {}
        copy = self.copy(room, match) if len(roster.keepers) >= 2 else None
        for connection in connections:
            if not connection.local:
                share = self._shares.get(_certificate(room, connection)) if copy else None
                self._sent[connection] = state = roster, share and self._base
                if sent.get(connection) != state:
                    news = Replicate(match.commitment, match.table.step, match.winners, room.succession.lineage, roster)
                    if share:
                        vouchers = tuple(voucher(roster, news.game, room.tokens[each.guest]) for each in roster.keepers)
                        password = password_for(key_of_copy(room))
                        news = replace(news, copy=copy, share=share, password=password, vouchers=vouchers)
                    connection.keeps_copy = share is not None
                    connection.send(news)

    def copy(self, room: Room, match: Match) -> SealedCopy | None:
        """None if the game could not be played again from its moves."""
        key, roster = key_of_copy(room), room.succession.roster
        if self._seal is None and not self._unreadable:
            self._seal_saved_moves(Seal(key), match)
        if self._seal is None:
            return None
        if room != self._room:
            self._room, self._base = room, self._seal.base(pack(CopyBase(room, match.deal)))
            shares = split_key(key, roster, room.succession.secret) if len(roster.keepers) >= 2 else ()
            self._shares = dict(zip(roster.certificates, shares, strict=False))
        return SealedCopy(self._base, bytes(self._moves))

    def _seal_saved_moves(self, seal: Seal, match: Match) -> None:
        self._unreadable = True
        if match.deal.fingerprint != match.table.game.fingerprint():
            return
        try:
            moves = self._saved_moves()
        except Problem as problem:
            log.warning("The guests get no copy: %s", problem.code)
            return
        for move in moves:
            self._moves += seal.move(move, self._moves)
        self._seal, self._unreadable = seal, False

    def seal(self, move: object) -> bytes:
        """The next move. Empty while nobody keeps a copy."""
        if self._seal is None:
            return b""
        sealed = self._seal.move(move, self._moves)
        self._moves += sealed
        return sealed

    def confirm(self, room: Room, guest: int, split: bytes, connections: Sequence[Connection]) -> None:
        """Old shares go only once every keeper has the new one. Until then a majority may still need them."""
        keepers = room.succession.roster.keepers
        if split not in (share.split for share in self._shares.values()):
            return
        self._confirmed = {who: its for who, its in (self._confirmed | {guest: split}).items() if who in room.tokens}
        if all(self._confirmed.get(keeper.guest) == split for keeper in keepers):
            for connection in connections:
                if connection.keeps_copy:
                    connection.send(ForgetShares(split))


def key_of_copy(room: Room) -> bytes:
    return hmac.digest(room.succession.secret, b"copy", "sha256")


def _certificate(room: Room, connection: Connection) -> str:
    return next((k.certificate for k in room.succession.roster.keepers if k.guest == connection.guest), "")


def with_standby(room: Room, keeper: Keeper) -> Room:
    record = room.succession
    others = [standby for standby in record.standbys if standby.guest != keeper.guest]
    if any(standby.certificate == keeper.certificate for standby in others):
        return room
    standbys = tuple(sorted((*others, keeper), key=lambda standby: standby.guest))
    return replace(room, succession=replace(record, standbys=standbys))


def with_resumption(room: Room, step: int, entropy: Callable[[int], bytes]) -> Room:
    """The save may be an older copy. By this, a guest that has seen later steps can tell, whenever it comes."""
    record = room.succession
    lineage = (*record.lineage, Tenure(record.roster.epoch, step, entropy(8)))
    return replace(room, succession=replace(record, lineage=lineage))


def with_offer_to(room: Room, guest: int | None) -> Room:
    offers = room.succession.offers + (guest is not None)
    return replace(room, succession=replace(room.succession, offers=offers, offered_to=guest))


def with_current_roster(room: Room, entropy: Callable[[int], bytes]) -> Room:
    """The keepers are the laptops that play a seat, here or away."""
    record, lobby = room.succession, room.lobby
    if not (record.standbys or record.roster.keepers):
        return room
    standbys = tuple(standby for standby in record.standbys if standby.guest in room.tokens)
    keepers = tuple(replace(s, name=lobby.name_of(s.guest)) for s in standbys if lobby.seats_of(s.guest))
    roster = record.roster
    if keepers != roster.keepers:
        roster = replace(roster, serial=roster.serial + 1, keepers=keepers)
    secret = record.secret or entropy(32)
    return replace(room, succession=replace(record, standbys=standbys, roster=roster, secret=secret))


def may_be_superseded(room: Room, connections: Sequence[Connection]) -> bool:
    """Whether another host of this table could exist, for all that this one can see."""
    record = room.succession
    keepers = record.roster.keepers
    if record.offered_to is not None:
        return True
    if not keepers:
        return False
    here = {connection.guest: connection for connection in connections}
    if sum(keeper.guest not in here for keeper in keepers) >= quorum(len(keepers)):
        return True
    ballots = {s.certificate: here[s.guest].ballots for s in record.standbys if s.guest in here}

    def was_lost(ballot: Epoch) -> bool:
        """Its candidate has come back as a guest since."""
        return any(own.winner == ballot.winner and own >= ballot for own in ballots.get(ballot.winner, ()))

    cast = (ballot for keeper in keepers for ballot in ballots.get(keeper.certificate, ()))
    return any(ballot > record.roster.epoch and not was_lost(ballot) for ballot in cast)
