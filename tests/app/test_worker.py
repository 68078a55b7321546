import asyncio
import os
import signal
import subprocess
import sys

import pytest

from lanternwood.app.desktop.worker import computing_in_a_worker
from lanternwood.app.storage.record_file import open_record
from lanternwood.app.storage.store import DiskStore
from lanternwood.core.games import GAMES
from lanternwood.net.client.bot import BotPlayer
from lanternwood.net.computing import compute
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.model.result import result_of
from lanternwood.ui.model.translation import reading_in
from tests.app.test_record import caught_up, saved
from tests.net.rig import Rig
from tests.ui.screens.windows import SHORT


async def first_moves(game, level):
    """Of a bot in seat 0, as a host runs it."""
    rig = Rig(game)
    client = rig.client()
    rig.players.clear()
    playing = asyncio.create_task(BotPlayer(client, level, b"seed").play(lambda: 0))
    rig.connect(client)
    rig.settle()
    client.sit("Bot")
    rig.settle()
    rig.begin()
    while rig.table.step < 40 and rig.table.asked is not None and not playing.done():
        if rig.table.asked == 0:
            await asyncio.sleep(0.001)
            rig.settle()
        else:
            rig.play(1)
    assert playing.cancel(), playing.exception()
    return rig.table.state


async def what_is_computed(game):
    rig = Rig(game, options=SHORT[game])
    client = rig.begin()[0]
    hint = await compute(rig.host.game.hint, rig.host.game.view(rig.table.state, rig.table.asked), rig.table.choices)
    rig.play()
    with reading_in("de"):
        end = await result_of(client, game_ui_of(game))
    assert end.verdict.verified and end.awards
    moves = [await first_moves(game, level) for level in rig.host.game.bots]
    return hint, moves, end.awards, end.history, end.replay.frame(5)


@pytest.mark.parametrize("game", GAMES)
async def test_bots_hints_and_the_end_come_out_the_same_in_the_worker(game):
    here = await what_is_computed(game)
    with computing_in_a_worker():
        assert await compute(os.getpid) != os.getpid()
        assert await what_is_computed(game) == here


async def test_a_finished_save_gets_its_details_in_the_worker(tmp_path):
    store = DiskStore(GAMES, tmp_path / "saves")
    saved(store, "forest")
    with computing_in_a_worker():
        record = await caught_up(open_record(tmp_path, store))
    assert [result.replayable for result in record.results] == [True]


async def test_a_worker_that_was_killed_is_replaced():
    with computing_in_a_worker():
        first = await compute(os.getpid)
        os.kill(first, signal.SIGTERM)
        await asyncio.sleep(0.2)
        assert await compute(os.getpid) not in (first, os.getpid())


def test_the_worker_ends_with_a_window_that_is_killed():
    script = """
import os
from lanternwood.app.desktop.worker import Worker
worker = Worker()
print(worker.run(os.getpid), flush=True)
os._exit(9)
"""
    # The worker shares the pipes, so they end only with it.
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120, check=False)
    assert (done.returncode, done.stdout.strip().isdigit()) == (9, True)
