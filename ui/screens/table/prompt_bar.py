"""The one place that says what to do now, and holds the buttons for it."""

from collections.abc import Sequence
from functools import lru_cache, partial

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QIcon, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lanternwood.ui.kit import art, theme
from lanternwood.ui.kit.controls import OnceButton, Rail
from lanternwood.ui.kit.emblem import Emblem
from lanternwood.ui.kit.pens import line
from lanternwood.ui.kit.widgets import Label, add, clear, row, set_tip
from lanternwood.ui.model import palette
from lanternwood.ui.model.prompts import Choice

HEIGHT = 68
ICON, BUTTON, GAP, TEXT, SMALLEST_TEXT = 32, 48, 6, 21, 11
WRAPPED = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
LEAST_SIZE, SOFA = 0.85, 1.3
USUAL_WINDOW = QSize(1280, 720)
ROOM_FOR_THE_SENTENCE = 0.4
"""Of the ribbon's width."""


@lru_cache(maxsize=64)
def _square_icon(picture: str) -> QIcon:
    """Qt sets a button's text against its icon, so a narrow picture needs a margin of its own."""
    pixmap = QPixmap(4 * ICON, 4 * ICON)  # an icon shrinks with the window, but never grows
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        art.draw(painter, picture, QRectF(pixmap.rect()))
    return QIcon(pixmap)


class Sentence(Label):
    """As large as fits: a long sentence between many buttons gets smaller rather than cut off."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumWidth(120)
        self.colour, self.largest = palette.INK, float(TEXT)

    def fits(self, pixels: int) -> bool:
        metrics = QFontMetrics(theme.font(pixels, bold=True))
        needed = metrics.boundingRect(QRect(0, 0, self.width(), 0), WRAPPED, self.text())
        return needed.height() <= self.height() - 4 and needed.width() <= self.width()

    def paintEvent(self, event: QPaintEvent) -> None:
        pixels = next(filter(self.fits, range(theme.scaled(self.largest), SMALLEST_TEXT, -1)), SMALLEST_TEXT)
        with QPainter(self) as painter:
            painter.setFont(theme.font(pixels, bold=True))
            painter.setPen(QColor(self.colour))
            painter.drawText(self.rect(), WRAPPED, self.text())


class GrowingEmblem(Emblem):
    def __init__(self, side: int) -> None:
        super().__init__(side)
        self._usual = side

    def grow(self, size: float) -> None:
        self._side = round(self._usual * size)
        self.change(self._picture)


class Ribbon(QWidget):
    """Lit when this window is to answer, and dim while it waits."""

    lit = False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(QColor(palette.PAPER if self.lit else "#274b39"))
            painter.setPen(line(palette.GOLD, 2.5) if self.lit else line(palette.PINE, 1))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5), 15, 15)


class PromptBar(Rail):
    chosen = Signal(Choice)

    def __init__(self) -> None:
        super().__init__(HEIGHT)
        self.sentence = Sentence()
        self.buttons: dict[Choice, OnceButton] = {}
        self._who, self._icon = GrowingEmblem(50), GrowingEmblem(44)
        self._size = 1.0
        self._places: dict[Choice, QRect] = {}
        """Of the latest buttons, which may be gone."""
        self._last_press: QRect | None = None
        """Where in the bar the last press fell, if it was here."""
        self._answers = row(spacing=GAP)
        self._ribbon = Ribbon()
        inside = row(self._who, self._icon, self.sentence, self._answers)
        inside.setStretchFactor(self.sentence, 1)
        inside.setContentsMargins(10, 2, 8, 2)
        self._ribbon.setLayout(inside)
        self.tools = row(spacing=4)
        layout = row(self._ribbon, self.tools, spacing=4)
        layout.setStretch(0, 1)
        layout.setContentsMargins(6, 3, 8, 3)
        self.setLayout(layout)

    def say(self, text: str, who: str | None = None, icon: str | None = None, *, lit: bool = False) -> None:
        self._ribbon.lit = lit
        self.sentence.colour = palette.INK if lit else palette.CREAM
        self.sentence.setText(text)
        self._who.change(who)
        self._icon.change(icon)
        self._ribbon.update()

    def narrate(self, text: str) -> None:
        """Say what is being shown, until there is something to ask."""
        self.sentence.setText(text)
        self._icon.change(None)

    def show_who(self, picture: str | None) -> None:
        self._who.change(picture)

    def grow_with(self, window: QSize, *, big_screen: bool) -> None:
        size = min(window.width() / USUAL_WINDOW.width(), window.height() / USUAL_WINDOW.height())
        size = max(size * (SOFA if big_screen else 1), LEAST_SIZE)
        if size != self._size:
            self._size = size
            self.setFixedHeight(round(HEIGHT * size))
            self.sentence.largest = max(TEXT * size * (SOFA if big_screen else 1), TEXT - 2)
            self._who.grow(size)
            self._icon.grow(size)
            self._arrange()

    def offer(self, choices: Sequence[Choice]) -> None:
        if not self.buttons and all(choice.at is not None for choice in choices):
            return
        clear(self._answers)
        self.buttons = {choice: self._button(choice) for choice in choices if choice.at is None}
        add(self._answers, *self.buttons.values())
        self._arrange()

    def forget_the_last_press(self) -> None:
        self._last_press = None

    def count_as_pressed(self, choice: Choice) -> None:
        """The client has chosen by itself, perhaps a moment before the player's hand."""
        if choice in self._places:
            self._last_press = self._places[choice]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        self._squeeze()
        for button in self.buttons.values():
            button.show()  # only now, or it would be styled twice
        self._lay_out(0)
        self._fold()
        self._step_aside()
        self._places = {choice: self._place_of(button) for choice, button in self.buttons.items()} or self._places

    def _lay_out(self, shift: int) -> None:
        self._answers.setContentsMargins(0, 0, shift, 0)
        for layout in (self._answers, self._ribbon.layout(), self.layout(), self._ribbon.layout()):
            assert layout is not None
            layout.invalidate()
            layout.activate()

    def _squeeze(self) -> None:
        """Many long labels get a smaller face, so that the sentence keeps some room."""
        ribbon = self.width() - self.tools.sizeHint().width() - 110 * self._size
        room = ribbon * (1 - ROOM_FOR_THE_SENTENCE)
        largest = round(theme.scaled(theme.TEXT_SIZES["button"]) * self._size)
        for choice, button in self.buttons.items():
            button.setText(choice.name)
        for pixels in range(largest, 11, -1):
            for button in self.buttons.values():
                side = round(ICON * min(self._size, pixels / theme.TEXT_SIZES["button"]))
                button.setIconSize(QSize(side, side))
                button.setFixedHeight(round(BUTTON * self._size))
                button.setStyleSheet(f"QPushButton {{ font-size: {pixels}px; padding: 4px {pixels // 2}px 2px; }}")
            if sum(button.sizeHint().width() + GAP for button in self.buttons.values()) <= room:
                break

    def _fold(self) -> None:
        """If the sentence still has no room, the last buttons keep only their pictures."""
        for choice, button in reversed(self.buttons.items()):
            if choice.icon and not self.sentence.fits(SMALLEST_TEXT):
                button.setText("")
                self._lay_out(0)

    def _step_aside(self) -> None:
        """Move the buttons left until none that is final lies where the last press was."""
        if not (pressed := self._last_press):
            return
        places = [self._place_of(button) for choice, button in self.buttons.items() if choice.final]
        shifts = [0, *sorted(place.right() - pressed.left() + GAP for place in places)]
        free = (
            by for by in shifts if by >= 0 and not any(each.translated(-by, 0).intersects(pressed) for each in places)
        )
        self._lay_out(next(free))

    def _place_of(self, button: QWidget) -> QRect:
        return QRect(button.mapTo(self, QPoint()), button.size())

    def _button(self, choice: Choice) -> OnceButton:
        button = OnceButton(choice.name, partial(self._pressed, choice), "primary" if choice.primary else "plain")
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setAccessibleName(choice.name)
        set_tip(button, choice.explanation)
        if choice.icon:
            button.setIcon(_square_icon(choice.icon))
        return button

    def _pressed(self, choice: Choice) -> None:
        if choice in self.buttons:
            self._last_press = self._place_of(self.buttons[choice])
            self.chosen.emit(choice)
