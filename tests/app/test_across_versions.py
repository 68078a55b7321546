"""Release 1.0.0 and today's build at one table, as real processes in network namespaces."""

import pytest

from tests.app.commands import LANTERNWOOD, little_lan
from tests.app.released import install_release
from tests.app.test_carry_on import lose, seat_guests, successor_among


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    return {"released": install_release(tmp_path_factory.mktemp("released")), "today": LANTERNWOOD}


@pytest.mark.parametrize("game", ["forest", "kingdom"])
@pytest.mark.parametrize(("hosts", "joins"), [("today", "released"), ("released", "today")])
def test_each_builds_guest_finishes_and_verifies_a_classic_game_at_the_others_host(
    builds, game, hosts, joins, tmp_path
):
    with little_lan(tmp_path) as lan:
        attic, sofa = lan.machine(), lan.machine()
        host = attic.start("host", game, "--seats", "open,normal,easy", "--pace", 0, program=builds[hosts])
        table = host.wait_for("listening")
        where = f"{attic.address}:{table['port']}"
        guest = sofa.start(
            "join", where, "--code", table["code"], "--bot", "normal", "--pace", 0, program=builds[joins]
        )
        ours, theirs = guest.wait_for("finished"), host.wait_for("finished")
        assert (ours["winners"], ours["steps"], ours["verified"]) == (theirs["winners"], theirs["steps"], True)
        assert [each.finish() for each in (host, guest)] == [(0, "")] * 2


def test_a_released_guest_follows_a_take_over_and_does_not_call_the_dice_unfair(builds, tmp_path):
    with little_lan(tmp_path) as lan:
        machines, words = seat_guests(lan, "open,open,open,normal", 2, multicast=True)
        host, *guests = machines
        old = lan.machine().start(*words, program=builds["released"])
        old.wait_for("update", lambda line: line["step"] > 12)
        lose(machines[host], host)
        ours, theirs = successor_among(guests).wait_for("finished"), old.wait_for("finished")
        assert (theirs["winners"], theirs["steps"], theirs["verified"]) == (ours["winners"], ours["steps"], None)
        assert ours["verified"] is True
        assert old.finish() == (0, "")
