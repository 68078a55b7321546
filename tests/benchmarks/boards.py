"""How new boards play: python -m tests.benchmarks.boards GAME [--boards N] [--games N] [--small]"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean, median

from lanternwood.core.chance import SeededChance
from lanternwood.core.games import GAMES
from lanternwood.core.setup import Setup, settle
from lanternwood.core.simulation import play_out
from lanternwood.ui.games.registry import game_ui_of


def setup_of(args, board):
    game = GAMES[args.game]
    options = settle(game.options, game.presets[args.preset or next(iter(game.presets))], args.seats)
    return Setup(args.seats, options, first=0, board=board)


def trial(args, seed):
    """On a new board, or with no seed on the built-in one."""
    game, began = GAMES[args.game], time.process_time()
    board = game.board() if seed is None else game.board_of(game.new_board(SeededChance(seed), args.small))
    seconds = time.process_time() - began
    setup, games = setup_of(args, board), args.games * (args.boards // 2 if seed is None else 1)
    return board, seconds, [play_out(game, setup, ["normal"] * args.seats, f"{seed}/{n}") for n in range(games)]


def shares(played, seats):
    return [mean((seat in it.winners) / max(len(it.winners), 1) for it in played) for seat in range(seats)]


def report(title, played, args):
    wins = [mean(bool(it.winners) for it in played)] if GAMES[args.game].together else shares(played, args.seats)
    turns, given_up = median(it.turns for it in played), sum(it.given_up for it in played)
    facts = f"{len(played)} games, {given_up} given up, median {turns:g} turns"
    print(f"{title}: {facts}, wins {', '.join(f'{share:.1%}' for share in wins)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--boards", type=int, default=200)
    parser.add_argument("--games", type=int, default=10, help="on each board")
    parser.add_argument("--seats", type=int, default=4)
    parser.add_argument("--preset")
    parser.add_argument("--small", action="store_true")
    args = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        (*_, usual), *trials = pool.map(partial(trial, args), [None, *range(args.boards)])
    report("built-in", usual, args)
    report("new", [it for *_, played in trials for it in played], args)
    medians, seconds = sorted(median(it.turns for it in played) for *_, played in trials), [it[1] for it in trials]
    low, high = medians[len(medians) // 20], medians[-1 - len(medians) // 20]
    print(f"by board, the median turns of the middle 90%: {low:g} to {high:g}")
    game = GAMES[args.game]
    estimate = game_ui_of(game.name).expected_turns
    expected = median(estimate(setup_of(args, board)) for board, *_ in trials) / estimate(setup_of(args, game.board()))
    print(f"the lobby expects {expected:.2f} times the built-in board's turns")
    print(f"dealing takes {mean(seconds):.2f} s on average, and {max(seconds):.2f} s at worst")


if __name__ == "__main__":
    main()
