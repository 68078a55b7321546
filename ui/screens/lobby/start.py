"""What Start asks first: about guests who are away, and about seats that are still open."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from lanternwood.net.host import seating
from lanternwood.net.protocol.lobby import Lobby
from lanternwood.ui.kit.dialogs import Dialog, problems_told, tell_problem
from lanternwood.ui.kit.widgets import Label
from lanternwood.ui.model.lobby_defaults import remember
from lanternwood.ui.model.session import Session
from lanternwood.ui.model.translation import listed, tr, trn

Change = Callable[[Lobby], Lobby]


def ask_to_start(parent: QWidget, session: Session) -> None:
    lobby = session.lobby
    away = [seat for seat, place in enumerate(lobby.places) if lobby.is_away(seat) and not place.bot]
    if not away:
        _ask_about_open_seats(parent, session, _unchanged)
        return
    names = listed(lobby.places[seat].name for seat in away)
    if all(guest.phone for seat in away if (guest := lobby.guest(lobby.places[seat].guest))):
        title = trn("The phone of $names is asleep", "The phones of $names are asleep", len(away), names=names)
    else:
        title = trn("$names is away", "$names are away", len(away), names=names)
    text = tr("The game waits at their turn until they are back, unless a bot stands in.")
    go_on = partial(_ask_about_open_seats, parent, session)
    dialog = Dialog(parent, title, Label(text, wrap=True))
    dialog.add_button(tr("Keep waiting")).setFocus()
    dialog.add_button(tr("Let a bot stand in"), partial(go_on, partial(_with_stand_ins, session)))
    dialog.add_button(tr("Start anyway"), partial(go_on, _unchanged), "primary")
    dialog.open()


def _ask_about_open_seats(parent: QWidget, session: Session, first: Change) -> None:
    lobby, game = session.lobby, session.client.game
    start = partial(_start, parent, session, first)
    if not lobby.open_seats:
        start(_unchanged)
        return
    text = tr("Bots can play the seats that nobody has taken. A latecomer can still be given a bot's seat.")
    dialog = Dialog(parent, tr("Some seats are still open"), Label(text, wrap=True))
    dialog.add_button(tr("Keep waiting"))
    if len(lobby.places) - len(lobby.open_seats) in game.seats:
        drop = partial(start, lambda lobby: seating.drop_seats(lobby, game, *lobby.open_seats))
        dialog.add_button(tr("Start without them"), drop)
    dialog.add_button(tr("Fill them with bots"), partial(start, seating.fill_with_bots), "primary")
    dialog.open()


def _start(parent: QWidget, session: Session, first: Change, second: Change) -> None:
    service = session.service
    assert service is not None
    if service.host.room.lobby.phase != "lobby":
        return  # the second half of a double click must not begin another game
    remember(service.host.room.lobby, hosted=service.online)
    with problems_told(parent):
        session.arrange(lambda lobby: second(first(lobby)))
        service.host.start(failed=partial(tell_problem, parent.window()))


def _unchanged(lobby: Lobby) -> Lobby:
    return lobby


def _with_stand_ins(session: Session, lobby: Lobby) -> Lobby:
    for seat in filter(session.lobby.is_away, range(len(lobby.places))):
        lobby = seating.stand_in(lobby, seat)
    return lobby
