"""One family's way through the story. Stored and exported: see docs/contributing/formats.md."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

LAST_CHAPTER = 12
LOSSES_BEFORE_HELP = 2

ChapterNumber = Annotated[int, Meta(ge=1, le=LAST_CHAPTER)]
Short = Annotated[str, Meta(max_length=48)]


class Play(Struct, frozen=True, array_like=True, order=True):
    """A finished game. Each lights a lantern."""

    chapter: ChapterNumber
    won: bool
    mission: bool


class Book(Struct, frozen=True):
    """It only grows, and knows each game by its id. So two copies merge, and nothing can count twice."""

    id: Short
    name: Short = ""
    plays: dict[Short, Play] = {}
    opened: Annotated[tuple[Short, ...], Meta(max_length=64)] = ()
    """The envelopes whose seals have been broken."""
    unlocked: bool = False
    """A grown-up has opened everything."""
    used: Annotated[float, Meta(ge=0, le=1e11)] = 0
    """When it was last taken from the shelf, in seconds since 1970."""

    def merged(self, copy: "Book") -> "Book":
        plays = {key: max(play, self.plays.get(key, play)) for key, play in copy.plays.items()}
        opened = tuple(dict.fromkeys(self.opened + copy.opened))[:64]
        return replace(self, plays=self.plays | plays, opened=opened, unlocked=self.unlocked or copy.unlocked)

    def with_play(self, commitment: bytes, play: Play) -> "Book":
        return self.merged(Book(self.id, plays={commitment[:12].hex(): play}))

    def plays_of(self, chapter: int) -> list[Play]:
        return [play for play in self.plays.values() if play.chapter == chapter]

    def has_won(self, chapter: int) -> bool:
        return any(play.won for play in self.plays_of(chapter))

    def has_sticker(self, chapter: int) -> bool:
        return any(play.mission for play in self.plays_of(chapter))

    def offers_help(self, chapter: int) -> bool:
        return len(self.plays_of(chapter)) >= LOSSES_BEFORE_HELP and not self.has_won(chapter)

    @property
    def furthest_win(self) -> int:
        return max((play.chapter for play in self.plays.values() if play.won), default=0)

    @property
    def next_chapter(self) -> int:
        """Where the story goes on. The last, once it has been won."""
        return min(self.furthest_win + 1, LAST_CHAPTER)

    def may_play(self, chapter: int) -> bool:
        return self.unlocked or chapter <= self.next_chapter


class Bookmark(Struct, frozen=True):
    """What a table is playing of the story."""

    chapter: ChapterNumber
    book: Book | None = None
    """As it was before this game, so that every screen shows the same pages and a new host can keep it."""
