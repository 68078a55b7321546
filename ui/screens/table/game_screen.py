"""One game from its first move until it is left: the Table, then the End, and from there the Replay."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QStackedWidget
from shiboken6 import isValid

from lanternwood.core.problems import Problem
from lanternwood.net.client.client import Client
from lanternwood.net.host.service import HostService
from lanternwood.net.storage.replay import Replay
from lanternwood.ui.kit import sound
from lanternwood.ui.kit.controls import OnceButton, listen
from lanternwood.ui.kit.dialogs import Dialog
from lanternwood.ui.kit.tasks import spawn
from lanternwood.ui.kit.widgets import Label, Part, ShortLabel
from lanternwood.ui.model.settings import settings
from lanternwood.ui.model.translation import explain, tr
from lanternwood.ui.screens.common.chat import Chat
from lanternwood.ui.screens.table.end import End
from lanternwood.ui.screens.table.replay import ReplayScreen
from lanternwood.ui.screens.table.screen import TableScreen

LAST_LOOK_MS = 1800
"""How long the final position stays before the End covers it."""


class GameScreen(QStackedWidget):
    go_home = Signal()
    left_to_bots = Signal()
    play_again = Signal()
    back_to_lobby = Signal()

    def __init__(self, client: Client, service: HostService | None = None, *, guided: bool = False) -> None:
        super().__init__()
        self._client, self._service = client, service
        self._replay: Replay | None = None
        self.end: End | None = None
        self.table = TableScreen(client, service, guided=guided)
        self.table.go_home.connect(self.go_home)
        self.table.left_to_bots.connect(self.left_to_bots)
        self.table.back_to_lobby.connect(self.back_to_lobby)
        self.addWidget(self.table)
        self.setFocusProxy(self.table)
        self._last_look = QTimer(self, singleShot=True)
        self._last_look.timeout.connect(self._show_end)
        self.table.controller.rested.connect(self._watch_for_the_end)
        listen(self, client.ended, self._watch_for_the_end)
        self._watch_for_the_end()

    @property
    def complete(self) -> bool:
        """The End is up, with all that it has to tell."""
        return self.end is not None and self.end.has_results

    def _watch_for_the_end(self) -> None:
        if self._client.ending and not (self.end or self.table.controller.animator.busy or self._last_look.isActive()):
            self._last_look.start(round(LAST_LOOK_MS * settings.animation_time))

    def _show_end(self) -> None:
        client, table = self._client, self.table
        if not (client.ending and table.controller.on):
            return
        self._replay_button = OnceButton(tr("Replay"), self._show_replay, "dusk")
        self._replay_button.setEnabled(False)
        home = OnceButton(tr("Home"), self.go_home.emit, "dusk")
        buttons: list[Part] = [home, self._replay_button]
        if table.online:
            buttons += [OnceButton(tr("Chat"), self._open_chat, "dusk"), self._latest_chat()]
        if self._service:
            again = OnceButton(tr("Play again"), self.play_again.emit, "primary")
            buttons += [None, OnceButton(tr("Back to the lobby"), self.back_to_lobby.emit), again]
        else:
            buttons += [None, self._outlook()]
        self.end = End(table.presentation, table.controller.model.players, client.ending.winners, *buttons)
        self.addWidget(self.end)
        self.setCurrentWidget(self.end)
        self.setFocusProxy(self.end)
        self.end.setFocus()  # not on a button, which one more eager Enter would press
        sound.play("victory")
        spawn(self._fill(self.end))

    def _latest_chat(self) -> ShortLabel:
        label = ShortLabel(light=True)
        listen(label, self._client.said, lambda said: label.setText(f"{said.name}: {said.text}"))
        return label

    def _outlook(self) -> Label:
        """What a guest can expect next."""
        label = Label(tr("Stay here to be in the host's next game."), light=True, wrap=True)
        listen(label, self._client.dismissed, lambda problem: label.setText(explain(problem)))
        if self._client.dismissal:
            label.setText(explain(self._client.dismissal))
        return label

    async def _fill(self, end: End) -> None:
        if not (isValid(self) and self.table.controller.on):
            return
        verdict = await self._client.verdict()
        if not (isValid(self) and self.table.controller.on):
            return
        end.show_verdict(verdict)
        try:
            replay = await self._client.replay()
        except Problem:  # a false ending, or one from before a rule was corrected
            replay = None
        if isValid(self) and replay is None:
            end.show_results(self.table.controller.model.view)
        elif isValid(self) and replay:
            self._replay = replay
            end.show_results(replay.frame(len(replay) - 1).view)
            self._replay_button.setEnabled(True)

    def _open_chat(self) -> None:
        chat = Chat(self._client)
        chat.setMinimumHeight(320)
        dialog = Dialog(self, tr("Chat"), chat)
        dialog.add_button(tr("Close")).setAutoDefault(False)
        dialog.open()
        chat.field.setFocus()

    def _show_replay(self) -> None:
        if self._replay:
            screen = ReplayScreen(self._replay)
            screen.closed.connect(self._close_replay)
            self.addWidget(screen)
            self.setCurrentWidget(screen)

    def _close_replay(self) -> None:
        screen = self.currentWidget()
        if self.end and isinstance(screen, ReplayScreen):
            self.setCurrentWidget(self.end)
            self._replay_button.setFocus()
            screen.deleteLater()
