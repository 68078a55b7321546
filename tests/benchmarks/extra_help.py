"""What extra help is worth at two seats: python -m tests.benchmarks.extra_help GAMES"""

import asyncio
import sys

from lanternwood.core.games import GAMES
from lanternwood.core.setup import Setup
from lanternwood.core.simulation import play_out
from tests.ui.phone.test_calm import led_game

HELPS = "first_animal", "no_losses", "bonus_points"


def share(endings):
    return f"{sum((0 in winners) / len(winners) for winners in endings) / len(endings):.0%} of {len(endings)}"


def helped(seed, helps):
    game = GAMES["kingdom"]
    setup = Setup(2, dict(game.presets["family"]), seed % 2, (dict.fromkeys(helps, "on"), {}))
    return play_out(game, setup, ["easy", "normal"], seed).winners


if __name__ == "__main__":
    seeds = range(int(sys.argv[1]))
    for helps in (HELPS[:2], HELPS):
        print("easy with", helps, "against normal:", share([helped(seed, helps) for seed in seeds]), flush=True)
    for game, helps, part in (
        ("forest", ("first_game", "notebook"), 10),
        ("forest", ("first_game",), 20),
        ("kingdom", ("family",), 40),
    ):
        endings = [asyncio.run(led_game(game, seed, helps)) for seed in seeds[: len(seeds) // part]]
        print("the hand in the", game, helps, "against easy:", share(endings), flush=True)
