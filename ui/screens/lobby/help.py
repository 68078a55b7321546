"""Help for one seat: what its card shows of it, and the dialog that sets it."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QLayout, QWidget

from lanternwood import resources
from lanternwood.core.game import AnyGame, Seat
from lanternwood.net.protocol.lobby import Place
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.kit import art, speech
from lanternwood.ui.kit.controls import listen
from lanternwood.ui.kit.dialogs import Dialog, problems_told
from lanternwood.ui.kit.emblem import Emblem
from lanternwood.ui.kit.widgets import Button, Label, Tick, add, column, row, set_tip
from lanternwood.ui.model.attendance import Attendance
from lanternwood.ui.model.game_ui import Badge
from lanternwood.ui.model.people import help_in
from lanternwood.ui.model.session import Session
from lanternwood.ui.model.translation import tr
from lanternwood.ui.screens.lobby.options import OptionControl

LISTEN = "table/listen"
ICON = 26


def _picture(game: AnyGame, option: str) -> str:
    own = f"{game.name}/icons/{option}"
    return own if (resources.FOLDER / f"art/{own}.svg").is_file() else "table/hint"


def help_given(game: AnyGame, place: Place) -> Iterator[Badge]:
    for option in help_in(game, place):
        yield Badge(_picture(game, option), game_ui_of(game.name).options(game.board_of(None))[option].title)
    if place.listens:
        yield Badge(LISTEN, tr("Cannot read yet"))


class HelpButton(Button):
    """It says "Extra help" until there is some, and then shows that in pictures."""

    def __init__(self, seat: Seat, on_press: Callable[[], object]) -> None:
        super().__init__("", on_press)
        self.setAccessibleName(tr("Extra help at seat $number", number=seat + 1))
        self.setStyleSheet("QPushButton { padding: 1px 2px 0; min-height: 29px; border-radius: 9px; }")

    def minimumSizeHint(self) -> QSize:
        return QSize(4 * ICON, super().minimumSizeHint().height())

    def show_help(self, given: Sequence[Badge]) -> None:
        self.setText("" if given else tr("Extra help"))
        self.setIcon(_side_by_side(given) if given else QIcon())
        self.setIconSize(QSize(ICON * len(given), ICON))
        set_tip(self, ", ".join(badge.name for badge in given) or tr("Make the game easier for this player alone."))


def _side_by_side(badges: Sequence[Badge]) -> QIcon:
    strip, icon = QPixmap(2 * ICON * len(badges), 2 * ICON), QIcon()
    strip.fill(Qt.GlobalColor.transparent)
    with QPainter(strip) as painter:
        for index, badge in enumerate(badges):
            art.draw(painter, badge.picture, QRectF(2 * ICON * index, 0, 2 * ICON, 2 * ICON))
    for mode in (QIcon.Mode.Normal, QIcon.Mode.Disabled):
        icon.addPixmap(strip, mode)
    return icon


class HelpDialog(Dialog):
    """It follows the table, and closes when the seat or the game is no longer the same."""

    def __init__(self, parent: QWidget, session: Session, attendance: Attendance, seat: Seat) -> None:
        client = session.client
        self._session, self._attendance, self._seat, self._game = session, attendance, seat, client.game
        self._place = client.lobby.places[seat]
        self._controls = {
            option.name: OptionControl(client, option, self._set_option)
            for option in self._game.options
            if option.per_seat and option.matters(client.lobby.options)
        }
        self._listens = Tick(tr("Cannot read yet"), False, self._set_listens)
        self._no_voice = Label(look="problem", wrap=True)
        text = Label(tr("Prompts, hints and lessons are spoken, and shown in pictures."), "small", wrap=True)
        super().__init__(parent, tr("Extra help for $name", name=self._place.name), width=720)
        for name, control in self._controls.items():
            add(self.body, _with_picture(_picture(self._game, name), control))
        add(self.body, _with_picture(LISTEN, column(self._listens, text, self._no_voice, spacing=0)))
        self.add_button(tr("Done"), look="primary")
        listen(self, client.changed, self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        client = self._session.client
        lobby, seat = client.lobby, self._seat
        same = lobby.game == self._game.name and seat < len(lobby.places) and lobby.phase == "lobby"
        if not same or (lobby.places[seat].guest, lobby.places[seat].name) != (self._place.guest, self._place.name):
            self.reject()
            return
        self._place = place = lobby.places[seat]
        editable = self._session.service is not None or place.guest == client.guest
        for control in self._controls.values():
            control.refresh(lobby.options | place.options, len(lobby.places))
            control.setEnabled(editable)
        self._listens.setChecked(place.listens)
        self._listens.setEnabled(editable)
        silent = place.listens and place.guest == client.guest and not speech.has_voice()
        self._no_voice.setText(speech.how_to_add_a_voice() if silent else "")
        self._no_voice.setVisible(silent)
        self.fit()

    def _set_option(self, name: str, value: str) -> None:
        self._set(self._place.options | {name: value}, self._place.listens)

    def _set_listens(self, on: bool) -> None:
        self._set(self._place.options, on)

    def _set(self, options: dict[str, str], listens: bool) -> None:
        with problems_told(self):
            self._attendance.set_help(self._seat, options, listens)
            return
        self._refresh()


def _with_picture(picture: str, part: QWidget | QLayout) -> QLayout:
    line = row(column(Emblem(48, picture), None), part, spacing=12)
    line.setStretch(1, 1)
    return line
