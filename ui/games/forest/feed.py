"""The recent past, summed up: a line for each move, and one for each thing that the king has to say."""

from collections.abc import Collection, Iterator, Sequence

from lanternwood.core.forest import events
from lanternwood.core.forest.board import Board
from lanternwood.core.game import Seat
from lanternwood.ui.games.forest.names import space_place
from lanternwood.ui.games.forest.sentences import sentence
from lanternwood.ui.model.game_ui import FeedLine
from lanternwood.ui.model.translation import tr
from lanternwood.ui.model.view_model import Avatar

UNTOLD = events.TreePutBack, events.ReminderPutBack, events.Saw, events.Reminded
ASIDES = events.ReminderGranted, events.LastRoundCalled
OPENERS = (
    events.Rolled,
    events.GuessedRight,
    events.GuessedWrong,
    events.Won,
    events.CutShort,
    events.TileTurned,
    *ASIDES,
)


def lines(board: Board, past: Sequence[events.ForestEvent], players: Sequence[Avatar]) -> list[FeedLine]:
    groups: list[list[events.ForestEvent]] = []
    for event in past:
        if isinstance(event, UNTOLD):
            continue
        if not groups or isinstance(event, OPENERS) or isinstance(groups[-1][0], ASIDES):
            groups.append([])
        groups[-1].append(event)
    return [FeedLine(" ".join(_summary(board, group, players)), getattr(group[0], "seat", None)) for group in groups]


def _summary(board: Board, group: Sequence[events.ForestEvent], players: Sequence[Avatar]) -> Iterator[str]:
    """Of the legs only the last is told, and not even that if a look says where it ended."""
    legs = [event for event in group if isinstance(event, events.Walked)]
    for event in group:
        if not isinstance(event, events.Walked):
            yield sentence(board, event, players)
        elif event is legs[-1] and event.path[-1] not in board.blue_spaces:
            name, end = players[event.seat].name, event.path[-1]
            if end == board.key:
                yield sentence(board, event, players)
            else:
                yield tr("$name stops $place.", name=name, place=space_place(board, end))


def news_for(
    board: Board, past: Sequence[events.ForestEvent], players: Sequence[Avatar], seats: Collection[Seat]
) -> list[str]:
    """Being sent home, and the last thing that has changed the king's wish."""
    news: dict[bool, events.ForestEvent] = {}
    for event in past if seats else ():
        if isinstance(event, events.Rolled | events.GuessedRight | events.GuessedWrong) and event.seat in seats:
            news = {}
        elif isinstance(event, events.SentHome) and event.seat in seats:
            news[True] = event
        elif isinstance(event, events.Shuffled | events.GuessedRight) and event.seat not in seats:
            news[False] = event
    return [sentence(board, event, players) for event in news.values()]
