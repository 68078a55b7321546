"""A game has one ending. A guest that has seen it tells any host whose save is still unfinished, and leaves."""

import hmac
from contextlib import suppress

from msgspec.structs import replace

from lanternwood.core.problems import Problem
from lanternwood.net.host import seating
from lanternwood.net.host.connection import Connection
from lanternwood.net.host.host import Host
from lanternwood.net.protocol.final_result import FinalResult


def hear_of_ending(host: Host, connection: Connection, result: FinalResult) -> None:
    """An ending at an earlier host does not stop a majority that had carried on without it."""
    connection.end(result.problem)
    host.have_ending.add(connection.guest)
    host.lose(connection)
    match, room = host.playing(), host.room
    if match.winners is not None or not hmac.compare_digest(result.secret, match.deal.secret):
        return
    if result.epoch < host.epoch:
        host.arrange(seating.with_stand_ins(room.lobby, connection.guest))
        return
    room = replace(room, lobby=replace(room.lobby, phase="over"), succession=replace(room.succession, result=result))
    with suppress(Problem):  # then its guests will tell it again
        host.write(room)
    host.room = room
    host.tell_lobby()
