"""Fit the weights by which the kingdom's `hard` bot judges a position: `python -m tests.benchmarks.kingdom_weights`.

Each round lets the bot play itself, fits the expected final scores to the games of the last few rounds by least-squares
temporal differences (LSTD), and rewrites resources/kingdom/weights.toml. It needs numpy, which the app does not.
"""

import argparse
import pickle
from importlib.resources import files
from itertools import pairwise
from pathlib import Path

import numpy as np

from lanternwood.core.chance import SeededChance
from lanternwood.core.kingdom.actions import EndTurn
from lanternwood.core.kingdom.bots import evaluation
from lanternwood.core.kingdom.bots.evaluation import PHASES, TRAITS, Judge, phase_of, table_of
from lanternwood.core.kingdom.bots.hand_inference import HandInference
from lanternwood.core.kingdom.bots.search_nodes import Survey, node_of
from lanternwood.core.kingdom.game import GAME
from lanternwood.core.kingdom.position.position import Ask
from tests.core.kingdom.tables import setup

SHORT = {"length": "short", "satchel": "on"}
CLASSIC, FAMILY, ADVENTURE = (GAME.presets[name] for name in ("classic", "family", "adventure"))
TABLES = [
    *[(2, SHORT)] * 5,
    *[(2, FAMILY)] * 2,
    *[(2, CLASSIC), (2, CLASSIC), (2, ADVENTURE), (2, {"length": "short", "animals": "cheap", "danger": "rising"})],
    *[(4, SHORT), (3, FAMILY), (4, CLASSIC), (5, ADVENTURE)],
]
WHIM = 0.03
"""How often a seat tries something else, so that the fit also sees positions that the bot would avoid."""
HASTY = (Ask.PLACE, Ask.PLACE_MORE, Ask.LAST_ROUND, Ask.WIZARD)
"""Left to `normal`, since their search takes half the time and changes the weights little."""
TRACE = 0.6
"""LSTD's lambda."""
SMOOTH, SMALL, ALIKE = 30.0, 1.0, 25.0
"""How hard weights are pulled towards those of the next phase, towards 0, and towards those of all tables together."""
SIZE = len(PHASES) * len(TRAITS)
HEADER = f"""# How the hard bot judges a position, from `python -m tests.benchmarks.kingdom_weights`.
# Each trait has its worth in points for {", ".join(map(str, PHASES))} Memory tiles still to be earned by each seat.
"""


def sample(state, first):
    """Each seat's traits and score, less the average of all seats."""
    view = GAME.open_view(state)
    judge, node = Judge(Survey(view, HandInference())), node_of(view)
    races = dict(judge.races(node, first))
    traits = np.array([judge.traits(seat, standing, races[seat]) for seat, standing in enumerate(node.seats)], float)
    low, onward = phase_of(node)
    spread = np.zeros((len(traits), len(PHASES), len(TRAITS)))
    spread[:, low], spread[:, low + 1] = traits * (1 - onward), traits * onward
    return spread.reshape(len(traits), SIZE) - spread.mean(0).ravel(), lead_of(state)


def lead_of(state):
    scores = np.array([player.score for player in state.players], float)
    return scores - scores.mean()


def play(number, seed, level):
    """The table's name, and for each turn's end its traits, its leads and whether a whim led to it."""
    seats, options = TABLES[number % len(TABLES)]
    chance = SeededChance(f"{seed}/{number}")
    state, told = GAME.start(setup(seats, **options), chance)
    bots = [GAME.bots[level](seat, chance) for seat in range(seats)]
    samples, whim, sampled = [], False, 0
    while question := state.question:
        for bot in bots:
            for news in told:
                bot.notice(news.event)
        choices = GAME.legal(state)
        if question.ask == Ask.TURN and sampled < state.turns - 1:  # the last turn ended by itself
            samples.append((*sample(state, question.seat), whim))
            whim, sampled = False, state.turns - 1
        if question.ask in (Ask.TURN, Ask.ARRIVED) and chance.fraction() < WHIM:
            kind = chance.pick(list(dict.fromkeys(map(type, choices))))
            action, whim = chance.pick([choice for choice in choices if type(choice) is kind]), True
        else:
            bot = GAME.bots["normal"](question.seat, chance) if question.ask in HASTY else bots[question.seat]
            action = bot.choose(GAME.view(state, question.seat), choices)
        if action == EndTurn() and state.memories_left:
            samples.append((*sample(state, (question.seat + 1) % seats), whim))
            whim, sampled = False, state.turns
        state, told = GAME.play(state, action, chance)
    return table_of(state), [*samples, (np.zeros((seats, SIZE)), lead_of(state), whim)]


def equations(samples):
    """One game's part of LSTD's matrix, with the right-hand side as its last column."""
    traces, steps, trace = [], [], 0.0
    for (traits, lead, _), (next_traits, next_lead, whim) in pairwise(samples):
        trace = 0.0 if whim else TRACE * trace + traits
        if not whim:
            traces.append(trace)
            steps.append(np.column_stack([traits - next_traits, next_lead - lead]))
    return np.concatenate(traces).T @ np.concatenate(steps)


def solve(sums, prior, pull):
    slope = np.kron(np.diff(np.eye(len(PHASES)), axis=0), np.eye(len(TRAITS)))
    penalty = pull * np.eye(SIZE) + SMOOTH * slope.T @ slope
    return np.linalg.solve(sums[:, :-1] + penalty, sums[:, -1] + penalty @ prior)


def write(sums):
    pooled = solve(sum(sums.values()), np.zeros(SIZE), SMALL)
    lines = [HEADER]
    for table in sorted(sums):
        weights = solve(sums[table], pooled, ALIKE).reshape(len(PHASES), len(TRAITS)).round(2) + 0.0
        lines += [f"[{table}]", *(f"{name} = {row.tolist()}" for name, row in zip(TRAITS, weights.T, strict=True)), ""]
    Path(str(files("lanternwood.resources") / "kingdom" / "weights.toml")).write_text("\n".join(lines), "utf-8")
    evaluation.fitted.cache_clear()
    evaluation.weights_at.cache_clear()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--games", type=int, default=600, help="in each round")
    parser.add_argument("--seed", default="weights")
    parser.add_argument("--fade", type=float, default=0.6, help="what a round still counts in the next")
    parser.add_argument("--afresh", action="store_true", help="begin with `normal` bots, as new traits require")
    parser.add_argument("--keep", type=Path, help="a file for the sums so far, from which a later run goes on")
    args = parser.parse_args()
    sums = pickle.loads(args.keep.read_bytes()) if args.keep and args.keep.exists() else {}
    for lap in range(args.rounds):
        sums = {table: args.fade * part for table, part in sums.items()}
        for number in range(args.games):
            table, samples = play(number, f"{args.seed}/{lap}", "normal" if args.afresh and not lap else "hard")
            sums[table] = sums.get(table, 0.0) + equations(samples)
        write(sums)
        if args.keep:
            args.keep.write_bytes(pickle.dumps(sums))
        print(f"Round {lap + 1} is written", flush=True)


if __name__ == "__main__":
    main()
