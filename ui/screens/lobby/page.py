"""The lobby, for the owner of the table and for its guests."""

from collections.abc import Callable
from functools import partial
from itertools import chain

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy

from lanternwood.core.game import Seat
from lanternwood.net.host import seating
from lanternwood.net.host.holders import HERE, given_to
from lanternwood.net.protocol.lobby import COLOURS, Lobby
from lanternwood.net.transport.discovery import Lan
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.kit import art, sound, speech, theme
from lanternwood.ui.kit.controls import IconButton, listen
from lanternwood.ui.kit.dialogs import problems_told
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
from lanternwood.ui.model.attendance import Attendance
from lanternwood.ui.model.lobby_defaults import new_name
from lanternwood.ui.model.session import Session
from lanternwood.ui.model.shelf import Shelf
from lanternwood.ui.model.succession import outlook
from lanternwood.ui.model.translation import listed, tr
from lanternwood.ui.model.turn_timer import timer_choices
from lanternwood.ui.screens.common.invitation import TableDialog
from lanternwood.ui.screens.common.rulebook import open_rulebook
from lanternwood.ui.screens.common.settings_dialog import open_settings
from lanternwood.ui.screens.lobby.chapter import ChapterPanel
from lanternwood.ui.screens.lobby.company import CompanyPanel
from lanternwood.ui.screens.lobby.options import GamePanel
from lanternwood.ui.screens.lobby.people import PeoplePicker
from lanternwood.ui.screens.lobby.seats import SeatCard
from lanternwood.ui.screens.lobby.start import ask_to_start

CARDS_ACROSS = 3


class LobbyPage(Page):
    phones_pressed = Signal()

    def __init__(
        self,
        session: Session,
        attendance: Attendance,
        lan: Lan,
        shelf: Shelf,
        leave: Callable[[], object],
        read: Callable[[], object],
    ) -> None:
        """`read` shows the story's page. In a chapter's lobby, Back leads there."""
        self._session, self._lan = session, lan
        self._guests = {guest.number for guest in session.client.lobby.guests}
        self._seats_before: tuple[Seat, ...] | None = None
        """This machine's seats when it asked for one more."""
        self._chapter = session.client.lobby.chapter
        self.game = ChapterPanel(session, read) if self._chapter else GamePanel(session, attendance.record, shelf)
        self.people = PeoplePicker(session, attendance)
        self.cards = [SeatCard(session, attendance, seat, self._go_online) for seat in range(COLOURS)]
        self._another = Button("+\n" + tr("Add a seat"), self._add_seat, "slot")
        self._another.setStyleSheet(f"QPushButton {{ padding: 0; font-size: {theme.scaled(17)}px; }}")
        self._another.setAccessibleName(tr("Add a seat"))
        self._another.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self._grid = QGridLayout()
        self._grid.setSpacing(10)
        for seat, card in enumerate(self.cards):
            self._grid.addWidget(card, *divmod(seat, CARDS_ACROSS))
            self._grid.setRowStretch(seat // CARDS_ACROSS, 1)
            self._grid.setColumnStretch(seat % CARDS_ACROSS, 1)
        footer = Panel(self._owners_footer() if session.service else self._guests_footer(), margin=8)
        self._no_voice = Label(look="small", wrap=True)
        self._voice_note = Panel(self._no_voice, look="note", margin=6)
        seats = Scroll(self.people, self._grid, self._voice_note, spacing=6)
        seats.body.setStretch(1, 1)
        self._outlook = ShortLabel(look="small")
        footer.body.insertWidget(0, self._outlook)
        self._company = CompanyPanel(session)
        right = column(seats, self._company, footer, spacing=8)
        right.setStretch(0, 1)
        super().__init__("", read if self._chapter else leave, row(self.game, right, spacing=10))
        if session.service:
            self.setFocusProxy(self.start)
        self._phones = Button(tr("Invite phones"), self.phones_pressed.emit, "primary")
        self._phones.setIcon(art.icon("table/phone", 26))
        self._phones.setIconSize(QSize(26, 26))
        self._host = Button(tr("Host on the network"), self._host_pressed, "dusk")
        self._table_button = Button(tr("Table and guests"), self._open_table_dialog, "dusk")
        tools = (
            ("table/rules", tr("Rules"), lambda: open_rulebook(self, session.client.lobby.game)),
            ("table/menu", tr("Settings"), partial(open_settings, self)),
        )
        self._tools = [(Button(name, press, "dusk"), IconButton(icon, name, press)) for icon, name, press in tools]
        add(self.bar, self._phones, self._host, self._table_button, *chain(*self._tools))
        self._phones.setVisible(session.service is not None)
        self._was_compact = False
        self.setAccessibleName(tr("Lobby"))
        listen(self, session.client.changed, self.refresh)
        if session.service:
            listen(self, session.service.host.changed, self.refresh)
        self.refresh()

    def _owners_footer(self) -> QLayout:
        self.first = DropDown(tr("Who begins"), {}, None, self._set_first)
        self.first.setMaximumWidth(theme.scaled(270))
        self.open_hands = Tick(tr("Open hands"), False, self._set_open_hands)
        set_tip(self.open_hands, tr("Players who share a screen see each other's secrets, with no curtain."))
        self.start = Button(tr("Start the game"), partial(ask_to_start, self, self._session), "primary")
        self.timer = DropDown(tr("Turn timer"), {}, 0, self._set_timer)
        set_tip(self.timer, tr("When the lantern goes out, a bot moves for the player who is asked."))
        footer = row(self.first, self.timer, self.open_hands, None, self.start, spacing=12)
        footer.setStretch(0, 100)
        return footer

    def _guests_footer(self) -> QLayout:
        self._status = Label(wrap=True)
        self._sit = Button("", self._sit_down, "primary")
        footer = row(self._status, self._sit, spacing=12)
        footer.setStretch(0, 1)
        self._status.setIndent(8)
        return footer

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.compact != self._was_compact:
            self.refresh()

    def _fit(self) -> None:
        self._was_compact = compact = self.compact
        self.game.setFixedWidth(theme.scaled(130) + 100 if compact else theme.scaled(160) + 130)
        self.game.set_compact(compact)
        self._grid.setSpacing(6 if compact else 10)
        self._company.set_compact(compact)
        for worded, pictured in self._tools:
            worded.setVisible(not compact)
            pictured.setVisible(compact)

    def refresh(self) -> None:
        session, lobby = self._session, self._session.client.lobby
        if session.client.state or lobby.chapter != self._chapter:
            return  # the next screen has taken over
        game = tr("The storybook") if lobby.story else game_ui_of(lobby.game).title()
        self.title.setText(lobby.title if session.networked else game)
        self.game.refresh()
        self.people.refresh()
        for seat, card in enumerate(self.cards):
            if seat < len(lobby.places):
                card.refresh(compact=self.compact)
            card.setVisible(seat < len(lobby.places))
        self._ask_for_a_name()
        room_for_more = session.service is not None and len(lobby.places) < session.client.game.seats[-1]
        self._grid.removeWidget(self._another)
        self._grid.addWidget(self._another, *divmod(min(len(lobby.places), COLOURS - 1), CARDS_ACROSS))
        self._another.setVisible(room_for_more)
        self._host.setVisible(not session.networked)
        self._table_button.setVisible(session.networked and session.service is not None)
        self._company.refresh()
        if session.service:
            self._refresh_owners_footer(lobby)
        else:
            self._refresh_guests_footer(lobby)
        self._outlook.setText(outlook(lobby))
        self._outlook.setVisible(session.networked and not self.compact)
        self._warn_of_silence(lobby)
        self._greet(lobby)
        self._fit()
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
        self.timer.offer(timer_choices(lobby.turn_seconds), lobby.turn_seconds)
        self.open_hands.setChecked(lobby.open_hands)
        self.open_hands.setVisible(not self._session.client.game.together)

    def _refresh_guests_footer(self, lobby: Lobby) -> None:
        client = self._session.client
        status = [tr("The host will start the game.")]
        if lobby.first is not None:
            place = lobby.places[lobby.first]
            status.append(tr("$name begins.", name=place.name or theme.colour_name(place.colour)))
        if lobby.open_hands:
            status.append(tr("Hands are open."))
        if lobby.turn_seconds:
            status.append(f"{timer_choices(lobby.turn_seconds)[lobby.turn_seconds]}.")
        if not lobby.open_seats and len(lobby.places) < client.game.seats[-1]:
            status.append(tr("For one more player, ask the host to add a seat."))
        self._status.setText(" ".join(status) if client.connected else tr("The table is out of reach. Trying again…"))
        self._sit.setText(tr("Add a player at this laptop") if client.seats else tr("Take a seat"))
        self._sit.setEnabled(client.connected and bool(lobby.open_seats))

    def _warn_of_silence(self, lobby: Lobby) -> None:
        listeners = listed(lobby.places[seat].name for seat in self._session.client.seats if lobby.places[seat].listens)
        silent = bool(listeners) and not speech.has_voice()
        text = tr("This computer has no voice to read to $names. Extra help says how to add one.", names=listeners)
        self._no_voice.setText(text)
        self._voice_note.setVisible(silent)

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
            return lobby if self._session.has_company else given_to(lobby, len(lobby.places) - 1, HERE, new_name(lobby))

        if not self._session.has_company:
            self._seats_before = self._session.client.seats
        self._arrange(with_one_more)

    def _set_first(self, seat: Seat | None) -> None:
        self._arrange(lambda lobby: seating.set_first(lobby, seat))

    def _set_timer(self, seconds: int) -> None:
        self._arrange(lambda lobby: seating.set_turn_timer(lobby, seconds))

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
