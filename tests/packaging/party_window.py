"""The real app, worked by clicks, for the trial wine-party: python -m tests.packaging.party_window SCENE [WORD...]

It prints a line wherever the trial has to act, and keeps pictures in pictures/.
"""

import asyncio
import re
import signal
import sys
from pathlib import Path

from lanternwood.app import cli
from lanternwood.app.desktop import application
from lanternwood.ui.model.settings import settings
from lanternwood.ui.model.succession import heirs
from lanternwood.ui.screens.join import JoinPage
from lanternwood.ui.screens.lobby.page import LobbyPage
from lanternwood.ui.screens.table.game_screen import GameScreen
from tests.ui.driving import Person, eventually, play_to_the_end, play_until
from tests.ui.screens.windows import choose_from_popup, dialog, press, screen, type_in, words_on

QUICK = {"forest": ("Enchanted Forest", "First game"), "kingdom": ("Forgotten Kingdom", "Family")}


async def shoot(widget, name):
    await asyncio.sleep(0.5)
    widget.grab().save(f"pictures/{name}.png")


async def open_table(window, game):
    title, preset = QUICK[game]
    await press(window, f"Host: {title}")
    await screen(window, LobbyPage)
    await press(window, preset)
    print("code", re.search(r"\d{3}-\d{3}", words_on(window))[0], flush=True)


async def start(window, open_seats, answer):
    await eventually(lambda: words_on(window).count("Waiting…") == open_seats, 300)
    await shoot(window, "lobby")
    await press(window, "Start the game")
    await press(window, answer)
    return Person(await screen(window, GameScreen))


async def play_until_the_host_changes(window, person):
    await play_until(lambda: window.centralWidget() is not person.screen, person)
    return Person(await screen(window, GameScreen))


async def finish(window, person):
    await play_to_the_end(person)
    assert person.table.client.check_dice().verified is True
    await shoot(window, "end")
    print("finished", flush=True)


async def party(window):
    """Host a laptop, a phone and a bot."""
    await open_table(window, "forest")
    await press(window, "Invite phones")
    invitation = await eventually(lambda: dialog(window))
    print("link", invitation.link.text(), flush=True)
    await shoot(invitation, "phones")
    await eventually(lambda: "onerror" in words_on(window), 300)  # the name that in_a_browser's phone takes
    await press(window, "Done")
    await finish(window, await start(window, 1, "Fill them with bots"))
    await asyncio.sleep(5)  # the others fetch the End


async def hand_over(window, game):
    """Host one guest, hand the table over to it, and play on as its guest."""
    await open_table(window, game)
    person = await start(window, 2, "Start without them")
    await play_until(lambda: person.answers >= 3, person)
    await eventually(lambda: heirs(person.table.client.lobby))
    await press(window, "Menu")
    await choose_from_popup(window, "Hand the table over")
    await press(window, "Hand over and stay")
    await eventually(lambda: window.centralWidget() is not person.screen)
    await finish(window, Person(await screen(window, GameScreen)))


async def take_over(window, code):
    """Find the table in the list, join it, and be handed it."""
    await press(window, "Join a table")
    (await screen(window, JoinPage)).name.setText("Zoë")
    await press(window, "Join Game night")
    type_in((await eventually(lambda: dialog(window))).code, code)
    person = await play_until_the_host_changes(window, Person(await screen(window, GameScreen)))
    await eventually(lambda: "The game now lives on this computer" in words_on(window))
    await shoot(dialog(window), "new-host")
    dialog(window).accept()
    await finish(window, person)
    await asyncio.sleep(5)


def main(name, *words):
    scenes = []
    Path("pictures").mkdir(exist_ok=True)

    async def play(window):
        try:
            await globals()[name](window, *words)
        except BaseException:
            await shoot(window, "failed")
            raise
        finally:
            signal.raise_signal(signal.SIGINT)

    async def show_first_home(window, show=application.show_first_home):
        await show(window)
        settings.change(animation="none")
        scenes.append(asyncio.create_task(play(window)))

    application.show_first_home = show_first_home
    status = cli.main([])
    sys.excepthook = sys.__excepthook__
    scenes[0].result()
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
