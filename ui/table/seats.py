"""Who plays a seat, and what the host can do about it in the middle of a game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from lanternwood.core.game import Seat
from lanternwood.net import seating
from lanternwood.net.client import Client
from lanternwood.net.hosting import Hosting
from lanternwood.net.lobby import OWNER, Lobby
from lanternwood.ui import sound
from lanternwood.ui.dialogs import Dialog, problems_told
from lanternwood.ui.emblem import Emblem
from lanternwood.ui.front.invitation import Invitation, ask_to_remove
from lanternwood.ui.games import presentation_of
from lanternwood.ui.presentation import Standing
from lanternwood.ui.table.notes import Note, Offer
from lanternwood.ui.table.parts import listen
from lanternwood.ui.widgets import Button, Label, add, clear, row
from lanternwood.ui.words import listed, tr


def arrange(parent: QWidget, hosting: Hosting, change: Callable[[Lobby], Lobby]) -> None:
    with problems_told(parent):
        hosting.arrange(change)


def let_a_bot_play(lobby: Lobby, seat: Seat) -> Lobby:
    if lobby.places[seat].guest is None:
        return seating.seat_bot(lobby, seat, "normal")
    return seating.stand_in(lobby, seat)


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
    def __init__(self, parent: QWidget, client: Client, hosting: Hosting | None, seat: Seat, standing: Standing):
        super().__init__(parent, client.lobby.places[seat].name, width=460)
        self._table, self._hosting, self._seat = parent, hosting, seat
        add(self.body, Label(standing.spoken, "strong", wrap=True))
        for badge in standing.badges:
            line = row(Emblem(36, badge.picture), Label(badge.name, wrap=True))
            line.setStretch(1, 1)
            add(self.body, line)
        add(self.body, Label(who_plays(client.lobby, seat), wrap=True))
        for text, deed in self._offers(hosting) if hosting else ():
            add(self.body, Button(text, partial(self._do, deed)))
        self.add_button(tr("Close"), look="primary").setFocus()

    def _do(self, deed: Callable[[], object]) -> None:
        self.accept()
        deed()

    def _offers(self, hosting: Hosting) -> list[Offer]:
        lobby, seat, table = hosting.host.lobby, self._seat, self._table
        place, change = lobby.places[seat], partial(arrange, table, hosting)
        vacant = place.open or place.bot is not None or lobby.is_away(seat)
        offers: list[Offer] = []
        if place.bot is None:
            offers.append((tr("Let a bot play"), partial(change, partial(let_a_bot_play, seat=seat))))
        elif place.guest is not None and place.guest != OWNER and not lobby.is_away(seat):
            back = partial(seating.seat_person, seat=seat, guest=place.guest, name=place.name)
            offers.append((tr("Give the seat to $name", name=place.name), partial(change, back)))
        if vacant:
            here = partial(seating.seat_person, seat=seat, guest=OWNER, name=place.name)
            offers.append((tr("Play this seat at this machine"), partial(change, here)))
        if hosting.online and (vacant or place.guest == OWNER):
            for guest in lobby.spectators:
                if guest.number != OWNER:
                    hand = partial(seating.seat_person, seat=seat, guest=guest.number, name=guest.name)
                    offers.append((tr("Give the seat to $name", name=guest.name), partial(change, hand)))
            if not place.open:
                free = partial(seating.open_seat, seat=seat)
                offers.append((tr("Open the seat to a newcomer"), partial(change, free)))
        if place.guest is not None and place.guest != OWNER:
            offers.append((tr("Remove this guest"), partial(ask_to_remove, table, hosting, place.guest)))
        return offers


class GuestsDialog(Dialog):
    """How to get in, who plays and who is watching."""

    def __init__(
        self, parent: QWidget, client: Client, hosting: Hosting | None, open_seat: Callable[[Seat], object]
    ) -> None:
        super().__init__(parent, client.lobby.title, width=520)
        self._table, self._client, self._hosting, self._open_seat = parent, client, hosting, open_seat
        self.add_button(tr("Close"), look="primary").setFocus()
        self._fill()
        listen(self, client.changed, self._fill)

    def _fill(self) -> None:
        clear(self.body)
        hosting, lobby = self._hosting, self._client.lobby
        if hosting:
            add(self.body, Invitation(hosting))
            for seat, place in enumerate(lobby.places):
                change = Button(tr("Change…"), partial(self._change, seat))
                change.setAccessibleName(tr("Who plays $name", name=place.name))
                picture = presentation_of(lobby.game).seat_picture(place.colour)
                line = row(Emblem(36, picture), Label(who_plays(lobby, seat), wrap=True), change)
                line.setStretch(1, 1)
                add(self.body, line)
        watching = [guest for guest in lobby.spectators if not (hosting and guest.number == OWNER)]
        names = listed(guest.name for guest in watching)
        add(self.body, Label(tr("Watching: $names", names=names) if names else tr("Nobody is watching."), wrap=True))
        for guest in watching:
            if hosting:
                remove = partial(ask_to_remove, self._table, hosting, guest.number)
                add(self.body, Button(tr("Remove $name", name=guest.name), remove, "danger"))
        for widget in self.findChildren(Label) + self.findChildren(Button):
            widget.ensurePolished()
        self.fit()

    def _change(self, seat: Seat) -> None:
        self.accept()
        self._open_seat(seat)


def greet_latecomers(note: Note, client: Client) -> None:
    """Tell the host who has come without a seat, and how to give them one."""
    known = {guest.number for guest in client.lobby.guests}

    def greet() -> None:
        for guest in client.lobby.spectators:
            if guest.number not in known and not client.lobby.open_seats:  # else it is about to sit down
                sound.play("join")
                note.post(tr("$name has come to watch. To let them play, press a seat at the top.", name=guest.name))
        known.update(guest.number for guest in client.lobby.guests)

    listen(note, client.changed, greet)
