"""Offering the table to a guest. The host steps down when it meets that guest's, as it would for any successor."""

from collections.abc import Callable

from msgspec.structs import replace

from lanternwood.core.problems import Problem, phrase
from lanternwood.core.table import game_over
from lanternwood.net.host.host import Host
from lanternwood.net.host.replicator import key_of_copy, may_be_superseded, with_offer_to
from lanternwood.net.protocol.lobby import Lobby
from lanternwood.net.protocol.messages import HandOver


def hand_over(host: Host, guest: int, change: Callable[[Lobby], Lobby] | None = None) -> None:
    """Play stops here until the guest hosts or declines. `change` is made to the seats first."""
    match, room = host.playing(), host.room
    connection = next((connection for connection in host.connections if connection.guest == guest), None)
    if match.table.asked is None:
        raise game_over()
    if connection is None or guest not in host.lobby.keepers or may_be_superseded(room, host.connections):
        raise Problem("no_hand_over", phrase("The table cannot be handed over while guests are out of reach."))
    if host.replicator.copy(room, match) is None:
        text = phrase("This game cannot be handed over: its rules have changed, or its save is damaged.")
        raise Problem("no_copy", text)
    host.keep(with_offer_to(replace(room, lobby=change(room.lobby)) if change else room, guest))
    copy = host.replicator.copy(host.room, match)
    assert copy is not None
    epoch = host.epoch._replace(hand_over=host.epoch.hand_over + host.room.succession.offers)
    connection.send(HandOver(epoch, key_of_copy(host.room), copy))


def withdraw_offer(host: Host, guest: int) -> None:
    if guest == host.room.succession.offered_to:
        host.keep(with_offer_to(host.room, None))
