"""Figures of speed and size, with the peers beside them: `python -m tests.benchmarks`. Linux, as root.

`tests.benchmarks.frames` times the window's stalls.
The peers are no dependency. Install them elsewhere, and give for each a command that measures it.
"""

import argparse
import asyncio
import json
import os
import shlex
import subprocess
import sys
import tempfile
import time

from lanternwood.core.games import GAMES
from lanternwood.core.setup import Setup, settle
from lanternwood.core.simulation import play_out
from tests.benchmarks import start, wire

SECONDS = 3


def random_play(game):
    """Actions a second with four seats. A game is cut off after 5,000 actions, as most in the forest would be."""
    setup, actions, began = Setup(4, settle(game.options, {}, 4)), 0, time.perf_counter()
    while (seconds := time.perf_counter() - began) < SECONDS:
        actions += play_out(game, setup, ["random"] * 4, str(actions), most=5000).actions
    return round(actions / seconds)


def output_of(command, **environment):
    return subprocess.check_output(command, env=os.environ | environment, text=True).strip()


def race(args):
    """Each in turn, several times over, so that a passing load cannot favour any."""
    for _ in range(args.race):
        yield from peers(args)
        for name in GAMES:
            with tempfile.TemporaryDirectory() as folder:
                yield f"{name}: over TLS, saving on", json.dumps(asyncio.run(wire.over_tls(name, folder)))


def peers(args):
    if args.catanatron:
        yield "catanatron: random actions a second", output_of(shlex.split(args.catanatron))
    for name, game in GAMES.items():
        yield f"{name}: random actions a second", random_play(game)
    if args.boardgameio:
        yield "boardgame.io", output_of(shlex.split(args.boardgameio))


def figures(args):
    yield from peers(args)
    yield from ((measure, json.dumps(figure)) for measure, figure in wire.figures())
    yield "start", start.summary(*(clock for clock, _ in start.measure()))
    yield "window", output_of([sys.executable, "-m", "tests.benchmarks.frames", "--memory"])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--catanatron", metavar="COMMAND", help="prints its random actions a second")
    parser.add_argument("--boardgameio", metavar="COMMAND", help="prints its latency, bytes and memory")
    parser.add_argument("--race", metavar="ROUNDS", type=int, help="measure only what has a peer")
    arguments = parser.parse_args()
    for measure, figure in (race if arguments.race else figures)(arguments):
        print(f"{measure}: {figure}", flush=True)
