"""The open book: its map, its stickers, and the shelf of this computer's books."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFileDialog

from lanternwood.core.game import Games
from lanternwood.core.problems import Problem
from lanternwood.core.story.book import Book
from lanternwood.core.story.chapters import Envelope
from lanternwood.net.protocol.user_text import clean_name
from lanternwood.ui.kit.controls import ToolButton, listen
from lanternwood.ui.kit.dialogs import Dialog, confirm, problems_told, tell
from lanternwood.ui.kit.emblem import Emblem
from lanternwood.ui.kit.page import Page
from lanternwood.ui.kit.widgets import (
    Button,
    DropDown,
    Label,
    Menu,
    Panel,
    Scroll,
    ShortLabel,
    add,
    clear,
    literal,
    row,
)
from lanternwood.ui.model.record import FamilyRecord
from lanternwood.ui.model.translation import explain, tr
from lanternwood.ui.screens.common.name_field import NameField
from lanternwood.ui.screens.common.sticker_tile import story_stickers
from lanternwood.ui.screens.story.journey import Journey, why_sealed, why_shut
from lanternwood.ui.story import books, pages
from lanternwood.ui.story.pages import StoryPage


class BookPage(Page):
    def __init__(
        self,
        games: Games,
        record: FamilyRecord,
        go_back: Callable[[], object],
        play: Callable[[int | None], object],
        read: Callable[[Sequence[StoryPage]], object],
    ) -> None:
        """`play` gets a chapter of the current book, or None for where it goes on."""
        self._games, self._record, self._play, self._read = games, record, play, read
        self._shown: list[Book] | None = None
        self._scroll, self._foot = Scroll(), row(spacing=10)
        super().__init__(tr("The storybook"), go_back, self._scroll, self._foot)
        self.shelf = DropDown(tr("Book"), {}, "", self._choose)
        self.shelf.setFixedWidth(220)
        self.more = Button(tr("For grown-ups"), self._open_menu, "dusk")
        self.menu = Menu(self)
        for name, deed in (
            (tr("A new book…"), partial(self._ask_for_a_name, new=True)),
            (tr("Rename this book…"), partial(self._ask_for_a_name, new=False)),
            (tr("Open everything…"), self._ask_to_unlock),
            (tr("Export this book…"), partial(self._ask_for_a_file, saving=True)),
            (tr("Open a file…"), partial(self._ask_for_a_file, saving=False)),
            (tr("Delete this book…"), self._ask_to_delete),
        ):
            self.menu.addAction(literal(name), deed)
        add(self.bar, self.shelf, self.more)
        listen(self, record.changed, lambda: QTimer.singleShot(0, self, self._refresh))
        self._refresh()

    def _refresh(self) -> None:
        if self._shown == (shelf := self._record.books):
            return
        self._shown, self._book = shelf, books.current(self._record)
        book = self._book
        self.shelf.offer({each.id: pages.book_name(each) for each in shelf or [book]}, book.id)
        self.journey = Journey(book, self._chapter_pressed, self._envelope_pressed)
        lanterns = Emblem(36, pages.LIT if book.plays else pages.OUT), ShortLabel(pages.lanterns_lit(book), "strong")
        heading = row(Label(tr("Stickers"), "heading"), None, *lanterns)
        focused = self.focusWidget() not in (self.shelf, self.more)
        clear(self._scroll.body)
        clear(self._foot)
        add(self._scroll.body, self.journey, Panel(heading, story_stickers([book]), margin=10), None)
        go_on = ToolButton(pages.BOOK, pages.way_on(book), partial(self._play, None), "primary")
        again = ToolButton("table/rules", tr("Read the story so far"), lambda: self._read([*pages.story_so_far(book)]))
        add(self._foot, again, None, go_on)
        self._fit()
        self.order_tabs()
        self.setFocusProxy(go_on)
        if focused:
            go_on.setFocus()

    def _fit(self) -> None:
        room = self.contentsRect()
        self.journey.setFixedHeight(round(min(0.3 * room.width(), 0.5 * room.height())))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _chapter_pressed(self, number: int) -> None:
        if self._book.may_play(number):
            self._play(number)
        else:
            tell(self, tr("Chapter $number", number=number), why_shut(number))

    def _envelope_pressed(self, envelope: Envelope) -> None:
        if envelope.is_earned(self._book):
            self._read([pages.envelope_page(self._games, envelope)])
        else:
            tell(self, tr("Sealed"), why_sealed(envelope))

    def _choose(self, key: str) -> None:
        for book in (each for each in self._record.books if each.id == key):
            books.take(self._record, book)

    def _open_menu(self) -> None:
        self.menu.popup(self.more.mapToGlobal(self.more.rect().bottomLeft()))
        self.menu.setActiveAction(self.menu.actions()[0])

    def _ask_for_a_name(self, *, new: bool) -> None:
        def keep() -> None:
            try:
                name = clean_name(field.text())
            except Problem as problem:
                dialog.remark(explain(problem))
                return
            dialog.accept()
            books.rename(self._record, books.new() if new else self._book, name)

        field = NameField(tr("The book's name"), "" if new else pages.book_name(self._book))
        dialog = Dialog(self, tr("The book's name"), field)
        dialog.add_button(tr("Cancel"))
        dialog.add_button(tr("OK"), keep, "primary", closes=False)
        dialog.open()
        field.setFocus()
        field.selectAll()

    def _ask_to_unlock(self) -> None:
        text = tr(
            "This book's chapters and envelopes will all be open, for good. To keep its surprises, use a new book."
        )
        confirm(
            self, tr("Open everything?"), text, tr("Open everything"), partial(books.unlock, self._record, self._book)
        )

    def _ask_to_delete(self) -> None:
        title, text = (
            tr("Delete $name?", name=pages.book_name(self._book)),
            tr("Its lanterns and stickers will be gone for good."),
        )
        confirm(self, title, text, tr("Delete"), partial(self._record.change_book, self._book.id, lambda _: None))

    def _ask_for_a_file(self, *, saving: bool) -> None:
        def use(file: str) -> None:
            with problems_told(self):
                if saving:
                    self._record.file.export_book(books.take(self._record, self._book), Path(file))
                    tell(self, tr("Exported"), tr("$file holds this book. Open it on the other computer.", file=file))
                else:
                    books.open_file(self._record, Path(file))

        start = Path.home() / f"Lanternwood{books.SUFFIX}" if saving else Path.home()
        dialog = QFileDialog(self.window(), tr("The storybook"), str(start), f"Lanternwood (*{books.SUFFIX})")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave if saving else QFileDialog.AcceptMode.AcceptOpen)
        dialog.setDefaultSuffix(books.SUFFIX)
        dialog.fileSelected.connect(use)
        dialog.open()
