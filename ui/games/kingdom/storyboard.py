"""What the beats of both games in the kingdom share."""

from collections.abc import Iterable

from lanternwood.core.game import A, Seat, V
from lanternwood.core.kingdom.components import Box, Field, Tile
from lanternwood.ui.games.kingdom import layout
from lanternwood.ui.games.kingdom.diagram import arena, faces, wheel
from lanternwood.ui.games.kingdom.diagram import map as realm
from lanternwood.ui.games.kingdom.diagram.arena import ARENA, FOE, HEROES
from lanternwood.ui.games.kingdom.fight_report import FightReport
from lanternwood.ui.model.beats import (
    Beat,
    Beats,
    Motion,
    Storyboard,
    change,
    ease,
    move,
    overshoot,
    slow_down,
    speed_up,
)
from lanternwood.ui.model.diagram import FOREGROUND, Pose, Sprite, picture
from lanternwood.ui.model.geometry import around
from lanternwood.ui.model.last_round import LAST_ROUND
from lanternwood.ui.model.prompts import Anchor
from lanternwood.ui.model.shapes import Shapes
from lanternwood.ui.model.translation import tr

ABOVE_ALL, LUNGE = 100, 46
BRISK = 0.5
"""The share of the time that a fight takes if only bots are in it."""


class MapStoryboard(Storyboard[V, A]):
    board: Box

    def look_at(self, *fields: Field) -> None:
        self.focus = [layout.centre(self.board, field) for field in fields]

    def passing(self, name: str, shapes: Shapes, pose: Pose = Pose()) -> Sprite:  # noqa: B008
        self.add(sprite := Sprite((name,), shapes, pose._replace(depth=ABOVE_ALL), FOREGROUND))
        return sprite

    def fly(self, thing: str | Tile, start: Anchor, end: Anchor, ms: float = 500) -> Beats:
        shapes = faces.challenge(around(60), thing.back, thing) if isinstance(thing, Tile) else picture(thing, 60)
        flier = self.passing("flier", shapes)
        if fields := [field for kind, *numbers in (start, end) if kind == "field" for field in numbers]:
            self.look_at(*fields)
        yield self.play(ms, change(flier, arc=50, along=1)._replace(route=(start, end)))
        self.release()

    def proclaim(self, pictures: tuple[str, ...], title: str, text: str, ms: float) -> Beats:
        banner = self.passing(
            "banner", faces.proclamation(pictures, title, text), Pose(*layout.MAP.centre.moved(0, -30))
        )
        yield self.play(320, move(banner.key, banner.pose._replace(scale=0.2), banner.pose, overshoot))
        yield self.play(ms)
        yield self.play(160, change(banner, opacity=0))
        self.release()

    def call_the_last_round(self, name: str) -> Beats:
        yield from self.proclaim((LAST_ROUND,), tr("Last round!"), tr("$name has the last turn.", name=name), 1700)

    def bring_back_the_colours(self, coloured: tuple[Field, ...]) -> Beats:
        self.look_at(*(city.centre for city in self.board.cities))
        for step in range(1, 13):
            self.add(realm.land(self.board, coloured, step / 12))
            yield self.play(180)

    def pace_of(self, party: Iterable[Seat]) -> float:
        return BRISK if all(self.model.players[seat].bot for seat in party) else 1

    def open_arena(self, report: FightReport, pace: float) -> Beat:
        return self.play(
            400 * pace,
            move(ARENA.key, ARENA.pose._replace(opacity=0), ARENA.pose, slow_down),
            move(("heroes",), HEROES._replace(x=HEROES.x - LUNGE), HEROES, arc=24),
            move(("foe",), FOE._replace(x=FOE.x + LUNGE), FOE, arc=24),
            *filling(report, 0),
        )

    def close_arena(self, report: FightReport, pace: float) -> Beats:
        stamp, sides = arena.stamp(report), [(("heroes",), HEROES, LUNGE), (("foe",), FOE, -LUNGE)]
        (winner, home, lunge), (loser, place, _) = sides if report.tone == "good" else sides[::-1]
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


def spin(spinner: Anchor, segment: int) -> Motion:
    return change(wheel.arrow(spinner, None), slow_down, turn=3 * 360 + layout.angle_of(segment))


def filling(report: FightReport, start: float) -> list[Motion]:
    def amount(part: float) -> float:
        return start + (report.total - start) * ease(part)

    return [
        Motion(("total",), lambda _: arena.TOTAL, lambda part: arena.total(amount(part))),
        Motion(("bar",), lambda _: Pose(depth=2), lambda part: arena.bar(report, amount(part))),
    ]
