"""The lobby's seats: a card for each, changed in place so that nobody's typing is interrupted by a newcomer."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QBoxLayout, QGridLayout, QSizePolicy

from lanternwood.core.game import Seat
from lanternwood.net.host import seating
from lanternwood.net.host.holders import HERE, OPEN, Holder, given_to, holder_of
from lanternwood.net.protocol.lobby import COLOURS, OWNER, Place
from lanternwood.net.protocol.user_text import clean_name
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.kit import art, theme
from lanternwood.ui.kit.dialogs import problems_told
from lanternwood.ui.kit.emblem import Emblem
from lanternwood.ui.kit.widgets import (
    Button,
    DropDown,
    Label,
    Menu,
    Panel,
    ShortLabel,
    column,
    keep_room_for,
    row,
    set_tip,
)
from lanternwood.ui.model import palette
from lanternwood.ui.model.attendance import Attendance
from lanternwood.ui.model.lobby_defaults import bot_wording, new_name
from lanternwood.ui.model.session import Session
from lanternwood.ui.model.settings import settings
from lanternwood.ui.model.translation import tr
from lanternwood.ui.screens.common.name_field import NameField
from lanternwood.ui.screens.lobby.help import HelpButton, HelpDialog, help_given
from lanternwood.ui.story.pages import power_of


class SeatFigure(QAbstractButton):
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
        colour = QColor(palette.SEAT_COLOURS[self._colour])
        lit = self.isEnabled() and self.underMouse()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            rim = QPen(QColor(palette.FOCUS), 3) if self.hasFocus() else QPen(colour.darker(115), 2)
            rim.setStyle(Qt.PenStyle.DashLine if self._faint else Qt.PenStyle.SolidLine)
            colour.setAlpha(30 if self._faint else 170 if lit else 110)
            painter.setPen(rim)
            painter.setBrush(colour)
            painter.drawRoundedRect(patch, 10, 10)
            painter.setOpacity(0.35 if self._faint else 1)
            art.draw(painter, self._picture, patch.adjusted(2, 4, -2, -4))


class SeatCard(Panel):
    def __init__(self, session: Session, attendance: Attendance, seat: Seat, go_online: Callable[[], object]) -> None:
        self._session, self._attendance, self._seat, self._go_online = session, attendance, seat, go_online
        self._tall = True
        number = seat + 1
        self.figure = SeatFigure()
        self.name = NameField(tr("Name at seat $number", number=number))
        self.holder = DropDown(tr("Who plays seat $number", number=number), {}, OPEN, self._give)
        self.drop = Button("×", self._drop, "round")
        self._fixed_name, self._note = ShortLabel(look="strong"), ShortLabel(look="small")
        self.help = HelpButton(seat, lambda: HelpDialog(self, session, attendance, seat).open())
        self._help_in_words = ShortLabel(look="small")
        self._device, self._power = Emblem(26), Label(look="small", wrap=True)
        self._fixed_name.setMinimumHeight(self.name.sizeHint().height())
        portrait = QGridLayout()
        portrait.addWidget(self.figure, 0, 0)
        portrait.addWidget(self.drop, 0, 0, Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft)
        portrait.addWidget(self._device, 0, 0, Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignRight)
        self._device.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        lines = self._power, self.name, self._fixed_name, self.holder, self._note, self.help, self._help_in_words
        words = column(*lines, spacing=3)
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

    def refresh(self, *, compact: bool) -> None:
        client, owner = self._session.client, self._session.service is not None
        lobby, place = client.lobby, self._place
        self._tall = tall = not (compact or self._session.has_company)
        mine = place.guest == client.guest
        named_here = mine or (owner and place.guest is None and not place.open)
        self._parts.setDirection(QBoxLayout.Direction.TopToBottom if tall else QBoxLayout.Direction.LeftToRight)
        self._parts.setStretch(1, 0 if tall else 1)
        self._fit_figure()
        self.figure.show_piece(game_ui_of(lobby.game).seat_picture(place.colour), place.colour, faint=place.open)
        self.figure.setEnabled(owner or mine)
        colour = theme.colour_name(place.colour)
        self.figure.setAccessibleName(tr("Colour of seat $number: $colour", number=self._seat + 1, colour=colour))
        power = power_of(client.games, lobby, place.colour)
        set_tip(self.figure, f"{power}\n{tr('Choose another colour') if owner or mine else colour}".strip())
        self._power.setText(f"{power} {tr('Press the figure for another.') if owner or mine else ''}".strip())
        self._power.setVisible(bool(power) and tall)
        self.name.follow(place.name)
        self._fixed_name.setText(place.name or tr("Waiting…"))
        set_tip(self._fixed_name, place.name)
        self.holder.offer(self._holders(), holder_of(place))
        self._note.setText(tr("Someone here") if mine else self._holders()[holder_of(place)])
        guest, given = lobby.guest(place.guest), list(help_given(client.game, place))
        self._device.change(
            "table/away" if lobby.is_away(self._seat) else "table/phone" if guest and guest.phone else None
        )
        self.help.show_help(given)
        self._help_in_words.setText(", ".join(badge.name for badge in given))
        set_tip(self._help_in_words, self._help_in_words.text())
        for part, shown in (
            (self.help, place.guest is not None and (owner or mine or bool(given))),
            (self._help_in_words, bool(given) and not compact),
            (self.name, named_here),
            (self._fixed_name, not named_here),
            (self.holder, owner),
            (self._note, not owner),
            (self.drop, len(lobby.places) > client.game.seats[0] if owner else mine),
        ):
            part.setVisible(shown)
        anyone_helped = any(any(help_given(client.game, each)) for each in lobby.places)
        keep_room_for(self.help, while_hidden=tall)  # so that all the figures are of one size
        keep_room_for(self._help_in_words, while_hidden=tall and anyone_helped)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_figure()

    def _fit_figure(self) -> None:
        """Above the words it is as wide as the card. Beside them it takes what they leave."""
        spare = self.width() - theme.scaled(150) - 30
        self.figure.setMaximumWidth(self.width() if self._tall else max(44, min(spare, self.width() // 3)))

    @property
    def _place(self) -> Place:
        return self._session.client.lobby.places[self._seat]

    def _holders(self) -> dict[Holder, str]:
        lobby, place = self._session.client.lobby, self._place
        holders: dict[Holder, str] = {HERE: tr("Someone here") if self._session.service else tr("With the host")}
        holders[OPEN] = tr("Open seat") if self._session.has_company else tr("Open to the network")
        holders.update(bot_wording().items())
        holders.setdefault(holder_of(place), tr("Bot"))
        if isinstance(holder_of(place), int) and (guest := lobby.guest(place.guest)):
            if guest.phone:
                holders[guest.number] = tr("Phone, asleep") if guest.away else tr("On a phone")
            else:
                holders[guest.number] = tr("Guest, away") if guest.away else tr("Guest")
        for watcher in lobby.spectators:
            if watcher.number != OWNER:
                holders[watcher.number] = tr("Give it to $name", name=watcher.name)
        return holders

    def _give(self, holder: Holder) -> None:
        with problems_told(self):
            if holder == OPEN and not self._session.has_company:
                self._go_online()
            self._session.arrange(lambda lobby: given_to(lobby, self._seat, holder, new_name(lobby)))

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
        client = self._session.client
        game = game_ui_of(client.lobby.game)
        menu = Menu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for colour in self._free_colours():
            name = power_of(client.games, client.lobby, colour) or theme.colour_name(colour)
            action = menu.addAction(art.icon(game.seat_picture(colour)), name)
            action.setIconVisibleInMenu(True)
            action.triggered.connect(lambda _=False, colour=colour: self._recolour(colour))
        menu.popup(self.figure.mapToGlobal(self.figure.rect().center()))

    def _free_colours(self) -> list[int]:
        """The owner may swap any two. A guest may not take what a person at another screen has."""
        client = self._session.client
        taken = {place.colour for place in client.lobby.places if place.guest not in (None, client.guest)}
        return [colour for colour in range(COLOURS) if self._session.service or colour not in taken]

    def _recolour(self, colour: int) -> None:
        if self._seat < len(self._session.client.lobby.places):
            self._customise(self._place.name, colour)

    def _customise(self, name: str, colour: int) -> None:
        with problems_told(self):
            renamed = name != self._place.name
            self._attendance.customise(self._seat, name, colour)
            if renamed and self._session.remote and self._session.client.seats[:1] == (self._seat,):
                settings.change(name=clean_name(name))
