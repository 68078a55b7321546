"""The list of keys."""

from PySide6.QtWidgets import QGridLayout, QWidget

from lanternwood.ui.kit.dialogs import Dialog
from lanternwood.ui.kit.widgets import Label
from lanternwood.ui.model.translation import labelled, tr


def open_keys(parent: QWidget) -> None:
    grid = QGridLayout()
    grid.setHorizontalSpacing(24)
    grid.setColumnStretch(1, 1)
    keys = {
        tr("Tab, arrows"): tr("Go from choice to choice"),
        tr("Enter, Space"): tr("Choose, or skip an animation"),
        tr("Escape"): tr("Go back a step, or open the menu"),
        "H": tr("Hint"),
        tr("Backspace"): tr("Take back"),
        "L": tr("Log and chat"),
        "P": tr("Pause"),
        "R": tr("Rulebook"),
        "X": tr("In a game together: point at a place"),
        "+  −  0": tr("Zoom in, out, and back to the whole board"),
        tr("Shift and arrows"): tr("Move the zoomed board"),
        "F1": tr("Explain the next thing on the table"),
        "F11": tr("Full screen"),
        tr("Long press"): tr("Explain, without choosing"),
        tr("Pinch, drag"): tr("Zoom, and move the zoomed board"),
    }
    for index, (key, meaning) in enumerate(keys.items()):
        grid.addWidget(Label(key, "strong"), index, 0)
        grid.addWidget(Label(meaning, wrap=True), index, 1)
    dialog = Dialog(parent, tr("Keys"), grid, width=560)
    dialog.setAccessibleDescription("\n".join(labelled(key, meaning) for key, meaning in keys.items()))
    dialog.add_button(tr("Close"), look="primary")
    dialog.open()
