"""An action on the largest boards, beside one on the built-in: python -m tests.benchmarks.largest_boards"""

import time
from itertools import product

from msgspec.structs import replace

from lanternwood.core.chance import SeededChance
from lanternwood.core.forest.board import LIMITS
from lanternwood.core.games import GAMES
from lanternwood.core.kingdom.components import COUNTRY, MOST_CITIES, MOST_FIELDS
from lanternwood.core.kingdom.previews.editing import refitted
from lanternwood.core.setup import Setup


def largest_forest():
    """Rows of spaces, with a rung at every sixth."""
    across, usual = 25, GAMES["forest"].board()
    cells = [*product(range(LIMITS["spaces"] // across), range(across))]
    links = [(n, n + 1) for n, (_, x) in enumerate(cells) if x < across - 1]
    links += [(n, n + across) for n, (y, x) in enumerate(cells[:-across]) if x % 6 == 3 * (y % 2)]
    spaces = tuple((40.0 + 50 * x, 25.0 + 36 * y) for y, x in cells)
    trees = tuple(replace(site, space=28 + 27 * tree) for tree, site in enumerate(usual.trees))
    return replace(usual, spaces=spaces, links=tuple(links), trees=trees, star=0, gate=397, key=399)


def largest_kingdom():
    side, usual = round(MOST_FIELDS**0.5), GAMES["kingdom"].board()
    land = {(x - y // 2, y): COUNTRY[(x // 3 + y // 3) % 4] for y, x in product(range(side), repeat=2)}
    cities = [(str(n), (x - y // 2, y)) for n, (y, x) in enumerate(product((3, 9, 16), (2, 7, 13, 17)))]
    return refitted(usual.with_map(land, (4, 12), cities[:MOST_CITIES]), usual)


def microseconds(game, board):
    """For the host to list the choices, play one and make each view. The best of five runs, so with its tables made."""
    runs = []
    for _ in range(5):
        chance, state, began = SeededChance(1), None, time.process_time()
        for _ in range(3000):
            if state is None or game.asked(state) is None:
                state, _ = game.start(Setup(4, {}, board=board), chance)
            state, _ = game.play(state, chance.pick(game.legal(state)), chance)
            for seat in (None, *range(4)):
                game.view(state, seat)
        runs.append((time.process_time() - began) / 3000)
    return 1e6 * min(runs)


if __name__ == "__main__":
    for name, game in GAMES.items():
        largest = game.board_of(largest_forest() if name.startswith("forest") else largest_kingdom())
        print(f"{name}: {microseconds(game, None):.0f} µs, and {microseconds(game, largest):.0f} µs on the largest")
