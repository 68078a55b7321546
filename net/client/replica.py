"""What a guest keeps of a game so that it can outlive its host."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Protocol

from msgspec import Struct

from lanternwood.net.protocol.key_shares import KeyShare
from lanternwood.net.protocol.roster import Epoch, Roster, Tenure, Vouchers
from lanternwood.net.protocol.sealing import SealedCopy
from lanternwood.net.storage.records import Identity
from lanternwood.net.transport.addresses import Address


class Replica(Struct, frozen=True):
    """Every guest knows the hosts and the keepers. Only a keeper has shares and a copy."""

    table: str = ""
    name: str = ""
    """The guest's, under which its ticket is filed."""
    addresses: tuple[Address, ...] = ()
    """Where the table was last reached."""
    hosting: bool = False
    """This machine has taken the table over, and so has a save instead."""
    title: str = ""
    game: bytes = b""
    """Its commitment. Empty before a game."""
    lineage: tuple[Tenure, ...] = ()
    roster: Roster = Roster()
    ballots: tuple[Epoch, ...] = ()
    identity: Identity | None = None
    """By which the other keepers know this one."""
    port: int = 0
    password: bytes = b""
    shares: tuple[KeyShare, ...] = ()
    copy: SealedCopy | None = None
    vouchers: Vouchers = ()

    @property
    def epoch(self) -> Epoch:
        """Of the last host that it followed."""
        return self.lineage[-1].epoch if self.lineage else Epoch()

    @property
    def keepers_addresses(self) -> list[Address]:
        return [Address(host, keeper.port) for keeper in self.roster.keepers for host in keeper.hosts]


class Replicas(Protocol):
    """Filed by the guest's token. A write that fails raises a `Problem`."""

    def load(self, token: bytes) -> Replica | None:
        """Raises a `Problem` if it is damaged."""

    def all(self, within: timedelta = timedelta.max) -> Sequence[Replica]:
        """Those written so recently, the latest first, without the damaged ones."""

    def keep(self, token: bytes, replica: Replica) -> None: ...

    def add_move(self, token: bytes, sealed: bytes) -> None: ...

    def delete(self, token: bytes) -> None: ...
