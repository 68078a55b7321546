"""The one place that says what to do now, and holds the buttons for it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lanternwood.ui.kit import art, theme
from lanternwood.ui.kit.controls import OnceButton, Rail
from lanternwood.ui.kit.emblem import Emblem
from lanternwood.ui.kit.pens import line
from lanternwood.ui.kit.widgets import Label, add, clear, row, set_tip
from lanternwood.ui.model.prompts import Choice

HEIGHT = 68
ICON = 32


class Sentence(Label):
    """As large as fits: a long sentence between many buttons gets smaller rather than cut off."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumWidth(200)
        self.colour = theme.INK

    def paintEvent(self, event: QPaintEvent) -> None:
        flags = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
        for pixels in range(theme.scaled(20), 11, -1):
            font = theme.font(pixels, bold=True)
            needed = QFontMetrics(font).boundingRect(QRect(0, 0, self.width(), 0), flags, self.text())
            if needed.height() <= self.height() - 4 and needed.width() <= self.width():
                break
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.setPen(QColor(self.colour))
            painter.drawText(self.rect(), flags, self.text())


class Ribbon(QWidget):
    """Lit when this window is to answer, and dim while it waits."""

    lit = False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(QColor(theme.PAPER if self.lit else "#274b39"))
            painter.setPen(line(theme.GOLD, 2.5) if self.lit else line(theme.PINE, 1))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5), 15, 15)


class PromptBar(Rail):
    chosen = Signal(Choice)

    def __init__(self) -> None:
        super().__init__(HEIGHT)
        self.sentence = Sentence()
        self.buttons: dict[Choice, OnceButton] = {}
        self._who, self._icon = Emblem(50), Emblem(44)
        self._answers = row(spacing=6)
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
        self.sentence.colour = theme.INK if lit else theme.CREAM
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

    def offer(self, choices: Sequence[Choice]) -> None:
        clear(self._answers)
        self.buttons = {choice: self._button(choice) for choice in choices if choice.at is None}
        add(self._answers, *self.buttons.values())
        for button in self.buttons.values():
            button.show()
        self._squeeze()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._squeeze()

    def _squeeze(self) -> None:
        """Many long labels get a smaller face, so that the sentence keeps some room."""
        for button in self.buttons.values():
            if "font-size" in button.styleSheet():
                button.setStyleSheet("")
        room = self.width() - self.tools.sizeHint().width() - 380
        wanted = sum(button.sizeHint().width() for button in self.buttons.values())
        if wanted > room > 0:
            pixels = max(12, int(theme.scaled(theme.TEXT_SIZES["button"]) * room / wanted))
            for button in self.buttons.values():
                button.setStyleSheet(f"QPushButton {{ font-size: {pixels}px; padding: 4px 8px 2px; }}")

    def _button(self, choice: Choice) -> OnceButton:
        button = OnceButton(choice.name, partial(self._pressed, choice), "primary" if choice.primary else "plain")
        button.setFixedHeight(48)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        set_tip(button, choice.explanation)
        if choice.icon:
            button.setIcon(art.icon(choice.icon, ICON))
            button.setIconSize(QSize(ICON, ICON))
        return button

    def _pressed(self, choice: Choice) -> None:
        if choice in self.buttons:
            self.chosen.emit(choice)
