"""Sights of the kingdom, from hand-built tables and from whole games."""

from functools import cache
from itertools import pairwise

from lanternwood.core.kingdom.components import HAND, Card
from lanternwood.core.kingdom.game import GAME
from lanternwood.ui.board.scene import Scene
from lanternwood.ui.games.kingdom.game_ui import GAME_UI
from lanternwood.ui.games.kingdom.names import picture_of
from lanternwood.ui.model.shapes import pictures_in
from lanternwood.ui.model.view_model import Avatar, ViewModel
from tests.core.kingdom.tables import playthrough, varied_setup

NAMES = ("Mia", "Ben", "Ada", "Zoë", "Ole", "Kim")


def players(count):
    return tuple(Avatar(name, colour) for colour, name in enumerate(NAMES[:count]))


def model_of(state, viewer="asked"):
    asked = GAME.asked(state)
    viewer = asked if viewer == "asked" else viewer
    choices = tuple(GAME.legal(state)) if asked is not None and viewer == asked else ()
    return ViewModel(GAME.view(state, viewer), players(len(state.players)), viewer, asked, choices)


def staged(state, viewer="asked"):
    """A scene that shows the state, and its prompt."""
    model = model_of(state, viewer)
    scene = Scene(GAME_UI)
    return scene, ask(scene, model, None)


def tooltips(scene):
    return "\n".join(item.toolTip() for item in scene.items())


@cache
def steps():
    """(state before, events, state after) through some four-seat games of random bots, who do everything sometime."""
    found = []
    for number in (2, 7, 12, 17, 22, 27, 32, 37):
        game = list(playthrough(varied_setup(number), ["random"] * 4, number))
        found += [(before, events, after) for (_, before, _), (_, after, events) in pairwise(game)]
    return found


def some_of_each(kinds_of, most):
    """The first few steps of every kind."""
    chosen = {}
    for step in steps():
        for kind in kinds_of(*step):
            if len(chosen.setdefault(kind, [])) < most:
                chosen[kind].append(step)
    return chosen


def ask(scene, model, step=None):
    """Show a prompt, as the table does."""
    prompt = GAME_UI.prompt(model, step)
    scene.show_prompt(model, step, prompt)
    return prompt


def cards_drawn(scene):
    """The cards in the hand's places, even hidden ones. None is a back."""
    pictures = (pictures_in(scene.locate(("card", index)).shapes) for index in range(HAND))
    return tuple(next((card for card in Card if picture_of(card) in each), None) for each in pictures if each)
