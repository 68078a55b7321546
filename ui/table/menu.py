"""The table's menu, and the list of keys."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QMenu, QWidget

from lanternwood.ui.dialogs import Dialog, confirm
from lanternwood.ui.front.preferences import open_settings
from lanternwood.ui.rulebook import open_rulebook
from lanternwood.ui.table.notes import Offer
from lanternwood.ui.table.seats import GuestsDialog
from lanternwood.ui.widgets import Label, literal
from lanternwood.ui.words import tr

if TYPE_CHECKING:
    from lanternwood.ui.table.table import Table


def menu_of(table: "Table") -> QMenu:
    menu = QMenu(table)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.setAccessibleName(tr("Menu"))
    for group in (_playing(table), _reading(table), _leaving(table)):
        for text, deed in group:
            menu.addAction(literal(text), deed)
        menu.addSeparator()
    return menu


def _playing(table: "Table") -> list[Offer]:
    client, offers = table.client, list[Offer]()
    if table.may_pause:
        paused = client.lobby.paused_by is not None
        offers.append((tr("Resume") if paused else tr("Pause"), partial(client.pause, not paused)))
    if table.online:
        text = tr("Room code and guests") if table.hosting else tr("Who is watching")
        offers.append((text, lambda: GuestsDialog(table, client, table.hosting, table.open_seat).open()))
    if client.connected and client.has_stand_in:
        offers.append((tr("Take my seat back"), partial(client.let_bots_play, False)))
    return offers


def _reading(table: "Table") -> list[Offer]:
    return [
        (tr("Rulebook"), lambda: open_rulebook(table, table.presentation.name)),
        (tr("Keys"), lambda: open_keys(table)),
        (tr("Settings"), lambda: open_settings(table)),
    ]


def _leaving(table: "Table") -> list[Offer]:
    client, hosting = table.client, table.hosting
    offers: list[Offer] = []

    def leave() -> None:
        client.let_bots_play()
        if not hosting:  # the host's window must stay, since the table lives in it
            table.go_home.emit()

    def save() -> None:
        if hosting and hosting.visitors:
            text = tr("The game is saved, but your guests cannot play on until you continue it.")
            confirm(table, tr("Close the table?"), text, tr("Save and go Home"), table.go_home.emit)
        elif not hosting and client.seats and client.connected:
            text = tr("The others are still playing. Your seat is kept for you, and they may have to wait.")
            confirm(table, tr("Leave the table?"), text, tr("Leave"), table.go_home.emit)
        else:
            table.go_home.emit()

    def end() -> None:
        text = tr("Everyone goes back to the lobby, and nobody wins. Home can still continue the game later.")
        confirm(table, tr("End the game?"), text, tr("End the game"), table.back_to_lobby.emit)

    offers.append((tr("Save and go Home") if hosting else tr("Go Home"), save))
    if client.seats and client.connected:
        offers.append((tr("Leave, and let a bot play"), leave))
    if hosting:
        offers.append((tr("End the game"), end))
    return offers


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
        "+  −  0": tr("Zoom in, out, and back to the whole board"),
        tr("Shift and arrows"): tr("Move the zoomed board"),
        "F1": tr("Explain the next thing on the table"),
        "F11": tr("Full screen"),
    }
    for index, (key, meaning) in enumerate(keys.items()):
        grid.addWidget(Label(key, "strong"), index, 0)
        grid.addWidget(Label(meaning, wrap=True), index, 1)
    dialog = Dialog(parent, tr("Keys"), grid, width=560)
    dialog.setAccessibleDescription("\n".join(f"{key}: {meaning}" for key, meaning in keys.items()))
    dialog.add_button(tr("Close"), look="primary")
    dialog.open()
