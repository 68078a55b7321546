"""The table's menu."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from lanternwood.net.client.client import Client
from lanternwood.net.host.service import HostService
from lanternwood.ui.kit.dialogs import confirm
from lanternwood.ui.kit.widgets import literal
from lanternwood.ui.model.translation import tr
from lanternwood.ui.screens.common.rulebook import open_rulebook
from lanternwood.ui.screens.common.settings_dialog import open_settings
from lanternwood.ui.screens.table.keys import open_keys
from lanternwood.ui.screens.table.notes import Offer
from lanternwood.ui.screens.table.seats import GuestsDialog


class TableMenu(QMenu):
    seat_chosen = Signal(int)
    go_home = Signal()
    left_to_bots = Signal()
    back_to_lobby = Signal()

    def __init__(self, table: QWidget, client: Client, service: HostService | None) -> None:
        super().__init__(table)
        self._table, self._client, self._service = table, client, service

    def fill(self, *, online: bool, may_pause: bool) -> None:
        self.clear()
        self.setAccessibleName(tr("Menu"))
        for group in (self._playing(online, may_pause), self._reading(), self._leaving()):
            for text, deed in group:
                self.addAction(literal(text), deed)
            self.addSeparator()

    def _playing(self, online: bool, may_pause: bool) -> Iterator[Offer]:
        client, service = self._client, self._service
        if may_pause:
            paused = client.lobby.paused_by is not None
            yield tr("Resume") if paused else tr("Pause"), partial(client.pause, not paused)
        if online:
            text = tr("Room code and guests") if service else tr("Who is watching")
            yield text, lambda: GuestsDialog(self._table, client, service, self.seat_chosen.emit).open()
        if client.connected and client.has_stand_in:
            yield tr("Take my seat back"), partial(client.let_bots_play, False)

    def _reading(self) -> Iterator[Offer]:
        yield tr("Rulebook"), lambda: open_rulebook(self._table, self._client.lobby.game)
        yield tr("Keys"), lambda: open_keys(self._table)
        yield tr("Settings"), lambda: open_settings(self._table)

    def _leaving(self) -> Iterator[Offer]:
        yield tr("Save and go Home") if self._service else tr("Go Home"), self.go_home.emit
        if self._client.seats and self._client.connected:
            yield tr("Leave, and let a bot play"), self._leave_to_bots
        if self._service:
            yield tr("End the game"), self._ask_to_end

    def _leave_to_bots(self) -> None:
        self._client.let_bots_play()
        if not self._service:  # the host's window must stay, since the table lives in it
            self.left_to_bots.emit()

    def _ask_to_end(self) -> None:
        text = tr("Everyone goes back to the lobby, and nobody wins. Home can still continue the game later.")
        confirm(self._table, tr("End the game?"), text, tr("End the game"), self.back_to_lobby.emit)
