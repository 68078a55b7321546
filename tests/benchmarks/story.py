"""How the storybook is balanced: python -m tests.benchmarks.story chapters|envelopes GAMES"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean, median

from lanternwood.core.forest.together import events as forest
from lanternwood.core.games import GAMES
from lanternwood.core.kingdom.together import events as kingdom
from lanternwood.core.setup import Setup
from lanternwood.core.story.chapters import CHAPTERS, ENVELOPES
from tests.benchmarks.cooperation import begin, play

SEATS = range(2, 7)


def count(option, events):
    """How often bots use a gift, or do what answers a trick."""
    fights = [event.fight for event in events if isinstance(event, kingdom.FightBegan)]
    kinds = {
        "boots": forest.Used,
        "mirror": forest.Used,
        "powers": forest.Brightened,
        "sledge": forest.Caught,
        "talents": kingdom.JewelFound,
        "storm": kingdom.KhaosScared,
        "wheel": kingdom.SpunAgain,
    }
    others = {
        "powers": sum(event.extra > 0 for event in events if isinstance(event, forest.Threw)),
        "mix_up": sum(event.new for event in events if isinstance(event, forest.Lifted)),
        "talents": sum(bool(fight.feats) for fight in fights),
    }
    return sum(isinstance(event, kinds.get(option, ())) for event in events) + others.get(option, 0)


def one_chapter(number, board, seats, seed):
    chapter = CHAPTERS[number]
    characters = tuple((seed + seat) % 6 for seat in range(seats))
    setup = Setup(seats, chapter.options(), board=board, characters=characters)
    end, _ = play(*begin(chapter.game, setup, "normal", seed))
    return chapter.play_of(end), end.turns


def one_envelope(envelope, way, seed):
    setup = Setup(3, {envelope.option: way}, characters=tuple((seed + seat) % 6 for seat in range(3)))
    end, events = play(*begin(envelope.game, setup, "normal", seed))
    return bool(GAMES[envelope.game].winners(end)), count(envelope.option, events)


def chapters(run):
    for number, chapter in CHAPTERS.items():
        cells = [run(partial(one_chapter, number, chapter.board(GAMES), seats)) for seats in SEATS]
        wins = [f"{100 * mean(play.won for play, _ in cell):.0f}" for cell in cells]
        missions = [100 * mean(play.mission for play, _ in cell) for cell in cells]
        turns = median(turns for _, turns in cells[1])
        print(f"| {number} | {' | '.join(wins)} | {min(missions):.0f} to {max(missions):.0f} | {turns:g} |", flush=True)


def envelopes(run):
    for envelope in ENVELOPES:
        cells = [run(partial(one_envelope, envelope, way)) for way in ("off", "on")]
        wins = ", ".join(f"{100 * mean(won for won, _ in cell):.0f}" for cell in cells)
        counts = ", ".join(f"{mean(count for _, count in cell):.1f}" for cell in cells)
        print(f"| `{envelope.option}` | {wins} | {counts} |", flush=True)


def main(what, games):
    with ProcessPoolExecutor() as pool:
        {"chapters": chapters, "envelopes": envelopes}[what](
            lambda one: [*pool.map(one, range(int(games)), chunksize=25)]
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
