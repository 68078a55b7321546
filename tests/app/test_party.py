"""Real processes and real zeroconf, in network namespaces."""

import shutil
import subprocess
import sys

import pytest

from lanternwood.resources import VERSION
from tests.app.commands import LANTERNWOOD, little_lan, need

WATCH_LISTINGS = """
import asyncio, json
from lanternwood.net.transport.mdns import Mdns
def found(tables):
    print(json.dumps({"tables": [[t.title, t.free_seats, t.addresses[0].host] for t in tables]}), flush=True)
asyncio.run(Mdns().browse(found))
"""

WATCH_BLOCKED = """
import asyncio, json
from lanternwood.net.transport.mdns import Mdns
def found(tables):
    print(json.dumps({"tables": [[t.blocked, t.build.version] for t in tables]}), flush=True)
asyncio.run(Mdns().browse(found))
"""
OWN_ADDRESSES = "from lanternwood.net.transport.addresses import outward_addresses; print(*outward_addresses())"

# A private /run and a private message bus, so that the machine's own avahi is neither needed nor touched.
AVAHI = """
mount -t tmpfs none /run && mkdir /run/dbus
dbus-daemon --system --nofork --nopidfile & bus=$!
until [ -S /run/dbus/system_bus_socket ]; do sleep 0.1; done
avahi-daemon --no-drop-root --no-chroot --no-rlimits 2>/dev/null & avahi=$!
for try in $(seq 30); do
  timeout 10 avahi-browse -rpt _lanternwood._tcp 2>/dev/null | grep '^=' && break
  sleep 0.5
done
kill $avahi $bus
"""


@pytest.fixture
def lan(tmp_path):
    with little_lan(tmp_path) as lan:
        yield lan


def test_two_guests_discover_a_host_and_finish_a_game_with_it(lan, tmp_path):
    attic, save = lan.machine(), tmp_path / "game.lanternwood"
    title = "Dr. Zoë's <b>table</b> 🦊"
    host = attic.start("host", "forest", "--seats", "open,normal,open", "--name", title, "--pace", 0, "--save", save)
    listening = host.wait_for("listening")
    guests = []
    for seat, free in ((0, 2), (2, 1)):
        machine = lan.machine()
        table = machine.start("discover", "--wait", 4).wait_for()
        assert (table["name"], table["game"], table["free_seats"]) == (title, "forest", free)
        where = f"{table['address']}:{table['port']}"
        guests.append(machine.start("join", where, "--code", listening["code"], "--bot", "normal", "--pace", 0))
        assert guests[-1].wait_for("joined")["seat"] == seat
    finished = host.wait_for("finished")
    for guest in guests:
        own = guest.wait_for("finished")
        assert (own["winners"], own["steps"], own["verified"]) == (finished["winners"], finished["steps"], True)
        assert [line["step"] for line in guest.lines if line["event"] == "update"] == list(range(own["steps"] + 1))
    assert [each.finish() for each in (host, *guests)] == [(0, "")] * 3
    assert attic.start("replay", save).wait_for()["winners"] == finished["winners"]
    logs = "".join(log.read_text(encoding="utf-8") for log in tmp_path.glob("*/logs/*"))
    assert "Guest 1 is here" in logs
    assert listening["code"] not in logs


def test_unnamed_bots_at_one_machine_get_a_seat_each_and_a_killed_one_gets_its_own_back(lan):
    attic = lan.machine()
    attic.start("host", "forest", "--seats", "open,open,open", "--code", "1").wait_for("listening")
    seats = []
    for killed in (False, True, False):
        bot = attic.start("join", "127.0.0.1", "--code", "1", "--bot", "easy")
        seats.append(bot.wait_for("joined")["seat"])
        if killed:
            bot.kill()
    assert seats == [0, 1, 1]


def test_a_watcher_whose_output_is_closed_stops_with_one_line(lan):
    attic = lan.machine()
    attic.start("host", "forest", "--seats", "random,random", "--code", "1", "--pace", 0.05).wait_for("listening")
    command = attic.inside(*LANTERNWOOD, "join", "127.0.0.1", "--code", "1", "--watch", "--json")
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as watcher:
        watcher.stdout.readline()
        watcher.stdout.close()
        try:
            assert (watcher.wait(60), watcher.stderr.read()) == (1, "lanternwood: The output was closed.\n")
        finally:
            watcher.kill()


def test_avahi_sees_the_table(lan):
    need("avahi-daemon, avahi-utils and dbus", all(map(shutil.which, ("avahi-daemon", "avahi-browse", "dbus-daemon"))))
    attic = lan.machine()
    listening = attic.start("host", "kingdom", "--seats", "open,open", "--name", "Attic").wait_for("listening")
    seen = lan.machine().run("unshare", "--mount", "sh", "-c", AVAHI)
    assert f";{attic.address};{listening['port']};" in seen
    assert '"title=Attic"' in seen
    assert listening["code"] not in seen


def test_a_game_goes_on_after_its_host_is_killed_and_comes_back_elsewhere(lan, tmp_path):
    attic, cellar, sofa, save = lan.machine(), lan.machine(), lan.machine(), tmp_path / "game.lanternwood"
    host = attic.start("host", "kingdom", "--seats", "open,normal", "--code", "Fox 7", "--pace", 0.01, "--save", save)
    host.wait_for("listening")
    guest = sofa.start("join", attic.address, "--name", "Ada", "--code", "fox7", "--bot", "normal", "--pace", 0)
    guest.wait_for("update", lambda line: line["step"] >= 30)
    host.kill()
    host = cellar.start("host", "--resume", save, "--port", 0, "--pace", 0.01)
    assert guest.wait_for("joined")["seat"] == 0
    guest.kill()
    where = f"{cellar.address}:{host.wait_for('listening')['port']}"
    guest = sofa.start("join", where, "--name", "Ada", "--bot", "normal", "--pace", 0)
    assert guest.wait_for("finished")["verified"] is True
    assert host.finish() == (0, "")


def test_the_list_follows_a_table_past_a_dead_address_and_drops_it_once_killed(lan):
    attic, sofa = lan.machine(), lan.machine()
    attic.run("ip", "addr", "add", "192.168.77.1/24", "dev", "lo")  # as of a VPN: announced, but out of reach
    watcher = sofa.start(program=[sys.executable, "-c", WATCH_LISTINGS])
    host = attic.start("host", "forest", "--seats", "open,open", "--name", "Attic", "--code", "1")
    assert watcher.wait_for()["tables"] == [["Attic", 2, attic.address]]
    sofa.start("join", attic.address, "--code", "1", "--bot", "easy")
    assert watcher.wait_for()["tables"] == [["Attic", 1, attic.address]]
    host.kill()
    assert watcher.wait_for()["tables"] == []


def test_a_full_table_and_a_wrong_code_get_one_sentence_and_a_watcher_gets_in(lan):
    attic = lan.machine()
    host = attic.start("host", "forest", "--seats", "easy,easy", "--code", "1", "--bind", "127.0.0.1", "--pace", 5)
    host.wait_for("listening")
    late = attic.start("join", "127.0.0.1", "--code", "1", "--bot", "easy")
    assert late.finish() == (1, "lanternwood: Every seat at this table is taken.\n")
    wrong = attic.start("join", "127.0.0.1", "--code", "2", "--watch")
    assert wrong.finish() == (1, "lanternwood: That is not this table's room code.\n")
    assert attic.start("join", "127.0.0.1", "--code", "1", "--watch").wait_for("joined")["seat"] is None
    assert attic.start("discover", "--bind", "127.0.0.1").wait_for()["address"] == "127.0.0.1"
    outside = lan.machine().start("discover", "--wait", 2)
    assert (outside.finish(), outside.lines) == ((0, ""), [])


def test_the_default_routes_address_comes_first_and_no_adapter_that_is_down(lan):
    attic = lan.machine()

    def addresses_after(*commands):
        for command in commands:
            attic.run("ip", *command.split())
        return attic.run(sys.executable, "-c", OWN_ADDRESSES).split()

    attic.move_to("192.168.77.61")
    virtual = "link add box0 type veth peer name box1", "addr add 192.168.56.1/24 dev box0", "link set box0 up"
    assert addresses_after(*virtual) == ["192.168.77.61"]  # up, but with nothing at its other end
    default = "route add default via 192.168.77.1"
    assert addresses_after("link set box1 up", default) == ["192.168.77.61", "192.168.56.1"]
    assert addresses_after("link set box0 down", "link set eth0 down") == []


@pytest.mark.parametrize("verdict", ["drop", "reject"])
def test_a_table_behind_a_firewall_is_listed_as_blocked_until_it_is_let_through_or_killed(lan, verdict):
    attic, sofa = lan.machine(), lan.machine()
    rules = f"table inet t {{ chain in {{ type filter hook input priority 0; tcp dport 47474 {verdict}; }}; }}"
    attic.run("nft", "-f", "-", input=rules)
    host = attic.start("host", "forest", "--seats", "open,open")
    host.wait_for("listening")
    watcher = sofa.start(program=[sys.executable, "-c", WATCH_BLOCKED])
    discover = sofa.start("discover", "--wait", 6)
    assert watcher.wait_for()["tables"] == [[True, VERSION]]
    assert (discover.finish(), discover.lines) == ((0, ""), [])
    attic.run("nft", "flush", "ruleset")
    assert watcher.wait_for()["tables"] == [[False, VERSION]]
    host.kill()
    assert watcher.wait_for()["tables"] == []
