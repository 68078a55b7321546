"""All that the End tells of a finished game."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from lanternwood.core.game import Outcome, Seat
from lanternwood.net.client.client import Client
from lanternwood.net.computing import compute
from lanternwood.net.protocol.fairness import Verdict
from lanternwood.net.storage.replay import Replay
from lanternwood.ui.model.game_ui import AnyGameUI, Award, Column, Wording
from lanternwood.ui.model.translation import language, listed, reading_in, tr, worded
from lanternwood.ui.model.view_model import Avatar, players_of

log = logging.getLogger(__name__)


def who_wins(winners: Sequence[Seat], players: Sequence[Avatar]) -> str:
    if not winners:
        return tr("Nobody wins this time")
    names = listed(players[seat].name for seat in winners)
    return tr("$name wins!", name=names) if len(winners) == 1 else tr("$names share the win!", names=names)


@dataclass(frozen=True)
class Result:
    players: tuple[Avatar, ...]
    """As they sat when the game ended."""
    outcome: Outcome
    view: Any
    """The open view. Without a replay, the last public one."""
    verdict: Verdict
    replay: Replay | None = None
    awards: Mapping[Seat, Award] = field(default_factory=dict)
    history: Sequence[Sequence[int]] = ()
    """By step, every seat's score."""
    closing: Wording | None = None
    """See `GameUI.closing_words`."""

    @property
    def headline(self) -> str:
        return self.closing.title if self.closing else who_wins(self.outcome.winners, self.players)

    @property
    def reason(self) -> str:
        return self.closing.explanation if self.closing else worded(self.outcome.reason)

    @property
    def tableau(self) -> str | None:
        """The picture behind which a team sits, in place of a crowning."""
        return None if self.closing is None else "table/feast" if self.outcome.winners else "table/quilt"

    @property
    def verdict_text(self) -> str:
        return {
            True: tr("Fair play: this machine played the whole game again, and all of its luck agrees."),
            False: tr("Checked and found wrong: the host's luck was not what it had promised."),
            None: tr("This machine cannot check the luck: it came late, or the game was moved or updated."),
        }[self.verdict.verified]

    @property
    def warning(self) -> str:
        """What nobody should have to look for."""
        if self.verdict.verified is False:
            return self.verdict_text
        if self.replay is None:
            return tr(
                "This game's record is damaged, or from other rules. It cannot be replayed, nor its luck checked."
            )
        return ""


@dataclass(frozen=True)
class ScorePart:
    title: str
    points: Sequence[int]
    """By seat."""


def score_parts(breakdown: Sequence[Column]) -> list[ScorePart]:
    """What to count up: the columns that gave or took points. If they are no sum of the total, the total alone."""
    *parts, total = (
        ScorePart(column.title, [cell if isinstance(cell, int) else len(cell) for cell in column.cells])
        for column in breakdown
    )
    parts = [part for part in parts if any(part.points)]
    sums = [sum(points) for points in zip(*(part.points for part in parts), strict=True)]
    return parts if sums == total.points else [total]


async def result_of(client: Client, game_ui: AnyGameUI, *, checked: bool = True) -> Result | None:
    """Play the finished game again. Unless `checked`, it has no verdict. None if the client has moved on."""
    ending = client.ending
    if ending is None:
        return None
    result = Result(players_of(ending.lobby or client.lobby), client.outcome, client.view(), Verdict(None, {}))
    result = replace(result, closing=game_ui.closing_words(result.view))
    try:
        if checked:
            result = replace(result, verdict=await client.verdict())
        if client.ending == ending:
            result = await compute(_with_replay, result, await client.replay(), game_ui, language())
    except Exception as error:  # a damaged or made-up record can break the rules in any way
        log.warning("The finished game could not be played again: %s", type(error).__name__)
    return result if client.ending == ending else None


def _with_replay(result: Result, replay: Replay, game_ui: AnyGameUI, reader: str) -> Result:
    last = len(replay) - 1
    final = replay.frame(last)
    if final.asked is not None:  # the record breaks off
        return result
    with reading_in(reader):
        awards = game_ui.awards(replay.public_events(last), final.view)
    history = [game_ui.scores(replay.frame(index).view) for index in range(len(replay))]
    return replace(result, view=final.view, replay=replay, awards=awards, history=history)
