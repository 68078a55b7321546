"""Who plays a seat, and what the host can do about it in the middle of a game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from lanternwood.core.game import Seat
from lanternwood.net.client.client import Client
from lanternwood.net.host.holders import seat_changes
from lanternwood.net.host.service import HostService
from lanternwood.net.protocol.lobby import OWNER, Lobby
from lanternwood.ui.games.registry import PRESENTATIONS
from lanternwood.ui.kit.controls import listen
from lanternwood.ui.kit.dialogs import Dialog, problems_told
from lanternwood.ui.kit.emblem import Emblem
from lanternwood.ui.kit.widgets import Button, Label, add, clear, row
from lanternwood.ui.model.presentation import Standing
from lanternwood.ui.model.translation import listed, tr
from lanternwood.ui.screens.common.invitation import Invitation, ask_to_remove
from lanternwood.ui.screens.table.notes import Offer


def arrange(parent: QWidget, service: HostService, change: Callable[[Lobby], Lobby]) -> None:
    with problems_told(parent):
        service.arrange(change)


def who_plays(lobby: Lobby, seat: Seat) -> str:
    place = lobby.places[seat]
    if place.open:
        return tr("Nobody plays this seat. The next person to join gets it.")
    if place.guest is None:
        return tr("A bot plays this seat.")
    if place.bot:
        return tr("A bot plays until $name is back.", name=place.name)
    if lobby.is_away(seat):
        return tr("$name is away. The seat is kept for them.", name=place.name)
    return tr("$name is at the table.", name=place.name)


class SeatDialog(Dialog):
    def __init__(self, parent: QWidget, client: Client, service: HostService | None, seat: Seat, standing: Standing):
        super().__init__(parent, client.lobby.places[seat].name, width=460)
        self._table, self._service, self._seat = parent, service, seat
        add(self.body, Label(standing.spoken, "strong", wrap=True))
        for badge in standing.badges:
            line = row(Emblem(36, badge.picture), Label(badge.name, wrap=True))
            line.setStretch(1, 1)
            add(self.body, line)
        add(self.body, Label(who_plays(client.lobby, seat), wrap=True))
        for text, deed in self._offers(service) if service else ():
            add(self.body, Button(text, partial(self._do, deed)))
        self.add_button(tr("Close"), look="primary").setFocus()

    def _do(self, deed: Callable[[], object]) -> None:
        self.accept()
        deed()

    def _offers(self, service: HostService) -> list[Offer]:
        lobby, seat, table = service.host.lobby, self._seat, self._table
        place, offers = lobby.places[seat], list[Offer]()
        for change in seat_changes(lobby, seat, online=service.online):
            text = {
                "bot": tr("Let a bot play"),
                "here": tr("Play this seat at this machine"),
                "guest": tr("Give the seat to $name", name=change.name),
                "machine": tr("Move $player to the screen of $name", player=place.name, name=change.name),
                "open": tr("Open the seat to a newcomer"),
            }[change.to]
            offers.append((text, partial(arrange, table, service, change.apply)))
        if place.guest is not None and place.guest != OWNER:
            offers.append((tr("Remove this guest"), partial(ask_to_remove, table, service, place.guest)))
        return offers


class GuestsDialog(Dialog):
    """How to get in, who plays and who is watching."""

    def __init__(
        self, parent: QWidget, client: Client, service: HostService | None, open_seat: Callable[[Seat], object]
    ) -> None:
        super().__init__(parent, client.lobby.title, width=520)
        self._table, self._client, self._service, self._open_seat = parent, client, service, open_seat
        self.add_button(tr("Close"), look="primary").setFocus()
        self._fill()
        listen(self, client.changed, self._fill)

    def _fill(self) -> None:
        clear(self.body)
        service, lobby = self._service, self._client.lobby
        if service:
            add(self.body, Invitation(service))
            for seat, place in enumerate(lobby.places):
                change = Button(tr("Change…"), partial(self._change, seat))
                change.setAccessibleName(tr("Who plays $name", name=place.name))
                picture = PRESENTATIONS[lobby.game].seat_picture(place.colour)
                line = row(Emblem(36, picture), Label(who_plays(lobby, seat), wrap=True), change)
                line.setStretch(1, 1)
                add(self.body, line)
        watching = [guest for guest in lobby.spectators if not (service and guest.number == OWNER)]
        names = listed(guest.name for guest in watching)
        add(self.body, Label(tr("Watching: $names", names=names) if names else tr("Nobody is watching."), wrap=True))
        for guest in watching:
            if service:
                remove = partial(ask_to_remove, self._table, service, guest.number)
                add(self.body, Button(tr("Remove $name", name=guest.name), remove, "danger"))
        for widget in self.findChildren(Label) + self.findChildren(Button):
            widget.ensurePolished()
        self.fit()

    def _change(self, seat: Seat) -> None:
        self.accept()
        self._open_seat(seat)
