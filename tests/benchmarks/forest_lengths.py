"""Whether forest games end, and how long they take: `python -m tests.benchmarks.forest_lengths [--bot BOT]`."""

import argparse
from statistics import median

from lanternwood.core.forest.game import GAME
from lanternwood.core.setup import Setup, settle
from lanternwood.core.simulation import play_out

MOST_ACTIONS = 20_000


def report(name, options, seats, level, games):
    setup = Setup(seats, settle(GAME.options, options, seats))
    played = [play_out(GAME, setup, [level] * seats, f"lengths/{game}", MOST_ACTIONS) for game in range(games)]
    ended, turns = sum(bool(each.winners) for each in played), [each.turns for each in played]
    line = f"{name}, {seats} seats: {ended} of {games} ended, turns: median {median(turns):g}, most {max(turns)}"
    print(line, flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each preset and seat count; a 25th for an option")
    parser.add_argument("--bot", choices=GAME.bots, default="normal")
    args = parser.parse_args()
    for name, options in GAME.presets.items():
        for seats in GAME.seats:
            report(name, options, seats, args.bot, args.games)
    for option in GAME.options:
        for seats in GAME.seats:
            for value in option.offered(seats):
                if value != option.default:
                    report(f"{option.name}={value}", {option.name: value}, seats, args.bot, max(args.games // 25, 1))


if __name__ == "__main__":
    main()
