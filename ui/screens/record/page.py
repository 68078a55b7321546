"""The record's page: the people on the left, and what the chosen one has played on the right."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QTimer

from lanternwood.ui.kit import theme
from lanternwood.ui.kit.controls import listen
from lanternwood.ui.kit.page import LongList, Page
from lanternwood.ui.kit.widgets import Label, Panel, Scroll, ShortLabel, add, clear, row
from lanternwood.ui.model.game_results import GameResult
from lanternwood.ui.model.people import Person, is_default_name
from lanternwood.ui.model.record import FamilyRecord
from lanternwood.ui.model.tally import career_of
from lanternwood.ui.model.translation import tr, trn
from lanternwood.ui.screens.common.person_button import PersonButton
from lanternwood.ui.screens.common.tally import TallyCard
from lanternwood.ui.screens.record.career import CareerCard, portrait_of
from lanternwood.ui.screens.record.result_card import ResultCard

AT_ONCE = 6
"""How many games are listed before the player asks for more."""


class RecordPage(Page):
    def __init__(
        self,
        record: FamilyRecord,
        go_back: Callable[[], object],
        replay: Callable[[GameResult, str | None], object],
        chosen: str | None,
    ) -> None:
        """`chosen` is a person's id, or None for everyone."""
        self._record, self._replay, self._chosen = record, replay, chosen
        self._buttons: dict[str | None, PersonButton] = {}
        self._shown: object = None
        self._names, self._details = Scroll(spacing=4), Scroll(spacing=8)
        side = Panel(self._names, margin=10)
        side.setFixedWidth(theme.scaled(150) + 100)
        super().__init__(tr("Family record"), go_back, row(side, self._details, spacing=10))
        self._progress = ShortLabel(light=True)
        add(self.bar, self._progress)
        self._soon = QTimer(self, singleShot=True)  # counting old saves changes the record many times a second
        self._soon.timeout.connect(self._refresh)
        listen(self, record.changed, self._refresh_soon)
        self._refresh()

    def _refresh_soon(self) -> None:
        if not self._record.saves_left:
            self._soon.start(0)
        elif not self._soon.isActive():
            self._soon.start(2000)

    def _refresh(self) -> None:
        left, results = self._record.saves_left, self._record.results
        self._progress.setText(
            trn("Counting 1 more saved game…", "Counting $count more saved games…", left) if left else ""
        )
        played = {seat.person for result in results for seat in result.seats}
        people = [
            person
            for person in self._record.people
            if played.intersection(person.ids) or (person.local and not is_default_name(person.name))
        ]
        if self._shown != (people, results):
            self._shown = people, results
            self._people, self._results = people, results
            focused = self.isAncestorOf(self.focusWidget())
            self._list_people(people)
            self._choose(next((person.id for person in people if self._chosen in person.ids), None))
            if focused:
                self.setFocus()

    def _list_people(self, people: Sequence[Person]) -> None:
        clear(self._names.body)
        self._buttons = {}
        self._add_button(None, tr("Everyone"), "app/icon")
        for local, title in (True, tr("At this computer")), (False, tr("Played with us")):
            if group := [person for person in people if person.local == local]:
                add(self._names.body, Label(title, "small", wrap=True))
                for person in group:
                    self._add_button(person.id, person.name, portrait_of(person))
        add(self._names.body, None)

    def _add_button(self, key: str | None, name: str, picture: str | None) -> None:
        self._buttons[key] = PersonButton(name, picture, theme.scaled(150), partial(self._choose, key))
        add(self._names.body, self._buttons[key])

    def _choose(self, key: str | None) -> None:
        if key != self._chosen:
            self._details.verticalScrollBar().setValue(0)
        self._chosen, results = key, self._results
        for each, button in self._buttons.items():
            button.setChecked(each == key)
        self.setFocusProxy(self._buttons[key])
        clear(self._details.body)
        if person := next((person for person in self._people if person.id == key), None):
            career = career_of(person, results)
            results = career.results
            add(self._details.body, CareerCard(self._record, person, career, self._people))
        else:
            add(self._details.body, TallyCard(self._record, across=3) if results else _nothing_yet())
        cards = (ResultCard(result, self._people, partial(self._replay, result, key)) for result in results)
        add(self._details.body, LongList(cards, AT_ONCE, self.order_tabs), None)
        self.order_tabs()


def _nothing_yet() -> Panel:
    text = tr(
        "Type your names in the lobby, and play a game to its end. "
        "Then everyone's wins, best scores, treasures and awards are kept here."
    )
    return Panel(Label(tr("No finished games yet"), "title", wrap=True), Label(text, wrap=True), margin=24)
