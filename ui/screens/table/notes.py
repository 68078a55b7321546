"""The coach's card, passing notes, and banners that stay while something is out of the ordinary."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QPoint, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from lanternwood.ui.kit import art, speech
from lanternwood.ui.kit.controls import OnceButton
from lanternwood.ui.kit.emblem import Emblem
from lanternwood.ui.kit.pens import line
from lanternwood.ui.kit.theme import scaled
from lanternwood.ui.kit.widgets import Label, Panel, add, announce, clear, row
from lanternwood.ui.model import palette
from lanternwood.ui.model.game_ui import Lesson
from lanternwood.ui.model.prompts import Anchor
from lanternwood.ui.model.translation import tr
from lanternwood.ui.model.view_model import AnyViewModel

Offer = tuple[str, Callable[[], object]]
FINGER = 46
UP, RIGHT, DOWN, LEFT = 0, 90, 180, 270
WIDE = 0.07
"""Of the window's width: more than a field of the board."""
NARROW = 270
"""There a note leaves its picture out."""
COACH_WIDTHS = (264, 340, 440)


def _height(panel: Panel, width: int) -> int:
    """Qt's layouts would answer from before the latest text and the style sheet's fonts."""
    panel.ensurePolished()
    for layout in panel.findChildren(QLayout):
        layout.invalidate()
    return panel.heightForWidth(width)


def _within(room: QRect, box: QRect) -> QRect:
    x, y = min(box.x(), room.right() - box.width()), min(box.y(), room.bottom() - box.height())
    return QRect(QPoint(max(x, room.x()), max(y, room.y())), box.size())


class Note(Panel):
    """A sentence, with perhaps a few buttons. A banner has a row of the layout, and a passing note is `place`d."""

    changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        self.label = Label(look="strong", wrap=True)
        self.buttons: list[OnceButton] = []
        self._emblem, self._offers = Emblem(34), row()
        inside = row(self._emblem, self.label, self._offers, spacing=10)
        inside.setStretch(1, 1)
        super().__init__(inside, look="note", margin=6)
        self.setParent(parent)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._fading = QTimer(self, singleShot=True)
        self._fading.timeout.connect(self.dismiss)
        self.hide()

    def post(self, text: str, picture: str | None = None, offers: Sequence[Offer] = (), *, stay: bool = False) -> None:
        if text != self.label.text() or not stay:
            self.label.setText(text)
            announce(self, text)
            self._emblem.change(picture)
            clear(self._offers)
            self.buttons = [OnceButton(*offer) for offer in offers]
            add(self._offers, *self.buttons)
            for button in self.buttons:
                button.show()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not offers)
        self._fading.stop()
        if not stay:
            self._fading.start(4000 + 60 * len(text))
        self.show()
        self.changed.emit()

    def dismiss(self) -> None:
        if not self.isHidden():
            self._fading.stop()
            self.hide()
            self.label.clear()
            self.changed.emit()

    def place(self, area: QRect) -> None:
        """At the top of this area, on the right."""
        self.label.ensurePolished()
        text = self.label.fontMetrics().horizontalAdvance(self.label.text()) + 8
        self._emblem.setVisible(area.width() > scaled(NARROW))
        width = max(min(text + 80, area.width() - 16), self.label.minimumSizeHint().width() + 16)
        box = QRect(area.right() - 8 - width, area.top(), width, _height(self, width))
        self.setGeometry(_within(self.window().rect(), box))
        self.raise_()


def _overlap(box: QRect, others: Sequence[QRect]) -> int:
    return sum((box & other).width() * (box & other).height() for other in others)


class Fingers(QWidget):
    """A ring around each thing that the coach speaks of, and a hand that points at it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.things: Sequence[QRect] = ()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def point_at(self, things: Sequence[QRect], within: QRect) -> None:
        self.things = things
        self.setGeometry(within)
        self.setVisible(bool(things))
        self.raise_()
        self.update()

    def hand_at(self, thing: QRect) -> QRect:
        hand, turn = QRect(0, 0, FINGER, FINGER), self._turn(thing)
        reach = FINGER // 2 - 4
        x, y = thing.center().x(), thing.center().y()
        middles = {
            UP: (x, thing.bottom() + reach),
            DOWN: (x, thing.top() - reach),
            LEFT: (thing.right() + reach, y),
            RIGHT: (thing.left() - reach, y),
        }
        hand.moveCenter(QPoint(*middles[turn]))
        return hand

    def _turn(self, thing: QRect) -> int:
        """Which way the hand points. Wide things, such as rows and cards, have text below them, so it goes beside."""
        if thing.bottom() + FINGER > self.height():
            return DOWN
        if not WIDE * self.width() < thing.width() < self.width() / 2:
            return UP
        return LEFT if thing.center().x() < self.width() / 2 else RIGHT

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for thing in self.things:
                for pen in (line(palette.INK, 8), line(palette.SHALLOWS, 4.5)):
                    painter.setPen(pen)
                    painter.drawRoundedRect(thing, 16, 16)
                hand = QRectF(self.hand_at(thing))
                painter.save()
                painter.translate(hand.center())
                painter.rotate(self._turn(thing))
                art.draw(painter, "table/point", hand.translated(-hand.center()))
                painter.restore()


class Coach(Panel):
    """Teaches one thing at a time. It never blocks play: doing the thing is as good as reading about it."""

    changed = Signal()

    def __init__(self, parent: QWidget, lessons: Sequence[Lesson[Any, Any]]) -> None:
        self.title, self.text = Label(look="strong", wrap=True), Label(wrap=True)
        self._emblem = Emblem(44)
        self.button = OnceButton(tr("Got it"), self.next_lesson, "primary")
        self.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        head = row(self._emblem, self.title)
        head.setStretch(1, 1)
        super().__init__(head, self.text, row(None, self.button), margin=14)
        self.setParent(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setAccessibleName(tr("The coach"))
        self._viewport = parent
        self.left = list(lessons)
        self._model: AnyViewModel | None = None
        self._lesson: Lesson[Any, Any] | None = None
        """The one that is up, and may not have been read yet."""
        self.fingers = Fingers(parent)
        self.hide()

    @property
    def subjects(self) -> Sequence[Anchor]:
        """What it points at."""
        lesson, model = self._lesson, self._model
        return lesson.points_at(model) if lesson and model and lesson.when(model) else ()

    def watch(self, model: AnyViewModel) -> None:
        """Play has come to rest. A lesson stays up while others move, so that there is time to read it."""
        self._model = model
        if not self._lesson or (model.choices and not self._lesson.when(model)):
            self.next_lesson()

    def learner_acted(self) -> None:
        self._lesson = self._model = None
        self.hide()
        self.fingers.hide()

    def next_lesson(self) -> None:
        lesson = next((each for each in self.left if self._model and each.when(self._model)), None)
        self._lesson = lesson
        if not lesson and self.window().focusWidget() is self.button:
            self._viewport.setFocus()  # which hands it to its view
        self.setVisible(lesson is not None)
        self.fingers.hide()
        if lesson:
            self.left.remove(lesson)
            self.title.setText(lesson.title)
            self.text.setText(lesson.text)
            self._emblem.change(lesson.picture)
            announce(self, f"{lesson.title}\n{lesson.text}")
            speech.say(lesson.text)
        self.changed.emit()

    def place(self, area: QRect, board: QRect, subjects: Sequence[QRect], clear_of: Sequence[QRect]) -> None:
        """At the top of its area, unless a corner hides less: first of its subjects, then of what else matters."""
        room = self._viewport.rect().adjusted(4, 4, -4, -4)
        self.fingers.point_at(subjects, self._viewport.rect())
        pointed = [*subjects, *map(self.fingers.hand_at, subjects)]
        places = []
        for width in (max(area.width(), scaled(least)) for least in COACH_WIDTHS):
            card = QRect(area.left(), area.top(), width, _height(self, width))
            edges = board.left() + 8, board.right() - width - 8, room.left(), room.right()
            corners = [QRect(QPoint(x, y), card.size()) for x in edges for y in (area.top(), room.bottom())]
            places += [_within(room, each) for each in (card, *corners)]
        fitting = [place for place in places if room.contains(place)] or places
        self.setGeometry(min(fitting, key=lambda place: (_overlap(place, pointed), _overlap(place, clear_of))))
        self.raise_()
