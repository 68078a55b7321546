"""Each game's scene, by its name in the core's registry."""

from collections.abc import Callable, Mapping

from lanternwood.ui.board.scene import AnyScene
from lanternwood.ui.games.forest.scene.scene import ForestScene
from lanternwood.ui.games.kingdom.scene.scene import KingdomScene
from lanternwood.ui.model.view_model import Avatar

SCENES: Mapping[str, Callable[[tuple[Avatar, ...]], AnyScene]] = {"forest": ForestScene, "kingdom": KingdomScene}
