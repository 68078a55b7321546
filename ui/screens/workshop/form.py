"""What is typed about a board: its name, and whatever else its game has."""

from collections.abc import Callable, Mapping
from functools import partial

from lanternwood.ui.kit.emblem import Emblem
from lanternwood.ui.kit.widgets import DropDown, Field, Label, Scroll, add, clear, row, set_tip
from lanternwood.ui.model.board_ui import Entry
from lanternwood.ui.model.translation import labelled


class Form(Scroll):
    def __init__(self, enter: Callable[[str, str], object]) -> None:
        super().__init__(spacing=5)
        self._enter = enter
        self.controls: dict[str, Field | DropDown] = {}

    def show_entries(self, entries: Mapping[str, Entry]) -> None:
        if [*entries] != [*self.controls]:
            self._lay_out(entries)
        for key, entry in entries.items():
            if isinstance(control := self.controls[key], DropDown):
                control.offer(entry.choices or {}, entry.text)
            else:
                control.follow(entry.text)

    def commit(self) -> None:
        """Whatever has been typed and not yet entered."""
        for key, control in [*self.controls.items()]:
            if isinstance(control, Field) and (typed := control.take()) is not None:
                self._enter(key, typed)

    def _lay_out(self, entries: Mapping[str, Entry]) -> None:
        clear(self.body)
        self.controls, heading = {}, ""
        for key, entry in entries.items():
            heading = entry.heading or heading
            name = labelled(heading, entry.label) if heading else entry.label
            control = DropDown(name, {}, "", partial(self._enter, key)) if entry.choices else Field(name, longest=400)
            if isinstance(control, Field):
                control.editingFinished.connect(self.commit)
            if title := entry.heading or ("" if entry.picture else entry.label):
                add(self.body, Label(title, "strong", wrap=True))
            set_tip(control, entry.label)
            add(
                self.body, row(Emblem(30, entry.picture, entry.label), control, spacing=4) if entry.picture else control
            )
            self.controls[key] = control
        add(self.body, None)
