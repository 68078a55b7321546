"""Navigation between Home, the screens that it leads to, and a table."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from contextlib import AbstractContextManager, ExitStack, nullcontext
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QDialog, QWidget

from lanternwood.core.board_file import SUFFIX
from lanternwood.core.boards import BaseBoard
from lanternwood.core.story.chapters import CHAPTERS
from lanternwood.net.client.remote import RemoteTable
from lanternwood.net.client.replica import Replica
from lanternwood.net.host import seating
from lanternwood.net.host.holders import OPEN, dealt_anew
from lanternwood.net.host.host import Host
from lanternwood.net.host.service import HostService
from lanternwood.net.host.store import SavedGame
from lanternwood.net.storage.replay import Replay
from lanternwood.net.tasks import Tasks
from lanternwood.ui.games.registry import board_ui_of, game_ui_of
from lanternwood.ui.kit.controls import listen
from lanternwood.ui.kit.dialogs import problems_told, tell
from lanternwood.ui.kit.modal import open_modals
from lanternwood.ui.model import lobby_defaults
from lanternwood.ui.model.draft import Draft
from lanternwood.ui.model.game_results import GameResult
from lanternwood.ui.model.session import Environment, Resumption, Session
from lanternwood.ui.model.settings import settings
from lanternwood.ui.model.shelf import find, named_apart
from lanternwood.ui.model.translation import explain, tr
from lanternwood.ui.model.unfinished import find_offer, find_replica
from lanternwood.ui.screens.common.settings_dialog import open_settings
from lanternwood.ui.screens.home import Home
from lanternwood.ui.screens.join import JoinPage
from lanternwood.ui.screens.record.page import RecordPage
from lanternwood.ui.screens.saves.offer import OfferCard
from lanternwood.ui.screens.saves.page import SavesPage
from lanternwood.ui.screens.story.book import BookPage
from lanternwood.ui.screens.story.reader import Browser
from lanternwood.ui.screens.succession.way_back import WayBackCard
from lanternwood.ui.screens.table.replay import ReplayScreen
from lanternwood.ui.screens.table_navigation import TableNavigator
from lanternwood.ui.screens.workshop.editor import EditorPage
from lanternwood.ui.screens.workshop.shelf import ShelfPage
from lanternwood.ui.story import books
from lanternwood.ui.story.pages import StoryPage
from lanternwood.ui.window import Window

Preparation = Callable[[HostService, TableNavigator], object]


class Navigator:
    def __init__(
        self, window: Window, env: Environment, stay_alert: Callable[[], AbstractContextManager[object]] = nullcontext
    ) -> None:
        """`stay_alert` keeps the system from slowing the app down. It is entered for as long as it is at a table."""
        self._window = window
        self._stay_alert, self._at_table = stay_alert, ExitStack()
        self._env = env
        self._tasks = Tasks()
        self._table: TableNavigator | None = None
        self._opening: asyncio.Task[None] | None = None
        self._closing: list[asyncio.Task[None]] = []
        listen(window, env.record.failed, lambda problem: tell(window, tr("Family record"), explain(problem)))
        window.may_close = self._may_close
        self.show_home()

    @property
    def session(self) -> Session | None:
        return self._table.session if self._table else None

    # From Home

    def show_home(self) -> None:
        self._window.show_screen(self._home)

    def _home(self) -> Home:
        home = Home()
        home.play.connect(lambda game: self.open_table(game, hosted=False))
        home.host.connect(lambda game: self.open_table(game, hosted=True))
        home.learn.connect(lambda game: self.open_table(game, guided=True))
        home.story.connect(self.open_chapter)
        home.open_book.connect(self.show_book)
        home.join.connect(lambda: self.show_join(request=None))
        home.resume.connect(lambda: self._tasks.start(self._show_saves_after(home)))
        home.workshop.connect(self.show_workshop)
        home.preferences.connect(lambda: open_settings(self._window))
        home.record.connect(lambda: self.show_record(person=None))
        home.appeared.connect(lambda: home.isVisible() and self._tasks.start(self._offer_on(home)))
        return home

    def show_book(self) -> None:
        def read(pages: Sequence[StoryPage]) -> None:
            opened = partial(books.break_seal, record, books.current(record))
            self._window.show_screen(partial(Browser, pages, self.show_book, opened))

        record = self._env.record
        self._window.show_screen(partial(BookPage, self._env.games, record, self.show_home, self.open_chapter, read))

    def open_chapter(self, number: int | None = None) -> None:
        """Of the current book. Without a number, where that goes on."""

        async def host() -> None:
            await self._closed()
            await self._env.record.catch_up()  # a crash may have kept the last game out of the book
            bookmark, games = books.bookmark(self._env.record, number), self._env.games
            lobby = lobby_defaults.default_lobby(games[CHAPTERS[bookmark.chapter].game], hosted=False)
            await self._host(
                partial(self._env.store.new_host, seating.open_the_book(lobby, games, bookmark)), lambda *_: None
            )

        self._begin(host)

    async def _show_saves_after(self, home: Home) -> None:
        await self._closed()  # or the game that was just left would be listed as in use
        if self._window.centralWidget() is home:
            self.show_saves(opened=None)

    async def _offer_on(self, home: Home) -> None:
        if self._window.centralWidget() is home:
            listen(home, self._env.record.changed, lambda: home.book.show_books(self._env.record.books))
            home.book.show_books(self._env.record.books)
        await self._closed()  # the table before still holds its save
        offer = await asyncio.to_thread(find_offer, self._env.store)
        replica = await asyncio.to_thread(find_replica, self._env.replicas, offer)
        if replica and self._window.centralWidget() is home:
            home.show_offer(WayBackCard(replica, partial(self._begin, partial(self._come_back, replica))), urgent=False)
        elif offer and self._window.centralWidget() is home:
            card = OfferCard(offer, self._env.games[offer.save.lobby.game], self._resume)
            home.show_offer(card, urgent=bool(offer.guests))
        await self._env.record.catch_up()

    def show_record(self, person: str | None) -> None:
        def replay(result: GameResult, person: str | None) -> None:
            self._replay(partial(self._env.record.replay, result), partial(self.show_record, person))

        self._window.show_screen(partial(RecordPage, self._env.record, self.show_home, replay, person))

    def show_workshop(self) -> None:
        self._window.show_screen(
            partial(ShelfPage, self._env, self.show_home, self._edit, self._open_board, self.show_workshop)
        )

    def _edit(self, board: BaseBoard, path: Path | None) -> None:
        draft = Draft(self._env.shelf, board_ui_of(board.game), board, path)  # it outlasts a change of language
        self._window.show_screen(partial(EditorPage, self._env, draft, self.show_workshop, self._play_on))

    def _open_board(self, path: Path) -> None:
        """It is copied to the shelf, unless it is there already."""
        with problems_told(self._window):
            shelf = self._env.shelf
            if kept := find(shelf, board := shelf.read(path)):
                self._edit(kept.board, kept.path)
            else:
                board = named_apart(shelf, board, board.name or board_ui_of(board.game).first_name())
                self._edit(board, shelf.write(board))

    def _play_on(self, board: BaseBoard) -> None:
        game = self._env.games[board.game]
        lobby = seating.set_board(lobby_defaults.default_lobby(game, hosted=False), game, board)
        self._begin(
            partial(self._host, partial(self._env.store.new_host, lobby), lambda service, _: service.host.start())
        )

    def open_table(self, name: str, *, hosted: bool = False, guided: bool = False) -> None:
        game = self._env.games[name]

        def prepare(service: HostService, _table: TableNavigator) -> None:
            if hosted:
                service.go_online(self._env.lan)
            if guided:
                service.host.start(game_ui_of(name).guided_setup(service.host.lobby.options) or game.guided)

        lobby = lobby_defaults.guided_lobby(game) if guided else lobby_defaults.default_lobby(game, hosted=hosted)
        self._begin(partial(self._host, partial(self._env.store.new_host, lobby), prepare))

    def show_join(self, request: tuple[str, str | None, str | None] | None) -> None:
        """`request` is an address as typed, a name and a room code, to be tried at once."""
        page = JoinPage(self._env, self._tasks, self.show_home, self._arrive)
        self._window.show_screen(lambda: page)
        if request:
            address, name, code = request
            page.address.setText(address)
            page.name.setText(name or page.name.text())
            page.join_address(code)

    def show_saves(self, opened: SavedGame | None, *, deal: bool = False) -> None:
        def replay(path: Path) -> None:
            self._replay(partial(self._env.store.replay, path), partial(self.show_saves, opened))

        page = partial(SavesPage, self._env, self.show_home, self._resume, replay, self.open_file, opened)
        shown = self._window.show_screen(page)
        if opened and deal:
            shown.deal(opened, online=False)

    def open_file(self, path: Path) -> None:
        """A book or a board opens, and a finished game is replayed. Any other game asks who plays."""
        if self.session:
            tell(self._window, tr("You are at a table"), tr("Leave this table first, then open the saved game again."))
            return
        if path.suffix.lower() == books.SUFFIX:
            with problems_told(self._window):
                books.open_file(self._env.record, path)
                self.show_book()
            return
        if path.suffix.lower() in (SUFFIX, ".txt"):
            self._open_board(path)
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
            screen = ReplayScreen(replay)
            screen.closed.connect(back)
            return screen

        with problems_told(self._window):
            replay = load()
            self._window.show_screen(screen)

    # To a table

    def _resume(self, how: Resumption) -> None:
        def prepare(service: HostService, table: TableNavigator) -> None:
            if how.online:
                service.go_online(self._env.lan)
            service.arrange(partial(dealt_anew, holders=how.holders))
            if how.remind:
                service.host.remind()
            guests_know_the_way = any(isinstance(holder, int) for holder in how.holders) and OPEN not in how.holders
            if how.online and not guests_know_the_way:
                table.invite_guests()

        self._begin(partial(self._host, partial(self._env.store.resume, how.path), prepare))

    def _begin(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        if self._table is None and (self._opening is None or self._opening.done()):
            self._opening = self._tasks.start(work())

    async def _host(self, make_host: Callable[[], Host], prepare: Preparation) -> None:
        await self._closed()  # the table before may still hold the save, or the port
        with problems_told(self._window):
            service = HostService(make_host(), lambda: settings.bot_pause)
            table = None
            try:
                client = await service.owners_client(lobby_defaults.owner_name(), self._env.credentials)
                table = self._table_for(Session(client, service))
                table.attend()  # already, so that a lesson begins with its learner's help
                prepare(service, table)
                await table.let_phones_back_in()
                await asyncio.sleep(0)  # the client hears of it before any screen is made
            except BaseException:
                await (table.close() if table else service.close())
                raise
            self._sit_at(table)

    def _arrive(self, remote: RemoteTable) -> None:
        self._sit_at(self._table_for(Session(remote.client, remote=remote)))

    async def _come_back(self, replica: Replica) -> None:
        env = self._env
        remote = RemoteTable(env.games, env.credentials, env.lan.discovery, replica.name, replicas=env.replicas)
        remote.come_back(replica)
        table = self._table_for(Session(remote.client, remote=remote))
        try:
            if await table.find_the_way_back():
                self._sit_at(table)
        finally:
            if table is not self._table:
                await table.close()

    def _table_for(self, session: Session) -> TableNavigator:
        return TableNavigator(self._window, self._env, self._tasks, session, self.go_home)

    def _sit_at(self, table: TableNavigator) -> None:
        self._table = table
        self._at_table.enter_context(self._stay_alert())
        table.show()

    # Back to Home

    def _may_close(self) -> bool:
        if self._table is None or self._table.warning() is None:
            return True
        title = tr("Close Lanternwood?")
        if not any(dialog.windowTitle() == title for dialog in open_modals(self._window)):
            self._table.ask_before_leaving(title, tr("Close"), self._window.finished.emit)
        return False

    def go_home(self) -> None:
        for dialog in self._window.findChildren(QDialog):
            dialog.close()
        self.show_home()
        self._leave_table()

    def _leave_table(self) -> None:
        table, self._table = self._table, None
        self._at_table.close()
        if table:
            self._closing.append(table.close())

    async def _closed(self) -> None:
        while self._closing:
            await asyncio.wait(self._closing)
            self._closing = [task for task in self._closing if not task.done()]

    async def close(self) -> None:
        """Leave any table, and stop whatever still runs."""
        self._window.hide()
        self._window.show_screen(QWidget)
        self._leave_table()
        await self._closed()
        await self._tasks.stop()
