"""How a fight is played out in the arena."""

from msgspec.structs import replace

from lanternwood.core.game import Event, Seat
from lanternwood.core.kingdom import events
from lanternwood.core.kingdom.actions import KingdomAction
from lanternwood.core.kingdom.previews.fight_stakes import Cause, cause
from lanternwood.core.kingdom.view import Fight, Played, View
from lanternwood.core.tuples import put
from lanternwood.ui.games.kingdom import names
from lanternwood.ui.games.kingdom.diagram.player_rows import TROPHIES
from lanternwood.ui.games.kingdom.fight_report import FightReport, fight_report
from lanternwood.ui.games.kingdom.storyboard import MapStoryboard, filling, spin
from lanternwood.ui.model.beats import Beats


class FightBeats(MapStoryboard[View, KingdomAction]):
    def note_seat(self, seat: Seat, **facts: object) -> None:
        self.note(players=with_seat(self.view, seat, **facts).players)

    def fights(self, event: Event) -> Beats:
        if isinstance(event, events.FightBegan):
            yield from self._open(event.fight)
        if not (fight := self.view.fight):
            return
        match event:
            case events.Spun(_, segment, _):
                yield self.play(1300 * self.pace_of(fight.seats), spin(("spinner",), segment))
                yield from self._update(replace(fight, segment=segment))
            case events.CardPlayed(seat, card):
                yield from self._update(replace(fight, cards=(*fight.cards, Played(seat, card))))
            case events.NumberChanged(colour):
                yield from self._update(replace(fight, colour=colour))
            case events.Joined(seat, _):
                yield from self._update(self.view.fight_joined_by(fight, seat))
            case events.FightEnded(ended):
                yield from self._close(ended)
                if ended.won_on(self.board) and ended.tile:
                    self.note(challenges=put(self.view.challenges, ended.field, None))
                    yield from self.fly(ended.tile, ("field", ended.field), ("seat", ended.lead, TROPHIES), 400)
                    self.note_seat(ended.lead, trophies=self.after.players[ended.lead].trophies)

    def _report(self, fight: Fight) -> FightReport:
        self.note(fight=fight)
        report = fight_report(self.model)
        assert report is not None
        return report

    def _open(self, fight: Fight) -> Beats:
        self.note(evil=self.after.evil, steps=self.after.steps)  # these two tell its cause
        pace, report = self.pace_of(fight.seats), self._report(fight)
        if cause(self.view) in (Cause.AMBUSH, Cause.LANDING):
            self.note(fight=None)
            self.look_at(fight.field)
            yield from self.proclaim((names.KHAOS_ARRIVES,), report.title, report.forecast, 1100 * pace**2)
            self.note(fight=fight)
        yield self.open_arena(report, pace)

    def _update(self, fight: Fight) -> Beats:
        assert self.view.fight is not None
        before, report = self.view.fight.total_on(self.board), self._report(fight)
        if before != report.total:
            yield self.play(500 * self.pace_of(fight.seats), *filling(report, before))

    def _close(self, fight: Fight) -> Beats:
        yield from self.close_arena(self._report(replace(fight, passed=tuple(fight.seats))), self.pace_of(fight.seats))
        self.note(fight=None, arrival=None)


def with_seat(view: View, seat: Seat, **facts: object) -> View:
    return replace(view, players=put(view.players, seat, replace(view.players[seat], **facts)))
