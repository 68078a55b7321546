"""Each event in words and in sound."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from lanternwood.core.forest import events
from lanternwood.core.forest.board import Board, Treasure
from lanternwood.ui.games.forest.names import called, space_place, treasure_name, tree_place
from lanternwood.ui.model.game_ui import Sound
from lanternwood.ui.model.last_round import ends_after
from lanternwood.ui.model.result import who_wins
from lanternwood.ui.model.translation import tr, trn
from lanternwood.ui.model.view_model import Avatar

# A private event has none: a sound would carry to the whole room.
SOUNDS: dict[type, Sound] = {
    events.TileTurned: "card",
    events.Rolled: "dice",
    events.Walked: "step",
    events.Jumped: "magic",
    events.Shuffled: "magic",
    events.SentHome: "bump",
    events.Looked: "lift",
    events.TreePutBack: "place",
    events.GuessedRight: "success",
    events.GuessedWrong: "failure",
    events.Won: "victory",
    events.ReminderGranted: "magic",
    events.LastRoundCalled: "nudge",
    events.CutShort: "victory",
    events.ReminderPutBack: "place",
}


def sentence(board: Board, event: events.ForestEvent, players: Sequence[Avatar]) -> str:
    if isinstance(event, events.TileTurned):
        return tr("The king asks for: $treasure.", treasure=treasure_name(event.wanted))
    if isinstance(event, events.ReminderGranted):
        return tr("A reminder for all: everyone may see their trees once more.")
    if isinstance(event, events.LastRoundCalled):
        return ends_after(players[event.last_seat].name)
    if isinstance(event, events.CutShort):
        return f"{tr('The last round is over.')} {who_wins(event.winners, players)}"
    name = players[event.seat].name
    match event:
        case events.Rolled(dice=(one, other)):
            return tr("$name rolls $one and $other.", name=name, one=one, other=other)
        case events.Walked(path=path) if path[-1] == board.key:
            return tr("$name reaches the key.", name=name)
        case events.Walked(path=path):
            return trn(
                "$name takes one step and stops $place.",
                "$name takes $count steps and stops $place.",
                len(path) - 1,
                name=name,
                place=space_place(board, path[-1]),
            )
        case events.Jumped(to=to) if to == board.gate:
            return tr("$name flies to the castle gate.", name=name)
        case events.Jumped(to=to):
            return tr("$name flies to the blue space $place.", name=name, place=space_place(board, to))
        case events.Shuffled():
            return tr("$name shuffles the king's tiles.", name=name)
        case events.SentHome(by=by):
            if by is None:
                return tr("$name goes back to the star.", name=name)
            return tr("$other sends $name back to the star.", name=name, other=players[by].name)
        case events.Looked(tree=tree):
            return tr("$name looks under the tree $place.", name=name, place=tree_place(board, tree))
        case events.Saw(tree=tree, treasure=treasure):
            return tr(
                "Under the tree $place: $treasure.", place=tree_place(board, tree), treasure=treasure_name(treasure)
            )
        case events.Reminded(trees=trees):
            return under_the_trees(board, trees)
        case events.TreePutBack():
            return tr("$name puts the tree back.", name=name)
        case events.ReminderPutBack():
            return tr("$name puts the trees back.", name=name)
        case events.GuessedRight(tree=tree):
            return tr("$name names the tree $place. The king says yes!", name=name, place=tree_place(board, tree))
        case events.GuessedWrong(tree=tree):
            return tr(
                "$name names the tree $place. The king shakes his head.", name=name, place=tree_place(board, tree)
            )
        case events.Passed(stuck=True):
            return tr("Every way is blocked, so $name must wait.", name=name)
        case events.Passed():
            return tr("$name waits on the key.", name=name)
        case events.Won():
            return tr("The king brings the crown: $name wins!", name=name)
        case _:
            assert_never(event)


def under_the_trees(board: Board, trees: Sequence[Treasure | None]) -> str:
    return " ".join(
        tr("Under the tree $place: $treasure.", place=tree_place(board, tree), treasure=treasure_name(treasure))
        for tree, treasure in enumerate(trees)
        if treasure
    )


def spoken(board: Board, event: events.ForestEvent, players: Sequence[Avatar]) -> str | None:
    """What the king says, and what befalls a player out of turn."""
    if isinstance(
        event,
        events.TileTurned
        | events.GuessedRight
        | events.GuessedWrong
        | events.Won
        | events.SentHome
        | events.Passed
        | events.LastRoundCalled
        | events.CutShort,
    ):
        return sentence(board, event, [replace(player, name=called(player)) for player in players])
    return None
