"""Each game's box and screens, by its name in the core's registry."""

from collections.abc import Mapping

from lanternwood.ui.games.forest.box import ForestBox
from lanternwood.ui.games.kingdom.box import KingdomBox
from lanternwood.ui.model.box import GameBox
from lanternwood.ui.model.game_ui import AnyGameUI

BOXES: Mapping[str, GameBox] = {each.name: each for each in (ForestBox(), KingdomBox())}


def game_ui_of(name: str) -> AnyGameUI:
    """Loaded when it is first needed, so that Home appears without any game's rules."""
    match name:
        case "forest":
            from lanternwood.ui.games.forest.game_ui import GAME_UI as FOREST

            return FOREST
        case "kingdom":
            from lanternwood.ui.games.kingdom.game_ui import GAME_UI as KINGDOM

            return KINGDOM
    raise KeyError(name)
