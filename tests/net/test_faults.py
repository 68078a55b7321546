from collections import Counter

import pytest

from tests.net.faults import survive


@pytest.mark.parametrize(("game", "games"), [("forest", 4), ("kingdom", 3), ("acorns", 60)])
def test_no_game_is_lost_to_drops_stalls_resends_or_restarts(game, games, tmp_path):
    faults = sum((survive(game, seed, tmp_path) for seed in range(games)), Counter())
    assert {"link dropped", "link stalled", "request resent", "guest killed", "host killed after a commit"} <= set(
        faults
    )
