"""Books that have come some way."""

from lanternwood.core.story.book import Book, Play
from lanternwood.core.story.chapters import ENVELOPES


def book_at(chapter, losses=0, name=""):
    """Every chapter before it is won, every other with its sticker, and the envelopes before its own are open."""
    plays = {f"won {number}": Play(number, True, number % 2 == 1) for number in range(1, chapter)}
    plays |= {f"lost {number}": Play(chapter, False, False) for number in range(losses)}
    return Book("a book", name, plays, tuple(each.option for each in ENVELOPES if each.chapter < chapter), used=1)
