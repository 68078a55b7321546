"""What floats over the board: the coach's card, passing notes, and banners that stay while something is wrong."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtWidgets import QLayout, QWidget

from lanternwood.ui.kit import speech
from lanternwood.ui.kit.controls import OnceButton
from lanternwood.ui.kit.emblem import Emblem
from lanternwood.ui.kit.theme import scaled
from lanternwood.ui.kit.widgets import Label, Panel, add, announce, clear, row
from lanternwood.ui.model.presentation import Lesson
from lanternwood.ui.model.translation import tr
from lanternwood.ui.model.view_model import AnyViewModel

Offer = tuple[str, Callable[[], object]]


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
    """A sentence over the middle of the board, with perhaps a few buttons."""

    changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        self.label = Label(look="strong", wrap=True)
        self.buttons: list[OnceButton] = []
        self._emblem, self._offers = Emblem(34), row()
        line = row(self._emblem, self.label, self._offers, spacing=10)
        line.setStretch(1, 1)
        super().__init__(line, look="note", margin=10)
        self.setParent(parent)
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
        """At the top of this area, in its middle."""
        self.label.ensurePolished()
        text = min(self.label.fontMetrics().horizontalAdvance(self.label.text()) + 8, scaled(560))
        width = min(text + sum(button.sizeHint().width() + 8 for button in self.buttons) + 80, area.width() - 16)
        self.setGeometry(area.center().x() - width // 2, area.top(), width, _height(self, width))
        self.raise_()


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
        self._unread = False
        self.hide()

    def watch(self, model: AnyViewModel) -> None:
        """Play has come to rest. A lesson stays up while others move, so that there is time to read it."""
        self._model = model
        if not self._unread:
            self.next_lesson()

    def learner_acted(self) -> None:
        self._unread, self._model = False, None
        self.hide()

    def next_lesson(self) -> None:
        lesson = next((each for each in self.left if self._model and each.when(self._model)), None)
        self._unread = lesson is not None
        if not lesson and self.window().focusWidget() is self.button:
            self._viewport.setFocus()  # which hands it to its view
        self.setVisible(lesson is not None)
        if lesson:
            self.left.remove(lesson)
            self.title.setText(lesson.title)
            self.text.setText(lesson.text)
            self._emblem.change(lesson.picture)
            announce(self, f"{lesson.title}\n{lesson.text}")
            speech.say(lesson.text)
        self.changed.emit()

    def place(self, area: QRect, board: QRect, choices: Sequence[QRect]) -> None:
        """At the top of its area, unless a corner of the board hides fewer of the choices."""
        width = max(area.width(), scaled(280))
        card = QRect(area.left(), area.top(), width, _height(self, width))
        room = self._viewport.rect().adjusted(8, 8, -8, -8)
        left, right = board.left() + 8, board.right() - width - 8
        corners = [QRect(QPoint(x, y), card.size()) for x in (left, right) for y in (0, room.bottom())]
        places = [_within(room, each) for each in (card, *corners)]
        self.setGeometry(min(places, key=lambda place: sum(map(place.intersects, choices))))
        self.raise_()
