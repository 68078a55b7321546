"""How close the kingdom's race is: `python -m tests.benchmarks.kingdom_balance [MEASURE ...] [--games N]`.

race: two `hard` bots, from the moment when half the Mine is gone.
seats: each seat's share of the wins between `normal` bots, from the one that begins.
placing: how many Memory tiles each level of bot places before the last round.
temple: how many `normal` bots buy a spirit animal, and how often those win.
lengths: median turns and questions between `normal` bots, and the questions that are left to press for.
"""

import argparse
from collections import Counter
from statistics import mean, median

from lanternwood.core.kingdom.components import box
from lanternwood.core.kingdom.events import FightBegan
from lanternwood.core.kingdom.game import GAME
from lanternwood.core.kingdom.position.position import Ask
from lanternwood.core.kingdom.previews.auto_answers import automatic_answer
from lanternwood.core.kingdom.previews.fight_odds import fight_chance
from lanternwood.core.kingdom.previews.standings import Stage, leaders, stage
from tests.core.kingdom.tables import playthrough, setup


def played(options, level, seats, games):
    game = setup(seats, first=0, **options)
    return (list(playthrough(game, [level] * seats, f"balance/{number}")) for number in range(games))


def placed_early(game):
    """The share of the Memory tiles that lie on the map before the last round."""
    emptied = next(state for _, state, _ in game if not state.memories_left)
    return sum(map(bool, emptied.placed)) / game[0][1].memories_left


def race(options, seats, games):
    count = Counter()
    for game in played(options, "hard", seats, games):
        tiles, end = game[0][1].memories_left, game[-1][1]
        half = next(index for index, (_, state, _) in enumerate(game) if 2 * state.memories_left <= tiles)
        if len(ahead := leaders(game[half][1])) == 1:
            count["led"] += 1
            count["held"] += (ahead[0] in end.winners) / len(end.winners)
        for event in (event for _, _, events in game[half:] for event in events if isinstance(event, FightBegan)):
            count["fights"] += 1
            count["certain"] += fight_chance(box(), event.fight) == 1
        count["early"] += placed_early(game)
    return (
        f"{count['certain'] / count['fights']:.1%} of {count['fights']} later fights are certain,"
        f" the halfway leader wins {count['held'] / count['led']:.1%} of {count['led']},"
        f" {count['early'] / games:.1%} of tiles are placed before the last round"
    )


def seat_shares(options, seats, games):
    ends = [game[-1][1] for game in played(options, "normal", seats, games)]
    wins = [sum(1 / len(end.winners) for end in ends if seat in end.winners) for seat in range(seats)]
    turns = [end.turns for end in ends]
    return (
        f"wins {' '.join(f'{won / games:.1%}' for won in wins)}, median {median(turns)} turns,"
        f" {sum(40 <= count <= 60 for count in turns) / games:.0%} of games in 40 to 60"
    )


def placing(options, seats, games):
    shares = {level: mean(map(placed_early, played(options, level, seats, games))) for level in GAME.bots}
    return "placed before the last round by " + ", ".join(f"{level} {share:.0%}" for level, share in shares.items())


def temple(options, seats, games):
    ends = [game[-1][1] for game in played(options, "normal", seats, games)]
    owners = sum(bool(player.animal) for end in ends for player in end.players)
    wins = sum(bool(end.players[seat].animal) / len(end.winners) for end in ends for seat in end.winners)
    return f"{owners / games / seats:.0%} of seats buy an animal, and they win {wins / games:.0%} of the games"


def lengths(options, seats, games):
    turns, questions, presses, warned, wizard = [], [], [], [], Counter()
    for game in played(options, "normal", seats, games):
        states = [state for _, state, _ in game[:-1]]
        pressed = [state for state in states if automatic_answer(state, GAME.legal(state)) is None]
        turns.append(states[-1].turns)
        questions.append(len(states))
        presses.append(len(pressed))
        warned.append(len({state.turns for state in states if stage(state) == Stage.CLOSING}))
        wizard["asked"] += sum(state.question.ask == Ask.WIZARD for state in states)
        wizard["pressed"] += sum(state.question.ask == Ask.WIZARD for state in pressed)
    return (
        f"median {median(turns)} turns, {median(questions)} questions, {median(presses)} of them no formality;"
        f" the Wizard's field matters {wizard['pressed'] / wizard['asked']:.0%} of the time;"
        f" the end is announced for {median(warned)} turns, and not at all in {warned.count(0) / games:.1%}"
    )


MEASURES = {
    "race": (race, ["classic", "adventure"], [2], 1000),
    "seats": (seat_shares, ["classic", "adventure"], [4], 2000),
    "placing": (placing, ["classic"], [2, 4], 100),
    "temple": (temple, ["family"], [2, 4, 6], 300),
    "lengths": (lengths, list(GAME.presets), GAME.seats, 200),
}
"""Each with its usual presets, seats and number of games."""


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measures", nargs="*", metavar="MEASURE", default=list(MEASURES))
    parser.add_argument("--games", type=int)
    parser.add_argument("--seats", type=int, nargs="+", choices=GAME.seats)
    parser.add_argument("--presets", nargs="+", choices=GAME.presets)
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE", help="changes the presets")
    args = parser.parse_args()
    if unknown := set(args.measures) - set(MEASURES):
        parser.error(f"no such measure: {', '.join(sorted(unknown))}")
    changes = dict(option.split("=", 1) for option in args.option)
    for name in args.measures:
        measure, presets, seat_counts, games = MEASURES[name]
        for preset in args.presets or presets:
            for seats in args.seats or seat_counts:
                figures = measure({**GAME.presets[preset], **changes}, seats, args.games or games)
                print(f"{name}, {preset}, {seats} seats: {figures}", flush=True)


if __name__ == "__main__":
    main()
