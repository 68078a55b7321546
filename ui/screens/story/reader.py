"""Pages of the story, one after another: the picture on the left, and the words on the right."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QHideEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from lanternwood.core.story.chapters import Envelope
from lanternwood.ui.kit import art, sound, speech, theme
from lanternwood.ui.kit.controls import IconButton, ToolButton
from lanternwood.ui.kit.dialogs import tell
from lanternwood.ui.kit.page import Page
from lanternwood.ui.kit.widgets import Label, Panel, Part, Scroll, add, announce, clear, column, row
from lanternwood.ui.model import palette
from lanternwood.ui.model.settings import settings
from lanternwood.ui.model.translation import tr
from lanternwood.ui.screens.story.illustration import Illustration
from lanternwood.ui.story.pages import BOOK, SEALED, Note, StoryPage

MARGIN = 16


class NotePicture(QWidget):
    def __init__(self, note: Note, side: int) -> None:
        super().__init__()
        self._note = note
        self.setFixedSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._note.earned:
                art.draw(painter, self._note.picture, QRectF(self.rect()))
            else:
                art.draw_outline(painter, self._note.picture, QRectF(self.rect()), QColor(palette.PATH).darker(112))


def note_row(note: Note, side: int = 52) -> QLayout:
    words = [Label(text, look, wrap=True) for text, look in ((note.title, "strong"), (note.text, "text")) if text]  # type: ignore[arg-type]
    line = row(NotePicture(note, side), column(None, *words, None, spacing=0), spacing=10)
    line.setStretch(1, 1)
    return line


class Reader(Page):
    """A subclass says what its pages are, and what stands at the foot of the last."""

    shade = 130

    def __init__(self, go_back: Callable[[], object], *, listened_to: bool = False) -> None:
        """`listened_to` is for a child who cannot read."""
        self._reads_aloud = listened_to or settings.read_aloud
        self.index, self._sealed, self._opening = 0, False, False
        self._picture, self._words, self._foot = column(), Scroll(spacing=10), row(spacing=10)
        self._paper = Panel(self._words, margin=MARGIN)
        spread = row(self._picture, self._paper, spacing=12)
        spread.setStretch(0, 1)
        super().__init__("", go_back, spread, self._foot)
        self.body.setStretch(1, 1)
        add(self.bar, ToolButton("table/listen", tr("Read aloud"), self._read_aloud))
        self._text, self._larger = Label(), 0
        self._words.verticalScrollBar().rangeChanged.connect(self._make_room)

    def pages(self) -> Sequence[StoryPage]:
        raise NotImplementedError

    def last_foot(self) -> Sequence[Part]:
        """Its last part gets the focus."""
        raise NotImplementedError

    def last_words(self) -> Sequence[Part]:
        return ()

    def opened(self, envelope: Envelope) -> None:
        """Its seal has been broken."""

    def turn_to(self, index: int) -> None:
        page = self.pages()[index]
        self.index, self._sealed, self._opening = index, page.envelope is not None, False
        self.illustration = Illustration(page)
        self.illustration.pressed.connect(self._break_seal)
        self.illustration.timeline.finished.connect(self._reveal)
        clear(self._picture)
        add(self._picture, self.illustration)
        self.refresh()
        self._words.verticalScrollBar().setValue(0)
        self._tell()

    def refresh(self) -> None:
        """All but the picture."""
        page, last = self._page(), self.index == len(self.pages()) - 1 and not self._sealed
        self.title.setText(page.title)
        self.setAccessibleName(page.title)
        self.setFocus()
        clear(self._words.body)
        clear(self._foot)
        self._text, self._larger = Label(page.text, wrap=True), 3 * (not page.notes)
        self._fit()
        notes = [note_row(note, 40 if len(page.notes) > 3 else 52) for note in page.notes]
        add(self._words.body, None, self._text, *(self.last_words() if last else ()), *notes, None)
        earlier = [IconButton("table/previous", tr("The page before"), lambda: self.turn_to(self.index - 1))]
        onward = ToolButton(BOOK, tr("Turn the page"), self._turn, "primary")
        if self._sealed:
            onward = ToolButton(SEALED, tr("Open the envelope"), self._break_seal, "primary")
        foot = self.last_foot() if last else (None, onward)
        add(self._foot, *earlier * (self.index > 0), *foot)
        self.order_tabs()
        if isinstance(foot[-1], QWidget):
            foot[-1].show()
            foot[-1].setFocus()

    def _page(self) -> StoryPage:
        if self._sealed:
            return StoryPage(SEALED, tr("An envelope for you!"), tr("It is sealed with wax. What can be inside?"))
        return self.pages()[self.index]

    def _turn(self) -> None:
        sound.play("card")
        self.turn_to(self.index + 1)

    def _break_seal(self) -> None:
        if self._sealed and not self._opening:
            self._opening = True
            self.illustration.open_envelope()

    def _reveal(self) -> None:
        self._sealed = False
        self.refresh()
        self._tell()
        if envelope := self._page().envelope:
            self.opened(envelope)

    def _tell(self) -> None:
        announce(self, self._page().aloud)
        if self._reads_aloud:
            speech.say(self._page().aloud, always=True)

    def _read_aloud(self) -> None:
        """This page, and those that follow."""
        if speech.has_voice():
            self._reads_aloud = True
            self._tell()
        else:
            tell(self, tr("Read aloud"), speech.how_to_add_a_voice())

    def _fit(self) -> None:
        room = self.contentsRect()
        self._paper.setFixedWidth(round(room.width() * (0.46 if self.compact else 0.35)))
        size = theme.scaled((17 if self.compact else 21 if room.height() < 800 else 24) + self._larger)
        self._text.setStyleSheet(f"font-size: {size}px")
        as_the_picture = round(0.625 * (room.width() - self._paper.width() - 66)) + 14
        self._paper.setMaximumHeight(room.height() if self.compact else as_the_picture)

    def _make_room(self, _: int, hidden: int) -> None:
        """The paper grows for words that would have to scroll."""
        if hidden:
            self._paper.setMaximumHeight(max(self._paper.height() + hidden, self._paper.maximumHeight()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def hideEvent(self, event: QHideEvent) -> None:
        if self._reads_aloud:
            speech.stop(always=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):  # mere text has no control to Tab to
            self._words.keyPressEvent(event)
        else:
            super().keyPressEvent(event)


class Browser(Reader):
    """Reads some pages, and then closes."""

    def __init__(
        self, pages: Sequence[StoryPage], close: Callable[[], object], opened: Callable[[Envelope], object]
    ) -> None:
        super().__init__(close)
        self._pages, self._opened = pages, opened
        self.turn_to(0)

    def pages(self) -> Sequence[StoryPage]:
        return self._pages

    def last_foot(self) -> Sequence[Part]:
        return None, ToolButton(BOOK, tr("Back to the map"), self._go_back, "primary")

    def opened(self, envelope: Envelope) -> None:
        self._opened(envelope)
