"""Release 1.0.0 and today's build at one table, as real processes in network namespaces."""

import pytest

from tests.app.commands import LANTERNWOOD, little_lan
from tests.app.released import install_release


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
