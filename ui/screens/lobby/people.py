"""Who plays? The people of this computer, each seated with one click."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lanternwood.core.game import Seat
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.kit import theme
from lanternwood.ui.kit.controls import listen
from lanternwood.ui.kit.dialogs import problems_told
from lanternwood.ui.kit.widgets import Button, Label, Menu, Panel, announce, clear, column, literal, row, set_tip
from lanternwood.ui.model.attendance import Attendance
from lanternwood.ui.model.people import Person, regulars
from lanternwood.ui.model.session import Session
from lanternwood.ui.model.translation import tr
from lanternwood.ui.screens.common.person_button import PersonButton

SPACING = 6


class PeoplePicker(QWidget):
    """One line, with those who played last first. Whoever does not fit is in a menu at its end."""

    def __init__(self, session: Session, attendance: Attendance) -> None:
        super().__init__()
        self._session, self._attendance = session, attendance
        self._shown: object = None
        self._buttons: list[tuple[Person, PersonButton]] = []
        self._title = Label(tr("Who plays?"), "heading", light=True)
        self._more = Button("…", self._offer_the_rest)
        self._more.setAccessibleName(tr("More people"))
        self._line = row(spacing=SPACING)
        self._question = Label(look="strong", wrap=True)
        no = Button(tr("No"), partial(self._answer, attendance.tell_apart))
        yes = Button(tr("Yes"), partial(self._answer, attendance.recognise), "primary")
        asking = row(self._question, no, yes, spacing=SPACING)
        asking.setStretch(0, 1)
        self._note = Panel(asking, look="note", margin=4)
        self._question.setIndent(8)
        line = row(self._title, self._line, self._more, None, spacing=SPACING)
        self.setLayout(column(line, self._note, spacing=SPACING))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        listen(self, attendance.record.changed, self.refresh)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        widths = [button.sizeHint().width() + SPACING for _, button in self._buttons]
        room = self.width() - self._title.sizeHint().width()
        crowded = sum(widths) > room
        if crowded:
            room -= self._more.sizeHint().width() + SPACING
        for (_, button), used in zip(self._buttons, accumulate(widths), strict=True):
            button.setVisible(used <= room)
        self._more.setVisible(crowded)

    def _offer_the_rest(self) -> None:
        menu = Menu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for person, button in self._buttons:
            if button.isHidden():
                action = menu.addAction(button.icon(), literal(person.name), partial(self._pick, person))
                action.setIconVisibleInMenu(True)
                action.setCheckable(True)
                action.setChecked(button.isChecked())
                action.setEnabled(button.isEnabled())
        menu.popup(self._more.mapToGlobal(self._more.rect().bottomLeft()))

    def refresh(self) -> None:
        client, people = self._session.client, regulars(self._attendance.record.people)
        if self._shown != (people, client.lobby.game):
            self._shown = people, client.lobby.game
            self._lay_out(people)
        for person, button in self._buttons:
            seat = self._attendance.seat_of(person)
            elsewhere = seat is not None and self._session.lobby.places[seat].guest != client.guest
            button.setChecked(seat is not None)
            button.setEnabled(client.connected)
            if elsewhere:
                set_tip(button, tr("$name is at another screen. Press if that is somebody else.", name=person.name))
            elif seat is None:
                set_tip(button, tr("Give $name a seat", name=person.name))
            else:
                set_tip(button, tr("Take $name out of this game", name=person.name))
        self._ask()
        self._title.setVisible(bool(people))
        self.setVisible(bool(people) or not self._note.isHidden())

    def _ask(self) -> None:
        """A name alone does not say who somebody is."""
        text = ""
        if namesake := self._attendance.namesake():
            person = namesake[1]
            if person.local:
                text = tr("$name has joined from another screen. Is that your $name?", name=person.name)
            else:
                text = tr("Is this the $name who has played with you from another screen?", name=person.name)
        if text and text != self._question.text():
            announce(self, text)
        self._question.setText(text)
        self._note.setVisible(bool(text))

    def _answer(self, act: Callable[[Seat, Person], None]) -> None:
        if namesake := self._attendance.namesake():
            with problems_told(self):
                act(*namesake)
        self.refresh()

    def _lay_out(self, people: list[Person]) -> None:
        game = game_ui_of(self._session.client.lobby.game)
        clear(self._line)
        self._buttons = []
        last_played = {
            seat.person: each.ended for each in reversed(self._attendance.record.results) for seat in each.seats
        }
        for person in sorted(people, key=lambda person: -max(last_played.get(each, 0) for each in person.ids)):
            picture = None if person.colour is None else game.seat_picture(person.colour)
            button = PersonButton(person.name, picture, theme.scaled(110), partial(self._pick, person))
            self._buttons.append((person, button))
            self._line.addWidget(button)
        self._fit()

    def _pick(self, person: Person) -> None:
        attendance = self._attendance
        with problems_told(self):
            if (seat := attendance.seat_of(person)) is None:
                attendance.seat(person)
            elif self._session.lobby.places[seat].guest != self._session.client.guest:
                attendance.tell_apart(seat, person)
            else:
                attendance.ask_again(person)
                attendance.unseat(seat)
        self.refresh()
