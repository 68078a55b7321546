"""Its pictures, and what is said of the team's standing."""

from typing import TypeAlias

from lanternwood.core.forest.together.actions import NightfallAction
from lanternwood.core.forest.together.view import View
from lanternwood.ui.games.forest.names import treasure_name, tree_place
from lanternwood.ui.model.translation import tr, trn
from lanternwood.ui.model.view_model import ViewModel

Model: TypeAlias = ViewModel[View, NightfallAction]

GOBLIN, BLOWING, DIZZY, FOOTPRINTS = (f"forest/goblin/{it}" for it in ("sneaking", "blowing", "caught", "footprints"))
SLEDGE = "forest/goblin/sledge"
LIT, OUT, RELAY = "forest/lanterns/lit", "forest/lanterns/out", "forest/icons/relay"


def goblin_picture(view: View) -> str:
    return SLEDGE if view.options.sledge else GOBLIN


def light_left(turns: int) -> str:
    return trn("The light lasts for 1 more turn.", "The light lasts for $count more turns.", turns)


def treasures_brought(view: View) -> str:
    return tr("Treasures: $won of $needed", won=view.treasures_delivered, needed=view.options.treasures)


def about_wish(view: View) -> str:
    if view.wanted is None:
        return tr("Every treasure is found. Now bring them to the key!")
    clue = (
        tr("You have seen it under a tree. Who remembers where?") if view.familiar else tr("Nobody has found it yet.")
    )
    return f"{tr('The king asks for: $treasure.', treasure=treasure_name(view.wanted))} {clue}"


def about_goblin(view: View) -> str:
    plan = trn(
        "After this turn the goblin blows out the lantern $place.",
        "In $count turns the goblin blows out the lantern $place.",
        view.goblin_arrives_in,
        place=tree_place(view.board, view.board.blue_spaces[view.goblin[-1]]),
    )
    pace = tr("He goes $count steps a turn, and hurries once the king has three treasures.", count=view.goblin_steps)
    return f"{plan} {tr('Stop on his space to catch him.')} {pace}"
