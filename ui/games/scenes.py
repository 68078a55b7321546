"""Each game's scene, by its name in the core's registry. It is made for one board and its players."""

from collections.abc import Callable, Mapping
from typing import Any

from lanternwood.ui.board.scene import AnyScene
from lanternwood.ui.games.forest.scene.scene import ForestScene
from lanternwood.ui.games.kingdom.scene.scene import KingdomScene
from lanternwood.ui.model.view_model import Avatar

SCENES: Mapping[str, Callable[[Any, tuple[Avatar, ...]], AnyScene]] = {"forest": ForestScene, "kingdom": KingdomScene}
