"""Dealing the seats of a saved game anew."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from lanternwood.core.game import AnyGame
from lanternwood.net.host.holders import HERE, OPEN, Holder, holder_of, holders_at_a_guests
from lanternwood.net.host.store import SavedGame
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.kit.dialogs import Dialog
from lanternwood.ui.kit.emblem import Emblem
from lanternwood.ui.kit.widgets import DropDown, Label, ShortLabel, Tick, add, column
from lanternwood.ui.model.lobby_defaults import bot_wording, own_name
from lanternwood.ui.model.session import Resumption
from lanternwood.ui.model.translation import tr


def deal(
    parent: QWidget,
    save: SavedGame,
    game: AnyGame,
    resume: Callable[[Resumption], object],
    *,
    online: bool,
    elsewhere: bool,
) -> None:
    """Ask who plays, unless there is nothing to decide. A save from `elsewhere` may have come to a guest's machine."""
    holders = [holder_of(place) for place in save.lobby.places]
    if online and elsewhere:
        holders = holders_at_a_guests(save.lobby, own_name())
    if online or game.remind or not set(holders) <= {HERE, *bot_wording()} or HERE not in holders:
        DealDialog(parent, save, game, holders, resume, online=online).open()
    else:
        resume(Resumption(save.path, online, holders, remind=False))


class DealDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        save: SavedGame,
        game: AnyGame,
        likely: list[Holder],
        resume: Callable[[Resumption], object],
        *,
        online: bool,
    ) -> None:
        self._holders: list[Holder] = []
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        grid.setVerticalSpacing(4)
        for seat, place in enumerate(save.lobby.places):
            holder = holder_of(place)
            wording: dict[Holder, str] = {HERE: tr("Someone here")}
            if online:
                if isinstance(holder, int):
                    wording[holder] = tr("The same guest")
                wording[OPEN] = tr("Open to the network")
            wording.update(bot_wording().items())
            if place.guest is None and place.bot:
                wording.setdefault(holder, tr("Bot"))
            self._holders.append(likely[seat] if likely[seat] in wording else HERE)
            title = tr("Who plays $name", name=place.name)
            choice = DropDown(title, wording, self._holders[seat], partial(self._holders.__setitem__, seat))
            choice.setMinimumWidth(choice.sizeHint().width())
            grid.addWidget(Emblem(48, game_ui_of(game.name).seat_picture(place.colour)), seat, 0)
            grid.addWidget(ShortLabel(place.name, "strong"), seat, 1)
            grid.addWidget(choice, seat, 2)
        super().__init__(parent, tr("Who plays which seat?"), grid)
        reminder = Tick(tr("Begin with a reminder"), True) if game.remind else None
        if reminder:
            text = tr("Each player is shown once more, in private, what they have already seen.")
            add(self.body, column(reminder, Label(text, "small", wrap=True), spacing=0))
        self.add_button(tr("Cancel"))
        self.add_button(
            tr("Host it") if online else tr("Play on"),
            lambda: resume(Resumption(save.path, online, self._holders, bool(reminder and reminder.isChecked()))),
            "primary",
        ).setFocus()
