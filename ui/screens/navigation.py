"""Navigation: which screen comes when, and what is opened and closed with it.

Each screen but Home is imported when it is first shown.
"""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QDialog, QWidget

from lanternwood.core.game import Seat
from lanternwood.core.problems import Problem
from lanternwood.net.client.remote import RemoteTable
from lanternwood.net.client.replica import Replica
from lanternwood.net.host.holders import OPEN, dealt_anew
from lanternwood.net.host.host import Host, TurnedAway
from lanternwood.net.host.service import HostService
from lanternwood.net.host.store import SavedGame
from lanternwood.net.storage.replay import Replay
from lanternwood.net.tasks import Tasks
from lanternwood.ui.games.registry import PRESENTATIONS
from lanternwood.ui.kit import sound
from lanternwood.ui.kit.controls import listen
from lanternwood.ui.kit.dialogs import Dialog, confirm, problems_told, tell
from lanternwood.ui.kit.main_window import MainWindow
from lanternwood.ui.kit.widgets import Label
from lanternwood.ui.model import lobby_defaults
from lanternwood.ui.model.session import Environment, Resumption, Session
from lanternwood.ui.model.settings import settings
from lanternwood.ui.model.translation import explain, listed, tr
from lanternwood.ui.screens.common.settings_dialog import open_settings
from lanternwood.ui.screens.home import Home

if TYPE_CHECKING:
    from lanternwood.net.succession.node import Node
    from lanternwood.ui.model.attendance import Attendance
    from lanternwood.ui.model.game_results import GameResult
    from lanternwood.ui.model.record import FamilyRecord
    from lanternwood.ui.phone.server import PhoneServer
    from lanternwood.ui.screens.succession.guide import SuccessionGuide
    from lanternwood.ui.screens.table.game_screen import GameScreen

IN_LOBBY = b""


class Navigator:
    def __init__(self, window: MainWindow, env: Environment) -> None:
        self.session: Session | None = None
        self._window = window
        self._env = env
        self._tasks = Tasks()
        self._opening: asyncio.Task[None] | None = None
        self._closing: list[asyncio.Task[None]] = []
        self._showing: bytes | None = None
        """`IN_LOBBY`, or the commitment of the game on the screen."""
        self._attendance: Attendance | None = None
        self._node: Node | None = None
        self._guide: SuccessionGuide | None = None
        self._phones: PhoneServer | None = None

    @cached_property
    def _record(self) -> "FamilyRecord":
        window, record = self._window, self._env.record
        listen(window, record.failed, lambda problem: tell(window, tr("Family record"), explain(problem)))
        return record

    # From Home

    def show_home(self) -> None:
        self._window.show_screen(self._home)

    def _home(self) -> Home:
        home = Home()
        home.play.connect(lambda game: self.open_table(game, hosted=False))
        home.host.connect(lambda game: self.open_table(game, hosted=True))
        home.learn.connect(lambda game: self.open_table(game, guided=True))
        home.join.connect(lambda: self.show_join(request=None))
        home.resume.connect(lambda: self.show_saves(opened=None))
        home.preferences.connect(lambda: open_settings(self._window))
        home.record.connect(lambda: self.show_record(person=None))
        home.appeared.connect(lambda: home.isVisible() and self._tasks.start(self._offer_on(home)))
        return home

    async def _offer_on(self, home: Home) -> None:
        from lanternwood.ui.model.unfinished import find_offer, find_replica
        from lanternwood.ui.screens.saves.offer import OfferCard

        await self._closed()  # the table before still holds its save
        offer = await asyncio.to_thread(find_offer, self._env.store)
        replica = await asyncio.to_thread(find_replica, self._env.replicas, offer)
        if replica and self._window.centralWidget() is home:
            from lanternwood.ui.screens.succession.way_back import WayBackCard

            home.show_offer(WayBackCard(replica, partial(self._begin, partial(self._come_back, replica))), urgent=False)
        elif offer and self._window.centralWidget() is home:
            card = OfferCard(offer, self._env.games[offer.save.lobby.game], self._resume)
            home.show_offer(card, urgent=bool(offer.guests))
        await self._record.catch_up()

    def show_record(self, person: str | None) -> None:
        from lanternwood.ui.screens.record.page import RecordPage

        def replay(result: "GameResult", person: str | None) -> None:
            self._replay(partial(self._record.replay, result), partial(self.show_record, person))

        self._window.show_screen(partial(RecordPage, self._record, self.show_home, replay, person))

    def open_table(self, name: str, *, hosted: bool = False, guided: bool = False) -> None:
        game = self._env.games[name]

        def prepare(service: HostService) -> None:
            if hosted:
                service.go_online(self._env.lan)
            if guided:
                service.host.start(PRESENTATIONS[name].guided_setup(service.host.lobby.options) or game.guided)

        lobby = lobby_defaults.guided_lobby(game) if guided else lobby_defaults.default_lobby(game, hosted=hosted)
        self._begin(partial(self._host, partial(self._env.store.new_host, lobby), prepare))

    def show_join(self, request: tuple[str, str | None, str | None] | None) -> None:
        """`request` is an address as typed, a name and a room code, to be tried at once."""
        from lanternwood.ui.screens.join import JoinPage

        page = JoinPage(self._env, self._tasks, self.show_home, self._arrive)
        self._window.show_screen(lambda: page)
        if request:
            address, name, code = request
            page.address.setText(address)
            page.name.setText(name or page.name.text())
            page.join_address(code)

    def show_saves(self, opened: SavedGame | None, *, deal: bool = False) -> None:
        from lanternwood.ui.screens.saves.page import SavesPage

        def replay(path: Path) -> None:
            self._replay(partial(self._env.store.replay, path), partial(self.show_saves, opened))

        page = partial(SavesPage, self._env, self.show_home, self._resume, replay, self.open_file, opened)
        shown = self._window.show_screen(page)
        if opened and deal:
            shown.deal(opened, online=False)

    def open_file(self, path: Path) -> None:
        """A finished game is replayed. Any other is put on top of the saved games, and asks who plays."""
        if self.session:
            tell(self._window, tr("You are at a table"), tr("Leave this table first, then open the saved game again."))
            return
        with problems_told(self._window):
            save = self._env.store.describe(path)
            if save.winners is not None:
                self._replay(partial(self._env.store.replay, path), self.show_home)
                return
            lobby_defaults.remember_file(path)
            self.show_saves(save, deal=not save.hosted)

    def _replay(self, load: Callable[[], Replay], back: Callable[[], object]) -> None:
        def screen() -> QWidget:
            from lanternwood.ui.screens.table.replay import ReplayScreen

            screen = ReplayScreen(replay)
            screen.closed.connect(back)
            return screen

        with problems_told(self._window):
            replay = load()
            self._window.show_screen(screen)

    def _resume(self, how: Resumption) -> None:
        def prepare(service: HostService) -> None:
            if how.online:
                service.go_online(self._env.lan)
            service.arrange(partial(dealt_anew, holders=how.holders))
            if how.remind:
                service.host.remind()
            guests_know_the_way = any(isinstance(holder, int) for holder in how.holders) and OPEN not in how.holders
            if how.online and not guests_know_the_way:
                self._invite(service)

        self._begin(partial(self._host, partial(self._env.store.resume, how.path), prepare))

    def _invite(self, service: HostService) -> None:
        from lanternwood.ui.screens.common.invitation import Invitation

        text = Label(tr("Guests press “Join a table” on their own computers, and type this code."), wrap=True)
        dialog = Dialog(self._window, tr("The table is open"), text, Invitation(service))
        dialog.add_button(tr("OK"), look="primary")
        dialog.open()

    def _begin(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        if self.session is None and (self._opening is None or self._opening.done()):
            self._opening = self._tasks.start(work())

    async def _host(self, make_host: Callable[[], Host], prepare: Callable[[HostService], object]) -> None:
        await self._closed()  # the table before may still hold the save, or the port
        with problems_told(self._window):
            service = HostService(make_host(), lambda: settings.bot_pause)
            try:
                client = await service.owners_client(lobby_defaults.owner_name(), self._env.credentials)
                session = Session(client, service)
                self._attend(session)  # already, so that a lesson begins with its learner's help
                prepare(service)
                if service.host.room.phones:
                    await self._phone_server(service).open()
                await asyncio.sleep(0)  # the client hears of it before any screen is made
            except BaseException:
                await self._close_table(service.close)
                raise
            self._begin_session(session)

    def _arrive(self, remote: RemoteTable) -> None:
        self._begin_session(Session(remote.client, remote=remote))

    async def _come_back(self, replica: Replica) -> None:
        from lanternwood.ui.screens.succession.way_back import find_the_way_back

        env = self._env
        remote = RemoteTable(env.games, env.credentials, env.lan.discovery, replica.name, replicas=env.replicas)
        remote.come_back(replica)
        node = self._node_for(Session(remote.client, remote=remote))
        try:
            if await find_the_way_back(self._window, node):
                self._begin_session(Session(node.client, node.service, node.remote), node)
        finally:
            if node is not self._node:
                await node.close()

    # At a table

    def _attend(self, session: Session) -> "Attendance":
        from lanternwood.ui.model.attendance import Attendance

        if self._attendance is None or self._attendance.session is not session:
            record = self._record
            self._attendance = Attendance(session, record, lambda: self._tasks.start(record.catch_up()))
        return self._attendance

    def _node_for(self, session: Session) -> "Node":
        from lanternwood.net.succession.node import Facilities, Node

        env = self._env
        facilities = Facilities(env.credentials, env.replicas, env.store.adopt, env.lan, lambda: settings.bot_pause)
        return Node(facilities, session.client, session.service, session.remote)

    def _begin_session(self, session: Session, node: "Node | None" = None) -> None:
        from lanternwood.ui.screens.succession.guide import SuccessionGuide

        self._node = node or self._node_for(session)
        self._guide = SuccessionGuide(self._window, self._node, self._change_parts)
        session.client.changed.connect(self._follow)
        session.client.refused.connect(self._refused)
        session.client.dismissed.connect(self._dismissed)
        self._show(session)
        sound.prepare()

    def _show(self, session: Session) -> None:
        self.session, self._showing = session, None
        self._attend(session)
        if session.service:
            session.service.host.turned_away.connect(self._turned_away)
        self._follow()

    def _change_parts(self) -> None:
        """This machine has become the host, or a guest."""
        assert self._node is not None and self._attendance is not None
        self._attendance.close()
        phones, self._phones = self._phones, None
        if phones:
            self._closing.append(self._tasks.start(phones.close()))
        self._show(Session(self._node.client, self._node.service, self._node.remote))

    def _follow(self) -> None:
        assert self.session is not None
        session, state = self.session, self.session.client.state
        wanted = state.commitment if state else IN_LOBBY
        if wanted == self._showing:
            return
        self._showing = wanted
        self._window.show_screen(partial(self._game_screen if state else self._lobby_page, session))

    def _lobby_page(self, session: Session) -> QWidget:
        from lanternwood.ui.screens.lobby.page import LobbyPage

        page = LobbyPage(session, self._attend(session), self._env.lan, self._ask_to_leave)
        page.phones_pressed.connect(self._invite_phones)
        return page

    def _game_screen(self, session: Session) -> QWidget:
        from lanternwood.ui.screens.table.game_screen import GameScreen

        screen = GameScreen(session.client, session.service, guided=session.client.setup.guided)
        screen.end_shown.connect(partial(self._show_tally, screen))
        screen.go_home.connect(self._ask_to_leave)
        screen.left_to_bots.connect(self.go_home)
        if self._guide:
            screen.table.follow_guide(self._guide)
            screen.table.menu.hand_over.connect(partial(self._guide.ask_whom, self.go_home))
        if session.service:
            screen.phones_pressed.connect(self._invite_phones)
            screen.table.menu.phone_for_seat.connect(self._invite_phones)
            screen.play_again.connect(partial(self._play_again, session.service.host))
            screen.back_to_lobby.connect(session.service.host.back_to_lobby)
        return screen

    def _show_tally(self, screen: "GameScreen") -> None:
        from lanternwood.ui.screens.common.tally import TallyCard

        if screen.end:
            screen.end.extras.addWidget(TallyCard(self._record, across=6))

    def _phone_server(self, service: HostService) -> "PhoneServer":
        from lanternwood.ui.phone.server import PhoneServer

        self._phones = self._phones or PhoneServer(service.host, self._env.lan)
        return self._phones

    def _invite_phones(self, seat: Seat | None = None) -> None:
        from lanternwood.ui.screens.common.phone_invitation import invite_phones

        if self.session and self.session.service and (screen := self._window.centralWidget()):
            self._tasks.start(invite_phones(screen, self._phone_server(self.session.service), seat))

    def _play_again(self, host: Host) -> None:
        with problems_told(self._window):
            if host.lobby.open_seats:
                host.back_to_lobby()
            elif host.lobby.phase == "over":
                host.start()

    def _refused(self, problem: Problem) -> None:
        if self._showing == IN_LOBBY:  # in a game, the prompt bar says it
            tell(self._window, tr("That did not work"), explain(problem))

    def _turned_away(self, guest: TurnedAway) -> None:
        assert self.session is not None
        options = PRESENTATIONS[self.session.client.lobby.game].options()
        text = tr(
            "$name has Lanternwood $version, which cannot play with: $options. "
            "They can update, or you can play without that.",
            name=guest.name,
            version=guest.version,
            options=listed(options[name].title if name in options else tr("Take back") for name in guest.options),
        )
        if not guest.options:
            text = tr(
                "$name has Lanternwood $version, which has other rules for this game. The older one must update.",
                name=guest.name,
                version=guest.version,
            )
        if not any(dialog.accessibleDescription() == text for dialog in self._window.findChildren(Dialog)):
            tell(self._window, tr("A guest cannot join"), text)

    def _dismissed(self, problem: Problem) -> None:
        assert self.session is not None
        if self.session.client.ending is None:  # the End screen and its replay need no host
            self.go_home()
        tell(self._window, tr("You have left the table"), explain(problem))

    # Back to Home

    def warning(self) -> str | None:
        """What others would lose if this window left now."""
        if self.session is None:
            return None
        client = self.session.client
        playing = client.lobby.phase == "playing"
        if self.session.remote_guests and playing:
            return tr("Others are playing at your table. The game is saved, and they must wait until you continue it.")
        if self.session.remote_guests:
            return tr("Others are at your table. It will close for them too.")
        if self.session.remote and playing and client.seats and client.connected:
            return tr("The others are still playing. Your seat is kept for you, and they may have to wait.")
        return None

    def _ask_to_leave(self) -> None:
        self.ask_before_leaving(tr("Leave the table?"), tr("Leave"), self.go_home)

    def ask_before_leaving(self, title: str, yes: str, leave: Callable[[], object]) -> None:
        if self._guide and self._guide.may_hand_over:
            self._guide.ask_before_leaving(title, yes, leave)
        elif warning := self.warning():
            confirm(self._window, title, warning, yes, leave)
        else:
            leave()

    def go_home(self) -> None:
        for dialog in self._window.findChildren(QDialog):
            dialog.close()
        self.show_home()
        self._end_session()

    def _end_session(self) -> None:
        session, self.session = self.session, None
        attendance, self._attendance = self._attendance, None
        if attendance:
            attendance.close()
        node, guide, self._node, self._guide = self._node, self._guide, None, None
        if session and node and guide:
            guide.close()
            session.client.changed.disconnect(self._follow)
            session.client.refused.disconnect(self._refused)
            session.client.dismissed.disconnect(self._dismissed)
            self._closing.append(self._tasks.start(self._close_table(node.close)))

    async def _close_table(self, close: Callable[[], Awaitable[None]]) -> None:
        phones, self._phones = self._phones, None
        await close()
        if phones:
            await phones.close()

    async def _closed(self) -> None:
        while self._closing:
            await asyncio.wait(self._closing)
            self._closing = [task for task in self._closing if not task.done()]

    async def close(self) -> None:
        self._end_session()
        await self._closed()
        await self._tasks.stop()
