"""Games written out as text, so that a change of rules or of `normal` shows as a diff. Run this to record them anew."""

from enum import Enum
from pathlib import Path

from msgspec import Struct
from msgspec.structs import astuple

from lanternwood.core.kingdom.game import GAME
from lanternwood.core.kingdom.sums import Fight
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
        return f"seats {thing.seats} on {thing.field}: {thing.total} against {thing.target.total}"
    if isinstance(thing, Struct):
        return type(thing).__name__ + written(astuple(thing))
    if isinstance(thing, tuple):
        return f"({', '.join(map(written, thing))})"
    return str(thing)


def transcript(name):
    lines, question = [], ""
    for action, state, events in playthrough(*RECORDED[name], seed=name):
        lines.append(f"{question}: {written(action)}" if action else f"hands: {written(state.hands)}")
        lines += [f"    {written(event)}" for event in events]
        if state.question:
            question = f"seat {state.question.seat}, {written(state.question.ask)}, {len(GAME.legal(state))} choices"
    return "\n".join([*lines, f"scores: {[player.score for player in state.players]}", ""])


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name in RECORDED:
        (FOLDER / f"{name}.txt").write_text(transcript(name), encoding="utf-8", newline="\n")
