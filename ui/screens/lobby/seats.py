"""The lobby's seats: a card for each, changed in place so that nobody's typing is interrupted by a newcomer."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QBoxLayout, QGridLayout, QMenu, QSizePolicy

from lanternwood.core.game import Seat
from lanternwood.net.host import seating
from lanternwood.net.host.holders import HERE, OPEN, Holder, given_to, holder_of
from lanternwood.net.protocol import limits
from lanternwood.net.protocol.lobby import COLOURS, OWNER, Place
from lanternwood.net.protocol.user_text import clean_name
from lanternwood.ui.games.registry import PRESENTATIONS
from lanternwood.ui.kit import art, theme
from lanternwood.ui.kit.dialogs import problems_told
from lanternwood.ui.kit.widgets import Button, DropDown, Field, Panel, ShortLabel, clear, column, row, set_tip
from lanternwood.ui.model.lobby_defaults import bot_wording, new_name
from lanternwood.ui.model.session import Session
from lanternwood.ui.model.settings import settings
from lanternwood.ui.model.translation import tr
from lanternwood.ui.screens.lobby.options import OptionControl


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
    def __init__(self, session: Session, seat: Seat, go_online: Callable[[], object]) -> None:
        self._session, self._seat, self._go_online = session, seat, go_online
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
        self.drop.setAccessibleName(
            tr("Remove seat $number", number=number) if session.service else tr("Leave this seat")
        )
        set_tip(self.drop, self.drop.accessibleName())
        self.figure.clicked.connect(self._offer_colours)
        self.name.editingFinished.connect(self._rename)

    def refresh(self) -> None:
        client, owner = self._session.client, self._session.service is not None
        lobby, place, tall = client.lobby, self._place, not self._session.networked
        mine = place.guest == client.guest
        named_here = mine or (owner and place.guest is None and not place.open)
        self._parts.setDirection(QBoxLayout.Direction.TopToBottom if tall else QBoxLayout.Direction.LeftToRight)
        self._parts.setStretch(1, 0 if tall else 1)
        self._fit_figure()
        self.figure.show_piece(PRESENTATIONS[lobby.game].seat_picture(place.colour), place.colour, faint=place.open)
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
        self.figure.setMaximumWidth(max(44, min(spare, self.width() // 3)) if self._session.networked else self.width())

    def _refresh_options(self) -> None:
        lobby, game = self._session.client.lobby, self._session.client.game
        if self._game != game.name:
            self._game = game.name
            clear(self._own_options)
            own = (option for option in game.options if option.per_seat)
            self._options = [OptionControl(game.name, option, self._set_option) for option in own]
            for control in self._options:
                self._own_options.addWidget(control)
        for control in self._options:
            control.refresh(lobby.options | self._place.options, len(lobby.places))
            control.setEnabled(self._session.service is not None)

    @property
    def _place(self) -> Place:
        return self._session.client.lobby.places[self._seat]

    def _holders(self) -> dict[Holder, str]:
        lobby, place = self._session.client.lobby, self._place
        holders: dict[Holder, str] = {HERE: tr("Someone here") if self._session.service else tr("With the host")}
        holders[OPEN] = tr("Open seat") if self._session.networked else tr("Open to the network")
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
            if holder == OPEN and not self._session.networked:
                self._go_online()
            self._session.arrange(lambda lobby: given_to(lobby, self._seat, holder, new_name(lobby)))

    def _set_option(self, name: str, value: str) -> None:
        with problems_told(self):
            game = self._session.client.game
            self._session.arrange(lambda lobby: seating.set_seat_option(lobby, game, self._seat, name, value))

    def _drop(self) -> None:
        with problems_told(self):
            if self._session.service:
                self._session.arrange(lambda lobby: seating.drop_seats(lobby, self._session.client.game, self._seat))
            else:
                self._session.client.stand(self._seat)

    def _rename(self) -> None:
        typed = self.name.take()
        if typed is not None and self._seat < len(self._session.client.lobby.places):
            self.name.follow(self._place.name)  # until the table has accepted the new one
            if typed.strip():
                self._customise(typed, self._place.colour)

    def _offer_colours(self) -> None:
        game = PRESENTATIONS[self._session.client.lobby.game]
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for colour in range(COLOURS):
            action = menu.addAction(art.icon(game.seat_picture(colour)), theme.colour_name(colour))
            action.setIconVisibleInMenu(True)
            action.triggered.connect(lambda _=False, colour=colour: self._recolour(colour))
        menu.popup(self.figure.mapToGlobal(self.figure.rect().center()))

    def _recolour(self, colour: int) -> None:
        if self._seat < len(self._session.client.lobby.places):
            self._customise(self._place.name, colour)

    def _customise(self, name: str, colour: int) -> None:
        with problems_told(self):
            if self._session.service:
                self._session.arrange(lambda lobby: seating.customise(lobby, self._seat, name, colour))
            else:
                self._session.client.customise(self._seat, name, colour)
                if self._session.client.seats[:1] == (self._seat,) and name != self._place.name:
                    settings.change(name=clean_name(name))
