"""The books of this computer, which lie in the family's record."""

import secrets
import time
from pathlib import Path

from msgspec.structs import replace

from lanternwood.core.story.book import Book, Bookmark
from lanternwood.core.story.chapters import CHAPTERS, ENVELOPES, Envelope
from lanternwood.ui.model.record import FamilyRecord

SUFFIX = ".lanternbook"


def current(record: FamilyRecord) -> Book:
    """If there is none, a new one that is kept only once it is taken."""
    return next(iter(record.books), None) or new()


def new() -> Book:
    return Book(secrets.token_hex(8))


def as_now(record: FamilyRecord, copy: Book) -> Book:
    return next((book.merged(copy) for book in record.books if book.id == copy.id), copy)


def take(record: FamilyRecord, book: Book) -> Book:
    """It becomes the current one, even beside one from a computer whose clock is ahead."""
    when = max([time.time(), *(other.used + 1 for other in record.books if other.id != book.id)])
    record.keep_book(book)
    if record.books[0].id != book.id:
        record.change_book(book.id, lambda kept: replace(kept, used=min(when, 1e11)))
    return as_now(record, book)


def bookmark(record: FamilyRecord, chapter: int | None = None) -> Bookmark:
    """In the current book, which is taken. Without a chapter, where it goes on."""
    book = take(record, current(record))
    return Bookmark(chapter or book.next_chapter, book)


def rename(record: FamilyRecord, book: Book, name: str) -> None:
    record.change_book(take(record, book).id, lambda kept: replace(kept, name=name))


def break_seal(record: FamilyRecord, book: Book, envelope: Envelope) -> None:
    record.change_book(book.id, lambda kept: kept.merged(Book(kept.id, opened=(envelope.option,))))


def unlock(record: FamilyRecord, book: Book) -> None:
    record.keep_book(replace(book, unlocked=True, opened=tuple(envelope.option for envelope in ENVELOPES)))


def open_file(record: FamilyRecord, path: Path) -> None:
    """A copy of a book that is here adds its games to that."""
    take(record, replace(record.file.read_book(path), used=0))


def sealed_options(record: FamilyRecord) -> set[str]:
    """Those that free play does not offer yet."""
    opened = {option for book in record.books for option in book.opened}
    last = [] if any(book.may_play(len(CHAPTERS)) for book in record.books) else ["last_battle"]
    return {*last, *(envelope.option for envelope in ENVELOPES)} - opened
