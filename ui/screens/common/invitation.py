"""What a host tells its guests so that they can join, and its say over who stays."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QWidget

from lanternwood.net.host import seating
from lanternwood.net.host.service import HostService
from lanternwood.net.protocol import limits
from lanternwood.net.protocol.lobby import OWNER
from lanternwood.net.transport.addresses import DEFAULT_PORT, Address
from lanternwood.ui.kit.controls import listen
from lanternwood.ui.kit.dialogs import Dialog, confirm, problems_told
from lanternwood.ui.kit.modal import modal_around
from lanternwood.ui.kit.widgets import Button, Field, Label, ShortLabel, Tick, add, clear, column, row, set_tip
from lanternwood.ui.model.network_advice import no_network
from lanternwood.ui.model.translation import tr, trc
from lanternwood.ui.model.whereabouts import everyone_at
from lanternwood.ui.screens.common.network_watch import NetworkWatch


def to_type(address: Address) -> str:
    return address.host if address.port == DEFAULT_PORT else str(address)


class Invitation(QWidget):
    """The room code and the address, large enough to read across a room. They are kept up to date."""

    def __init__(self, service: HostService, notice_in: QBoxLayout | None = None) -> None:
        """Where this widget is narrow, `notice_in` is a wider place to say that the computer is offline."""
        super().__init__()
        self._service = service
        self.code, self.address = Label(look="huge"), Label(look="heading")
        self._offline = Label(f"{no_network().cause} {tr('Join the Wi-Fi, or plug in a cable.')}", "problem", wrap=True)
        set_tip(self._offline, no_network().cure)
        self._network = NetworkWatch(self)
        self._network.changed.connect(self.refresh)
        listen(self, service.host.changed, self.refresh)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(0)
        grid.setHorizontalSpacing(14)
        grid.setColumnStretch(1, 1)
        self._lines = (Label(tr("Room code"), "small"), self.code), (Label(tr("Address"), "small"), self.address)
        for line, (title, value) in enumerate(self._lines):
            value.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            grid.addWidget(title, line, 0)
            grid.addWidget(value, line, 1)
        if notice_in is None:
            grid.addWidget(self._offline, 2, 0, 1, 2)
        else:
            notice_in.addWidget(self._offline)
        self.refresh()

    def refresh(self) -> None:
        self.code.setText(self._service.code or trc("room code", "None"))
        self.address.setText(next(map(to_type, self._service.addresses), ""))
        for label in self._lines[1]:  # the code stays, for a second window at this machine
            label.setVisible(not self._network.offline)
        self._offline.setVisible(self._network.offline)

    def showEvent(self, event: QShowEvent) -> None:
        """People gather to read a room code, so no dialog may show one with a game's secrets around it."""
        if dialog := modal_around(self):
            dialog.make_opaque()


class TableDialog(Dialog):
    """The table's name, whether it asks for a code, its other addresses, and its guests."""

    def __init__(self, parent: QWidget, service: HostService) -> None:
        self._service = service
        lobby = service.host.lobby
        self.name = Field(tr("Name of the table"), lobby.title, longest=2 * limits.TITLE_LENGTH)
        self.name.editingFinished.connect(self._rename)
        super().__init__(
            parent,
            tr("Table and guests"),
            Label(tr("Name of the table"), "strong"),
            self.name,
            Tick(tr("Open table"), service.code is None, self._unlock),
            Label(tr("Anyone on this network can join an open table, without a room code."), "small", wrap=True),
        )
        self._others, self._guests = Label(wrap=True), column(spacing=10)
        self._names: dict[int, str] | None = None
        add(self.body, self._others, Label(tr("Guests"), "strong"), self._guests)
        self.add_button(tr("Done"), look="primary")
        self.finished.connect(self._rename)
        NetworkWatch(self).changed.connect(self._refresh)
        listen(self, service.host.changed, self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        lobby, others = self._service.host.lobby, ", ".join(map(to_type, self._service.addresses[1:]))
        self._others.setText(tr("This computer also answers at: $addresses", addresses=others))
        self._others.setVisible(bool(others))
        names = {guest.number: everyone_at(lobby, guest.number) for guest in lobby.guests if guest.number != OWNER}
        if names != self._names:
            self._names = names
            clear(self._guests)
            for guest, name in names.items():
                remove = Button(tr("Remove"), partial(self._ask_to_remove, guest), "danger")
                remove.setAccessibleName(tr("Remove $name", name=name))
                add(self._guests, row(ShortLabel(name), None, remove))
            if not names:
                add(self._guests, Label(tr("Nobody has joined yet."), "small"))
        self.refit()

    def _rename(self) -> None:
        if (typed := self.name.take()) and typed.strip():
            with problems_told(self._window):
                self._service.arrange(partial(seating.set_title, title=typed))

    def _unlock(self, unlocked: bool) -> None:
        with problems_told(self._window):
            self._service.set_locked(not unlocked)

    def _ask_to_remove(self, guest: int) -> None:
        self.accept()
        ask_to_remove(self._screen, self._service, guest)


def ask_to_remove(parent: QWidget, service: HostService, guest: int) -> None:
    def remove() -> None:
        with problems_told(parent):
            service.host.remove(guest)

    text = tr("Their seats become open, and the room code changes. Everyone else stays connected.")
    if service.code is None:
        text = tr("At an open table they can join again.")
    confirm(parent, tr("Remove $name?", name=everyone_at(service.host.lobby, guest)), text, tr("Remove"), remove)
