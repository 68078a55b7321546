import pytest

from tests.ui.monkey import Monkey


@pytest.mark.parametrize(("seed", "game"), [(0, "forest"), (1, "kingdom")])
async def test_a_short_run_raises_no_error_and_plays_nothing_from_a_text_box(seed, game, tmp_path):
    monkey = Monkey(seed, game, tmp_path)
    await monkey.run(200)
    assert all(monkey.done[deed] for deed in ("click", "key", "type"))
