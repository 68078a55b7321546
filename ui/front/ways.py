"""The ways from Home to a table and back: which screen comes when, and what is opened and closed with it."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QDialog, QWidget

from lanternwood.core.problems import Problem
from lanternwood.net.host import Host
from lanternwood.net.hosting import Hosting
from lanternwood.net.lobby import Lobby
from lanternwood.net.shelf import SavedGame
from lanternwood.net.tasks import Tasks
from lanternwood.net.visit import Visit
from lanternwood.ui import sound
from lanternwood.ui.dialogs import Dialog, confirm, problems_told, tell
from lanternwood.ui.front import usual
from lanternwood.ui.front.invitation import Invitation
from lanternwood.ui.front.join import JoinPage
from lanternwood.ui.front.lobby import LobbyPage
from lanternwood.ui.front.saves import Resumption, SavesPage
from lanternwood.ui.front.seats import OPEN, given_to
from lanternwood.ui.front.stay import Stay, Stores
from lanternwood.ui.settings import settings
from lanternwood.ui.table.evening import GameScreen
from lanternwood.ui.table.replay import ReplayScreen
from lanternwood.ui.table.seats import greet_latecomers
from lanternwood.ui.widgets import Label
from lanternwood.ui.words import explain, tr

if TYPE_CHECKING:
    from lanternwood.ui.window import Window

IN_LOBBY = b""


class Ways:
    def __init__(self, window: "Window", stores: Stores) -> None:
        self.stay: Stay | None = None
        self._window = window
        self._stores = stores
        self._tasks = Tasks()
        self._opening: asyncio.Task[None] | None = None
        self._closing: list[asyncio.Task[None]] = []
        self._showing: bytes | None = None
        """`IN_LOBBY`, or the commitment of the game on the screen."""

    # From Home

    def open_table(self, name: str, *, hosted: bool = False, guided: bool = False) -> None:
        game = self._stores.games[name]

        def prepare(hosting: Hosting) -> None:
            if hosted:
                hosting.go_online(self._stores.lan)
            if guided:
                hosting.host.start(game.guided)

        lobby = usual.guided_lobby(game) if guided else usual.usual_lobby(game, hosted=hosted)
        self._begin(partial(self._host, partial(self._stores.shelf.new_host, lobby), prepare))

    def show_join(self, knock: tuple[str, str | None, str | None] | None) -> None:
        """`knock` is an address as typed, a name and a room code, to be tried at once."""
        page = JoinPage(self._stores, self._tasks, self._window.show_home, self._arrive)
        self._window.show_screen(lambda: page)
        if knock:
            address, name, code = knock
            page.address.setText(address)
            page.name.setText(name or page.name.text())
            page.join_address(code)

    def show_saves(self, opened: SavedGame | None) -> None:
        replay = partial(self._replay, back=partial(self.show_saves, opened))
        page = partial(SavesPage, self._stores, self._window.show_home, self._resume, replay, self.open_file, opened)
        self._window.show_screen(page)

    def open_file(self, path: Path) -> None:
        """A finished game is replayed. Any other is put on top of the saved games, and asks who plays."""
        if self.stay:
            tell(self._window, tr("You are at a table"), tr("Leave this table first, then open the saved game again."))
            return
        with problems_told(self._window):
            save = self._stores.shelf.describe(path)
            if save.winners is not None:
                self._replay(path, self._window.show_home)
                return
            usual.remember_file(path)
            self.show_saves(save)
            page = self._window.centralWidget()
            if isinstance(page, SavesPage) and not save.hosted:
                page.deal(save, online=False)

    def _replay(self, path: Path, back: Callable[[], object]) -> None:
        def screen() -> QWidget:
            screen = ReplayScreen(replay)
            screen.closed.connect(back)
            return screen

        with problems_told(self._window):
            replay = self._stores.shelf.replay(path)
            self._window.show_screen(screen)

    def _resume(self, how: Resumption) -> None:
        def dealt_anew(lobby: Lobby) -> Lobby:
            for seat, holder in enumerate(how.holders):
                lobby = given_to(holder, seat, lobby)
            return lobby

        def prepare(hosting: Hosting) -> None:
            if how.online:
                hosting.go_online(self._stores.lan)
            hosting.arrange(dealt_anew)
            if how.remind:
                hosting.host.remind()
            guests_know_the_way = any(isinstance(holder, int) for holder in how.holders) and OPEN not in how.holders
            if how.online and not guests_know_the_way:
                self._invite(hosting)

        self._begin(partial(self._host, partial(self._stores.shelf.resume, how.path), prepare))

    def _invite(self, hosting: Hosting) -> None:
        text = Label(tr("Guests press “Join a table” on their own computers, and type this code."), wrap=True)
        dialog = Dialog(self._window, tr("The table is open"), text, Invitation(hosting))
        dialog.add_button(tr("OK"), look="primary")
        dialog.open()

    def _begin(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        if self.stay is None and (self._opening is None or self._opening.done()):
            self._opening = self._tasks.start(work())

    async def _host(self, make_host: Callable[[], Host], prepare: Callable[[Hosting], object]) -> None:
        await self._closed()  # the table before may still hold the save, or the port
        with problems_told(self._window):
            hosting = Hosting(make_host(), lambda: settings.bot_pause)
            try:
                client = await hosting.owners_client(usual.owner_name(), self._stores.wallet)
                prepare(hosting)
                await asyncio.sleep(0)  # the client hears of it before any screen is made
            except BaseException:
                await hosting.close()
                raise
            self._sit_down(Stay(client, hosting))

    def _arrive(self, visit: Visit) -> None:
        self._sit_down(Stay(visit.client, visit=visit))

    # At a table

    def _sit_down(self, stay: Stay) -> None:
        self.stay, self._showing = stay, None
        stay.client.changed.connect(self._follow)
        stay.client.refused.connect(self._refused)
        stay.client.dismissed.connect(self._dismissed)
        if stay.hosting:
            stay.hosting.host.changed.connect(self._refresh_lobby)
        self._follow()
        sound.prepare()

    def _follow(self) -> None:
        assert self.stay is not None
        stay, sight = self.stay, self.stay.client.sight
        wanted = sight.commitment if sight else IN_LOBBY
        if wanted == self._showing:
            self._refresh_lobby()
            return
        self._showing = wanted
        lobby = partial(LobbyPage, stay, self._stores.lan, self._ask_to_leave)
        self._window.show_screen(partial(self._game_screen, stay) if sight else lobby)

    def _refresh_lobby(self) -> None:
        if isinstance(page := self._window.centralWidget(), LobbyPage):
            page.refresh()

    def _game_screen(self, stay: Stay) -> QWidget:
        screen = GameScreen(stay.client, stay.hosting, guided=stay.client.setup.guided)
        # In a game, the table's menu has already asked.
        screen.go_home.connect(lambda: self._ask_to_leave() if stay.client.ending else self.go_home())
        if stay.hosting:
            greet_latecomers(screen.table.note, stay.client)
            screen.play_again.connect(partial(self._play_again, stay.hosting.host))
            screen.back_to_lobby.connect(stay.hosting.host.back_to_lobby)
        return screen

    def _play_again(self, host: Host) -> None:
        with problems_told(self._window):
            if host.lobby.open_seats:
                host.back_to_lobby()
            elif host.lobby.phase == "over":
                host.start()

    def _refused(self, problem: Problem) -> None:
        if self._showing == IN_LOBBY:  # in a game, the prompt bar says it
            tell(self._window, tr("That did not work"), explain(problem))

    def _dismissed(self, problem: Problem) -> None:
        assert self.stay is not None
        if self.stay.client.ending is None:  # the End screen and its replay need no host
            self.go_home()
        tell(self._window, tr("You have left the table"), explain(problem))

    # Back to Home

    def warning(self) -> str | None:
        """What others would lose if this window left now."""
        if self.stay is None:
            return None
        client = self.stay.client
        playing = client.lobby.phase == "playing"
        if self.stay.visitors and playing:
            return tr("Others are playing at your table. The game is saved, and they must wait until you continue it.")
        if self.stay.visitors:
            return tr("Others are at your table. It will close for them too.")
        if self.stay.visit and playing and client.seats and client.connected:
            return tr("The others are still playing. Your seat is kept for you, and they may have to wait.")
        return None

    def _ask_to_leave(self) -> None:
        if warning := self.warning():
            confirm(self._window, tr("Leave the table?"), warning, tr("Leave"), self.go_home)
        else:
            self.go_home()

    def go_home(self) -> None:
        for dialog in self._window.findChildren(QDialog):
            dialog.close()
        self._window.show_home()
        self._get_up()

    def _get_up(self) -> None:
        stay, self.stay = self.stay, None
        if stay:
            stay.client.changed.disconnect(self._follow)
            stay.client.refused.disconnect(self._refused)
            stay.client.dismissed.disconnect(self._dismissed)
            self._closing.append(self._tasks.start(stay.close()))

    async def _closed(self) -> None:
        while self._closing:
            await asyncio.wait([self._closing[0]])
            del self._closing[:1]

    async def close(self) -> None:
        self._get_up()
        await self._closed()
        await self._tasks.stop()
