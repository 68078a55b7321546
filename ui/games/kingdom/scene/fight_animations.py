"""How a fight is played out in the arena."""

from msgspec.structs import replace
from PySide6.QtCore import QPointF

from lanternwood.core.game import Event
from lanternwood.core.kingdom import events
from lanternwood.core.kingdom.previews.fight_stakes import Cause, cause
from lanternwood.core.kingdom.view import Fight, Played, View
from lanternwood.core.tuples import put
from lanternwood.ui.board.motion import Curve, fade, glide, grow, pause, together, tween
from lanternwood.ui.games.kingdom import names
from lanternwood.ui.games.kingdom.fight_report import fight_report
from lanternwood.ui.games.kingdom.scene.arena import FOE, HEROES
from lanternwood.ui.games.kingdom.scene.staging import Script, Staging

BRISK = 0.5
"""The share of the time that a fight takes if nobody at this screen is in it."""
LUNGE = QPointF(46, 0)


class FightAnimations(Staging):
    def of(self, event: Event, after: View) -> Script:
        view = self._pieces.view
        if isinstance(event, events.FightBegan):
            self._note(fight=event.fight, evil=after.evil, steps=after.steps)  # these two tell its cause
            yield from self._open(event.fight)
        if not (fight := view.fight):
            return
        match event:
            case events.Spun(_, segment, _):
                yield self._pieces.arena.wheel.spin(segment, 1300 * self._pace(fight))
                yield from self._update(replace(fight, segment=segment))
            case events.CardPlayed(seat, card):
                yield from self._update(replace(fight, cards=(*fight.cards, Played(seat, card))))
            case events.NumberChanged(colour):
                yield from self._update(replace(fight, colour=colour))
            case events.Joined(seat, _):
                yield from self._update(view.fight_joined_by(fight, seat))
            case events.FightEnded(ended):
                yield from self._close(ended)
                if ended.won_on(after.board) and ended.tile:
                    self._note(challenges=put(view.challenges, ended.field, None))
                    yield from self._fly(
                        ended.tile, self._at(ended.field), self._pieces.rows[ended.lead].trophy_place(), 400
                    )
                    self._note_seat(ended.lead, trophies=after.players[ended.lead].trophies)

    def _pace(self, fight: Fight) -> float:
        players = self._pieces.model.players
        apart = any(player.yours for player in players)
        return 1 if any(not players[seat].bot and (players[seat].yours or not apart) for seat in fight.seats) else BRISK

    def _open(self, fight: Fight) -> Script:
        arena, pace, report = self._pieces.arena, self._pace(fight), fight_report(self._pieces.model)
        if report and cause(self._pieces.view) in (Cause.AMBUSH, Cause.LANDING):
            yield from self._proclaim((names.KHAOS_ARRIVES,), report.title, report.forecast, 1100 * pace**2)
        arena.present(report, filled=0)
        arena.setOpacity(0)
        arena.heroes.setPos(HEROES - LUNGE)
        arena.foe.setPos(FOE + LUNGE)
        ms = 400 * pace
        yield together(
            fade(arena, 1, ms / 2),
            glide(arena.heroes, HEROES, ms, 24),
            glide(arena.foe, FOE, ms, 24),
            tween(ms, 0, fight.total_on(self._pieces.view.board), arena.fill),
        )

    def _update(self, fight: Fight) -> Script:
        arena = self._pieces.arena
        self._note(fight=fight)
        before = arena.filled
        arena.present(fight_report(self._pieces.model), filled=before)
        if before != fight.total_on(self._pieces.view.board):
            yield tween(500 * self._pace(fight), before, fight.total_on(self._pieces.view.board), arena.fill)

    def _close(self, fight: Fight) -> Script:
        arena, pace = self._pieces.arena, self._pace(fight)
        self._note(fight=fight)
        arena.present(fight_report(self._pieces.model, over=True))
        board = self._pieces.view.board
        winner, home, lunge = (arena.heroes, HEROES, LUNGE) if fight.won_on(board) else (arena.foe, FOE, -LUNGE)
        loser = arena.foe if fight.won_on(board) else arena.heroes
        yield glide(winner, home + lunge, 160 * pace, 18)
        arena.show_result()
        arena.stamp.setScale(1.5)
        yield together(
            glide(winner, home, 220 * pace),
            fade(loser, 0.4, 220 * pace),
            grow(arena.stamp, 1, 220 * pace, Curve.InQuad),
        )
        yield pause(1200 * pace)
        yield fade(arena, 0, 200 * pace)
        arena.present(None)
        arena.setOpacity(1)
        loser.setOpacity(1)
        self._note(fight=None, arrival=None)
