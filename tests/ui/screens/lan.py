"""Hosting and joining by clicks, for tests with several windows."""

from lanternwood.ui.screens.join import JoinPage
from lanternwood.ui.screens.lobby.page import LobbyPage
from tests.ui.driving import eventually
from tests.ui.screens.windows import dialog, press, screen, type_in, words_on


async def hosted(machine):
    window = machine("owner")
    await press(window, "Host: Enchanted Forest")
    await screen(window, LobbyPage)
    return window


async def joined(window, owner, name, way="Join"):
    await press(window, "Join a table")
    (await screen(window, JoinPage)).name.setText(name)
    await press(window, f"{way} Game night")
    type_in((await eventually(lambda: dialog(window))).code, owner.navigator.session.service.code)
    await eventually(lambda: window.navigator.session and (way == "Watch" or window.navigator.session.client.seats))
    return window


def names(window):
    return [place.name for place in window.navigator.session.client.lobby.places]


async def sees(window, text):
    await eventually(lambda: text in words_on(window), 20)
