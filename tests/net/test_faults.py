from collections import Counter

import pytest

from tests.net import lost_hosts
from tests.net.faults import survive

KINDS = {"link dropped", "link stalled", "request resent", "guest killed", "host killed after a commit"}


@pytest.mark.parametrize(("game", "games"), [("forest", 4), ("kingdom", 3), ("acorns", 40)])
def test_no_game_is_lost_to_drops_stalls_resends_or_restarts(game, games, tmp_path):
    faults = Counter()
    for seed in range(10 * games):
        faults += survive(game, seed, tmp_path)
        if seed + 1 >= games and set(faults) >= KINDS:
            break
    assert set(faults) >= KINDS


HOST_KINDS = {
    "host lost for good", "hand-over", "network split", "host came back", "host stepped down",
    "successor killed while taking over", "cut-off host played on", "older copy resumed", "old saves refused",
    "keeper lied", "disk full",
}  # fmt: skip


@pytest.mark.parametrize(("game", "games"), [("forest", 8), ("kingdom", 6), ("acorns", 60)])
def test_no_game_is_lost_with_its_host(game, games):
    faults = Counter()
    for seed in range(10 * games):
        faults += lost_hosts.survive(game, seed)
        if seed + 1 >= games and set(faults) >= HOST_KINDS:
            break
    assert set(faults) >= HOST_KINDS


def test_a_guest_stranded_by_a_later_host_gets_the_ending_of_an_earlier_one():
    faults = lost_hosts.survive("forest", 58)
    assert (faults["host lost for good"], faults["cut-off host played on"]) == (2, 1)
