"""The QR code that lets phones in, and moving a person's seat to a phone and back."""

from functools import partial
from ipaddress import ip_address
from urllib.parse import urlsplit

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from lanternwood.core.game import Seat
from lanternwood.net.host import seating
from lanternwood.net.host.claims import answer_claim
from lanternwood.net.protocol.lobby import OWNER, Claim
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.kit import sound
from lanternwood.ui.kit.controls import listen
from lanternwood.ui.kit.dialogs import Dialog, confirm, problems_told
from lanternwood.ui.kit.emblem import Emblem
from lanternwood.ui.kit.qr_code import QrCode
from lanternwood.ui.kit.tasks import spawn
from lanternwood.ui.kit.widgets import Button, DropDown, Label, Panel, Scroll, ShortLabel, add, clear, column, row
from lanternwood.ui.model.translation import labelled, tr
from lanternwood.ui.phone.server import SEAT_CODE_SECONDS, PhoneServer

PATIENCE_MS = 25_000
"""How long no phone may arrive before it says what to check."""
FRAME_HEIGHT = 160
"""The title, the buttons and the margins."""


class PhoneInvitation(Dialog):
    def __init__(self, parent: QWidget, server: PhoneServer, seat: Seat | None = None) -> None:
        """With a `seat`, it begins with the code that moves that seat."""
        self._server, self._host = server, server.host
        self._moving: tuple[Seat, int | None, str] | None = None
        """The seat whose own code is shown, its guest until then, and the link."""
        self.code, self.link = QrCode(tr("QR code")), Label(look="small", wrap=True)
        self.link.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._steps, self._people = Label(look="strong", wrap=True), column(spacing=4)
        self.advice = _advice()
        self.addresses = DropDown(tr("This computer's address"), {"": ""}, "", self._use_address)
        self._chooser = Panel(
            Label(tr("This computer's address"), "small", wrap=True), self.addresses, look="card", margin=6
        )
        side = Scroll(self._steps, self.link, self._chooser, self.advice, self._people, None, spacing=10)
        super().__init__(parent, tr("Play on your phones"), row(self.code, side, spacing=18), opaque=True)
        self.advice.hide()
        self.add_button(tr("Turn phones off"), self._ask_to_turn_off)
        self._all = self.add_button(tr("Show the code for everyone"), partial(self._move, None), closes=False)
        self.add_button(tr("Done"), look="primary").setFocus()
        self._expiry, watch = QTimer(self), QTimer(self)
        QTimer.singleShot(PATIENCE_MS, self, self._advise)
        self._expiry.timeout.connect(partial(self._move, None))
        watch.timeout.connect(self._show_code)  # the computer may yet join a network
        watch.start(2000)
        self._reached = False
        server.makes_room = True
        self.finished.connect(self._stop_inviting)
        listen(self, server.reached, self._welcome)
        listen(self, self._host.changed, self._refresh)
        self._move(seat)

    def wanted(self, room: QSize) -> QSize:
        side = min(room.height() - FRAME_HEIGHT, round(room.width() * 0.42))
        self.code.setFixedSize(side, side)
        return QSize(side + 640, side + FRAME_HEIGHT)

    def _stop_inviting(self) -> None:
        self._server.makes_room = False
        self._server.withdraw_seat_links()

    def _use_address(self, address: str) -> None:
        self._server.address = address
        self._move(self._moving[0] if self._moving else None)

    def _advise(self) -> None:
        self.advice.setVisible(not self._reached)

    def _welcome(self) -> None:
        self._reached = True
        self.advice.hide()
        sound.play("join")

    def _move(self, seat: Seat | None) -> None:
        self._server.withdraw_seat_links()
        self._expiry.stop()
        self._moving = None
        if seat is not None:
            self._moving = seat, self._host.lobby.places[seat].guest, self._server.link_for(seat)
            self._expiry.start(round(1000 * SEAT_CODE_SECONDS))
        self._refresh()

    def _refresh(self) -> None:
        lobby = self._host.lobby
        if self._moving and [place.guest for place in lobby.places[self._moving[0] :][:1]] != [self._moving[1]]:
            self._move(None)
            return
        self._all.setVisible(self._moving is not None)
        self._show_code()
        clear(self._people)
        add(self._people, *map(self._claim_row, lobby.claims))
        add(self._people, *(self._seat_row(seat) for seat, place in enumerate(lobby.places) if place.guest is not None))

    def _show_code(self) -> None:
        if self._host.room.phones is None:
            return
        link = self._moving[2] if self._moving else self._server.link()
        addresses = self._server.addresses
        self.addresses.offer({address: address for address in addresses}, urlsplit(link).hostname or "")
        self._chooser.setVisible(len(addresses) > 1)
        if link != self.link.text():
            self.code.encode(link)
            self.link.setText(link)
        if ip_address(urlsplit(link).hostname or "").is_loopback:
            text = tr("This computer is not on a network. Connect it to the same Wi-Fi as the phones.")
        elif self._moving:
            name = self._host.lobby.places[self._moving[0]].name
            text = tr("Only for $name: scan this code, and the seat moves to your phone. It works once.", name=name)
        else:
            text = tr("Point your phone's camera at the code, open the link and type your name. You need no app.")
        self._steps.setText(text)

    def _claim_row(self, claim: Claim) -> Panel:
        text = tr("$name asks for the seat of $other.", name=claim.name, other=self._host.lobby.places[claim.seat].name)
        yes, no = (partial(answer_claim, self._host, claim, consent=consent) for consent in (True, False))
        buttons = row(None, Button(tr("No"), no), Button(tr("Give the seat"), yes, "primary"))
        return Panel(Label(text, "strong", wrap=True), buttons, look="note", margin=8)

    def _seat_row(self, seat: Seat) -> Panel:
        lobby = self._host.lobby
        place, guest = lobby.places[seat], lobby.guest(lobby.places[seat].guest)
        on_phone = guest is not None and guest.phone
        buttons = []
        if on_phone:
            buttons.append(Button(tr("Play here"), partial(self._bring_back, seat)))
        buttons.append(Button(tr("New code") if on_phone else tr("Move to a phone"), partial(self._move, seat)))
        for button in buttons:
            button.setAccessibleName(labelled(place.name, button.text()))
        figure = Emblem(40, game_ui_of(lobby.game).seat_picture(place.colour))
        where = Emblem(
            28, "table/phone" if on_phone else "table/laptop", tr("On a phone") if on_phone else tr("At a computer")
        )
        line = row(figure, where, ShortLabel(place.name, "strong"), *buttons, spacing=6)
        line.setStretch(2, 1)
        return Panel(line, look="card", margin=4)

    def _bring_back(self, seat: Seat) -> None:
        lobby = self._host.room.lobby
        with problems_told(self):
            self._host.arrange(seating.seat_person(lobby, seat, OWNER, lobby.places[seat].name))

    def _ask_to_turn_off(self) -> None:
        text = tr("Phones lose the table until you invite them again. Their seats are kept.")
        server = self._server
        confirm(self._screen, tr("Turn phones off?"), text, tr("Turn phones off"), lambda: spawn(server.turn_off()))


async def invite_phones(screen: QWidget, server: PhoneServer, seat: Seat | None) -> None:
    with problems_told(screen.window()):
        await server.open()
        if isValid(screen) and screen.isVisible() and not server.makes_room:
            PhoneInvitation(screen, server, seat).open()


def _advice() -> Panel:
    causes = (
        tr("The phone must be on the same Wi-Fi as this computer. Guest Wi-Fi and VPNs often keep them apart."),
        tr("Some phones leave a Wi-Fi that has no internet. Turn off mobile data for now."),
        tr("A firewall may be in the way. On Windows, allow Lanternwood, and set the network to Private."),
        tr("On a Mac, allow Lanternwood under Network, Firewall, Options."),
        tr("Android may ask whether the browser can reach nearby devices. Allow it."),
        tr("Safari may warn that the page is not secure. Choose to go on."),
    )
    lines = (Label(f"• {cause}", "small", wrap=True) for cause in causes)
    return Panel(Label(tr("No phone yet?"), "strong"), *lines, look="note", margin=10)
