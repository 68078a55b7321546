"""Who hosts a table, and which guests could carry it on."""

import hmac
import ipaddress
from typing import Annotated, NamedTuple, TypeAlias

from msgspec import Meta, Struct

from lanternwood.net.protocol import limits
from lanternwood.net.protocol.codec import pack
from lanternwood.net.protocol.lobby import COLOURS, Name

MOST_COUNT = 2**31 - 1

Count: TypeAlias = Annotated[int, Meta(ge=0, le=MOST_COUNT)]
CertificateId: TypeAlias = Annotated[str, Meta(max_length=64)]
Port: TypeAlias = Annotated[int, Meta(ge=1, le=65535)]


class Epoch(NamedTuple):
    """Of two hosts of one table, the one with the higher epoch keeps the guests.

    An election outranks any number of hand-overs, because a majority has agreed to it.
    """

    election: Count = 0
    winner: CertificateId = ""
    """The keeper who stood in that election. No two stand under the same epoch."""
    hand_over: Count = 0


class Tenure(NamedTuple):
    """One host's part of a game."""

    epoch: Epoch
    step: int
    """Where it went on."""
    resumption: bytes = b""
    """Random if it went on from a save, since one copy of a save can go on in many ways."""


Lineage: TypeAlias = Annotated[tuple[Tenure, ...], Meta(min_length=1)]
Ballots: TypeAlias = Annotated[tuple[Epoch, ...], Meta(max_length=COLOURS)]
"""The elections that a keeper has voted or stood in, and whose winner it has not met."""
Vouchers: TypeAlias = Annotated[tuple[Annotated[bytes, Meta(max_length=32)], ...], Meta(max_length=COLOURS)]
"""One for each keeper of a roster: see `voucher`."""


class Keeper(Struct, frozen=True):
    """A seated guest's laptop. It listens for the other keepers, and would host at the same port."""

    guest: int
    name: Name
    certificate: CertificateId
    hosts: Annotated[tuple[Annotated[str, Meta(max_length=64)], ...], Meta(max_length=limits.KEEPER_ADDRESSES)]
    port: Port

    def __post_init__(self) -> None:
        """Others will call these, so none may be a name to look up."""
        for host in self.hosts:
            ipaddress.ip_address(host)


class Roster(Struct, frozen=True):
    epoch: Epoch = Epoch()
    serial: Count = 0
    """Rises with each change of the keepers."""
    keepers: Annotated[tuple[Keeper, ...], Meta(max_length=COLOURS)] = ()

    @property
    def version(self) -> tuple[Epoch, int]:
        return self.epoch, self.serial

    @property
    def certificates(self) -> tuple[str, ...]:
        return tuple(keeper.certificate for keeper in self.keepers)

    def keeper(self, certificate: str) -> Keeper | None:
        return next((keeper for keeper in self.keepers if keeper.certificate == certificate), None)


def voucher(roster: Roster, game: bytes, token: bytes) -> bytes:
    """Proves to the keeper with this token that a host made the roster, whoever passes it on."""
    return hmac.digest(token, pack(("roster", game, roster)), "sha256")


def quorum(keepers: int) -> int:
    """A majority, and at least two."""
    return max(keepers // 2 + 1, 2)


def last_shared_step(old: Lineage, new: Lineage) -> int | None:
    """Up to which step two histories of a game are the same. None if the hosts were the same."""
    shared = next((index for index, pair in enumerate(zip(old, new, strict=False)) if pair[0] != pair[1]), None)
    shared = min(len(old), len(new)) if shared is None else shared
    return min((lineage[shared].step for lineage in (old, new) if len(lineage) > shared), default=None)
