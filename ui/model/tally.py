"""Adding results up: tonight's tally, and all that one person has played and collected."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from lanternwood.ui.model.game_results import GameResult, SeatResult, Sticker
from lanternwood.ui.model.people import Person, same_name, with_id

LONGEST_BREAK = 6 * 3600
"""Seconds between the ends of two games of one game night, which may run past midnight."""


@dataclass
class TallyRow:
    name: str
    game: str
    colour: int
    """With `game`, the character last played."""
    bot: bool
    games: int = 0
    wins: int = 0
    stood_in: bool = False
    """During one of the wins."""


@dataclass(frozen=True)
class NightTally:
    games: int
    rows: Sequence[TallyRow]
    """Most wins first. A bot is listed only once it has won."""


@dataclass
class Totals:
    """One person's, in one game."""

    games: int = 0
    wins: int = 0
    stood_in: int = 0
    best: int | None = None
    """Of the games that the person played alone."""


@dataclass
class Career:
    results: list[GameResult] = field(default_factory=list)
    totals: dict[str, Totals] = field(default_factory=dict)
    album: dict[str, Sticker] = field(default_factory=dict)
    """By `place_in_album`, each with how often it was collected."""


def place_in_album(game: str, award: str | None, picture: str) -> str:
    return f"{game}/{award}" if award else picture


def seat_of(person: Person, result: GameResult) -> SeatResult | None:
    """One at most, though two people who were merged may have met."""
    seats = (seat for seat in result.seats if seat.person in person.ids)
    return max(seats, key=lambda seat: (same_name(seat.name, person.name), seat.won), default=None)


def people_in(result: GameResult, people: Sequence[Person]) -> list[Person | None]:
    """By seat."""
    found = (with_id(people, seat.person or "") for seat in result.seats)
    return [
        each if each and seat_of(each, result) is seat else None for seat, each in zip(result.seats, found, strict=True)
    ]


def tonights_tally(results: Iterable[GameResult], people: Sequence[Person], now: float) -> NightTally:
    """`results` has the latest first."""
    rows: dict[tuple[str, bool], TallyRow] = {}
    games = 0
    for result in results:
        if result.ended - now > LONGEST_BREAK:  # its computer's clock was wrong
            continue
        if now - result.ended > LONGEST_BREAK:
            break
        now, games = min(now, result.ended), games + 1
        for seat, person in zip(result.seats, people_in(result, people), strict=True):
            key, name = (person.id, person.name) if person else (seat.name.casefold(), seat.name)
            row = rows.setdefault((key, seat.bot), TallyRow(name, result.game, seat.colour, seat.bot))
            row.games += 1
            row.wins += seat.won
            row.stood_in |= seat.won and seat.stood_in and not seat.bot
    listed = (row for row in rows.values() if row.wins or not row.bot)
    return NightTally(games, sorted(listed, key=lambda row: (-row.wins, row.bot, row.name.casefold())))


def career_of(person: Person, results: Iterable[GameResult]) -> Career:
    career, counts = Career(), Counter[str]()
    stickers: dict[str, Sticker] = {}
    for result in results:
        if seat := seat_of(person, result):
            career.results.append(result)
            _count(career.totals.setdefault(result.game, Totals()), seat)
            for sticker in seat.stickers:
                key = place_in_album(result.game, sticker.award, sticker.picture)
                stickers.setdefault(key, sticker)
                counts[key] += sticker.count
    career.album = {key: replace(stickers[key], count=count) for key, count in counts.items()}
    return career


def _count(totals: Totals, seat: SeatResult) -> None:
    totals.games += 1
    totals.wins += seat.won
    totals.stood_in += seat.stood_in
    if seat.score is not None and not seat.stood_in and (totals.best is None or seat.score > totals.best):
        totals.best = seat.score
