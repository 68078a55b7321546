"""Secret sharing. With six keepers at most, one XOR split for each majority is small enough."""

import hashlib
import hmac
from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import combinations
from typing import Annotated

from msgspec import Meta, Struct

from lanternwood.net.protocol.codec import pack
from lanternwood.net.protocol.lobby import COLOURS
from lanternwood.net.protocol.roster import Roster, quorum

KEY_BYTES = 32


class KeyShare(Struct, frozen=True, array_like=True):
    split: Annotated[bytes, Meta(max_length=16)]
    """Shares fit together only within one split."""
    holder: int
    holders: Annotated[int, Meta(ge=2, le=COLOURS)]
    pieces: tuple[bytes, ...]
    """One for each majority that the holder is part of."""
    checksum: bytes

    @property
    def intact(self) -> bool:
        fits = [len(piece) for piece in self.pieces] == [KEY_BYTES] * len(_majorities_with(self.holder, self.holders))
        return fits and self.checksum == _checksum(self.split, self.holder, self.holders, self.pieces)


def split_key(key: bytes, roster: Roster, seed: bytes) -> list[KeyShare]:
    """A share for each keeper. The same roster and secret seed give the same shares, so a host need not save them."""
    split, holders = hashlib.sha256(pack(roster)).digest()[:16], len(roster.keepers)
    pieces: list[list[bytes]] = [[] for _ in range(holders)]
    for majority in _majorities(holders):
        pads = [hmac.digest(seed, pack((split, majority, holder)), "sha256") for holder in majority[1:]]
        for holder, piece in zip(majority, (_xor([key, *pads]), *pads), strict=True):
            pieces[holder].append(piece)
    return [
        KeyShare(split, holder, holders, tuple(own), _checksum(split, holder, holders, own))
        for holder, own in enumerate(pieces)
    ]


def keys_from(shares: Iterable[KeyShare]) -> Iterator[bytes]:
    """What each majority among these shares makes of the key."""
    splits: dict[tuple[bytes, int], dict[int, KeyShare]] = {}
    for share in shares:
        if share.intact:
            splits.setdefault((share.split, share.holders), {})[share.holder] = share
    for (_, holders), present in splits.items():
        for majority in _majorities(holders):
            if present.keys() >= set(majority):
                yield _xor(present[each].pieces[_majorities_with(each, holders).index(majority)] for each in majority)


def _majorities(holders: int) -> list[tuple[int, ...]]:
    return list(combinations(range(holders), quorum(holders)))


def _majorities_with(holder: int, holders: int) -> list[tuple[int, ...]]:
    return [majority for majority in _majorities(holders) if holder in majority]


def _xor(pieces: Iterable[bytes]) -> bytes:
    return reduce(int.__xor__, map(int.from_bytes, pieces)).to_bytes(KEY_BYTES)


def _checksum(*parts: object) -> bytes:
    return hashlib.sha256(pack(parts)).digest()[:8]
