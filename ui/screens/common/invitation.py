"""What a host tells its guests so that they can join, and its say over who stays."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from lanternwood.net.host import seating
from lanternwood.net.host.service import HostService
from lanternwood.net.protocol import limits
from lanternwood.net.protocol.lobby import OWNER
from lanternwood.net.transport.addresses import DEFAULT_PORT, Address
from lanternwood.ui.kit.dialogs import Dialog, confirm, problems_told
from lanternwood.ui.kit.widgets import Button, Field, Label, ShortLabel, Tick, add, row
from lanternwood.ui.model.translation import tr, trc


def to_type(address: Address) -> str:
    return address.host if address.port == DEFAULT_PORT else str(address)


class Invitation(QWidget):
    """The room code and the address, large enough to read across a room."""

    def __init__(self, service: HostService) -> None:
        super().__init__()
        self._service = service
        self.code, self.address = Label(look="huge"), Label(look="heading")
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(0)
        grid.setHorizontalSpacing(14)
        grid.setColumnStretch(1, 1)
        for line, (title, value) in enumerate(((tr("Room code"), self.code), (tr("Address"), self.address))):
            value.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            grid.addWidget(Label(title, "small"), line, 0)
            grid.addWidget(value, line, 1)
        self.refresh()

    def refresh(self) -> None:
        self.code.setText(self._service.code or trc("room code", "None"))
        self.address.setText(next(map(to_type, self._service.addresses), ""))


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
        if others := ", ".join(map(to_type, service.addresses[1:])):
            add(self.body, Label(tr("This computer also answers at: $addresses", addresses=others), wrap=True))
        add(self.body, Label(tr("Guests"), "strong"))
        names = {guest.number: service.host.name_of(guest.number) for guest in lobby.guests if guest.number != OWNER}
        for guest, name in names.items():
            remove = Button(tr("Remove"), partial(self._ask_to_remove, guest), "danger")
            remove.setAccessibleName(tr("Remove $name", name=name))
            add(self.body, row(ShortLabel(name), None, remove))
        if not names:
            add(self.body, Label(tr("Nobody has joined yet."), "small"))
        self.add_button(tr("Done"), look="primary")
        self.finished.connect(self._rename)

    def _rename(self) -> None:
        if (typed := self.name.take()) and typed.strip():
            with problems_told(self._window):
                self._service.arrange(partial(seating.set_title, title=typed))

    def _unlock(self, unlocked: bool) -> None:
        with problems_told(self._window):
            self._service.set_locked(not unlocked)

    def _ask_to_remove(self, guest: int) -> None:
        self.accept()
        ask_to_remove(self._window, self._service, guest)


def ask_to_remove(parent: QWidget, service: HostService, guest: int) -> None:
    def remove() -> None:
        with problems_told(parent):
            service.host.remove(guest)

    text = tr("Their seats become open, and the room code changes. Everyone else stays connected.")
    if service.code is None:
        text = tr("At an open table they can join again.")
    confirm(parent, tr("Remove $name?", name=service.host.name_of(guest)), text, tr("Remove"), remove)
