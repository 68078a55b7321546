"""The one place that shows everyone at a table and where they play, and changes all of that."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from lanternwood.core.game import Seat
from lanternwood.core.problems import Problem
from lanternwood.net.client.client import Client
from lanternwood.net.host import claims
from lanternwood.net.host.service import HostService
from lanternwood.net.protocol import limits
from lanternwood.net.protocol.lobby import OWNER, Claim, Guest, Lobby
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.kit.controls import OnceButton, listen
from lanternwood.ui.kit.dialogs import Dialog, problems_told
from lanternwood.ui.kit.emblem import Emblem
from lanternwood.ui.kit.widgets import Button, Field, Label, Panel, add, clear, column, row
from lanternwood.ui.model.game_ui import SeatSummary
from lanternwood.ui.model.seat_offers import SeatOffer, may_move_to_a_phone, seat_offers
from lanternwood.ui.model.translation import explain, tr
from lanternwood.ui.model.whereabouts import (
    claim_sentence,
    everyone_at,
    guest_whereabouts,
    seat_whereabouts,
    to_nudge,
    watchers,
)
from lanternwood.ui.screens.common.invitation import Invitation, ask_to_remove
from lanternwood.ui.screens.table.notes import Offer
from lanternwood.ui.screens.table.person_card import PersonCard


def arrange(parent: QWidget, service: HostService, change: Callable[[Lobby], Lobby]) -> None:
    with problems_told(parent):
        service.arrange(change)


def answer_claim(parent: QWidget, service: HostService, claim: Claim, consent: bool) -> None:
    with problems_told(parent):
        claims.answer_claim(service.host, claim, consent=consent)


class SeatDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        client: Client,
        service: HostService | None,
        seat: Seat | None = None,
        standing: SeatSummary | None = None,
        *,
        invite_phone: Callable[[Seat], object] | None = None,
    ) -> None:
        """It opens on `seat`, with its `standing`, or else on the room code.

        `invite_phone` shows a code that moves a seat to a phone.
        """
        inviting = service is not None and service.online
        title = client.lobby.title if inviting or service is None else tr("People and seats")
        super().__init__(parent, title, width=600, opaque=inviting and seat is None)
        self._client, self._service, self._invite_phone = client, service, invite_phone
        self._open_seat = seat
        self._listed: object = None
        self._claims, self._watchers = column(), column(spacing=6)
        self._nudges: list[Button] = []
        self._changes: list[Button] = []
        self.cards = [self._card(each) for each in range(len(client.lobby.places))]
        self._invitation = Invitation(service) if service and inviting else None
        if self._invitation:
            add(self.body, self._invitation)
            self._invitation.setVisible(seat is None)
        add(self.body, self._claims, column(*self.cards, spacing=6), self._watchers, None)
        if seat is not None and standing:
            self._show_standing(self.cards[seat], standing)
        self._close = self.add_button(tr("Close"), look="primary")
        self._close.setFocus()
        listen(self, client.changed, self._refresh)
        listen(self, client.updated, lambda _: self._offer_a_nudge())
        listen(self, client.refused, self._complain)
        self._refresh()
        self._scroll_to_open_seat()

    def _card(self, seat: Seat) -> PersonCard:
        card = PersonCard()
        self._nudges.append(OnceButton(tr("Nudge"), partial(self._nudge, seat)))
        self._changes.append(Button(tr("Change…"), partial(self._unfold, seat)))
        self._changes[seat].setCheckable(True)
        add(card.tools, self._nudges[seat], self._changes[seat])
        return card

    @staticmethod
    def _show_standing(card: PersonCard, standing: SeatSummary) -> None:
        add(card.details, Label(standing.spoken, "strong", wrap=True))
        for badge in standing.badges:
            line = row(Emblem(32, badge.picture), Label(badge.name, wrap=True))
            line.setStretch(1, 1)
            add(card.details, line)

    # Showing

    def _refresh(self) -> None:
        client, lobby = self._client, self._client.lobby
        if client.state is None or len(lobby.places) != len(self.cards):
            return  # the game is over, and this dialog goes with its screen
        if self._invitation and lobby.open_seats:
            self._invitation.show()
        focused = self.focusWidget()
        for seat, (card, place) in enumerate(zip(self.cards, lobby.places, strict=True)):
            picture = game_ui_of(lobby.game).seat_picture(place.colour)
            card.show_person(picture, place.name, seat_whereabouts(lobby, seat, client.guest))
            offers = self._offers(seat)
            card.offer(offers if seat == self._open_seat else ())
            self._changes[seat].setEnabled(bool(offers))
            self._changes[seat].setChecked(bool(offers) and seat == self._open_seat)
            self._changes[seat].setAccessibleName(tr("Who plays $name", name=place.name))
            self._changes[seat].setAccessibleDescription(card.where.text())
            self._nudges[seat].setAccessibleName(tr("Nudge $name", name=place.name))
        claims = [(claim, claim_sentence(lobby, claim)) for claim in lobby.claims]
        if (claims, watchers(lobby)) != self._listed:
            self._listed = claims, watchers(lobby)
            self._list_claims(claims)
            self._list_watchers(watchers(lobby))
        self._offer_a_nudge()
        if focused and focused.isHidden():  # Qt would pass the focus, and the next Enter, to some other deed
            self._close.setFocus()
        self.order_tabs()
        self.refit()

    def _offer_a_nudge(self) -> None:
        awaited = to_nudge(self._client)
        for seat, button in enumerate(self._nudges):
            if seat != awaited and self.focusWidget() is button:
                self._close.setFocus()
            button.setVisible(seat == awaited)

    def _list_claims(self, claims: list[tuple[Claim, str]]) -> None:
        clear(self._claims)
        for claim, sentence in claims:
            panel = Panel(Label(sentence, "strong", wrap=True), look="note", margin=10)
            if self._service:
                answer = partial(answer_claim, self, self._service, claim)
                yes, no = partial(answer, True), partial(answer, False)
                add(panel.body, row(None, OnceButton(tr("Give the seat"), yes), OnceButton(tr("No"), no)))
            else:
                add(panel.body, Label(tr("The host decides."), "small"))
            add(self._claims, panel)

    def _list_watchers(self, guests: tuple[Guest, ...]) -> None:
        clear(self._watchers)
        if guests:
            add(self._watchers, Label(tr("Watching"), "strong"))
        for guest in guests:
            card = PersonCard()
            card.show_person("table/eyes_open", guest.name, guest_whereabouts(guest, self._client.guest))
            if self._service:
                remove = Button(tr("Remove"), partial(ask_to_remove, self, self._service, guest.number), "danger")
                remove.setAccessibleName(tr("Remove $name", name=guest.name))
                add(card.tools, remove)
            add(self._watchers, card)

    def _offers(self, seat: Seat) -> list[Offer]:
        service, lobby = self._service, self._client.lobby
        offers: list[Offer] = [
            (offer.text, partial(self._choose, seat, offer)) for offer in seat_offers(self._client, service, seat)
        ]
        if service and self._invite_phone and may_move_to_a_phone(lobby, seat):
            offers.append((tr("Move to a phone"), partial(self._move_to_a_phone, self._invite_phone, seat)))
        if service and (guest := lobby.places[seat].guest) not in (None, OWNER):
            shared = sum(place.guest == guest for place in lobby.places) > 1
            text = tr("Remove $name", name=everyone_at(lobby, guest)) if shared else tr("Remove this guest")
            offers.append((text, partial(ask_to_remove, self, service, guest)))
        return offers

    def _scroll_to_open_seat(self) -> None:
        if self._open_seat is not None:
            QTimer.singleShot(0, self, partial(self.scroll_to, self.cards[self._open_seat]))

    def _complain(self, problem: Problem) -> None:
        self.remark(explain(problem))

    # Doing

    def _unfold(self, seat: Seat) -> None:
        self._open_seat = None if seat == self._open_seat else seat
        self._refresh()
        self._scroll_to_open_seat()

    def _choose(self, seat: Seat, offer: SeatOffer) -> None:
        if offer.needs_name:
            name = Field(tr("Name"), self._client.lobby.places[seat].name, longest=limits.NAME_LENGTH)
            TakeSeatDialog(self, tr("Who takes this seat?"), name, partial(self._do, offer)).open()
            return
        try:
            self._do(offer)
        except Problem as problem:
            self._complain(problem)

    def _do(self, offer: SeatOffer, *name: str) -> None:
        offer.do(*name)
        self.accept()

    def _move_to_a_phone(self, invite: Callable[[Seat], object], seat: Seat) -> None:
        self.accept()
        invite(seat)

    def _nudge(self, seat: Seat) -> None:
        self._client.nudge()
        self.remark(tr("You have nudged $name.", name=self._client.lobby.places[seat].name), "strong")


class TakeSeatDialog(Dialog):
    def __init__(self, parent: QWidget, title: str, field: Field, enter: Callable[[str], object]) -> None:
        super().__init__(parent, title, field, width=380)
        self.field = field
        self.add_button(tr("Cancel"))
        self.add_button(tr("Take the seat"), partial(self._enter, enter), "primary", closes=False)
        field.setFocus()
        field.selectAll()

    def _enter(self, enter: Callable[[str], object]) -> None:
        try:
            enter(self.field.text())
        except Problem as problem:
            self.remark(explain(problem))
        else:
            self.accept()


def ask_for_seat_code(parent: QWidget, client: Client) -> None:
    TakeSeatDialog(parent, tr("The code for this seat"), Field(tr("Code"), longest=32), client.give_seat_code).open()
