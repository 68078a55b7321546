"""`lanternwood simulate`: bots against bots, on as many cores as are asked for."""

import multiprocessing.synchronize
import secrets
import signal
import statistics
import sys
import time
from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from functools import partial

from rich.console import Console
from rich.progress import track
from rich.table import Table

from lanternwood.app.commands.common import as_usage, game_named, list_of, options_of
from lanternwood.app.terminal import report
from lanternwood.core.bots import LEVELS
from lanternwood.core.games import GAMES
from lanternwood.core.setup import Setup
from lanternwood.core.simulation import Playout, play_out
from lanternwood.net.host.seating import new_lobby


def run(args: Namespace) -> None:
    game, levels = game_named(args.game), list_of(args.bots, "bot", LEVELS)
    with as_usage():
        setup = Setup(len(levels), new_lobby(game, game.name, len(levels), options_of(args.option)).options, first=0)
    seed = str(secrets.randbelow(10**6)) if args.seed is None else args.seed.strip()
    console = Console(stderr=True)
    with playouts(game.name, setup, levels, seed, args.games, args.jobs) as games:
        began = time.perf_counter()
        hidden = not console.is_terminal
        played = list(track(games, "Playing", args.games, console=console, transient=True, disable=hidden))
        seconds = time.perf_counter() - began

    finished = [playout for playout in played if not playout.given_up]
    wins = [
        float(sum(Fraction(1, len(p.winners)) for p in finished if seat in p.winners)) for seat in range(setup.seats)
    ]
    actions, turns = sum(p.actions for p in played), statistics.median(p.turns for p in played)
    facts = {"games": len(played), "finished": len(finished), "actions": actions, "seconds": round(seconds, 6)}
    if game.together and not args.json:
        Console(file=sys.stdout).print(f"The team won {sum(wins):.0f} games: {sum(wins) / len(played):.1%}.")
    elif not args.json:
        table = Table("Seat", "Bot", "Wins", "Share")
        for seat, (level, won) in enumerate(zip(levels, wins, strict=True)):
            table.add_row(str(seat), level, f"{won:g}", f"{won / len(played):.1%}")
        Console(file=sys.stdout).print(table)
    summary = f"{len(finished)} of {len(played)} games ended, after a median of {turns:g} turns."
    speed = f"{actions:,} actions took {seconds:.1f} s. Seed: {seed}."
    report(args.json, {**facts, "median_turns": turns, "wins": wins, "seed": seed}, f"{summary} {speed}")


@contextmanager
def playouts(
    game: str, setup: Setup, levels: Sequence[str], seed: str, games: int, jobs: int
) -> Iterator[Iterable[Playout]]:
    """Each game has a seed of its own, so the number of jobs changes nothing but the time."""
    play = partial(_play, game, setup, levels, seed)
    jobs = min(jobs, games)
    if jobs == 1:
        yield map(play, range(games))
        return
    context = multiprocessing.get_context("spawn")  # the same on every platform
    ready = context.Barrier(jobs + 1)
    with context.Pool(jobs, _begin_work, (ready,)) as pool:
        ready.wait()
        yield pool.imap(play, range(games), chunksize=max(1, min(20, games // (jobs * 50))))


def _begin_work(ready: multiprocessing.synchronize.Barrier) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl+C, with one line
    ready.wait()


def _play(game: str, setup: Setup, levels: Sequence[str], seed: str, number: int) -> Playout:
    return play_out(GAMES[game], setup, levels, f"{seed}/{number}")
