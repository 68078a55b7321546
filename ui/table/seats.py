"""Who plays a seat, and what the host can do about it in the middle of a game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from lanternwood.core.game import Seat
from lanternwood.core.problems import Problem
from lanternwood.net import seating
from lanternwood.net.client import Client
from lanternwood.net.hosting import Hosting
from lanternwood.net.lobby import OWNER, Lobby
from lanternwood.ui.dialogs import Dialog, confirm, tell
from lanternwood.ui.presentation import Standing
from lanternwood.ui.table.notes import Offer
from lanternwood.ui.table.parts import Emblem, listen
from lanternwood.ui.widgets import Button, Label, add, clear, row
from lanternwood.ui.words import explain, listed, tr


def attempt(parent: QWidget, deed: Callable[[], object]) -> None:
    try:
        deed()
    except Problem as problem:
        tell(parent, tr("That did not work"), explain(problem))


def arrange(parent: QWidget, hosting: Hosting, change: Callable[[Lobby], Lobby]) -> None:
    attempt(parent, lambda: hosting.host.arrange(change(hosting.host.room.lobby)))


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
        if place.bot is None and (vacant or place.guest == OWNER):
            offers.append((tr("Let a bot play"), partial(change, partial(let_a_bot_play, seat=seat))))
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


def ask_to_remove(parent: QWidget, hosting: Hosting, guest: int) -> None:
    text = tr("Their seats become open, and the room code changes. Everyone else stays connected.")
    title = tr("Remove $name?", name=hosting.host.name_of(guest))
    confirm(parent, title, text, tr("Remove"), partial(attempt, parent, partial(hosting.host.remove, guest)))


class GuestsDialog(Dialog):
    """How to get in, and who is watching."""

    def __init__(self, parent: QWidget, client: Client, hosting: Hosting | None) -> None:
        super().__init__(parent, client.lobby.title, width=480)
        self._table, self._client, self._hosting = parent, client, hosting
        self.add_button(tr("Close"), look="primary").setFocus()
        self._fill()
        listen(self, client.changed, self._fill)

    def _fill(self) -> None:
        clear(self.body)
        hosting, watching = self._hosting, self._client.lobby.spectators
        if hosting and hosting.online:
            add(self.body, Label(tr("Room code"), "small"), Label(hosting.code or tr("None needed"), "title"))
            add(self.body, Label(tr("Address"), "small"), *(Label(str(at), "heading") for at in hosting.addresses[:3]))
        if not watching:
            add(self.body, Label(tr("Nobody is watching.")))
        else:
            add(self.body, Label(tr("Watching: $names", names=listed(guest.name for guest in watching)), wrap=True))
        for guest in watching:
            if hosting and guest.number != OWNER:
                remove = partial(ask_to_remove, self._table, hosting, guest.number)
                add(self.body, Button(tr("Remove $name", name=guest.name), remove, "danger"))
        for widget in self.findChildren(Label) + self.findChildren(Button):
            widget.ensurePolished()
        self.fit()
