"""How a fight is played out in the arena."""

from msgspec.structs import replace

from lanternwood.core.game import Event
from lanternwood.core.kingdom import events
from lanternwood.core.kingdom.previews.fight_stakes import Cause, cause
from lanternwood.core.kingdom.view import Fight, Played
from lanternwood.core.tuples import put
from lanternwood.ui.games.kingdom import names
from lanternwood.ui.games.kingdom.diagram import arena, wheel
from lanternwood.ui.games.kingdom.diagram.arena import ARENA, FOE, HEROES
from lanternwood.ui.games.kingdom.diagram.player_rows import TROPHIES
from lanternwood.ui.games.kingdom.fight_report import FightReport, fight_report
from lanternwood.ui.games.kingdom.layout import angle_of
from lanternwood.ui.games.kingdom.storyboard import KingdomStoryboard
from lanternwood.ui.model.beats import Beats, Motion, change, ease, move, slow_down, speed_up
from lanternwood.ui.model.diagram import Pose
from lanternwood.ui.model.prompts import Anchor

BRISK = 0.5
"""The share of the time that a fight takes if only bots are in it."""
LUNGE = 46


def spin(spinner: Anchor, segment: int) -> Motion:
    return change(wheel.arrow(spinner, None), slow_down, turn=3 * 360 + angle_of(segment))


class FightBeats(KingdomStoryboard):
    def fights(self, event: Event) -> Beats:
        if isinstance(event, events.FightBegan):
            yield from self._open(event.fight)
        if not (fight := self.view.fight):
            return
        match event:
            case events.Spun(_, segment, _):
                yield self.play(1300 * self._pace(fight), spin(("spinner",), segment))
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

    def _pace(self, fight: Fight) -> float:
        return BRISK if all(self.model.players[seat].bot for seat in fight.seats) else 1

    def _report(self, fight: Fight) -> FightReport:
        self.note(fight=fight)
        report = fight_report(self.model)
        assert report is not None
        return report

    def _open(self, fight: Fight) -> Beats:
        self.note(evil=self.after.evil, steps=self.after.steps)  # these two tell its cause
        pace, report = self._pace(fight), self._report(fight)
        if cause(self.view) in (Cause.AMBUSH, Cause.LANDING):
            self.note(fight=None)
            self.look_at(fight.field)
            yield from self.proclaim((names.KHAOS_ARRIVES,), report.title, report.forecast, 1100 * pace**2)
            self.note(fight=fight)
        yield self.play(
            400 * pace,
            move(ARENA.key, ARENA.pose._replace(opacity=0), ARENA.pose, slow_down),
            move(("heroes",), HEROES._replace(x=HEROES.x - LUNGE), HEROES, arc=24),
            move(("foe",), FOE._replace(x=FOE.x + LUNGE), FOE, arc=24),
            *_filling(report, 0),
        )

    def _update(self, fight: Fight) -> Beats:
        assert self.view.fight is not None
        before, report = self.view.fight.total_on(self.board), self._report(fight)
        if before != report.total:
            yield self.play(500 * self._pace(fight), *_filling(report, before))

    def _close(self, fight: Fight) -> Beats:
        pace, stamp = self._pace(fight), arena.stamp(self._report(replace(fight, passed=tuple(fight.seats))))
        sides = [(("heroes",), HEROES, LUNGE), (("foe",), FOE, -LUNGE)]
        (winner, home, lunge), (loser, place, _) = sides if fight.won_on(self.board) else sides[::-1]
        forward = home._replace(x=home.x + lunge)
        yield self.play(160 * pace, move(winner, home, forward, arc=18))
        self.add(stamp)
        yield self.play(
            220 * pace,
            move(winner, forward, home),
            move(loser, place, place._replace(opacity=0.4)),
            move(stamp.key, stamp.pose._replace(scale=1.5), stamp.pose, speed_up),
        )
        yield self.play(1200 * pace)
        yield self.play(200 * pace, change(ARENA, opacity=0))
        self.release()
        self.note(fight=None, arrival=None)


def _filling(report: FightReport, start: float) -> list[Motion]:
    def amount(part: float) -> float:
        return start + (report.total - start) * ease(part)

    return [
        Motion(("total",), lambda _: arena.TOTAL, lambda part: arena.total(amount(part))),
        Motion(("bar",), lambda _: Pose(depth=2), lambda part: arena.bar(report, amount(part))),
    ]
