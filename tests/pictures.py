"""Render every screen, and a contact sheet of the art, into pictures/: python -m tests.pictures --help"""

import argparse
import asyncio
import os
import random
import tempfile
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QApplication

from lanternwood import resources
from lanternwood.app.event_loop import EventLoop
from lanternwood.core.games import GAMES
from lanternwood.net.client.credentials import Ticket
from lanternwood.net.host import seating
from lanternwood.net.host.host import Host
from lanternwood.net.protocol.lobby import OWNER, Guest
from lanternwood.net.storage.records import Room
from lanternwood.ui.kit import art, theme
from lanternwood.ui.model.settings import TEXT_SCALE, settings
from lanternwood.ui.model.translation import languages, tr
from lanternwood.ui.screens.common.rulebook import open_rulebook
from lanternwood.ui.screens.common.settings_dialog import open_settings
from lanternwood.ui.screens.join import JoinPage
from lanternwood.ui.screens.lobby.page import LobbyPage
from lanternwood.ui.screens.table.game_screen import GameScreen
from lanternwood.ui.screens.table.replay import ReplayScreen
from lanternwood.ui.window import apply_settings
from tests.net.fakes import FakeDiscovery
from tests.ui.driving import eventually
from tests.ui.screens.windows import (
    LONG_NAMES,
    button,
    dialog,
    environment_in,
    open_window,
    play_on,
    press,
    screen,
    seat_people,
    type_in,
)

ART = resources.FOLDER / "art"


class Studio:
    def __init__(self, args, scratch):
        self._args, self._scratch = args, scratch
        self._board = FakeDiscovery()
        self._windows = []

    def window(self):
        """A fresh window at a machine of its own. Its stores are `window.stores`."""
        env = environment_in(Path(tempfile.mkdtemp(dir=self._scratch)), self._board)
        window = open_window(env)
        window.resize(*self._args.size)
        window.env = env
        self._windows.append(window)
        return window

    async def tidy(self):
        while self._windows:
            window = self._windows.pop()
            await window.leave()
            window.deleteLater()

    async def shoot(self, window, name):
        await asyncio.sleep(0.3)
        picture = window.grab()
        if over := dialog(window):
            with QPainter(picture) as painter:
                painter.drawPixmap(window.rect().center() - over.rect().center(), over.grab())
        self.keep(picture.toImage(), name)

    def keep(self, image, name):
        file = self._args.into / f"{name}.png"
        image.convertToFormat(QImage.Format.Format_Grayscale8 if self._args.grey else image.format()).save(str(file))
        print(file)


async def home(studio):
    window = studio.window()
    await studio.shoot(window, "home")
    open_settings(window)
    await studio.shoot(window, "settings")


async def rulebooks(studio):
    window = studio.window()
    for name in GAMES:
        book = open_rulebook(window, name)
        await studio.shoot(window, f"rulebook-{name}")
        book.contents.setCurrentRow(book.contents.count() // 2)
        await studio.shoot(window, f"rulebook-{name}-middle")
        book.close()


async def lobbies(studio):
    for name in GAMES:
        window = studio.window()
        window.navigator.open_table(name)
        await screen(window, LobbyPage)
        await studio.shoot(window, f"lobby-{name}")
        seat_people(window.navigator.session.service.host, LONG_NAMES)
        await press(window, tr("Show the options"))
        await studio.shoot(window, f"lobby-{name}-full")


async def party(studio):
    guest, owner = studio.window(), studio.window()
    guest.navigator.show_join(None)
    page = await screen(guest, JoinPage)
    await eventually(page.advice.isVisible)
    await studio.shoot(guest, "join-empty")
    for window, name in zip((owner, studio.window()), GAMES, strict=False):
        window.navigator.open_table(name, hosted=True)
        await screen(window, LobbyPage)
    service = owner.navigator.session.service
    await studio.shoot(owner, "lobby-hosted")
    seat_people(service.host, LONG_NAMES)
    lobby = seating.open_seat(seating.open_seat(service.host.room.lobby, 4), 5)
    service.host.arrange(
        replace(seating.seat_bot(lobby, 3, "hard"), title="The Wunderlich-Waldmeiers' <i>big</i> night in")
    )
    page.name.setText(LONG_NAMES[4])
    await asyncio.sleep(0.3)
    await studio.shoot(guest, "join")
    await press(guest, tr("Join $table", table=service.host.lobby.title))
    prompter = await eventually(lambda: dialog(guest))
    await studio.shoot(guest, "join-code")
    type_in(prompter.code, service.code)
    await screen(guest, LobbyPage)
    watcher = studio.window()
    watcher.navigator.show_join(None)
    watcher.centralWidget().name.setText(LONG_NAMES[5])
    watcher.centralWidget().address.setText(str(service.addresses[0]))
    watcher.centralWidget().join_address(service.code, watch=True)
    await screen(watcher, LobbyPage)
    guest.navigator.session.client.say("Is there still <b>pizza</b>?")
    owner.navigator.session.client.say("After the first game. Everyone ready?")
    await studio.shoot(guest, "lobby-guest")
    await studio.shoot(owner, "lobby-hosted-full")
    for text, name in ((tr("Table and guests"), "lobby-guests"), (tr("Start the game"), "lobby-open-seats")):
        await press(owner, text)
        await studio.shoot(owner, name)
        dialog(owner).close()


async def saves(studio):
    window = studio.window()
    window.navigator.show_saves(None)
    await studio.shoot(window, "continue-empty")
    for name, names, progress in (
        *((name, ("Mia", "Ben"), 2) for name in GAMES),
        *((n, LONG_NAMES, 0.3) for n in GAMES),
    ):
        lobby = replace(seating.new_lobby(GAMES[name], "Game night", 2), guests=(Guest(OWNER, "Mia"),))
        with closing(window.env.store.new_host(lobby)) as host:
            seat_people(host, names)
            host.start()
            play_on(host, lambda table, far=progress: table.game.progress(table.state) >= far)
    window.navigator.show_saves(None)
    await studio.shoot(window, "continue")
    window.centralWidget().deal(window.env.store.saves()[1], online=True)
    await studio.shoot(window, "continue-seats")


async def tables(studio):
    for name in GAMES:
        window = studio.window()
        window.env.store.new_host = lambda lobby: Host(GAMES, Room(lobby), entropy=random.Random(1).randbytes)
        window.env.credentials.ticket = lambda *_: Ticket(
            b"", bytes(32)
        )  # with the line above, the same game each time
        window.navigator.open_table(name)
        await screen(window, LobbyPage)
        host = window.navigator.session.service.host
        seat_people(host, LONG_NAMES)
        host.start()
        await screen(window, GameScreen)
        await studio.shoot(window, f"table-{name}-opening")
        for moment, far in (("middle", 0.3), ("late", 0.65)):
            play_on(host, lambda table, far=far: table.game.progress(table.state) >= far)
            await studio.shoot(window, f"table-{name}-{moment}")
            host.arrange(replace(host.room.lobby, open_hands=True))
        play_on(host)
        await eventually(lambda window=window: button(window, tr("Replay")), seconds=120)
        await asyncio.sleep(1)
        await studio.shoot(window, f"end-{name}")
        await press(window, tr("Tables and charts"))
        await studio.shoot(window, f"end-{name}-tables")
        await press(window, tr("Replay"))
        await eventually(lambda window=window: window.findChild(ReplayScreen), seconds=120)
        await studio.shoot(window, f"replay-{name}")


async def learn(studio):
    for name in GAMES:
        window = studio.window()
        window.navigator.open_table(name, guided=True)
        await screen(window, GameScreen)
        await studio.shoot(window, f"learn-{name}")


async def contact_sheets(studio):
    """One sheet for each folder of art: every picture at 120 pixels, and beside it at 48."""
    across, width, height = 9, 184, 150
    for folder in sorted(path for path in ART.iterdir() if path.is_dir()):
        names = sorted(file.relative_to(ART).with_suffix("").as_posix() for file in folder.rglob("*.svg"))
        sheet = QImage(across * width, -(-len(names) // across) * height, QImage.Format.Format_RGB32)
        sheet.fill(QColor(theme.PATH))
        with QPainter(sheet) as painter:
            painter.setFont(theme.font(12))
            for index, name in enumerate(names):
                x, y = index % across * width + 6, index // across * height + 6
                art.draw(painter, name, QRectF(x, y, 120, 120))
                art.draw(painter, name, QRectF(x + 124, y + 72, 48, 48))
                painter.drawText(QRectF(x, y + 122, 172, 18), Qt.AlignmentFlag.AlignLeft, name.partition("/")[2])
        studio.keep(sheet, f"art-{folder.name}")


SETS = {each.__name__: each for each in (home, rulebooks, lobbies, party, saves, tables, learn, contact_sheets)}


async def render(args):
    args.into.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        studio = Studio(args, scratch)
        for name in args.only:
            try:
                await SETS[name](studio)
            finally:
                await studio.tidy()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SETS, default=list(SETS))
    parser.add_argument("--language", choices=languages(), default="en")
    parser.add_argument("--text", choices=TEXT_SCALE, default="normal")
    parser.add_argument("--scale", type=float, default=1)
    parser.add_argument("--size", type=int, nargs=2, default=(1280, 720), metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--grey", action="store_true")
    parser.add_argument("--into", type=Path, default=Path("pictures"))
    parser.add_argument("--platform", default="offscreen", help="Qt's platform plugin, such as windows or xcb")
    args = parser.parse_args()
    os.environ.update(QT_QPA_PLATFORM=args.platform, QT_SCALE_FACTOR=str(args.scale))
    app = QApplication([])
    app.setQuitOnLastWindowClosed(False)
    settings.change(language=args.language, text_size=args.text, animation="none", sound=False)
    apply_settings()
    with asyncio.Runner(loop_factory=lambda: EventLoop(app)) as runner:
        runner.run(render(args))


if __name__ == "__main__":
    main()
