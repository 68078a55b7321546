"""The real network: zeroconf, and a machine that stays awake while it hosts."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import cache

from lanternwood.core.games import GAMES
from lanternwood.net.protocol.messages import PROTOCOL
from lanternwood.net.transport.discovery import Build, Discovery, Lan, Listing
from lanternwood.resources import VERSION


class _LateMdns:
    """Loads zeroconf only when it is used: a guest that was given an address may never need it."""

    def __init__(self, bind: str | None) -> None:
        self._bind = bind

    def _mdns(self) -> Discovery:
        from lanternwood.net.transport.mdns import Mdns

        return Mdns(self._bind)

    async def announce(self, listing: Callable[[], Listing]) -> None:
        await self._mdns().announce(lambda: _with_build(listing()))

    async def browse(self, found: Callable[[Sequence[Listing]], object]) -> None:
        await self._mdns().browse(found)


def _with_build(listing: Listing) -> Listing:
    return replace(listing, build=_build(listing.game))


@cache
def _build(game: str) -> Build:
    return Build(VERSION, PROTOCOL, GAMES[game].fingerprint())


def _stay_awake() -> AbstractContextManager[object]:
    from wakepy import keep

    return keep.running(on_fail="pass")


def _stay_lit() -> AbstractContextManager[object]:
    from wakepy import keep

    return keep.presenting(on_fail="pass")


def real_lan(bind: str | None = None, port: int | None = None) -> Lan:
    return Lan(_LateMdns(bind), bind, port, _stay_awake, _stay_lit)
