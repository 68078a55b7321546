"""How strong the bots are, and how long they think: `python -m tests.benchmarks.duels GAME`."""

import argparse
import math
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial

from msgspec import structs

from lanternwood.core.chance import SeededChance
from lanternwood.core.games import GAMES
from lanternwood.core.setup import Setup, settle
from lanternwood.core.simulation import play_out

PAIRS = ("easy:random", "normal:easy", "hard:normal")


def wilson(wins, games):
    """The 95% interval."""
    z, share = 1.96, wins / games
    middle = (share + z * z / (2 * games)) / (1 + z * z / games)
    half = z * math.sqrt(share * (1 - share) / games + z * z / (4 * games * games)) / (1 + z * z / games)
    return middle - half, middle + half


class Timed:
    """Notes the processor time of each decision that has several choices, with the listening before it."""

    def __init__(self, make, seconds, seat, chance):
        began = time.thread_time()
        self._bot, self._seconds = make(seat, chance), seconds
        self._spent = time.thread_time() - began

    def notice(self, event):
        began = time.thread_time()
        self._bot.notice(event)
        self._spent += time.thread_time() - began

    def choose(self, view, choices):
        began = time.thread_time()
        action = self._bot.choose(view, choices)
        self._spent += time.thread_time() - began
        if len(choices) > 1:
            self._seconds.append(self._spent)
            self._spent = 0
        return action


def play(name, setup, strong, weak, seed, new_boards, number):
    """One strong bot among weak ones. It has each seat in turn on the same deal. Returns its share of the win."""
    deal, seat = divmod(number, setup.seats)
    if new_boards:
        setup = structs.replace(setup, board=GAMES[name].new_board(SeededChance(deal), False))
    bots = GAMES[name].bots
    seconds = []
    game = replace(GAMES[name], bots={**bots, "timed": partial(Timed, bots[strong], seconds)})
    levels = ["timed" if other == seat else weak for other in range(setup.seats)]
    winners = play_out(game, setup, levels, f"{seed}/{deal}").winners
    return (seat in winners) / max(1, len(winners)), seconds


def report(played):
    games, wins = len(played), sum(share for share, _ in played)
    low, high = wilson(wins, games)
    seconds = [each for _, decisions in played for each in decisions]
    thought = f"{1000 * sum(seconds) / len(seconds):.1f} ms a decision, {1000 * max(seconds):.0f} ms at worst"
    return f"{wins / games:.1%} ({low:.1%} to {high:.1%}) of {games}; {thought}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--seed", default="duels")
    parser.add_argument("--seats", type=int, nargs="+", default=[2])
    parser.add_argument("--presets", nargs="+", help="default: all")
    parser.add_argument("--only", nargs="+", default=PAIRS, metavar="STRONG:WEAK")
    parser.add_argument("--new-boards", action="store_true", help="one for each deal")
    args = parser.parse_args()
    game = GAMES[args.game]
    with ProcessPoolExecutor(args.jobs) as pool:
        for preset in args.presets or game.presets:
            for seats in args.seats:
                setup = Setup(seats, settle(game.options, game.presets[preset], seats), first=0)
                for strong, weak in (pair.split(":") for pair in args.only):
                    one = partial(play, game.name, setup, strong, weak, args.seed, args.new_boards)
                    played = list(pool.map(one, range(args.games // seats * seats)))
                    print(f"{preset}: {strong} against {seats - 1} {weak}: {report(played)}", flush=True)


if __name__ == "__main__":
    main()
