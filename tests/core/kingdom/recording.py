"""Games written out as text, so that a change of rules shows as a diff. Run this to have bots record them anew."""

from enum import Enum
from pathlib import Path

from msgspec import Struct
from msgspec.structs import astuple

from lanternwood.core.chance import SeededChance
from lanternwood.core.kingdom.components import box
from lanternwood.core.kingdom.game import GAME
from lanternwood.core.kingdom.position.fight import Fight
from tests.core.kingdom.tables import playthrough, setup

FOLDER = Path(__file__).parent / "playthroughs"
RECORDED = {
    "classic_for_four": (setup(4), ["normal"] * 4),
    "family_for_two": (setup(2, length="short", satchel="on"), ["normal", "random"]),
    "landscapes_for_six": (setup(6, length="short", landscapes="on"), ["normal", "random", "random"] * 2),
}


def written(thing):
    if isinstance(thing, Enum):
        return thing.name.lower()
    if isinstance(thing, Fight):
        return f"seats {thing.seats} on {thing.field}: {thing.total_on(box())} against {thing.target.total}"
    if isinstance(thing, Struct):
        return type(thing).__name__ + written(astuple(thing))
    if isinstance(thing, tuple):
        return f"({', '.join(map(written, thing))})"
    return str(thing)


def played_again(name, lines):
    """As `playthrough`, but with the actions of a transcript, whatever the bots would choose today."""
    chance = SeededChance(name)
    state, told = GAME.start(RECORDED[name][0], chance)
    yield None, state, [news.event for news in told]
    for text in (line.partition(" choices: ")[2] for line in lines if line.startswith("seat ")):
        action = {written(action): action for action in GAME.legal(state)}[text]
        state, told = GAME.play(state, action, chance)
        yield action, state, [news.event for news in told]


def transcript(steps):
    lines, question = [], ""
    for action, state, events in steps:
        lines.append(f"{question}: {written(action)}" if action else f"hands: {written(state.hands)}")
        lines += [f"    {written(event)}" for event in events]
        if state.question:
            question = f"seat {state.question.seat}, {written(state.question.ask)}, {len(GAME.legal(state))} choices"
    return "\n".join([*lines, f"scores: {[player.score for player in state.players]}", ""])


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, (game, levels) in RECORDED.items():
        text = transcript(playthrough(game, levels, seed=name))
        (FOLDER / f"{name}.txt").write_text(text, encoding="utf-8", newline="\n")
