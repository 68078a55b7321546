"""An award for every seat at the end of a game, each of them true."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum, auto
from itertools import product

from msgspec import Struct

from lanternwood.core.forest import events
from lanternwood.core.forest.view import View
from lanternwood.core.game import Event, Seat


class AwardKind(StrEnum):
    """The most telling first, each with what its number counts. The value also names the award's picture."""

    CHAMPION = auto()
    """Won the game. Tiles."""
    TREASURE_HUNTER = auto()
    """Won a tile or more. Tiles."""
    SHARP_MEMORY = auto()
    """Guessed right, and never wrong. Right guesses."""
    FIRST_AT_KEY = auto()
    """Stopped on the key before anyone else. Its rolls until then."""
    EXPLORER = auto()
    """The most different trees seen under, in looks and wrong guesses."""
    MAGICIAN = auto()
    """The most flights and shuffles."""
    BRAVE = auto()
    """The most times sent home, by others or by wrong guesses, and rolled again after the last."""
    TRICKSTER = auto()
    """The most times that it sent another home."""
    LUCKY = auto()
    """The most doubles rolled."""
    WANDERER = auto()
    """The most steps walked."""
    HIGH_ROLLER = auto()
    """The most pips, over all its rolls."""
    GOOD_COMPANY = auto()
    """Played to the end. Rolls."""


class Feat(Struct, frozen=True):
    kind: AwardKind
    number: int
    tied: bool = False
    """For an award for "the most": another seat has as many, so the true claim is that nobody had more."""


def awards(history: Iterable[Event], view: View) -> tuple[Feat, ...]:
    """By seat. `history` holds a finished game's public events in order, without those that were taken back."""
    told, seats = tuple(history), range(len(view.movers))
    earned = [*_for_deeds(told, view), *_for_records(told, view)]
    rolls = Counter(event.seat for event in told if isinstance(event, events.Rolled))
    candidates = [
        [Feat(AwardKind.CHAMPION, len(view.won[seat]))]
        if seat in view.winners
        else [award for earner, award in earned if earner == seat] or [Feat(AwardKind.GOOD_COMPANY, rolls[seat])]
        for seat in seats
    ]
    return min(product(*candidates), key=_dullness)


def _dullness(given: Sequence[Feat]) -> tuple[int, int, int]:
    """Different awards matter most, then records held alone, then the more telling kinds."""
    kinds = [award.kind for award in given]
    return len(kinds) - len(set(kinds)), sum(award.tied for award in given), sum(map(list(AwardKind).index, kinds))


def _for_deeds(told: Sequence[Event], view: View) -> Iterator[tuple[Seat, Feat]]:
    mistaken = {event.seat for event in told if isinstance(event, events.GuessedWrong)}
    for seat, tiles in enumerate(view.won):
        if tiles:
            yield seat, Feat(AwardKind.TREASURE_HUNTER, len(tiles))
            if seat not in mistaken:
                yield seat, Feat(AwardKind.SHARP_MEMORY, len(tiles))
    rolls: Counter[Seat] = Counter()
    for event in told:
        if isinstance(event, events.Rolled):
            rolls[event.seat] += 1
        elif isinstance(event, events.Walked) and event.path[-1] == view.board.key:
            yield event.seat, Feat(AwardKind.FIRST_AT_KEY, rolls[event.seat])
            return


def _for_records(told: Sequence[Event], view: View) -> Iterator[tuple[Seat, Feat]]:
    """A record is measured against every seat, the champion too."""
    counts = {kind: Counter[Seat]() for kind in AwardKind}
    counts[AwardKind.EXPLORER].update(seat for lookers in view.looked for seat in lookers)
    for event in told:
        for kind, seat, amount in _counted(event):
            counts[kind][seat] += amount
    for kind, count in counts.items():
        most = max(count.values(), default=0)
        holders = [seat for seat, number in count.items() if number == most > 0]
        for seat in holders:
            if kind is not AwardKind.BRAVE or _went_on(told, seat):
                yield seat, Feat(kind, most, tied=len(holders) > 1)


def _counted(event: Event) -> Iterator[tuple[AwardKind, Seat, int]]:
    match event:
        case events.Rolled(seat=seat, dice=dice):
            yield AwardKind.HIGH_ROLLER, seat, sum(dice)
            yield AwardKind.LUCKY, seat, int(dice[0] == dice[1])
        case events.Walked(seat=seat, path=path):
            yield AwardKind.WANDERER, seat, len(path) - 1
        case events.Jumped(seat=seat) | events.Shuffled(seat=seat):
            yield AwardKind.MAGICIAN, seat, 1
        case events.SentHome(seat=seat, by=by):
            yield AwardKind.BRAVE, seat, 1
            if by is not None:
                yield AwardKind.TRICKSTER, by, 1


def _went_on(told: Sequence[Event], seat: Seat) -> bool:
    own = [event for event in told if isinstance(event, events.Rolled | events.SentHome) and event.seat == seat]
    return isinstance(own[-1], events.Rolled)
