"""Join: the tables on this network as they come and go, or a typed address."""

import asyncio
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from lanternwood.core.problems import Problem
from lanternwood.net.client.remote import RemoteTable
from lanternwood.net.protocol import limits
from lanternwood.net.protocol.user_text import clean_name, code_as_password
from lanternwood.net.tasks import Tasks
from lanternwood.net.transport.addresses import Address
from lanternwood.net.transport.discovery import Listing
from lanternwood.ui.games.registry import BOXES
from lanternwood.ui.kit import theme
from lanternwood.ui.kit.dialogs import Dialog
from lanternwood.ui.kit.page import Cover, Page
from lanternwood.ui.kit.widgets import Button, Field, Label, Panel, Scroll, ShortLabel, announce, column, restyle, row
from lanternwood.ui.model.lobby_defaults import own_name
from lanternwood.ui.model.network_advice import Advice, no_network, obstacle
from lanternwood.ui.model.session import Environment
from lanternwood.ui.model.settings import settings
from lanternwood.ui.model.translation import explain, tr, trn
from lanternwood.ui.screens.common.network_watch import NetworkWatch

PATIENCE_MS = 4000
"""How long the list may stay empty before it says why that might be."""


@dataclass(frozen=True)
class JoinRequest:
    addresses: Sequence[Address]
    table: str | None
    watch: bool


class TableCard(Panel):
    def __init__(self, listing: Listing, request: Callable[[JoinRequest], object]) -> None:
        self._listing = listing
        self._cover = Cover("app/icon", 112, 84)
        self._title, self._about, self._state = ShortLabel(look="heading"), ShortLabel(), ShortLabel(look="small")

        def press(watch: bool) -> None:
            request(JoinRequest(self._listing.addresses, self._listing.table, watch))

        self._join = Button(tr("Join"), partial(press, False), "primary")
        self._watch = Button(tr("Watch"), partial(press, True))
        words = row(self._cover, column(self._title, self._about, self._state, spacing=0), spacing=12)
        words.setStretch(1, 1)
        self._parts = column(words, row(self._join, self._watch, spacing=12))
        self._parts.setStretch(0, 1)
        self._cause, self._cure = Label(look="problem", wrap=True), Label(wrap=True)
        super().__init__(self._parts, self._cause, self._cure, margin=10)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The buttons stand beside the words where that leaves those room."""
        wide = self.width() - self._join.sizeHint().width() - self._watch.sizeHint().width() >= theme.scaled(240) + 170
        self._parts.setDirection(QBoxLayout.Direction.LeftToRight if wide else QBoxLayout.Direction.TopToBottom)

    def refresh(self, listing: Listing, advice: Advice | None, *, been_here: bool) -> None:
        self._listing = listing
        known = BOXES.get(listing.game)
        game = known.title() if known else tr("A game from a newer Lanternwood")
        free = listing.free_seats
        seats = trn("One free seat", "$count free seats", free) if free else tr("No free seat")
        state = [
            tr("You have been at this table") if been_here and not listing.free_seats else seats,
            tr("Playing") if listing.running else tr("In the lobby"),
            *(() if listing.locked else (tr("Open table"),)),
        ]
        self._cover.show_picture(known.cover if known else "app/icon")
        self._title.setText(listing.title)
        self._about.setText(tr("$game, hosted by $name", game=game, name=listing.host) if listing.host else game)
        self._state.setText(" · ".join(state))
        if advice and advice.cause != self._cause.text():
            announce(self, str(advice))
        for label, text in zip((self._cause, self._cure), advice or ("", ""), strict=True):
            label.setText(text)
            label.setVisible(advice is not None)
        for button in (self._join, self._watch):
            button.setVisible(advice is None)
        self._join.setAccessibleName(tr("Join $table", table=listing.title))
        self._join.setAccessibleDescription(". ".join([self._about.text(), *state]))
        self._watch.setAccessibleName(tr("Watch $table", table=listing.title))


class CodeDialog(Dialog):
    def __init__(self, parent: QWidget, name: Field, enter: Callable[[str], object]) -> None:
        """It also asks for a name if the page's field, `name`, is empty."""
        self.code = Field(tr("Room code"), hint="000-000")
        self.code.setProperty("look", "huge")
        self.code.setFont(theme.title_font())
        self.code.setAlignment(Qt.AlignmentFlag.AlignCenter)
        text = Label(tr("The host's screen shows it."), wrap=True)
        super().__init__(parent, tr("Type the room code"), text, self.code, width=380)
        if not name.text().strip():
            asked = Field(tr("Your name"), hint=tr("Your name"), longest=name.maxLength())
            asked.textChanged.connect(name.setText)
            self.body.addWidget(asked)
        self.add_button(tr("Cancel"))
        self.add_button(tr("Join"), lambda: enter(self._typed_code()), "primary", closes=False)
        self.code.setFocus()

    def _typed_code(self) -> str:
        """A code of the host's own choosing can hold any digits, so only one of the usual six is respelt."""
        typed = self.code.text()
        return western_digits(typed) if sum(map(str.isdecimal, typed)) == 6 else typed

    def complain(self, text: str) -> None:
        self.remark(text)
        self.code.selectAll()
        self.code.setFocus()


class JoinPage(Page):
    def __init__(
        self, env: Environment, tasks: Tasks, go_back: Callable[[], object], arrive: Callable[[RemoteTable], object]
    ) -> None:
        self._env, self._tasks, self._arrive = env, tasks, arrive
        self._cards: dict[str, TableCard] = {}
        self._listings: Sequence[Listing] = ()
        self._joining: asyncio.Task[None] | None = None
        self._request: JoinRequest | None = None
        self._code_dialog: CodeDialog | None = None
        self._looking = Label(tr("Looking for tables on this network…"), "heading", wrap=True, light=True)
        self._looking.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._search = Panel(self._looking, look="dusk", margin=28)
        self.advice = advice()
        offline = no_network()
        self._offline = Panel(Label(offline.cause, "heading", wrap=True), Label(offline.cure, wrap=True), margin=20)
        self._list = Scroll(self._offline, self._search, self.advice, None, spacing=10)
        self.name = Field(tr("Your name"), own_name(), hint=tr("Guest"), longest=2 * limits.NAME_LENGTH)
        self.name.textChanged.connect(self._refresh_cards)
        self.address = Field(tr("Address"), settings.address, hint="192.168.1.20")
        self.address.returnPressed.connect(self.join_address)
        self._status = Label(wrap=True)
        side = Panel(
            Label(tr("Your name"), "heading"),
            self.name,
            Label(tr("Join by address"), "heading", wrap=True),
            Label(tr("If the table is not listed, type the address from the host's screen."), "small", wrap=True),
            self.address,
            row(Button(tr("Join"), self.join_address), Button(tr("Watch"), partial(self.join_address, watch=True))),
            self._status,
        )
        self._side = Scroll(side, None)
        self._side.setFixedWidth(theme.scaled(300) + 14)
        super().__init__(tr("Join a table"), go_back, row(self._list, self._side, spacing=10))
        self.setFocusProxy(self.name)
        self.advice.hide()
        self._patience = QTimer(self)
        self._patience.setSingleShot(True)
        self._patience.timeout.connect(self.advice.show)
        self._network = NetworkWatch(self)
        self._network.changed.connect(self._explain_empty_list)
        self._explain_empty_list()
        self._browsing = tasks.start(self._browse())

    def closeEvent(self, event: QCloseEvent) -> None:
        self._browsing.cancel()
        self._give_up()

    async def _browse(self) -> None:
        try:
            await self._env.lan.discovery.browse(self._show_tables)
        except Problem as problem:
            self._looking.setText(explain(problem))

    def _show_tables(self, listings: Sequence[Listing]) -> None:
        if self._browsing.cancelling():
            return
        for table in self._cards.keys() - {listing.table for listing in listings}:
            self._cards.pop(table).deleteLater()
        for listing in listings:
            if listing.table not in self._cards:  # a newcomer goes last, so that nothing moves under the pointer
                card = self._cards[listing.table] = TableCard(listing, self._join)
                self._list.body.insertWidget(self._list.body.count() - 1, card)
                announce(self, tr("Found the table $table.", table=listing.title))
        self._listings = listings
        self._refresh_cards()
        self._explain_empty_list()
        self.order_tabs()

    def _explain_empty_list(self) -> None:
        searching = not (self._listings or self._network.offline)
        self._offline.setVisible(self._network.offline and not self._listings)
        self._search.setVisible(searching)
        if not searching:
            self._patience.stop()
            self.advice.hide()
        elif not self._patience.isActive():
            self._patience.start(PATIENCE_MS)

    def _refresh_cards(self) -> None:
        for listing in self._listings:
            ticket = None
            with suppress(Problem):  # a name that cannot be used has no ticket
                ticket = self._env.credentials.ticket(listing.table, clean_name(self._typed_name or tr("Guest")))
            self._cards[listing.table].refresh(
                listing, obstacle(listing, self._env.games), been_here=ticket is not None
            )

    @property
    def _typed_name(self) -> str:
        return self.name.text().strip()

    def join_address(self, code: str | None = None, *, watch: bool = False) -> None:
        if not self.address.text().strip():
            self._complain(tr("Type the address that the host's screen shows."))
            self.address.setFocus()
            return
        try:
            self._join(JoinRequest([Address.typed(western_digits(self.address.text()))], None, watch), code)
        except Problem as problem:
            self._complain(explain(problem))
        else:
            settings.change(address=self.address.text().strip())

    def _join(self, request: JoinRequest, code: str | None = None) -> None:
        if self._joining is None or self._joining.done() or request != self._request:
            if self._joining:
                self._joining.cancel()  # a mistyped address must not hold up the right one
            self._request = request
            restyle(self._status, "text")
            self._status.setText(tr("Knocking at the table…"))
            self._joining = self._tasks.start(self._enter(request, code))

    async def _enter(self, request: JoinRequest, code: str | None) -> None:
        env, typed = self._env, self._typed_name
        try:
            if code is not None:
                code_as_password(code)
            remote = RemoteTable(
                env.games,
                env.credentials,
                env.lan.discovery,
                typed or tr("Guest"),
                watch=request.watch,
                replicas=env.replicas,
            )
            await remote.join(request.addresses, code, request.table)
        except Problem as problem:
            self._status.clear()
            if problem.code in ("code_needed", "wrong_code") and not self._code_dialog:
                self._code_dialog = CodeDialog(self, self.name, partial(self._join, request))
                self._code_dialog.finished.connect(self._give_up)
                self._code_dialog.open()
            if problem.code != "code_needed":
                self._complain(self._cause_of(problem, request))
        else:
            self._joining = None
            settings.change(name=typed and clean_name(typed))
            if self._code_dialog:
                self._code_dialog.accept()
            self._arrive(remote)

    def _cause_of(self, problem: Problem, request: JoinRequest) -> str:
        """The list may know more about a table that does not answer."""
        if problem.code != "unreachable":
            return explain(problem)
        for listing in self._listings:
            if set(listing.addresses) & set(request.addresses):
                busy = tr("The table is there, but it let nobody in just now. It may be crowded: try again soon.")
                return str(obstacle(listing, self._env.games) or busy)
        return str(no_network()) if self._network.offline else explain(problem)

    def _give_up(self) -> None:
        self._code_dialog = None
        self._status.clear()
        if self._joining:
            self._joining.cancel()

    def _complain(self, text: str) -> None:
        if self._code_dialog:
            self._code_dialog.complain(text)
        else:
            restyle(self._status, "problem")
            self._status.setText(text)
            QTimer.singleShot(0, self, lambda: self._side.ensureWidgetVisible(self._status))
            announce(self, text)


def western_digits(typed: str) -> str:
    """An Arabic or Persian keyboard types other digits than those that the host's screen shows."""
    return re.sub(r"\d", lambda digit: str(int(digit[0])), typed)


def advice() -> Panel:
    causes = (
        tr("Someone must press Host on their computer first."),
        tr("Both computers must be on the same network. Guest Wi-Fi and VPNs often keep them apart."),
        tr("A firewall may be in the way. On Windows, allow Lanternwood, and set the network to Private."),
        tr("On a Mac, allow Lanternwood under Privacy & Security, Local Network."),
        tr("A typed address often works where the search does not."),
    )
    lines = [row(column(Label("•", "strong"), None), Label(cause, wrap=True)) for cause in causes]
    for line in lines:
        line.setStretch(1, 1)
    return Panel(Label(tr("No table yet?"), "heading"), *lines, margin=20)
