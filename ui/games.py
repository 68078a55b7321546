"""The games that the window can show. A new game adds its box here. Home needs nothing else of a game."""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from lanternwood.core.problems import phrase

if TYPE_CHECKING:
    from lanternwood.ui.presentation import AnyPresentation


class Box(NamedTuple):
    title: str
    line: str
    picture: str
    module: str
    """Holds the game's `PRESENTATION`."""


BOXES = {
    "forest": Box(
        phrase("Enchanted Forest"),
        phrase("Peek under the trees, remember the treasures, race to the king."),
        "app/forest_box",
        "lanternwood.ui.forest.presentation",
    ),
    "kingdom": Box(
        phrase("Forgotten Kingdom"),
        phrase("Brave the cities, defy the Wizard and bring the colours back."),
        "app/kingdom_box",
        "lanternwood.ui.kingdom.presentation",
    ),
}


def presentation_of(game: str) -> "AnyPresentation":
    presentation: AnyPresentation = import_module(BOXES[game].module).PRESENTATION
    return presentation
