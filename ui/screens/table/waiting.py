"""What there is to do while others play: skip ahead, or look at one's own secrets."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QPoint, QTimer, Signal

from lanternwood.net.client.client import Client
from lanternwood.ui.kit.controls import IconButton, ToolButton, dimmable
from lanternwood.ui.kit.widgets import Menu, literal, set_tip
from lanternwood.ui.model.game_ui import AnyGameUI
from lanternwood.ui.model.translation import tr
from lanternwood.ui.screens.table.controller import Controller


class WaitingTools(QObject):
    focus_lost = Signal()
    """A button that has the focus is about to go."""

    def __init__(self, client: Client, game_ui: AnyGameUI, controller: Controller) -> None:
        super().__init__(controller)
        self._client, self._game_ui, self._controller = client, game_ui, controller
        self.skip_button = IconButton("table/skip", tr("Skip to my turn"), self._skip)
        self.look_button = ToolButton("table/eyes_open", "", self._look)
        self.menu = Menu(self.look_button)
        self._skipping = False
        controller.changed.connect(self._refresh)

    @property
    def _looking(self) -> bool:
        privacy = self._controller.privacy
        return privacy.lifted is not None and privacy.lifted in privacy.may_look()

    def _skip(self) -> None:
        self._skipping = bool(self._client.seats)  # a watcher's turn never comes
        self._controller.playback.finish()

    def _look(self) -> None:
        seats = self._controller.privacy.may_look()
        if self._looking or len(seats) == 1:
            self._controller.look(None if self._looking else seats[0])
            return
        self.menu.clear()
        for seat in seats:
            name = tr("Only for $name", name=self._controller.model.players[seat].name)
            self.menu.addAction(literal(name), partial(self._controller.look, seat))
        self.menu.popup(self.look_button.mapToGlobal(QPoint(0, -self.menu.sizeHint().height())))

    def _refresh(self) -> None:
        controller, question = self._controller, self._client.question
        if not controller.on:
            return
        others_play = question is not None and question.seat not in self._client.seats
        if self._skipping:
            self._skipping = others_play
            if controller.playback.busy:
                QTimer.singleShot(0, self, controller.playback.finish)  # it may be the playback that is calling
        usable = controller.playback.busy or (others_play and bool(self._client.seats) and not self._skipping)
        seats = controller.privacy.may_look()
        for button, stays in ((self.skip_button, usable), (self.look_button, seats)):
            if not stays and button.window().focusWidget() is button:
                self.focus_lost.emit()
        self.skip_button.setEnabled(usable)
        self.look_button.setVisible(bool(seats))
        if not seats:
            self.menu.close()
        elif curtain := self._game_ui.curtain(replace(controller.privacy.model(), asked=seats[0])):
            self.look_button.setText(tr("Cover it again") if self._looking else curtain.lift)
            self.look_button.setIcon(dimmable("table/eyes_shut" if self._looking else "table/eyes_open"))
            set_tip(self.look_button, tr("For your eyes only, while somebody elsewhere decides."))
