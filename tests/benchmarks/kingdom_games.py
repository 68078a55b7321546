"""Long runs of the Forgotten Kingdom: `python -m tests.benchmarks.kingdom_games {random,normal,hard} [--games N]`.

random: over all seat counts and options, checks after every action that no card or tile is lost, and counts the cards.
normal: the length of a game and each seat's share of the wins, at every seat count.
hard: the processor time of its decisions.
"""

import argparse
import time
from collections import Counter
from statistics import median

from lanternwood.core.chance import SeededChance
from lanternwood.core.kingdom.components import Card
from lanternwood.core.kingdom.events import CardPlayed, DrewEvil
from lanternwood.core.kingdom.game import GAME
from lanternwood.core.simulation import play_out
from tests.core.kingdom.tables import assert_nothing_is_lost, playthrough, setup, varied_setup


def random_games(games):
    cards, turns, actions = Counter(), [], 0
    for number in range(games):
        game, before = varied_setup(number), None
        for action, state, events in playthrough(game, ["random"] * game.seats, number):
            assert_nothing_is_lost(state, before)
            before = state
            for event in events:
                if type(event) in (CardPlayed, DrewEvil):
                    cards[event.card] += 1
            actions += action is not None
        turns.append(state.turns)
    rarest = min(Card, key=lambda card: cards[card])
    print(
        f"{games} games ended after {actions} actions, with a median of {median(turns)} turns and at most {max(turns)}"
    )
    print(f"The rarest card, {rarest.name}, was played {cards[rarest]} times")


def normal_games(games):
    for seats in GAME.seats:
        for preset, options in GAME.presets.items():
            count = games if (seats, preset) == (4, "classic") else games // 5
            game = setup(seats, first=0, **options)
            played = [play_out(GAME, game, ["normal"] * seats, f"normal/{number}", 5000) for number in range(count)]
            wins = [sum(1 / len(one.winners) for one in played if seat in one.winners) for seat in range(seats)]
            print(
                f"{preset}, {seats} seats: {sum(bool(one.winners) for one in played)} of {count} ended,",
                f"median {median(one.turns for one in played)} turns, wins",
                *(f"{won / count:.1%}" for won in wins),
                flush=True,
            )


def hard_games(games):
    seconds = []
    for number in range(games):
        game, chance = varied_setup(number), SeededChance(number)
        state, told = GAME.start(game, chance)
        bots = [GAME.bots["hard"](seat, chance) for seat in range(game.seats)]
        while (seat := GAME.asked(state)) is not None:
            for bot in bots:
                for news in told:
                    bot.notice(news.event)
            began = time.process_time()
            action = bots[seat].choose(GAME.view(state, seat), GAME.legal(state))
            seconds.append(time.process_time() - began)
            state, told = GAME.play(state, action, chance)
    mean, slowest = sum(seconds) / len(seconds), max(seconds)
    print(f"{len(seconds)} decisions: mean {1000 * mean:.1f} ms, slowest {1000 * slowest:.0f} ms")


RUNS = {"random": (random_games, 2000), "normal": (normal_games, 1000), "hard": (hard_games, 40)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("bots", choices=RUNS)
    parser.add_argument("--games", type=int)
    args = parser.parse_args()
    run, usual_games = RUNS[args.bots]
    run(args.games or usual_games)
