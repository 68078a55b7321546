"""Each game's box and screens, by its name in the core's registry."""

from collections.abc import Mapping

from lanternwood.ui.games.forest.box import ForestBox, NightfallBox
from lanternwood.ui.games.kingdom.box import KingdomBox, RememberBox
from lanternwood.ui.model.board_ui import AnyBoardUI
from lanternwood.ui.model.box import GameBox
from lanternwood.ui.model.game_ui import AnyGameUI

BOXES: Mapping[str, GameBox] = {each.name: each for each in (ForestBox(), KingdomBox(), NightfallBox(), RememberBox())}
RACES = [box for box in BOXES.values() if not box.together]


def game_in(race: str, *, together: bool) -> GameBox:
    return next(box for box in BOXES.values() if (box.race, box.together) == (race, together))


def game_ui_of(name: str) -> AnyGameUI:
    """Loaded when it is first needed, so that Home appears without any game's rules."""
    match name:
        case "forest":
            from lanternwood.ui.games.forest.game_ui import GAME_UI as FOREST

            return FOREST
        case "kingdom":
            from lanternwood.ui.games.kingdom.game_ui import GAME_UI as KINGDOM

            return KINGDOM
        case "forest-together":
            from lanternwood.ui.games.forest.together.game_ui import GAME_UI as NIGHTFALL

            return NIGHTFALL
        case "kingdom-together":
            from lanternwood.ui.games.kingdom.together.game_ui import GAME_UI as REMEMBER

            return REMEMBER
    raise KeyError(name)


def board_ui_of(game: str) -> AnyBoardUI:
    if BOXES[game].race == "forest":
        from lanternwood.ui.games.forest.board_ui import BOARD_UI as FORESTS

        return FORESTS
    from lanternwood.ui.games.kingdom.board_ui import BOARD_UI as KINGDOMS

    return KINGDOMS
