"""The book as it lies on Home."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QSizePolicy

from lanternwood.core.story.book import Book
from lanternwood.ui.kit import art
from lanternwood.ui.kit.widgets import Button, Panel, add, clear, column, row
from lanternwood.ui.model.translation import tr
from lanternwood.ui.screens.story.journey import Journey
from lanternwood.ui.story import pages


class BookCard(Panel):
    """The map is for the pointer. The keyboard uses the buttons beside it."""

    def __init__(self, play: Callable[[int | None], object], open_book: Callable[[], object]) -> None:
        self._play, self._open_book = play, open_book
        self._map, self._book = column(), Book("-")
        self.go_on = Button("", lambda: play(None), "primary")
        self.go_on.setIcon(art.icon(pages.BOOK, 28))
        self.go_on.setIconSize(QSize(28, 28))
        self._open = Button(tr("Open the book"), open_book)
        self._open.setAccessibleName(tr("Open the book"))
        self._open.setIcon(art.icon("table/rules", 28))
        self._open.setIconSize(QSize(28, 28))
        self._buttons = column(self.go_on, self._open, spacing=6)
        inside = row(self._map, self._buttons, spacing=10)
        inside.setStretch(0, 1)
        super().__init__(inside, margin=8)
        self.setAccessibleName(tr("The storybook"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.show_books([])

    def show_books(self, books: Sequence[Book]) -> None:
        """The first of them."""
        book = books[0] if books else Book("")
        if book == self._book:
            return
        self._book, self.journey = book, Journey(book, self._chapter_pressed, lambda _: self._open_book())
        for stop in (*self.journey.chapters.values(), *self.journey.envelopes.values()):
            stop.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        clear(self._map)
        add(self._map, self.journey)
        self.go_on.setText(pages.way_on(book))

    def set_low(self, low: bool) -> None:
        """Then it has one line, and the second button only its picture."""
        self._buttons.setDirection(QBoxLayout.Direction.LeftToRight if low else QBoxLayout.Direction.TopToBottom)
        self._open.setText("" if low else tr("Open the book"))
        self.body.setContentsMargins(*[4 if low else 8] * 4)

    def _chapter_pressed(self, number: int) -> None:
        if self._book.may_play(number):
            self._play(number)
        else:
            self._open_book()
