"""One game from its first move until it is left: the Table, then the End, and from there the Replay."""

import asyncio
from functools import partial

from PySide6.QtCore import QRectF, QTimer, Signal
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QStackedWidget, QWidget
from shiboken6 import isValid

from lanternwood.net.client.client import Client
from lanternwood.net.host.service import HostService
from lanternwood.ui.kit import art
from lanternwood.ui.kit.controls import ToolButton, listen
from lanternwood.ui.kit.dialogs import Dialog
from lanternwood.ui.kit.page import BACKDROP, cover
from lanternwood.ui.kit.tasks import spawn
from lanternwood.ui.kit.theme import scaled
from lanternwood.ui.kit.widgets import Label, ShortLabel, row
from lanternwood.ui.model.result import Result, result_of
from lanternwood.ui.model.settings import settings
from lanternwood.ui.model.translation import chat_line, explain, tr
from lanternwood.ui.model.whereabouts import wishes_for_another_game
from lanternwood.ui.screens.common.chat import Chat
from lanternwood.ui.screens.table.end import End
from lanternwood.ui.screens.table.replay import ReplayScreen
from lanternwood.ui.screens.table.screen import TableScreen
from lanternwood.ui.story.pages import BOOK

LAST_LOOK_MS = 1800
"""How long the final position stays before the End covers it."""
PAUSE = 0.004
"""Seconds for the window to answer in, between the steps that bring in the End."""


class GameScreen(QStackedWidget):
    go_home = Signal()
    left_to_bots = Signal()
    play_again = Signal()
    back_to_lobby = Signal()
    phones_pressed = Signal()
    page_turned = Signal()
    end_shown = Signal()
    """`end` is there, and its `extras` can be filled."""

    def __init__(self, client: Client, service: HostService | None = None, *, guided: bool = False) -> None:
        super().__init__()
        self._client, self._service = client, service
        self._result: Result | None = None
        self._checking = self._looked = self._ending = False
        self.end: End | None = None
        self.table = TableScreen(client, service, guided=guided)
        self.table.go_home.connect(self.go_home)
        self.table.left_to_bots.connect(self.left_to_bots)
        self.table.back_to_lobby.connect(self.back_to_lobby)
        self.table.phones_pressed.connect(self.phones_pressed)
        self.addWidget(self.table)
        self.setFocusProxy(self.table)
        self._last_look = QTimer(self, singleShot=True)
        self._last_look.timeout.connect(self._end_last_look)
        self.table.controller.rested.connect(self._watch_for_the_end)
        listen(self, client.ended, self._watch_for_the_end)
        self._watch_for_the_end()

    @property
    def complete(self) -> bool:
        """The End is up."""
        return self.end is not None

    def _watch_for_the_end(self) -> None:
        if not (self._client.ending and self.table.controller.on) or self.end:
            return
        if not self._checking:  # while the last moves are still being shown
            self._checking = True
            spawn(self._check())
        if not (self._looked or self.table.controller.playback.busy or self._last_look.isActive()):
            self._last_look.start(round(LAST_LOOK_MS * settings.animation_time))

    async def _check(self) -> None:
        if self._goes_on():
            result = await result_of(self._client, self.table.game_ui)
            if isValid(self):
                self._result, self._checking = result, result is not None
                self._watch_for_the_end()  # the host may have sent its ending anew
                self._show_end()

    async def _render_backdrop(self) -> None:
        """In the background, and only just before it is needed: earlier, a zoom could push it out of the cache."""
        scratch = QImage(1, 1, QImage.Format.Format_RGB32)
        scratch.setDevicePixelRatio(self.devicePixelRatioF())
        try:
            with art.deadline(0), QPainter(scratch) as painter:
                cover(painter, BACKDROP, QRectF(self.rect()))
        except art.Unready as unready:
            await asyncio.wrap_future(unready.rendering)

    def _end_last_look(self) -> None:
        self._looked = True
        self._show_end()

    def _show_end(self) -> None:
        if self._result and self._looked and not self._ending:
            self._ending = True
            spawn(self._bring_in_the_end(self._result))

    async def _bring_in_the_end(self, result: Result) -> None:
        """Making it, styling it and laying it out each take a frame or two, so the window answers in between."""
        if self._goes_on():
            await self._render_backdrop()
        if not self._goes_on():
            return
        end = self._new_end(result)
        for step in (self.addWidget, self._lay_out, self._turn_to):
            await asyncio.sleep(PAUSE)
            if not self._goes_on():
                return
            step(end)

    def _goes_on(self) -> bool:
        return isValid(self) and self.table.controller.on

    def _new_end(self, result: Result) -> End:
        self._replay_button = ToolButton("table/play", tr("Replay"), self._show_replay)
        self._replay_button.setEnabled(result.replay is not None)
        tools = [ToolButton("table/home", tr("Home"), self.go_home.emit), self._replay_button]
        if self.table.online:
            tools.insert(1, ToolButton("table/chat", tr("Chat"), self._open_chat))
        onward = []
        if self._client.play:
            onward.append(ToolButton(BOOK, tr("Turn the page"), self.page_turned.emit, "primary"))
        elif self._service:
            onward.append(ToolButton("table/seats", tr("Back to the lobby"), self.back_to_lobby.emit, "plain"))
            onward.append(ToolButton("table/again", tr("Play again"), self.play_again.emit, "primary"))
        elif self._client.seats and self._client.lobby.attended:
            onward.append(ToolButton("table/again", tr("Play again"), partial(self._client.want_again, True), "plain"))
        return End(self.table.game_ui, result, tools, self._news(), onward)

    def _lay_out(self, end: End) -> None:
        end.ensurePolished()
        end.resize(self.size())

    def _turn_to(self, end: End) -> None:
        self.end = end
        self.table.view.release_pixels()  # nothing leads back to the table
        self.setCurrentWidget(end)
        self.setFocusProxy(end)
        end.setFocus()  # not on a button, which one more eager Enter would press
        self.end_shown.emit()
        end.celebration.begin()

    def _news(self) -> QWidget:
        """The latest line of the chat, and who would like another game."""
        chat, news = ShortLabel(light=True), QWidget()
        listen(chat, self._client.said, lambda said: chat.setText(chat_line(said.name, said.text)))
        news.setLayout(line := row(chat))
        outlook = Label(look="strong", light=True, wrap=True)
        outlook.setMinimumWidth(0 if self._service else scaled(240))
        line.addWidget(outlook)

        def refresh(*_: object) -> None:
            stay = "" if self._service else tr("Stay here to be in the host's next game.")
            gone = self._client.dismissal
            outlook.setText(explain(gone) if gone else wishes_for_another_game(self._client.lobby) or stay)

        listen(outlook, self._client.dismissed, refresh)
        listen(outlook, self._client.changed, refresh)
        refresh()
        return news

    def _open_chat(self) -> None:
        chat = Chat(self._client)
        chat.setMinimumHeight(min(320, self.height() // 2))
        dialog = Dialog(self, tr("Chat"), chat)
        dialog.add_button(tr("Close")).setAutoDefault(False)
        dialog.open()
        chat.field.setFocus()

    def _show_replay(self) -> None:
        if self.end and self.end.result.replay:
            screen = ReplayScreen(self.end.result.replay)
            screen.closed.connect(self.back_to_the_end)
            self.show_over_the_end(screen)

    def show_over_the_end(self, screen: QWidget) -> None:
        assert self.end is not None
        self.end.celebration.timeline.skip()
        focus = screen.focusWidget()
        self.addWidget(screen)
        self.setCurrentWidget(screen)
        if focus:
            focus.setFocus()

    def back_to_the_end(self) -> None:
        screen = self.currentWidget()
        if self.end and screen and screen not in (self.end, self.table):
            self.setCurrentWidget(self.end)
            (self._replay_button if isinstance(screen, ReplayScreen) else self.end).setFocus()
            screen.deleteLater()
