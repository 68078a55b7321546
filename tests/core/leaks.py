"""The leak test: a seat must be sent the same bytes whichever way the things that it may not know are arranged."""

import random
from dataclasses import replace

from lanternwood.core.chance import SeededChance
from lanternwood.net.host.admission import admit
from lanternwood.net.host.dispatcher import Dispatcher
from lanternwood.net.host.host import Host
from lanternwood.net.protocol.codec import pack, plain
from lanternwood.net.protocol.messages import Act
from lanternwood.net.storage.records import every_view
from tests.net.rig import Rig, link


class Leak(AssertionError):
    pass


def hunt_leaks(game, secrets, seats, options, seed):
    """Play one game, comparing at every step. Returns how many comparisons had twins that differed, with an action."""
    rig, chance = Rig(game, seats, options, seed), SeededChance(seed)
    guests = {**dict(enumerate(rig.begin())), None: rig.guest()}
    seen_actions, compared = [], 0
    while (table := rig.table).asked is not None:
        seen_actions.append(chance.pick(table.choices))
        for viewer, guest in guests.items():
            twin = replace(table, state=secrets.twin(table.state, viewer, chance))
            shared = [action for action in table.choices if action in twin.choices]
            action = chance.pick(shared) if shared else None
            if action is not None and not secrets.shows_nothing(table.state, twin.state, action, viewer):
                action = None
            wrong = [a for a in seen_actions[-12:] if viewer != table.asked or a not in table.choices][:3]
            real = _sent(rig.host, table, table.key, guest, wrong, action)
            other = _sent(rig.host, twin, b"other rolls to come", guest, wrong, action)
            for moment in real:
                if real[moment] != other[moment]:
                    raise Leak(f"seat {viewer}, step {table.step}, {moment}:\n{real[moment]}\n{other[moment]}")
            compared += action is not None and twin.state != table.state
        rig.play(1)
    return compared


def _sent(original, table, key, guest, wrong, action):
    host = Host(original.games, original.room, entropy=random.Random(0).randbytes)
    host.match = replace(original.match, table=replace(table, key=key), views=every_view(table, len(host.lobby.places)))
    newcomer, rejoined = link()[0], link()[0]
    sent = {}
    if not guest.seats:
        admit(host, newcomer, "Newcomer")
        sent["on joining"] = list(newcomer.sent)
    connection = Dispatcher(host, admit(host, rejoined, "Guest", guest.guest))
    sent["on rejoining"] = _taken(rejoined)
    for refused in wrong:
        connection.receive(pack(Act(table.step, plain(refused))))
    sent["for refused actions"] = _taken(rejoined)
    if action is not None:
        host.match = replace(host.match, table=table)
        host.play(action)
        over = host.match.table.asked is None  # then everything is shown
        sent[f"after {action}"] = None if over else _taken(rejoined)
    return sent


def _taken(pipe):
    sent, pipe.sent = pipe.sent, []
    return sent
