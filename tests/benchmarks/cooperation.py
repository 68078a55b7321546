"""How the games played together are balanced: python -m tests.benchmarks.cooperation GAME GAMES [FIGURE...]"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from dataclasses import replace
from functools import partial
from statistics import mean, median

from msgspec import structs

from lanternwood.core.bots import make_bot
from lanternwood.core.chance import SeededChance
from lanternwood.core.forest.together import bots as forest_bots
from lanternwood.core.forest.together import events as forest
from lanternwood.core.games import GAMES
from lanternwood.core.kingdom.components import Memory, box
from lanternwood.core.kingdom.together import bots as kingdom_bots
from lanternwood.core.kingdom.together import events as kingdom
from lanternwood.core.kingdom.together.previews.roads import WILD
from lanternwood.core.setup import Setup

PLAY_OUTS, SURPRISES = 40, 3
"""A game is open if so many of so many play-outs end otherwise than it did: fewer than 95% agree."""


def team(bots, memory=None, **habits):
    """`normal` bots without one of their habits."""
    level = replace(bots.NORMAL, habits=replace(bots.NORMAL.habits, **habits))
    return lambda _, chance: bots.TeamBot(level if memory is None else replace(level, memory=memory), chance)


TEAMS = {
    "forest-together": {
        "never co-operates": team(forest_bots, relays=False),
        "ignores the threat": team(forest_bots, minds_the_goblin=False),
        "remembers nothing": team(forest_bots, memory=0),
    },
    "kingdom-together": {
        "never co-operates": team(kingdom_bots, joins_friends=False),
        "ignores the threat": team(kingdom_bots, minds_khaos=False),
    },
}
TAME = structs.replace(box(), landscape=tuple(Memory.MEADOW if land in WILD else land for land in box().landscape))


def begin(name, setup, level, seed):
    game = replace(GAMES[name], bots={**GAMES[name].bots, **TEAMS[name]})
    chance = SeededChance(seed)
    bots = [make_bot(game, level, seat, SeededChance(f"{seed}/{seat}")) for seat in range(setup.seats)]
    state, told = game.start(setup, chance)
    tell(bots, told)
    return game, state, bots, chance


def tell(bots, told):
    for news in told:
        for bot in bots:
            bot.notice(news.event)


def play(game, state, bots, chance, until_turn=None):
    """The last state, and the events on the way."""
    events = []
    while state.asked is not None and state.turns != until_turn:
        choices = game.legal(state)
        action = bots[state.asked].choose(game.view(state, state.asked), choices) if choices[1:] else choices[0]
        state, told = game.play(state, action, chance)
        tell(bots, told)
        events += (news.event for news in told)
    return state, events


def doers(board, event):
    match event:
        case forest.Lifted(new=True) | forest.Delivered() | forest.Caught() | kingdom.Restored():
            return [event.seat]
        case forest.Relayed():
            return [event.giver, event.seat]
        case kingdom.FightEnded(fight) if fight.short_on(board) <= 0:
            return {*fight.party[: len(fight.segments)], *(seat for seat, _ in fight.cards)}  # those who took part
    return []


def one_game(name, setup, level, seed):
    game, *rest = begin(name, setup, level, seed)
    end, events = play(game, *rest)
    deeds = Counter(seat for event in events for seat in doers(end.board, event))
    return {
        "wins": bool(game.winners(end)),
        "turns": end.turns,
        "every seat did two deeds": min(deeds[seat] for seat in end.seats) >= 2,
    } | ({"every seat lifted two trees": min(end.lifts) >= 2} if name.startswith("forest") else {})


def is_open(name, setup, level, seed):
    game, *rest = begin(name, setup, level, seed)
    end, _ = play(game, *rest)
    _, state, bots, chance = begin(name, setup, level, seed)
    state, _ = play(game, state, bots, chance, until_turn=round(0.75 * end.turns) + 1)
    surprises = 0
    for number in range(PLAY_OUTS):
        other, _ = play(game, state, [*map(with_its_memory, bots)], SeededChance(f"{seed}/on/{number}"))
        surprises += game.winners(other) != game.winners(end)
        if surprises == SURPRISES:
            break
    return {"open": surprises == SURPRISES}


def with_its_memory(bot):
    return deepcopy(bot, {id(bot._level): bot._level})


def figures(name):
    """By name: what to run, on which difficulty, with which bots, on which board, and what to report of it."""
    found = {level: (one_game, level, "normal", None, ("wins", "turns")) for level in ("easy", "normal", "hard")}
    found["normal"] = one_game, "normal", "normal", None, None
    found["little, easy bots"] = one_game, "little", "easy", None, ("wins", "turns")
    for level in ("random", "easy", "hard", *TEAMS[name]):
        found[f"normal, {level}"] = one_game, "normal", level, None, ("wins",)
    if name.startswith("kingdom"):
        found["normal, no wild roads"] = one_game, "normal", "normal", TAME, ("wins",)
    return found | {"open": (is_open, "normal", "normal", None, None)}


def main(name, games, *only):
    with ProcessPoolExecutor() as pool:
        for title, (work, difficulty, level, board, shown) in figures(name).items():
            if only and title not in only:
                continue
            setups = [Setup(seats, {"difficulty": difficulty}, board=board) for seats in GAMES[name].seats]
            cells = [[*pool.map(partial(work, name, s, level), range(int(games)), chunksize=25)] for s in setups]
            for fact in shown or cells[0][0]:
                facts = ([each[fact] for each in cell] for cell in cells)
                row = (f"{median(each):g}" if fact == "turns" else f"{100 * mean(each):.1f}" for each in facts)
                print(f"| {title}: {fact} |", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
