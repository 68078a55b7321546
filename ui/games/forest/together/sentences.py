"""Each event in words and in sound. No sentence says what lies under a tree: that is for the players to remember."""

from collections.abc import Sequence
from dataclasses import replace

from lanternwood.core.forest import events as race
from lanternwood.core.forest.board import Board
from lanternwood.core.forest.together import events
from lanternwood.core.forest.together.view import LANTERN, Charm, View
from lanternwood.core.game import Event
from lanternwood.core.together import Ending
from lanternwood.ui.games.forest import sentences
from lanternwood.ui.games.forest.names import called, treasure_name, tree_place
from lanternwood.ui.games.forest.together.names import light_left
from lanternwood.ui.model.game_ui import Sound, Wording
from lanternwood.ui.model.together_ui import headline
from lanternwood.ui.model.translation import tr, trn
from lanternwood.ui.model.view_model import Avatar

SOUNDS: dict[type, Sound] = sentences.SOUNDS | {
    events.Threw: "dice",
    events.Lifted: "lift",
    events.PickedUp: "points",
    events.Relayed: "relay",
    events.Delivered: "success",
    events.Caught: "bump",
    events.GoblinSetOff: "goblin",
    events.Used: "magic",
    events.Brightened: "points",
    events.MixedUp: "evil",
}
READ_ALOUD = (
    race.TileTurned,
    race.LastRoundCalled,
    events.Relayed,
    events.Delivered,
    events.Caught,
    events.Used,
    events.MixedUp,
    events.Darkened,
    events.Ended,
)


def sound(event: Event) -> Sound | None:
    match event:
        case events.Darkened(by_goblin=True):
            return "gust"
        case events.Ended(ending):
            return "victory" if ending is Ending.WON else "hush"
    return SOUNDS.get(type(event))


def sentence(board: Board, event: Event, players: Sequence[Avatar]) -> str | None:
    who = [player.name for player in players]
    match event:
        case events.Threw(seat, dice, extra):
            return f"{_roll(who[seat], dice)} {tr('A power adds $count!', count=extra) if extra else ''}".strip()
        case events.Used(seat, Charm.BOOTS):
            return tr("$name puts on the seven-league boots!", name=who[seat])
        case events.Used(seat):
            return tr("$name asks the mirror.", name=who[seat])
        case events.Brightened(seat):
            return tr("$name wins back a turn of light.", name=who[seat])
        case events.MixedUp():
            return tr("The goblin mixes up some trees! Nobody knows any more what they hide.")
        case race.Walked(seat, (_,)):
            return tr("$name stays put.", name=who[seat])
        case race.Walked() | race.Jumped() | race.TileTurned() | race.LastRoundCalled():
            return sentences.sentence(board, event, players)
        case race.ReminderGranted():
            return tr("A reminder for all: every tree that has been lifted is open once more.")
        case events.Lifted(seat, tree):
            return tr("$name looks under the tree $place.", name=who[seat], place=tree_place(board, tree))
        case events.PickedUp(seat, _, treasure):
            return tr("$name has found it: $treasure!", name=who[seat], treasure=treasure_name(treasure))
        case events.Relayed(giver, seat):
            return tr("$name takes over the treasure from $other, and runs on!", other=who[giver], name=who[seat])
        case events.Delivered(seat, treasure):
            return tr("$name brings the king: $treasure!", name=who[seat], treasure=treasure_name(treasure))
        case events.Caught(seat):
            return tr("$name catches the goblin!", name=who[seat])
        case events.GoblinSetOff(path):
            return tr(
                "The goblin sets off for the lantern $place.", place=tree_place(board, board.blue_spaces[path[-1]])
            )
        case events.Darkened(light, True):
            return f"{tr('The goblin blows out a lantern!')} {light_left(light) if light else ''}".strip()
        case events.Darkened(light) if light and light % LANTERN == 0:
            return f"{tr('A lantern has burnt down.')} {light_left(light)}"
        case events.Ended(ending):
            return headline(ending, tr("Night has fallen"))
    return None


def _roll(name: str, dice: Sequence[int]) -> str:
    if len(dice) == 1:
        return tr("$name rolls $number.", name=name, number=dice[0])
    return tr("$name rolls $one and $other.", name=name, one=dice[0], other=dice[1])


def spoken(board: Board, event: Event, players: Sequence[Avatar]) -> str | None:
    if isinstance(event, events.Lifted):
        return treasure_name(event.treasure)
    animals = [replace(player, name=called(player)) for player in players]
    return sentence(board, event, animals) if isinstance(event, READ_ALOUD) else None


def closing_words(view: View) -> Wording:
    assert view.ending is not None
    title = headline(view.ending, tr("Night has fallen"))
    if view.ending is Ending.WON:
        return Wording(
            title,
            trn(
                "The king's feast begins, with 1 turn of light to spare.",
                "The king's feast begins, with $count turns of light to spare.",
                view.light,
            ),
        )
    words = tr("You brought $won of $needed treasures.", won=view.treasures_delivered, needed=view.options.treasures)
    if steps := [
        view.board.distances(view.board.key)[at] for at, load in zip(view.movers, view.carried, strict=True) if load
    ]:
        words += " " + trn("The next was 1 step from the key.", "The next was $count steps from the key.", min(steps))
    return Wording(title, words)
