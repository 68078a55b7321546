"""Notes about the people at a table in play: who comes and goes, who asks for a seat, and who is waited for."""

from functools import partial
from itertools import filterfalse

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget

from lanternwood.net.client.client import Client
from lanternwood.net.host.service import HostService
from lanternwood.net.protocol.lobby import Lobby
from lanternwood.ui.kit import sound
from lanternwood.ui.kit.controls import listen
from lanternwood.ui.model.network_advice import no_network
from lanternwood.ui.model.seat_news import seat_news
from lanternwood.ui.model.translation import tr
from lanternwood.ui.model.whereabouts import claim_sentence, to_nudge
from lanternwood.ui.screens.common.network_watch import NetworkWatch
from lanternwood.ui.screens.table.notes import Note, Offer
from lanternwood.ui.screens.table.seats import answer_claim, ask_for_seat_code

PATIENCE_MS = 30_000
"""How long one question may stay open before a nudge is offered, and again after each offer."""
NEWS_MS = 7000
KNOCK_MS = 20_000
NEWS_KEPT = 4


def _come_to_watch(name: str) -> str:
    return tr("$name has come to watch. To let them play, press a seat.", name=name)


class Arrivals(Note):
    """A note of its own, so that a question for the host is never replaced by a hint."""

    def __init__(self, parent: QWidget, client: Client, service: HostService | None) -> None:
        super().__init__(parent)
        self._client, self._service = client, service
        self._lobby = client.lobby
        self._known = {guest.number for guest in client.lobby.guests}
        self._news: list[str] = []
        self._knock: str | None = None
        self._awaited: object = None
        self._impatient = False
        self._showing: object = None
        self._network = NetworkWatch(self, self._misses_others)
        self._network.changed.connect(self._refresh)
        self._reading, self._patience, self._knocking = QTimer(self), QTimer(self), QTimer(self)
        for timer, timeout in (
            (self._reading, self._forget_news),
            (self._patience, self._lose_patience),
            (self._knocking, self._forget_knock),
        ):
            timer.setSingleShot(True)
            timer.timeout.connect(timeout)
        listen(self, client.changed, self._follow)
        listen(self, client.updated, lambda _: self._forget_knock())
        listen(self, client.nudged, self._nudged)
        QTimer.singleShot(0, self, self._refresh)

    @property
    def cut_off(self) -> bool:
        """Others are missing because this machine has left the network, so nobody else is to blame."""
        return self._misses_others and self._network.offline

    @property
    def _misses_others(self) -> bool:
        if self._service:
            return self._service.has_company and any(guest.away for guest in self._client.lobby.guests)
        return not self._client.connected and self._client.dismissal is None

    def _follow(self) -> None:
        before, lobby = self._lobby, self._client.lobby
        self._lobby = lobby
        seated = (_come_to_watch(guest.name) for guest in lobby.guests if lobby.seats_of(guest.number))
        self._news = [*filterfalse(set(seated).__contains__, self._news)]
        self._network.watch(self._misses_others)
        if news := [*seat_news(before, lobby), *self._newcomers(lobby)]:
            self._news = [*self._news, *news][-NEWS_KEPT:]
            self._reading.stop()
        if news or (self._service and set(lobby.claims) - set(before.claims)):
            sound.play("join")
        self._refresh()

    def _newcomers(self, lobby: Lobby) -> list[str]:
        names = [guest.name for guest in lobby.spectators if guest.number not in self._known]
        self._known.update(guest.number for guest in lobby.guests)
        if self._service is None or lobby.open_seats:  # then they are about to ask for one
            return []
        return [*map(_come_to_watch, names)]

    def _forget_knock(self) -> None:
        self._knock = None
        self._refresh()

    def _nudged(self, by: str) -> None:
        question = self._client.question
        if question is None:
            return
        self._knock = tr("$name, it is your turn! $other is waiting.", name=self._name(question.seat), other=by)
        self._knocking.start(KNOCK_MS)
        sound.play("nudge")
        QApplication.alert(self.window())
        self._refresh()

    def _name(self, seat: int) -> str:
        return self._client.lobby.places[seat].name

    def _refresh(self) -> None:
        """Show the most pressing thing there is to say."""
        client, lobby = self._client, self._client.lobby
        seat = to_nudge(client)
        awaited = None if seat is None else client.question and (client.question.number, lobby.places[seat].guest)
        if awaited != self._awaited:
            self._awaited, self._impatient = awaited, False
            self._patience.start(PATIENCE_MS)
        own_claim = lobby.claim_of(client.guest)
        if self._service and lobby.claims:
            answer = partial(answer_claim, self, self._service, claim := lobby.claims[0])
            offers: list[Offer] = [(tr("Give the seat"), partial(answer, True)), (tr("No"), partial(answer, False))]
            self._show(claim_sentence(lobby, claim), None, offers, about=claim)
        elif own_claim and not lobby.attended:
            text = tr("The host's screen shows a code for the seat of $name.", name=self._name(own_claim.seat))
            self._show(text, None, [(tr("Type the code…"), self._ask_for_the_code)])
        elif self.cut_off:
            self._show(str(no_network()), "table/away")
        elif self._news:
            self._show(" ".join(self._news), None)
            if not self._reading.isActive():
                self._reading.start(NEWS_MS)
        elif self._knock:
            self._show(self._knock, "table/clock")
        elif own_claim:
            self._show(tr("You have asked for the seat of $name. The host decides.", name=self._name(own_claim.seat)))
        elif seat is not None and self._impatient and (client.seats or self._service):
            offers = [(tr("Nudge"), self._nudge), (tr("Wait"), self._wait)]
            self._show(tr("Everyone is waiting for $name.", name=self._name(seat)), "table/clock", offers)
        else:
            self._showing = None
            self.dismiss()

    def _show(
        self, text: str, picture: str | None = None, offers: list[Offer] | None = None, about: object = None
    ) -> None:
        if (text, about) != self._showing:
            self._showing = text, about
            self.dismiss()  # the same words may now be about another claim
            self.post(text, picture, offers or (), stay=True)

    def _ask_for_the_code(self) -> None:
        ask_for_seat_code(self, self._client)
        self._showing = None
        QTimer.singleShot(0, self, self._refresh)  # the note stays, for a second try

    def _forget_news(self) -> None:
        self._news.clear()
        self._refresh()

    def _lose_patience(self) -> None:
        self._impatient = True
        self._refresh()

    def _nudge(self) -> None:
        self._client.nudge()
        self._wait()

    def _wait(self) -> None:
        self._impatient = False
        self._patience.start(PATIENCE_MS)
        self._refresh()
