"""The table's menu."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import SIGNAL, Signal
from PySide6.QtWidgets import QWidget

from lanternwood.core.game import Seat
from lanternwood.net.client.client import Client
from lanternwood.net.host.seating import set_turn_timer
from lanternwood.net.host.service import HostService
from lanternwood.ui.kit.dialogs import Dialog, confirm, problems_told
from lanternwood.ui.kit.widgets import DropDown, Label, Menu, add, literal
from lanternwood.ui.model.game_ui import SeatSummary
from lanternwood.ui.model.last_round import may_call_last_round
from lanternwood.ui.model.succession import heirs
from lanternwood.ui.model.translation import tr
from lanternwood.ui.model.turn_timer import timer_choices
from lanternwood.ui.screens.common.rulebook import open_rulebook
from lanternwood.ui.screens.common.settings_dialog import open_settings
from lanternwood.ui.screens.table.keys import open_keys
from lanternwood.ui.screens.table.notes import Offer
from lanternwood.ui.screens.table.person_card import LongButton
from lanternwood.ui.screens.table.seats import SeatDialog, arrange


class TableMenu(Menu):
    phone_for_seat = Signal(int)
    """The host wants to move this seat to a phone. That is offered only while something is connected here."""
    go_home = Signal()
    left_to_bots = Signal()
    back_to_lobby = Signal()
    hand_over = Signal()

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

    def open_people(self, seat: Seat | None = None, standing: SeatSummary | None = None) -> None:
        invite_phone = self.phone_for_seat.emit if self.receivers(SIGNAL("phone_for_seat(int)")) else None
        SeatDialog(self._table, self._client, self._service, seat, standing, invite_phone=invite_phone).open()

    def _playing(self, online: bool, may_pause: bool) -> Iterator[Offer]:
        client, service = self._client, self._service
        if may_pause and not client.lobby.cut_off:
            paused = client.lobby.paused_by is not None
            yield tr("Resume") if paused else tr("Pause"), partial(client.pause, not paused)
        yield (
            tr("Room code and guests") if online and service else tr("People and seats"),
            partial(self.open_people, None, None),
        )
        if service:
            yield tr("Turn timer"), partial(self._choose_a_timer, service)
        here = {seat: place for seat, place in enumerate(client.lobby.places) if place.guest == client.guest}
        for seat, place in here.items():
            if place.bot and client.connected:
                text = tr("Give the seat back to $player", player=place.name)
                yield text if len(here) > 1 else tr("Take my seat back"), partial(self._stand_in, seat, False)

    def _reading(self) -> Iterator[Offer]:
        yield tr("Rulebook"), lambda: open_rulebook(self._table, self._client.lobby.game)
        yield tr("Keys"), lambda: open_keys(self._table)
        yield tr("Settings"), lambda: open_settings(self._table)

    def _leaving(self) -> Iterator[Offer]:
        yield tr("Save and go Home") if self._service else tr("Go Home"), self.go_home.emit
        if self._client.seats and self._client.connected:
            yield tr("Leave, and let a bot play"), self._ask_who_leaves
        if self._service and heirs(self._client.lobby):
            yield tr("Hand the table over"), self.hand_over.emit
        if self._service and may_call_last_round(self._client) and not self._client.lobby.cut_off:
            yield tr("Last round…"), self._ask_for_the_last_round
        if self._service:
            yield tr("End the game"), self._ask_to_end

    def _ask_who_leaves(self) -> None:
        client = self._client
        if len(client.seats) < 2:
            self._leave_to_bots()
            return
        text = Label(tr("A bot stands in until they are back. The others play on."), wrap=True)
        dialog = Dialog(self._table, tr("Who is leaving?"), text, width=420)

        def leave(seat: Seat) -> None:
            dialog.accept()
            self._stand_in(seat, True)

        for seat in client.seats:
            add(dialog.body, LongButton(client.lobby.places[seat].name, partial(leave, seat)))
        dialog.add_button(tr("Everyone here"), self._leave_to_bots)
        dialog.add_button(tr("Cancel")).setFocus()
        dialog.open()

    def _stand_in(self, seat: Seat, on: bool) -> None:
        with problems_told(self._table):
            self._client.let_a_bot_play(seat, on)

    def _leave_to_bots(self) -> None:
        self._client.let_bots_play()
        if not self._service:  # the host's window must stay, since the table lives in it
            self.left_to_bots.emit()

    def _ask_for_the_last_round(self) -> None:
        text = tr("Play goes on until everyone has had equally many turns. Then whoever is ahead wins.")
        confirm(self._table, tr("Call the last round?"), text, tr("Last round!"), self._call_the_last_round)

    def _call_the_last_round(self) -> None:
        if self._service:
            with problems_told(self._table):
                self._service.host.play("last_round")

    def _choose_a_timer(self, service: HostService) -> None:
        def choose(seconds: int) -> None:
            arrange(self._table, service, partial(set_turn_timer, seconds=seconds))

        text = Label(tr("When the lantern goes out, a bot moves for the player who is asked."), wrap=True)
        choice = DropDown(tr("Turn timer"), timer_choices(seconds := self._client.lobby.turn_seconds), seconds, choose)
        dialog = Dialog(self._table, tr("Turn timer"), text, choice, width=420)
        dialog.add_button(tr("Done"), look="primary")
        dialog.open()

    def _ask_to_end(self) -> None:
        text = tr("Everyone goes back to the lobby, and nobody wins. You can continue this game later, from Home.")
        confirm(self._table, tr("End the game?"), text, tr("End the game"), self.back_to_lobby.emit)
