"""The lobby's seats: a card for each, changed in place so that nobody's typing is interrupted by a newcomer."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QBoxLayout, QGridLayout, QMenu, QSizePolicy

from lanternwood.core.game import Seat
from lanternwood.net import limits, seating
from lanternwood.net.lobby import COLOURS, OWNER, Lobby, Place
from lanternwood.net.texts import clean_name
from lanternwood.ui import art, theme
from lanternwood.ui.dialogs import problems_told
from lanternwood.ui.front.options import OptionControl
from lanternwood.ui.front.stay import Stay
from lanternwood.ui.front.usual import new_name
from lanternwood.ui.games import presentation_of
from lanternwood.ui.settings import settings
from lanternwood.ui.widgets import Button, DropDown, Field, Panel, ShortLabel, clear, column, row, set_tip
from lanternwood.ui.words import tr

HERE, OPEN = "here", "open"
Holder = str | int
"""Who plays a seat: `HERE`, `OPEN`, a bot's level or a guest's number."""


def bot_wording() -> dict[str, str]:
    return {"easy": tr("Easy bot"), "normal": tr("Normal bot"), "hard": tr("Hard bot")}


def holder_of(place: Place) -> Holder:
    if place.guest is None:
        return place.bot or OPEN
    return HERE if place.guest == OWNER else place.guest


def given_to(holder: Holder, seat: Seat, lobby: Lobby) -> Lobby:
    place = lobby.places[seat]
    if holder == holder_of(place):
        return lobby
    if isinstance(holder, int):
        name = next((guest.name for guest in lobby.guests if guest.number == holder), "")
        return seating.seat_person(lobby, seat, holder, name)
    if holder == HERE:
        return seating.seat_person(lobby, seat, OWNER, new_name(lobby) if lobby.phase == "lobby" else place.name)
    return seating.open_seat(lobby, seat) if holder == OPEN else seating.seat_bot(lobby, seat, holder)


class Figure(QAbstractButton):
    """A seat's piece on a patch of its colour. Pressing it offers the other colours."""

    def __init__(self) -> None:
        super().__init__()
        self._picture, self._colour, self._faint = "", 0, False
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return QSize(44, 60)

    def show_piece(self, picture: str, colour: int, *, faint: bool) -> None:
        self._picture, self._colour, self._faint = picture, colour, faint
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        patch = QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
        colour = QColor(theme.SEAT_COLOURS[self._colour])
        lit = self.isEnabled() and self.underMouse()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            rim = QPen(QColor(theme.FOCUS), 3) if self.hasFocus() else QPen(colour.darker(115), 2)
            rim.setStyle(Qt.PenStyle.DashLine if self._faint else Qt.PenStyle.SolidLine)
            colour.setAlpha(30 if self._faint else 170 if lit else 110)
            painter.setPen(rim)
            painter.setBrush(colour)
            painter.drawRoundedRect(patch, 10, 10)
            painter.setOpacity(0.35 if self._faint else 1)
            art.draw(painter, self._picture, patch.adjusted(2, 4, -2, -4))


class SeatCard(Panel):
    def __init__(self, stay: Stay, seat: Seat, go_online: Callable[[], object]) -> None:
        self._stay, self._seat, self._go_online = stay, seat, go_online
        self._game = ""
        self._options: list[OptionControl] = []
        number = seat + 1
        self.figure = Figure()
        self.name = Field(tr("Name at seat $number", number=number), longest=2 * limits.NAME_LENGTH)
        self.holder = DropDown(tr("Who plays seat $number", number=number), {}, OPEN, self._give)
        self.drop = Button("×", self._drop, "round")
        self._fixed_name, self._note = ShortLabel(look="strong"), ShortLabel(look="small")
        self._own_options = column(spacing=0)
        self._fixed_name.setMinimumHeight(self.name.sizeHint().height())
        portrait = QGridLayout()
        portrait.addWidget(self.figure, 0, 0)
        portrait.addWidget(self.drop, 0, 0, Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft)
        words = column(self.name, self._fixed_name, self.holder, self._note, self._own_options, spacing=4)
        words.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        self._parts = row(portrait, words)
        self._parts.setStretch(0, 1)
        super().__init__(self._parts, margin=8)
        self.drop.raise_()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.drop.setAccessibleName(tr("Remove seat $number", number=number) if stay.hosting else tr("Leave this seat"))
        set_tip(self.drop, self.drop.accessibleName())
        self.figure.clicked.connect(self._offer_colours)
        self.name.editingFinished.connect(self._rename)

    def refresh(self) -> None:
        client, owner = self._stay.client, self._stay.hosting is not None
        lobby, place, tall = client.lobby, self._place, not self._stay.networked
        mine = place.guest == client.guest
        named_here = mine or (owner and place.guest is None and not place.open)
        self._parts.setDirection(QBoxLayout.Direction.TopToBottom if tall else QBoxLayout.Direction.LeftToRight)
        self._parts.setStretch(1, 0 if tall else 1)
        self._fit_figure()
        self.figure.show_piece(presentation_of(lobby.game).seat_picture(place.colour), place.colour, faint=place.open)
        self.figure.setEnabled(owner or mine)
        colour = theme.colour_name(place.colour)
        self.figure.setAccessibleName(tr("Colour of seat $number: $colour", number=self._seat + 1, colour=colour))
        set_tip(self.figure, tr("Choose another colour") if owner or mine else colour)
        self.name.follow(place.name)
        self._fixed_name.setText(place.name or tr("Waiting…"))
        set_tip(self._fixed_name, place.name)
        self.holder.offer(self._holders(), holder_of(place))
        self._note.setText(tr("Someone here") if mine else self._holders()[holder_of(place)])
        for part, shown in (
            (self.name, named_here),
            (self._fixed_name, not named_here),
            (self.holder, owner),
            (self._note, not owner),
            (self.drop, len(lobby.places) > client.game.seats[0] if owner else mine),
        ):
            part.setVisible(shown)
        self._refresh_options()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_figure()

    def _fit_figure(self) -> None:
        """Above the words it is as wide as the card. Beside them it takes what they leave."""
        spare = self.width() - theme.scaled(150) - 30
        self.figure.setMaximumWidth(max(44, min(spare, self.width() // 3)) if self._stay.networked else self.width())

    def _refresh_options(self) -> None:
        lobby, game = self._stay.client.lobby, self._stay.client.game
        if self._game != game.name:
            self._game = game.name
            clear(self._own_options)
            own = (option for option in game.options if option.per_seat)
            self._options = [OptionControl(game.name, option, self._set_option) for option in own]
            for control in self._options:
                self._own_options.addWidget(control)
        for control in self._options:
            control.refresh(lobby.options | self._place.options, len(lobby.places))
            control.setEnabled(self._stay.hosting is not None)

    @property
    def _place(self) -> Place:
        return self._stay.client.lobby.places[self._seat]

    def _holders(self) -> dict[Holder, str]:
        lobby, place = self._stay.client.lobby, self._place
        holders: dict[Holder, str] = {HERE: tr("Someone here") if self._stay.hosting else tr("With the host")}
        holders[OPEN] = tr("Open seat") if self._stay.networked else tr("Open to the network")
        holders.update(bot_wording().items())
        holders.setdefault(holder_of(place), tr("Bot"))
        if isinstance(guest := holder_of(place), int):
            holders[guest] = tr("Guest, away") if lobby.is_away(self._seat) else tr("Guest")
        for watcher in lobby.spectators:
            if watcher.number != OWNER:
                holders[watcher.number] = tr("Give it to $name", name=watcher.name)
        return holders

    def _give(self, holder: Holder) -> None:
        with problems_told(self):
            if holder == OPEN and not self._stay.networked:
                self._go_online()
            self._stay.arrange(partial(given_to, holder, self._seat))

    def _set_option(self, name: str, value: str) -> None:
        with problems_told(self):
            game = self._stay.client.game
            self._stay.arrange(lambda lobby: seating.set_seat_option(lobby, game, self._seat, name, value))

    def _drop(self) -> None:
        with problems_told(self):
            if self._stay.hosting:
                self._stay.arrange(lambda lobby: seating.drop_seats(lobby, self._stay.client.game, self._seat))
            else:
                self._stay.client.stand(self._seat)

    def _rename(self) -> None:
        typed = self.name.take()
        if typed is not None and self._seat < len(self._stay.client.lobby.places):
            self.name.follow(self._place.name)  # until the table has accepted the new one
            if typed.strip():
                self._dress(typed, self._place.colour)

    def _offer_colours(self) -> None:
        game = presentation_of(self._stay.client.lobby.game)
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for colour in range(COLOURS):
            action = menu.addAction(art.icon(game.seat_picture(colour)), theme.colour_name(colour))
            action.setIconVisibleInMenu(True)
            action.triggered.connect(lambda _=False, colour=colour: self._recolour(colour))
        menu.popup(self.figure.mapToGlobal(self.figure.rect().center()))

    def _recolour(self, colour: int) -> None:
        if self._seat < len(self._stay.client.lobby.places):
            self._dress(self._place.name, colour)

    def _dress(self, name: str, colour: int) -> None:
        with problems_told(self):
            if self._stay.hosting:
                self._stay.arrange(lambda lobby: seating.dress(lobby, self._seat, name, colour))
            else:
                self._stay.client.dress(self._seat, name, colour)
                if self._stay.client.seats[:1] == (self._seat,) and name != self._place.name:
                    settings.change(name=clean_name(name))
