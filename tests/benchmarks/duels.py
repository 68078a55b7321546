"""How strong the bots are: `python -m tests.benchmarks.duels GAME [--games N] [--jobs J] [--only normal:easy]`."""

import argparse
import math

from lanternwood.app.commands.simulate import playouts
from lanternwood.core.games import GAMES
from lanternwood.core.setup import Setup, settle

PAIRS = ("normal:random", "normal:easy", "hard:normal")


def wilson(wins, games):
    """The 95% interval."""
    z, share = 1.96, wins / games
    middle = (share + z * z / (2 * games)) / (1 + z * z / games)
    half = z * math.sqrt(share * (1 - share) / games + z * z / (4 * games * games)) / (1 + z * z / games)
    return middle - half, middle + half


def duel(game, strong, weak, seats, games, jobs, seed):
    """One strong bot among weak ones, as often in each seat, on the same deals."""
    setup = Setup(seats, settle(game.options, {}, seats), first=0)
    wins = 0.0
    for seat in range(seats):
        levels = [strong if other == seat else weak for other in range(seats)]
        with playouts(game.name, setup, levels, seed, games // seats, jobs) as played:
            wins += sum(1 / len(playout.winners) for playout in played if seat in playout.winners)
    return wins, games // seats * seats


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--seed", default="duels")
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 4])
    parser.add_argument("--only", nargs="+", default=PAIRS)
    args = parser.parse_args()
    for seats in args.seats:
        for strong, weak in (pair.split(":") for pair in args.only):
            wins, games = duel(GAMES[args.game], strong, weak, seats, args.games, args.jobs, args.seed)
            low, high = wilson(wins, games)
            line = f"{strong} against {seats - 1} {weak}: {wins / games:.1%} ({low:.1%} to {high:.1%}) of {games}"
            print(line, flush=True)


if __name__ == "__main__":
    main()
