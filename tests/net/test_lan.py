"""Real TLS over loopback, with discovery that stays in the process."""

import asyncio
import socket
from contextlib import AsyncExitStack, contextmanager
from dataclasses import replace
from unittest.mock import Mock

import pytest
from msgspec import structs

from lanternwood.app.storage.credentials import DiskCredentials
from lanternwood.app.storage.store import DiskStore
from lanternwood.core.problems import Problem
from lanternwood.net.client import remote
from lanternwood.net.client.bot import BotPlayer
from lanternwood.net.client.remote import RemoteTable
from lanternwood.net.host import listener, seating
from lanternwood.net.host.service import HostService
from lanternwood.net.protocol import limits, versions
from lanternwood.net.protocol import messages as m
from lanternwood.net.protocol.codec import pack
from lanternwood.net.protocol.lobby import OWNER
from lanternwood.net.tasks import Tasks, until
from lanternwood.net.transport.addresses import Address
from lanternwood.net.transport.channel import Channel
from lanternwood.net.transport.discovery import Lan
from lanternwood.net.transport.tls import guest_context, host_context, new_identity
from tests.net.fakes import FakeCredentials, FakeDiscovery
from tests.net.rig import GAMES, agrees

CODE = "401-710"


class LanParty:
    def __init__(self, stack):
        self.stack, self.tasks = stack, Tasks()
        self.lan = Lan(FakeDiscovery(), "127.0.0.1", 0)
        self.store = DiskStore(GAMES)
        stack.push_async_callback(self.tasks.stop)

    def host(self, game="acorns", seats=2, host=None, lan=None):
        self.service = HostService(
            host or self.store.new_host(seating.new_lobby(GAMES[game], "Attic", seats)), lambda: 0
        )
        self.stack.push_async_callback(self.service.close)
        self.service.go_online(lan or self.lan, None if host else CODE)
        return self.service.host

    async def join(self, name, code=CODE, watch=False, credentials=None, games=GAMES, addresses=None):
        stay = RemoteTable(games, credentials or FakeCredentials(), self.lan.discovery, name, watch=watch)
        self.stack.push_async_callback(stay.close)
        await stay.join(addresses or self.service.addresses, code)
        await sees(stay.client, lambda: watch or stay.client.seats)
        return stay.client

    def autoplay(self, *clients):
        players = [BotPlayer(client, "normal") for client in clients]
        return [self.tasks.start(player.play(lambda: 0)) for player in players]

    async def call(self):
        """A bare connection, for a guest that does not keep to the protocol."""
        loop = asyncio.get_running_loop()
        _, channel = await loop.create_connection(
            lambda: Channel(limits.HOST_MESSAGE_BYTES), *self.service.addresses[0], ssl=guest_context()
        )
        self.stack.callback(channel.abort)
        return channel

    async def walk_in(self):
        self.service.set_locked(False)
        channel = await self.call()
        channel.tell(versions.hello_for(GAMES))
        channel.tell(m.Enter("Pest", None))
        await channel.expect(m.Greeting)
        await channel.expect(m.Welcome)
        return channel


@pytest.fixture
async def party():
    failures = []
    asyncio.get_running_loop().set_exception_handler(lambda loop, context: failures.append(context))
    async with AsyncExitStack() as stack:
        yield LanParty(stack)
    assert failures == []


async def sees(client, holds):
    async with asyncio.timeout(60):
        await until(holds, client.changed, client.updated, client.ended, client.dismissed, client.said)


@contextmanager
def refused(code):
    with pytest.raises(Problem) as caught:
        yield caught
    assert caught.value.code == code


async def test_one_table_mixes_people_at_the_host_people_at_a_guest_and_bots(party):
    host = party.host("forest", seats=5)
    owner = await party.service.owners_client("Host", FakeCredentials())
    for seat, name in enumerate(["Ada", "Ben"]):
        host.arrange(seating.seat_person(host.room.lobby, seat, OWNER, name))
    host.arrange(seating.seat_bot(host.room.lobby, 2, "normal"))
    guest, watcher = await party.join("Cleo", " 4O1 7I0 "), await party.join("Gran", watch=True)
    guest.sit("Dan")
    await sees(guest, lambda: guest.seats == (3, 4))
    party.autoplay(owner, guest)
    host.start()
    for client in (owner, guest, watcher):
        await sees(client, lambda client=client: client.ending)
        assert agrees(client, host.match.table)
        assert (await client.verdict()).verified is True


async def test_local_play_opens_no_socket(monkeypatch):
    monkeypatch.setattr(socket.socket, "__init__", lambda *_, **__: pytest.fail("a socket was opened"))
    host = DiskStore(GAMES).new_host(seating.new_lobby(GAMES["acorns"], "Sofa", 2))
    service = HostService(host, lambda: 0)
    owner = await service.owners_client("Ada", FakeCredentials())
    for seat in (0, 1):
        host.arrange(seating.seat_bot(host.room.lobby, seat, "random"))
    host.start()
    await sees(owner, lambda: owner.ending)
    await service.close()
    assert owner.ending.winners


async def test_the_listing_tells_of_the_table_but_not_its_code(party):
    party.host(seats=3)
    await party.join("Ada")
    found = asyncio.Queue()
    party.tasks.start(party.lan.discovery.browse(found.put_nowait))
    (listing,) = await found.get()
    assert (listing.title, listing.game, listing.free_seats, listing.locked) == ("Attic", "acorns", 2, True)
    assert CODE not in repr(listing)


async def test_wrong_codes_are_slowed_down_without_locking_out_a_seated_guest(party, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES_FROM_ONE_ADDRESS", (2, 0.0001))
    party.host()
    ada = await party.join("Ada", credentials=DiskCredentials())
    with refused("code_needed"):
        await party.join("Eve", None)
    for _ in range(2):
        with refused("wrong_code"):
            await party.join("Ada", "000-000")
    with refused("slow_down"):
        await party.join("Eve", CODE)
    again = await party.join(" ADA ", None, credentials=DiskCredentials())
    await sees(ada, lambda: ada.dismissal)
    assert (again.seats, ada.dismissal.code) == ((0,), "displaced")


async def test_a_machine_in_the_middle_gets_neither_in_nor_a_token(party):
    party.host()
    ada = await party.join("Ada", credentials=DiskCredentials())
    overheard = bytearray()

    async def pump(reader, writer):
        while data := await reader.read(4096):
            overheard.extend(data)
            writer.write(data)
        writer.close()

    async def relay(reader, writer):
        from_host, to_host = await asyncio.open_connection(*party.service.addresses[0], ssl=guest_context())
        await asyncio.gather(pump(reader, to_host), pump(from_host, writer), return_exceptions=True)

    async with await asyncio.start_server(relay, "127.0.0.1", 0, ssl=host_context(new_identity())) as middle:
        with refused("wrong_code"):
            await party.join(
                "Ada", credentials=DiskCredentials(), addresses=[Address(*middle.sockets[0].getsockname())]
            )
    assert b"Ada" in overheard
    assert ada.token not in overheard


async def test_an_open_table_needs_no_code_and_cannot_pass_for_a_locked_one(party):
    party.host()
    party.service.set_locked(False)
    assert (await party.join("Ada", None)).seats == (0,)
    with refused("no_code"):
        await party.join("Ben", CODE)


async def test_a_removed_guest_cannot_walk_back_in(party):
    host = party.host()
    eve = await party.join("Eve", credentials=DiskCredentials())
    host.remove(eve.guest)
    with refused("wrong_code"):
        await party.join("Eve", credentials=DiskCredentials())


@pytest.mark.parametrize(("version", "advice"), [("0.9.0", "update yours"), ("1.10.0", "host needs to update")])
async def test_other_rules_are_refused_naming_both_versions_but_another_version_is_not(
    party, monkeypatch, version, advice
):
    party.host()
    monkeypatch.setattr(versions, "VERSION", "1.2.0")
    monkeypatch.setattr(remote, "hello_for", lambda games: structs.replace(versions.hello_for(games), version=version))
    with refused("version") as caught:
        await party.join("Ada", games={"acorns": replace(GAMES["acorns"], fingerprint=lambda: "other")})
    assert all(part in str(caught.value) for part in (version, "1.2.0", advice))
    assert (await party.join("Ada", games={"acorns": GAMES["acorns"]})).seats == (0,)


async def test_a_guest_finds_its_table_again_at_a_new_port_and_plays_on(party):
    host = party.host("forest")
    ada, ben = await party.join("Ada"), await party.join("Ben")
    party.autoplay(ada, ben)
    host.start()
    await sees(ada, lambda: ada.state and ada.state.step >= 20)
    await party.service.close()
    await sees(ada, lambda: not ada.connected)
    party.host(host=party.store.resume(party.store.saves()[0].path))
    await sees(ada, lambda: ada.ending)
    assert party.service.code == CODE
    assert (await ada.verdict()).verified is True


async def test_all_addresses_are_tried_together_and_nobody_listening_is_one_sentence(party, monkeypatch):
    party.host()
    monkeypatch.setattr(remote, "DIAL_SECONDS", 10_000)  # so trying them one after another would never end
    with socket.create_server(("127.0.0.1", 0)) as mute, socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        dead = [Address(*mute.getsockname()), Address(*unused.getsockname()), Address("::1", unused.getsockname()[1])]
        assert (await party.join("Ada", addresses=[*dead, *party.service.addresses])).seats == (0,)
        with refused("unreachable"):
            await party.join("Ben", addresses=dead[1:])


async def test_the_default_port_gives_way_and_a_named_one_does_not(party, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        port = squatter.getsockname()[1]
        monkeypatch.setattr(listener, "DEFAULT_PORT", port)
        with refused("port_in_use"):
            party.host(lan=replace(party.lan, port=port))
        party.host(lan=replace(party.lan, port=None))
        assert party.service.addresses[0].port != port


async def test_the_machine_stays_awake_for_as_long_as_it_hosts(party):
    awake = []

    @contextmanager
    def stay_awake():
        awake.append(asyncio.current_task())
        try:
            yield
        finally:
            awake.remove(asyncio.current_task())  # wakepy fails if another task leaves it

    party.host(lan=replace(party.lan, stay_awake=stay_awake))
    await party.join("Ada")
    assert len(awake) == 1
    await asyncio.create_task(party.service.close())
    assert awake == []


async def test_a_silent_peer_is_shown_as_away_and_an_idle_one_is_not(party, monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 0.05)
    monkeypatch.setattr(limits, "SILENCE_SECONDS", 2)
    party.host()
    ada, pest = await party.join("Ada"), await party.walk_in()
    arrivals = []
    ada.welcomed.connect(lambda: arrivals.append(1))
    pest.tell(m.Sit("Sleeper"))
    pest.send = lambda data: None
    await sees(ada, lambda: ada.lobby.is_away(1))
    assert arrivals == []


async def test_a_guest_keeps_its_link_to_a_host_that_was_only_busy(party, monkeypatch):
    monkeypatch.setattr(limits, "SUSPECT_SECONDS", 600)
    host = party.host()
    ada = await party.join("Ada")
    (connection,), link, second = host.connections, ada._link, asyncio.Future()
    call = RemoteTable._call

    async def answered_on_both_links(stay, address, reached):
        await call(stay, address, reached)
        link.data_received(bytes(4))
        second.set_result(reached.result())

    monkeypatch.setattr(RemoteTable, "_call", answered_on_both_links)
    link.suspect.set()
    async with asyncio.timeout(20):
        either = [party.tasks.start(each.gone.wait()) for each in (link, await second)]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
    assert not link.gone.is_set()
    assert host.connections == [connection]


@pytest.mark.parametrize(
    ("mischief", "code"),
    [
        ((2**32 - 1).to_bytes(4), "too_large"),
        (bytes(4) * 2 * limits.MESSAGES_AT_ONCE, "too_fast"),
        (((5).to_bytes(4) + b"\x91\xa3sit") * 2 * limits.MESSAGES_AT_ONCE, "too_fast"),
    ],
    ids=["size", "heartbeats", "requests"],
)
async def test_a_guest_past_a_limit_is_refused_and_the_others_play_on(party, mischief, code):
    host = party.host()
    ada, ben = await party.join("Ada"), await party.join("Ben")
    pest = await party.walk_in()
    pest._transport.write(mischief)
    await pest.gone.wait()
    assert code.encode() in pest._unread[-1]
    party.autoplay(ada, ben)
    host.start()
    await sees(ada, lambda: ada.ending)


async def test_a_guest_that_stops_reading_is_dropped(party):
    host = party.host()
    pest = await party.walk_in()
    pest._transport.pause_reading()
    (connection,) = host.connections
    for _ in range(64):
        connection.link.send(pack(bytes(limits.BACKLOG_BYTES // 2)))
    await asyncio.wait_for(connection.link.gone.wait(), limits.SILENCE_SECONDS * 5)
    assert host.connections == []


async def test_slow_handshakes_are_ended(party, monkeypatch):
    party.host()
    monkeypatch.setattr(limits, "HANDSHAKE_SECONDS", 1)
    await (await party.call()).gone.wait()


async def test_idle_sockets_make_way_and_never_push_a_guest_out(party, monkeypatch):
    monkeypatch.setattr(limits, "HANDSHAKES", 3)
    party.host()
    ada = await party.join("Ada")
    link = ada._link
    idlers = [await party.call() for _ in range(8)]
    assert (await party.join("Ben")).seats == (1,)
    assert [idler.gone.is_set() for idler in idlers] == [True] * 6 + [False] * 2
    assert ada._link is link


async def test_messages_that_nobody_reads_do_not_pile_up():
    channel = Channel(100_000)
    channel.connection_made(Mock(get_write_buffer_size=lambda: 0))
    for _ in range(4):
        channel.data_received((100_000).to_bytes(4) + bytes(100_000))
    channel.connection_lost(None)
    assert channel.fault.code == "too_fast"
