"""Sights of the kingdom, from hand-built tables and from whole games."""

from functools import cache
from itertools import pairwise

from lanternwood.core.kingdom.game import GAME
from lanternwood.ui.kingdom.presentation import PRESENTATION
from lanternwood.ui.presentation import Player, Sight
from tests.core.kingdom.tables import playthrough, varied_setup

NAMES = ("Mia", "Ben", "Ada", "Zoë", "Ole", "Kim")


def players(count):
    return tuple(Player(name, colour) for colour, name in enumerate(NAMES[:count]))


def sight_of(state, viewer="asked"):
    asked = GAME.asked(state)
    viewer = asked if viewer == "asked" else viewer
    choices = tuple(GAME.legal(state)) if asked is not None and viewer == asked else ()
    return Sight(GAME.view(state, viewer), players(len(state.players)), viewer, asked, choices)


def staged(state, viewer="asked"):
    """A scene that shows the state, and its prompt."""
    sight = sight_of(state, viewer)
    scene = PRESENTATION.scene(sight.players)
    scene.draw(sight)
    return scene, scene.prompt(sight, None)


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
