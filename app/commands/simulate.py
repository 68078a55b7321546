"""`lanternwood simulate`: bots against bots, on as many cores as are asked for."""

import multiprocessing.synchronize
import signal
import sys
import time
from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from rich.console import Console
from rich.progress import track
from rich.table import Table

from lanternwood.app.commands.board import board_named
from lanternwood.app.commands.common import list_of, lobby_for, seed_of
from lanternwood.app.terminal import report
from lanternwood.core.bots import LEVELS
from lanternwood.core.games import GAMES
from lanternwood.core.setup import Setup
from lanternwood.core.simulation import Playout, play_out
from lanternwood.core.verdict import verdict_of


def run(args: Namespace) -> None:
    levels, seed = list_of(args.bots, "bot", LEVELS), seed_of(args.seed)
    lobby = lobby_for(args, "Bots", len(levels))
    game = GAMES[lobby.game]
    setup = Setup(len(levels), lobby.options, first=0, board=lobby.board or board_named(game, args.board, seed))
    console = Console(stderr=True)
    with playouts(game.name, setup, levels, seed, args.games, args.jobs) as games:
        began = time.perf_counter()
        hidden = not console.is_terminal
        played = list(track(games, "Playing", args.games, console=console, transient=True, disable=hidden))
        seconds = time.perf_counter() - began

    verdict, actions = verdict_of(played, setup.seats), sum(playout.actions for playout in played)
    finished, wins, turns = verdict.games - verdict.given_up, verdict.wins, verdict.median_turns
    facts = {"games": len(played), "finished": finished, "actions": actions, "seconds": round(seconds, 6)}
    if game.together and not args.json:
        Console(file=sys.stdout).print(f"The team won {sum(wins):.0f} games: {sum(wins) / len(played):.1%}.")
    elif not args.json:
        table = Table("Seat", "Bot", "Wins", "Share")
        for seat, (level, won) in enumerate(zip(levels, wins, strict=True)):
            table.add_row(str(seat), level, f"{won:g}", f"{won / len(played):.1%}")
        Console(file=sys.stdout).print(table)
    summary = f"{finished} of {len(played)} games ended, after a median of {turns:g} turns."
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
