"""What the family's record keeps of a finished game. Stored: see docs/contributing/formats.md."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from lanternwood.core.game import AnyGame, Seat
from lanternwood.core.setup import Setup
from lanternwood.core.story.book import ChapterNumber
from lanternwood.net.host.seating import BOT_NAMES
from lanternwood.net.protocol.lobby import COLOURS, Lobby
from lanternwood.net.protocol.messages import Ending
from lanternwood.net.storage.records import StepRecord
from lanternwood.net.storage.replay import Replay, steps_of
from lanternwood.ui.model.game_ui import AnyGameUI
from lanternwood.ui.model.translation import language, languages, reading_in


class Sticker(Struct, frozen=True, array_like=True, gc=False):
    """A treasure or an award, for the album."""

    picture: str
    titles: dict[str, str]
    """By language."""
    count: int = 1
    award: str | None = None
    """The award's kind. None for a treasure."""

    @property
    def title(self) -> str:
        return self.titles.get(language()) or self.titles.get("en", "")


class SeatResult(Struct, frozen=True, array_like=True, gc=False):
    name: str
    colour: Annotated[int, Meta(ge=0, lt=COLOURS)]
    won: bool
    bot: bool
    """No person had this seat."""
    stood_in: bool
    person: str | None = None
    score: int | None = None
    stickers: tuple[Sticker, ...] = ()


class GameResult(Struct, frozen=True, gc=False):
    id: str
    """The game's commitment in hex, and its name. Every copy of one game has the same."""
    game: str
    ended: float
    """In seconds since 1970."""
    seats: tuple[SeatResult, ...]
    replayable: bool = False
    cut_short: bool = False
    chapter: ChapterNumber | None = None
    """Of the story."""


class Recording(Struct, frozen=True):
    """All that a replay needs. Like a save, it outlasts a corrected rule."""

    lobby: Lobby
    setup: Setup
    winners: tuple[Seat, ...]
    steps: tuple[StepRecord, ...]

    def replay(self, game: AnyGame) -> Replay:
        return Replay(game, self.lobby, self.setup, self.winners, self.steps)


def result_id(commitment: bytes, lobby: Lobby) -> str:
    return f"{commitment.hex()}/{lobby.game}"


def is_bots_own(lobby: Lobby, seat: Seat) -> bool:
    place = lobby.places[seat]
    given_to_a_bot = seat in lobby.stood_in and place.name not in BOT_NAMES
    return place.guest is None and place.bot is not None and not given_to_a_bot


def result_of(commitment: bytes, lobby: Lobby, winners: Sequence[Seat], ended: float) -> GameResult:
    """Who played and who won. `with_details` adds what takes longer to find out."""
    seats = []
    for seat, place in enumerate(lobby.places):
        bot = is_bots_own(lobby, seat)
        stood_in = seat in lobby.stood_in or (place.bot is not None and not bot)
        seats.append(SeatResult(place.name, place.colour, seat in winners, bot, stood_in))
    chapter = lobby.story.chapter if lobby.story else None
    return GameResult(result_id(commitment, lobby), lobby.game, ended, tuple(seats), chapter=chapter)


def recording_of(game: AnyGame, ending: Ending) -> Recording:
    assert ending.lobby is not None
    return Recording(ending.lobby, ending.deal.setup, ending.winners, tuple(steps_of(game, ending)))


def with_details(result: GameResult, replay: Replay, game_ui: AnyGameUI) -> GameResult:
    """Scores, treasures and awards. Their titles are kept in every language."""
    last = replay.frame(len(replay) - 1)
    if last.asked is not None:
        raise ValueError("the steps stop before the end")
    view, events = last.view, replay.public_events(len(replay) - 1)
    stickers: list[dict[int, Sticker]] = [{} for _ in result.seats]
    for code in languages():
        with reading_in(code):
            awards = game_ui.awards(events, view)
            for seat, own in enumerate(stickers):
                found = [Sticker(b.picture, {code: b.name}, b.count or 1) for b in game_ui.treasures(view, seat)]
                if award := awards.get(seat):
                    found.append(Sticker(award.picture, {code: award.title}, award=award.kind))
                for index, sticker in enumerate(found):
                    own.setdefault(index, sticker).titles.update(sticker.titles)
    parts = zip(result.seats, game_ui.scores(view), stickers, strict=True)
    seats = tuple(replace(seat, score=score, stickers=tuple(own.values())) for seat, score, own in parts)
    return replace(result, seats=seats, replayable=True, cut_short=replay.outcome.cut_short)
