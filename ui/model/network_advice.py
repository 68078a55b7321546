"""Why a table cannot be reached or joined, and what to do about it."""

from typing import NamedTuple

from lanternwood.core.game import Games
from lanternwood.net.protocol.messages import PROTOCOL
from lanternwood.net.protocol.versions import version_numbers
from lanternwood.net.transport.discovery import Listing
from lanternwood.resources import VERSION
from lanternwood.ui.model.translation import tr


class Advice(NamedTuple):
    cause: str
    cure: str

    def __str__(self) -> str:
        return f"{self.cause} {self.cure}"


def no_network() -> Advice:
    return Advice(
        tr("This computer is not on a network."),
        tr("Join the Wi-Fi or plug in a cable. A phone's hotspot will do, and no internet is needed."),
    )


def obstacle(listing: Listing, games: Games) -> Advice | None:
    """What keeps this machine from a listed table, as far as can be known without trying."""
    if advice := _other_rules(listing, games):
        return advice
    if listing.blocked:
        cure = tr(
            "The host must allow Lanternwood in the firewall (TCP port $port). "
            "On Windows, it helps to set the network to Private.",
            port=listing.addresses[0].port,
        )
        return Advice(tr("The table is there, but its computer blocks it."), cure)
    return None


def _other_rules(listing: Listing, games: Games) -> Advice | None:
    build, game = listing.build, games.get(listing.game)
    if build is None or (game and (build.protocol, build.fingerprint) == (PROTOCOL, game.fingerprint())):
        return None
    versions = {"host": build.version, "guest": VERSION}
    if version_numbers(VERSION) < version_numbers(build.version):
        cure = tr("You have $guest and the host has $host. Update yours to join.", **versions)
        return Advice(tr("Your Lanternwood is too old for this table."), cure)
    if version_numbers(VERSION) > version_numbers(build.version):
        cure = tr("You have $guest and the host has $host. The host needs to update.", **versions)
        return Advice(tr("The host's Lanternwood is too old."), cure)
    return Advice(tr("The host's Lanternwood has other rules than yours."), tr("Both should reinstall it."))
