"""Who plays? The people of this computer, each seated with one click."""

from functools import partial

from PySide6.QtWidgets import QWidget

from lanternwood.ui.games.registry import PRESENTATIONS
from lanternwood.ui.kit import theme
from lanternwood.ui.kit.controls import listen
from lanternwood.ui.kit.dialogs import problems_told
from lanternwood.ui.kit.flow import Flow
from lanternwood.ui.kit.widgets import Label, clear, set_tip
from lanternwood.ui.model.attendance import Attendance
from lanternwood.ui.model.people import Person, regulars
from lanternwood.ui.model.session import Session
from lanternwood.ui.model.translation import tr
from lanternwood.ui.screens.common.person_button import PersonButton


class PeoplePicker(QWidget):
    def __init__(self, session: Session, attendance: Attendance) -> None:
        super().__init__()
        self._session, self._attendance = session, attendance
        self._shown: object = None
        self._buttons: list[tuple[Person, PersonButton]] = []
        self._flow = Flow()
        self.setLayout(self._flow)
        listen(self, attendance.record.changed, self.refresh)

    def refresh(self) -> None:
        client, people = self._session.client, regulars(self._attendance.record.people)
        if self._shown != (people, client.lobby.game):
            self._shown = people, client.lobby.game
            self._lay_out(people)
        for person, button in self._buttons:
            seat = self._attendance.seat_of(person)
            elsewhere = seat is not None and self._session.lobby.places[seat].guest != client.guest
            button.setChecked(seat is not None)
            button.setEnabled(client.connected and not elsewhere)
            if elsewhere:
                set_tip(button, tr("$name is playing at another screen.", name=person.name))
            elif seat is None:
                set_tip(button, tr("Give $name a seat", name=person.name))
            else:
                set_tip(button, tr("Take $name out of this game", name=person.name))
        self.setVisible(bool(people))

    def _lay_out(self, people: list[Person]) -> None:
        game = PRESENTATIONS[self._session.client.lobby.game]
        clear(self._flow)
        self._buttons = []
        title = Label(tr("Who plays?"), "heading", light=True)
        title.setMinimumHeight(38)
        self._flow.addWidget(title)
        for person in people:
            picture = None if person.colour is None else game.seat_picture(person.colour)
            button = PersonButton(person.name, picture, theme.scaled(110), partial(self._pick, person))
            self._buttons.append((person, button))
            self._flow.addWidget(button)

    def _pick(self, person: Person) -> None:
        with problems_told(self):
            if (seat := self._attendance.seat_of(person)) is None:
                self._attendance.seat(person)
            else:
                self._attendance.unseat(seat)
