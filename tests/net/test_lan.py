"""Real TLS over loopback, with discovery that stays in the process."""

import asyncio
import socket
from contextlib import AsyncExitStack, contextmanager
from dataclasses import replace

import pytest
from msgspec import structs

from lanternwood.app.saves import DiskShelf
from lanternwood.app.tickets import DiskWallet
from lanternwood.core.problems import Problem
from lanternwood.net import door, limits, seating, versions, visit
from lanternwood.net import messages as m
from lanternwood.net.addresses import Address
from lanternwood.net.bots import BotPlayer
from lanternwood.net.channel import Channel
from lanternwood.net.discovery import Lan, NoticeBoard
from lanternwood.net.hosting import Hosting
from lanternwood.net.lobby import OWNER
from lanternwood.net.secure import guest_context, host_context, new_identity
from lanternwood.net.tasks import Tasks, until
from lanternwood.net.visit import Visit
from lanternwood.net.wallet import Wallet
from lanternwood.net.wire import pack
from tests.net.rig import GAMES, agrees

CODE = "401-710"


class Evening:
    def __init__(self, stack):
        self.stack, self.tasks = stack, Tasks()
        self.lan = Lan(NoticeBoard(), "127.0.0.1", 0)
        self.shelf = DiskShelf(GAMES)
        stack.push_async_callback(self.tasks.stop)

    def host(self, game="acorns", seats=2, host=None, lan=None):
        self.hosting = Hosting(host or self.shelf.new_host(seating.new_lobby(GAMES[game], "Attic", seats)), lambda: 0)
        self.stack.push_async_callback(self.hosting.close)
        self.hosting.go_online(lan or self.lan, None if host else CODE)
        return self.hosting.host

    async def join(self, name, code=CODE, watch=False, wallet=None, games=GAMES, addresses=None):
        stay = Visit(games, wallet or Wallet(), self.lan.discovery, name, watch=watch)
        self.stack.push_async_callback(stay.close)
        await stay.join(addresses or self.hosting.addresses, code)
        await sees(stay.client, lambda: watch or stay.client.seats)
        return stay.client

    def autoplay(self, *clients):
        players = [BotPlayer(client, "normal") for client in clients]
        return [self.tasks.start(player.play(lambda: 0)) for player in players]

    async def call(self):
        """A bare connection, for a guest that does not keep to the protocol."""
        loop = asyncio.get_running_loop()
        _, channel = await loop.create_connection(
            lambda: Channel(limits.HOST_MESSAGE_BYTES), *self.hosting.addresses[0], ssl=guest_context()
        )
        self.stack.callback(channel.abort)
        return channel

    async def walk_in(self):
        self.hosting.set_locked(False)
        channel = await self.call()
        channel.tell(versions.hello_for(GAMES))
        channel.tell(m.Enter("Pest", None))
        await channel.expect(m.Door)
        await channel.expect(m.Welcome)
        return channel


@pytest.fixture
async def evening():
    failures = []
    asyncio.get_running_loop().set_exception_handler(lambda loop, context: failures.append(context))
    async with AsyncExitStack() as stack:
        yield Evening(stack)
    assert failures == []


async def sees(client, holds):
    async with asyncio.timeout(60):
        await until(holds, client.changed, client.updated, client.ended, client.dismissed, client.said)


@contextmanager
def refused(code):
    with pytest.raises(Problem) as caught:
        yield caught
    assert caught.value.code == code


async def test_one_table_mixes_people_at_the_host_people_at_a_guest_and_bots(evening):
    host = evening.host("forest", seats=5)
    owner = await evening.hosting.owners_client("Host", Wallet())
    for seat, name in enumerate(["Ada", "Ben"]):
        host.arrange(seating.seat_person(host.room.lobby, seat, OWNER, name))
    host.arrange(seating.seat_bot(host.room.lobby, 2, "normal"))
    guest, watcher = await evening.join("Cleo", " 4O1 7I0 "), await evening.join("Gran", watch=True)
    guest.sit("Dan")
    await sees(guest, lambda: guest.seats == (3, 4))
    evening.autoplay(owner, guest)
    host.start()
    for client in (owner, guest, watcher):
        await sees(client, lambda client=client: client.ending)
        assert agrees(client, host.match.table)
        assert (await client.verdict()).verified is True


async def test_local_play_opens_no_socket(monkeypatch):
    monkeypatch.setattr(socket, "socket", None)
    host = DiskShelf(GAMES).new_host(seating.new_lobby(GAMES["acorns"], "Sofa", 2))
    hosting = Hosting(host, lambda: 0)
    owner = await hosting.owners_client("Ada", Wallet())
    for seat in (0, 1):
        host.arrange(seating.seat_bot(host.room.lobby, seat, "random"))
    host.start()
    await sees(owner, lambda: owner.ending)
    await hosting.close()
    assert owner.ending.winners


async def test_the_listing_tells_of_the_table_but_not_its_code(evening):
    evening.host(seats=3)
    await evening.join("Ada")
    found = asyncio.Queue()
    evening.tasks.start(evening.lan.discovery.browse(found.put_nowait))
    (listing,) = await found.get()
    assert (listing.title, listing.game, listing.free_seats, listing.locked) == ("Attic", "acorns", 2, True)
    assert CODE not in repr(listing)


async def test_wrong_codes_are_slowed_down_without_locking_out_a_seated_guest(evening, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES_FROM_ONE_ADDRESS", (2, 0.0001))
    evening.host()
    ada = await evening.join("Ada", wallet=DiskWallet())
    with refused("code_needed"):
        await evening.join("Eve", None)
    for _ in range(2):
        with refused("wrong_code"):
            await evening.join("Ada", "000-000")
    with refused("slow_down"):
        await evening.join("Eve", CODE)
    again = await evening.join(" ADA ", None, wallet=DiskWallet())
    await sees(ada, lambda: ada.dismissal)
    assert (again.seats, ada.dismissal.code) == ((0,), "displaced")


async def test_a_machine_in_the_middle_gets_neither_in_nor_a_token(evening):
    evening.host()
    ada = await evening.join("Ada", wallet=DiskWallet())
    overheard = bytearray()

    async def pump(reader, writer):
        while data := await reader.read(4096):
            overheard.extend(data)
            writer.write(data)
        writer.close()

    async def relay(reader, writer):
        from_host, to_host = await asyncio.open_connection(*evening.hosting.addresses[0], ssl=guest_context())
        await asyncio.gather(pump(reader, to_host), pump(from_host, writer), return_exceptions=True)

    async with await asyncio.start_server(relay, "127.0.0.1", 0, ssl=host_context(new_identity())) as middle:
        with refused("wrong_code"):
            await evening.join("Ada", wallet=DiskWallet(), addresses=[Address(*middle.sockets[0].getsockname())])
    assert b"Ada" in overheard
    assert ada.token not in overheard


async def test_an_open_table_needs_no_code_and_cannot_pass_for_a_locked_one(evening):
    evening.host()
    evening.hosting.set_locked(False)
    assert (await evening.join("Ada", None)).seats == (0,)
    with refused("no_code"):
        await evening.join("Ben", CODE)


async def test_a_removed_guest_cannot_walk_back_in(evening):
    host = evening.host()
    eve = await evening.join("Eve", wallet=DiskWallet())
    host.remove(eve.guest)
    with refused("wrong_code"):
        await evening.join("Eve", wallet=DiskWallet())


@pytest.mark.parametrize(("version", "advice"), [("0.9.0", "update yours"), ("1.10.0", "host needs to update")])
async def test_other_rules_are_refused_naming_both_versions_but_another_version_is_not(
    evening, monkeypatch, version, advice
):
    evening.host()
    monkeypatch.setattr(versions, "VERSION", "1.2.0")
    monkeypatch.setattr(visit, "hello_for", lambda games: structs.replace(versions.hello_for(games), version=version))
    with refused("version") as caught:
        await evening.join("Ada", games={"acorns": replace(GAMES["acorns"], fingerprint=lambda: "other")})
    assert all(part in str(caught.value) for part in (version, "1.2.0", advice))
    assert (await evening.join("Ada", games={"acorns": GAMES["acorns"]})).seats == (0,)


async def test_a_guest_finds_its_table_again_at_a_new_port_and_plays_on(evening):
    host = evening.host("forest")
    ada, ben = await evening.join("Ada"), await evening.join("Ben")
    evening.autoplay(ada, ben)
    host.start()
    await sees(ada, lambda: ada.sight and ada.sight.step >= 20)
    await evening.hosting.close()
    await sees(ada, lambda: not ada.connected)
    evening.host(host=evening.shelf.resume(evening.shelf.saves()[0].path))
    await sees(ada, lambda: ada.ending)
    assert evening.hosting.code == CODE
    assert (await ada.verdict()).verified is True


async def test_all_addresses_are_tried_together_and_nobody_listening_is_one_sentence(evening, monkeypatch):
    evening.host()
    monkeypatch.setattr(visit, "DIAL_SECONDS", 10_000)  # so trying them one after another would never end
    with socket.create_server(("127.0.0.1", 0)) as mute, socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        dead = [Address(*mute.getsockname()), Address(*unused.getsockname()), Address("::1", unused.getsockname()[1])]
        assert (await evening.join("Ada", addresses=[*dead, *evening.hosting.addresses])).seats == (0,)
        with refused("unreachable"):
            await evening.join("Ben", addresses=dead[1:])


async def test_the_default_port_gives_way_and_a_named_one_does_not(evening, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        port = squatter.getsockname()[1]
        monkeypatch.setattr(door, "DEFAULT_PORT", port)
        with refused("port_in_use"):
            evening.host(lan=replace(evening.lan, port=port))
        evening.host(lan=replace(evening.lan, port=None))
        assert evening.hosting.addresses[0].port != port


async def test_the_machine_stays_awake_for_as_long_as_it_hosts(evening):
    awake = []

    @contextmanager
    def stay_awake():
        awake.append(asyncio.current_task())
        try:
            yield
        finally:
            awake.remove(asyncio.current_task())  # wakepy fails if another task leaves it

    evening.host(lan=replace(evening.lan, stay_awake=stay_awake))
    await evening.join("Ada")
    assert len(awake) == 1
    await asyncio.create_task(evening.hosting.close())
    assert awake == []


async def test_a_silent_peer_is_shown_as_away_and_an_idle_one_is_not(evening, monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 0.05)
    monkeypatch.setattr(limits, "SILENCE_SECONDS", 2)
    evening.host()
    ada, pest = await evening.join("Ada"), await evening.walk_in()
    arrivals = []
    ada.welcomed.connect(lambda: arrivals.append(1))
    pest.tell(m.Sit("Sleeper"))
    pest.send = lambda data: None
    await sees(ada, lambda: ada.lobby.is_away(1))
    assert arrivals == []


async def test_a_guest_keeps_its_link_to_a_host_that_was_only_busy(evening, monkeypatch):
    monkeypatch.setattr(limits, "DOUBT_SECONDS", 600)
    host = evening.host()
    ada = await evening.join("Ada")
    (connection,), link, second = host.connections, ada._link, asyncio.Future()
    call = Visit._call

    async def answered_on_both_links(stay, address, reached):
        await call(stay, address, reached)
        link.data_received(bytes(4))
        second.set_result(reached.result())

    monkeypatch.setattr(Visit, "_call", answered_on_both_links)
    link.in_doubt.set()
    async with asyncio.timeout(20):
        either = [evening.tasks.start(each.gone.wait()) for each in (link, await second)]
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
async def test_a_guest_past_a_limit_is_refused_and_the_others_play_on(evening, mischief, code):
    host = evening.host()
    ada, ben = await evening.join("Ada"), await evening.join("Ben")
    pest = await evening.walk_in()
    pest._transport.write(mischief)
    await pest.gone.wait()
    assert code.encode() in pest._unread[-1]
    evening.autoplay(ada, ben)
    host.start()
    await sees(ada, lambda: ada.ending)


async def test_a_guest_that_stops_reading_is_dropped(evening):
    host = evening.host()
    pest = await evening.walk_in()
    pest._transport.pause_reading()
    (connection,) = host.connections
    for _ in range(64):
        connection.link.send(pack(bytes(limits.BACKLOG_BYTES // 2)))
    await asyncio.wait_for(connection.link.gone.wait(), limits.SILENCE_SECONDS * 5)
    assert host.connections == []


async def test_connections_from_one_address_and_slow_handshakes_are_limited(evening, monkeypatch):
    evening.host()
    monkeypatch.setattr(limits, "CONNECTIONS_FROM_ONE_ADDRESS", 3)
    monkeypatch.setattr(limits, "HANDSHAKE_SECONDS", 2)
    dawdlers = [await evening.call() for _ in range(3)]
    with pytest.raises(OSError):
        await evening.call()
    for dawdler in dawdlers:
        await dawdler.gone.wait()
    monkeypatch.setattr(limits, "HANDSHAKE_SECONDS", 30)
    assert (await evening.join("Ada")).seats == (0,)
