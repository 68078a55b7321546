"""What is read before a chapter and after it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from lanternwood.core.game import Games
from lanternwood.core.story.book import LAST_CHAPTER, Book, Play
from lanternwood.core.story.chapters import CHAPTERS, ENVELOPES, Chapter, Envelope, to_open
from lanternwood.core.together import HELPING_HAND
from lanternwood.net.protocol.lobby import Lobby
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.model.game_ui import OptionWording
from lanternwood.ui.model.playing_time import playing_time
from lanternwood.ui.model.translation import labelled, tr, trn, worded
from lanternwood.ui.story.tales import TALES

BOOK, LIT, OUT = "story/book", "forest/lanterns/lit", "forest/lanterns/out"
SEALED, OPENED, RAYS = "story/envelope_sealed", "story/envelope_open", "story/rays"


@dataclass(frozen=True)
class Note:
    picture: str
    title: str
    text: str = ""
    earned: bool = True
    """If not, only its picture's outline shows."""


@dataclass(frozen=True)
class StoryPage:
    picture: str
    title: str
    text: str
    notes: Sequence[Note] = ()
    envelope: Envelope | None = None
    """It lies sealed at first, and then `picture` comes out of it."""

    @property
    def aloud(self) -> str:
        return "\n".join([self.title, self.text, *(f"{note.title} {note.text}".strip() for note in self.notes)])


def book_name(book: Book) -> str:
    return book.name or tr("Our book")


def way_on(book: Book) -> str:
    return tr("Go on with the story") if book.plays else tr("Begin the story")


def chapter_title(number: int) -> str:
    return labelled(tr("Chapter $number", number=number), worded(TALES[number].title))


def lanterns_lit(book: Book) -> str:
    return trn("1 lantern is lit", "$count lanterns are lit", len(book.plays))


def sticker_of(number: int, earned: bool = True) -> Note:
    """With its name, and its mission."""
    mission = worded(TALES[number].mission, {"count": CHAPTERS[number].mission.goal})
    return Note(f"story/stickers/{number}", worded(TALES[number].sticker), mission, earned)


def progress(chapter: Chapter, view: Any) -> str:
    """Such as “2/3”. Empty for a mission that only the end can decide."""
    mission = chapter.mission
    return "" if mission.at_the_win else f"{min(mission.count(view), mission.goal)}/{mission.goal}"


def mission_news(chapter: Chapter, view: Any) -> str:
    sticker = sticker_of(chapter.number)
    if chapter.mission.is_met(view):
        return tr("Mission done! You earn a sticker: $name", name=sticker.title)
    return f"{labelled(tr('Extra mission'), sticker.text)} {progress(chapter, view)}".strip()


def is_tutorial(lobby: Lobby) -> bool:
    """A game's first chapter, until it has been won."""
    if not (lobby.story and lobby.chapter):
        return False
    first = min(number for number, chapter in CHAPTERS.items() if chapter.game == lobby.game)
    return lobby.story.chapter == first and not (lobby.story.book and lobby.story.book.has_won(first))


def wording_of(games: Games, game: str, option: str) -> OptionWording:
    return game_ui_of(game).options(games[game].board_of(None))[option]


def option_note(games: Games, game: str, option: str) -> Note:
    wording = wording_of(games, game, option)
    return Note(wording.picture or BOOK, wording.title, wording.values["on"].explanation)


def page_before(number: int, notes: Sequence[Note] = ()) -> StoryPage:
    return StoryPage(f"story/pages/{number}_before", chapter_title(number), worded(TALES[number].before), notes)


def page_after(number: int, notes: Sequence[Note] = ()) -> StoryPage:
    return StoryPage(f"story/pages/{number}_after", chapter_title(number), worded(TALES[number].after), notes)


def envelope_page(games: Games, envelope: Envelope) -> StoryPage:
    note, game_ui = option_note(games, envelope.game, envelope.option), game_ui_of(envelope.game)
    own = wording_of(games, envelope.game, envelope.option).by_character
    notes = [Note(game_ui.seat_picture(colour), "", line) for colour, line in enumerate(own)]
    return StoryPage(note.picture, note.title, note.text, notes, envelope)


def story_so_far(book: Book) -> Iterator[StoryPage]:
    for number in filter(book.may_play, CHAPTERS):
        yield page_before(number)
        if book.unlocked or number <= book.furthest_win:
            yield page_after(number)


def opening_page(games: Games, lobby: Lobby) -> StoryPage:
    """With the goal, the mission, and each rule that an envelope or the helping hand has added: the newest first."""
    assert lobby.story is not None
    number, book = lobby.story.chapter, lobby.story.book
    sticker = sticker_of(number)
    game_ui, board = game_ui_of(lobby.game), games[lobby.game].board_of(lobby.board)
    goal = game_ui.lessons(board)[0]
    notes = [
        Note(goal.picture or BOOK, f"{tr('To win')} · {playing_time(game_ui, lobby, board)}", goal.text),
        Note(sticker.picture, tr("Extra mission, for a sticker"), sticker.text, not book or book.has_sticker(number)),
    ]
    if lobby.options.get("notebook") == "off" and number > 1 and "notebook" in CHAPTERS[number - 1].more:
        text = tr("From now on the trees close again. Remember together what each one hides.")
        notes.append(Note("forest/icons/look", tr("Remember!"), text))
    for option in ("last_battle", *(envelope.option for envelope in reversed(ENVELOPES))):
        if lobby.options.get(option) == "on" and option in {each.name for each in games[lobby.game].options}:
            own = wording_of(games, lobby.game, option).by_character
            seated = (place for place in lobby.places if own and not place.open)
            notes += [Note(game_ui.seat_picture(it.colour), it.name, own[it.colour]) for it in seated]
            notes += [] if own else [option_note(games, lobby.game, option)]
    return page_before(number, notes)


def power_of(games: Games, lobby: Lobby, colour: int) -> str:
    """What this table's options give that character."""
    in_play = (it.option for it in ENVELOPES if it.game == lobby.game and lobby.options.get(it.option) == "on")
    own = (wording_of(games, lobby.game, option).by_character for option in in_play)
    return " ".join(lines[colour] for lines in own if lines)


def has_help(lobby: Lobby) -> bool:
    return lobby.options.get(HELPING_HAND.name) == "on"


def closing_pages(games: Games, lobby: Lobby, commitment: bytes, play: Play) -> list[StoryPage]:
    """How the story goes on or what comforts, and then any envelope that this game has earned."""
    assert lobby.story is not None
    before, sticker = lobby.story.book, sticker_of(play.chapter)
    after = before and before.with_play(commitment, play)
    notes = [Note(LIT, tr("You have lit a lantern!"), lanterns_lit(after) if after else "")]
    if play.mission:
        notes.append(
            Note(sticker.picture, tr("Mission done! You earn a sticker: $name", name=sticker.title), sticker.text)
        )
    elif not (before and before.has_sticker(play.chapter)):
        notes.append(Note(sticker.picture, tr("This sticker waits for another day"), sticker.text, earned=False))
    comfort = tr(
        "The night was quicker this time. But look: even so, a new lantern burns. The story will wait for you."
    )
    page = (
        page_after(play.chapter, notes)
        if play.won
        else StoryPage("story/pages/try_again", tr("Not yet!"), comfort, notes)
    )
    new = [each for each in to_open(after) if not each.is_earned(before)] if before and after else []
    return [page, *(envelope_page(games, each) for each in new)]


def chapter_after(play: Play) -> int | None:
    """None once the story is over."""
    return None if play.won and play.chapter == LAST_CHAPTER else play.chapter + play.won
