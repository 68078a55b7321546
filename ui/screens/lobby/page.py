"""The lobby, for the owner of the table and for its guests."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from lanternwood.core.game import Seat
from lanternwood.net.host import seating
from lanternwood.net.host.holders import HERE, given_to
from lanternwood.net.protocol.lobby import COLOURS, Lobby
from lanternwood.net.transport.discovery import Lan
from lanternwood.ui.games.registry import PRESENTATIONS
from lanternwood.ui.kit import sound, theme
from lanternwood.ui.kit.controls import listen
from lanternwood.ui.kit.dialogs import Dialog, problems_told
from lanternwood.ui.kit.page import Page
from lanternwood.ui.kit.widgets import (
    Button,
    DropDown,
    Label,
    Panel,
    Scroll,
    ShortLabel,
    Tick,
    add,
    announce,
    column,
    row,
    set_tip,
)
from lanternwood.ui.model.lobby_defaults import new_name, remember
from lanternwood.ui.model.session import Session
from lanternwood.ui.model.translation import listed, tr
from lanternwood.ui.screens.common.chat import Chat
from lanternwood.ui.screens.common.invitation import Invitation, TableDialog
from lanternwood.ui.screens.common.rulebook import open_rulebook
from lanternwood.ui.screens.common.settings_dialog import open_settings
from lanternwood.ui.screens.lobby.options import GamePanel
from lanternwood.ui.screens.lobby.seats import SeatCard

CARDS_ACROSS = 3


class LobbyPage(Page):
    def __init__(self, session: Session, lan: Lan, leave: Callable[[], object]) -> None:
        self._session, self._lan = session, lan
        self._guests = {guest.number for guest in session.client.lobby.guests}
        self._seats_before: tuple[Seat, ...] | None = None
        """This machine's seats when it asked for one more."""
        self.game = GamePanel(session)
        self.game.setFixedWidth(theme.scaled(160) + 130)
        self.cards = [SeatCard(session, seat, self._go_online) for seat in range(COLOURS)]
        self._another = Button("+ " + tr("Add a seat"), self._add_seat, "slot")
        self._another.setAccessibleName(tr("Add a seat"))
        self._another.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self._grid = QGridLayout()
        self._grid.setSpacing(10)
        for seat, card in enumerate(self.cards):
            self._grid.addWidget(card, *divmod(seat, CARDS_ACROSS))
            self._grid.setRowStretch(seat // CARDS_ACROSS, 1)
            self._grid.setColumnStretch(seat % CARDS_ACROSS, 1)
        footer = Panel(self._owners_footer() if session.service else self._guests_footer(), margin=8)
        right = column(Scroll(self._grid), self._company(), footer, spacing=10)
        right.setStretch(0, 1)
        super().__init__("", leave, row(self.game, right, spacing=10))
        if session.service:
            self.setFocusProxy(self.start)
        self._host = Button(tr("Host on the network"), self._host_pressed, "dusk")
        self._table_button = Button(tr("Table and guests"), self._open_table_dialog, "dusk")
        rules = Button(tr("Rules"), lambda: open_rulebook(self, session.client.lobby.game), "dusk")
        add(
            self.bar,
            self._host,
            self._table_button,
            rules,
            Button(tr("Settings"), partial(open_settings, self), "dusk"),
        )
        self.setAccessibleName(tr("Lobby"))
        listen(self, session.client.changed, self.refresh)
        if session.service:
            listen(self, session.service.host.changed, self.refresh)
        self.refresh()

    def _company(self) -> QWidget:
        """The invitation and the chat, which a table at one machine does without."""
        self._invitation = self._session.service and Invitation(self._session.service)
        self._watchers = ShortLabel(look="small")
        chat = Chat(self._session.client)
        parts = row(chat, spacing=18)
        parts.setStretch(0, 1)
        if self._invitation:
            chat.lines.hint = tr("Guests press “Join a table” on their own computers, and type this code.")
            parts.insertLayout(0, column(None, self._invitation, None, self._watchers, spacing=0))
            self._talk = Panel(parts, margin=12)
        else:
            chat.lines.hint = tr("Chat with everyone at the table here.")
            self._talk = Panel(parts, self._watchers, margin=12)
        self._talk.setFixedHeight(176 if self._invitation else 200)
        return self._talk

    def _owners_footer(self) -> QLayout:
        self.first = DropDown(tr("Who begins"), {}, None, self._set_first)
        self.first.setFixedWidth(theme.scaled(270))
        self.open_hands = Tick(tr("Open hands"), False, self._set_open_hands)
        set_tip(self.open_hands, tr("Players who share a screen see each other's secrets, with no curtain."))
        self.start = Button(tr("Start the game"), self._start_pressed, "primary")
        return row(self.first, self.open_hands, None, self.start, spacing=12)

    def _guests_footer(self) -> QLayout:
        self._status = Label(wrap=True)
        self._sit = Button("", self._sit_down, "primary")
        footer = row(self._status, self._sit, spacing=12)
        footer.setStretch(0, 1)
        self._status.setIndent(8)
        return footer

    def refresh(self) -> None:
        session, lobby = self._session, self._session.client.lobby
        if session.client.state:
            return  # the next screen has taken over
        self.title.setText(lobby.title if session.networked else PRESENTATIONS[lobby.game].title())
        self.game.refresh()
        for seat, card in enumerate(self.cards):
            if seat < len(lobby.places):
                card.refresh()
            card.setVisible(seat < len(lobby.places))
        self._ask_for_a_name()
        room_for_more = session.service is not None and len(lobby.places) < session.client.game.seats[-1]
        self._grid.removeWidget(self._another)
        self._grid.addWidget(self._another, *divmod(min(len(lobby.places), COLOURS - 1), CARDS_ACROSS))
        self._another.setVisible(room_for_more)
        self._host.setVisible(not session.networked)
        self._table_button.setVisible(session.networked and session.service is not None)
        self._talk.setVisible(session.networked)
        watchers = listed(guest.name for guest in lobby.spectators)
        self._watchers.setText(watchers and tr("Watching: $names", names=watchers))
        self._watchers.setVisible(bool(watchers))
        self._watchers.setMaximumWidth(self._invitation.sizeHint().width() if self._invitation else 800)
        set_tip(self._watchers, watchers)
        if self._invitation:
            self._invitation.refresh()
            self._refresh_owners_footer(lobby)
        else:
            self._refresh_guests_footer(lobby)
        self._greet(lobby)
        self.order_tabs()

    def _ask_for_a_name(self) -> None:
        """Whoever adds a player types the name next. The button may go, and Qt would pass the keys on to Back."""
        before = self._seats_before
        if before is not None and (added := set(self._session.client.seats) - set(before)):
            self._seats_before = None
            field = self.cards[min(added)].name
            field.setFocus()
            field.selectAll()

    def _refresh_owners_footer(self, lobby: Lobby) -> None:
        beginners: dict[Seat | None, str] = {None: tr("Chance picks who begins")}
        for seat, place in enumerate(lobby.places):
            beginners[seat] = tr("$name begins", name=place.name or theme.colour_name(place.colour))
        self.first.offer(beginners, lobby.first)
        self.open_hands.setChecked(lobby.open_hands)

    def _refresh_guests_footer(self, lobby: Lobby) -> None:
        client = self._session.client
        status = [tr("The host will start the game.")]
        if lobby.first is not None:
            place = lobby.places[lobby.first]
            status.append(tr("$name begins.", name=place.name or theme.colour_name(place.colour)))
        if lobby.open_hands:
            status.append(tr("Hands are open."))
        self._status.setText(" ".join(status) if client.connected else tr("The table is out of reach. Trying again…"))
        self._sit.setText(tr("Add a player at this laptop") if client.seats else tr("Take a seat"))
        self._sit.setEnabled(client.connected and bool(lobby.open_seats))

    def _greet(self, lobby: Lobby) -> None:
        for guest in lobby.guests:
            if guest.number not in self._guests:
                self._guests.add(guest.number)
                sound.play("join")
                announce(self, tr("$name has joined the table.", name=guest.name))

    def _arrange(self, change: Callable[[Lobby], Lobby]) -> None:
        with problems_told(self):
            self._session.arrange(change)

    def _add_seat(self) -> None:
        def with_one_more(lobby: Lobby) -> Lobby:
            lobby = seating.add_seat(lobby, self._session.client.game)
            return lobby if self._session.networked else given_to(lobby, len(lobby.places) - 1, HERE, new_name(lobby))

        if not self._session.networked:
            self._seats_before = self._session.client.seats
        self._arrange(with_one_more)

    def _set_first(self, seat: Seat | None) -> None:
        self._arrange(lambda lobby: seating.set_first(lobby, seat))

    def _set_open_hands(self, on: bool) -> None:
        self._arrange(lambda lobby: seating.set_open_hands(lobby, on))

    def _sit_down(self) -> None:
        client = self._session.client
        own_names = (guest.name for guest in client.lobby.spectators if guest.number == client.guest)
        self._seats_before = client.seats
        client.sit(next(own_names, new_name(client.lobby)))

    def _go_online(self) -> None:
        assert self._session.service is not None
        self._session.service.go_online(self._lan)

    def _host_pressed(self) -> None:
        with problems_told(self):
            self._go_online()
            if len(self._session.client.lobby.places) < self._session.client.game.seats[-1]:
                self._add_seat()

    def _open_table_dialog(self) -> None:
        assert self._session.service is not None
        TableDialog(self, self._session.service).open()

    def _start_pressed(self) -> None:
        lobby, game = self._session.client.lobby, self._session.client.game
        if not lobby.open_seats:
            self._start(lambda lobby: lobby)
            return
        text = tr("Bots can play the seats that nobody has taken. A latecomer can still be given a bot's seat.")
        dialog = Dialog(self, tr("Some seats are still open"), Label(text, wrap=True))
        dialog.add_button(tr("Keep waiting"))
        if len(lobby.places) - len(lobby.open_seats) in game.seats:
            drop = partial(self._start, lambda lobby: seating.drop_seats(lobby, game, *lobby.open_seats))
            dialog.add_button(tr("Start without them"), drop)
        dialog.add_button(tr("Fill them with bots"), partial(self._start, seating.fill_with_bots), "primary")
        dialog.open()

    def _start(self, complete: Callable[[Lobby], Lobby]) -> None:
        service = self._session.service
        assert service is not None
        if service.host.match is None:  # the second half of a double click must not begin another game
            remember(service.host.room.lobby, hosted=service.online)
            with problems_told(self):
                self._session.arrange(complete)
                service.host.start()
