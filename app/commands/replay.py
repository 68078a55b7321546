"""`lanternwood replay`: read a save from its first step to its last."""

from argparse import Namespace

from lanternwood.app.commands.common import who_won
from lanternwood.app.storage.store import DiskStore
from lanternwood.app.terminal import report
from lanternwood.core.games import GAMES


def run(args: Namespace) -> None:
    store = DiskStore(GAMES)
    save = store.describe(args.file)
    lobby, winners = save.lobby, save.winners
    facts = {"game": lobby.game, "steps": save.steps, "finished": winners is not None, "winners": winners or ()}
    if winners is None:
        store.steps(args.file)  # any of them may be damaged
        outcome = f"Unfinished after {save.steps} steps."
    else:
        outcome = who_won(lobby, store.replay(args.file).outcome, save.steps)
    report(args.json, facts, f"“{lobby.title}”, a game of {lobby.game}. {outcome}")
