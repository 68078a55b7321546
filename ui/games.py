"""The games that the window can show. A new game adds one line here."""

from importlib import import_module

from lanternwood.ui.presentation import AnyPresentation

MODULES = {
    "forest": "lanternwood.ui.forest.presentation",
    "kingdom": "lanternwood.ui.kingdom.presentation",
}


def presentation_of(game: str) -> AnyPresentation:
    presentation: AnyPresentation = import_module(MODULES[game]).PRESENTATION
    return presentation
