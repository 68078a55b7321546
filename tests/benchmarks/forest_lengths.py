"""Whether forest games end, and how long they take: `python -m tests.benchmarks.forest_lengths [--bot BOT]`."""

import argparse
import dataclasses
from itertools import product
from math import exp, log
from statistics import median

from msgspec.structs import replace

from lanternwood.core.forest.bots.family import EASY, FamilyBot
from lanternwood.core.forest.game import GAME
from lanternwood.core.forest.previews.length import traits_of
from lanternwood.core.setup import Setup, settle
from lanternwood.core.simulation import play_out

MOST_ACTIONS = 20_000
FITTED = ("movement", "magic", "sending_home", "treasures_to_win")
FORGETFUL = replace(EASY, blunders=0.0)
"""The estimate is for people. They forget as `easy` does, but its blunders in a game for one tile are a handicap."""
PLAYED = dataclasses.replace(GAME, bots={**GAME.bots, "forgetful": lambda seat, chance: FamilyBot(FORGETFUL, chance)})


def report(name, options, seats, level, games):
    setup = Setup(seats, settle(GAME.options, options, seats))
    played = [play_out(PLAYED, setup, [level] * seats, f"lengths/{game}", MOST_ACTIONS) for game in range(games)]
    ended, turns = sum(bool(each.winners) for each in played), [each.turns for each in played]
    line = f"{name}, {seats} seats: {ended} of {games} ended, turns: median {median(turns):g}, most {max(turns)}"
    print(line, flush=True)
    return median(turns)


def report_presets(level, games):
    medians = {
        name: [report(name, options, seats, level, games) for seats in GAME.seats]
        for name, options in GAME.presets.items()
    }
    shares = (short / long for short, long in zip(medians["first_game"], medians["classic"], strict=True))
    print("first_game as a share of classic:", ", ".join(f"{share:.0%}" for share in shares))


def report_options(level, games):
    for option in GAME.options:
        for seats in GAME.seats:
            for value in option.offered(seats):
                if value != option.default:
                    report(f"{option.name}={value}", {option.name: value}, seats, level, games)


def fit(games):
    """Prints the weights of `core/forest/length.py`, from every table that can be set up without help."""
    tables, medians = [], []
    for seats in GAME.seats:
        for values in product(*(option.offered(seats) for option in GAME.options if option.name in FITTED)):
            options = dict(zip(FITTED, values, strict=True))
            tables.append(traits_of(Setup(seats, options)))
            medians.append(report(" ".join(values), options, seats, "forgetful", games))
    rows = [list(traits.values()) for traits in tables]
    weights = least_squares(rows, [log(turns) for turns in medians])
    errors = [abs(exp(dot(row, weights)) / turns - 1) for row, turns in zip(rows, medians, strict=True)]
    print("WEIGHTS =", {name: round(weight, 3) for name, weight in zip(tables[0], weights, strict=True)})
    print(f"{len(errors)} tables, error: median {median(errors):.1%}, worst {max(errors):.1%}")


def least_squares(rows, targets):
    """Gauss-Jordan elimination on the normal equations."""
    columns = list(zip(*rows, strict=True))
    matrix = [[dot(column, other) for other in (*columns, targets)] for column in columns]
    for place in range(len(matrix)):
        pivot = [value / matrix[place][place] for value in matrix[place]]
        matrix = [[value - row[place] * unit for value, unit in zip(row, pivot, strict=True)] for row in matrix]
        matrix[place] = pivot
    return [row[-1] for row in matrix]


def dot(one, other):
    return sum(a * b for a, b in zip(one, other, strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each preset and seat count; a 25th for an option")
    parser.add_argument("--bot", choices=GAME.bots, default="normal")
    parser.add_argument("--presets", action="store_true", help="leave out the single options")
    parser.add_argument("--fit", action="store_true", help="fit `expected_turns` to forgetful bots instead")
    args = parser.parse_args()
    few = max(args.games // 25, 1)
    if args.fit:
        fit(few)
        return
    report_presets(args.bot, args.games)
    if not args.presets:
        report_options(args.bot, few)


if __name__ == "__main__":
    main()
