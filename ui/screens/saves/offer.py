"""The game that Home offers."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from lanternwood.core.game import AnyGame
from lanternwood.net.host.holders import holder_of
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.kit.page import Cover
from lanternwood.ui.kit.widgets import Button, Panel, ShortLabel, column, row, set_tip
from lanternwood.ui.model.session import Resumption
from lanternwood.ui.model.translation import listed, tr
from lanternwood.ui.model.unfinished import Offer, guests_of
from lanternwood.ui.screens.common.dates import when
from lanternwood.ui.screens.saves.deal import deal


class OfferCard(Panel):
    def __init__(self, offer: Offer, rules: AnyGame, resume: Callable[[Resumption], object]) -> None:
        save, game = offer.save, game_ui_of(offer.save.lobby.game)
        if guests := listed(offer.guests):
            title, about = tr("Your guests may be waiting"), f"{guests} · {game.title()}"
        else:
            title = game.title()
            about = f"{when(save.played)} · {listed(place.name for place in save.lobby.places)}"
        accept = partial(_accept, self, offer, rules, resume)
        button = Button(tr("Host it again") if guests else tr("Play on"), accept, "primary")
        button.setAccessibleDescription(f"{title}, {about}")
        words = column(None, ShortLabel(title, "strong"), ShortLabel(about, "small"), None, spacing=0)
        parts = row(Cover(game.cover, 64, 48), words, button, spacing=10)
        parts.setStretch(1, 1)
        super().__init__(parts, look="note" if guests else "paper", margin=6)
        self.setFocusProxy(button)
        set_tip(self, f"{title}\n{about}")


def _accept(parent: QWidget, offer: Offer, game: AnyGame, resume: Callable[[Resumption], object]) -> None:
    """Guests who are waiting get their seats back without a question."""
    save = offer.save
    if offer.guests and not offer.elsewhere:
        resume(Resumption(save.path, save.hosted, [holder_of(place) for place in save.lobby.places], remind=False))
    else:
        online = save.hosted and bool(guests_of(save) or save.lobby.open_seats)
        deal(parent, save, game, resume, online=online, elsewhere=offer.elsewhere)
