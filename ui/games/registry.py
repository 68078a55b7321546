"""Each game's words and prompts, by its name in the core's registry. No Qt."""

from collections.abc import Mapping

from lanternwood.ui.games.forest.presentation import PRESENTATION as FOREST
from lanternwood.ui.games.kingdom.presentation import PRESENTATION as KINGDOM
from lanternwood.ui.model.presentation import AnyPresentation

PRESENTATIONS: Mapping[str, AnyPresentation] = {each.name: each for each in (FOREST, KINGDOM)}
