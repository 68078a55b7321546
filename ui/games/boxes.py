"""Each game's box, by its name in the core's registry. It loads no rules."""

from collections.abc import Mapping

from lanternwood.ui.games.forest.box import ForestBox
from lanternwood.ui.games.kingdom.box import KingdomBox
from lanternwood.ui.model.box import GameBox

BOXES: Mapping[str, GameBox] = {each.name: each for each in (ForestBox(), KingdomBox())}
