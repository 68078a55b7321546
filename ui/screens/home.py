"""Home: the games in their boxes, and the ways to play them."""

from PySide6.QtCore import QRectF, QSize, Qt, QTimer, Signal, SignalInstance
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from lanternwood.ui.games.registry import RACES, game_in
from lanternwood.ui.kit import art, theme
from lanternwood.ui.kit.emblem import Emblem
from lanternwood.ui.kit.page import Backdrop, cover
from lanternwood.ui.kit.widgets import Button, ButtonLook, Label, Panel, column, row, set_tip
from lanternwood.ui.model import palette
from lanternwood.ui.model.box import TOGETHER, GameBox
from lanternwood.ui.model.translation import labelled, tr
from lanternwood.ui.screens.story.on_home import BookCard

BETWEEN_BOXES, MARGIN = 32, 10
TIGHT = 'QPushButton {{ padding-left: 6px; padding-right: 6px; }} QLabel[look="title"] {{ font-size: {title}px; }}'
TIGHT_WAY = "QPushButton { padding-left: 6px; padding-right: 6px; font-size: 20px; }"
"""Both are for large text in a small window."""


class Lid(QAbstractButton):
    """The picture on a game's box, which lights up under the pointer. The keyboard uses the buttons beneath it."""

    def __init__(self, box: GameBox) -> None:
        super().__init__()
        self._picture = box.cover
        self.setAccessibleName(box.title())
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(200, 60)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            cover(painter, self._picture, QRectF(self.rect()), 10)
            if self.underMouse():
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(QColor(palette.GOLD), 4))
                painter.setBrush(QColor(255, 226, 154, 24))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(2, 2, -2, -2), 9, 9)


class Home(Backdrop):
    play = Signal(str)
    host = Signal(str)
    learn = Signal(str)
    story = Signal(object)
    """With a chapter, or None for where the book goes on."""
    open_book = Signal()
    join = Signal()
    resume = Signal()
    record = Signal()
    workshop = Signal()
    preferences = Signal()
    appeared = Signal()
    """It has been painted, so the disk can be read without keeping anyone waiting."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Home"))
        self._painted = self._tight = False
        self._name = Label("Lanternwood", "huge", light=True)
        self._top = row(None, Emblem(theme.scaled(52), "app/icon"), self._name, None)
        self._header = QWidget()
        self._header.setLayout(self._top)
        self._header.setFixedHeight(theme.scaled(44) + 24)  # an offer that arrives moves nothing under the pointer
        self._blurbs: list[Label] = []
        self._boxes = [*map(self._box, RACES)]
        self.book = BookCard(self.story.emit, self.open_book.emit)
        self._ways = (
            Button(tr("Join a table"), self.join.emit, "dusk"),
            Button(tr("Continue a game"), self.resume.emit, "dusk"),
            Button(tr("Workshop"), self.workshop.emit, "dusk"),
            Button(tr("Family record"), self.record.emit, "dusk"),
            Button(tr("Settings"), self.preferences.emit, "dusk"),
        )
        ways = row(None, *self._ways, None, spacing=8)
        boxes = row(None, *self._boxes, None, spacing=BETWEEN_BOXES)
        self._body = column(
            None, row(None, self._header, None), boxes, row(None, self.book, None), ways, None, margin=MARGIN
        )
        self._body.setStretch(2, 1000)
        self.setLayout(self._body)
        self._first = self._boxes[0].findChildren(Button)[0]
        self.setFocusProxy(self._first)

    def show_offer(self, card: QWidget, *, urgent: bool) -> None:
        """Beside the title. An urgent one takes the focus, unless the player has moved that."""
        self._top.takeAt(0)
        self._top.takeAt(2)
        self._top.addSpacing(16)
        self._top.addWidget(card, 1)
        if urgent and self.focusWidget() is self._first:
            card.setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self.appeared.emit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        count = len(self._boxes)
        share = round(min(max(0.7 * self.width(), 820), max(1.3 * self.height(), 820)) / count)
        room = (self.width() - 2 * MARGIN - (count - 1) * BETWEEN_BOXES) // count
        tight = room < theme.scaled(400)
        if tight != self._tight:
            self._tight = tight
            for button in self._ways:
                button.setStyleSheet(TIGHT_WAY if tight else "")
            for box in self._boxes:
                box.setStyleSheet(TIGHT.format(title=theme.scaled(24)) if tight else "")
        width = min(room, max(share, *(box.body.minimumSize().width() + 4 for box in self._boxes)))
        low = self.height() < theme.scaled(330) + 300
        self._body.setSpacing(4 if low else 10 if self.height() < 800 else 18)
        self._header.setFixedWidth(count * width + (count - 1) * BETWEEN_BOXES)
        self.book.setFixedWidth(self._header.width())
        self.book.set_low(low)
        for blurb in self._blurbs:
            blurb.setVisible(not low)
        for box in self._boxes:
            box.setFixedWidth(width)
            box.setMaximumHeight(round(0.75 * width) + theme.scaled(185))

    def _box(self, race: GameBox) -> Panel:
        lid, team = Lid(race), game_in(race.name, together=True)
        lid.clicked.connect(lambda: self.play.emit(race.name))
        title, line = Label(race.title(), "title"), Label(race.blurb(), "small", wrap=True)
        title.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom)
        line.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        line.setFixedHeight(theme.scaled(42))  # two lines, which keeps the boxes level
        self._blurbs.append(line)

        def way(game: GameBox, text: str, signal: SignalInstance, look: ButtonLook = "plain") -> Button:
            button = Button(text, lambda: signal.emit(game.name), look)
            button.setAccessibleName(labelled(text, game.title()))
            return button

        ways = QGridLayout()
        ways.setSpacing(6)
        for down, (game, play) in enumerate(((race, tr("Play here")), (team, tr("Together")))):
            first = way(game, play, self.play, "primary")
            set_tip(first, labelled(game.title(), game.blurb()))
            if game.together:
                first.setIcon(art.icon(TOGETHER, 26))
                first.setIconSize(QSize(26, 26))
            for across, button in enumerate(
                (first, way(game, tr("Host"), self.host), way(game, tr("Learn"), self.learn))
            ):
                ways.addWidget(button, down, across)
        box = Panel(lid, title, line, ways, margin=10)
        box.body.setSpacing(0)
        box.body.setStretch(0, 1)
        return box
