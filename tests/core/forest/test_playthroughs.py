"""Recorded games: whoever changes a rule sees its effect on them line by line.

The test plays the recorded actions, so a change to a bot leaves it alone. To record the games anew:
`python -m tests.core.forest.test_playthroughs`.
"""

import re
from pathlib import Path

import pytest
from msgspec.structs import astuple

from lanternwood.core.chance import SeededChance
from lanternwood.core.forest.game import GAME
from tests.core.forest.positions import playthrough, setup

FOLDER = Path(__file__).parent / "playthroughs"
SEED = 5
RECORDED = {"classic": {}, "first_game": {"movement": "total", "magic": "off", "sending_home": "off"}}
"""The presets of release 1.0.0, whose values live on in saves and settings."""


def spelt(thing):
    fields = (" ".join(map(str, field)) if isinstance(field, tuple) else str(field) for field in astuple(thing))
    return f"{type(thing).__name__}({', '.join(fields)})"


def transcript(preset, actions):
    chance = SeededChance(SEED)
    state, told = GAME.start(setup(3, **RECORDED[preset]), chance)
    lines = [f"trees: {' '.join(state.trees)}", *(f"    {spelt(news.event)}" for news in told)]
    for action in actions:
        choices = {spelt(choice): choice for choice in GAME.legal(state)}
        lines.append(f"seat {GAME.asked(state)}, {state.phase}, 1 of {len(choices)}: {action}")
        if action not in choices:
            break
        state, told = GAME.play(state, choices[action], chance)
        lines += [f"    {spelt(news.event)}{'' if news.only is None else f' to seat {news.only}'}" for news in told]
    return "\n".join([*lines, f"winners: {list(GAME.winners(state))}", ""])


@pytest.mark.parametrize("preset", RECORDED)
def test_the_recorded_game_plays_as_it_did(preset):
    recorded = (FOLDER / f"{preset}.txt").read_text(encoding="utf-8")
    assert transcript(preset, re.findall(r"^seat .*: (.*)$", recorded, re.MULTILINE)) == recorded


if __name__ == "__main__":
    for name, options in RECORDED.items():
        game = playthrough(setup(3, **options), ["easy", "normal", "hard"], SEED)
        text = transcript(name, [spelt(action) for action, _, _ in game if action is not None])
        (FOLDER / f"{name}.txt").write_text(text, encoding="utf-8", newline="\n")
