"""Navigation at one table: its lobby, its games and their ends, and what is opened and closed with them."""

import asyncio
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from lanternwood.core.game import Seat
from lanternwood.core.problems import Problem
from lanternwood.core.story.book import Bookmark
from lanternwood.net.host.host import Host, TurnedAway
from lanternwood.net.host.seating import open_the_book
from lanternwood.net.host.service import hold
from lanternwood.net.protocol.final_result import ALREADY_OVER
from lanternwood.net.succession.node import Facilities, Node
from lanternwood.net.tasks import Tasks
from lanternwood.ui.kit import sound
from lanternwood.ui.kit.dialogs import Dialog, confirm, problems_told, tell, tell_problem
from lanternwood.ui.kit.main_window import MainWindow
from lanternwood.ui.kit.widgets import Label
from lanternwood.ui.model.attendance import Attendance
from lanternwood.ui.model.session import Environment, Session
from lanternwood.ui.model.settings import settings
from lanternwood.ui.model.translation import explain, tr
from lanternwood.ui.phone.server import PhoneServer
from lanternwood.ui.phone.surroundings import Surroundings
from lanternwood.ui.screens.common.invitation import Invitation
from lanternwood.ui.screens.common.phone_invitation import invite_phones
from lanternwood.ui.screens.common.tally import TallyCard
from lanternwood.ui.screens.lobby.page import LobbyPage
from lanternwood.ui.screens.story.chapter import ClosingPages, OpeningPages
from lanternwood.ui.screens.succession.guide import SuccessionGuide
from lanternwood.ui.screens.succession.way_back import find_the_way_back
from lanternwood.ui.screens.table.game_screen import GameScreen
from lanternwood.ui.story import books
from lanternwood.ui.story.pages import is_tutorial


class TableNavigator:
    """It shows nothing before `show`, and nothing more after `close`."""

    def __init__(
        self, window: MainWindow, env: Environment, tasks: Tasks, session: Session, go_home: Callable[[], object]
    ) -> None:
        self.session = session
        self._window = window
        self._env = env
        self._tasks = tasks
        self._go_home = go_home
        self._showing: bytes | int | None = None
        """The commitment of the game on the screen. In the lobby, the number of its chapter, or else 0."""
        self._attendance: Attendance | None = None
        facilities = Facilities(env.credentials, env.replicas, env.store.adopt, env.lan, lambda: settings.bot_pause)
        self._node = Node(facilities, session.client, session.service, session.remote)
        self._guide: SuccessionGuide | None = None
        self._phones: PhoneServer | None = None
        self._surroundings = Surroundings(lambda: settings.animation_time, lambda: settings.bot_pause, env.record.tally)
        self._lit: asyncio.Task[None] | None = None
        self._closing_phones: list[asyncio.Task[None]] = []

    # Arriving

    async def find_the_way_back(self) -> bool:
        """For a guest who has only its copy of the game. False if the player gave up."""
        found = await find_the_way_back(self._window, self._node)
        if found:
            self._take_part()
        return found

    async def let_phones_back_in(self) -> None:
        if self.session.service and self.session.service.host.room.phones:
            await self._phone_server(self.session.service.host).open()

    def invite_guests(self) -> None:
        assert self.session.service is not None
        text = Label(tr("Guests press “Join a table” on their own computers, and type this code."), wrap=True)
        dialog = Dialog(self._window, tr("The table is open"), text, Invitation(self.session.service))
        dialog.add_button(tr("OK"), look="primary")
        dialog.open()

    def show(self) -> None:
        self._guide = SuccessionGuide(self._window, self._node, self._change_parts)
        self.session.client.changed.connect(self._follow)
        self.session.client.refused.connect(self._refused)
        self.session.client.dismissed.connect(self._dismissed)
        self._show_part()
        sound.prepare()
        self._guide.catch_up()
        if self.session.client.dismissal:
            self._dismissed(self.session.client.dismissal)

    def attend(self) -> Attendance:
        """From now on people get their remembered help, and results go into the record."""
        if self._attendance is None:
            record = self._env.record
            self._attendance = Attendance(self.session, record, lambda: self._tasks.start(record.catch_up()))
        return self._attendance

    def _stop_attending(self) -> None:
        attendance, self._attendance = self._attendance, None
        if attendance:
            attendance.close()

    def _take_part(self) -> None:
        self._stop_attending()
        self.session = Session(self._node.client, self._node.service, self._node.remote)

    def _show_part(self) -> None:
        self._showing = None
        self.attend()
        if self.session.service:
            self.session.service.host.turned_away.connect(self._turned_away)
        self._follow()

    def _change_parts(self) -> None:
        """This machine has become the host, or a guest."""
        phones, self._phones = self._phones, None
        if phones:
            self._closing_phones.append(self._tasks.start(phones.close()))
        self._take_part()
        self._show_part()

    # At the table

    def _light(self, wanted: bool) -> None:
        """Nobody touches the computer that is a room's big screen, so its display would go dark."""
        if wanted and not self._lit:
            self._lit = self._tasks.start(hold(self._env.lan.stay_lit))
        elif self._lit and not wanted:
            self._lit.cancel()
            self._lit = None

    def _follow(self) -> None:
        client, state = self.session.client, self.session.client.state
        self._light(any(guest.phone for guest in client.lobby.guests) or bool(state and not client.seats))
        wanted = state.commitment if state else client.lobby.story.chapter if client.lobby.story else 0
        if wanted != self._showing:
            self._showing = wanted
            self._window.show_screen(
                self._game_screen if state else self._opening_pages if wanted else self._lobby_page
            )

    def _opening_pages(self) -> QWidget:
        show_seats = partial(self._window.show_screen, self._lobby_page)
        return OpeningPages(self.session, self._env.record, self._ask_to_leave, show_seats)

    def _lobby_page(self) -> QWidget:
        read = partial(self._window.show_screen, self._opening_pages)
        page = LobbyPage(self.session, self.attend(), self._env.lan, self._env.shelf, self._ask_to_leave, read)
        page.phones_pressed.connect(self._invite_phones)
        return page

    def _game_screen(self) -> QWidget:
        assert self._guide is not None
        client, service = self.session.client, self.session.service
        screen = GameScreen(client, service, guided=client.setup.guided or is_tutorial(client.lobby))
        screen.end_shown.connect(partial(self._show_tally, screen))
        screen.page_turned.connect(partial(self._show_closing_pages, screen))
        screen.go_home.connect(self._ask_to_leave)
        screen.left_to_bots.connect(self._go_home)
        screen.table.follow_guide(self._guide)
        screen.table.menu.hand_over.connect(partial(self._guide.ask_whom, self._go_home))
        if service:
            screen.table.controller.playback.skipped.connect(self._surroundings.skipped.emit)
            screen.phones_pressed.connect(self._invite_phones)
            screen.table.menu.phone_for_seat.connect(self._invite_phones)
            screen.play_again.connect(partial(self._play_again, service.host))
            screen.back_to_lobby.connect(service.host.back_to_lobby)
        return screen

    def _show_closing_pages(self, screen: GameScreen) -> None:
        if play := self.session.client.play:
            screen.show_over_the_end(
                ClosingPages(self.session, self._env.record, play, screen.back_to_the_end, self._read_on)
            )

    def _read_on(self, chapter: int | None) -> None:
        service, story = self.session.service, self.session.lobby.story
        if chapter is None or not (service and story):
            self._ask_to_leave()
            return
        bookmark = Bookmark(chapter, story.book and books.as_now(self._env.record, story.book))
        with problems_told(self._window):
            service.host.back_to_lobby(lambda lobby: open_the_book(lobby, self._env.games, bookmark))

    def _show_tally(self, screen: GameScreen) -> None:
        if screen.end:
            screen.end.extras.addWidget(TallyCard(self._env.record, across=6))

    def _phone_server(self, host: Host) -> PhoneServer:
        self._phones = self._phones or PhoneServer(host, self._env.lan, self._surroundings)
        return self._phones

    def _invite_phones(self, seat: Seat | None = None) -> None:
        if self.session.service and (screen := self._window.centralWidget()):
            self._tasks.start(invite_phones(screen, self._phone_server(self.session.service.host), seat))

    def _play_again(self, host: Host) -> None:
        with problems_told(self._window):
            if host.lobby.open_seats:
                host.back_to_lobby()
            elif host.lobby.phase == "over":
                host.start(failed=partial(tell_problem, self._window))

    def _refused(self, problem: Problem) -> None:
        if isinstance(self._showing, int):  # in a game, the prompt bar says it
            tell_problem(self._window, problem)

    def _turned_away(self, guest: TurnedAway) -> None:
        text = tr(
            "$name has Lanternwood $version, which has other rules for this game. The older one must update.",
            name=guest.name,
            version=guest.version,
        )
        if not any(dialog.accessibleDescription() == text for dialog in self._window.findChildren(Dialog)):
            tell(self._window, tr("A guest cannot join"), text)

    def _dismissed(self, problem: Problem) -> None:
        if self.session.client.ending is None:  # the End says it at its foot, and needs no host
            self._go_home()
            title = tr("The game is over") if problem.code == ALREADY_OVER else tr("You have left the table")
            tell(self._window, title, explain(problem))

    # Leaving

    def warning(self) -> str | None:
        """What others would lose if this window left now."""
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
        self.ask_before_leaving(tr("Leave the table?"), tr("Leave"), self._go_home)

    def ask_before_leaving(self, title: str, yes: str, leave: Callable[[], object]) -> None:
        if self._guide and self._guide.may_hand_over:
            self._guide.ask_before_leaving(title, yes, leave)
        elif warning := self.warning():
            confirm(self._window, title, warning, yes, leave)
        else:
            leave()

    def close(self) -> asyncio.Task[None]:
        """The task ends when the save and the ports are free again."""
        self._light(False)
        self._stop_attending()
        if self._guide:
            self._guide.close()
            self.session.client.changed.disconnect(self._follow)
            self.session.client.refused.disconnect(self._refused)
            self.session.client.dismissed.disconnect(self._dismissed)
        return self._tasks.start(self._close_services())

    async def _close_services(self) -> None:
        await self._node.close()
        if self._phones:
            await self._phones.close()
        await asyncio.gather(*self._closing_phones)
