"""Games that outlive their hosts, as real processes in network namespaces with multicast blocked."""

import json
import shutil
import time

from tests.app.commands import LANTERNWOOD, little_lan

CARRY_ON = 1


def lose(machine, running):
    running.kill()
    shutil.rmtree(machine.home)


def last_step(running):
    return max(line["step"] for line in running.lines if line["event"] == "update")


def successor_among(guests, patience=120):
    for _ in range(patience * 20):
        if hosting := [each for each in guests if any(line["event"] == "hosting" for line in each.lines)]:
            return hosting[0]
        time.sleep(0.05)
    raise AssertionError("nobody carried on")


def seat_guests(lan, seats, count, pace=0.03, multicast=False):
    """Returns the machine of each process, the host's first, and the words by which a guest joins."""
    attic = lan.machine()
    attic.allow_multicast(multicast)
    host = attic.start("host", "forest", "--seats", seats, "--pace", pace)
    table = host.wait_for("listening")
    words = ("join", f"{attic.address}:{table['port']}", "--code", table["code"], "--bot", "normal", "--pace", pace)
    machines = {host: attic}
    for number in range(count):
        (machine := lan.machine()).allow_multicast(multicast)
        guest = machine.start(*words, "--name", f"Guest {number}", "--carry-on", CARRY_ON)
        guest.wait_for("joined")
        machines[guest] = machine
    return machines, words


def two_hosts_lost(lan, lose=lose):
    """Returns for each loss the seconds from the guests' agreeing until each had the game again."""
    machines, _ = seat_guests(lan, "open,open,open,normal", 3)
    host, *guests = machines
    waits, step = [], 0
    for _ in range(2):
        guests[0].wait_for("update", lambda line, step=step: line["step"] > step + 12)
        lose(machines[host], host)
        killed = time.monotonic()
        host = successor_among(guests)
        step = max(map(last_step, guests))
        back = [each.wait_for("update", lambda line, then=killed + CARRY_ON: line["at"] > then) for each in guests]
        waits.append(max(line["at"] for line in back) - killed - CARRY_ON)
        guests.remove(host)
    (guest,) = guests
    ours, theirs = host.wait_for("finished"), guest.wait_for("finished")
    assert (ours["winners"], ours["steps"]) == (theirs["winners"], theirs["steps"])
    assert [each.finish() for each in (host, guest)] == [(0, "")] * 2
    for each in (host, guest):
        steps = [line["step"] for line in each.lines if line["event"] == "update"]
        assert steps == sorted(steps)
        assert each.lines[-1]["verified"] is True
        assert not list(machines[each].home.rglob("*.replica"))
    (save,) = machines[host].home.rglob("*.lanternwood")
    replayed = json.loads(machines[host].run(*LANTERNWOOD, "replay", save, "--json"))
    assert (replayed["steps"], replayed["winners"]) == (ours["steps"], ours["winners"])
    return waits


def test_a_game_survives_two_hosts_in_a_row_and_their_folders(tmp_path):
    with little_lan(tmp_path) as lan:
        two_hosts_lost(lan)


def test_restarted_guests_carry_on_from_disk_and_the_old_host_gives_way(tmp_path):
    with little_lan(tmp_path) as lan:
        machines, words = seat_guests(lan, "open,open,normal", 2, pace=0.05)
        host, *guests = machines
        guests[0].wait_for("update", lambda line: line["step"] > 10)
        for each in (host, *guests):
            each.kill()
        seen = max(map(last_step, guests))
        guests = [
            machines[old].start(*words, "--name", f"Guest {number}", "--carry-on", CARRY_ON)
            for number, old in enumerate(guests)
        ]
        assert successor_among(guests).wait_for("update")["step"] >= seen
        (save,) = machines[host].home.rglob("*.lanternwood")
        status, complaint = machines[host].start("host", "--resume", save).finish()
        assert status == 1
        assert "The guests have carried this game on at 10.77.0." in complaint
        assert save.exists()
        assert [each.wait_for("finished")["verified"] for each in guests] == [True, True]
