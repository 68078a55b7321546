"""A book as a file to take elsewhere. docs/contributing/formats.md describes the format."""

from pathlib import Path

import msgspec

from lanternwood.app.storage.private_files import replacing
from lanternwood.core.problems import Problem, phrase
from lanternwood.core.story.book import Book
from lanternwood.net.protocol.user_text import clean_name

FORMAT = 1
MOST_BYTES = 256 * 1024
"""Room for some 5,000 games."""


class _Head(msgspec.Struct):
    lanternwood_book: int


class _File(_Head):
    book: Book


def write(book: Book, path: Path) -> None:
    try:
        with replacing(path) as draft:
            draft.write_bytes(msgspec.json.encode(_File(FORMAT, book)))
    except OSError as error:
        text = phrase("$file cannot be written: $cause")
        raise Problem("cannot_write", text, file=path, cause=error.strerror) from error


def read(path: Path) -> Book:
    foreign = Problem("no_book", phrase("$file is no storybook from Lanternwood, or it is damaged."), file=path.name)
    try:
        if path.stat().st_size > MOST_BYTES or not path.is_file():
            raise foreign
        text = path.read_text("utf-8-sig")
        if msgspec.json.decode(text, type=_Head).lanternwood_book > FORMAT:
            raise Problem("book_newer", phrase("This book is from a newer Lanternwood. Update to open it."))
        book = msgspec.json.decode(text, type=_File).book
    except OSError as error:
        cause = error.strerror
        raise Problem("cannot_read", phrase("$file cannot be opened: $cause"), file=path.name, cause=cause) from error
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise foreign from error
    return msgspec.structs.replace(book, name=book.name and clean_name(book.name))
