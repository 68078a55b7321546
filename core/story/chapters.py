"""The chapters and the envelopes, as data. `python -m tests.benchmarks.story` measures their balance."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from lanternwood import resources
from lanternwood.core import board_file
from lanternwood.core.boards import BaseBoard
from lanternwood.core.game import Games
from lanternwood.core.story.book import Book, Play
from lanternwood.core.together import Ending

FOREST, KINGDOM = "forest-together", "kingdom-together"


@dataclass(frozen=True)
class Envelope:
    option: str
    """The switch of its game that it brings, and its name in a book."""
    game: str
    chapter: int
    """The first that is played with it."""
    trick: bool = False
    """It helps the foe."""

    def is_earned(self, book: Book) -> bool:
        """The first comes after two games, however they went."""
        return book.may_play(self.chapter) or (self is ENVELOPES[0] and len(book.plays) >= 2)


ENVELOPES = (
    Envelope("boots", FOREST, 3),
    Envelope("powers", FOREST, 4),
    Envelope("mix_up", FOREST, 5, trick=True),
    Envelope("mirror", FOREST, 6),
    Envelope("sledge", FOREST, 7, trick=True),
    Envelope("talents", KINGDOM, 9),
    Envelope("storm", KINGDOM, 10, trick=True),
    Envelope("wheel", KINGDOM, 11),
)


def to_open(book: Book) -> list[Envelope]:
    return [each for each in ENVELOPES if each.is_earned(book) and each.option not in book.opened]


@dataclass(frozen=True)
class Mission:
    count: Callable[[Any], int]
    """From a view or a state of the chapter's game. It needs no board."""
    goal: int
    at_the_win: bool = False
    """It counts only at the end of a game that is won."""

    def is_met(self, view: Any) -> bool:
        return self.count(view) >= self.goal and (view.ending is Ending.WON or not self.at_the_win)


@dataclass(frozen=True)
class Chapter:
    number: int
    game: str
    difficulty: str
    mission: Mission
    more: Mapping[str, str] = field(default_factory=dict)
    """Its other options."""

    def board(self, games: Games) -> BaseBoard:
        return board_file.parse((resources.FOLDER / f"story/{self.number}.toml").read_bytes(), games)

    def options(self, book: Book | None = None) -> dict[str, str]:
        """A gift lasts, so it also helps in an earlier chapter, though not in the tutorial."""

        def in_play(envelope: Envelope) -> bool:
            kept = book is not None and envelope.is_earned(book) and not envelope.trick and self.number > 1
            return envelope.game == self.game and (envelope.chapter <= self.number or kept)

        return {"difficulty": self.difficulty, **self.more} | {each.option: "on" for each in filter(in_play, ENVELOPES)}

    def play_of(self, last_view: Any) -> Play:
        return Play(self.number, last_view.ending is Ending.WON, self.mission.is_met(last_view))


_CHAPTERS = (
    Chapter(1, FOREST, "little", Mission(lambda view: view.deeds.relays, 3), {"notebook": "on"}),
    Chapter(2, FOREST, "little", Mission(lambda view: view.deeds.catches, 3)),
    Chapter(3, FOREST, "normal", Mission(lambda view: view.deeds.strides_to_the_key, 2)),
    Chapter(4, FOREST, "hard", Mission(lambda view: view.deeds.relays, 7)),
    Chapter(5, FOREST, "hard", Mission(lambda view: not view.deeds.blown_out, 1, at_the_win=True)),
    Chapter(6, FOREST, "hard", Mission(lambda view: view.deeds.remembered, 3)),
    Chapter(7, FOREST, "hard", Mission(lambda view: view.light, 10, at_the_win=True)),
    Chapter(8, KINGDOM, "easy", Mission(lambda view: view.deeds.wins_side_by_side, 7)),
    Chapter(9, KINGDOM, "normal", Mission(lambda view: view.deeds.restored_before_a_theft, 2)),
    Chapter(10, KINGDOM, "normal", Mission(lambda view: view.deeds.scares, 3)),
    Chapter(11, KINGDOM, "normal", Mission(lambda view: view.deeds.wins_by_the_wheel, 2)),
    Chapter(12, KINGDOM, "hard", Mission(lambda view: view.jewels, 2, at_the_win=True), {"last_battle": "on"}),
)
CHAPTERS = {chapter.number: chapter for chapter in _CHAPTERS}
