"""What earlier releases stored must go on working. The fixtures are never rewritten."""

import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from lanternwood.app.storage.credentials import DiskCredentials
from lanternwood.app.storage.replicas import DiskReplicas
from lanternwood.app.storage.store import DiskStore
from lanternwood.net.protocol.key_shares import keys_from
from lanternwood.net.succession.rebuild import OpenCopy
from lanternwood.net.transport.tls import host_context, own_id
from tests.net.rig import GAMES, Rig

FIXTURES = Path(__file__).parent / "fixtures"


def copy_of(name, folder):
    return Path(shutil.copy(FIXTURES / f"{name}.lanternwood", folder))


@pytest.mark.parametrize(("name", "step"), [("format-1-forest-unfinished", 60), ("format-1-kingdom-unfinished", 99)])
def test_an_unfinished_save_is_played_to_its_end_by_its_own_guests(name, step, tmp_path):
    rig = Rig(host=DiskStore(GAMES).resume(copy_of(name, tmp_path)))
    room = rig.host.room
    assert (rig.table.step, room.code) == (step, "123-456")
    assert [place.name for place in room.lobby.places] == ["Zoë 🦊", "Ben", "Oma"]
    host_context(room.identity)
    guests = [rig.client() for _ in room.tokens]
    for guest, token in zip(guests, room.tokens.values(), strict=True):
        guest.token = token
        rig.connect(guest)
    rig.settle()
    assert [guest.seats for guest in guests] == [(0, 1), (2,)]
    rig.play()
    rig.host.close()
    assert guests[0].ending.winners
    assert guests[0].check_dice().verified is None  # they have lost their shares, and find nothing amiss


@pytest.mark.parametrize(("name", "steps"), [("format-1-forest-finished", 145), ("format-1-kingdom-finished", 321)])
def test_a_finished_save_replays_from_every_seat(name, steps, tmp_path):
    replay = DiskStore(GAMES).replay(copy_of(name, tmp_path))
    assert (len(replay), replay.winners) == (steps + 1, (1,))
    for seat in (0, 1, 2, None):
        asked = [replay.frame(index, seat).asked for index in range(len(replay))]
        assert asked.index(None) == steps


def table_of(release, folder):
    """A killed host's save, resumed, and the `tickets` folders of its two guests."""
    folder = Path(shutil.copytree(FIXTURES / f"table-{release}", folder / "table"))
    return DiskStore(GAMES).resume(folder / "game.lanternwood"), {name: folder / name for name in ("Mia", "Ben")}


@pytest.mark.parametrize("release", ["1.0", "1.1"])
def test_stored_tickets_get_their_seats_back_and_still_check_the_dice(release, tmp_path):
    host, folders = table_of(release, tmp_path)
    rig, guests = Rig(host=host), []
    for name, folder in folders.items():
        guest = rig.client(credentials := DiskCredentials(folder))
        ticket = credentials.ticket(own_id(host.room.identity), name)
        guest.token, guest.seed = ticket.token, ticket.seed
        guests.append(rig.connect(guest))
    rig.settle()
    assert [guest.seats for guest in guests] == [(0,), (1,)]
    rig.play()
    host.close()
    assert [guest.check_dice().verified for guest in guests] == [True, True]


def test_stored_copies_and_shares_still_make_the_hosts_game(tmp_path):
    host, folders = table_of("1.1", tmp_path)
    host.close()
    assert (host.room.lobby.options["danger"], host.room.phones.port) == ("rising", 47475)
    replicas = [
        DiskReplicas(folder).load(host.room.tokens[place.guest])
        for folder, place in zip(folders.values(), host.room.lobby.places, strict=True)
    ]
    (key,) = keys_from(share for replica in replicas for share in replica.shares)
    copy = OpenCopy.of(replicas[0].copy, key)
    room = replace(copy.base.room, lobby=copy.base.room.lobby.with_defaults(host.game))
    assert (room, copy.base.deal, len(copy.moves)) == (host.room, host.match.deal, host.match.table.step)


def test_the_fingerprints_in_stored_deals_are_still_todays():
    """This may only change when a rule of that game had to be corrected."""
    assert [GAMES[name].fingerprint() for name in ("forest", "kingdom")] == ["15104aad65c9a5d4", "dff7480247dc996d"]
