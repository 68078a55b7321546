"""Each game's table for phones, by its name in the core's registry. No Qt."""

from collections.abc import Callable, Mapping

from lanternwood.ui.games.forest import diagram as forest
from lanternwood.ui.games.kingdom import diagram as kingdom
from lanternwood.ui.model.diagram import Diagram
from lanternwood.ui.model.prompts import Prompt
from lanternwood.ui.model.view_model import AnyViewModel

DIAGRAMS: Mapping[str, Callable[[AnyViewModel, Prompt], Diagram]] = {
    "forest": forest.diagram_of,
    "kingdom": kingdom.diagram_of,
}
