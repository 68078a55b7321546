"""Renaming, merging and forgetting people."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from lanternwood.core.problems import Problem
from lanternwood.ui.kit.dialogs import Dialog, confirm, problems_told
from lanternwood.ui.kit.widgets import DropDown, Label, announce
from lanternwood.ui.model.people import Person, same_name
from lanternwood.ui.model.record import FamilyRecord
from lanternwood.ui.model.translation import explain, tr
from lanternwood.ui.screens.common.name_field import NameField


def ask_to_rename(parent: QWidget, record: FamilyRecord, person: Person) -> None:
    def rename() -> None:
        try:
            record.rename(person, field.text())
        except Problem as problem:
            complaint.setText(explain(problem))
            announce(dialog, complaint.text())
            dialog.fit()
        else:
            dialog.accept()

    field, complaint = NameField(tr("New name"), person.name), Label(look="problem", wrap=True)
    dialog = Dialog(parent, tr("A new name for $name", name=person.name), field, complaint)
    dialog.add_button(tr("Cancel"))
    dialog.add_button(tr("Rename"), rename, "primary", closes=False)
    dialog.open()
    field.setFocus()
    field.selectAll()


def ask_to_merge(parent: QWidget, record: FamilyRecord, person: Person, others: Sequence[Person]) -> None:
    def choose(index: int | None) -> None:
        merge.setEnabled(index is not None)

    def merge_them() -> None:
        with problems_told(parent.window()):
            record.merge(person, others[choice.currentIndex() - 1])

    names: dict[int | None, str] = {None: tr("Choose a person…")}
    names.update((index, _told_apart(other, [person, *others])) for index, other in enumerate(others))
    title = tr("Who is the same person as $name?", name=person.name)
    choice = DropDown(title, names, None, choose)
    text = tr("Their games and albums become one, under the name that you choose here. That cannot be undone.")
    dialog = Dialog(parent, title, choice, Label(text, wrap=True))
    dialog.add_button(tr("Cancel"))
    merge = dialog.add_button(tr("Merge"), merge_them, "primary")
    merge.setEnabled(False)
    dialog.open()
    choice.setFocus()


def _told_apart(person: Person, everyone: Sequence[Person]) -> str:
    if sum(same_name(each.name, person.name) for each in everyone) == 1:
        return person.name
    return f"{person.name} ({tr('At this computer') if person.local else tr('Played with us')})"


def ask_to_forget(parent: QWidget, record: FamilyRecord, person: Person) -> None:
    def forget() -> None:
        with problems_told(parent.window()):
            record.forget(person)

    text = tr(
        "This person's wins, album and help will be gone for good. "
        "The games stay in the list, with the names under which they were played."
    )
    confirm(parent, tr("Forget $name?", name=person.name), text, tr("Forget"), forget)
