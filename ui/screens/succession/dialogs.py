"""The two questions: whether to carry on without the host, and to whom the host hands its table."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from lanternwood.net.protocol.lobby import OWNER, Lobby
from lanternwood.net.succession.node import Node
from lanternwood.ui.kit.controls import listen
from lanternwood.ui.kit.dialogs import Dialog
from lanternwood.ui.kit.widgets import DropDown, Label
from lanternwood.ui.model import succession
from lanternwood.ui.model.translation import tr


class CarryOnDialog(Dialog):
    """It goes by itself when any host answers. Enter and Escape both wait, so no eager key agrees."""

    def __init__(self, parent: QWidget, node: Node, *, stays: bool = False) -> None:
        """It `stays` to show the tally where no table is behind it."""
        assert node.election is not None
        self._node, self._election = node, node.election
        self._tally = Label(look="strong", wrap=True)
        text = succession.question(node.election)
        super().__init__(parent, tr("The host's computer is out of reach"), Label(text, wrap=True), self._tally)
        self.setAccessibleDescription(text)
        self.add_button(tr("Cancel") if stays else tr("Wait"), self.reject, closes=False).setFocus()
        self._agree = self.add_button(tr("Carry on here"), node.agree, "primary", closes=not stays)
        if not stays:
            self.rejected.connect(node.wait_for_the_host)
        listen(self, node.ticked, self._refresh)
        listen(self, node.client.changed, self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        if self._node.client.connected:
            self.accept()
        elif (tally := succession.tally(self._election)) != self._tally.text() or not self.isVisible():
            self._tally.setText(tally)
            self._tally.setVisible(bool(tally))
            self._agree.setEnabled(not self._election.agreed)
            self.fit()


class HandOverDialog(Dialog):
    def __init__(
        self, parent: QWidget, lobby: Lobby, hand_over: Callable[[int, bool], object], *, may_stay: bool
    ) -> None:
        """`hand_over` gets the guest's number, and whether this computer leaves."""
        heirs = succession.heirs(lobby)
        self._heir = next(iter(heirs))
        labels = {number: tr("The computer of $name", name=name) for number, name in heirs.items()}
        self.choice = DropDown(tr("The new host"), labels, self._heir, self._choose)
        lines = [tr("The game moves to a guest's computer, and everyone follows by themselves.")]
        if lobby.seats_of(OWNER):
            lines.append(tr("If you leave, a bot stands in for whoever plays here."))
        if any(guest.phone for guest in lobby.guests):
            lines.append(tr("Phones will have to scan a new code."))
        super().__init__(parent, tr("Hand the table over"), Label(" ".join(lines), wrap=True), self.choice)
        self.setAccessibleDescription(" ".join(lines))
        self.add_button(tr("Cancel"))
        if may_stay:
            self.add_button(tr("Hand over and stay"), lambda: hand_over(self._heir, False))
        self.add_button(tr("Hand over and leave"), lambda: hand_over(self._heir, True), "primary")

    def _choose(self, heir: int) -> None:
        self._heir = heir
