"""Home: the games as boxes on a shelf, and the ways to play them."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from lanternwood.ui import art
from lanternwood.ui.front.page import Backdrop
from lanternwood.ui.games import MODULES, presentation_of
from lanternwood.ui.presentation import AnyPresentation
from lanternwood.ui.widgets import Button, ButtonLook, Label, Panel, column, row
from lanternwood.ui.words import tr

CENTRE = Qt.AlignmentFlag.AlignCenter
LIFT = 6


class Box(QAbstractButton):
    """A game's box, which rises a little under the pointer. The keyboard uses the buttons beneath it."""

    def __init__(self, game: AnyPresentation) -> None:
        super().__init__()
        self._picture = game.box
        self.setAccessibleName(game.wording().title)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(200, 120)

    def paintEvent(self, event: QPaintEvent) -> None:
        place = QRectF(self.rect()).adjusted(0, 0, 0, -LIFT).translated(0, 0 if self.underMouse() else LIFT)
        with QPainter(self) as painter:
            art.draw(painter, self._picture, place)


class Home(Backdrop):
    play = Signal(str)
    host = Signal(str)
    learn = Signal(str)
    join = Signal()
    resume = Signal()
    preferences = Signal()

    largest = QSize(1400, 960)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Home"))
        title = Label("Lanternwood", "huge", light=True)
        title.setAlignment(CENTRE)
        shelf = row(spacing=36)
        shelf.addStretch(1)
        for name in MODULES:
            shelf.addLayout(column(*self._offer(presentation_of(name)), spacing=8), 5)
        shelf.addStretch(1)
        ways = row(
            None,
            Button(tr("Join a table"), self.join.emit, "dusk"),
            Button(tr("Continue a game"), self.resume.emit, "dusk"),
            Button(tr("Settings"), self.preferences.emit, "dusk"),
            None,
            spacing=12,
        )
        body = column(title, shelf, ways, spacing=14)
        body.setContentsMargins(20, 6, 20, 20)
        self.setLayout(body)

    def _offer(self, game: AnyPresentation) -> tuple[Box, Panel]:
        wording = game.wording()
        box = Box(game)
        box.clicked.connect(lambda: self.play.emit(game.name))
        title, line = Label(wording.title, "heading"), Label(wording.explanation, "small", wrap=True)
        title.setAlignment(CENTRE)
        line.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        line.ensurePolished()
        line.setMinimumHeight(2 * line.fontMetrics().lineSpacing())  # keeps the boxes level

        def way(text: str, signal: str, look: ButtonLook = "plain") -> Button:
            button = Button(text, lambda: getattr(self, signal).emit(game.name), look)
            button.setAccessibleName(f"{text}: {wording.title}")
            return button

        ways = row(way(tr("Play here"), "play", "primary"), way(tr("Host"), "host"), way(tr("Learn"), "learn"))
        panel = Panel(title, line, ways, margin=12)
        panel.body.setSpacing(2)
        panel.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        return box, panel
