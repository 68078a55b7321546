"""Leads one window through a change of host: what it asks, what its banner says, and what it is told afterwards."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from lanternwood.core.problems import Problem
from lanternwood.net.host.hand_over import hand_over
from lanternwood.net.host.seating import with_stand_ins
from lanternwood.net.protocol.lobby import OWNER
from lanternwood.net.signals import Signal
from lanternwood.net.succession.node import Node
from lanternwood.ui.kit.dialogs import Dialog, confirm, problems_told, tell
from lanternwood.ui.kit.main_window import MainWindow
from lanternwood.ui.kit.widgets import Label
from lanternwood.ui.model import succession
from lanternwood.ui.model.translation import explain, tr
from lanternwood.ui.screens.succession.dialogs import CarryOnDialog, HandOverDialog

ASK_SECONDS = 6.0
"""How long the host must be away before anyone is asked. A restart or a hiccup of the Wi-Fi is often over by then."""

Deed = Callable[[], object]
Banner = tuple[str, list[tuple[str, Deed]]]


class SuccessionGuide:
    def __init__(self, window: MainWindow, node: Node, show_anew: Deed) -> None:
        """`show_anew` is called when this machine has become the host, or a guest."""
        self.changed = Signal[[]]()
        """The banner may read differently."""
        self._window, self._node, self._show_anew = window, node, show_anew
        self._asked = False
        self._said: str | None = None
        self._leave: Deed | None = None
        """What to do once the table has been handed over."""
        self._handing_over = False
        node.ticked.connect(self._watch)
        node.moved.connect(self._moved)
        node.troubled.connect(self._troubled)
        node.follower.taken_back.connect(self._taken_back)
        node.client.changed.connect(self._check_offer)

    def catch_up(self) -> None:
        """Say what happened while this machine was getting in."""
        if self._node.follower.steps_lost:
            self._taken_back(self._node.follower.steps_lost)
        for problem in self._node.troubles.values():
            self._troubled(problem)

    def close(self) -> None:
        node = self._node
        node.ticked.disconnect(self._watch)
        node.moved.disconnect(self._moved)
        node.troubled.disconnect(self._troubled)
        node.follower.taken_back.disconnect(self._taken_back)
        node.client.changed.disconnect(self._check_offer)

    @property
    def _screen(self) -> QWidget:
        return self._window.centralWidget() or self._window

    # The banner

    def banner(self) -> Banner | None:
        """None unless it has more to say than the table's usual banners."""
        node, client = self._node, self._node.client
        if client.dismissal or client.question is None:
            return None
        if self._host_is_missing:
            return self._without_host()
        if not (client.connected and client.lobby.cut_off):
            return None
        if node.service is None:
            return tr("The game is waiting until it is clear who hosts it."), []
        if (heir := node.service.host.room.succession.offered_to) is not None:
            text = tr("Handing the table over to $name…", name=client.lobby.name_of(heir))
            return text, [(tr("Play on here"), self._ask_to_play_on)]
        text = tr("Guests are out of reach, and may be carrying on without you. The game waits for them.")
        return text, [(tr("Play on here"), self._ask_to_play_on)]

    def _without_host(self) -> Banner:
        node, lost = self._node, tr("The host's computer is out of reach.")
        election = node.election
        if election and election.agreed:
            return succession.tally(election), [(tr("Wait instead"), partial(node.agree, False))]
        if election and election.possible:
            return f"{lost} {succession.tally(election)}".strip(), [(tr("Carry on…"), self._ask_to_carry_on)]
        return f"{lost} {succession.why_not(node)}", []

    @property
    def _host_is_missing(self) -> bool:
        node = self._node
        away = node.remote.missing_seconds if node.remote else None
        if away is None or node.client.attached:
            return False
        return away >= ASK_SECONDS or bool(node.election and node.election.willing)

    def _watch(self) -> None:
        banner, election = self.banner(), self._node.election
        if (text := banner and banner[0]) != self._said:
            self._said = text
            self.changed.emit()
        if not self._host_is_missing:
            self._asked = False
        elif banner and election and election.possible and not (self._asked or election.agreed):
            self._ask_to_carry_on()

    # Carrying on

    def _ask_to_carry_on(self) -> None:
        self._asked = True
        if self._node.election:
            CarryOnDialog(self._screen, self._node).open()

    def _ask_to_play_on(self) -> None:
        text = tr(
            "If the others have carried the game on, theirs is the one that counts. "
            "When you meet again, whatever you play here from now on will be undone."
        )
        confirm(self._screen, tr("Play on without them?"), text, tr("Play on here"), self._play_on)

    def _play_on(self) -> None:
        self._handing_over, self._leave = False, None
        if self._node.service:
            with problems_told(self._window):
                self._node.service.host.play_on()

    # Handing over

    @property
    def may_hand_over(self) -> bool:
        return bool(self._node.service and succession.heirs(self._node.service.host.lobby))

    def ask_whom(self, leave: Deed, *, may_stay: bool = True) -> None:
        if self._node.service and self.may_hand_over:
            chosen = partial(self._hand_over, leave)
            HandOverDialog(self._screen, self._node.service.host.lobby, chosen, may_stay=may_stay).open()

    def ask_before_leaving(self, title: str, yes: str, leave: Deed) -> None:
        text = tr(
            "Others are playing at your table. Hand it over to a guest, and they can play on. "
            "Otherwise the game is saved here."
        )
        dialog = Dialog(self._window, title, Label(text, wrap=True))
        dialog.setAccessibleDescription(text)
        dialog.add_button(tr("Cancel")).setFocus()
        dialog.add_button(yes, leave)
        dialog.add_button(tr("Hand the table over"), partial(self.ask_whom, leave, may_stay=False), "primary")
        dialog.open()

    def _hand_over(self, leave: Deed, heir: int, leaving: bool) -> None:
        if service := self._node.service:
            with problems_told(self._window):
                hand_over(service.host, heir, partial(with_stand_ins, guest=OWNER) if leaving else None)
                self._handing_over, self._leave = True, leave if leaving else None

    def _check_offer(self) -> None:
        service = self._node.service
        if self._handing_over and service and service.host.room.succession.offered_to is None:
            self._handing_over, self._leave = False, None
            tell(self._window, tr("That did not work"), tr("That computer could not take the table. It stays here."))

    # Afterwards

    def _moved(self) -> None:
        handed, leave = self._handing_over, self._leave
        self._handing_over, self._leave = False, None
        self._show_anew()
        if leave:
            leave()
        elif self._node.service:
            tell(self._window, tr("You are the host now"), succession.welcome_as_host(self._node.service.host.lobby))
        elif not handed:
            text = tr("The others have carried the game on at another computer. You are joining them as a guest.")
            tell(self._window, tr("The table has moved"), text)

    def _taken_back(self, steps: int) -> None:
        for dialog in self._window.findChildren(Dialog):
            if dialog.windowTitle() == tr("The table has moved"):
                dialog.reject()
        tell(self._window, tr("The game has gone back"), succession.taken_back(steps))

    def _troubled(self, problem: Problem) -> None:
        unsaved = problem.code in ("ticket_not_kept", "copy_not_kept")
        tell(self._window, tr("This computer cannot save") if unsaved else tr("Carrying on"), explain(problem))
