"""Nodes over real TLS on loopback, with no table ever listed."""

import asyncio
import dataclasses
import logging
import subprocess
import sys
from contextlib import AsyncExitStack
from pathlib import Path
from unittest.mock import Mock

import pytest

from lanternwood.app.storage.store import DiskStore
from lanternwood.core.problems import Problem
from lanternwood.net.client.remote import RemoteTable
from lanternwood.net.host import seating
from lanternwood.net.host.admission import admit
from lanternwood.net.host.hand_over import hand_over
from lanternwood.net.host.service import HostService
from lanternwood.net.protocol.codec import MalformedMessage, pack, unpack
from lanternwood.net.protocol.lobby import OWNER
from lanternwood.net.protocol.roster import Keeper
from lanternwood.net.succession import keeper_port, node
from lanternwood.net.succession.node import Facilities, Node
from lanternwood.net.succession.successor_search import _Search
from lanternwood.net.tasks import until
from lanternwood.net.transport.discovery import Lan
from tests.net.fakes import FakeCredentials, FakeDiscovery, FakeReplicas
from tests.net.rig import GAMES, link


class Street:
    def __init__(self, folder, stack):
        self.store, self.stack, self.machines = DiskStore(GAMES, folder), stack, {}

    def facilities(self, name, adopt=None):
        lan = Lan(FakeDiscovery(), "127.0.0.1", 0)
        own = Facilities(FakeCredentials(), FakeReplicas(), adopt or self.store.adopt, lan, lambda: 0)
        return self.machines.setdefault(name, own)

    async def join(self, name, addresses, *, watch=False):
        own = self.facilities(name)
        remote = RemoteTable(GAMES, own.credentials, own.lan.discovery, name, watch=watch, replicas=own.replicas)
        await remote.join(addresses, "1")
        guest = Node(own, remote.client, None, remote)
        self.stack.push_async_callback(guest.close)
        return guest

    async def begin(self, *names):
        lobby = seating.new_lobby(GAMES["forest"], "Attic", len(names))
        self.service = HostService(host := self.store.new_host(lobby), lambda: 0)
        self.stack.push_async_callback(self.service.close)
        self.service.go_online(Lan(FakeDiscovery(), "127.0.0.1", 0), "1")
        guests = [await self.join(name, self.service.addresses) for name in names]
        await until(lambda: len(host.lobby.keepers) == len(names), host.changed)
        host.start()
        for guest in guests:
            await until(lambda client=guest.client: client.state, guest.client.changed)
        return guests


@pytest.fixture
async def street(tmp_path, monkeypatch):
    monkeypatch.setattr(node, "TICK_SECONDS", 0.1)
    async with AsyncExitStack() as stack:
        yield Street(tmp_path, stack)


async def carried_on(guests):
    for guest in guests:
        guest.agree_after = 0
    news = [signal for guest in guests for signal in (guest.moved, guest.client.changed)]
    await until(lambda: any(each.service for each in guests) and all(each.client.connected for each in guests), *news)
    return next(guest for guest in guests if guest.service)


async def test_agreement_holds_for_one_absence_only(street):
    guests = await street.begin("Ben", "Cy", "Di")
    guests[0].agree()
    assert not guests[0].election.agreed
    for guest in guests:  # a tick in the very moment of getting back in
        guest.client.welcomed.connect(lambda guest=guest: asyncio.get_running_loop().call_soon(guest.agree))
    await street.service.close()
    await carried_on(guests)
    await asyncio.sleep(0)
    assert not any(guest.election and guest.election.agreed for guest in guests)


async def test_a_spectator_follows_and_a_restarted_guest_finds_the_successor_from_the_old_address(street):
    ben, cy, di = await street.begin("Ben", "Cy", "Di")
    watcher = await street.join("Watcher", old := street.service.addresses, watch=True)
    await di.close()
    await street.service.close()
    host = (await carried_on([ben, cy])).service.host
    di = await street.join("Di", old)
    await until(lambda: watcher.client.connected, watcher.client.changed)
    assert di.client.seats == (2,)
    assert {watcher.follower.replica.epoch, di.follower.replica.epoch} == {host.epoch}


async def test_a_host_that_is_back_in_its_lobby_when_it_finds_a_successor_stays_a_host(street, monkeypatch):
    await street.begin("Ben", "Cy")
    service, searches = street.service, asyncio.Queue()

    async def find_successor(host, _discovery):
        searches.put_nowait(host)
        if host.match is None:
            await asyncio.Future()
        host.back_to_lobby()
        return service.addresses[0]

    monkeypatch.setattr(node, "find_successor", find_successor)
    owner = await owner_of(street)
    async with asyncio.timeout(30):
        await searches.get()
        await searches.get()
    assert owner.service is service
    assert owner.client.attached


async def test_a_machine_that_cannot_save_says_so_and_another_hosts(street):
    def full(*_):
        raise Problem("cannot_save", "The disk is full.")

    street.facilities("Ben", adopt=full)
    guests = await street.begin("Ben", "Cy")
    ben = next(guest for guest in guests if guest.follower.replica.name == "Ben")
    ben.troubled.connect((told := []).append)
    host = street.service.host
    hand_over(host, ben.client.guest)
    await until(lambda: not host.cut_off, host.changed)
    assert list(map(str, told)) == ["The disk is full."]
    await street.service.close()
    assert await carried_on(guests) is not ben


async def test_without_a_window_bots_stand_in_for_the_lost_hosts_players_and_phones(street):
    for name in ("Ben", "Cy"):
        street.machines[name] = dataclasses.replace(street.facilities(name), attended=False, pace=lambda: 1000)
    ben, cy, *_ = await street.begin("Ben", "Cy", "Di", "Eve")
    host = street.service.host
    for name, guest, seat in zip(("Owner", "Phone"), (OWNER, None), (2, 3), strict=True):
        number = admit(host, link()[0], name, guest, phone_token="" if guest == OWNER else "token").guest
        host.arrange(seating.seat_person(host.room.lobby, seat, number, name))
    await until(lambda: len(ben.follower.replica.roster.keepers) == 2, ben.client.changed)
    await street.service.close()
    successor = await carried_on([ben, cy])
    assert [place.bot for place in successor.service.host.lobby.places] == [None, None, "normal", "normal"]


async def test_a_successor_that_is_started_again_hosts_its_own_save(street):
    guests = await street.begin("Ben", "Cy")
    await street.service.close()
    successor = await carried_on(guests)
    name, epoch = successor.follower.replica.name, successor.service.host.epoch
    await successor.close()
    own = street.facilities(name)
    remote = RemoteTable(GAMES, own.credentials, own.lan.discovery, name, replicas=own.replicas)
    assert remote.replica_for(successor.follower.replica.addresses).hosting
    again = Node(own, remote.client, None, remote)
    street.stack.push_async_callback(again.close)
    hosts = [street.store.resume(street.store.examine(file).path) for file in street.store.files()]
    hosts.sort(key=lambda host: host.epoch == epoch)
    hosts[0].close()
    again.host_again(hosts[1])
    await asyncio.wait_for(until(lambda: again.service and again.client.seats, again.moved, again.client.changed), 10)
    assert again.service.host is hosts[1] and again.remote is None


async def owner_of(street):
    own = street.facilities("Mia")
    owner = Node(own, await street.service.owners_client("Mia", own.credentials), street.service, None)
    street.stack.push_async_callback(owner.close)
    return owner


async def test_a_host_that_hands_over_keeps_what_it_needs_to_come_back(street, caplog):
    caplog.set_level(logging.INFO)
    ben, _, _ = await street.begin("Ben", "Cy", "Di")
    owner, own, host = await owner_of(street), street.facilities("Mia"), street.service.host
    host.arrange(seating.seat_person(host.room.lobby, 2, OWNER, "Oma"))
    token, table = host.room.tokens[OWNER], ben.follower.replica.table
    kept = []  # before it gets back in, and is given them again
    owner.moved.connect(lambda: kept.extend(own.credentials.ticket(table, name) for name in ("Mia", "Oma")))
    hand_over(host, ben.client.guest)
    await asyncio.wait_for(until(lambda: owner.remote and ben.service, owner.moved, ben.moved), 10)
    assert [ticket.token for ticket in kept] == [token] * 2
    replica = owner.follower.replica
    assert (owner.service, replica.table, replica.name, replica.hosting) == (None, table, "Mia", False)
    assert owner.remote._discovery is own.lan.discovery, "to find a successor that has moved"
    assert ben.service.host.lobby.hosts == host.lobby.hosts + 1
    await asyncio.wait_for(until(lambda: ben.client.connected, ben.client.changed, ben.moved), 10)
    assert {"This machine is the host now", "Another machine is the host now"} <= {*caplog.messages}


async def test_a_hosts_failed_save_is_passed_on_and_a_trouble_is_told_once(street):
    await street.begin("Ben", "Cy")
    owner, full = await owner_of(street), Problem("cannot_save", "The disk is full.")
    owner.save_failed.connect((failed := []).append)
    owner.troubled.connect((told := []).append)
    street.service.host.save_failed.emit(full)
    owner._report(full, full)
    assert failed == told == [full]


async def test_a_guest_that_gets_no_port_asks_once_and_plays_on_without_a_copy(street, monkeypatch):
    ben, _ = await street.begin("Ben", "Cy")
    await ben._close_port()
    monkeypatch.setattr(node, "KeeperPort", refusing := Mock(side_effect=Problem("cannot_listen", "No port.")))
    for _ in range(3):
        ben._tick()
    assert (refusing.call_count, ben.election, ben.client.connected) == (1, None, True)


async def test_a_closed_node_opens_no_port_again(street):
    ben, _ = await street.begin("Ben", "Cy")
    await ben.close()
    ben.client.changed.emit()
    assert ben.election is None


async def test_a_node_that_is_closing_takes_no_table_over(street):
    ben, _ = await street.begin("Ben", "Cy")
    ben._closed = True
    ben.follower.offered.connect((offers := asyncio.Queue()).put_nowait)
    hand_over(street.service.host, ben.client.guest)
    await offers.get()
    assert len(street.store.files()) == 1


async def test_a_call_that_hangs_is_given_up_so_that_the_next_tick_can_call_again(street, monkeypatch):
    ben, _ = await street.begin("Ben", "Cy")
    calls = asyncio.Queue()

    async def hang(address, *_):
        calls.put_nowait(address)
        await asyncio.Future()

    monkeypatch.setattr(keeper_port, "dial", hang)
    monkeypatch.setattr(keeper_port, "CALL_SECONDS", keeper_port.CALL_SECONDS / 100)
    await street.service.close()
    ben.agree_after = 0
    async with asyncio.timeout(10):
        assert await calls.get() == await calls.get()


async def test_a_host_that_finds_itself_listed_stops_asking_there(street):
    await street.begin("Ben", "Cy")
    search, (own, *_) = _Search(street.service.host, FakeDiscovery()), street.service.addresses
    search._listed[own] = None
    await search._probe(own)
    assert not search._listed and not search.found.done()


def test_a_game_at_one_machine_loads_no_cryptography():
    script = (
        "import sys, lanternwood.net.succession.node, tests.net.rig as r\n"
        "rig = r.Rig(); rig.begin(); rig.play(); print(rig.table.asked, 'cryptography' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[3]).split() == [
        b"None",
        b"False",
    ]


def test_a_keepers_address_is_never_a_name_to_look_up():
    keeper = {"guest": 1, "name": "Ben", "certificate": "", "hosts": ["attic"], "port": 1}
    with pytest.raises(MalformedMessage, match="attic"):
        unpack(pack(keeper), Keeper)
