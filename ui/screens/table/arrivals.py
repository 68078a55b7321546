"""Who comes and goes at a table in play, and the host's consent to a seat changing hands."""

from functools import partial

from PySide6.QtWidgets import QWidget

from lanternwood.net.client.client import Client
from lanternwood.net.host.service import HostService
from lanternwood.ui.kit import sound
from lanternwood.ui.kit.controls import listen
from lanternwood.ui.model.translation import tr
from lanternwood.ui.screens.table.notes import Note


class Arrivals(Note):
    """A note of its own, so that a question for the host is never replaced by a hint."""

    def __init__(self, parent: QWidget, client: Client, service: HostService | None) -> None:
        super().__init__(parent)
        self._client, self._service = client, service
        self._known = {guest.number for guest in client.lobby.guests}
        listen(self, client.changed, self._follow)

    def _follow(self) -> None:
        lobby = self._client.lobby
        if self._service is None:
            return
        if lobby.claims:
            claim, answer = lobby.claims[0], self._service.host.answer_claim
            text = tr("$name asks for the seat of $other.", name=claim.name, other=lobby.places[claim.seat].name)
            yes, no = (partial(answer, claim, consent=consent) for consent in (True, False))
            self.post(text, None, [(tr("Give the seat"), yes), (tr("No"), no)], stay=True)
        elif self.buttons:
            self.dismiss()
        for guest in lobby.spectators:
            if guest.number not in self._known and not lobby.open_seats:  # else it is about to ask for one
                sound.play("join")
                self.post(tr("$name has come to watch. To let them play, press a seat at the top.", name=guest.name))
        self._known.update(guest.number for guest in lobby.guests)
